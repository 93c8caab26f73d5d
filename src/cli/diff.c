#include "cli/job.h"

static int run(const arguments *parsed)
{
    if (!arguments_have(parsed, &against_option)) {
        usage_error(parsed->command, "name the new rules, then --against and the old ones");
        return EXIT_USAGE;
    }

    job work;
    rw_diff_result *result = NULL;
    rw_status status = job_start_against(&work, parsed);
    if (status == RW_OK)
        status = rw_diff(&(rw_diff_def){.before = work.earlier, .after = work.catalog}, &result);
    job_print_diagnostics(&work);
    if (status == RW_OK && work.page)
        status = rw_report_diff(result, job_page(&work, "diff"));
    if (status == RW_OK)
        status = rw_report_diff(result, &work.output);

    bool is_incomplete = result && result->skip_count > 0;
    rw_diff_result_destroy(result);
    return job_finish(&work, status, is_incomplete);
}

static const option *const options[] = {
    &against_option, &html_option, &json_option, &allow_incomplete_option, NULL,
};

const command diff_command = {
    .name = "diff",
    .usage = "RULES... --against RULES... [OPTIONS]",
    .summary = "List the values that have changed, and the units that each change reaches.",
    .example = "rulewright diff @skirmish --set Bolt.amount=20 --against @skirmish",
    .options = options,
    .takes_rules = true,
    .run = run,
};
