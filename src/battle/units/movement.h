/* Walking. A unit plans a short stride that keeps clear of its neighbours, and then sleeps through
 * it while the clock moves it along. */
#ifndef RW_BATTLE_UNITS_MOVEMENT_H
#define RW_BATTLE_UNITS_MOVEMENT_H

#include "battle/units/units.h"

#define RW_ARRIVAL_TOLERANCE (RW_FIXED_ONE / 32)

typedef struct rw_course {
    rw_point goal;
    rw_fixed near_enough; /* It may stop this far from the goal, */
    rw_fixed contact;     /* and should come no closer than this. */
    uint32_t pursued;     /* The unit at the goal, or 0. */
} rw_course;

/* Sets off on the next stride, and returns the tick at which it ends. */
int32_t rw_unit_walk(rw_world *world, uint32_t slot, const rw_course *course);

/* Takes a stride towards another unit, as rw_unit_walk does, unless their edges are within `gap`.
 * Then it halts, and returns 0. */
int32_t rw_unit_approach(rw_world *world, uint32_t slot, uint32_t other, rw_fixed gap);

/* Walkers give way to each other only softly, so one that wants to stop may first have to step out
 * of an ally. Returns the tick at which that step ends, or 0 if it need take none. */
int32_t rw_unit_step_clear(rw_world *world, uint32_t slot);

static inline bool rw_unit_is_at(const rw_world *world, uint32_t slot, rw_point place)
{
    return rw_distance_squared(world->at.positions[slot], place) <= rw_square(RW_ARRIVAL_TOLERANCE);
}

static inline void rw_unit_halt(rw_world *world, uint32_t slot)
{
    rw_unit *unit = &world->at.units[slot];
    world->at.velocities[slot] = (rw_point){0, 0};
    unit->pace = 0;
    unit->detour = 0;
    unit->is_arriving = false;
    unit->route.is_waiting = false;
}

#endif
