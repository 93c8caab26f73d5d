#include "report/balance/score.h"

#include "base/join.h"
#include "report/table_text.h"

#include <math.h>

enum {
    MARGIN_COLUMN_COUNT = 3,
};

const char *rw_page_number(rw_page *page, double value)
{
    return rw_decimal_text(&page->arena, llround(value * 1e4), 4);
}

static long whole_percent(double share)
{
    long percent = lround(100 * share);
    if (percent == 0 && share > 0)
        return 1;
    return percent == 100 && share < 1 ? 99 : percent;
}

const char *rw_page_percent(rw_page *page, double share)
{
    return rw_page_format(page, "%ld%%", whole_percent(share));
}

const char *rw_page_range(rw_page *page, rw_interval rate)
{
    return rw_page_format(page, "%ld-%ld%%", whole_percent(rate.low), whole_percent(rate.high));
}

const char *rw_page_margin(rw_page *page, const rw_score *score)
{
    long points = lround(100 * score->margin.estimate);
    return points == 0 ? "0" : rw_page_format(page, "%+ld", points);
}

rw_ink rw_score_ink(const rw_score *score)
{
    int winner = rw_score_winner(score);
    return winner < 0 ? RW_INK_NORMAL : rw_side_ink((uint32_t)winner);
}

void rw_json_add_score(rw_json_builder *json, rw_json *object, const rw_score *score,
                       bool has_margin)
{
    rw_json *wins = rw_json_add_array(json, object, "wins");
    for (int side = 0; side < 2; side++)
        rw_json_add_count(json, wins, NULL, score->wins[side]);
    rw_json_add_count(json, object, "draws", score->draws);
    rw_json_add_interval(json, object, "win_rate", score->win_rate);
    if (has_margin)
        rw_json_add_interval(json, object, "margin", score->margin);
}

void rw_csv_add(rw_page *page, rw_csv_row *row, const char *text)
{
    (void)RW_PUSH(&page->arena, row, text);
}

void rw_csv_add_score(rw_page *page, rw_csv_row *row, const char *prefix, const rw_score *score,
                      bool has_margin)
{
    const rw_score *shown = score ? score : &(const rw_score){0};
    const struct {
        const char *heading;
        double value;
    } columns[] = {
        {"wins", (double)shown->wins[0]},      {"losses", (double)shown->wins[1]},
        {"draws", (double)shown->draws},       {"win_rate", shown->win_rate.estimate},
        {"win_rate_low", shown->win_rate.low}, {"win_rate_high", shown->win_rate.high},
        {"margin", shown->margin.estimate},    {"margin_low", shown->margin.low},
        {"margin_high", shown->margin.high},
    };
    for (size_t i = 0; i < RW_COUNT_OF(columns) - (has_margin ? 0 : MARGIN_COLUMN_COUNT); i++)
        rw_csv_add(page, row,
                   score ? rw_page_number(page, columns[i].value)
                         : rw_page_format(page, "%s%s", prefix, columns[i].heading));
}

void rw_csv_end_row(rw_page *page, rw_csv_row *row)
{
    rw_table_write_row(page->output, RW_TABLE_CSV, row->items, row->count);
    *row = (rw_csv_row){0};
    rw_arena_clear(&page->arena);
}
