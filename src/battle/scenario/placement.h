/* Finding room for a group that is created at one point. */
#ifndef RW_BATTLE_SCENARIO_PLACEMENT_H
#define RW_BATTLE_SCENARIO_PLACEMENT_H

#include "battle/rules/rules.h"
#include "battle/terrain/terrain.h"

typedef struct rw_placed {
    rw_point place;
    const rw_unit_type *type;
    rw_point center; /* Of its squad, */
    int32_t circle;  /* and how far out the search had come. */
} rw_placed;

typedef struct rw_placement {
    const rw_rules *rules;
    const rw_terrain *terrain;
    rw_arena *arena;
    bool is_turned; /* Half a circle. */
    RW_VECTOR(rw_placed) placed;
} rw_placement;

/* Fills `places` with the free spots nearest to `center` that can be walked to from there. False if
 * there are too few. */
bool rw_placement_add(rw_placement *placement, rw_squad squad, rw_point center, rw_point *places);

#endif
