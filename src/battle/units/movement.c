#include "battle/units/movement.h"

#include "battle/units/ammo.h"
#include "battle/units/avoidance.h"
#include "battle/units/routes.h"

#define LEAST_OVERSHOOT (RW_FIXED_ONE / 64)
#define HALF_TURN_RADIANS (RW_FIXED_ONE * 13 / 4) /* With room for rounding. */
#define IMMOBILE (RW_IS(STUNNED) | RW_IS(STASIS) | RW_IS(ROOTED))

static rw_fixed accelerated(const rw_unit *unit, rw_fixed acceleration, int32_t half_ticks)
{
    int64_t pace = unit->pace + (int64_t)acceleration * half_ticks / 2;
    return acceleration == 0 || pace > unit->top_speed ? unit->top_speed : (rw_fixed)pace;
}

/* A unit that marches freely, with no enemy near or no eye for any, looks around half as often. One
 * that thinks about its abilities would be woken in mid-stride, and so speed up too fast. */
static int32_t stride_ticks(const rw_world *world, uint32_t slot)
{
    const rw_unit *unit = &world->at.units[slot];
    int32_t long_stride = 2 * world->stride_ticks;
    bool is_heedless =
        (unit->order == RW_ORDER_MOVE) | (world->tick + long_stride <= unit->rescan_tick);
    bool is_long = is_heedless & (unit->detour == 0) & !rw_unit_ponders(world, slot);
    return is_long ? long_stride : world->stride_ticks;
}

/* Cuts the stride so that it ends near enough to the goal, but not on top of it. */
static void fit_to_course(const rw_world *world, const rw_course *course, rw_fixed distance,
                          rw_stride *stride)
{
    rw_point its_velocity = world->at.velocities[course->pursued];
    rw_fixed its_approach = (rw_fixed)(-rw_dot(its_velocity, stride->direction) / RW_FIXED_ONE);
    rw_fixed closing = stride->pace + its_approach;
    rw_fixed gap = rw_max(1, distance - course->near_enough + 1);
    if ((int64_t)closing * stride->ticks < gap)
        return;

    stride->is_last = true;
    stride->ticks = (gap + closing - 1) / closing;
    rw_fixed room = rw_max(distance - course->contact, gap + LEAST_OVERSHOOT);
    stride->pace = rw_clamp(room / stride->ticks - its_approach, 1, stride->pace);
}

static void turn_along(rw_world *world, uint32_t slot, const rw_stride *stride)
{
    const rw_unit_type *type = rw_unit_type_of(world, slot);
    rw_unit *unit = &world->at.units[slot];
    rw_point direction = stride->direction;

    /* An angle is at least its sine, so most units can be seen to have time for any turn. */
    if (type->turn.y * stride->ticks > HALF_TURN_RADIANS)
        unit->facing = direction;
    for (int32_t i = 0; i < stride->ticks && !rw_point_equal(unit->facing, direction); i++)
        unit->facing = rw_turn_towards(unit->facing, direction, type->turn);
}

static int32_t wait_to_walk(rw_world *world, uint32_t slot)
{
    world->at.velocities[slot] = (rw_point){0, 0};
    world->at.units[slot].pace = 0;
    world->at.units[slot].route.is_waiting = true;
    return world->tick + 2 * world->stride_ticks;
}

static int32_t walk_straight(rw_world *world, uint32_t slot, const rw_course *course, rw_leg leg,
                             rw_fixed leeway)
{
    const rw_unit_type *type = rw_unit_type_of(world, slot);
    rw_unit *unit = &world->at.units[slot];
    rw_point offset = rw_point_subtract(course->goal, world->at.positions[slot]);
    rw_fixed distance = rw_length(offset);
    int32_t ticks = stride_ticks(world, slot);
    rw_stride stride = {
        .direction = rw_direction(offset, distance, unit->facing),
        .pace = rw_max(1, accelerated(unit, unit->acceleration, ticks + 1)),
        .ticks = ticks,
        .goal = course->goal,
    };
    bool was_standing = !rw_unit_is_moving(world, slot);
    if (type->turns_before_moving && was_standing) {
        unit->facing = rw_turn_towards(unit->facing, stride.direction, type->standing_turn);
        if (!rw_point_equal(unit->facing, stride.direction))
            return world->tick + 1;
    }

    fit_to_course(world, course, distance, &stride);
    stride.is_near_wall = stride.pace * stride.ticks > leeway;
    if (!rw_stride_avoid(world, slot, course->pursued, &stride)) {
        unit->facing = rw_direction(offset, distance, unit->facing);
        return wait_to_walk(world, slot);
    }

    world->at.velocities[slot] = rw_point_scale(stride.direction, stride.pace);
    world->is_disturbed |= was_standing;
    unit->pace = accelerated(unit, unit->acceleration, 2 * stride.ticks);
    unit->is_arriving = stride.is_last && leg != RW_LEG_WAYPOINT;
    unit->route.is_waiting = false;
    if (unit->shots_missing > 0)
        rw_ammo_pause_reloading(world, slot, stride.ticks);
    turn_along(world, slot, &stride);
    return world->tick + stride.ticks;
}

static RW_OUT_OF_LINE int32_t find_way(rw_world *world, uint32_t slot, rw_course way)
{
    rw_fixed leeway = rw_unit_leeway(world, slot);
    rw_leg leg = rw_unit_next_leg(world, slot, &way.goal);
    if (leg != RW_LEG_DIRECT)
        way = (rw_course){way.goal, .near_enough = RW_ARRIVAL_TOLERANCE};
    if (leg == RW_LEG_DEAD_END && rw_unit_is_at(world, slot, way.goal))
        return wait_to_walk(world, slot);
    return walk_straight(world, slot, &way, leg, leeway);
}

int32_t rw_unit_walk(rw_world *world, uint32_t slot, const rw_course *course)
{
    if (world->at.units[slot].top_speed == 0 || world->at.traits[slot] & IMMOBILE) {
        rw_unit_halt(world, slot);
        return world->tick + world->stride_ticks;
    }
    if (!rw_unit_has_open_way(world, slot, course->goal))
        return find_way(world, slot, *course);
    return walk_straight(world, slot, course, RW_LEG_DIRECT, rw_unit_leeway(world, slot));
}

int32_t rw_unit_approach(rw_world *world, uint32_t slot, uint32_t other, rw_fixed gap)
{
    rw_fixed contact = world->at.radii[slot] + world->at.radii[other];
    rw_course course = {world->at.positions[other], contact + gap, contact, other};
    if (rw_units_distance_squared(world, slot, other) > rw_square(course.near_enough))
        return rw_unit_walk(world, slot, &course);
    rw_unit_halt(world, slot);
    return 0;
}

int32_t rw_unit_step_clear(rw_world *world, uint32_t slot)
{
    rw_unit *unit = &world->at.units[slot];
    rw_point way_out;
    if (!rw_unit_is_moving(world, slot) || unit->top_speed == 0 ||
        world->at.traits[slot] & IMMOBILE || !rw_unit_is_crowded(world, slot, &way_out))
        return 0;

    rw_fixed distance = rw_length(way_out);
    int32_t ticks = rw_min(distance / unit->top_speed + 1, world->stride_ticks);
    rw_fixed pace = rw_min(distance / ticks, unit->top_speed);
    rw_point velocity = rw_point_scale(rw_direction(way_out, distance, way_out), pace);
    if (world->def.terrain && !rw_unit_can_travel(world, slot, velocity, ticks))
        return 0;
    world->at.velocities[slot] = velocity;
    unit->is_arriving = true;
    return world->tick + ticks;
}
