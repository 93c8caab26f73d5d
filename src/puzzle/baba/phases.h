/* The phases of a turn, in their order. */
#ifndef RW_PUZZLE_BABA_PHASES_H
#define RW_PUZZLE_BABA_PHASES_H

#include "puzzle/baba/state.h"

/* What each phase is about. It is skipped while no rule gives any of that. */
#define RW_TURNING (RW_ANY_WAY(RIGHT) | RW_IS(TURN) | RW_IS(DETURN))
#define RW_WALKING (RW_IS(MOVE) | RW_IS(AUTO) | RW_IS(CHILL))
#define RW_MOVING (RW_WALKING | RW_ANY_WAY(NUDGE_RIGHT) | RW_IS(SHIFT))
#define RW_TRANSFORMING (RW_IS(IS) | RW_IS(WRITE) | RW_IS(REVERT))
#define RW_STEERING (RW_IS(FOLLOW) | RW_IS(TELE) | RW_IS(SHIFT))

/* Contact effects that need no second object. */
#define RW_SPONTANEOUS (RW_IS(DONE) | RW_IS(MORE) | RW_IS(BOOM) | RW_IS(MAKE))

/* Those that the room and the empty cells can have a part in. */
#define RW_CONTACTS                                                                      \
    (RW_PLAYERS | RW_IS(WIN) | RW_IS(END) | RW_IS(BONUS) | RW_IS(DEFEAT) | RW_IS(SINK) | \
     RW_IS(WEAK) | RW_IS(HOT) | RW_IS(MELT) | RW_IS(OPEN) | RW_IS(SHUT) | RW_IS(EAT))

void rw_baba_latch_float(rw_board *board);
/* TURN and DETURN, and then the direction words. */
void rw_baba_set_facings(rw_board *board);
void rw_baba_apply_directions(rw_board *board);

void rw_baba_move_players(rw_board *board, rw_move move);

/* The waves of MOVE, NUDGE and SHIFT. */
void rw_baba_move_others(rw_board *board);

void rw_baba_transform(rw_board *board);

/* FOLLOW, TELE, SHIFT's turning of what it carries, and the direction words once more. */
void rw_baba_steer(rw_board *board);

void rw_baba_fall(rw_board *board);

/* Notes in the state what LEVEL becomes, and says whether it becomes anything. */
bool rw_baba_transform_room(rw_board *board);

/* What the room does to all that is in it, and has done to it. */
void rw_baba_touch_room(rw_board *board);

/* The contact effects of objects, and of each empty cell on itself. */
void rw_baba_touch(rw_board *board);

#endif
