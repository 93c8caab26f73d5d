#include "cli/puzzle/saving.h"
#include "rulewright/puzzle_tools.h"

#include <string.h>

static const option svg_option = {
    "--svg", NULL, "an SVG picture, animated if there are moves (implied by --output X.svg)",
    false};
static const option stored_option = {"--solution", NULL, "take the moves stored with the level",
                                     false};

static bool wants_svg(const arguments *parsed)
{
    const char *path = arguments_text(parsed, &level_output_option);
    const char *extension = path ? strrchr(path, '.') : NULL;
    return arguments_have(parsed, &svg_option) ||
           (extension && (strcmp(extension, ".svg") == 0 || strcmp(extension, ".SVG") == 0));
}

static rw_status show_level(level_job *work, rw_moves_def *def, const rw_output *output,
                            bool *is_incomplete)
{
    const arguments *parsed = work->base.arguments;
    rw_puzzle *puzzle = NULL;
    rw_status status = level_job_choose_moves(work, arguments_have(parsed, &stored_option), def);
    if (status == RW_OK)
        status = rw_puzzle_replay(def, work->base.diagnostics, &puzzle);
    if (status != RW_OK)
        return status;
    *is_incomplete = def->moves[0] && rw_puzzle_is_incomplete(puzzle);
    status = wants_svg(parsed) ? rw_report_puzzle_picture(def, output)
                               : rw_report_puzzle(puzzle, output);
    rw_puzzle_destroy(puzzle);
    return status;
}

static bool read_def(const arguments *parsed, rw_moves_def *def)
{
    *def = (rw_moves_def){.moves = arguments_text(parsed, &moves_option), .seed = 1};
    if (def->moves && arguments_have(parsed, &stored_option))
        return usage_error(parsed->command, "--moves cannot go with --solution");
    if (wants_svg(parsed) && arguments_have(parsed, &json_option))
        return usage_error(parsed->command, "--json cannot go with an SVG picture");
    return arguments_count(parsed, &seed_option, 0, UINT64_MAX, &def->seed);
}

static int run(const arguments *parsed)
{
    rw_moves_def def;
    if (!read_def(parsed, &def))
        return EXIT_USAGE;
    bool needs_one_level = def.moves || wants_svg(parsed) || arguments_have(parsed, &stored_option);

    level_job work;
    saved_text saved = {0};
    bool is_incomplete = false;
    rw_status status = level_job_start(&work, parsed, (level_job_def){needs_one_level});
    rw_output output = saving_start(&work, &saved);
    if (status == RW_OK && work.chosen_count > 1)
        status = rw_report_levels(work.chosen, work.chosen_count, &output);
    else if (status == RW_OK)
        status = show_level(&work, &def, &output, &is_incomplete);
    status = saving_finish(&work, &saved, status);
    fflush(stdout);
    job_print_diagnostics(&work.base);
    return level_job_finish(&work, status, is_incomplete);
}

static const option *const options[] = {
    &level_option, &moves_option,        &stored_option,
    &svg_option,   &level_output_option, &rule_set_option,
    &seed_option,  &json_option,         &allow_incomplete_option,
    NULL,
};

const command puzzle_show_command = {
    .name = "puzzle show",
    .usage = "FILE... [--level ID] [--moves UDLRW] [--svg] [OPTIONS]",
    .summary = "Draw a level as text or as SVG, or list a pack's levels.",
    .example = "rulewright puzzle show mine.levels --level moat --solution --output moat.svg",
    .options = options,
    .takes_files = true,
    .run = run,
};
