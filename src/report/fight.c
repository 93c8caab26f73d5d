#include "report/json.h"
#include "report/trace.h"

#include <inttypes.h>

static const char *const side_names[RW_SIDE_COUNT] = {"A", "B"};

static const char *describe_army(rw_page *page, const rw_fight_side *side)
{
    const char *text = "";
    for (size_t i = 0; i < side->squad_count && side->squads[i].count > 0; i++)
        text = rw_page_format(page, "%s%s%u %s", text, i > 0 ? ", " : "",
                              (unsigned)side->squads[i].count, side->squads[i].unit);
    for (size_t i = 0; i < side->handicap_count + side->upgrade_count; i++) {
        const char *name = i < side->handicap_count ? side->handicaps[i]
                                                    : side->upgrades[i - side->handicap_count];
        text = rw_page_format(page, "%s%s%s", text, i > 0 ? ", " : " + ", name);
    }
    return text;
}

static const char *describe_cost(rw_page *page, const rw_fight_side *side)
{
    const char *text = "";
    for (size_t i = 0; i < side->cost_count; i++)
        text = rw_page_format(page, "%s%s%.10g %s", text, i > 0 ? ", " : "", side->costs[i].amount,
                              side->costs[i].resource);
    return text;
}

static void print_armies(rw_page *page, const rw_fight_result *result)
{
    if (result->scenario)
        rw_page_print(page, RW_INK_BOLD, "Scenario %s\n", result->scenario);
    rw_grid grid = {.alignments = result->scenario ? "llll" : "lll"};
    for (uint32_t side = 0; side < RW_SIDE_COUNT; side++) {
        const rw_fight_side *army = &result->sides[side];
        const char *cost = describe_cost(page, army);
        const char *row[] = {side_names[side], describe_army(page, army),
                             *cost ? rw_page_format(page, "(%s)", cost) : "",
                             army->policy ? rw_page_format(page, "policy: %s", army->policy) : ""};
        rw_grid_add_row(page, &grid, rw_side_ink(side), row);
    }
    rw_grid_print(page, &grid);
}

static void add_rate(rw_page *page, rw_grid *grid, rw_ink ink, const char *label, uint64_t count,
                     rw_interval rate)
{
    const char *row[] = {
        label,
        rw_page_format(page, "%" PRIu64, count),
        rw_page_share(page, rate.estimate),
        rw_page_interval(page, rate),
        rw_share_bar(rate.estimate),
    };
    rw_grid_add_row(page, grid, ink, row);
}

static void print_rates(rw_page *page, const rw_fight_result *result)
{
    rw_grid grid = {.alignments = "lrrrl"};
    rw_grid_add_row(page, &grid, RW_INK_BOLD,
                    (const char *[]){"Result", "Runs", "Rate", "95% interval", ""});
    for (uint32_t side = 0; side < RW_SIDE_COUNT; side++) {
        add_rate(page, &grid, rw_side_ink(side), rw_page_format(page, "%s wins", side_names[side]),
                 result->sides[side].wins, result->sides[side].win_rate);
    }
    add_rate(page, &grid, RW_INK_NORMAL, "Draw", result->draws, result->draw_rate);
    rw_grid_print(page, &grid);

    static const char *const reasons[RW_ENDING_COUNT] = {
        [RW_ENDING_STALEMATE] = "in stalemate: neither side could get any further",
        [RW_ENDING_TIME_LIMIT] = "at the time limit",
        [RW_ENDING_RUNAWAY] = "because effects multiplied without end",
    };
    for (int ending = 0; ending < RW_ENDING_COUNT; ending++) {
        if (reasons[ending] && result->endings[ending] > 0)
            rw_page_print(page, RW_INK_NORMAL, "%" PRIu64 " ended %s.\n", result->endings[ending],
                          reasons[ending]);
    }
}

static void print_survivors(rw_page *page, const rw_fight_result *result)
{
    rw_grid grid = {.alignments = "lrr"};
    rw_grid_add_row(page, &grid, RW_INK_BOLD, (const char *[]){"Survivors", "Start", "Mean left"});
    for (uint32_t side = 0; side < RW_SIDE_COUNT; side++) {
        for (size_t i = 0; i < result->sides[side].squad_count; i++) {
            const rw_fight_squad *squad = &result->sides[side].squads[i];
            const char *row[] = {
                rw_page_format(page, "%s %s", side_names[side], squad->unit),
                rw_page_format(page, "%u", (unsigned)squad->count),
                rw_page_decimal(page, squad->mean_survivors, 2),
            };
            rw_grid_add_row(page, &grid, rw_side_ink(side), row);
        }
    }
    rw_grid_print(page, &grid);
}

static void print_damage(rw_page *page, const rw_fight_result *result)
{
    double totals[RW_SIDE_COUNT] = {0};
    bool has_friendly_fire = false;
    for (uint32_t side = 0; side < RW_SIDE_COUNT; side++) {
        for (size_t i = 0; i < result->sides[side].source_count; i++) {
            totals[side] += result->sides[side].sources[i].mean_damage;
            has_friendly_fire |= result->sides[side].sources[i].mean_friendly_damage > 0;
        }
    }

    rw_grid grid = {.alignments = has_friendly_fire ? "llrrrr" : "llrrr"};
    rw_grid_add_row(
        page, &grid, RW_INK_BOLD,
        (const char *[]){"Damage by source", "Weapon", "Mean", "Share", "Kills", "To allies"});
    for (uint32_t side = 0; side < RW_SIDE_COUNT; side++) {
        for (size_t i = 0; i < result->sides[side].source_count; i++) {
            const rw_fight_source *source = &result->sides[side].sources[i];
            const char *row[] = {
                rw_page_format(page, "%s %s", side_names[side], source->unit),
                source->weapon ? source->weapon : "(behaviors)",
                rw_page_decimal(page, source->mean_damage, 1),
                rw_page_share(page, totals[side] > 0 ? source->mean_damage / totals[side] : 0),
                rw_page_decimal(page, source->mean_kills, 2),
                rw_page_decimal(page, source->mean_friendly_damage, 1),
            };
            rw_grid_add_row(page, &grid, rw_side_ink(side), row);
        }
    }
    rw_grid_print(page, &grid);
}

static void print_duration(rw_page *page, const rw_fight_result *result)
{
    rw_page_write(page, RW_INK_BOLD, "Duration");
    rw_page_print(page, RW_INK_NORMAL, "  %.1f game seconds (%.1f to %.1f), or %.1f real seconds\n",
                  result->mean_seconds, result->shortest_seconds, result->longest_seconds,
                  result->mean_seconds / result->game_speed);
}

static void print_section(rw_page *page, void (*print)(rw_page *, const rw_fight_result *),
                          const rw_fight_result *result)
{
    rw_page_write(page, RW_INK_NORMAL, "\n");
    print(page, result);
}

rw_status rw_report_fight(const rw_fight_result *result, const rw_output *output)
{
    if (output->style == RW_STYLE_JSON)
        return rw_json_report_fight(result, output);

    rw_page page = rw_page_open(output);
    rw_page_layers(&page, result->layers, result->layer_count);
    print_armies(&page, result);
    if (result->event_count > 0)
        print_section(&page, rw_page_trace, result);
    print_section(&page, print_rates, result);
    print_section(&page, print_duration, result);
    print_section(&page, print_survivors, result);
    if (result->sides[0].source_count + result->sides[1].source_count > 0)
        print_section(&page, print_damage, result);
    rw_page_seed(&page, result->seed, result->hash);
    rw_page_skipped(&page, result->skipped, result->skip_count);
    return rw_page_close(&page);
}
