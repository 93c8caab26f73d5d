#include "formats/yaml/write.h"

#include "base/fixed.h"
#include "base/text.h"
#include "catalog/facts.h"
#include "catalog/graph.h"
#include "formats/yaml/doubts.h"
#include "formats/yaml/rules.h"
#include "formats/yaml/write_words.h"

typedef struct pack_writer {
    const rw_catalog *catalog;
    rw_yaml_writer *out;
    rw_arena *arena;
    rw_diagnostics *diagnostics;
    rw_graph graph;
    bool nests;
    rw_words refused; /* The values of the entry in hand that a fight would refuse. */
} pack_writer;

/* The reader takes some texts for no link at all. */
static const char *written_id(const pack_writer *writer, const rw_entry *entry)
{
    const char *id = entry->id;
    bool is_taken =
        rw_text_equal(id, "none") || rw_text_equal(id, "null") || rw_text_equal(id, "~");
    while (is_taken && !writer->arena->failed) {
        id = rw_arena_format(writer->arena, "%s_", id);
        is_taken = rw_entries_find(writer->catalog->model, entry->kind, id);
    }
    return id;
}

static bool goes_in_place(const pack_writer *writer, const rw_entry *entry)
{
    return writer->nests && entry->is_nameless &&
           rw_graph_node(&writer->graph, entry)->incoming.count == 1;
}

static const rw_entry *target_of(const pack_writer *writer, const rw_value *value)
{
    const rw_kind *kind = value->is_collection ? NULL : value->field->kind;
    return kind ? rw_entries_find(writer->catalog->model, kind, rw_value_text(value, "")) : NULL;
}

static bool fits_one_line(const pack_writer *writer, const rw_value *value)
{
    RW_EACH (rw_value *const, item, value->items) {
        bool is_row = value->is_collection && value->items.count > 1 && (*item)->items.count > 1;
        if (is_row || !fits_one_line(writer, *item))
            return false;
    }
    const rw_entry *target = target_of(writer, value);
    return !target || !goes_in_place(writer, target);
}

/* A value that will do in place of one that a fight would refuse. */
static const char *stand_in(const rw_field *field)
{
    if (field->fallback)
        return field->fallback;
    if (field->content == RW_CONTENT_CHOICE)
        return field->choices->name;
    if (field->content == RW_CONTENT_BOOL)
        return "false";
    return field->range && field->range->low > 0 ? "1" : "0";
}

static void write_literal(pack_writer *writer, const rw_value *value)
{
    const rw_field *field = value->field;
    const char *text = rw_value_text(value, "0");
    int32_t number;
    if (!rw_literal_is_valid(field, text, &number)) {
        rw_span origin = rw_value_origin(value);
        if (!origin.source || !origin.source->is_stock)
            RW_WARNING(writer->diagnostics, origin, "value-left-out",
                       "%s cannot be '%s', so the pack lists that as unsupported", field->name,
                       text);
        RW_PUSH(writer->arena, &writer->refused,
                rw_arena_format(writer->arena, "%s=%s", field->name, text));
        text = stand_in(field);
    } else if (field->measure == RW_MEASURE_RATIO && number >= RW_DOUBTFUL_MULTIPLIER &&
               rw_is_digit(text[strlen(text) - 1])) {
        text = rw_arena_format(writer->arena, "%sx", text);
    }
    rw_yaml_write_literal(writer->out, text);
}

static void write_value(pack_writer *writer, const rw_value *value);
static void write_entry(pack_writer *writer, const rw_entry *entry);

/* A link that dangles keeps its place, because lists of links may run side by side. */
static void write_link(pack_writer *writer, const rw_value *value)
{
    const rw_entry *target = target_of(writer, value);
    if (target && goes_in_place(writer, target))
        write_entry(writer, target);
    else
        rw_yaml_write_text(writer->out, target ? written_id(writer, target) : "none");
}

/* The only member of a record, if the record may be written as just that. */
static const rw_value *sole_member(const pack_writer *writer, const rw_value *record)
{
    const rw_value *member = record->items.count == 1 ? rw_value_at(record, 0) : NULL;
    bool is_first = member && member->field == record->field->record->fields;
    return is_first && member->field->shape == RW_SHAPE_ONE && !member->field->record &&
                   fits_one_line(writer, member)
               ? member
               : NULL;
}

static bool is_text(const rw_field *field)
{
    rw_content content = field->content;
    return content == RW_CONTENT_TEXT || content == RW_CONTENT_WORD || content == RW_CONTENT_TERM;
}

static bool is_default_literal(const rw_field *field, const char *text)
{
    int32_t number;
    int32_t usual = 0;
    if (is_text(field) || !rw_literal_is_valid(field, text, &number))
        return false;
    return (!field->fallback || rw_literal_is_valid(field, field->fallback, &usual)) &&
           number == usual;
}

/* Whether leaving the member out would change nothing. */
static bool goes_without_saying(const pack_writer *writer, const rw_value *value)
{
    const rw_field *field = value->field;
    if (value->is_collection)
        return value->items.count == 0 && !field->fallback;
    if (field->content == RW_CONTENT_LINK)
        return !target_of(writer, value);
    if (field->content != RW_CONTENT_RECORD)
        return is_default_literal(field, rw_value_text(value, "0"));
    if (!field->fallback)
        return false;

    const rw_value *member = sole_member(writer, value);
    const char *text =
        value->items.count == 0 ? field->record->fields->fallback : rw_value_text(member, NULL);
    return text && rw_text_equal(text, field->fallback);
}

/* These lists are written last, with what the writer has to add to them. */
static bool is_added_to(const rw_field *field)
{
    return field->shape == RW_SHAPE_LIST &&
           (rw_text_equal(field->name, "unsupported") || rw_text_equal(field->name, "missing"));
}

static void write_members(pack_writer *writer, const rw_value *record)
{
    for (uint32_t i = 0; i < rw_value_count(record); i++) {
        const rw_value *member = rw_value_at(record, i);
        if (is_added_to(member->field) || goes_without_saying(writer, member))
            continue;
        rw_yaml_write_literal(writer->out, member->field->name);
        write_value(writer, member);
    }
}

static void write_record(pack_writer *writer, const rw_value *record)
{
    const rw_value *member = sole_member(writer, record);
    if (member) {
        write_value(writer, member);
        return;
    }
    rw_yaml_begin_mapping(writer->out, fits_one_line(writer, record));
    write_members(writer, record);
    rw_yaml_end_mapping(writer->out);
}

static void write_collection(pack_writer *writer, const rw_value *collection)
{
    bool is_map = collection->field->shape == RW_SHAPE_MAP;
    if (is_map)
        rw_yaml_begin_mapping(writer->out, fits_one_line(writer, collection));
    else
        rw_yaml_begin_sequence(writer->out, fits_one_line(writer, collection));
    RW_EACH (rw_value *const, item, collection->items) {
        if (is_map)
            rw_yaml_write_text(writer->out, (*item)->key);
        write_value(writer, *item);
    }
    if (is_map)
        rw_yaml_end_mapping(writer->out);
    else
        rw_yaml_end_sequence(writer->out);
}

static void write_value(pack_writer *writer, const rw_value *value)
{
    rw_content content = value->field->content;
    if (value->is_collection)
        write_collection(writer, value);
    else if (content == RW_CONTENT_RECORD)
        write_record(writer, value);
    else if (content == RW_CONTENT_LINK)
        write_link(writer, value);
    else if (is_text(value->field))
        rw_yaml_write_text(writer->out, rw_value_text(value, ""));
    else
        write_literal(writer, value);
}

static void write_names(pack_writer *writer, const rw_entry *entry, const char *key, rw_words added)
{
    const rw_value *own = rw_value_named(entry->value, key);
    if (rw_value_count(own) + added.count == 0)
        return;
    rw_yaml_write_literal(writer->out, key);
    rw_yaml_begin_sequence(writer->out, true);
    for (uint32_t i = 0; i < rw_value_count(own); i++)
        write_value(writer, rw_value_at(own, i));
    RW_EACH (const char *const, name, added)
        rw_yaml_write_text(writer->out, *name);
    rw_yaml_end_sequence(writer->out);
}

/* What only another game's abilities or scripts use is kept for new types to draw on. */
static bool is_spare_part(const pack_writer *writer, const rw_entry *entry)
{
    if (!writer->catalog->source || !rw_yaml_kind_needs_link(entry->kind))
        return false;
    RW_EACH (const rw_link *const, link, rw_graph_node(&writer->graph, entry)->incoming) {
        if ((*link)->is_active)
            return false;
    }
    return true;
}

static void write_entry(pack_writer *writer, const rw_entry *entry)
{
    rw_yaml_writer *out = writer->out;
    rw_words outer_refused = writer->refused;
    writer->refused = (rw_words){0};
    rw_yaml_begin_mapping(out, false);
    if (entry->kind->type_count > 1) {
        rw_yaml_write_literal(out, "type");
        rw_yaml_write_literal(out, entry->type->name);
    }
    if (entry->is_template || is_spare_part(writer, entry)) {
        rw_yaml_write_literal(out, "abstract");
        rw_yaml_write_literal(out, "true");
    }

    write_members(writer, entry->value);
    write_names(writer, entry, "unsupported", writer->refused);

    if (entry->kind == &rw_settings_kind) {
        rw_words missing = {0};
        RW_EACH (const rw_skip, part, writer->catalog->missing)
            RW_PUSH(writer->arena, &missing, part->name);
        write_names(writer, entry, "missing", missing);
    }
    rw_yaml_end_mapping(out);
    writer->refused = outer_refused;
}

static void write_section(pack_writer *writer, const rw_kind *kind, rw_loose_words *loose)
{
    const rw_entries *model = writer->catalog->model;
    if (kind == &rw_settings_kind) {
        const rw_entry blank = {.kind = kind, .type = kind->types};
        const rw_entry *settings = rw_entries_find(model, kind, RW_SETTINGS_ID);
        rw_yaml_write_literal(writer->out, kind->plural);
        write_entry(writer, settings ? settings : &blank);
        return;
    }
    if (model->by_kind[kind->index].count == 0)
        return;

    rw_yaml_write_literal(writer->out, kind->plural);
    rw_yaml_begin_mapping(writer->out, false);
    RW_EACH (rw_entry *const, entry, model->by_kind[kind->index]) {
        if (goes_in_place(writer, *entry))
            continue;
        rw_yaml_write_text(writer->out, written_id(writer, *entry));
        write_entry(writer, *entry);
    }
    rw_yaml_write_loose_words(loose, model, kind, writer->out, writer->arena);
    rw_yaml_end_mapping(writer->out);
}

void rw_yaml_write_rules(const rw_catalog *catalog, const rw_kind *only, rw_yaml_writer *out,
                         rw_arena *arena, rw_diagnostics *diagnostics)
{
    const rw_entries *model = catalog->model;
    pack_writer writer = {catalog, out, arena, diagnostics, .nests = !only};
    if (!rw_graph_build(&writer.graph, arena, model, model))
        return;
    rw_loose_words loose =
        catalog->source && !only ? rw_yaml_find_loose_words(model, arena) : (rw_loose_words){0};

    rw_yaml_begin_mapping(out, false);
    for (uint32_t i = 0; i < model->schema->kind_count; i++) {
        if (!only || only->index == i)
            write_section(&writer, model->schema->kinds[i], &loose);
    }
    rw_yaml_end_mapping(out);
}
