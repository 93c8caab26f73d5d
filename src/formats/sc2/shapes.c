#include "formats/sc2/shapes.h"

#include "base/embedded.h"
#include "base/text.h"

extern const rw_embedded_file rw_sc2_shape_files[];

enum {
    /* A scan of so few is quicker than a hash. */
    MOST_FIELDS_SCANNED = 10,
};

static const char *const catalog_names[] = {
    "Game",       "Unit",           "Weapon",      "Effect",          "Behavior",
    "Abil",       "Validator",      "Upgrade",     "Mover",           "Accumulator",
    "TargetFind", "TargetSort",     "Requirement", "RequirementNode", "Turret",
    "Kinetic",    "PlayerResponse", "Race",        "Shape",
};

typedef struct table_reader {
    rw_sc2_shapes *shapes;
    rw_arena *arena;
    const char *cursor;
} table_reader;

static const char *read_until(table_reader *reader, const char *stops)
{
    size_t length = strcspn(reader->cursor, stops);
    const char *text = rw_arena_slice(reader->arena, reader->cursor, length);
    reader->cursor += length;
    return text;
}

static const char *read_name(table_reader *reader)
{
    return read_until(reader, " \r\n<>[{#?:=");
}

static bool accept(table_reader *reader, char mark)
{
    bool found = *reader->cursor == mark;
    reader->cursor += found;
    return found;
}

/* Moves to the next word of the paragraph, and says whether there is one. */
static bool next_word(table_reader *reader)
{
    while (rw_is_space(*reader->cursor))
        reader->cursor++;
    return *reader->cursor && reader->cursor[-1] == ' ';
}

static void read_content(table_reader *reader, rw_field *field)
{
    if (accept(reader, '#')) {
        field->content = RW_CONTENT_NUMBER;
        field->endless = "4294967295";
    } else if (accept(reader, '?')) {
        field->content = RW_CONTENT_BOOL;
    } else if (accept(reader, '>')) {
        field->content = RW_CONTENT_LINK;
        field->kind = rw_schema_find_kind(&reader->shapes->schema, read_name(reader));
    } else if (accept(reader, ':')) {
        /* An accumulated number is a number first, and a struct only when it has members. */
        const char *name = read_name(reader);
        const rw_sc2_type *type = rw_sc2_find_type(reader->shapes, name);
        field->content =
            rw_text_after(name, "SAccumulated") ? RW_CONTENT_NUMBER : RW_CONTENT_RECORD;
        field->record = type ? &type->type : NULL;
    }
}

static rw_field read_field(table_reader *reader)
{
    rw_field row = {.is_inert = accept(reader, '~')};
    row.name = read_name(reader);
    if (accept(reader, '[')) {
        row.shape = RW_SHAPE_LIST;
        accept(reader, ']');
    } else if (accept(reader, '{')) {
        row.shape = RW_SHAPE_MAP;
        row.inert_keys = read_until(reader, "}");
        accept(reader, '}');
    }
    read_content(reader, &row);
    if (accept(reader, '='))
        row.neutral_values = read_name(reader);

    static const char *const followers[][2] = {
        {"LifeMax", "LifeStart"}, {"ShieldsMax", "ShieldsStart"}, {"EnergyMax", "EnergyStart"}};
    for (size_t i = 0; i < RW_COUNT_OF(followers); i++) {
        if (rw_text_equal(row.name, followers[i][0]))
            row.follower = followers[i][1];
    }
    return row;
}

static uint32_t count_words(table_reader reader)
{
    uint32_t count = 0;
    for (; next_word(&reader); count++)
        reader.cursor += strcspn(reader.cursor, " \r\n");
    return count;
}

static void read_type(table_reader *reader)
{
    rw_sc2_shapes *shapes = reader->shapes;
    rw_arena *arena = reader->arena;
    rw_sc2_type *type = RW_NEW(arena, rw_sc2_type);
    if (!type || !RW_PUSH(arena, &shapes->types, type))
        return;
    type->index = shapes->types.count - 1;
    type->is_inert = accept(reader, '~');
    type->type.name = read_name(reader);
    const rw_sc2_type *base =
        accept(reader, '<') ? rw_sc2_find_type(shapes, read_name(reader)) : NULL;
    type->type.base = base ? &base->type : NULL;
    if (type->type.name[0] == 'C')
        type->kind = base ? base->kind : rw_schema_find_kind(&shapes->schema, type->type.name + 1);
    rw_table_put(&shapes->by_name, arena, NULL, type->type.name, type);

    uint32_t field_count = count_words(*reader);
    rw_field *fields = RW_NEW_ARRAY(arena, rw_field, field_count);
    type->type.fields = fields;
    while (fields && next_word(reader)) {
        rw_field *field = &fields[type->type.field_count++];
        *field = read_field(reader);
        if (field_count > MOST_FIELDS_SCANNED)
            rw_table_put(&shapes->by_name, arena, type, field->name, field);
        field->offset = rw_sc2_name_number(shapes, field->name);
        if (field->offset == 0 && rw_table_put(&shapes->namesakes, arena, NULL, field->name, field))
            field->offset = ++shapes->name_count;
    }
}

static bool add_kinds(rw_sc2_shapes *shapes, rw_arena *arena)
{
    rw_kind *kinds = RW_NEW_ARRAY(arena, rw_kind, RW_COUNT_OF(catalog_names));
    const rw_kind **pointers = RW_NEW_ARRAY(arena, const rw_kind *, RW_COUNT_OF(catalog_names));
    if (!kinds || !pointers)
        return false;
    for (uint32_t i = 0; i < RW_COUNT_OF(catalog_names); i++) {
        kinds[i] = (rw_kind){.name = catalog_names[i], .plural = catalog_names[i], .index = i};
        kinds[i].is_always_active = rw_text_equal(catalog_names[i], "Abil");
        pointers[i] = &kinds[i];
    }
    shapes->schema = (rw_schema){pointers, RW_COUNT_OF(catalog_names)};
    return true;
}

rw_sc2_shapes *rw_sc2_shapes_create(rw_arena *arena)
{
    rw_sc2_shapes *shapes = RW_NEW(arena, rw_sc2_shapes);
    if (!shapes || !add_kinds(shapes, arena))
        return NULL;

    table_reader reader = {shapes, arena, (const char *)rw_sc2_shape_files->bytes};
    while (*reader.cursor && !arena->failed) {
        if (accept(&reader, ';')) {
            reader.cursor += strcspn(reader.cursor, "\n");
            next_word(&reader);
        } else if (accept(&reader, '!')) {
            while (next_word(&reader))
                RW_PUSH(arena, &shapes->other_catalogs, read_name(&reader));
        } else {
            read_type(&reader);
        }
    }
    return arena->failed ? NULL : shapes;
}

const rw_sc2_type *rw_sc2_find_type(const rw_sc2_shapes *shapes, const char *name)
{
    return rw_table_find(&shapes->by_name, NULL, name);
}

static const rw_field *find_own_field(const rw_sc2_shapes *shapes, const rw_type *type,
                                      const char *name)
{
    if (type->field_count > MOST_FIELDS_SCANNED)
        return rw_table_find(&shapes->by_name, type, name);
    for (uint32_t i = 0; i < type->field_count; i++) {
        if (rw_text_equal(type->fields[i].name, name))
            return &type->fields[i];
    }
    return NULL;
}

const rw_field *rw_sc2_find_field(const rw_sc2_shapes *shapes, const rw_type *type,
                                  const char *name)
{
    const rw_field *field = NULL;
    for (; type && !field; type = type->base)
        field = find_own_field(shapes, type, name);
    return field;
}

void rw_sc2_hint_nearest_field(const rw_type *type, const char *name, rw_diagnostics *diagnostics)
{
    if (!diagnostics->kept_last)
        return;
    rw_nearest nearest = {.wanted = name};
    RW_EACH_FIELD (field, type)
        rw_nearest_offer(&nearest, field->name);
    rw_hint_nearest(diagnostics, &nearest);
}

uint32_t rw_sc2_name_number(const rw_sc2_shapes *shapes, const char *name)
{
    const rw_field *first = rw_table_find(&shapes->namesakes, NULL, name);
    return first ? (uint32_t)first->offset : 0;
}

bool rw_sc2_list_has(const char *list, char separator, const char *word)
{
    for (const char *next = list; next; next++) {
        const char *rest = word;
        for (; *rest && *next == *rest; rest++)
            next++;
        if (!*rest && (*next == separator || !*next))
            return true;
        while (*next && *next != separator)
            next++;
        if (!*next)
            break;
    }
    return false;
}
