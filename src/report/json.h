/* The JSON form of each report. */
#ifndef RW_REPORT_JSON_H
#define RW_REPORT_JSON_H

#include "rulewright/report.h"

rw_status rw_json_report_diagnostics(const rw_diagnostics *diagnostics, const rw_output *output);
rw_status rw_json_report_fight(const rw_fight_result *result, const rw_output *output);
rw_status rw_json_report_versus(const rw_versus_result *result, const rw_output *output);

#endif
