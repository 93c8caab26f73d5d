/* Lowers each entry, and lists whatever in it the model did not take. */
#include "formats/sc2/lowering.h"

#include "base/text.h"
#include "catalog/path.h"
#include "formats/sc2/shapes.h"

static const char *const source_catalogs[RW_KIND_COUNT] = {
    [RW_KIND_SETTINGS] = "Game",     [RW_KIND_UNIT] = "Unit",
    [RW_KIND_WEAPON] = "Weapon",     [RW_KIND_EFFECT] = "Effect",
    [RW_KIND_BEHAVIOR] = "Behavior", [RW_KIND_VALIDATOR] = "Validator",
    [RW_KIND_SORT] = "TargetSort",   [RW_KIND_TURRET] = "Turret",
    [RW_KIND_MOVER] = "Mover",       [RW_KIND_FORMULA] = "Accumulator",
    [RW_KIND_ABILITY] = "Abil",      [RW_KIND_UPGRADE] = "Upgrade",
};

#define GAME_ID "Dflt"

const rw_kind *rw_lowering_kind(const char *catalog)
{
    for (int index = 0; index < RW_KIND_COUNT; index++) {
        if (source_catalogs[index] && rw_text_equal(source_catalogs[index], catalog))
            return rw_battle_schema.kinds[index];
    }
    return NULL;
}

static size_t initial_of(const char *name)
{
    return (unsigned char)name[0] % RW_LOWERING_INITIALS;
}

static void group_by_initial(rw_lowering *lowering, const rw_value *record)
{
    for (size_t i = 0; i < RW_LOWERING_INITIALS; i++)
        lowering->by_initial[i].items.count = 0;
    for (uint32_t i = 0; i < rw_value_count(record); i++) {
        rw_value *member = record->items.items[i];
        RW_PUSH(lowering->arena, &lowering->by_initial[initial_of(member->field->name)].items,
                member);
    }
}

const rw_value *rw_lowering_find(const rw_lowering *lowering, const rw_value *record,
                                 const char *path)
{
    bool is_grouped = record == lowering->from->value && rw_is_upper(path[0]);
    return rw_value_find(is_grouped ? &lowering->by_initial[initial_of(path)] : record, path);
}

const rw_value *rw_lowering_take(rw_lowering *lowering, const rw_value *record, const char *path)
{
    const rw_value *value = rw_lowering_find(lowering, record, path);
    if (value && value->written)
        RW_PUSH(lowering->arena, &lowering->taken, value);
    return value;
}

const rw_entry *rw_lowering_follow(const rw_lowering *lowering, const rw_value *link)
{
    return link && link->written
               ? rw_entries_find(lowering->source, link->field->kind, link->written->text)
               : NULL;
}

const char *rw_lowering_class(const rw_lowering *lowering, const rw_value *link)
{
    const rw_entry *entry = rw_lowering_follow(lowering, link);
    return entry ? entry->type->name : "";
}

void rw_lowering_write(rw_lowering *lowering, const char *field_name, const char *text,
                       rw_span origin)
{
    const rw_field *field = rw_type_find_field(lowering->to->type, field_name);
    rw_value *value = rw_edit_member(&lowering->edit, lowering->root, field);
    if (value && value->is_collection)
        value = rw_edit_append(&lowering->edit, value);
    if (field->content == RW_CONTENT_RECORD)
        value = rw_edit_member(&lowering->edit, value, field->record->fields);
    rw_edit_write(&lowering->edit, value, text, origin);
}

void rw_lowering_gap(rw_lowering *lowering, const char *name, rw_span origin)
{
    const char *text = rw_arena_format(lowering->arena, "%s%s", lowering->from->type->name, name);
    rw_lowering_write(lowering, "unsupported", text, origin);
}

const char *rw_lowering_word(rw_lowering *lowering, const rw_vocabulary *vocabulary,
                             const char *word)
{
    const rw_choice *builtin = rw_choice_find_source(vocabulary->builtin, word);
    if (builtin || vocabulary == &rw_label_words)
        return builtin ? builtin->name : word;
    const char *known = rw_table_find(&lowering->words, NULL, word);
    if (known)
        return known;

    char *snake = RW_NEW_ARRAY(lowering->arena, char, 2 * strlen(word) + 1);
    if (!snake)
        return "";
    char *end = snake;
    for (const char *letter = word; *letter; letter++) {
        if (letter != word && rw_is_upper(*letter) && !rw_is_upper(letter[-1]))
            *end++ = '_';
        *end++ = rw_to_lower(*letter);
    }
    rw_table_put(&lowering->words, lowering->arena, NULL, word, snake);
    return snake;
}

bool rw_lowering_was_taken(const rw_lowering *lowering, const rw_value *value)
{
    RW_EACH (const rw_value *const, taken, lowering->taken) {
        if (*taken == value)
            return true;
    }
    return false;
}

/* The way down to a value, kept on the stack and spelt out only for a gap. */
typedef struct trail {
    const rw_value *value;
    const struct trail *above;
} trail;

static const char *spell(rw_arena *arena, const trail *step)
{
    const char *above = step->above ? spell(arena, step->above) : "";
    if (step->value->key)
        return rw_arena_format(arena, "%s[%s]", above, step->value->key);
    if (step->above && step->above->value->is_collection)
        return above;
    return rw_arena_format(arena, "%s.%s", above, step->value->field->name);
}

static void list_leftovers(rw_lowering *lowering, const trail *step, const char *neutral_values)
{
    const rw_value *value = step->value;
    const rw_field *field = value->field;
    if (field->is_inert || (value->key && rw_sc2_list_has(field->inert_keys, ',', value->key)))
        return;
    if (field->neutral_values)
        neutral_values = field->neutral_values;

    if (value->written && !rw_lowering_was_taken(lowering, value) &&
        !rw_sc2_list_has(neutral_values, '|', value->written->text))
        rw_lowering_gap(lowering, spell(lowering->arena, step), value->written->origin);
    RW_EACH (rw_value *const, item, value->items)
        list_leftovers(lowering, &(trail){*item, step}, neutral_values);
}

/* NULL if the model has no type for the entry's class. */
static const rw_type *model_type(const rw_kind *kind, const rw_entry *from)
{
    const char *special = rw_lower_special_type(from);
    if (special)
        return rw_kind_find_type(kind, special);
    for (uint32_t i = 0; i < kind->type_count; i++) {
        if (rw_sc2_list_has(kind->types[i].source, '|', from->type->name))
            return &kind->types[i];
    }
    return NULL;
}

static void lower_entry(rw_lowering *lowering, rw_entries *model, const rw_kind *kind,
                        const rw_entry *from)
{
    rw_entry *to =
        rw_entries_declare(model, kind, kind == &rw_settings_kind ? RW_SETTINGS_ID : from->id);
    rw_value *root = rw_edit_copy(&lowering->edit, NULL);
    if (!to || !root)
        return;

    /* A class that the model lacks becomes the kind's first type, which keeps what they share. */
    const rw_type *type = model_type(kind, from);
    to->type = type ? type : kind->types;
    to->origin = from->origin;
    to->is_template = from->is_template;
    to->value = to->own = root;
    lowering->from = from;
    lowering->to = to;
    lowering->root = root;
    lowering->taken.count = 0;
    group_by_initial(lowering, from->value);
    rw_lower_fields(lowering);
    rw_lower_special_fields(lowering);

    if (((const rw_sc2_type *)from->type)->is_inert)
        return;
    if (!type)
        rw_lowering_gap(lowering, "", from->origin);
    for (uint32_t i = 0; type && i < rw_value_count(from->value); i++) {
        const rw_value *value = from->value->items.items[i];
        if (kind != &rw_upgrade_kind || !rw_text_equal(value->field->name, "EffectArray"))
            list_leftovers(lowering, &(trail){value, NULL}, "|0|Unknown|-;-|0,0,0");
    }
}

void rw_sc2_lower(rw_catalog *catalog)
{
    const rw_entries *source = catalog->source;
    rw_lowering lowering = {
        .arena = &catalog->arena,
        .source = source,
        .model = catalog->model,
        .edit = rw_entries_edit(catalog->model),
    };
    for (int index = 0; index < RW_KIND_COUNT; index++) {
        if (!source_catalogs[index])
            continue;
        const rw_kind *kind = rw_battle_schema.kinds[index];
        const rw_kind *source_kind = rw_schema_find_kind(source->schema, source_catalogs[index]);
        RW_EACH (rw_entry *const, entry, source->by_kind[source_kind->index]) {
            if (kind != &rw_settings_kind || rw_text_equal((*entry)->id, GAME_ID))
                lower_entry(&lowering, catalog->model, kind, *entry);
        }
    }
}
