#include "battle/scenario/kiting.h"

#include "battle/units/routes.h"
#include "battle/units/senses.h"

#define RETREAT_DISTANCE RW_FIXED(3)
#define ELBOW_ROOM RW_FIXED(5)

enum {
    DIRECTION_COUNT = 16,
};

/* A sixteenth of a circle. */
static const rw_point direction_step = {3784, 1567};

static rw_fixed reach_of(const rw_world *world, uint32_t slot)
{
    return rw_unit_type_of(world, slot)->reach + world->at.units[slot].range_bonus;
}

/* Leaves in world->nearby the enemies that can hurt the unit and that it outranges. */
static void gather_pursuers(rw_world *world, uint32_t slot)
{
    rw_fixed reach = reach_of(world, slot);
    world->nearby.count = 0;
    rw_roster_gather(world, 1 - world->at.units[slot].side, world->at.positions[slot],
                     reach + RETREAT_DISTANCE);
    uint32_t count = 0;
    RW_EACH (const uint32_t, enemy, world->nearby) {
        if (reach_of(world, *enemy) < reach && world->at.traits[*enemy] & RW_IS(ARMED) &&
            rw_unit_threatens(world, *enemy, world->at.traits[slot]))
            world->nearby.items[count++] = *enemy;
    }
    world->nearby.count = count;
}

/* How far the nearest pursuer would still be from striking a unit at `place`, after `ticks`. */
static rw_fixed safety_at(const rw_world *world, uint32_t slot, rw_point place, int32_t ticks)
{
    int64_t safety = RW_LENGTH_LIMIT;
    RW_EACH (const uint32_t, enemy, world->nearby) {
        int64_t gap = rw_length(rw_point_subtract(world->at.positions[*enemy], place));
        gap -= world->at.radii[slot] + world->at.radii[*enemy] + reach_of(world, *enemy);
        gap -= (int64_t)world->at.units[*enemy].top_speed * ticks;
        safety = gap < safety ? gap : safety;
    }
    return rw_fixed_saturate(safety);
}

/* Valuing room as well as distance bends the flight into a circle before it ends in a corner. */
static bool find_refuge(const rw_world *world, uint32_t slot, rw_point *refuge)
{
    const rw_ground *ground = world->def.terrain ? rw_unit_ground(world, slot) : NULL;
    rw_point position = world->at.positions[slot];
    rw_point direction = {RW_FIXED_ONE, 0};
    int64_t best_score = INT64_MIN;
    for (int i = 0; i < DIRECTION_COUNT; i++, direction = rw_rotate(direction, direction_step)) {
        rw_point place = rw_point_add(position, rw_point_scale(direction, RETREAT_DISTANCE));
        if (ground && !rw_ground_is_line_clear(ground, position, place, RW_WALKING_MARGIN))
            continue;
        int64_t score = safety_at(world, slot, place, 0);
        score += ground ? rw_min(rw_ground_room(ground, place), ELBOW_ROOM) / 2 : 0;
        if (score > best_score) {
            best_score = score;
            *refuge = place;
        }
    }
    return best_score > INT64_MIN;
}

bool rw_kite_retreat(rw_world *world, uint32_t slot, int32_t ticks, rw_point *refuge)
{
    const rw_mount *mount = rw_unit_lead_mount(world, slot);
    rw_fixed speed = world->at.units[slot].top_speed;
    if (mount->winding || speed == 0)
        return false;

    gather_pursuers(world, slot);
    bool is_faster = true;
    RW_EACH (const uint32_t, enemy, world->nearby)
        is_faster &= speed > world->at.units[*enemy].top_speed;

    /* A unit that cannot open a gap shoots whenever it is ready. */
    int32_t wait = rw_max(0, rw_tick_at(mount->ready_at) - world->tick);
    bool is_ready = wait < (ticks + 1) / 2;
    if (is_ready && !is_faster)
        return false;
    int32_t exposure = is_ready ? ticks : wait + 2 * ticks;
    return safety_at(world, slot, world->at.positions[slot], exposure) < 0 &&
           find_refuge(world, slot, refuge);
}
