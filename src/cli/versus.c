#include "cli/job.h"

static const option attacker_option = {"--attacker", "A,B",
                                       "who attacks (default: every armed unit)", false};
static const option target_option = {"--target", "C,D", "who is attacked (default: every unit)",
                                     false};

static int run(const arguments *parsed)
{
    rw_versus_def def = {
        .attackers = arguments_text(parsed, &attacker_option),
        .targets = arguments_text(parsed, &target_option),
        .seed = 1,
    };
    if (!arguments_count(parsed, &seed_option, 0, UINT64_MAX, &def.seed) ||
        !arguments_threads(parsed, &def.threads))
        return EXIT_USAGE;

    job work;
    rw_versus_result *result = NULL;
    rw_status status = job_start(&work, parsed);
    def.progress = progress_bar_start(&work.bar);
    if (status == RW_OK)
        status = rw_versus(work.catalog, &def, work.diagnostics, &result);
    job_print_diagnostics(&work);
    if (status == RW_OK)
        status = rw_report_versus(result, &work.output);

    bool is_incomplete = result && result->skip_count > 0;
    rw_versus_result_destroy(result);
    return job_finish(&work, status, is_incomplete);
}

static const option *const options[] = {
    &attacker_option, &target_option,           &seed_option, &threads_option,
    &json_option,     &allow_incomplete_option, NULL,
};

const command versus_command = {
    .name = "versus",
    .usage = "RULES... [--attacker A,B] [--target C,D] [OPTIONS]",
    .summary = "Measure each attacker's damage and time to kill against a passive target.",
    .example = "rulewright versus @skirmish --attacker Arbalist,Bombard --target Thornling,Treant",
    .options = options,
    .takes_rules = true,
    .run = run,
};
