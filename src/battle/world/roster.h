/* Finding a side's living fighters by place. Missiles are not listed.
 *
 * A large side is sorted into a grid. A small one is a plain list, which movement cannot
 * outdate. Answers never depend on the grid: ties go to the lower slot. */
#ifndef RW_BATTLE_WORLD_ROSTER_H
#define RW_BATTLE_WORLD_ROSTER_H

#include "battle/rules/rules.h"
#include "battle/world/sweeps.h"
#include "rulewright/world.h"

typedef struct rw_roster {
    RW_VECTOR(uint32_t) slots;       /* Row by row, and cell by cell within a row. */
    RW_VECTOR(uint32_t) cell_starts; /* One more than there are cells. */
    rw_slot_set set; /* The same from slot 1 on, in a world that has no more slots than fit. */
    rw_point corner;
    rw_point low, high;    /* A box around all their centres, if `is_boxed`. */
    int32_t columns, rows; /* No rows: there is no grid. */
    int cell_shift;
    rw_traits any, all; /* Traits that some may have, and that all are sure to have. */
    bool is_current, is_boxed;
} rw_roster;

static inline void rw_roster_note_movement(rw_roster *roster)
{
    roster->is_current &= roster->rows == 0;
    roster->is_boxed = false;
}

static inline void rw_roster_note_traits(rw_roster *roster, rw_traits traits)
{
    roster->any |= traits;
    roster->all &= traits;
}

void rw_roster_rebuild(rw_world *world, uint32_t side);

/* Appends to world->nearby each unit of `side` whose edge is within `reach` of `center`, in no
 * particular order. It may include units that died in this tick. */
void rw_roster_gather(rw_world *world, uint32_t side, rw_point center, rw_fixed reach);

/* Fills world->nearby with the same for both sides, round a unit, which it may list too. */
void rw_roster_gather_round(rw_world *world, uint32_t slot, rw_fixed reach);

typedef struct rw_nearest_query {
    rw_point center;
    int64_t limit_squared; /* On the distance between centres. */
    bool (*accepts)(rw_world *world, void *context, uint32_t slot, int64_t distance_squared);
    void *context;
} rw_nearest_query;

/* The accepted unit of `side` whose centre is nearest, or 0. It is also the last one accepted. */
uint32_t rw_roster_nearest(rw_world *world, uint32_t side, const rw_nearest_query *query);

/* False only if no unit of `side` can pass the part of `filter` that does not depend on who asks.
 */
bool rw_roster_may_hold(rw_world *world, uint32_t side, rw_filter filter);

#endif
