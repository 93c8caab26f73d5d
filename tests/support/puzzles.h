/* Loading and playing levels in tests. Whatever goes wrong fails the test. */
#ifndef TESTS_SUPPORT_PUZZLES_H
#define TESTS_SUPPORT_PUZZLES_H

#include "rulewright/puzzle.h"
#include "support/testing.h"

typedef struct played {
    rw_levels *levels;
    const rw_level *level; /* The first. */
    rw_puzzle *puzzle;
} played;

/* The levels must load without any message. */
played play_levels(rw_levels_def def);
played play_text(const char *text);
void stop_playing(played game);

void play_moves(rw_puzzle *puzzle, const char *moves);
rw_puzzle_view look(rw_puzzle *puzzle);

#endif
