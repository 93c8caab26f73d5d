#include "cli/puzzle/levels.h"
#include "rulewright/solve.h"

static int run(const arguments *parsed)
{
    rw_retest_def def = {.seed = 1};
    if (!arguments_count(parsed, &seed_option, 0, UINT64_MAX, &def.seed))
        return EXIT_USAGE;

    level_job work;
    rw_retest_result *result = NULL;
    rw_status status = level_job_start(&work, parsed, (level_job_def){0});
    def.levels = work.chosen;
    def.level_count = work.chosen_count;
    if (status == RW_OK)
        status = rw_retest(&def, work.base.diagnostics, &result);
    job_print_diagnostics(&work.base);
    if (status == RW_OK)
        status = rw_report_retest(result, &work.base.output);

    /* A run that tested nothing has shown nothing. */
    work.base.has_findings =
        result && (result->failed > 0 || result->passed + result->incomplete == 0);
    bool is_incomplete = result && result->incomplete > 0;
    rw_retest_result_destroy(result);
    return level_job_finish(&work, status, is_incomplete);
}

static const option *const options[] = {
    &level_option, &rule_set_option, &seed_option, &json_option, &allow_incomplete_option, NULL,
};

const command puzzle_test_command = {
    .name = "puzzle test",
    .usage = "FILE... [--level ID] [OPTIONS]",
    .summary = "Replay the solutions that are stored with levels, and say which no longer win.",
    .example = "rulewright puzzle test @puzzles",
    .options = options,
    .takes_files = true,
    .run = run,
};
