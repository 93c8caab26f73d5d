#include "catalog/override.h"

#include "base/fixed.h"
#include "base/text.h"
#include "catalog/literal.h"
#include "catalog/path.h"

typedef struct override {
    rw_entries *entries;
    rw_arena *arena;
    rw_diagnostics *diagnostics;
    rw_span origin;
    const rw_kind *kind; /* NULL unless the assignment names it. */
    const char *id, *path, *text;
} override;

static bool parse(override *change, const char *assignment)
{
    const char *rest = assignment;
    const char *target = rw_text_split(change->arena, &rest, '=');
    if (!rest)
        return false;
    change->text = rw_text_trimmed(change->arena, rest, strlen(rest));

    rest = target;
    const char *kind_name = rw_text_split(change->arena, &rest, '/');
    change->kind = rest ? rw_schema_find_kind(change->entries->schema, kind_name) : NULL;
    change->path = change->kind ? rest : target;
    change->id = rw_text_split(change->arena, &change->path, '.');
    return change->path && change->path[strspn(change->path, ".[]")];
}

/* The entries of that id, one of each kind at most, and of those the ones with the first field. */
typedef struct matches {
    rw_entry *named, *first, *second;
} matches;

static matches find_entries(const override *change)
{
    const char *path = change->path;
    const char *field_name = rw_path_step(change->arena, &path);
    const rw_schema *schema = change->entries->schema;
    matches found = {0};
    for (uint32_t i = 0; i < schema->kind_count; i++) {
        rw_entry *entry = rw_entries_find(change->entries, schema->kinds[i], change->id);
        if (!entry || (change->kind && change->kind != entry->kind))
            continue;
        if (!found.named)
            found.named = entry;
        if (rw_type_find_field(entry->type, field_name))
            *(found.first ? &found.second : &found.first) = entry;
    }
    return found;
}

bool rw_override_applies(const rw_entries *entries, const char *assignment)
{
    override change = {.entries = (rw_entries *)entries, .arena = entries->arena};
    return parse(&change, assignment) && find_entries(&change).first;
}

static rw_entry *choose_entry(const override *change)
{
    matches found = find_entries(change);
    if (found.second) {
        RW_ERROR(change->diagnostics, change->origin, "ambiguous-id",
                 "both %s/%s and %s/%s have that field", found.first->kind->name, change->id,
                 found.second->kind->name, change->id);
        rw_hint(change->diagnostics, "write the kind before the id, as shown");
        return NULL;
    }
    if (!found.named) {
        rw_nearest nearest = {.wanted = change->id};
        for (uint32_t i = 0; i < change->entries->schema->kind_count; i++)
            rw_entries_offer(change->entries, change->entries->schema->kinds[i], &nearest);
        RW_ERROR(change->diagnostics, change->origin, "unknown-id", "no entry named '%s'",
                 change->id);
        rw_hint_nearest(change->diagnostics, &nearest);
    }
    return found.first ? found.first : found.named;
}

static rw_value *open_member(const override *change, const rw_edit *edit, rw_value *record,
                             const rw_type *type, const char *name)
{
    const rw_field *field = rw_type_find_field(type, name);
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

static rw_value *open_element(const override *change, const rw_edit *edit, rw_value *collection,
                              const char *step)
{
    if (collection->field->shape == RW_SHAPE_MAP) {
        RW_EACH (rw_value *const, element, collection->items) {
            if ((*element)->key && rw_text_equal_folded((*element)->key, step))
                step = (*element)->key;
        }
        return rw_edit_keyed(edit, collection, step);
    }

    uint32_t index;
    if (rw_text_to_index(step, &index) && index <= collection->items.count)
        return rw_edit_at(edit, collection, index);
    RW_ERROR(change->diagnostics, change->origin, "bad-index", "%s has no item '%s'",
             collection->field->name, step);
    rw_hint(change->diagnostics, "it has %u, counted from 0", (unsigned)collection->items.count);
    return NULL;
}

static bool check_text(const override *change, const rw_value *value, const char *text)
{
    const rw_field *field = value->field;
    if (field->content == RW_CONTENT_LINK && *text &&
        !rw_entries_find(change->entries, field->kind, text)) {
        rw_nearest nearest = {.wanted = text};
        rw_entries_offer(change->entries, field->kind, &nearest);
        RW_ERROR(change->diagnostics, change->origin, "dangling-link", "no %s named '%s'",
                 field->kind->name, text);
        rw_hint_nearest(change->diagnostics, &nearest);
        return false;
    }
    int32_t number;
    return rw_literal_read(field, text, change->origin, change->diagnostics, &number);
}

static void write_scalar(const override *change, const rw_edit *edit, rw_value *value,
                         const char *text)
{
    while (value && !value->is_collection && value->field->content == RW_CONTENT_RECORD)
        value = rw_edit_member(edit, value, &value->field->record->fields[0]);
    if (!value)
        return;

    if (!value->is_collection) {
        if (value->field->content == RW_CONTENT_LINK && rw_text_equal(text, "none"))
            text = "";
        if (check_text(change, value, text))
            rw_edit_write(edit, value, text, change->origin);
    } else if (value->field->shape == RW_SHAPE_MAP) {
        RW_ERROR(change->diagnostics, change->origin, "bad-index", "%s needs a key",
                 value->field->name);
        rw_hint(change->diagnostics, "write %s[KEY]=VALUE", value->field->name);
    } else {
        value->items.count = 0;
        text = rw_arena_slice(change->arena, text + (*text == '['),
                              strcspn(text + (*text == '['), "]"));
        for (const char *rest = *text ? text : NULL; rest;) {
            const char *element = rw_text_split(change->arena, &rest, ',');
            write_scalar(change, edit, rw_edit_append(edit, value), element);
        }
    }
}

static bool same_number(const char *first, const char *second)
{
    int64_t first_value = 0;
    int64_t second_value = 0;
    rw_fixed_scan(first, 1, 1, &first_value);
    rw_fixed_scan(second, 1, 1, &second_value);
    return first_value == second_value;
}

/* The member of `root` that should follow `field` to its new value, or NULL. */
static rw_value *open_follower(const override *change, const rw_edit *edit, const rw_entry *entry,
                               rw_value *root, const rw_field *field)
{
    const rw_field *follower =
        field->follower ? rw_type_find_field(entry->type, field->follower) : NULL;
    if (!follower)
        return NULL;
    const char *old_text = rw_value_text(rw_value_member(entry->value, field), "0");
    const char *follower_text =
        rw_value_text(rw_value_member(entry->value, follower), follower->fallback ? NULL : "0");
    if (!follower_text || !same_number(old_text, follower_text) ||
        same_number(old_text, change->text))
        return NULL;
    RW_NOTE(change->diagnostics, change->origin, "start-moved",
            "%s.%s was also %s, so it becomes %s too", entry->id, follower->name, old_text,
            change->text);
    return rw_edit_member(edit, root, follower);
}

/* Makes the changed member the entry's own, so that it survives inheriting afresh. */
static void keep(const rw_edit *edit, rw_entry *entry, const rw_value *member)
{
    if (!entry->own || !member)
        return;
    rw_value *own = rw_edit_copy(edit, entry->own);
    rw_value *slot = rw_edit_member(edit, own, member->field);
    if (!slot)
        return;
    *slot = *member;
    entry->own = own;
}

static void apply(const override *change, rw_entry *entry, const char *path);

static void follow_link(const override *change, const rw_value *link, const char *path)
{
    const char *id = rw_value_text(link, "");
    rw_entry *linked = rw_entries_find(change->entries, link->field->kind, id);
    if (!linked) {
        RW_ERROR(change->diagnostics, change->origin, "dangling-link", "%s leads to no %s",
                 link->field->name, link->field->kind->name);
        return;
    }
    if (!linked->is_nameless)
        RW_NOTE(change->diagnostics, change->origin, "link-followed",
                "this changes %s/%s, for everything that uses it", linked->kind->name, id);
    apply(change, linked, path);
}

static void apply(const override *change, rw_entry *entry, const char *path)
{
    rw_edit edit = rw_entries_edit(change->entries);
    rw_value *root = rw_edit_copy(&edit, entry->value);
    rw_value *member =
        root ? open_member(change, &edit, root, entry->type, rw_path_step(change->arena, &path))
             : NULL;

    rw_value *value = member;
    while (value) {
        const char *rest = path;
        const char *step = rw_path_step(change->arena, &path);
        if (!step)
            break;
        if (value->is_collection) {
            value = open_element(change, &edit, value, step);
        } else if (value->field->content == RW_CONTENT_LINK) {
            follow_link(change, value, rest);
            return;
        } else {
            value = open_member(change, &edit, value, value->field->record, step);
        }
    }
    if (!value)
        return;

    write_scalar(change, &edit, value, change->text);
    rw_value *follower = open_follower(change, &edit, entry, root, member->field);
    rw_edit_write(&edit, follower, change->text, change->origin);
    keep(&edit, entry, member);
    keep(&edit, entry, follower);
    entry->value = root;
}

void rw_override_apply(rw_entries *entries, const char *assignment, rw_diagnostics *diagnostics)
{
    override change = {
        .entries = entries,
        .arena = entries->arena,
        .diagnostics = diagnostics,
        .origin = rw_span_of_argument(entries->arena, "--set", assignment),
    };
    if (!parse(&change, assignment)) {
        RW_ERROR(diagnostics, change.origin, "bad-assignment", "expected ID.FIELD=VALUE");
        return;
    }
    rw_entry *entry = choose_entry(&change);
    if (entry)
        apply(&change, entry, change.path);
}
