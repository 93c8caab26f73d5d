/* A level in play, as the public functions and the game interface share it. */
#ifndef RW_PUZZLE_PUZZLE_H
#define RW_PUZZLE_PUZZLE_H

#include "game/game.h"
#include "puzzle/rule_set.h"

struct rw_puzzle {
    rw_game game;
    rw_puzzle_def def;
    rw_board board;
    rw_board start;
    uint32_t steps;

    /* A step is undone by playing the others again, from where the history begins. */
    rw_board history_start;
    RW_VECTOR(uint8_t) history;

    RW_VECTOR(uint8_t) encoded; /* Like the history, in the board's arena. */
    rw_arena view_arena;
};

extern const rw_game_type rw_puzzle_game_type;

/* Steps once for each move among the letters. */
rw_status rw_puzzle_make_moves(rw_puzzle *puzzle, const char *letters);

/* Makes the present state the earliest that can be returned to. */
rw_status rw_puzzle_forget_history(rw_puzzle *puzzle);

#endif
