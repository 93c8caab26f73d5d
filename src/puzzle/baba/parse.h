/* Keeping the rules in force in step with the words on the board. */
#ifndef RW_PUZZLE_BABA_PARSE_H
#define RW_PUZZLE_BABA_PARSE_H

#include "puzzle/baba/state.h"

/* May end the level as an infinite loop, or as too complex. */
void rw_baba_parse(rw_board *board);

static inline void rw_baba_parse_if_needed(rw_board *board)
{
    if (rw_baba_state_of(board)->needs_parse)
        rw_baba_parse(board);
}

/* Adds the words of the rules in force that we are not sure of to the board's doubts. */
static inline void rw_baba_raise_doubts(rw_board *board)
{
    const rw_baba_state *state = rw_baba_state_of(board);
    if (state->inferred_word)
        board->state->inferred_word = state->inferred_word;
    if (state->missing_word)
        board->state->missing_word = state->missing_word;
    board->state->used_chance |= state->has_chance;
}

void rw_baba_read(rw_board *board, rw_reading *reading);

#endif
