/* Shortest ways over a ground.
 *
 * Distances are measured outwards from a goal, only as far as anyone has asked, and kept for the
 * next unit that is bound for the same cell. No answer depends on what is kept, so none of this is
 * part of the state. */
#ifndef RW_BATTLE_TERRAIN_PATHS_H
#define RW_BATTLE_TERRAIN_PATHS_H

#include "battle/terrain/terrain.h"

typedef struct rw_paths rw_paths;

/* The furthest point on a shortest way to `goal` that can be walked to in a straight line. Both
 * points are footings in one region. *paths starts as NULL and lives in `arena`; if that runs out,
 * the answer is `start`. */
rw_point rw_paths_next_turn(rw_paths **paths, rw_arena *arena, const rw_ground *ground,
                            rw_point start, rw_point goal);

#endif
