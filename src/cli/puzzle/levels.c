#include "cli/puzzle/levels.h"

#include <stdlib.h>

const option level_option = {"--level", "ID", "one level, by its id or its display name", false};
const option rule_set_option = {"--rules", "SET", "baba, keke or classic (default: the file's)",
                                false};
const option moves_option = {"--moves", "UDLRW", "up, down, left, right, and W or S to wait",
                             false};

static bool read_def(const level_job *work, const char *const *default_path, rw_levels_def *def)
{
    const arguments *parsed = work->base.arguments;
    const char *rules = arguments_text(parsed, &rule_set_option);
    *def =
        (rw_levels_def){.paths = work->base.rules.paths, .path_count = work->base.rules.path_count};
    if (def->path_count == 0 && !*default_path)
        return usage_error(parsed->command, "name a file of levels, a pack's folder or @puzzles");
    if (def->path_count == 0)
        *def = (rw_levels_def){.paths = default_path, .path_count = 1};
    if (rules && !rw_puzzle_rules_parse(rules, &def->rules))
        return usage_error(parsed->command, "--rules takes baba, keke or classic, not '%s'", rules);
    return true;
}

static rw_status choose(level_job *work, bool needs_one_level)
{
    const char *wanted = arguments_text(work->base.arguments, &level_option);
    size_t count = rw_levels_count(work->levels);
    work->chosen = calloc(count, sizeof *work->chosen);
    if (!work->chosen)
        return RW_ERROR_MEMORY;
    if (wanted || needs_one_level) {
        work->chosen[0] = rw_levels_find(work->levels, wanted, work->base.diagnostics);
        work->chosen_count = work->chosen[0] != NULL;
        return work->chosen[0] ? RW_OK : RW_ERROR_ARGUMENT;
    }
    for (; work->chosen_count < count; work->chosen_count++)
        work->chosen[work->chosen_count] = rw_levels_at(work->levels, work->chosen_count);
    return RW_OK;
}

rw_status level_job_start(level_job *work, const arguments *parsed, level_job_def def)
{
    *work = (level_job){0};
    rw_levels_def levels_def;
    rw_status status = job_prepare(&work->base, parsed);
    if (status == RW_OK && !read_def(work, &def.default_path, &levels_def))
        status = RW_ERROR_ARGUMENT;
    if (status == RW_OK)
        status = rw_levels_load(&levels_def, work->base.diagnostics, &work->levels);
    return status == RW_OK ? choose(work, def.needs_one_level) : status;
}

rw_status level_job_choose_moves(const level_job *work, bool wants_stored, rw_moves_def *def)
{
    rw_level_info info = rw_level_describe(work->chosen[0]);
    def->level = work->chosen[0];
    if (wants_stored && info.solution_count == 0) {
        usage_error(work->base.arguments->command,
                    "the level has no stored solution; give --moves");
        return RW_ERROR_ARGUMENT;
    }
    if (wants_stored)
        def->moves = info.solutions[0];
    else if (!def->moves)
        def->moves = "";
    return RW_OK;
}

int level_job_finish(level_job *work, rw_status status, bool is_incomplete)
{
    free(work->chosen);
    rw_levels_destroy(work->levels);
    return job_finish(&work->base, status, is_incomplete);
}
