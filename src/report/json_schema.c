/* A JSON Schema (draft 7) for our YAML, with which editors complete and check it. It states the
 * plain spelling of each name, though the reader accepts others too. */
#include "base/fixed.h"
#include "base/text.h"
#include "formats/yaml/model.h"
#include "report/json.h"

typedef struct schema_writer {
    rw_json_builder json;
    rw_arena arena;
    rw_json *definitions;
    rw_table defined; /* Scoped by record type. */
} schema_writer;

static rw_json *add_object(schema_writer *writer, rw_json *parent, const char *key)
{
    return rw_json_add_object(&writer->json, parent, key);
}

static void add_text(schema_writer *writer, rw_json *parent, const char *key, const char *text)
{
    rw_json_add_text(&writer->json, parent, key, text);
}

static rw_json *add_typed(schema_writer *writer, rw_json *parent, const char *key, const char *type)
{
    rw_json *schema = add_object(writer, parent, key);
    add_text(writer, schema, "type", type);
    return schema;
}

static void refer_to(schema_writer *writer, rw_json *schema, const char *name)
{
    add_text(writer, schema, "$ref", rw_arena_format(&writer->arena, "#/definitions/%s", name));
}

static void describe_field(schema_writer *writer, rw_json *schema, const rw_field *field);

/* Returns its properties. */
static rw_json *describe_mapping(schema_writer *writer, rw_json *schema, const rw_type *type)
{
    rw_json_add_bool(&writer->json, schema, "additionalProperties", false);
    rw_json *properties = add_object(writer, schema, "properties");
    RW_EACH_FIELD (field, type) {
        rw_json *property = add_object(writer, properties, field->name);
        const char *help = field->fallback ? rw_arena_format(&writer->arena, "%s Default: %s.",
                                                             field->help, field->fallback)
                                           : field->help;
        add_text(writer, property, "description", help);
        describe_field(writer, property, field);
    }
    return properties;
}

static const char *define_record(schema_writer *writer, const rw_type *record)
{
    char *name = rw_table_find(&writer->defined, record, "");
    if (name)
        return name;
    name = (char *)rw_arena_format(&writer->arena, "record.%s", record->name);
    for (char *space = name; (space = strchr(space, ' '));)
        *space = '_';
    rw_table_put(&writer->defined, &writer->arena, record, "", name);

    rw_json *forms =
        rw_json_add_array(&writer->json, add_object(writer, writer->definitions, name), "anyOf");
    describe_mapping(writer, add_typed(writer, forms, NULL, "object"), record);
    rw_json *shorthand = add_object(writer, forms, NULL);
    add_typed(writer, shorthand, "not", "object");
    describe_field(writer, shorthand, record->fields);
    return name;
}

static void describe_number(schema_writer *writer, rw_json *schema, const rw_field *field)
{
    bool is_whole = field->content == RW_CONTENT_INTEGER;
    rw_json *types = rw_json_add_array(&writer->json, schema, "type");
    add_text(writer, types, NULL, is_whole ? "integer" : "number");
    add_text(writer, types, NULL, "string");

    const char *unit = field->measure == RW_MEASURE_PLAIN ? "" : " *[^0-9,. ]*";
    add_text(writer, schema, "pattern",
             rw_arena_format(&writer->arena, "^([-+]?[0-9.]+%s%s%s)$", unit,
                             field->endless ? "|" : "", field->endless ? field->endless : ""));
    if (!field->range)
        return;
    int64_t scale = is_whole ? RW_FIXED_ONE : 1;
    rw_json_add_digits(&writer->json, schema, "minimum",
                       rw_fixed_format(field->range->low * scale).text);
    if (field->range->high != RW_FIXED_MAX)
        rw_json_add_digits(&writer->json, schema, "maximum",
                           rw_fixed_format(field->range->high * scale).text);
}

static void describe_element(schema_writer *writer, rw_json *schema, const rw_field *field)
{
    rw_json *choices = NULL;
    switch (field->content) {
    case RW_CONTENT_BOOL:
        add_text(writer, schema, "type", "boolean");
        break;
    case RW_CONTENT_INTEGER:
    case RW_CONTENT_NUMBER:
        describe_number(writer, schema, field);
        break;
    case RW_CONTENT_CHOICE:
        choices = rw_json_add_array(&writer->json, schema, "enum");
        for (const rw_choice *choice = field->choices; choice->name; choice++) {
            if (rw_choice_find(field->choices, choice->name) == choice)
                add_text(writer, choices, NULL, choice->name);
        }
        break;
    case RW_CONTENT_LINK:
        refer_to(writer, schema, rw_arena_format(&writer->arena, "link.%s", field->kind->name));
        break;
    case RW_CONTENT_RECORD:
        refer_to(writer, schema, define_record(writer, field->record));
        break;
    default:
        refer_to(writer, schema, "text");
    }
}

static void describe_field(schema_writer *writer, rw_json *schema, const rw_field *field)
{
    if (field->shape == RW_SHAPE_MAP) {
        add_text(writer, schema, "type", "object");
        describe_element(writer, add_object(writer, schema, "additionalProperties"), field);
        return;
    }
    if (field->shape == RW_SHAPE_ONE) {
        /* Beside a reference, draft 7 would ignore the description. */
        bool is_inline = field->content == RW_CONTENT_BOOL ||
                         field->content == RW_CONTENT_INTEGER ||
                         field->content == RW_CONTENT_NUMBER || field->content == RW_CONTENT_CHOICE;
        if (!is_inline)
            schema = add_object(writer, rw_json_add_array(&writer->json, schema, "allOf"), NULL);
        describe_element(writer, schema, field);
        return;
    }

    /* One item may stand without brackets, and so may words with commas between them. */
    rw_json *forms = rw_json_add_array(&writer->json, schema, "anyOf");
    describe_element(writer, add_object(writer, add_typed(writer, forms, NULL, "array"), "items"),
                     field);
    if (field->shape == RW_SHAPE_SET)
        add_typed(writer, forms, NULL, "string");
    else
        describe_element(writer, add_object(writer, forms, NULL), field);
    refer_to(writer, add_object(writer, forms, NULL), "nothing");
}

static void describe_type(schema_writer *writer, rw_json *schema, const rw_type *type)
{
    rw_json *properties = describe_mapping(writer, schema, type);
    refer_to(writer, add_object(writer, properties, "id"), "text");
    refer_to(writer, add_object(writer, properties, "parent"), "text");
    add_typed(writer, properties, "abstract", "boolean");
    add_text(writer, add_object(writer, properties, "type"), "const", type->name);
}

/* An entry that takes its type from a parent or an earlier layer can only be checked on loading. */
static void describe_types(schema_writer *writer, rw_json *schema, const rw_kind *kind)
{
    rw_json *stated = add_object(writer, add_object(writer, schema, "properties"), "type");
    rw_json *names = rw_json_add_array(&writer->json, stated, "enum");
    rw_json *cases = rw_json_add_array(&writer->json, schema, "allOf");
    for (const rw_type *type = kind->types; type < kind->types + kind->type_count; type++) {
        add_text(writer, names, NULL, type->name);
        rw_json *branch = add_object(writer, cases, NULL);
        rw_json *condition = add_object(writer, branch, "if");
        add_text(writer, rw_json_add_array(&writer->json, condition, "required"), NULL, "type");
        add_text(writer, add_object(writer, add_object(writer, condition, "properties"), "type"),
                 "const", type->name);
        rw_json *then = add_object(writer, branch, "then");
        add_text(writer, then, "description", type->help);
        describe_type(writer, then, type);
    }
}

static void define_kind(schema_writer *writer, const rw_kind *kind)
{
    rw_json *schema = add_object(writer, writer->definitions, kind->name);
    add_text(writer, schema, "description", kind->help);
    rw_json *forms = rw_json_add_array(&writer->json, schema, "type");
    add_text(writer, forms, NULL, "object");
    add_text(writer, forms, NULL, "null");
    if (kind->list_type) {
        add_text(writer, forms, NULL, "array");
        describe_element(writer, add_object(writer, schema, "items"), kind->list_type->fields);
    }
    if (kind->type_count == 1)
        describe_type(writer, schema, kind->types);
    else
        describe_types(writer, schema, kind);

    const char *name = rw_arena_format(&writer->arena, "link.%s", kind->name);
    rw_json *link =
        rw_json_add_array(&writer->json, add_object(writer, writer->definitions, name), "anyOf");
    refer_to(writer, add_object(writer, link, NULL), "text");
    refer_to(writer, add_object(writer, link, NULL), kind->name);
}

static void define_basics(schema_writer *writer)
{
    rw_json *types =
        rw_json_add_array(&writer->json, add_object(writer, writer->definitions, "text"), "type");
    add_text(writer, types, NULL, "string");
    add_text(writer, types, NULL, "number");
    add_text(writer, types, NULL, "null");

    rw_json *blanks = rw_json_add_array(&writer->json,
                                        add_object(writer, writer->definitions, "nothing"), "enum");
    add_text(writer, blanks, NULL, "none");
    add_text(writer, blanks, NULL, NULL);
}

rw_status rw_report_json_schema(const rw_output *output)
{
    schema_writer writer = {.arena.allocator = output->allocator};
    rw_json *root = add_object(&writer, NULL, NULL);
    add_text(&writer, root, "$schema", "http://json-schema.org/draft-07/schema#");
    add_text(&writer, root, "title", "Rulewright rules");
    add_text(&writer, root, "type", "object");
    rw_json_add_bool(&writer.json, root, "additionalProperties", false);
    rw_json *sections = add_object(&writer, root, "properties");
    writer.definitions = add_object(&writer, root, "definitions");
    define_basics(&writer);

    for (uint32_t i = 0; i < RW_MODEL_KIND_COUNT; i++) {
        const rw_kind *kind = rw_model_kind(i);
        rw_json *section = add_object(&writer, sections, kind->plural);
        if (kind != &rw_settings_kind) {
            rw_json *forms = rw_json_add_array(&writer.json, section, "type");
            add_text(&writer, forms, NULL, "object");
            add_text(&writer, forms, NULL, "null");
            section = add_object(&writer, section, "additionalProperties");
        }
        refer_to(&writer, section, kind->name);
        define_kind(&writer, kind);
    }
    writer.json.failed |= writer.arena.failed;
    rw_arena_release(&writer.arena);
    return rw_json_print(&writer.json, output);
}
