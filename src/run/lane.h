/* One game of a vector, as its seats see and play it. */
#ifndef RW_RUN_LANE_H
#define RW_RUN_LANE_H

#include "base/memory.h"
#include "game/game.h"
#include "rulewright/vector.h"

#define RW_NO_AGENT UINT32_MAX

/* Masks are read in words of this size, so that many spare bytes follow a lane's. */
#define RW_MASK_STRIDE 8

/* What all the lanes of a vector have in common. */
typedef struct rw_seating {
    rw_game_shape shape;
    uint32_t seat_count;
    uint32_t leaders[2]; /* The first agent of each side, or RW_NO_AGENT. */
    bool takes_turns, replaces_illegal;
    rw_restart restart;
} rw_seating;

typedef struct rw_lane {
    rw_game *game;
    rw_vector_luck luck;
    uint8_t *masks; /* As the game stands. Steps trust them, so the caller gets only copies. */
    uint32_t agent; /* In the first seat. */
    rw_outcome outcome;
    rw_footprint footprint;
} rw_lane;

/* What one thread works with. */
typedef struct rw_lane_tools {
    const rw_seating *seating;
    uint32_t *actions; /* One for each agent. */
    rw_bot *opponent;  /* Or NULL. */
} rw_lane_tools;

/* Takes in a game that was changed from outside. */
rw_status rw_lane_resume(rw_lane *lane, const rw_lane_tools *tools);

rw_status rw_lane_restart(rw_lane *lane, const rw_lane_tools *tools);

/* Below, `actions` has one for each seat, and `row` is the lane's in the frame. */

/* The first seat for which a step would be refused, or the number of seats. */
uint32_t rw_lane_find_fault(const rw_lane *lane, const rw_seating *seating, const int64_t *actions);

/* The actions have no fault. */
rw_status rw_lane_step(rw_lane *lane, const rw_lane_tools *tools, const int64_t *actions,
                       const rw_vector_frame *frame, size_t row);

void rw_lane_look(const rw_lane *lane, const rw_seating *seating, const rw_vector_frame *frame,
                  size_t row);

void rw_lane_sample(rw_lane *lane, const rw_seating *seating, int64_t *actions);

/* Starts to bring the game into the cache, which is too small to keep all of a large vector. */
void rw_lane_prefetch(const rw_lane *lane);

#endif
