/* Replays the solutions that are stored with levels. */
#include "base/memory.h"
#include "rulewright/puzzle_tools.h"
#include "rulewright/solve.h"

typedef struct retesting {
    rw_arena arena;
    rw_retest_result result;
    RW_VECTOR(rw_retest_row) rows;
} retesting;

static rw_status replay(const rw_retest_def *def, rw_retest_row *row, rw_diagnostics *diagnostics)
{
    rw_puzzle *puzzle;
    rw_moves_def moves = {row->level, row->moves, def->seed, def->allocator};
    rw_status status = rw_puzzle_replay(&moves, diagnostics, &puzzle);
    if (status != RW_OK)
        return status;
    row->ending = rw_puzzle_describe(puzzle);
    row->is_incomplete = rw_puzzle_is_incomplete(puzzle);
    rw_puzzle_destroy(puzzle);
    return RW_OK;
}

static rw_status retest_level(retesting *job, const rw_retest_def *def, const rw_level *level,
                              rw_diagnostics *diagnostics)
{
    rw_level_info info = rw_level_describe(level);
    if (info.solution_count == 0)
        (void)RW_PUSH(&job->arena, &job->rows, (rw_retest_row){level});
    for (size_t i = 0; i < info.solution_count; i++) {
        rw_retest_row row = {level, info.solutions[i]};
        rw_status status = replay(def, &row, diagnostics);
        if (status != RW_OK)
            return status;
        if (row.ending.outcome != RW_PUZZLE_WIN)
            job->result.failed++;
        else if (row.is_incomplete)
            job->result.incomplete++;
        else
            job->result.passed++;
        (void)RW_PUSH(&job->arena, &job->rows, row);
    }
    return job->arena.failed ? RW_ERROR_MEMORY : RW_OK;
}

rw_status rw_retest(const rw_retest_def *def, rw_diagnostics *diagnostics, rw_retest_result **out)
{
    *out = NULL;
    retesting *job = rw_arena_owner_create(def->allocator, sizeof *job);
    rw_status status = job ? RW_OK : RW_ERROR_MEMORY;
    for (size_t i = 0; status == RW_OK && i < def->level_count; i++)
        status = retest_level(job, def, def->levels[i], diagnostics);
    if (status != RW_OK) {
        rw_arena_owner_destroy(job);
        return status;
    }
    job->result.rows = job->rows.items;
    job->result.row_count = job->rows.count;
    *out = &job->result;
    return RW_OK;
}

void rw_retest_result_destroy(rw_retest_result *result)
{
    if (result)
        rw_arena_owner_destroy(RW_OWNER_OF(result, retesting, result));
}
