/* A unit's way over the terrain. On the open field, every way is open and the leeway endless. */
#ifndef RW_BATTLE_UNITS_ROUTES_H
#define RW_BATTLE_UNITS_ROUTES_H

#include "battle/terrain/terrain.h"
#include "battle/units/units.h"

static inline const rw_ground *rw_unit_ground(const rw_world *world, uint32_t slot)
{
    return &world->def.terrain->grounds[rw_unit_type_of(world, slot)->gait];
}

/* How far the unit can go in any direction without a thought for the terrain. */
static inline rw_fixed rw_unit_leeway(const rw_world *world, uint32_t slot)
{
    if (!world->def.terrain)
        return RW_FIXED_MAX;
    return rw_ground_room(rw_unit_ground(world, slot), world->at.positions[slot]) -
           RW_PLANNING_MARGIN;
}

/* Whether the terrain is plainly no hindrance on the way to a point. */
static inline bool rw_unit_has_open_way(const rw_world *world, uint32_t slot, rw_point point)
{
    return !world->def.terrain ||
           rw_ground_is_box_clear(rw_unit_ground(world, slot), world->at.positions[slot], point,
                                  RW_PLANNING_MARGIN);
}

/* The nearest place to `point` where the unit could stand, whether or not it can walk there. */
rw_point rw_unit_footing(const rw_world *world, uint32_t slot, rw_point point);

/* The nearest place to `point` that the unit can walk to. */
rw_point rw_unit_destination(const rw_world *world, uint32_t slot, rw_point point);

/* Whether the unit can walk to within `reach` of a point. */
bool rw_unit_can_approach(const rw_world *world, uint32_t slot, rw_point point, rw_fixed reach);

typedef enum rw_leg {
    RW_LEG_DIRECT,   /* Nothing is in the way. */
    RW_LEG_WAYPOINT, /* There is more to come after this. */
    RW_LEG_DEAD_END, /* The unit can get no nearer than this. */
} rw_leg;

/* For a way that is not plainly open, changes *goal to the point that the unit should head for now.
 * A unit that something has put in a wall is first moved out of it. */
rw_leg rw_unit_next_leg(rw_world *world, uint32_t slot, rw_point *goal);

/* Whether the terrain lets the unit make this move. */
bool rw_unit_can_travel(const rw_world *world, uint32_t slot, rw_point velocity, int32_t ticks);

#endif
