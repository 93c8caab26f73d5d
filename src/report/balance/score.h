/* How the reports of matchups and sweeps give a score. */
#ifndef RW_REPORT_BALANCE_SCORE_H
#define RW_REPORT_BALANCE_SCORE_H

#include "report/values.h"
#include "rulewright/sweep.h"

/* With up to four decimal places, and a point whatever the locale. */
const char *rw_page_number(rw_page *page, double value);

/* "62%", but never "0%" or "100%" for what is not quite that. */
const char *rw_page_percent(rw_page *page, double share);

/* "52-71%". */
const char *rw_page_range(rw_page *page, rw_interval rate);

/* "+23". */
const char *rw_page_margin(rw_page *page, const rw_score *score);

/* The colour of the side that wins beyond noise, if one does. */
rw_ink rw_score_ink(const rw_score *score);

/* Adds the score's members to `object`. */
void rw_json_add_score(rw_json_builder *json, rw_json *object, const rw_score *score,
                       bool has_margin);

typedef RW_VECTOR(const char *) rw_csv_row;

void rw_csv_add(rw_page *page, rw_csv_row *row, const char *text);

/* With no score, adds the headings, each after the prefix. */
void rw_csv_add_score(rw_page *page, rw_csv_row *row, const char *prefix, const rw_score *score,
                      bool has_margin);

/* Writes the row, and empties it and the page's memory. */
void rw_csv_end_row(rw_page *page, rw_csv_row *row);

rw_status rw_json_report_matchups(const rw_matchups_result *result, const rw_output *output);
rw_status rw_json_report_sweep(const rw_sweep_result *result, const rw_output *output);

#endif
