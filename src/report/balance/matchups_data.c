/* Matchups for programs: JSON and CSV. */
#include "report/balance/score.h"

static void add_fights(rw_json_builder *json, rw_json *object, const rw_matchup *matchup)
{
    rw_json *counts = rw_json_add_array(json, object, "counts");
    rw_json *prices = rw_json_add_array(json, object, "prices");
    for (int side = 0; side < RW_SIDE_COUNT; side++) {
        rw_json_add_count(json, counts, NULL, matchup->counts[side]);
        rw_json_add_number(json, prices, NULL, matchup->prices[side]);
    }
    rw_json_add_score(json, object, &matchup->score, true);
}

static rw_json *add_pair(rw_json_builder *json, rw_json *array, const rw_matchup *matchup)
{
    rw_json *object = rw_json_add_object(json, array, NULL);
    rw_json_add_text(json, object, "unit", matchup->units[0]);
    rw_json_add_text(json, object, "opponent", matchup->units[1]);
    return object;
}

static void add_table(rw_json_builder *json, rw_json *root, const rw_matchups_result *result)
{
    rw_json *unbeaten = rw_json_add_array(json, root, "unbeaten");
    rw_json *winless = rw_json_add_array(json, root, "winless");
    rw_json *units = rw_json_add_array(json, root, "units");
    for (size_t i = 0; i < result->unit_count; i++) {
        const rw_standing_row *unit = &result->units[i];
        rw_json *object = rw_json_add_object(json, units, NULL);
        rw_json_add_text(json, object, "unit", unit->unit);
        rw_json_add_number(json, object, "price", unit->price);
        rw_json_add_number(json, object, "score", unit->mean_score);
        rw_json_add_names(json, object, "beats", unit->victims, unit->victim_count);
        rw_json_add_names(json, object, "counters", unit->counters, unit->counter_count);
        if (unit->counter_count == 0)
            rw_json_add_text(json, unbeaten, NULL, unit->unit);
        if (unit->victim_count == 0)
            rw_json_add_text(json, winless, NULL, unit->unit);
    }
    rw_json *cells = rw_json_add_array(json, root, "cells");
    for (size_t i = 0; i < result->unit_count * result->unit_count; i++)
        add_fights(json, add_pair(json, cells, &result->cells[i]), &result->cells[i]);
}

static void add_comparison(rw_json_builder *json, rw_json *root, const rw_matchup_changes *found)
{
    rw_json_add_names(json, root, "against", found->layers, found->layer_count);
    rw_json_add_count(json, root, "matchups", found->matchup_count);
    rw_json_add_count(json, root, "reached", found->reached_count);
    rw_json_add_names(json, root, "added", found->added, found->added_count);
    rw_json_add_names(json, root, "removed", found->removed, found->removed_count);
    rw_json *changes = rw_json_add_array(json, root, "changes");
    for (size_t i = 0; i < found->change_count; i++) {
        const rw_matchup_change *change = &found->changes[i];
        rw_json *object = add_pair(json, changes, &change->after);
        rw_json_add_bool(json, object, "flips", change->flips);
        add_fights(json, rw_json_add_object(json, object, "before"), &change->before);
        add_fights(json, rw_json_add_object(json, object, "after"), &change->after);
    }
}

rw_status rw_json_report_matchups(const rw_matchups_result *result, const rw_output *output)
{
    static const char *const bases[] = {
        [RW_BASIS_COST] = "cost",
        [RW_BASIS_SUPPLY] = "supply",
        [RW_BASIS_COUNT] = "count",
    };
    rw_json_builder json = {0};
    rw_json *root = rw_json_add_object(&json, NULL, NULL);
    rw_json_add_text(&json, root, "equal", bases[result->basis]);
    rw_json_add_count(&json, root, "budget", result->budget);
    rw_json_add_count(&json, root, "runs", result->runs);
    rw_json_add_count(&json, root, "seed", result->seed);
    rw_json_add_hash(&json, root, "hash", result->hash);
    rw_json_add_skipped(&json, root, result->skipped, result->skip_count);
    rw_json_add_names(&json, root, "layers", result->layers, result->layer_count);
    if (result->comparison)
        add_comparison(&json, root, result->comparison);
    else
        add_table(&json, root, result);
    return rw_json_print(&json, output);
}

/* These add the headings if there is no matchup. */

static void add_name_columns(rw_page *page, rw_csv_row *row, const rw_matchup *matchup)
{
    rw_csv_add(page, row, matchup ? matchup->units[0] : "unit");
    rw_csv_add(page, row, matchup ? matchup->units[1] : "opponent");
}

static void add_fight_columns(rw_page *page, rw_csv_row *row, const char *prefix,
                              const rw_matchup *matchup)
{
    static const char *const headings[] = {"count", "opponent_count", "price", "opponent_price"};
    for (size_t i = 0; !matchup && i < RW_COUNT_OF(headings); i++)
        rw_csv_add(page, row, rw_page_format(page, "%s%s", prefix, headings[i]));
    for (int side = 0; matchup && side < RW_SIDE_COUNT; side++)
        rw_csv_add(page, row, rw_page_number(page, matchup->counts[side]));
    for (int side = 0; matchup && side < RW_SIDE_COUNT; side++)
        rw_csv_add(page, row, rw_page_number(page, matchup->prices[side]));
    rw_csv_add_score(page, row, prefix, matchup ? &matchup->score : NULL, true);
}

static void write_cell(rw_page *page, const rw_matchup *cell)
{
    rw_csv_row row = {0};
    add_name_columns(page, &row, cell);
    add_fight_columns(page, &row, "", cell);
    rw_csv_end_row(page, &row);
}

static void write_change(rw_page *page, const rw_matchup_change *change)
{
    rw_csv_row row = {0};
    add_name_columns(page, &row, change ? &change->after : NULL);
    rw_csv_add(page, &row, change ? rw_page_number(page, change->flips) : "flips");
    add_fight_columns(page, &row, "before_", change ? &change->before : NULL);
    add_fight_columns(page, &row, "after_", change ? &change->after : NULL);
    rw_csv_end_row(page, &row);
}

rw_status rw_report_matchups_csv(const rw_matchups_result *result, const rw_output *output)
{
    rw_page page = rw_page_open(output);
    if (result->comparison) {
        write_change(&page, NULL);
        for (size_t i = 0; i < result->comparison->change_count; i++)
            write_change(&page, &result->comparison->changes[i]);
    } else {
        write_cell(&page, NULL);
        for (size_t i = 0; i < result->unit_count * result->unit_count; i++)
            write_cell(&page, &result->cells[i]);
    }
    return rw_page_close(&page);
}
