#include "cli/puzzle/levels.h"
#include "rulewright/puzzle_tools.h"

static const option record_moves_option = {
    "--record", "FILE", "also write a replay that `rulewright replay` can check", false};

static int run(const arguments *parsed)
{
    rw_moves_def def = {.moves = arguments_text(parsed, &moves_option), .seed = 1};
    const char *record_path = arguments_text(parsed, &record_moves_option);
    if (!arguments_count(parsed, &seed_option, 0, UINT64_MAX, &def.seed))
        return EXIT_USAGE;

    level_job work;
    rw_puzzle *puzzle = NULL;
    rw_status status = level_job_start(&work, parsed, (level_job_def){.needs_one_level = true});
    if (status == RW_OK)
        status = level_job_choose_moves(&work, !def.moves, &def);
    if (status == RW_OK)
        status = rw_puzzle_replay(&def, work.base.diagnostics, &puzzle);
    if (status == RW_OK && record_path)
        status = rw_puzzle_record(&def, record_path, work.base.diagnostics);
    job_print_diagnostics(&work.base);
    if (status == RW_OK)
        status = rw_report_puzzle(puzzle, &work.base.output);

    bool is_incomplete = puzzle && rw_puzzle_is_incomplete(puzzle);
    rw_puzzle_destroy(puzzle);
    return level_job_finish(&work, status, is_incomplete);
}

static const option *const options[] = {
    &level_option,        &moves_option, &rule_set_option,         &seed_option,
    &record_moves_option, &json_option,  &allow_incomplete_option, NULL,
};

const command puzzle_replay_command = {
    .name = "puzzle replay",
    .usage = "FILE [--level ID] [--moves UDLRW] [OPTIONS]",
    .summary = "Play moves, or the level's stored solution, and show how it ends.",
    .example = "rulewright puzzle replay @puzzles --level \"Two ways\" --moves ULDDD",
    .options = options,
    .takes_files = true,
    .run = run,
};
