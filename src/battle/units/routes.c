#include "battle/units/routes.h"

#include "battle/terrain/paths.h"

/* A crowd would jam if each unit had to touch the waypoint itself. */
#define WAYPOINT_TOLERANCE RW_FIXED(1)

enum {
    /* A way is planned again once its goal has moved by this part of the distance to it. */
    DRIFT_DIVISOR = 4,
};

rw_point rw_unit_footing(const rw_world *world, uint32_t slot, rw_point point)
{
    return rw_ground_footing(rw_unit_ground(world, slot), point, 0);
}

rw_point rw_unit_destination(const rw_world *world, uint32_t slot, rw_point point)
{
    if (rw_unit_has_open_way(world, slot, point))
        return point;
    const rw_ground *ground = rw_unit_ground(world, slot);
    return rw_ground_footing(ground, point, rw_ground_region(ground, world->at.positions[slot]));
}

bool rw_unit_can_approach(const rw_world *world, uint32_t slot, rw_point point, rw_fixed reach)
{
    const rw_ground *ground = rw_unit_ground(world, slot);
    uint32_t region = rw_ground_region(ground, world->at.positions[slot]);
    return rw_ground_region(ground, point) == region ||
           rw_ground_comes_within(ground, point, region, reach);
}

static bool still_holds(const rw_route *route, const rw_ground *ground, rw_point start,
                        rw_point goal)
{
    int64_t drift = rw_distance_squared(route->goal, goal) * DRIFT_DIVISOR * DRIFT_DIVISOR;
    return !rw_point_is_zero(route->waypoint) && drift <= rw_distance_squared(start, goal) &&
           rw_distance_squared(start, route->waypoint) > rw_square(WAYPOINT_TOLERANCE) &&
           rw_ground_is_line_clear(ground, start, route->waypoint, RW_PLANNING_MARGIN);
}

/* Where the unit's way starts: its own place, unless that is too near a wall to plan from. */
static rw_point starting_point(rw_world *world, uint32_t slot, const rw_ground *ground)
{
    rw_point *position = &world->at.positions[slot];
    if (rw_ground_is_box_clear(ground, *position, *position, RW_PLANNING_MARGIN))
        return *position;
    rw_point footing = rw_ground_footing(ground, *position, 0);
    if (!rw_ground_is_box_clear(ground, *position, *position, RW_WALKING_MARGIN)) {
        *position = footing;
        rw_roster_note_movement(&world->rosters[world->at.units[slot].side]);
    }
    return footing;
}

rw_leg rw_unit_next_leg(rw_world *world, uint32_t slot, rw_point *goal)
{
    const rw_ground *ground = rw_unit_ground(world, slot);

    rw_point start = starting_point(world, slot, ground);
    uint32_t region = rw_ground_region(ground, start);
    bool is_reachable = rw_ground_region(ground, *goal) == region;
    rw_route *route = &world->at.units[slot].route;
    if (!is_reachable && still_holds(route, ground, start, *goal)) {
        *goal = route->waypoint;
        return RW_LEG_WAYPOINT;
    }

    rw_point end = rw_ground_footing(ground, *goal, region);
    if (rw_ground_is_line_clear(ground, start, end, RW_PLANNING_MARGIN)) {
        *goal = end;
        return is_reachable ? RW_LEG_DIRECT : RW_LEG_DEAD_END;
    }
    if (!still_holds(route, ground, start, *goal)) {
        route->goal = *goal;
        route->waypoint = rw_paths_next_turn(&world->paths, &world->arena, ground, start, end);
    }
    *goal = route->waypoint;
    return RW_LEG_WAYPOINT;
}

bool rw_unit_can_travel(const rw_world *world, uint32_t slot, rw_point velocity, int32_t ticks)
{
    rw_point travel = {velocity.x * ticks, velocity.y * ticks};
    rw_point position = world->at.positions[slot];
    return rw_ground_is_line_clear(rw_unit_ground(world, slot), position,
                                   rw_point_add(position, travel), RW_WALKING_MARGIN);
}
