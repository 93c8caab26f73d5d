#include "report/json.h"
#include "report/page.h"

static void add_row(rw_page *page, rw_grid *grid, const rw_versus_row *row)
{
    bool kills = row->attacks_to_kill > 0;
    const char *never = row->weapon ? "never" : "-";
    const char *texts[] = {
        row->attacker,
        row->target,
        row->weapon ? row->weapon : "cannot attack",
        row->weapon ? rw_page_format(page, "%.5g", row->first_attack_damage) : "-",
        kills ? rw_page_format(page, "%u", (unsigned)row->attacks_to_kill) : never,
        kills ? rw_page_decimal(page, row->seconds_to_kill, 2) : never,
        row->skip_count > 0 ? "incomplete" : "",
    };
    rw_grid_add_row(page, grid, row->weapon ? RW_INK_NORMAL : RW_INK_FAINT, texts);
}

rw_status rw_report_versus(const rw_versus_result *result, const rw_output *output)
{
    if (output->style == RW_STYLE_JSON)
        return rw_json_report_versus(result, output);

    rw_page page = rw_page_open(output);
    rw_page_layers(&page, result->layers, result->layer_count);
    rw_grid grid = {.alignments = "lllrrrl"};
    const char *headings[] = {"Attacker",        "Target",       "Weapon", "First attack",
                              "Attacks to kill", "Game seconds", ""};
    rw_grid_add_row(&page, &grid, RW_INK_BOLD, headings);
    for (size_t i = 0; i < result->row_count; i++)
        add_row(&page, &grid, &result->rows[i]);
    rw_grid_print(&page, &grid);
    rw_page_skipped(&page, result->skipped, result->skip_count);
    return rw_page_close(&page);
}
