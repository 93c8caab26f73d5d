#include "cli/job.h"
#include "rulewright/recording.h"

enum {
    ROLLBACK_LIMIT = 1000,
    AGAINST_LIMIT = 64,
};

static const option other_option = {
    "--against", "FILE", "compare with a replay, a saved state, or other rules (repeatable)", true};
static const option rollback_option = {
    "--rollback", "N", "also check that going back N inputs after each changes nothing", false};
static const option save_option = {"--save", "FILE", "write the state at the end, or --at a tick",
                                   false};
static const option at_option = {"--at", "TICK", "the tick to --save", false};

static bool read_def(const arguments *parsed, const char **against, rw_review_def *def)
{
    if (!arguments_have(parsed, NULL))
        return usage_error(parsed->command, "name a replay or a saved state");
    def->against = against;
    def->against_count = arguments_list(parsed, &other_option, against, AGAINST_LIMIT);
    if (def->against_count > AGAINST_LIMIT)
        return usage_error(parsed->command, "--against takes at most %d layers", AGAINST_LIMIT);
    def->save_path = arguments_text(parsed, &save_option);
    if (!def->save_path && arguments_have(parsed, &at_option))
        return usage_error(parsed->command, "--at goes with --save FILE");

    uint64_t depth = 0;
    uint64_t tick = RW_LAST_TICK;
    bool is_valid = arguments_count(parsed, &rollback_option, 1, ROLLBACK_LIMIT, &depth) &&
                    arguments_count(parsed, &at_option, 0, RW_LAST_TICK - 1, &tick);
    def->rollback_depth = (uint32_t)depth;
    def->save_tick = (uint32_t)tick;
    return is_valid;
}

static int run(const arguments *parsed)
{
    const char *against[AGAINST_LIMIT];
    rw_review_def def = {0};
    if (!read_def(parsed, against, &def))
        return EXIT_USAGE;

    job work;
    rw_review_result *result = NULL;
    rw_status status = job_prepare(&work, parsed);
    if (status == RW_OK) {
        /* The first path is the replay, and the rest are its rules. */
        def.rules = work.rules;
        def.path = *def.rules.paths++;
        def.rules.path_count--;
        def.films = work.page != NULL;
        status = rw_review(&def, work.diagnostics, &result);
    }
    job_print_diagnostics(&work);
    if (status == RW_OK && work.page)
        status = rw_report_review(result, job_page(&work, "replay"));
    if (status == RW_OK && work.page)
        status = rw_report_film(result->film, job_page(&work, "film"));
    if (status == RW_OK)
        status = rw_report_review(result, &work.output);

    work.has_findings = status == RW_OK && !rw_review_is_clean(result);
    rw_review_result_destroy(result);
    return job_finish(&work, status, false);
}

static const option *const options[] = {
    &other_option, &rollback_option, &save_option, &at_option, &html_option, &json_option, NULL,
};

const command replay_command = {
    .name = "replay",
    .usage = "FILE [RULES...] [--against FILE] [OPTIONS]",
    .summary = "Check that a recorded game plays the same again, or say where two runs part.",
    .example = "rulewright replay duel.replay --set Pikeman.life=90",
    .options = options,
    .takes_rules = true,
    .takes_files = true,
    .run = run,
};
