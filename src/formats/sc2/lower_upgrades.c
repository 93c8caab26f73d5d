/* Lowers an upgrade's changes, whose paths are in the game's names. The schema's rows say which of
 * the model's fields each stands for. */
#include "formats/sc2/lowering.h"

#include "base/join.h"
#include "base/text.h"
#include "catalog/path.h"

/* Where a source path leads in the model. */
typedef struct destination {
    const rw_field *field;
    const char *path;
    const char *item; /* Of a set, whose source is an array of flags. */
} destination;

static const char *read_key(rw_arena *arena, const char **path)
{
    return **path == '[' ? rw_path_step(arena, path) : "0";
}

/* What is left of `path` after one alternative of a row's source, or NULL if it starts otherwise.
 * The game lets an index of 0 be left out. */
static const char *after_pattern(rw_arena *arena, const char *pattern, const char *path,
                                 const char **key)
{
    for (; *pattern && *pattern != '|'; pattern++) {
        if (rw_text_after(pattern, "[]")) {
            *key = read_key(arena, &path);
            path += *path == ']';
            pattern++;
        } else if (*path != '[' && rw_text_after(pattern, "[0]")) {
            pattern += 2;
        } else if (*pattern != *path++) {
            return NULL;
        }
    }
    return strchr(".[", *path) ? path : NULL;
}

static bool find_in_type(rw_lowering *lowering, const rw_type *type, const char *path,
                         destination *found);

static bool find_in_field(rw_lowering *lowering, const rw_field *field, const char *rest,
                          const char *key, destination *found)
{
    rw_arena *arena = lowering->arena;
    const char *step = field->name;
    if (field->shape != RW_SHAPE_ONE && field->content != RW_CONTENT_TERM) {
        key = key ? key : read_key(arena, &rest);
        rest += *rest == ']';
        const rw_choice *choice = key ? rw_choice_find_source(field->choices, key) : NULL;
        if (!key || (field->shape == RW_SHAPE_SET && field->choices && !choice))
            return false;
        if (field->shape != RW_SHAPE_LIST)
            key = choice ? choice->name : rw_lowering_word(lowering, field->vocabulary, key);
        if (field->shape == RW_SHAPE_SET)
            found->item = key;
        else
            step = rw_arena_format(arena, "%s[%s]", step, key);
    }
    if (!*rest && field->content != RW_CONTENT_RECORD) {
        found->field = field;
        found->path = step;
        return true;
    }
    if (*rest != '.' || !field->record || !find_in_type(lowering, field->record, rest + 1, found))
        return false;
    found->path = rw_arena_format(arena, "%s.%s", step, found->path);
    return true;
}

static bool find_in_type(rw_lowering *lowering, const rw_type *type, const char *path,
                         destination *found)
{
    RW_EACH_FIELD (field, type) {
        for (const char *pattern = field->source; pattern && *pattern;
             pattern += strcspn(pattern, "|")) {
            const char *key = NULL;
            pattern += strspn(pattern, "|!");
            const char *rest =
                *pattern == *path ? after_pattern(lowering->arena, pattern, path, &key) : NULL;
            if (rest && find_in_field(lowering, field, rest, key, found))
                return true;
        }
    }
    return false;
}

/* Its field is NULL if the path leads to nothing that the model has. */
static destination find_destination(rw_lowering *lowering, const rw_type *type, const char *path)
{
    destination *found = rw_table_find(&lowering->destinations, type, path);
    if (found)
        return *found;
    found = RW_NEW(&lowering->scratch, destination);
    if (!found || !rw_table_put(&lowering->destinations, &lowering->scratch, type, path, found))
        return (destination){0};
    if (!find_in_type(lowering, type, path, found))
        *found = (destination){0};
    return *found;
}

/* Whether the path leads to something that makes no difference to a fight, or to nothing. */
static bool is_inert(rw_arena *arena, const rw_type *type, const char *path)
{
    const rw_field *field = NULL;
    if (rw_sc2_type_of(type)->is_inert)
        return true;
    for (bool is_key = false; *path; is_key = path[*path == ']'] == '[') {
        const char *step = rw_path_step(arena, &path);
        if (!step)
            break;
        if (is_key && field && rw_sc2_list_has(field->inert_keys, ',', step))
            return true;
        if (is_key)
            continue;
        field = rw_type_find_field(field ? field->record : type, step);
        if (!field || field->is_inert)
            return true;
    }
    return false;
}

/* An upgrade cannot lengthen a list, and some still name items that later versions dropped. */
static bool has_items(rw_arena *arena, const rw_entry *entry, const char *path)
{
    for (const char *open = strchr(path, '['); open; open = strchr(open + 1, '[')) {
        size_t length = (size_t)(open - path) + strcspn(open, "]");
        if (rw_is_digit(open[1]) &&
            !rw_value_find(entry->value, rw_arena_slice(arena, path, length)))
            return false;
    }
    return true;
}

static bool is_number(const rw_field *field)
{
    return field->content == RW_CONTENT_NUMBER || field->content == RW_CONTENT_INTEGER;
}

/* What is no number can only be set. Add is the default, and so counts as that too. */
static bool can_apply(const rw_choice *operation, destination found, const rw_value *value)
{
    const rw_field *field = found.field;
    if (!operation || !field)
        return false;
    if ((found.item || field->content == RW_CONTENT_BOOL) && !rw_lowering_is_flag(value))
        return false;
    return is_number(field) || operation->number == RW_UPGRADE_SET ||
           operation->number == RW_UPGRADE_ADD;
}

static void write_change(rw_lowering *lowering, const rw_entry *entry, const char *path,
                         const char *operation, const char *text, rw_span origin)
{
    const rw_edit *edit = &lowering->edit;
    const rw_field *changes = rw_upgrade_kind.types->fields;
    rw_value *change = rw_edit_append(edit, rw_edit_member(edit, lowering->root, changes));
    const char *const members[][2] = {
        {entry->kind->name, entry->id},
        {"field", path},
        {"operation", operation},
        {"value", text},
    };
    for (size_t i = 0; i < RW_COUNT_OF(members); i++) {
        const rw_field *field = rw_type_find_field(changes->record, members[i][0]);
        rw_edit_write(edit, rw_edit_member(edit, change, field), members[i][1], origin);
    }
}

/* A link to nothing is no link. Upgrades are not all lowered yet, so those are taken on trust. */
static const char *text_to_set(rw_lowering *lowering, const rw_field *field, const rw_value *value)
{
    const char *text = rw_lower_text(lowering, field, value);
    bool dangles = field->content == RW_CONTENT_LINK && field->kind != &rw_upgrade_kind &&
                   !rw_entries_find(lowering->model, field->kind, text);
    return dangles ? "none" : text;
}

static void lower_change(rw_lowering *lowering, const rw_value *change)
{
    rw_arena *arena = &lowering->scratch;
    const rw_value *value = rw_lowering_take(lowering, change, "Value");
    const char *written = rw_value_text(rw_lowering_take(lowering, change, "Operation"), "Add");
    const char *path = rw_value_text(rw_lowering_take(lowering, change, "Reference"), "");
    const char *catalog = rw_text_split(arena, &path, ',');
    const rw_kind *kind = path ? rw_lowering_kind(catalog) : NULL;
    if (!kind || kind->index >= RW_KIND_HANDICAP)
        return;

    /* The model also holds validators that stand for requirements, which the game does not have. */
    const char *id = rw_text_split(arena, &path, ',');
    const rw_entries *source = lowering->source;
    const rw_entry *original =
        rw_entries_find(source, rw_schema_find_kind(source->schema, catalog), id);
    if (!original || !path)
        return;

    /* Both sides play by one set of settings. */
    rw_span origin = rw_value_origin(change);
    if (kind == &rw_settings_kind) {
        if (find_destination(lowering, kind->types, path).field)
            rw_lowering_gap(lowering, RW_JOIN(arena, " of ", original->type->name, ".", path),
                            origin);
        return;
    }

    const rw_entry *entry = rw_entries_find(lowering->model, kind, id);
    if (!entry)
        return;
    const rw_choice *operation = rw_choice_find_source(rw_upgrade_operations, written);
    destination found = find_destination(lowering, entry->type, path);
    if (!can_apply(operation, found, value)) {
        const rw_type *type = original->type;
        if (!is_inert(arena, type, path))
            write_change(lowering, entry, "unsupported", "add",
                         RW_JOIN(lowering->arena, "CUpgrade of ", type->name, ".", path), origin);
    } else if (!has_items(arena, entry, found.path)) {
        return;
    } else if (found.item) {
        write_change(lowering, entry, found.path, rw_lowering_is_on(value) ? "add" : "subtract",
                     found.item, origin);
    } else if (operation->number == RW_UPGRADE_SET || !is_number(found.field)) {
        write_change(lowering, entry, found.path, "set", text_to_set(lowering, found.field, value),
                     origin);
    } else if (*rw_value_text(value, "")) {
        write_change(lowering, entry, found.path, operation->name, value->written->text, origin);
    }
}

void rw_lower_upgrade(rw_lowering *lowering)
{
    const rw_value *changes = rw_lowering_take_own(lowering, "EffectArray");
    for (uint32_t i = 0; i < rw_value_count(changes); i++)
        lower_change(lowering, changes->items.items[i]);
}
