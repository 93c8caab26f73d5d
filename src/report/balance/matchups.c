/* Matchups for people: the grid if it fits, each unit's standing, or what has changed. */
#include "report/balance/score.h"

#include <inttypes.h>
#include <string.h>

enum {
    WIDEST_GRID = 20,
    LISTED_OPPONENTS = 3,
    LISTED_CHANGES = 30,
};

/* One army takes this much more of the budget than the other. */
#define UNEVEN_RATIO 1.2

static void print_terms(rw_page *page, const rw_matchups_result *result)
{
    static const char *const measures[] = {
        [RW_BASIS_COST] = "resources",
        [RW_BASIS_SUPPLY] = "supply",
        [RW_BASIS_COUNT] = "units",
    };
    rw_page_print(page, RW_INK_NORMAL, "%s%" PRIu32 " %s a side, and %" PRIu64 " %s a matchup.\n\n",
                  result->basis == RW_BASIS_COUNT ? "" : "About ", result->budget,
                  measures[result->basis], result->runs, result->runs == 1 ? "run" : "runs");
}

static void print_grid(rw_page *page, const rw_matchups_result *result)
{
    char alignments[WIDEST_GRID + 2] = "l";
    memset(alignments + 1, 'r', result->unit_count);
    rw_grid grid = {alignments};
    rw_grid_add_cell(page, &grid, RW_INK_BOLD, "Wins, in %, of");
    for (size_t column = 0; column < result->unit_count; column++)
        rw_grid_add_cell(page, &grid, RW_INK_BOLD, rw_page_format(page, "v%zu", column + 1));
    for (size_t row = 0; row < result->unit_count; row++) {
        rw_grid_add_cell(page, &grid, RW_INK_NORMAL,
                         rw_page_format(page, "%2zu %s", row + 1, result->units[row].unit));
        for (size_t column = 0; column < result->unit_count; column++) {
            const rw_score *score = &result->cells[row * result->unit_count + column].score;
            const char *rate = rw_page_percent(page, score->win_rate.estimate);
            rate = rw_page_format(page, "%.*s", (int)strcspn(rate, "%"), rate);
            if (row == column)
                rw_grid_add_cell(page, &grid, RW_INK_FAINT, ".");
            else
                rw_grid_add_cell(page, &grid, rw_score_ink(score),
                                 score->draws == score->runs ? "=" : rate);
        }
    }
    rw_grid_print(page, &grid);

    rw_interval even = rw_proportion_interval(result->runs / 2, result->runs);
    rw_page_print(page, RW_INK_FAINT,
                  "The 95%% intervals are %.0f points either way at most; = is always a draw.",
                  50 * (even.high - even.low));
    rw_page_write(page, RW_INK_NORMAL, "\n\n");
}

static const char *first_names(rw_page *page, const char *const *names, size_t count)
{
    const char *text = "";
    for (size_t i = 0; i < count && i < LISTED_OPPONENTS; i++)
        text = rw_page_format(page, "%s%s%s", text, i > 0 ? ", " : "", names[i]);
    return text;
}

static void print_standings(rw_page *page, const rw_matchups_result *result)
{
    rw_grid grid = {.alignments = "lrrrl"};
    rw_grid_add_row(page, &grid, RW_INK_BOLD,
                    (const char *[]){"Unit", "Score", "Beats", "Loses to", "Hardest counters"});
    for (size_t i = 0; i < result->unit_count; i++) {
        const rw_standing_row *unit = &result->units[i];
        const char *row[] = {
            unit->unit,
            rw_page_percent(page, unit->mean_score),
            rw_page_format(page, "%zu", unit->victim_count),
            rw_page_format(page, "%zu", unit->counter_count),
            first_names(page, unit->counters, unit->counter_count),
        };
        rw_grid_add_row(page, &grid, RW_INK_NORMAL, row);
    }
    rw_grid_print(page, &grid);
}

static void print_extremes(rw_page *page, const rw_matchups_result *result)
{
    RW_VECTOR(const char *) unbeaten = {0}, winless = {0};
    for (size_t i = 0; i < result->unit_count; i++) {
        if (result->units[i].counter_count == 0)
            (void)RW_PUSH(&page->arena, &unbeaten, result->units[i].unit);
        if (result->units[i].victim_count == 0)
            (void)RW_PUSH(&page->arena, &winless, result->units[i].unit);
    }
    rw_page_write(page, RW_INK_NORMAL, "\n");
    if (unbeaten.count > 0)
        rw_page_names(page, "Nothing beats:", unbeaten.items, unbeaten.count);
    else
        rw_page_write(page, RW_INK_NORMAL, "Every unit has a counter.\n");
    if (winless.count > 0)
        rw_page_names(page, "Beating nothing:", winless.items, winless.count);
    else
        rw_page_write(page, RW_INK_NORMAL, "Every unit beats another.\n");
}

static void print_uneven(rw_page *page, const rw_matchups_result *result)
{
    size_t count = 0;
    for (size_t i = 0; i < result->unit_count * result->unit_count; i++)
        count += result->cells[i].prices[0] > UNEVEN_RATIO * result->cells[i].prices[1];
    if (count > 0)
        rw_page_print(page, RW_INK_NORMAL,
                      "In %zu %s, whole units leave one army over a fifth dearer; a larger budget "
                      "evens that out.\n",
                      count, count == 1 ? "matchup" : "matchups");
}

static const char *describe_army(rw_page *page, const rw_matchup_change *change, int side)
{
    uint32_t before = change->before.counts[side];
    uint32_t after = change->after.counts[side];
    const char *army = rw_page_format(page, "%" PRIu32 " %s", after, change->after.units[side]);
    return before == after ? army : rw_page_format(page, "%s (was %" PRIu32 ")", army, before);
}

static void add_change(rw_page *page, rw_grid *grid, const rw_matchup_change *change)
{
    const rw_score *before = &change->before.score;
    const rw_score *after = &change->after.score;
    const char *row[] = {
        describe_army(page, change, 0),
        describe_army(page, change, 1),
        rw_page_percent(page, before->win_rate.estimate),
        "->",
        rw_page_percent(page, after->win_rate.estimate),
        rw_page_range(page, after->win_rate),
        rw_page_margin(page, before),
        "->",
        rw_page_margin(page, after),
        change->flips ? "flips" : "",
    };
    rw_grid_add_row(page, grid, change->flips ? RW_INK_FIRST_SIDE : RW_INK_NORMAL, row);
}

static void print_changes(rw_page *page, const rw_matchup_changes *found)
{
    rw_grid grid = {.alignments = "llrlrrrlrl"};
    rw_grid_add_row(
        page, &grid, RW_INK_BOLD,
        (const char *[]){"Gains", "Against", "Wins", "", "Now", "95%", "Margin", "", "Now", ""});
    size_t flip_count = 0;
    size_t listed = 0;
    for (size_t i = 0; i < found->change_count; i++) {
        flip_count += found->changes[i].flips;
        if (found->changes[i].flips || listed < LISTED_CHANGES)
            add_change(page, &grid, &found->changes[listed++]);
    }
    if (listed > 0)
        rw_grid_print(page, &grid);
    if (listed < found->change_count)
        rw_page_print(page, RW_INK_NORMAL, "... and %zu smaller, which --csv and --html list.\n",
                      found->change_count - listed);

    rw_page_write(page, RW_INK_NORMAL, listed > 0 ? "\n" : "");
    rw_page_print(page, RW_INK_BOLD,
                  "The change reaches %zu of %zu matchups. Beyond noise: %zu. Flipped: %zu.",
                  found->reached_count, found->matchup_count, found->change_count, flip_count);
    rw_page_write(page, RW_INK_NORMAL, "\n");
    if (found->added_count > 0)
        rw_page_names(page, "Only in the new rules:", found->added, found->added_count);
    if (found->removed_count > 0)
        rw_page_names(page, "Only in the old rules:", found->removed, found->removed_count);
    if (flip_count == 0)
        return;
    const rw_matchup *flip = &found->changes[0].after;
    rw_page_print(
        page, RW_INK_NORMAL,
        "To find the value at which one flips:\n  rulewright sweep RULES --army \"%" PRIu32
        " %s\" --army \"%" PRIu32 " %s\" --vary ID.FIELD=OLD..NEW --target 50%%\n",
        flip->counts[0], flip->units[0], flip->counts[1], flip->units[1]);
}

rw_status rw_report_matchups(const rw_matchups_result *result, const rw_output *output)
{
    if (output->style == RW_STYLE_JSON)
        return rw_json_report_matchups(result, output);

    rw_page page = rw_page_open(output);
    rw_page_layers(&page, result->layers, result->layer_count);
    print_terms(&page, result);
    if (result->comparison) {
        print_changes(&page, result->comparison);
    } else {
        if (result->unit_count <= WIDEST_GRID)
            print_grid(&page, result);
        print_standings(&page, result);
        print_extremes(&page, result);
        print_uneven(&page, result);
        if (result->unit_count > WIDEST_GRID)
            rw_page_write(&page, RW_INK_NORMAL, "--html and --csv give every matchup.\n");
    }
    rw_page_seed(&page, result->seed, result->hash);
    rw_page_skipped(&page, result->skipped, result->skip_count);
    return rw_page_close(&page);
}
