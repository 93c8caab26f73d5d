/* The JSON form of each report. */
#ifndef RW_REPORT_JSON_H
#define RW_REPORT_JSON_H

#include "document/json.h"
#include "rulewright/report.h"

/* Writes what was built, and frees it. */
rw_status rw_json_print(rw_json_builder *json, const rw_output *output);

/* These add the member of that name to `parent`. */
void rw_json_add_skipped(rw_json_builder *json, rw_json *parent, const rw_skip *skipped,
                         size_t count);
void rw_json_add_diagnostics(rw_json_builder *json, rw_json *parent,
                             const rw_diagnostics *diagnostics);
void rw_json_add_hash(rw_json_builder *json, rw_json *parent, const char *key, uint64_t hash);
void rw_json_add_interval(rw_json_builder *json, rw_json *parent, const char *key,
                          rw_interval interval);
void rw_json_add_names(rw_json_builder *json, rw_json *parent, const char *key,
                       const char *const *names, size_t count);

/* An object with each count under its name. */
void rw_json_add_counts(rw_json_builder *json, rw_json *parent, const char *key,
                        const rw_skip *counts, size_t count);

/* Adds the event's members to `object`. */
void rw_json_add_event(rw_json_builder *json, rw_json *object, const rw_event *event);

rw_status rw_json_report_diagnostics(const rw_diagnostics *diagnostics, const rw_output *output);
rw_status rw_json_report_fight(const rw_fight_result *result, const rw_output *output);
rw_status rw_json_report_show(const rw_show_result *result, const rw_output *output);
rw_status rw_json_report_diff(const rw_diff_result *result, const rw_output *output);

#endif
