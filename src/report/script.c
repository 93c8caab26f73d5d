#include "rulewright/script_tools.h"

#include "report/json.h"
#include "report/page.h"

#include <inttypes.h>
#include <string.h>

static rw_status list_as_json(const rw_script_listing *listing, const rw_output *output)
{
    rw_json_builder json = {0};
    rw_json *root = rw_json_add_array(&json, NULL, NULL);
    for (size_t i = 0; i < listing->count; i++) {
        const rw_script_entry *entry = &listing->functions[i];
        rw_json *row = rw_json_add_object(&json, root, NULL);
        rw_json_add_text(&json, row, "class", entry->class_name);
        rw_json_add_text(&json, row, "function", entry->name);
        rw_json_add_count(&json, row, "code_bytes", entry->code_bytes);
        rw_json_add_text(&json, row, "signature", entry->signature);
        rw_json_add_text(&json, row, "file", entry->file);
    }
    return rw_json_print(&json, output);
}

rw_status rw_report_script_list(const rw_script_listing *listing, const rw_output *output)
{
    if (output->style == RW_STYLE_JSON)
        return list_as_json(listing, output);
    rw_page page = rw_page_open(output);
    size_t class_count = 0;
    for (size_t i = 0; i < listing->count; i++) {
        const rw_script_entry *entry = &listing->functions[i];
        if (i == 0 || entry->class_name != entry[-1].class_name) {
            class_count++;
            rw_page_write(&page, RW_INK_BOLD, entry->class_name);
            rw_page_print(&page, RW_INK_FAINT, "  %s\n", entry->file);
        }
        if (entry->code_bytes > 0)
            rw_page_print(&page, RW_INK_FAINT, "%8" PRIu32 " B", entry->code_bytes);
        rw_page_print(&page, RW_INK_NORMAL, "  %s%s\n", entry->name, entry->signature);
    }
    rw_page_print(&page, RW_INK_NORMAL, "%zu function%s in %zu class%s\n", listing->count,
                  listing->count == 1 ? "" : "s", class_count, class_count == 1 ? "" : "es");
    return rw_page_close(&page);
}

rw_status rw_report_script_text(const char *text, const rw_output *output)
{
    if (output->style != RW_STYLE_JSON) {
        output->write(output->context, text, strlen(text));
        return RW_OK;
    }
    rw_json_builder json = {0};
    rw_json_add_text(&json, rw_json_add_object(&json, NULL, NULL), "text", text);
    return rw_json_print(&json, output);
}
