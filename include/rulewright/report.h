/* Results as text, for people or for programs. */
#ifndef RULEWRIGHT_REPORT_H
#define RULEWRIGHT_REPORT_H

#include "rulewright/check.h"
#include "rulewright/diff.h"
#include "rulewright/fight.h"
#include "rulewright/versus.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef enum rw_style {
    RW_STYLE_PLAIN,
    RW_STYLE_COLOR, /* With a terminal's escape codes. */
    RW_STYLE_JSON,
} rw_style;

typedef struct rw_output {
    void (*write)(void *context, const char *text, size_t length);
    void *context;
    rw_style style;
    rw_allocator allocator;
} rw_output;

rw_status rw_report_diagnostics(const rw_diagnostics *diagnostics, const rw_output *output);
rw_status rw_report_fight(const rw_fight_result *result, const rw_output *output);
rw_status rw_report_versus(const rw_versus_result *result, const rw_output *output);
rw_status rw_report_show(const rw_show_result *result, const rw_output *output);
rw_status rw_report_diff(const rw_diff_result *result, const rw_output *output);

/* As text this is only the totals, to follow rw_report_diagnostics. JSON holds the findings too. */
rw_status rw_report_check(const rw_check_summary *summary, const rw_diagnostics *diagnostics,
                          const rw_output *output);

/* Every field of our YAML, as Markdown whatever the style. */
rw_status rw_report_reference(const rw_output *output);

/* The same as a JSON Schema, for editors. */
rw_status rw_report_json_schema(const rw_output *output);

#ifdef __cplusplus
}
#endif

#endif
