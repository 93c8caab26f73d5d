/* A board as people see it. */
#ifndef RW_PUZZLE_VIEW_H
#define RW_PUZZLE_VIEW_H

#include "puzzle/board.h"
#include "rulewright/scene.h"

/* The view lives in `arena`, which is failed if memory ran out. */
rw_puzzle_view rw_board_look(rw_board *board, rw_arena *arena);

void rw_board_draw(rw_board *board, rw_canvas canvas);

size_t rw_board_observation_size(const rw_level *level);
void rw_board_observe(const rw_board *board, float *values);

#endif
