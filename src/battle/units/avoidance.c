#include "battle/units/avoidance.h"

#include "battle/units/routes.h"

#include <stdlib.h>

#define TOUCHING_GAP (RW_FIXED_ONE / 4)

enum {
    TURN_LIMIT = 4,    /* Obstacles to go round in one stride. */
    DETOUR_MEMORY = 3, /* Free strides after which a unit forgets its side. */
};

/* Where a neighbour is expected to be when the stride ends. */
static rw_point expected_place(const rw_world *world, uint32_t other, int32_t ticks)
{
    int32_t ticks_left =
        rw_clamp(world->at.wakes[RW_POOL_UNITS][other] - world->tick, 0, 2 * world->stride_ticks);
    ticks = world->at.units[other].is_arriving ? ticks_left : ticks;
    rw_point velocity = world->at.velocities[other];
    return rw_point_add(world->at.positions[other],
                        (rw_point){velocity.x * ticks, velocity.y * ticks});
}

/* Half of what it takes to part two units, as a move for the first. */
static rw_point parting_push(rw_point apart, rw_fixed clearance, rw_point fallback)
{
    int64_t squared = rw_dot(apart, apart);
    if (squared >= rw_square(clearance))
        return (rw_point){0, 0};
    rw_fixed distance = rw_root(squared);
    return rw_point_scale(rw_direction(apart, distance, fallback), (clearance - distance) / 2);
}

/* Two allies that wait for each other, as at a gap, would wait for ever. So the one that is further
 * on squeezes past, and so do both if they meet head on. */
static bool may_squeeze_past(const rw_world *world, uint32_t slot, uint32_t other,
                             const rw_stride *stride)
{
    const rw_unit *unit = &world->at.units[other];
    bool is_jammed =
        unit->route.is_waiting || (unit->detour != 0 && world->at.units[slot].route.is_waiting);
    if (!is_jammed)
        return false;
    return rw_dot(unit->facing, stride->direction) < 0 ||
           rw_distance_squared(world->at.positions[slot], stride->goal) <=
               rw_distance_squared(world->at.positions[other], stride->goal);
}

/* Units act in turn, and a group that sets off together should not stumble over those whose turn in
 * this tick is still to come. */
static bool is_about_to_walk(const rw_world *world, uint32_t slot)
{
    const rw_unit *unit = &world->at.units[slot];
    if (world->at.wakes[RW_POOL_UNITS][slot] > world->tick || rw_unit_is_moving(world, slot) ||
        unit->route.is_waiting || unit->top_speed == 0)
        return false;
    uint32_t target = rw_unit_lead_mount(world, slot)->target;
    if (!target)
        return unit->order == RW_ORDER_MOVE ||
               (unit->order == RW_ORDER_ATTACK_MOVE && !unit->route.has_arrived);
    rw_fixed reach = rw_unit_type_of(world, slot)->reach + unit->range_bonus +
                     world->at.radii[slot] + world->at.radii[target];
    return rw_unit_is_alive(world, target) &&
           rw_units_distance_squared(world, slot, target) > rw_square(reach);
}

/* Lists as obstacles all the neighbours that the stride could touch. */
static void list_neighbors(rw_world *world, uint32_t slot, uint32_t pursued,
                           const rw_stride *stride)
{
    const rw_unit_type *type = rw_unit_type_of(world, slot);
    rw_point position = world->at.positions[slot];
    rw_fixed length = stride->pace * stride->ticks;
    rw_roster_gather_round(world, slot,
                           type->separation_radius + length + world->top_speed / 2 * stride->ticks);
    world->obstacles.count = 0;
    world->walkers.count = 0;
    if (world->nearby.count == 0 ||
        !RW_RESERVE(&world->arena, &world->obstacles, world->nearby.count) ||
        !RW_RESERVE(&world->arena, &world->walkers, world->nearby.count))
        return;

    /* Always written and only sometimes kept, because the tests are hard to predict. */
    uint32_t count = 0;
    for (uint32_t i = 0; i < world->nearby.count; i++) {
        uint32_t other = world->nearby.items[i];
        rw_point offset = rw_point_subtract(expected_place(world, other, stride->ticks), position);
        rw_fixed clearance =
            type->separation_radius + rw_unit_type_of(world, other)->separation_radius;
        bool is_near = rw_dot(offset, offset) < rw_square(length + clearance);
        world->obstacles.items[count] = (rw_neighbor){offset, clearance, other};
        count += is_near & (other != slot) & (other != pursued);
    }
    world->obstacles.count = count;
}

/* Takes fellow walkers out of the obstacles, and sums their pushes. */
static rw_point sort_neighbors(rw_world *world, uint32_t slot, const rw_stride *stride)
{
    const rw_unit_type *type = rw_unit_type_of(world, slot);
    uint32_t side = world->at.units[slot].side;
    rw_point travel = rw_point_scale(stride->direction, stride->pace * stride->ticks);
    rw_point push = {0, 0};
    uint32_t kept = 0;
    for (uint32_t i = 0; i < world->obstacles.count; i++) {
        rw_neighbor obstacle = world->obstacles.items[i];
        uint32_t other = obstacle.slot;
        const rw_unit *unit = &world->at.units[other];
        bool is_ally = unit->side == side;
        if (!rw_unit_obstructs(world, other, type) ||
            (is_ally &&
             (is_about_to_walk(world, other) || may_squeeze_past(world, slot, other, stride))))
            continue;
        bool gives_way = is_ally && !unit->is_arriving && rw_unit_is_moving(world, other);
        if (!gives_way && !type->separates_only) {
            world->obstacles.items[kept++] = obstacle;
            continue;
        }
        rw_point sideways = rw_rotate(stride->direction,
                                      (rw_point){0, slot < other ? RW_FIXED_ONE : -RW_FIXED_ONE});
        rw_point apart = rw_point_subtract(travel, obstacle.offset);
        push = rw_point_add(push, parting_push(apart, obstacle.clearance, sideways));
        if (!type->separates_only)
            world->walkers.items[world->walkers.count++] = obstacle;
    }
    world->obstacles.count = kept;
    return push;
}

/* A push may bend a stride but not reverse it, so that every unit still gets where it is going. */
static void yield_to(rw_point push, rw_stride *stride)
{
    rw_fixed length = stride->pace * stride->ticks;
    rw_fixed strength = rw_length(push);
    rw_fixed limit = length - length / 4;
    if (strength > limit)
        push = rw_point_scale(rw_direction(push, strength, push), limit);

    rw_point travel = rw_point_add(rw_point_scale(stride->direction, length), push);
    rw_fixed distance = rw_length(travel);
    stride->direction = rw_direction(travel, distance, stride->direction);
    stride->pace = rw_clamp(distance / stride->ticks, 1, stride->pace);
}

/* The first obstacle in the way of a move, or NULL. Passing units may overlap by an eighth. */
static const rw_neighbor *first_in_the_way(const rw_world *world, rw_point direction,
                                           rw_fixed length)
{
    const rw_neighbor *first = NULL;
    rw_fixed first_ahead = RW_FIXED_MAX;
    RW_EACH (const rw_neighbor, obstacle, world->obstacles) {
        rw_point seen = rw_relative(obstacle->offset, direction);
        rw_fixed clearance = obstacle->clearance - obstacle->clearance / 8;
        int64_t miss_squared = rw_square(rw_max(seen.x - length, 0)) + rw_square(seen.y);
        if (seen.x <= obstacle->clearance / 16 || miss_squared >= rw_square(clearance))
            continue;
        if (!first || seen.x < first_ahead ||
            (seen.x == first_ahead && obstacle->slot < first->slot)) {
            first = obstacle;
            first_ahead = seen.x;
        }
    }
    return first;
}

/* The direction that just grazes an obstacle, on its left if `hand` is positive. */
static rw_point tangent(const rw_neighbor *obstacle, int32_t hand, rw_point fallback)
{
    rw_fixed distance = rw_length(obstacle->offset);
    rw_fixed sine = RW_FIXED_ONE;
    if (distance > obstacle->clearance)
        sine = (rw_fixed)((int64_t)obstacle->clearance * RW_FIXED_ONE / distance);
    rw_point turn = {rw_root(rw_square(RW_FIXED_ONE) - rw_square(sine)), hand > 0 ? sine : -sine};
    return rw_rotate(rw_direction(obstacle->offset, distance, fallback), turn);
}

static bool go_round(rw_world *world, uint32_t slot, rw_stride *stride)
{
    rw_unit *unit = &world->at.units[slot];
    rw_fixed length = stride->pace * stride->ticks;
    rw_point wanted = stride->direction;
    const rw_neighbor *obstacle =
        world->obstacles.count > 0 ? first_in_the_way(world, wanted, length) : NULL;
    if (!obstacle) {
        unit->detour -= (unit->detour > 0) - (unit->detour < 0);
        return true;
    }

    /* Keeping to one side carries a unit along a wall, where choosing afresh would dither. */
    int32_t hand = unit->detour > 0 ? 1 : -1;
    if (unit->detour == 0)
        hand = rw_cross(wanted, obstacle->offset) > 0 ? -1 : 1;
    for (int turns = 0; obstacle && turns < TURN_LIMIT; turns++) {
        stride->direction = tangent(obstacle, hand, wanted);
        obstacle = first_in_the_way(world, stride->direction, length);
    }
    unit->detour = obstacle ? -hand * DETOUR_MEMORY : hand * DETOUR_MEMORY;
    return !obstacle;
}

/* Waiting rather than walking into someone keeps a crowd from piling up on one path. */
static bool must_queue(const rw_world *world, const rw_stride *stride)
{
    if (world->walkers.count == 0)
        return false;
    rw_point travel = rw_point_scale(stride->direction, stride->pace * stride->ticks);
    RW_EACH (const rw_neighbor, walker, world->walkers) {
        if (rw_distance_squared(travel, walker->offset) < rw_square(walker->clearance * 3 / 8))
            return true;
    }
    return false;
}

static bool can_take(const rw_world *world, uint32_t slot, const rw_stride *stride)
{
    rw_point velocity = rw_point_scale(stride->direction, stride->pace);
    return rw_unit_can_travel(world, slot, velocity, stride->ticks);
}

/* A stride that would meet a wall slides along it, if no unit stands there. */
static bool keep_off_walls(rw_world *world, uint32_t slot, rw_stride *stride)
{
    if (can_take(world, slot, stride))
        return true;

    rw_point wanted = stride->direction;
    const rw_point slides[] = {{wanted.x < 0 ? -RW_FIXED_ONE : RW_FIXED_ONE, 0},
                               {0, wanted.y < 0 ? -RW_FIXED_ONE : RW_FIXED_ONE}};
    bool is_steep = rw_square(wanted.y) > rw_square(wanted.x);
    for (int i = 0; i < 2; i++) {
        stride->direction = slides[i ^ is_steep];
        if (can_take(world, slot, stride) &&
            !first_in_the_way(world, stride->direction, stride->pace * stride->ticks))
            return true;
    }
    world->at.units[slot].detour *= -1;
    return false;
}

bool rw_stride_avoid(rw_world *world, uint32_t slot, uint32_t pursued, rw_stride *stride)
{
    if (world->at.traits[slot] & RW_IS(INTANGIBLE)) {
        world->obstacles.count = 0;
        return !stride->is_near_wall || keep_off_walls(world, slot, stride);
    }
    list_neighbors(world, slot, pursued, stride);
    rw_point push =
        world->obstacles.count > 0 ? sort_neighbors(world, slot, stride) : (rw_point){0, 0};
    if (!rw_point_is_zero(push)) {
        rw_stride unbent = *stride;
        yield_to(push, stride);
        if (stride->is_near_wall && !can_take(world, slot, stride))
            *stride = unbent;
    }
    return go_round(world, slot, stride) &&
           (!stride->is_near_wall || keep_off_walls(world, slot, stride)) &&
           !must_queue(world, stride);
}

bool rw_unit_was_turned_aside(const rw_unit *unit)
{
    return abs(unit->detour) == DETOUR_MEMORY;
}

bool rw_unit_is_crowded(rw_world *world, uint32_t slot, rw_point *way_out)
{
    const rw_unit_type *type = rw_unit_type_of(world, slot);
    const rw_unit *unit = &world->at.units[slot];
    if (type->separates_only || world->at.traits[slot] & RW_IS(INTANGIBLE))
        return false;

    /* Whoever has its edge this near the unit's centre is well inside it. */
    rw_point position = world->at.positions[slot];
    world->nearby.count = 0;
    rw_roster_gather(world, unit->side, position, type->radius * 3 / 4);
    *way_out = (rw_point){0, 0};
    RW_EACH (const uint32_t, other, world->nearby) {
        if (*other == slot || rw_unit_is_moving(world, *other) ||
            !rw_unit_obstructs(world, *other, type))
            continue;
        rw_point apart = rw_point_subtract(position, world->at.positions[*other]);
        rw_point backwards = {-unit->facing.x, -unit->facing.y};
        rw_point push = parting_push(apart, type->radius + world->at.radii[*other], backwards);
        *way_out = rw_point_add(*way_out, rw_point_add(push, push));
    }
    return !rw_point_is_zero(*way_out);
}

static bool has_arrived_with(const rw_unit *other, const rw_unit *unit)
{
    return other->route.has_arrived && rw_point_equal(other->goal, unit->goal);
}

/* Whether the unit touches the circle that those who have arrived would fill, loosely packed.
 * Stopping any further out would string the crowd out along its way. */
static bool is_near_enough_to_join(const rw_world *world, uint32_t slot)
{
    const rw_unit *unit = &world->at.units[slot];
    int64_t area = 0;
    for (uint32_t other = 1; other < rw_pool_count(world, RW_POOL_UNITS); other++) {
        if (rw_unit_is_fighter(world, other) && has_arrived_with(&world->at.units[other], unit))
            area += rw_square(world->at.radii[other]);
    }
    rw_fixed reach = rw_root(area + area / 2) + world->at.radii[slot] + TOUCHING_GAP;
    return rw_distance_squared(world->at.positions[slot], unit->goal) <= rw_square(reach);
}

bool rw_unit_has_joined_crowd(rw_world *world, uint32_t slot)
{
    const rw_unit_type *type = rw_unit_type_of(world, slot);
    const rw_unit *unit = &world->at.units[slot];
    world->nearby.count = 0;
    for (uint32_t side = 0; side < RW_SIDE_COUNT; side++)
        rw_roster_gather(world, side, world->at.positions[slot], type->radius + TOUCHING_GAP);

    RW_EACH (const uint32_t, neighbor, world->nearby) {
        const rw_unit *other = &world->at.units[*neighbor];
        if (other == unit || rw_unit_is_moving(world, *neighbor) ||
            !rw_unit_obstructs(world, *neighbor, type))
            continue;
        rw_fixed contact = type->radius + world->at.radii[*neighbor];
        bool is_on_goal =
            rw_distance_squared(world->at.positions[*neighbor], unit->goal) < rw_square(contact);
        if (is_on_goal)
            return true;
        if (has_arrived_with(other, unit))
            return unit->route.is_waiting || type->separates_only ||
                   is_near_enough_to_join(world, slot);
    }
    return false;
}
