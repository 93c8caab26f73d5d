#include "rulewright/solve.h"
#include "report/json.h"
#include "report/page.h"

#include <string.h>

static rw_json *add_level_row(rw_json_builder *json, rw_json *list, const rw_level *level)
{
    rw_level_info info = rw_level_describe(level);
    rw_json *row = rw_json_add_object(json, list, NULL);
    rw_json_add_text(json, row, "level", info.id);
    rw_json_add_text(json, row, "name", info.name);
    rw_json_add_text(json, row, "file", info.file);
    return row;
}

static rw_status report_answers_as_json(const rw_solve_result *result, const rw_output *output)
{
    rw_json_builder json = {0};
    rw_json *list = rw_json_add_array(&json, NULL, NULL);
    for (size_t i = 0; i < result->answer_count; i++) {
        const rw_answer *answer = &result->answers[i];
        rw_json *row = add_level_row(&json, list, answer->level);
        rw_json_add_text(&json, row, "result", rw_answer_type_name(answer->type));
        rw_json_add_text(&json, row, "moves", answer->moves);
        rw_json_add_bool(&json, row, "shortest", answer->is_shortest);
        rw_json_add_count(&json, row, "at_least", answer->at_least);
        rw_json_add_text(&json, row, "reason", answer->reason);
        rw_json_add_count(&json, row, "states", answer->states);
        rw_json_add_number(&json, row, "seconds", answer->seconds);
    }
    return rw_json_print(&json, output);
}

static const char *title_of(rw_page *page, const rw_level *level)
{
    rw_level_info info = rw_level_describe(level);
    return info.name[0] ? rw_page_format(page, "%s (%s)", info.id, info.name) : info.id;
}

static const char *count_moves(rw_page *page, size_t count)
{
    return rw_page_format(page, "%zu move%s", count, count == 1 ? "" : "s");
}

static void print_answer(rw_page *page, const rw_answer *answer)
{
    static const rw_ink inks[] = {RW_INK_WARNING, RW_INK_FIRST_SIDE, RW_INK_ERROR};
    rw_page_print(page, RW_INK_BOLD, "%s: ", title_of(page, answer->level));
    rw_page_write(page, inks[answer->type], rw_answer_type_name(answer->type));
    if (answer->moves) {
        rw_page_print(page, RW_INK_NORMAL, " in %s, %s", count_moves(page, strlen(answer->moves)),
                      answer->is_shortest ? "the shortest" : "perhaps not the shortest");
    }
    if (answer->reason[0])
        rw_page_print(page, RW_INK_NORMAL, ": %s", answer->reason);
    if (answer->at_least > 1 && !answer->is_shortest && answer->type != RW_ANSWER_UNSOLVABLE)
        rw_page_print(page, RW_INK_NORMAL, "; it takes at least %u", (unsigned)answer->at_least);
    rw_page_print(page, RW_INK_FAINT, "  [%llu states, %.2f s]", (unsigned long long)answer->states,
                  answer->seconds);
    rw_page_write(page, RW_INK_NORMAL, "\n");
    if (answer->moves && answer->moves[0])
        rw_page_print(page, RW_INK_NORMAL, "    %s\n", answer->moves);
}

rw_status rw_report_solve(const rw_solve_result *result, const rw_output *output)
{
    if (output->style == RW_STYLE_JSON)
        return report_answers_as_json(result, output);

    rw_page page = rw_page_open(output);
    size_t totals[RW_ANSWER_UNSOLVABLE + 1] = {0};
    size_t shortest = 0;
    for (size_t i = 0; i < result->answer_count; i++) {
        print_answer(&page, &result->answers[i]);
        totals[result->answers[i].type]++;
        shortest += result->answers[i].is_shortest;
    }
    if (result->answer_count > 1) {
        rw_page_print(&page, RW_INK_BOLD,
                      "\n%zu solved (%zu shortest), %zu unsolvable, %zu unknown",
                      totals[RW_ANSWER_SOLVED], shortest, totals[RW_ANSWER_UNSOLVABLE],
                      totals[RW_ANSWER_UNKNOWN]);
        rw_page_write(&page, RW_INK_NORMAL, "\n");
    }
    return rw_page_close(&page);
}

static const char *result_of(const rw_retest_row *row)
{
    if (!row->moves)
        return "untested";
    if (row->ending.outcome != RW_PUZZLE_WIN)
        return "failed";
    return row->is_incomplete ? "incomplete" : "passed";
}

static rw_status report_retest_as_json(const rw_retest_result *result, const rw_output *output)
{
    rw_json_builder json = {0};
    rw_json *list = rw_json_add_array(&json, NULL, NULL);
    for (const rw_retest_row *each = result->rows; each < result->rows + result->row_count;
         each++) {
        rw_json *row = add_level_row(&json, list, each->level);
        rw_json_add_text(&json, row, "result", result_of(each));
        rw_json_add_text(&json, row, "moves", each->moves);
        rw_json_add_text(&json, row, "outcome", rw_puzzle_outcome_name(each->ending.outcome));
        rw_json_add_count(&json, row, "steps", each->ending.steps);
    }
    return rw_json_print(&json, output);
}

static const char *describe_ending(rw_page *page, const rw_retest_row *row)
{
    if (!row->moves)
        return "it stores no solution";
    const char *moves = count_moves(page, row->ending.steps);
    if (row->ending.outcome == RW_PUZZLE_OPEN) {
        return rw_page_format(page, "no win after %s%s", moves,
                              row->ending.is_stuck ? ", and nothing is YOU" : "");
    }
    if (row->ending.outcome != RW_PUZZLE_WIN) {
        return rw_page_format(page, "the level ends as '%s' after %s",
                              rw_puzzle_outcome_name(row->ending.outcome), moves);
    }
    size_t spare = strlen(row->moves) - row->ending.steps;
    return spare ? rw_page_format(page, "wins in %s, with %zu to spare", moves, spare)
                 : rw_page_format(page, "wins in %s", moves);
}

rw_status rw_report_retest(const rw_retest_result *result, const rw_output *output)
{
    if (output->style == RW_STYLE_JSON)
        return report_retest_as_json(result, output);

    rw_page page = rw_page_open(output);
    rw_grid grid = {.alignments = "lll"};
    for (const rw_retest_row *row = result->rows; row < result->rows + result->row_count; row++) {
        rw_ink ink = row->ending.outcome == RW_PUZZLE_WIN ? RW_INK_NORMAL : RW_INK_ERROR;
        const char *texts[] = {result_of(row), title_of(&page, row->level),
                               describe_ending(&page, row)};
        rw_grid_add_row(&page, &grid, row->moves ? ink : RW_INK_FAINT, texts);
    }
    rw_grid_print(&page, &grid);
    size_t untested = result->row_count - result->passed - result->failed - result->incomplete;
    rw_page_print(&page, RW_INK_BOLD, "\n%zu passed, %zu failed, %zu untested", result->passed,
                  result->failed, untested);
    if (result->incomplete > 0)
        rw_page_print(&page, RW_INK_BOLD, ", %zu incomplete", result->incomplete);
    rw_page_write(&page, RW_INK_NORMAL, "\n");
    return rw_page_close(&page);
}
