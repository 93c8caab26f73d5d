#include "formats/redalert/publish.h"

#include "base/text.h"
#include "formats/redalert/getters.h"
#include "formats/redalert/surprises.h"
#include "formats/redalert/wording.h"

enum {
    REMEMBERED_COUNT = 31,
};

/* One part of one key, down all the sections of a group. Most of its values are built in or
 * repeat, so they share their wording and, where no line wrote them, their whole node. */
typedef struct column {
    rw_arena *arena;
    const rw_field *field;
    rw_ra_value value; /* Its place moves down the group. */
    int32_t initial;
    struct remembered {
        int32_t number;
        const char *text; /* A spelling that says what it means. */
        const rw_gloss *written;
        rw_value *unwritten;
    } remembered[REMEMBERED_COUNT];
} column;

rw_value *rw_ra_lone_value(rw_arena *arena, const rw_field *field, const char *text, rw_gloss gloss)
{
    struct lone {
        rw_value value;
        rw_revision revision;
        rw_gloss gloss;
    } *lone = RW_NEW(arena, struct lone);
    if (!lone)
        return NULL;
    lone->gloss = gloss;
    lone->revision = (rw_revision){.text = text, .gloss = &lone->gloss};
    lone->value = (rw_value){.field = field, .written = &lone->revision};
    return &lone->value;
}

static struct remembered *recall(column *down, int32_t number)
{
    struct remembered *slot = &down->remembered[(uint32_t)number % REMEMBERED_COUNT];
    bool is_own_name = down->value.key->getter == RW_RA_GET_IMAGE && number == RW_RA_TEXT_UNSET;
    if (slot->number != number || is_own_name)
        *slot = (struct remembered){.number = number};
    down->value.number = number;
    return slot;
}

static rw_gloss gloss_of(rw_ra_value value, rw_revision_cause cause)
{
    return (rw_gloss){cause, rw_ra_as_stored(value), rw_ra_meaning(value)};
}

/* Gives a set of prerequisites an element for each building that its bits stand for. */
static void add_elements(rw_arena *arena, rw_value *set, rw_ra_mask mask)
{
    set->is_collection = true;
    uint32_t bits = (uint32_t)mask;
    for (int32_t i = 0; bits != 0; i++, bits >>= 1) {
        if (!(bits & 1))
            continue;
        const char *name = rw_ra_name(&rw_ra_buildings, i);
        rw_gloss gloss = {set->written->gloss->cause, name};
        rw_value *element = rw_ra_lone_value(arena, set->field, name, gloss);
        if (!element)
            return;
        ((rw_revision *)element->written)->origin = set->written->origin;
        RW_PUSH(arena, &set->items, element);
    }
}

/* A value that is built in, or derived with no line to point at. */
static rw_value *unwritten_value(column *down, int32_t number)
{
    struct remembered *slot = recall(down, number);
    if (slot->unwritten)
        return slot->unwritten;

    bool is_derived = down->value.key->is_derived;
    rw_gloss gloss = gloss_of(down->value, is_derived ? RW_REVISION_DERIVED : RW_REVISION_BUILT_IN);
    slot->unwritten =
        rw_ra_lone_value(down->arena, down->field, rw_ra_as_written(down->value), gloss);
    if (slot->unwritten)
        slot->unwritten->is_collection = down->field->shape != RW_SHAPE_ONE;
    return slot->unwritten;
}

/* Whether a reader who does not know the game's quirks would take the text rightly. */
static bool says_what_it_means(const column *down, const char *text)
{
    rw_content content = down->field->content;
    if (content == RW_CONTENT_LINK && down->field->shape == RW_SHAPE_ONE)
        return rw_text_equal(text, rw_ra_as_written(down->value));
    bool is_number = content == RW_CONTENT_INTEGER || content == RW_CONTENT_NUMBER;
    if (is_number && text[strspn(text, "0123456789.+-%")])
        return false;
    return !rw_ra_find_surprise(down->arena, down->value.key, text).code;
}

/* The cell of a building that drains power holds 0, so only the text has the amount. */
static void word_power(rw_arena *arena, const char *text, rw_revision *revision, rw_gloss *gloss)
{
    int32_t power = rw_ra_get(RW_RA_GET_POWER, text, 0);
    const char *amount = rw_ra_integer_text(arena, power < 0 ? rw_ra_negate(power) : power);
    revision->text = rw_ra_integer_text(arena, power);
    if (power != 0)
        gloss->meaning = RW_JOIN(arena, power < 0 ? "drains " : "supplies ", amount);
}

/* Text that would mislead gives way to the value's plain spelling, and is quoted in the meaning. */
static void word_change(column *down, const rw_ra_change *change, rw_revision *revision)
{
    struct remembered *slot = recall(down, change->value);
    const char *text = change->text;
    if (text && slot->text && rw_text_equal(text, slot->text)) {
        revision->text = text;
        revision->gloss = slot->written;
        return;
    }

    rw_gloss *gloss = RW_NEW(down->arena, rw_gloss);
    if (!gloss)
        return;
    *gloss = gloss_of(down->value, change->cause);
    bool is_plain = text && says_what_it_means(down, text);
    revision->text = is_plain ? text : rw_ra_as_written(down->value);
    revision->gloss = gloss;
    if (text && down->value.key->getter == RW_RA_GET_POWER)
        word_power(down->arena, text, revision, gloss);

    if (is_plain) {
        slot->text = text;
        slot->written = gloss;
    } else if (text && !rw_text_equal_folded(text, *revision->text ? revision->text : "none")) {
        const char *quoted = RW_JOIN(down->arena, "written as '", text, "'");
        gloss->meaning =
            rw_join_item(down->arena, gloss->meaning ? gloss->meaning : "", ", ", quoted);
    }
}

static const rw_revision *revisions_of(column *down, const rw_ra_change *change)
{
    if (!change) {
        const rw_value *built_in =
            down->value.key->is_derived ? NULL : unwritten_value(down, down->initial);
        return built_in ? built_in->written : NULL;
    }

    rw_revision *revision = RW_NEW(down->arena, rw_revision);
    if (!revision)
        return NULL;
    revision->origin = change->origin;
    word_change(down, change, revision);
    revision->replaced = revisions_of(down, change->replaced);
    return revision;
}

static rw_value *cell_value(column *down, const int32_t *cell)
{
    const rw_ra_change *change = rw_ra_last_change(down->value.table, cell);
    if (!change)
        return unwritten_value(down, *cell);

    rw_value *value = RW_NEW(down->arena, rw_value);
    if (!value)
        return NULL;
    value->field = down->field;
    value->written = revisions_of(down, change);
    if (down->field->shape == RW_SHAPE_SET && !down->arena->failed)
        add_elements(down->arena, value, *cell);
    return value;
}

/* A record with `count` members yet to be filled in, and room for all of its type's. */
static rw_value *create_record(rw_arena *arena, const rw_type *type, uint32_t count)
{
    rw_value *record = RW_NEW(arena, rw_value);
    if (!record || !RW_RESERVE(arena, &record->items, type->field_count))
        return NULL;
    record->items.count = count;
    return record;
}

/* Fills in member `index` of each section's record. */
static void publish_key(const rw_ra_table *table, const rw_ra_group *group, uint32_t index,
                        rw_entry *const *entries)
{
    const rw_ra_key *key = rw_ra_key_at(group, index);
    const rw_field *field = &entries[0]->type->fields[index];
    for (uint32_t part = 0; part < rw_ra_part_count(key); part++) {
        column down = {
            .arena = table->arena,
            .field = key->parts ? &field->record->fields[part] : field,
            .value = {table, {group, 0}, rw_ra_part_at(key, part)},
            .initial = rw_ra_initial(group, key, part),
        };
        for (int32_t i = 0; i < rw_ra_group_size(group); i++) {
            rw_value **member = &entries[i]->value->items.items[index];
            if (key->parts && part == 0)
                *member = create_record(table->arena, field->record, key->part_count);
            if (table->arena->failed)
                return;
            if (key->parts) {
                (*member)->field = field;
                member = &(*member)->items.items[part];
            }
            down.value.place.index = i;
            *member = cell_value(&down, rw_ra_cell(table, down.value.place, key) + part);
        }
    }
}

/* The earliest line that sets a value of the section, in one of the files that do. */
static rw_span first_origin(const rw_value *record)
{
    rw_span first = RW_NOWHERE;
    RW_EACH (rw_value *const, member, record->items) {
        rw_span origin = (*member)->written ? (*member)->written->origin : rw_value_origin(*member);
        if (!first.source || (origin.source == first.source && origin.line < first.line))
            first = origin;
    }
    return first;
}

static void publish_group(const rw_ra_table *table, const rw_ra_schema *schema,
                          const rw_ra_group *group, rw_entries *entries)
{
    const rw_kind *kind = &schema->kinds[group->kind];
    const rw_entry_list *list = &entries->by_kind[group->kind];
    uint32_t first = list->count;
    for (rw_ra_place place = {group, 0}; place.index < rw_ra_group_size(group); place.index++) {
        rw_entry *entry = rw_entries_declare(entries, kind, rw_ra_place_name(place));
        if (!entry)
            return;
        entry->type = &schema->types[group - rw_ra_groups];
        entry->value = create_record(table->arena, entry->type, rw_ra_key_count(group));
    }
    for (uint32_t i = 0; i < rw_ra_key_count(group) && !table->arena->failed; i++)
        publish_key(table, group, i, list->items + first);
    for (uint32_t i = first; i < list->count && !table->arena->failed; i++)
        list->items[i]->origin = first_origin(list->items[i]->value);
}

rw_entries *rw_ra_publish(const rw_ra_table *table)
{
    const rw_ra_schema *schema = rw_ra_schema_create(table->arena);
    rw_entries *entries = schema ? rw_entries_create(table->arena, &schema->schema) : NULL;
    if (!entries)
        return NULL;
    RW_EACH_GROUP (group)
        publish_group(table, schema, group, entries);
    if (!table->arena->failed)
        rw_ra_add_summaries(table, entries);
    return table->arena->failed ? NULL : entries;
}
