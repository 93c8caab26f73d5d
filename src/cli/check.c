#include "cli/job.h"

#include <stdlib.h>

static const option ignore_option = {"--ignore", "CODE,CODE",
                                     "leave out these warnings and notes (repeatable)", true};
static const option strict_option = {"--strict", NULL, "exit 1 on warnings too", false};
static const option all_option = {"--all", NULL, "list the base layers' own findings too", false};

static int run(const arguments *parsed)
{
    job work;
    rw_check_def def = {.lists_base = arguments_have(parsed, &all_option)};
    rw_check_summary summary = {0};
    rw_status status = job_prepare(&work, parsed);
    const char **ignored = calloc(parsed->count, sizeof *ignored);
    if (status == RW_OK && !ignored)
        status = RW_ERROR_MEMORY;
    if (status == RW_OK) {
        def.rules = work.rules;
        def.ignored = ignored;
        def.ignored_count = arguments_list(parsed, &ignore_option, ignored, parsed->count);
        status = rw_check(&def, work.diagnostics, &summary);
    }
    free(ignored);

    bool has_run = status == RW_OK || status == RW_ERROR_RULES;
    if (!has_run || work.output.style != RW_STYLE_JSON)
        job_print_diagnostics(&work);
    if (has_run)
        status = rw_report_check(&summary, work.diagnostics, &work.output);

    work.has_findings =
        summary.errors > 0 || (summary.warnings > 0 && arguments_have(parsed, &strict_option));
    return job_finish(&work, status, summary.is_incomplete);
}

static const option *const options[] = {
    &ignore_option, &strict_option, &all_option, &json_option, &allow_incomplete_option, NULL,
};

const command check_command = {
    .name = "check",
    .usage = "RULES... [OPTIONS]",
    .summary = "Find the mistakes in the last layer, without playing.",
    .example = "rulewright check @skirmish mine.yaml --strict --ignore unreached",
    .options = options,
    .takes_rules = true,
    .run = run,
};
