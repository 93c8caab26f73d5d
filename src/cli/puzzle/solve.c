#include "rulewright/solve.h"
#include "cli/puzzle/levels.h"

enum {
    MOST_SECONDS = 500000,
    MEBIBYTE_BITS = 20,
    MOST_MEBIBYTES = 1 << 24,
};

static const option seconds_option = {"--seconds", "S", "CPU time for each level (default 10)",
                                      false};
static const option memory_option = {"--memory", "MIB", "memory for each level (default 1024)",
                                     false};
static const option any_option = {"--any", NULL, "stop at the first solution, shortest or not",
                                  false};
static const option from_option = {"--from", "MOVES",
                                   "make these moves first, and solve from there", false};
static const option shorter_option = {"--shorter-than", "N",
                                      "look only for solutions of fewer moves", false};
static const option without_option = {
    "--without", "RULE", "never make this rule, nor win while it holds (repeatable)", true};

static bool read_limits(const arguments *parsed, rw_solve_def *def)
{
    rw_fixed seconds = (rw_fixed)(def->seconds * RW_FIXED_ONE);
    uint64_t mebibytes = def->memory_bytes >> MEBIBYTE_BITS;
    uint64_t shorter_than = 0;
    if (!arguments_fixed(parsed, &seconds_option, MOST_SECONDS * RW_FIXED_ONE, &seconds) ||
        !arguments_count(parsed, &memory_option, 1, MOST_MEBIBYTES, &mebibytes) ||
        !arguments_count(parsed, &shorter_option, 1, UINT32_MAX, &shorter_than) ||
        !arguments_count(parsed, &seed_option, 0, UINT64_MAX, &def->seed) ||
        !arguments_threads(parsed, &def->threads))
        return false;
    def->seconds = rw_fixed_to_double(seconds);
    def->memory_bytes = mebibytes << MEBIBYTE_BITS;
    def->shorter_than = (uint32_t)shorter_than;
    return true;
}

static int run(const arguments *parsed)
{
    const char *bans[RW_SOLVE_MAX_BANS];
    rw_solve_def def = rw_solve_defaults();
    if (!read_limits(parsed, &def))
        return EXIT_USAGE;
    def.from = arguments_text(parsed, &from_option);
    def.takes_any = arguments_have(parsed, &any_option);
    def.without = bans;
    def.without_count = arguments_list(parsed, &without_option, bans, RW_SOLVE_MAX_BANS);

    level_job work;
    rw_solve_result *result = NULL;
    rw_status status = level_job_start(&work, parsed, (level_job_def){.needs_one_level = def.from});
    def.levels = work.chosen;
    def.level_count = work.chosen_count;
    def.progress = progress_bar_start(&work.base.bar);
    if (status == RW_OK)
        status = rw_solve(&def, work.base.diagnostics, &result);
    job_print_diagnostics(&work.base);
    if (status == RW_OK)
        status = rw_report_solve(result, &work.base.output);

    bool is_incomplete = false;
    for (size_t i = 0; result && i < result->answer_count; i++) {
        const rw_answer *answer = &result->answers[i];
        is_incomplete |= answer->type == RW_ANSWER_UNKNOWN || answer->is_incomplete;
    }
    rw_solve_result_destroy(result);
    return level_job_finish(&work, status, is_incomplete);
}

static const option *const options[] = {
    &level_option, &rule_set_option, &seconds_option, &memory_option,
    &any_option,   &from_option,     &shorter_option, &without_option,
    &seed_option,  &threads_option,  &json_option,    &allow_incomplete_option,
    NULL,
};

const command puzzle_solve_command = {
    .name = "puzzle solve",
    .usage = "FILE... [--level ID] [--seconds S] [OPTIONS]",
    .summary = "Find the shortest solution, or any, or prove that there is none.",
    .example = "rulewright puzzle solve @puzzles --level \"Two ways\" --without \"rock is win\"",
    .options = options,
    .takes_files = true,
    .run = run,
};
