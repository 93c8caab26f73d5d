#include "battle/units/conduct.h"

#include "battle/effects/effects.h"
#include "battle/units/ammo.h"
#include "battle/units/avoidance.h"
#include "battle/units/movement.h"
#include "battle/units/routes.h"
#include "battle/units/weapons.h"

#define FOLLOWING_GAP RW_FIXED(2)
#define FOLLOWING_RANGE RW_FIXED(32)
#define CALL_FOR_HELP_RANGE RW_FIXED(4)

/* Puts a unit that has done as it was told back to its army's idle order. */
static void finish_order(rw_world *world, uint32_t slot)
{
    rw_unit *unit = &world->at.units[slot];
    rw_order_kind idle = world->def.armies[unit->side].idle_order;
    if (unit->order == RW_ORDER_ATTACK)
        unit->goal = world->at.positions[slot];
    unit->order = idle == RW_ORDER_FIGHT && unit->order == RW_ORDER_MOVE ? RW_ORDER_STOP : idle;
    unit->route.is_commanded = false;
}

/* The functions below return the tick at which the unit should next wake. */

static int32_t after_stride(const rw_world *world)
{
    return world->tick + world->stride_ticks;
}

static bool is_leader(rw_world *world, void *context, uint32_t slot, int64_t distance_squared)
{
    (void)context;
    (void)distance_squared;
    return rw_unit_is_alive(world, slot) && rw_unit_lead_mount(world, slot)->target != 0;
}

/* A unit with nothing to attack keeps up with those that have, which brings detectors along. */
static int32_t follow_army(rw_world *world, uint32_t slot)
{
    const rw_unit *unit = &world->at.units[slot];
    rw_nearest_query query = {world->at.positions[slot], rw_square(FOLLOWING_RANGE), is_leader,
                              NULL};
    bool may_follow = unit->top_speed > 0 &&
                      rw_roster_may_hold(world, unit->side, (rw_filter){.required = RW_IS(ARMED)});
    uint32_t leader = may_follow ? rw_roster_nearest(world, unit->side, &query) : 0;
    int32_t wake = leader ? rw_unit_approach(world, slot, leader, FOLLOWING_GAP) : 0;
    if (wake)
        return wake;
    rw_unit_halt(world, slot);
    return after_stride(world) + world->stride_ticks;
}

static bool keeps_target(const rw_world *world, rw_shooter shooter, rw_aim aim)
{
    if (!aim.armament || shooter.is_ordered)
        return aim.armament != NULL;
    if (aim.is_in_range)
        return rw_shooter_is_content(world, shooter, aim.armament->weapon, aim.target);

    /* A guard looks for a better target only when someone gets in its way. */
    const rw_unit *unit = &world->at.units[shooter.slot];
    if (unit->order == RW_ORDER_ATTACK_MOVE)
        return !rw_unit_was_turned_aside(unit) && rw_guard_gives_chase(world, shooter.slot, aim);
    return unit->order != RW_ORDER_HOLD && world->tick < unit->rescan_tick;
}

/* Only a unit that seeks enemies anywhere need look while none can be near. */
static bool is_on_lookout(const rw_world *world, uint32_t slot)
{
    const rw_unit *unit = &world->at.units[slot];
    if (unit->order == RW_ORDER_FIGHT || unit->order == RW_ORDER_STOP)
        return unit->order == RW_ORDER_FIGHT;
    return world->tick >= unit->rescan_tick || rw_unit_type_of(world, slot)->mount_count > 1;
}

/* Keeps the mount's target while it is the one to shoot at, and otherwise finds another. */
static rw_aim take_aim(rw_world *world, rw_shooter *shooter)
{
    uint32_t slot = shooter->slot;
    rw_mount *mount = rw_unit_mount(world, slot, shooter->mount);
    rw_aim aim = {0};
    if (rw_unit_is_alive(world, mount->target)) {
        int64_t squared = rw_units_distance_squared(world, slot, mount->target);
        aim = rw_shooter_aim(world, *shooter, mount->target, squared);
    }
    if (keeps_target(world, *shooter, aim))
        return aim;

    if (shooter->is_ordered)
        finish_order(world, slot);
    shooter->is_ordered = false;
    if (aim.armament || is_on_lookout(world, slot))
        aim = rw_shooter_acquire(world, *shooter, aim);
    rw_mount_set_target(world, mount, aim.target);
    return aim;
}

static int32_t close_in(rw_world *world, uint32_t slot, const rw_armament *armament,
                        uint32_t target)
{
    int32_t free_tick = rw_tick_at(world->at.units[slot].free_at);
    if (world->tick < free_tick)
        return rw_min(free_tick, after_stride(world));

    rw_course course = {
        .goal = world->at.positions[target],
        .near_enough = rw_weapon_reach(world, armament->weapon, slot, target),
        .contact = world->at.radii[slot] + world->at.radii[target],
        .pursued = target,
    };
    if (world->rules->settings.metric != RW_METRIC_STRAIGHT) {
        /* Walking is measured in a straight line, which is shorter. */
        int64_t straight = rw_root(rw_units_distance_squared(world, slot, target));
        course.near_enough = (rw_fixed)(course.near_enough * straight /
                                        rw_max(1, rw_units_measure(world, slot, target)));
    }
    rw_unit_lead_mount(world, slot)->channel++;
    return rw_unit_walk(world, slot, &course);
}

/* After a strike there is nothing to do until the weapon is ready, unless the target gets away. */
static int32_t after_strike(const rw_world *world, rw_shooter shooter)
{
    const rw_mount *mount = rw_unit_mount(world, shooter.slot, shooter.mount);
    int32_t ready_tick = rw_tick_at(mount->ready_at);
    if (rw_unit_is_alive(world, mount->target) && !rw_unit_is_moving(world, mount->target))
        return ready_tick;
    int32_t free_tick = rw_tick_at(world->at.units[shooter.slot].free_at);
    return rw_min(ready_tick, rw_max(free_tick, after_stride(world)));
}

/* A guard that is struck, and any near it that have nothing to do, go for the attacker. */
static void provoke(rw_world *world, uint32_t victim, uint32_t attacker)
{
    world->nearby.count = 0;
    rw_roster_gather(world, world->at.units[victim].side, world->at.positions[victim],
                     CALL_FOR_HELP_RANGE);
    RW_EACH (const uint32_t, ally, world->nearby) {
        const rw_unit *unit = &world->at.units[*ally];
        rw_mount *mount = rw_unit_lead_mount(world, *ally);
        if (unit->order != RW_ORDER_ATTACK_MOVE || mount->target)
            continue;
        rw_shooter shooter = {*ally, unit->lead_mount, false};
        int64_t squared = rw_units_distance_squared(world, *ally, attacker);
        if (rw_shooter_aim(world, shooter, attacker, squared).armament) {
            rw_mount_set_target(world, mount, attacker);
            rw_unit_wake_by(world, *ally, world->tick + 1);
        }
    }
}

static int32_t wind_up(rw_world *world, rw_shooter shooter)
{
    const rw_mount *mount = rw_unit_mount(world, shooter.slot, shooter.mount);
    if (world->now < mount->strike_at)
        return rw_tick_at(mount->strike_at);
    if (world->at.units[mount->target].order == RW_ORDER_ATTACK_MOVE)
        provoke(world, mount->target, shooter.slot);
    rw_weapon_strike(world, shooter);
    return after_strike(world, shooter);
}

static int32_t attack(rw_world *world, rw_shooter shooter, const rw_armament *armament)
{
    uint32_t slot = shooter.slot;
    const rw_mount *mount = rw_unit_mount(world, slot, shooter.mount);
    rw_point offset =
        rw_point_subtract(world->at.positions[mount->target], world->at.positions[slot]);
    rw_point direction = rw_direction(offset, rw_length(offset), world->at.units[slot].facing);
    if (!rw_weapon_face(world, slot, armament, direction))
        return world->tick + 1;
    if (world->now < mount->ready_at)
        return after_strike(world, shooter);

    /* The attacks of a burst with no gap all fall in one tick. */
    int32_t wake;
    do {
        if (!rw_weapon_start(world, slot, armament))
            return after_stride(world);
        wake = wind_up(world, shooter);
        mount = rw_unit_mount(world, slot, shooter.mount);
    } while (mount->burst_shots > 0 && !mount->winding && mount->ready_at <= world->now &&
             rw_unit_is_alive(world, mount->target) && rw_effects_have_budget(world));
    return wake;
}

static void tally_missing_attacks(rw_world *world, uint32_t slot)
{
    rw_unit *unit = &world->at.units[slot];
    unit->has_scouted = true;
    RW_EACH (const rw_attack_gap, missing, rw_unit_type_of(world, slot)->attack_gaps)
        world->gap_counts[missing->gap] +=
            rw_roster_may_hold(world, 1 - unit->side, missing->against);
}

/* The first mount that has something to shoot at leads the unit. */
static rw_aim choose_lead(rw_world *world, rw_shooter *shooter)
{
    rw_unit *unit = &world->at.units[shooter->slot];
    uint32_t mount_count = rw_unit_type_of(world, shooter->slot)->mount_count;
    if (!shooter->is_ordered && !rw_unit_mount(world, shooter->slot, 0)->winding)
        shooter->mount = 0;
    rw_aim aim = take_aim(world, shooter);
    while (!aim.armament && shooter->mount + 1 < mount_count &&
           !rw_unit_mount(world, shooter->slot, shooter->mount + 1)->winding) {
        shooter->mount++;
        aim = take_aim(world, shooter);
    }
    unit->lead_mount = shooter->mount;
    return aim;
}

static int32_t stand_by(rw_world *world, uint32_t slot)
{
    rw_unit_halt(world, slot);
    return RW_NEVER;
}

/* Takes a stride towards where the unit was sent. Returns 0 if it has arrived. */
static int32_t walk_to_goal(rw_world *world, uint32_t slot)
{
    rw_unit *unit = &world->at.units[slot];
    bool is_hindered = unit->detour != 0 || rw_unit_type_of(world, slot)->separates_only;
    if (unit->route.has_arrived || rw_unit_is_at(world, slot, unit->goal) ||
        (is_hindered && rw_unit_has_joined_crowd(world, slot))) {
        unit->route.has_arrived = true;
        rw_unit_halt(world, slot);
        return 0;
    }
    return rw_unit_walk(world, slot, &(rw_course){unit->goal, RW_ARRIVAL_TOLERANCE});
}

/* No enemy can come within its sight before then. */
static int32_t keep_watch(rw_world *world, uint32_t slot)
{
    rw_unit_halt(world, slot);
    return rw_max(after_stride(world), world->at.units[slot].rescan_tick);
}

/* What a unit does while it has nothing to attack. */
static int32_t carry_on(rw_world *world, uint32_t slot)
{
    rw_unit *unit = &world->at.units[slot];
    if (unit->order == RW_ORDER_STOP)
        return stand_by(world, slot);
    if (unit->order == RW_ORDER_HOLD)
        return keep_watch(world, slot);
    if (unit->order != RW_ORDER_ATTACK_MOVE)
        return follow_army(world, slot);

    int32_t wake = walk_to_goal(world, slot);
    unit->route.is_commanded &= wake != 0;
    return wake ? wake : keep_watch(world, slot);
}

static int32_t fight_with_lead_mount(rw_world *world, uint32_t slot)
{
    rw_unit *unit = &world->at.units[slot];
    rw_shooter shooter = {slot, unit->lead_mount, unit->order == RW_ORDER_ATTACK};
    if (rw_unit_lead_mount(world, slot)->winding)
        return wind_up(world, shooter);
    if (!unit->has_scouted)
        tally_missing_attacks(world, slot);

    rw_aim aim = choose_lead(world, &shooter);
    if (!aim.armament) {
        rw_ammo_tally_if_spent(world, slot);
        return carry_on(world, slot);
    }
    unit->route.has_arrived = false;
    if (!aim.is_in_range)
        return close_in(world, slot, aim.armament, aim.target);
    int32_t clear_tick = rw_unit_step_clear(world, slot);
    if (clear_tick)
        return clear_tick;
    rw_unit_halt(world, slot);
    return attack(world, shooter, aim.armament);
}

/* Other mounts fire at whatever they can reach from where the lead has put the unit. */
static int32_t fight_with_other_mount(rw_world *world, uint32_t slot, uint32_t index)
{
    rw_shooter shooter = {.slot = slot, .mount = index};
    rw_mount *mount = rw_unit_mount(world, slot, index);
    if (mount->winding)
        return wind_up(world, shooter);
    if (world->now < mount->ready_at)
        return rw_tick_at(mount->ready_at);

    rw_mount_set_target(world, mount, rw_unit_lead_mount(world, slot)->target);
    rw_aim aim = take_aim(world, &shooter);
    return aim.is_in_range ? attack(world, shooter, aim.armament) : after_stride(world);
}

static int32_t fight(rw_world *world, uint32_t slot)
{
    const rw_unit_type *type = rw_unit_type_of(world, slot);
    int32_t wake = fight_with_lead_mount(world, slot);
    for (uint32_t i = 0; type->mount_count > 1 && i < type->mount_count; i++) {
        if (i != world->at.units[slot].lead_mount)
            wake = rw_min(wake, fight_with_other_mount(world, slot, i));
    }
    return type->hunts_missiles ? world->tick + 1 : wake;
}

int32_t rw_unit_obey(rw_world *world, uint32_t slot)
{
    if (world->at.units[slot].order == RW_ORDER_MOVE) {
        int32_t wake = walk_to_goal(world, slot);
        if (wake)
            return wake;
        finish_order(world, slot);
    }

    uint32_t order = world->at.units[slot].order;
    rw_traits traits = world->at.traits[slot];
    if (order == RW_ORDER_STOP || traits & RW_HOLDS_FIRE ||
        (order == RW_ORDER_FIGHT && traits & RW_IS(PASSIVE)))
        return stand_by(world, slot);
    return fight(world, slot);
}

void rw_units_alert_attackers(rw_world *world)
{
    uint32_t count = rw_pool_count(world, RW_POOL_UNITS);
    for (uint32_t slot = 1; slot < count; slot++) {
        const rw_mount *mount = rw_unit_lead_mount(world, slot);
        uint32_t target = mount->target;
        bool is_gone = !rw_unit_is_alive(world, target);
        bool has_changed = is_gone | rw_unit_is_moving(world, target);
        if (has_changed & (target != 0) & !mount->winding) {
            rw_shooter shooter = {slot, world->at.units[slot].lead_mount, false};
            rw_unit_wake_by(world, slot, after_strike(world, shooter));
        }
    }
}

void rw_unit_take_order(rw_world *world, uint32_t slot, rw_order_kind kind, rw_point goal,
                        uint32_t target)
{
    rw_unit *unit = &world->at.units[slot];
    rw_mount *mount = rw_unit_lead_mount(world, slot);
    bool has_goal = kind == RW_ORDER_MOVE || kind == RW_ORDER_ATTACK_MOVE;
    if (has_goal && world->def.terrain)
        goal = rw_unit_destination(world, slot, goal);
    bool is_same_target = kind == RW_ORDER_ATTACK && mount->target == target;
    bool is_same_aim = has_goal ? rw_point_equal(goal, unit->goal) : !target || is_same_target;
    if (kind == unit->order && is_same_aim)
        return;

    /* A new order cuts the backswing short, unless it leaves the choice of target to the unit. */
    bool is_free_hand =
        kind == RW_ORDER_FIGHT || kind == RW_ORDER_ATTACK_MOVE || kind == RW_ORDER_HOLD;
    if (!is_same_target && !is_free_hand) {
        rw_weapons_interrupt(world, slot);
        rw_mount_set_target(world, mount, 0);
        unit->lead_mount = target ? rw_unit_mount_for(world, slot, target) : 0;
        rw_mount_set_target(world, rw_unit_lead_mount(world, slot), target);
        unit->free_at = world->now;
    }
    unit->order = kind;
    unit->goal = has_goal ? goal : (rw_point){0, 0};
    unit->route.has_arrived = false;
    unit->route.is_commanded = false;
    rw_unit_wake_by(world, slot, world->tick);
}
