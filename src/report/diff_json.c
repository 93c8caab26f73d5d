#include "report/values.h"
#include "report/words.h"

static void add_side(rw_json_builder *json, rw_json *parent, const char *key,
                     const rw_shown_value *value)
{
    if (value)
        rw_json_add_value(json, rw_json_add_object(json, parent, key), value);
    else
        rw_json_add_null(json, parent, key);
}

static void add_entry(rw_json_builder *json, rw_json *object, const rw_changed_entry *entry)
{
    rw_json_add_entry_name(json, object, entry->name);
    rw_json_add_text(json, object, "change", rw_change_name(entry->change));
    rw_json *values = rw_json_add_array(json, object, "values");
    for (size_t i = 0; i < entry->value_count; i++) {
        rw_json *value = rw_json_add_object(json, values, NULL);
        rw_json_add_text(json, value, "field", entry->values[i].path);
        add_side(json, value, "before", entry->values[i].before);
        add_side(json, value, "after", entry->values[i].after);
    }
    rw_json_add_names(json, object, "units", entry->units, entry->unit_count);
}

rw_status rw_json_report_diff(const rw_diff_result *result, const rw_output *output)
{
    rw_json_builder json = {0};
    rw_json *root = rw_json_add_object(&json, NULL, NULL);
    rw_json *changes = rw_json_add_array(&json, root, "changes");
    for (size_t i = 0; i < result->entry_count; i++)
        add_entry(&json, rw_json_add_object(&json, changes, NULL), &result->entries[i]);
    rw_json_add_names(&json, root, "units", result->units, result->unit_count);
    rw_json_add_skipped(&json, root, result->skipped, result->skip_count);
    return rw_json_print(&json, output);
}
