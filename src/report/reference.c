/* The reference page, written from the schema so that the two cannot disagree. */
#include "report/reference.h"
#include "base/text.h"
#include "catalog/literal.h"
#include "formats/yaml/model.h"

typedef struct reference {
    rw_page page;
    RW_VECTOR(const rw_type *) records; /* Mentioned so far, to be described at the end. */
} reference;

static const char *list_choices(rw_page *page, const rw_choice *choices)
{
    const char *text = "";
    for (const rw_choice *choice = choices; choice->name; choice++) {
        if (rw_choice_find(choices, choice->name) == choice)
            text = rw_page_format(page, "%s%s`%s`", text, *text ? ", " : "", choice->name);
    }
    return text;
}

static const char *describe_record(reference *manual, const rw_type *record)
{
    bool is_listed = false;
    RW_EACH (const rw_type *const, listed, manual->records)
        is_listed |= *listed == record;
    if (!is_listed)
        RW_PUSH(&manual->page.arena, &manual->records, record);
    return rw_page_format(&manual->page, "*%s*", record->name);
}

static const char *describe_content(reference *manual, const rw_field *field)
{
    const char *unit = rw_measure_unit(field->measure);
    switch (field->content) {
    case RW_CONTENT_TEXT:
        return "text";
    case RW_CONTENT_BOOL:
        return "true or false";
    case RW_CONTENT_INTEGER:
        return "whole number";
    case RW_CONTENT_NUMBER:
        if (field->measure == RW_MEASURE_RATIO)
            return "number or %";
        return *unit ? rw_page_format(&manual->page, "number (%s)", unit) : "number";
    case RW_CONTENT_CHOICE:
        return list_choices(&manual->page, field->choices);
    case RW_CONTENT_WORD:
        return field->vocabulary->name;
    case RW_CONTENT_TERM:
        return "filter";
    case RW_CONTENT_LINK:
        return field->kind->name;
    case RW_CONTENT_RECORD:
        return describe_record(manual, field->record);
    }
    return "";
}

static const char *describe_value(reference *manual, const rw_field *field)
{
    rw_page *page = &manual->page;
    const char *text = describe_content(manual, field);
    if (field->endless)
        text = rw_page_format(page, "%s, or `%s`", text, field->endless);
    if (field->shape == RW_SHAPE_MAP)
        return rw_page_format(page, "%s, by %s", text, field->vocabulary->name);
    bool is_list = field->shape != RW_SHAPE_ONE && field->content != RW_CONTENT_TERM;
    return is_list ? rw_page_format(page, "list of %s", text) : text;
}

static const char *describe_source(rw_page *page, const char *path)
{
    if (!path)
        return "";
    const char *other = strchr(path, '|');
    if (other)
        return rw_page_format(page, "%.*s, %s", (int)(other - path), path,
                              describe_source(page, other + 1));
    return path[0] == '!' ? rw_page_format(page, "not %s", path + 1) : path;
}

/* Prints the fields of `type`, and of its bases up to but not including `shared`. */
static void print_fields(reference *manual, const rw_type *type, const rw_type *shared)
{
    rw_page *page = &manual->page;
    bool has_heading = false;
    for (; type && type != shared; type = type->base) {
        for (uint32_t i = 0; i < type->field_count; i++) {
            const rw_field *field = &type->fields[i];
            if (!has_heading)
                rw_page_write(page, RW_INK_NORMAL,
                              "\n| Field | Value | Default | Meaning | StarCraft II "
                              "|\n|---|---|---|---|---|\n");
            has_heading = true;
            rw_page_print(page, RW_INK_NORMAL, "| `%s` | %s | %s | %s%s | %s |\n", field->name,
                          describe_value(manual, field), field->fallback ? field->fallback : "",
                          field->help, field->is_live ? " May change in mid-fight." : "",
                          describe_source(page, field->source));
        }
    }
}

static void print_kind(reference *manual, const rw_kind *kind)
{
    rw_page *page = &manual->page;
    rw_page_print(page, RW_INK_NORMAL, "\n## %s\n\n%s\n", kind->plural, kind->help);
    if (kind->type_count == 1) {
        print_fields(manual, kind->types, &rw_entry_type);
        return;
    }

    const rw_type *shared = kind->types->base;
    print_fields(manual, shared, &rw_entry_type);
    for (const rw_type *type = kind->types; type < kind->types + kind->type_count; type++) {
        rw_page_print(page, RW_INK_NORMAL, "\n### %s `type: %s`\n\n%s", kind->name, type->name,
                      type->help);
        const char *classes = describe_source(page, type->source);
        rw_page_write(page, RW_INK_NORMAL,
                      *classes ? rw_page_format(page, " In StarCraft II: %s.\n", classes) : "\n");

        /* A run of types that add nothing to one base has its fields after the last of them. */
        bool is_like_next = type->field_count == 0 && type + 1 < kind->types + kind->type_count &&
                            type[1].field_count == 0 && type[1].base == type->base;
        if (!is_like_next)
            print_fields(manual, type, shared);
    }
}

rw_status rw_report_reference(const rw_output *output)
{
    reference manual = {.page = rw_page_open(output)};
    rw_page *page = &manual.page;
    rw_page_write(page, RW_INK_NORMAL,
                  "# Reference\n\nEvery field of our YAML, as `rulewright reference` prints it. "
                  "[Writing rules](rules.md) explains\nthe syntax. A field with no default is "
                  "zero, false or empty. "
                  "Every entry of a battle also takes these:\n");
    print_fields(&manual, &rw_entry_type, NULL);
    for (uint32_t kind = 0; kind < RW_MODEL_KIND_COUNT; kind++)
        print_kind(&manual, rw_model_kind(kind));

    rw_page_write(
        page, RW_INK_NORMAL,
        "\n## Records\n\nA record may be written as just the value of its first field.\n");
    for (uint32_t i = 0; i < manual.records.count; i++) {
        const rw_type *record = manual.records.items[i];
        rw_page_print(page, RW_INK_NORMAL, "\n### %s\n\n%s\n", record->name, record->help);
        print_fields(&manual, record, NULL);
    }
    rw_reference_red_alert(page);
    return rw_page_close(page);
}
