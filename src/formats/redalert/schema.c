#include "formats/redalert/publish.h"

#include <string.h>

static const struct {
    const char *name, *plural, *help;
} kind_names[RW_RA_KIND_COUNT] = {
    {"global", "globals", "A section of settings for the whole game."},
    {"land", "lands", "How fast a kind of ground is to cross."},
    {"warhead", "warheads", "What a hit does to each armor, and how far it spreads."},
    {"bullet", "bullets", "How a projectile flies, and what it can be aimed at."},
    {"weapon", "weapons", "Damage, range and rate of fire, with a projectile and a warhead."},
    {"unit", "units", "A ground vehicle."},
    {"infantry", "infantry", "A soldier, civilian or dog."},
    {"vessel", "vessels", "A ship or submarine."},
    {"aircraft", "aircraft", "A plane or helicopter."},
    {"building", "buildings", "A building, wall or mine."},
    {"house", "houses", "A country's multipliers, which the campaign ignores."},
    {"mission", "missions", "How objects behave under an order."},
    {"difficulty", "difficulties", "A difficulty's multipliers."},
};

/* In the order in which rw_ra_add_summaries fills them. */
static const rw_field techno_summaries[] = {
    {.name = "@Price",
     .content = RW_CONTENT_INTEGER,
     .is_summary = true,
     .help = "Credits, at normal difficulty."},
    {.name = "@BuildTime",
     .content = RW_CONTENT_NUMBER,
     .measure = RW_MEASURE_SECONDS,
     .is_summary = true,
     .help = "At normal difficulty, with one factory and full power."},
    {.name = "@BuiltBy",
     .is_summary = true,
     .help = "Who can build it in a skirmish without capturing anything."},
};

static const rw_field house_summary = {
    .name = "@CanBuild",
    .is_summary = true,
    .help = "What it can build in a skirmish without capturing anything.",
};

static rw_content content_of(const rw_ra_key *key)
{
    if (key->parts)
        return RW_CONTENT_RECORD;
    if (rw_ra_linked_kind(key) != RW_RA_GLOBAL)
        return RW_CONTENT_LINK;
    if (key->getter <= RW_RA_GET_VORTEX_SPEED || key->getter == RW_RA_GET_PARITY)
        return RW_CONTENT_INTEGER;
    if (key->getter <= RW_RA_GET_CRATE_DATA)
        return RW_CONTENT_NUMBER;
    return key->getter == RW_RA_GET_BOOL ? RW_CONTENT_BOOL : RW_CONTENT_TEXT;
}

static void describe_key(const rw_ra_schema *schema, const rw_ra_key *key, rw_field *field)
{
    field->name = key->name;
    field->content = content_of(key);
    if (field->content == RW_CONTENT_LINK)
        field->kind = &schema->kinds[rw_ra_linked_kind(key)];
    if (key->getter == RW_RA_GET_BUILDINGS)
        field->shape = RW_SHAPE_SET;
    field->only_refers = key->getter == RW_RA_GET_BUILDINGS || key->getter == RW_RA_GET_UNIT;
}

static const rw_type *describe_parts(rw_arena *arena, const rw_ra_schema *schema,
                                     const rw_ra_key *key)
{
    rw_type *record = RW_NEW(arena, rw_type);
    rw_field *fields = RW_NEW_ARRAY(arena, rw_field, key->part_count);
    if (!record || !fields)
        return NULL;
    for (uint32_t i = 0; i < key->part_count; i++)
        describe_key(schema, &key->parts[i], &fields[i]);
    *record = (rw_type){.name = key->name, .fields = fields, .field_count = key->part_count};
    return record;
}

static void describe_group(rw_arena *arena, rw_ra_schema *schema, const rw_ra_group *group)
{
    const rw_field *summaries = rw_ra_is_techno(group) ? techno_summaries : &house_summary;
    uint32_t summary_count = group->kind == RW_RA_HOUSE ? 1 : 0;
    if (rw_ra_is_techno(group))
        summary_count = RW_COUNT_OF(techno_summaries);
    uint32_t key_count = rw_ra_key_count(group);
    rw_field *fields = RW_NEW_ARRAY(arena, rw_field, key_count + summary_count);
    if (!fields)
        return;

    /* A group's keys with parts all have the same ones. */
    const rw_type *record = NULL;
    for (uint32_t i = 0; i < key_count; i++) {
        const rw_ra_key *key = rw_ra_key_at(group, i);
        describe_key(schema, key, &fields[i]);
        if (key->parts && !record)
            record = describe_parts(arena, schema, key);
        fields[i].record = key->parts ? record : NULL;
    }
    memcpy(fields + key_count, summaries, summary_count * sizeof *fields);

    rw_kind *kind = &schema->kinds[group->kind];
    rw_type *type = &schema->types[group - rw_ra_groups];
    type->name = group->section ? group->section : kind->name;
    type->fields = fields;
    type->field_count = key_count + summary_count;
    if (kind->type_count++ == 0)
        kind->types = type;
}

const rw_ra_schema *rw_ra_schema_create(rw_arena *arena)
{
    rw_ra_schema *schema = RW_NEW(arena, rw_ra_schema);
    if (!schema)
        return NULL;
    schema->schema = (rw_schema){schema->kind_list, RW_RA_KIND_COUNT};
    for (uint32_t i = 0; i < RW_RA_KIND_COUNT; i++) {
        schema->kind_list[i] = &schema->kinds[i];
        schema->kinds[i] = (rw_kind){
            .name = kind_names[i].name,
            .plural = kind_names[i].plural,
            .index = i,
            .help = kind_names[i].help,
        };
    }
    RW_EACH_GROUP (group)
        describe_group(arena, schema, group);
    return arena->failed ? NULL : schema;
}
