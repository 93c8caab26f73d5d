/* A sweep for people: a curve of bars or a grid, and then what it comes to. */
#include "report/balance/score.h"

#include <inttypes.h>
#include <string.h>

static const char *value_text(rw_page *page, const rw_sweep_axis *axis, double value)
{
    return rw_page_format(page, "%s%s", rw_page_number(page, value), axis->unit);
}

static void print_curve(rw_page *page, const rw_sweep_result *result)
{
    rw_grid grid = {.alignments = "rrrrrl"};
    const char *headings[] = {
        result->axes[0].field, "A wins", "95%", "Draws", result->has_margins ? "Margin" : "", "",
    };
    rw_grid_add_row(page, &grid, RW_INK_BOLD, headings);
    for (size_t i = 0; i < result->point_count; i++) {
        const rw_score *score = &result->points[i].score;
        const char *row[] = {
            value_text(page, &result->axes[0], result->points[i].values[0]),
            rw_page_percent(page, score->win_rate.estimate),
            rw_page_range(page, score->win_rate),
            rw_page_percent(page, (double)score->draws / (double)score->runs),
            result->has_margins ? rw_page_margin(page, score) : "",
            rw_share_bar(score->win_rate.estimate),
        };
        rw_grid_add_row(page, &grid, rw_score_ink(score), row);
    }
    rw_grid_print(page, &grid);
}

static void print_grid(rw_page *page, const rw_sweep_result *result)
{
    const rw_sweep_axis *across = &result->axes[0];
    char *alignments = RW_NEW_ARRAY(&page->arena, char, across->value_count + 2);
    if (!alignments)
        return;
    memset(alignments, 'r', across->value_count + 1);
    rw_grid grid = {alignments};
    rw_page_print(page, RW_INK_NORMAL, "The wins of A, with %s across:\n", across->field);
    rw_grid_add_cell(page, &grid, RW_INK_BOLD, result->axes[1].field);
    for (size_t i = 0; i < across->value_count; i++)
        rw_grid_add_cell(page, &grid, RW_INK_BOLD, value_text(page, across, across->values[i]));
    for (size_t i = 0; i < result->point_count; i++) {
        const rw_sweep_point *point = &result->points[i];
        if (point->values[0] == across->values[0])
            rw_grid_add_cell(page, &grid, RW_INK_BOLD,
                             value_text(page, &result->axes[1], point->values[1]));
        if (!point->is_searched)
            rw_grid_add_cell(page, &grid, rw_score_ink(&point->score),
                             rw_page_percent(page, point->score.win_rate.estimate));
    }
    rw_grid_print(page, &grid);
}

static void print_influence(rw_page *page, const rw_sweep_result *result, const rw_sweep_axis *axis)
{
    static const char *const reasons[] = {
        [RW_INFLUENCE_NOISE] =
            "its results differ no more than chance allows. More runs may show one",
        [RW_INFLUENCE_NONE] = "at every value, every run ended the same way",
        [RW_INFLUENCE_UNREACHED] = "the rules in play are the same at every value",
    };
    if (axis->influence == RW_INFLUENCE_SOME)
        return;
    rw_page_write(page, RW_INK_NORMAL, "\n");
    rw_page_print(page, RW_INK_WARNING, "%s has no effect on this %s%s:", axis->field,
                  result->has_margins ? "fight" : "game",
                  axis->influence == RW_INFLUENCE_NOISE ? " beyond noise" : "");
    rw_page_print(page, RW_INK_NORMAL, " %s.\n", reasons[axis->influence]);
}

static const char *describe_point(rw_page *page, const rw_sweep_result *result,
                                  const rw_sweep_point *point)
{
    return rw_page_format(page, "%s (%s) at %s",
                          rw_page_percent(page, point->score.win_rate.estimate),
                          rw_page_range(page, point->score.win_rate),
                          value_text(page, &result->axes[0], point->values[0]));
}

static void print_crossing(rw_page *page, const rw_sweep_result *result, const rw_crossing *found)
{
    const rw_sweep_axis *axis = &result->axes[0];
    const char *target = rw_page_number(page, 100 * result->target);
    if (result->axis_count > 1)
        rw_page_print(page, RW_INK_NORMAL, "With %s=%s: ", result->axes[1].field,
                      value_text(page, &result->axes[1], found->nearest->values[1]));
    if (!found->below) {
        rw_page_print(page, RW_INK_BOLD, "A's wins do not pass %s%% in this range.", target);
        rw_page_print(page, RW_INK_NORMAL, " The nearest is %s.\n",
                      describe_point(page, result, found->nearest));
        return;
    }
    if (found->is_met)
        rw_page_print(page, RW_INK_BOLD, "%s=%s gives %s%%", axis->field,
                      value_text(page, axis, found->nearest->values[0]), target);
    else
        rw_page_print(page, RW_INK_BOLD, "%s=%s jumps past %s%%", axis->field,
                      value_text(page, axis, found->above->values[0]), target);
    rw_page_print(page, RW_INK_NORMAL, ": A wins %s, and %s.%s\n",
                  describe_point(page, result, found->below),
                  describe_point(page, result, found->above),
                  found->has_others ? " It crosses again further on." : "");
}

rw_status rw_report_sweep(const rw_sweep_result *result, const rw_output *output)
{
    if (output->style == RW_STYLE_JSON)
        return rw_json_report_sweep(result, output);

    rw_page page = rw_page_open(output);
    rw_page_layers(&page, result->layers, result->layer_count);
    for (uint32_t side = 0; side < 2; side++) {
        rw_page_print(&page, rw_side_ink(side), "%c  %s", 'A' + (int)side, result->sides[side]);
        rw_page_write(&page, RW_INK_NORMAL, "\n");
    }
    rw_page_print(&page, RW_INK_NORMAL, "%" PRIu64 " runs at each value, on the same seeds.\n\n",
                  result->runs);
    if (result->axis_count > 1)
        print_grid(&page, result);
    else
        print_curve(&page, result);
    for (size_t i = 0; i < result->axis_count; i++)
        print_influence(&page, result, &result->axes[i]);
    rw_page_write(&page, RW_INK_NORMAL, result->crossing_count > 0 ? "\n" : "");
    for (size_t i = 0; i < result->crossing_count; i++)
        print_crossing(&page, result, &result->crossings[i]);
    rw_page_seed(&page, result->seed, result->hash);
    rw_page_skipped(&page, result->skipped, result->skip_count);
    return rw_page_close(&page);
}
