/* Lowers each entry, and lists whatever in it the model did not take. */
#include "formats/sc2/lowering.h"

#include "base/join.h"
#include "base/text.h"
#include "catalog/walk.h"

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

const rw_value *rw_lowering_accept(rw_lowering *lowering, const rw_value *value)
{
    if (!value || !value->written || !RW_PUSH(&lowering->scratch, &lowering->taken, value))
        return value;
    if (value->field->content == RW_CONTENT_BOOL && !rw_lowering_is_flag(value))
        rw_lowering_gap(
            lowering,
            RW_JOIN(&lowering->scratch, ".", value->field->name, "=", value->written->text),
            value->written->origin);
    ((rw_value *)value)->is_lowered = true;
    return value;
}

const rw_value *rw_lowering_take(rw_lowering *lowering, const rw_value *record, const char *path)
{
    const rw_sc2_path *steps = rw_sc2_path_for(&lowering->planner, path);
    return steps ? rw_lowering_accept(lowering, rw_lowering_find(lowering, record, *steps)) : NULL;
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
    const char *text = RW_JOIN(lowering->arena, lowering->from->type->name, name);
    lowering->particulars++;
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
    rw_table_put(&lowering->words, &lowering->scratch, NULL, word, snake);
    return snake;
}

/* The way down to a value, without indexes, so that gaps of one sort have one name. */
static const char *gap_name(rw_arena *arena, const rw_trail *trail)
{
    const char *above = trail->above ? gap_name(arena, trail->above) : "";
    if (trail->value->key)
        return RW_JOIN(arena, above, "[", trail->value->key, "]");
    if (trail->above && trail->above->value->is_collection)
        return above;
    return RW_JOIN(arena, above, ".", trail->value->field->name);
}

static void list_leftovers(rw_lowering *lowering, const rw_trail *trail, const char *neutral_values)
{
    const rw_value *value = trail->value;
    const rw_field *field = value->field;
    if (field->neutral_values)
        neutral_values = field->neutral_values;
    bool is_left = value->written && !value->is_lowered &&
                   !rw_sc2_list_has(neutral_values, '|', value->written->text);
    if (!is_left && value->items.count == 0)
        return;
    if (value->key && rw_sc2_list_has(field->inert_keys, ',', value->key))
        return;

    if (is_left)
        rw_lowering_gap(lowering, gap_name(&lowering->scratch, trail), value->written->origin);
    RW_EACH (rw_value *const, item, value->items) {
        if (!(*item)->field->is_inert)
            list_leftovers(lowering, &(rw_trail){*item, trail}, neutral_values);
    }
}

static void list_all_leftovers(rw_lowering *lowering)
{
    /* An upgrade's changes list their own gaps. */
    const rw_value *changes = lowering->to->kind == &rw_upgrade_kind
                                  ? rw_lowering_take_own(lowering, "EffectArray")
                                  : NULL;
    RW_EACH (rw_value *const, member, lowering->from->value->items) {
        if (!(*member)->field->is_inert && *member != changes)
            list_leftovers(lowering, &(rw_trail){*member}, "|0|Unknown|-;-|0,0,0");
    }
}

/* NULL if the model has no type for the entry's class. */
static const rw_type *model_type(rw_lowering *lowering, const rw_kind *kind, const rw_entry *from)
{
    const char *special = rw_lower_special_type(from);
    if (special)
        return rw_kind_find_type(kind, special);
    const rw_type **known = &lowering->types[rw_sc2_type_of(from->type)->index];
    for (uint32_t i = 0; !*known && i < kind->type_count; i++) {
        if (rw_sc2_list_has(kind->types[i].source, '|', from->type->name))
            *known = &kind->types[i];
    }
    return *known;
}

/* Of two fields with one name, the first counts. */
static void start_entry(rw_lowering *lowering, const rw_entry *from)
{
    lowering->from = from;
    for (uint32_t i = from->value->items.count; i > 0; i--) {
        const rw_value *member = from->value->items.items[i - 1];
        lowering->members[member->field->offset] = member;
    }
    lowering->members[0] = NULL;
    lowering->root->items.count = 0;
}

/* The root that every entry is built in has room to spare, so each keeps an exact copy. */
static void finish_entry(rw_lowering *lowering)
{
    lowering->to->value = lowering->to->own = rw_edit_extend(&lowering->edit, lowering->root, 0);
    RW_EACH (rw_value *const, member, lowering->from->value->items)
        lowering->members[(*member)->field->offset] = NULL;
    RW_EACH (const rw_value *const, value, lowering->taken)
        ((rw_value *)*value)->is_lowered = false;
    lowering->taken.count = 0;
}

static void lower_entry(rw_lowering *lowering, const rw_kind *kind, const rw_entry *from)
{
    const char *id = kind == &rw_settings_kind ? RW_SETTINGS_ID : from->id;
    rw_entry *to = lowering->to = rw_entries_declare(lowering->model, kind, id);
    if (!to)
        return;

    /* A class that the model lacks becomes the kind's first type, which keeps what they share. */
    const rw_type *type = model_type(lowering, kind, from);
    to->type = type ? type : kind->types;
    to->origin = from->origin;
    to->is_template = from->is_template;
    start_entry(lowering, from);
    rw_lower_fields(lowering);
    rw_lower_special_fields(lowering);

    bool matters = !rw_sc2_type_of(from->type)->is_inert;
    if (matters && type)
        list_all_leftovers(lowering);
    else if (matters)
        rw_lowering_gap(lowering, "", from->origin);
    finish_entry(lowering);
}

/* Lowering mostly waits for values that were read long before. Each link of the way to them is
 * therefore asked for one entry earlier than the next. */
static void prefetch_after(rw_entry_list list, uint32_t index)
{
    enum {
        ENTRIES_AHEAD = 5
    };
    if (index + ENTRIES_AHEAD >= list.count)
        return;
    rw_entry *const *ahead = list.items + index;
    RW_PREFETCH(ahead[5]);
    RW_PREFETCH(ahead[4]->value);
    RW_PREFETCH(ahead[3]->value->items.items);
    RW_EACH (rw_value *const, member, ahead[2]->value->items)
        RW_PREFETCH(*member);
    RW_EACH (rw_value *const, member, ahead[1]->value->items) {
        RW_PREFETCH((*member)->written);
        RW_PREFETCH((*member)->items.items);
    }
}

static void lower_kind(rw_lowering *lowering, const rw_kind *kind, const char *catalog)
{
    const rw_entries *source = lowering->source;
    const rw_kind *source_kind = rw_schema_find_kind(source->schema, catalog);
    RW_EACH (rw_entry *const, entry, source->by_kind[source_kind->index]) {
        if (lowering->arena->failed || lowering->scratch.failed)
            return;
        prefetch_after(source->by_kind[source_kind->index], (*entry)->index);
        if (kind != &rw_settings_kind || rw_text_equal((*entry)->id, GAME_ID))
            lower_entry(lowering, kind, *entry);
    }
}

void rw_sc2_lower(rw_catalog *catalog)
{
    const rw_sc2_shapes *shapes = rw_sc2_shapes_of(catalog->source->schema);
    rw_lowering lowering = {
        .arena = &catalog->arena,
        .scratch.allocator = catalog->arena.allocator,
        .source = catalog->source,
        .model = catalog->model,
        .planner = {&lowering.scratch, shapes},
    };
    lowering.shared_edit = rw_entries_edit(catalog->model);
    lowering.edit = rw_entries_edit(catalog->model);
    lowering.members = RW_NEW_ARRAY(&lowering.scratch, const rw_value *, shapes->name_count + 1);
    lowering.types = RW_NEW_ARRAY(&lowering.scratch, const rw_type *, shapes->types.count);
    lowering.root = rw_edit_copy(&lowering.edit, NULL);
    for (int index = 0; index < RW_KIND_COUNT; index++) {
        if (source_catalogs[index])
            lower_kind(&lowering, rw_battle_schema.kinds[index], source_catalogs[index]);
    }
    catalog->arena.failed |= lowering.scratch.failed;
    rw_arena_release(&lowering.scratch);
}
