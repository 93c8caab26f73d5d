#include "support/puzzles.h"

played play_levels(rw_levels_def def)
{
    played game = {0};
    rw_diagnostics *diagnostics;
    assert_int_equal(rw_diagnostics_create((rw_allocator){0}, &diagnostics), RW_OK);
    rw_status status = rw_levels_load(&def, diagnostics, &game.levels);
    size_t count;
    const rw_diagnostic *first = rw_diagnostics_items(diagnostics, &count);
    if (count > 0)
        fail_msg("%s:%u: %s\n%s", first->file, (unsigned)first->line, first->message,
                 first->line_text);
    rw_diagnostics_destroy(diagnostics);
    assert_int_equal(status, RW_OK);

    game.level = rw_levels_at(game.levels, 0);
    rw_puzzle_def puzzle_def = {.seed = 1, .keeps_history = true};
    assert_int_equal(rw_puzzle_create(game.level, &puzzle_def, &game.puzzle), RW_OK);
    return game;
}

played play_text(const char *text)
{
    return play_levels((rw_levels_def){.text = text});
}

void stop_playing(played game)
{
    rw_puzzle_destroy(game.puzzle);
    rw_levels_destroy(game.levels);
}

void play_moves(rw_puzzle *puzzle, const char *moves)
{
    for (; *moves; moves++) {
        rw_move move;
        assert_true(rw_move_parse(*moves, &move));
        assert_int_equal(rw_puzzle_step(puzzle, move), RW_OK);
    }
}

rw_puzzle_view look(rw_puzzle *puzzle)
{
    rw_puzzle_view view;
    assert_int_equal(rw_puzzle_look(puzzle, &view), RW_OK);
    return view;
}
