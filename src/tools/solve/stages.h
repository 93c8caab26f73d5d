/* States are grouped into stages: the same rules, the same numbers of objects, and the same numbers
 * within the player's reach. A stage gets a share of the search that falls with the number of
 * earlier stages that had each of its features, so whatever is new is looked at hardest. */
#ifndef RW_TOOLS_SOLVE_STAGES_H
#define RW_TOOLS_SOLVE_STAGES_H

#include "tools/solve/storage.h"
#include "tools/solve/terrain.h"

typedef struct rw_solve_stage {
    uint64_t key;
    uint64_t effort;
    uint32_t staleness; /* From 1. Its share is the inverse. */
    uint32_t arrivals;
    rw_heap nodes;
    bool is_queued;
} rw_solve_stage;

typedef RW_VECTOR(uint64_t) rw_features;

typedef struct rw_stages {
    rw_arena *arena;
    RW_VECTOR(rw_solve_stage) list;
    RW_VECTOR(uint32_t) index; /* A hash table over the list. */
    rw_counts counts;
    rw_heap queue;
    rw_terrain terrain;
    rw_flood zone;
    rw_features features, first_features, changes;
} rw_stages;

/* The arena's owner checks it after each call. */
void rw_stages_init(rw_stages *stages, const rw_level *level, rw_arena *arena);
void rw_stages_release(rw_stages *stages);

/* The stage of a board, which is added if it is new. */
uint32_t rw_stages_find(rw_stages *stages, const rw_board *board, const rw_reading *reading);

void rw_stages_add_node(rw_stages *stages, uint32_t stage, rw_ranked node);

/* Takes the best node of the stage that has had least of its share. False if there is none. */
bool rw_stages_take_node(rw_stages *stages, rw_ranked *node);

/* Books the work done on the node last taken. */
void rw_stages_charge(rw_stages *stages, uint32_t stage, uint32_t effort);

#endif
