#include "report/values.h"

static void add_field(rw_json_builder *json, rw_json *object, const rw_shown_field *field)
{
    rw_json_add_text(json, object, "field", field->path);
    rw_json_add_text(json, object, "unit", field->unit);
    rw_json_add_value(json, object, field->values);
    rw_json *replaced = rw_json_add_array(json, object, "replaced");
    for (size_t i = 1; i < field->value_count; i++)
        rw_json_add_value(json, rw_json_add_object(json, replaced, NULL), &field->values[i]);
}

static rw_json *add_link(rw_json_builder *json, rw_json *array, const rw_shown_link *link)
{
    rw_json *object = rw_json_add_object(json, array, NULL);
    rw_json_add_entry_name(json, object, link->entry);
    rw_json_add_text(json, object, "type", link->type);
    rw_json_add_text(json, object, "field", link->path);
    return object;
}

/* Adds the links of one depth from `index` on, and returns the index after the last. */
static size_t add_branches(rw_json_builder *json, rw_json *array, const rw_shown_entry *entry,
                           size_t index, uint32_t depth)
{
    while (index < entry->tree_count && entry->tree[index].depth == depth) {
        const rw_shown_link *link = &entry->tree[index];
        rw_json *object = add_link(json, array, link);
        rw_json_add_text(json, object, "summary", link->summary);
        rw_json_add_bool(json, object, "cut", link->is_cut);
        rw_json *children = rw_json_add_array(json, object, "children");
        index = add_branches(json, children, entry, index + 1, depth + 1);
    }
    return index;
}

static void add_entry(rw_json_builder *json, rw_json *object, const rw_shown_entry *entry)
{
    rw_json_add_entry_name(json, object, entry->name);
    rw_json_add_text(json, object, "type", entry->type);
    rw_json_add_text(json, object, "parent", entry->parent);
    rw_json_add_text(json, object, "file", entry->origin.file);
    rw_json_add_count(json, object, "line", entry->origin.line);

    rw_json *fields = rw_json_add_array(json, object, "fields");
    for (size_t i = 0; i < entry->field_count; i++)
        add_field(json, rw_json_add_object(json, fields, NULL), &entry->fields[i]);
    add_branches(json, rw_json_add_array(json, object, "tree"), entry, 0, 0);
    rw_json *referrers = rw_json_add_array(json, object, "referrers");
    for (size_t i = 0; i < entry->referrer_count; i++)
        add_link(json, referrers, &entry->referrers[i]);
    rw_json_add_names(json, object, "units", entry->units, entry->unit_count);
}

rw_status rw_json_report_show(const rw_show_result *result, const rw_output *output)
{
    rw_json_builder json = {0};
    rw_json *root = rw_json_add_object(&json, NULL, NULL);
    rw_json *entries = rw_json_add_array(&json, root, "entries");
    for (size_t i = 0; i < result->entry_count; i++)
        add_entry(&json, rw_json_add_object(&json, entries, NULL), &result->entries[i]);
    rw_json_add_names(&json, root, "layers", result->layers, result->layer_count);
    rw_json_add_skipped(&json, root, result->skipped, result->skip_count);
    return rw_json_print(&json, output);
}
