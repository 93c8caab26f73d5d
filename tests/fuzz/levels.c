/* Levels: whatever loads is played for a while. */
#include "fuzzer.h"
#include "rulewright/solve.h"

enum {
    STEPS = 40,
};

static void play_level(const rw_level *level)
{
    rw_puzzle *puzzle;
    if (rw_puzzle_create(level, &(rw_puzzle_def){.keeps_history = true}, &puzzle) != RW_OK)
        return;
    for (uint32_t step = 0; step < STEPS; step++)
        rw_puzzle_step(puzzle, (rw_move)(step * step / 7 % RW_MOVE_COUNT));
    rw_puzzle_undo(puzzle);
    rw_puzzle_look(puzzle, &(rw_puzzle_view){0});
    rw_puzzle_destroy(puzzle);
}

bool fuzz_levels(const fuzz_input *input)
{
    rw_levels *levels;
    const rw_levels_def def = {.paths = &input->path, .path_count = 1};
    if (rw_levels_load(&def, input->diagnostics, &levels) != RW_OK)
        return false;
    for (size_t i = 0; i < rw_levels_count(levels); i++)
        play_level(rw_levels_at(levels, i));
    rw_levels_destroy(levels);
    return true;
}
