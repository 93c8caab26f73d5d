#include "report/json.h"
#include "report/page.h"

static void add_number_if(rw_json_builder *json, rw_json *parent, const char *key, bool is_known,
                          double value)
{
    if (is_known)
        rw_json_add_number(json, parent, key, value);
    else
        rw_json_add_null(json, parent, key);
}

static rw_status report_json(const rw_versus_result *result, const rw_output *output)
{
    rw_json_builder builder = {0};
    rw_json_builder *json = &builder;
    rw_json *root = rw_json_add_array(json, NULL, NULL);
    for (size_t i = 0; i < result->row_count; i++) {
        const rw_versus_row *row = &result->rows[i];
        rw_json *object = rw_json_add_object(json, root, NULL);
        rw_json_add_text(json, object, "attacker", row->attacker);
        rw_json_add_text(json, object, "target", row->target);
        rw_json_add_text(json, object, "weapon", row->weapon);
        add_number_if(json, object, "first_attack_damage", row->weapon, row->first_attack_damage);
        add_number_if(json, object, "attacks_to_kill", row->attacks_to_kill, row->attacks_to_kill);
        add_number_if(json, object, "seconds_to_kill", row->attacks_to_kill, row->seconds_to_kill);
        rw_json_add_skipped(json, object, row->skipped, row->skip_count);
    }
    return rw_json_print(json, output);
}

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
        return report_json(result, output);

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
