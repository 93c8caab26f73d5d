/* Each changed entry, its values before and after, and the units that it reaches. */
#include "report/values.h"
#include "report/words.h"

static void print_entry(rw_page *page, const rw_changed_entry *entry)
{
    rw_page_print(page, RW_INK_BOLD, "%s/%s", entry->name.kind, entry->name.id);
    if (entry->change != RW_CHANGE_EDITED)
        rw_page_print(page, RW_INK_NORMAL, " is %s", rw_change_name(entry->change));
    rw_page_write(page, RW_INK_NORMAL, "\n");

    rw_grid grid = {.alignments = "llll", .widest = 48};
    for (size_t i = 0; i < entry->value_count; i++) {
        const rw_changed_value *value = &entry->values[i];
        const char *texts[] = {
            rw_page_format(page, "  %s", value->path),
            rw_page_value(page, value->before),
            rw_page_format(page, "->  %s", rw_page_value(page, value->after)),
            value->after ? rw_page_origin(page, value->after) : "",
        };
        rw_grid_add_row(page, &grid, RW_INK_NORMAL, texts);
    }
    rw_grid_print(page, &grid);
    if (entry->unit_count > 1 || (entry->unit_count == 1 && entry->units[0] != entry->name.id))
        rw_page_names(page, "  Reaches:", entry->units, entry->unit_count);
}

rw_status rw_report_diff(const rw_diff_result *result, const rw_output *output)
{
    if (output->style == RW_STYLE_JSON)
        return rw_json_report_diff(result, output);

    rw_page page = rw_page_open(output);
    for (size_t i = 0; i < result->entry_count; i++)
        print_entry(&page, &result->entries[i]);
    if (result->entry_count == 0) {
        rw_page_write(&page, RW_INK_BOLD, "No differences.\n");
    } else {
        rw_page_print(&page, RW_INK_BOLD, "\n%zu %s, reaching %zu unit%s", result->entry_count,
                      result->entry_count == 1 ? "entry differs" : "entries differ",
                      result->unit_count, result->unit_count == 1 ? "" : "s");
        rw_page_names(&page, result->unit_count > 0 ? ":" : ".", result->units, result->unit_count);
    }
    rw_page_skipped(&page, result->skipped, result->skip_count);
    return rw_page_close(&page);
}
