#include "catalog/override.h"

#include "base/fixed.h"
#include "base/text.h"
#include "catalog/assignment.h"
#include "catalog/literal.h"
#include "catalog/path.h"

#define ORIGIN_LABEL "--set"

bool rw_override_applies(const rw_entries *entries, const char *assignment)
{
    rw_assignment change = {.entries = (rw_entries *)entries, .arena = entries->arena};
    return rw_assignment_parse(&change, assignment) && rw_assignment_fits(&change);
}

rw_span rw_override_origin(rw_arena *arena, const char *assignment)
{
    return rw_span_of_argument(arena, ORIGIN_LABEL, assignment);
}

bool rw_override_wrote(rw_span origin)
{
    return origin.source && rw_text_equal(origin.source->path, ORIGIN_LABEL);
}

static rw_value *open_member(const rw_assignment *change, const rw_edit *edit, rw_value *record,
                             const rw_type *type, const char *name)
{
    const rw_field *field = rw_type_find_field(type, rw_assignment_spell(change, NULL, name));
    if (field)
        return rw_edit_member(edit, record, field);

    rw_nearest nearest = {.wanted = name};
    RW_EACH_FIELD (candidate, type)
        rw_nearest_offer(&nearest, candidate->name);
    RW_ERROR(change->diagnostics, change->origin, "unknown-field", "%s has no field '%s'",
             type ? type->name : record->field->name, name);
    rw_hint_nearest(change->diagnostics, &nearest);
    return NULL;
}

static void offer_keys(const rw_value *value, const rw_field *field, rw_nearest *nearest)
{
    if (value->key && value->field == field)
        rw_nearest_offer(nearest, value->key);
    RW_EACH (rw_value *const, item, value->items)
        offer_keys(*item, field, nearest);
}

/* Another game's keys are listed nowhere, so those that its data uses stand in for the list. */
static const char *usual_key(const rw_assignment *change, const rw_field *field, const char *key)
{
    rw_nearest nearest = {.wanted = key};
    for (uint32_t i = 0; i < change->entries->schema->kind_count; i++) {
        RW_EACH (rw_entry *const, entry, change->entries->by_kind[i]) {
            if ((*entry)->value)
                offer_keys((*entry)->value, field, &nearest);
        }
    }
    if (nearest.best && nearest.distance == 0)
        return nearest.best;
    RW_WARNING(change->diagnostics, change->origin, "unknown-word",
               "nothing else in these rules has %s[%s]", field->name, key);
    rw_hint_nearest(change->diagnostics, &nearest);
    return key;
}

static rw_value *open_element(const rw_assignment *change, const rw_edit *edit,
                              rw_value *collection, const char *step)
{
    const rw_field *field = collection->field;
    if (field->shape == RW_SHAPE_MAP) {
        const char *key = rw_assignment_spell(change, field, step);
        if (!field->vocabulary && !rw_value_keyed(collection, key))
            key = usual_key(change, field, key);
        return rw_edit_keyed(edit, collection, key);
    }

    uint32_t index;
    if (rw_text_to_index(step, &index) && index <= collection->items.count)
        return rw_edit_at(edit, collection, index);
    RW_ERROR(change->diagnostics, change->origin, "bad-index", "%s has no item '%s'", field->name,
             step);
    rw_hint(change->diagnostics, "it has %u, counted from 0", (unsigned)collection->items.count);
    return NULL;
}

static bool check_text(const rw_assignment *change, const rw_value *value, const char *text)
{
    const rw_field *field = value->field;
    if (field->content == RW_CONTENT_LINK && *text &&
        !rw_entries_find(change->entries, field->kind, text)) {
        RW_ERROR(change->diagnostics, change->origin, "dangling-link", "no %s named '%s'",
                 field->kind->name, text);
        rw_entries_hint_nearest(change->entries, field->kind, text, change->diagnostics);
        return false;
    }
    int32_t number;
    return rw_literal_read(field, text, change->origin, change->diagnostics, &number);
}

/* The member that takes a value given to the record as a whole. */
static const rw_field *main_member(const rw_type *record)
{
    const rw_field *named_value = rw_type_find_field(record, "value");
    return named_value ? named_value : record->fields;
}

/* The items are separated by commas, and may stand in brackets. */
static void write_list(const rw_assignment *change, const rw_edit *edit, rw_value *list,
                       const char *text)
{
    const char *start = text + (*text == '[');
    const char *items = rw_text_trimmed(change->arena, start, strcspn(start, "]"));
    list->items.count = 0;
    if (list->written)
        rw_edit_write(edit, list, "", change->origin);
    for (const char *rest = rw_text_equal(items, "none") ? NULL : items; rest;) {
        const char *item = rw_text_split(change->arena, &rest, ',');
        if (*item)
            rw_override_write(change, edit, rw_edit_append(edit, list), item);
    }
}

void rw_override_write(const rw_assignment *change, const rw_edit *edit, rw_value *value,
                       const char *text)
{
    while (value && !value->is_collection && value->field->content == RW_CONTENT_RECORD)
        value = rw_edit_member(edit, value, main_member(value->field->record));
    if (!value)
        return;

    const rw_field *field = value->field;
    if (!value->is_collection) {
        bool clears = field->content == RW_CONTENT_LINK && rw_text_equal(text, "none");
        text = clears ? "" : rw_assignment_spell(change, field, text);
        if (check_text(change, value, text))
            rw_edit_write(edit, value, text, change->origin);
    } else if (field->shape == RW_SHAPE_MAP) {
        RW_ERROR(change->diagnostics, change->origin, "bad-index", "%s needs a key", field->name);
        rw_hint(change->diagnostics, "write %s[KEY]=VALUE", field->name);
    } else {
        write_list(change, edit, value, text);
    }
}

static bool same_number(const char *first, const char *second)
{
    int64_t first_value = 0;
    int64_t second_value = 0;
    return rw_fixed_scan(first, 1, 1, &first_value) && rw_fixed_scan(second, 1, 1, &second_value) &&
           first_value == second_value;
}

static const char *text_in_force(const rw_entry *entry, const rw_field *field)
{
    const char *fallback = field->fallback ? field->fallback : "0";
    return rw_value_text(rw_value_member(entry->value, field), fallback);
}

/* Moves a start value that equalled the maximum, now that `field` has a new one in `root`. */
static void move_follower(const rw_assignment *change, const rw_edit *edit, const rw_entry *entry,
                          rw_value *root, const rw_field *field)
{
    const rw_field *follower =
        field->follower ? rw_type_find_field(entry->type, field->follower) : NULL;
    const char *old_text = text_in_force(entry, field);
    if (!follower || !same_number(old_text, text_in_force(entry, follower)) ||
        same_number(old_text, change->text))
        return;
    RW_NOTE(change->diagnostics, change->origin, "start-moved",
            "%s.%s was also %s, so it becomes %s too", entry->id, follower->name, old_text,
            change->text);
    rw_edit_write(edit, rw_edit_member(edit, root, follower), change->text, change->origin);
}

/* Copies into `own` what the edit changed and no more, so that the change survives inheriting
 * afresh while its neighbours go on following the parent. A list is only ever inherited whole. */
static void keep_changes(const rw_edit *edit, rw_value *own, const rw_value *changed)
{
    RW_EACH (rw_value *const, item, changed->items) {
        const rw_value *part = *item;
        if (part->edit != edit->serial)
            continue;
        rw_value *slot = part->key ? rw_edit_keyed(edit, own, part->key)
                                   : rw_edit_member(edit, own, part->field);
        if (slot && rw_value_merges(part))
            keep_changes(edit, slot, part);
        else if (slot)
            *slot = *part;
    }
}

rw_value *rw_override_open(const rw_assignment *change, const rw_edit *edit, rw_value *root,
                           const rw_type *type, const char **path)
{
    rw_value *value =
        root ? open_member(change, edit, root, type, rw_path_step(change->arena, path)) : NULL;
    while (value) {
        const char *rest = *path;
        const char *step = rw_path_step(change->arena, path);
        if (!step)
            break;
        if (value->is_collection && value->field->shape == RW_SHAPE_LIST &&
            value->items.count == 1 && !rw_is_digit(*step)) {
            value = rw_edit_at(edit, value, 0); /* A list of one needs no index. */
            *path = rest;
        } else if (value->is_collection) {
            value = open_element(change, edit, value, step);
        } else if (value->field->content == RW_CONTENT_LINK) {
            *path = rest;
            break;
        } else {
            value = open_member(change, edit, value, value->field->record, step);
        }
    }
    return value;
}

rw_entry *rw_override_follow(const rw_assignment *change, const rw_value *link)
{
    rw_entry *linked = rw_entries_find(change->entries, link->field->kind, rw_value_text(link, ""));
    if (!linked)
        RW_ERROR(change->diagnostics, change->origin, "dangling-link", "%s leads to no %s",
                 link->field->name, link->field->kind->name);
    return linked;
}

static void apply(const rw_assignment *change, rw_entry *entry, const char *path);

static void follow_link(const rw_assignment *change, const rw_entry *owner, const rw_value *link,
                        const char *path)
{
    const char *id = rw_value_text(link, "");
    rw_entry *linked = rw_override_follow(change, link);
    if (!linked)
        return;
    /* An entry that is written in place may have come from a parent, and be shared with it. */
    const char *place = rw_text_after(id, owner->id);
    if (!linked->is_nameless || !place || *place != '.')
        RW_NOTE(change->diagnostics, change->origin, "link-followed",
                "this changes %s/%s, for everything that uses it", linked->kind->name, id);
    apply(change, linked, path);
}

static void apply(const rw_assignment *change, rw_entry *entry, const char *path)
{
    rw_edit edit = rw_entries_edit(change->entries);
    rw_value *root = rw_edit_copy(&edit, entry->value);
    rw_value *value = rw_override_open(change, &edit, root, entry->type, &path);
    if (!value)
        return;
    if (*path) {
        follow_link(change, entry, value, path);
        return;
    }

    size_t earlier_errors = change->diagnostics->error_count;
    rw_override_write(change, &edit, value, change->text);
    if (change->diagnostics->error_count > earlier_errors)
        return;
    move_follower(change, &edit, entry, root, value->field);
    if (entry->own) {
        rw_value *own = rw_edit_copy(&edit, entry->own);
        keep_changes(&edit, own, root);
        entry->own = own;
    }
    entry->value = root;
}

void rw_override_apply(rw_entries *entries, const char *assignment, rw_diagnostics *diagnostics)
{
    rw_assignment change = {
        .entries = entries,
        .arena = entries->arena,
        .diagnostics = diagnostics,
        .origin = rw_override_origin(entries->arena, assignment),
    };
    if (!rw_assignment_parse(&change, assignment)) {
        RW_ERROR(diagnostics, change.origin, "bad-assignment", "expected ID.FIELD=VALUE");
        rw_hint(diagnostics, "put no spaces around '=', unless the whole is in quotes");
        return;
    }
    rw_entry *entry = rw_assignment_entry(&change);
    if (entry)
        apply(&change, entry, change.path);
}
