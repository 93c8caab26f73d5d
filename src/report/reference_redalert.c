/* Red Alert's keys, from the rows that drive its reader. */
#include "formats/redalert/publish.h"
#include "formats/redalert/wording.h"
#include "report/reference.h"

static const char *describe_value(rw_page *page, const rw_field *field)
{
    const char *parts = "";
    switch (field->content) {
    case RW_CONTENT_BOOL:
        return "yes or no";
    case RW_CONTENT_INTEGER:
        return "whole number";
    case RW_CONTENT_NUMBER:
        return "number";
    case RW_CONTENT_LINK:
        return rw_page_format(page, "%s%s", field->shape == RW_SHAPE_ONE ? "" : "list of ",
                              field->kind->name);
    case RW_CONTENT_RECORD:
        RW_EACH_FIELD (part, field->record)
            parts = rw_page_format(page, "%s%s%s", parts, *parts ? ", " : "", part->name);
        return parts;
    default:
        return "text";
    }
}

static const char *describe_number(rw_ra_value value, int32_t number)
{
    value.number = number;
    bool is_own_name = value.key->getter == RW_RA_GET_IMAGE;
    const char *text = is_own_name ? "the section's name" : rw_ra_as_written(value);
    return *text ? text : "none";
}

static void print_key(rw_page *page, const rw_field *field, rw_ra_value value)
{
    const rw_ra_key *key = value.key;
    const char *built_in = "";
    for (uint32_t part = 0; part < rw_ra_part_count(key); part++) {
        value.key = rw_ra_part_at(key, part);
        const char *text = describe_number(value, rw_ra_initial(value.place.group, key, part));
        built_in = rw_page_format(page, "%s%s%s", built_in, part > 0 ? ", " : "", text);
    }
    const char *reset = key->parts ? "yes" : describe_number(value, key->reset);
    rw_page_print(page, RW_INK_NORMAL, "| `%s` | %s | %s | %s |\n", key->name,
                  describe_value(page, field), built_in, key->resets ? reset : "");
}

void rw_reference_red_alert(rw_page *page)
{
    const rw_ra_schema *schema = rw_ra_schema_create(&page->arena);
    const rw_ra_table *table = rw_ra_table_create(&page->arena);
    if (!schema || !table)
        return;
    rw_page_write(page, RW_INK_NORMAL,
                  "\n## Red Alert's keys\n\nEvery key that [the game](redalert.md) reads, with its "
                  "value before any file. A key with a reset\nloses its earlier value whenever a "
                  "later file has its section without it.\n");
    RW_EACH_GROUP (group) {
        const rw_kind *kind = &schema->kinds[group->kind];
        if (group->section)
            rw_page_print(page, RW_INK_NORMAL, "\n### `[%s]`\n", group->section);
        else
            rw_page_print(page, RW_INK_NORMAL, "\n### Red Alert %s\n\n%s\n", kind->plural,
                          kind->help);
        rw_page_write(page, RW_INK_NORMAL,
                      "\n| Key | Value | Built in | Reset |\n|---|---|---|---|\n");

        const rw_field *fields = schema->types[group - rw_ra_groups].fields;
        for (uint32_t i = 0; i < rw_ra_key_count(group); i++) {
            const rw_ra_key *key = rw_ra_key_at(group, i);
            if (!key->is_derived)
                print_key(page, &fields[i], (rw_ra_value){table, {group, 0}, .key = key});
        }
    }
}
