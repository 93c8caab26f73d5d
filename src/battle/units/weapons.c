#include "battle/units/weapons.h"

#include "battle/effects/context.h"
#include "battle/effects/effects.h"
#include "battle/units/ammo.h"
#include "battle/units/senses.h"
#include "battle/units/vitals.h"
#include "battle/world/trace.h"

bool rw_weapon_face(rw_world *world, uint32_t slot, const rw_armament *armament, rw_point direction)
{
    rw_unit *unit = &world->at.units[slot];
    const rw_turret *turret = armament->turret;
    rw_angle arc = armament->weapon->half_arc;
    if (!turret || !rw_within_angle(unit->facing, direction, turret->half_arc)) {
        if (armament->mount == unit->lead_mount) {
            rw_angle step = rw_unit_type_of(world, slot)->standing_turn;
            unit->facing = rw_turn_towards(unit->facing, direction, step);
        }
        if (!turret)
            return rw_within_angle(unit->facing, direction, arc);
    }

    rw_mount *mount = rw_unit_mount(world, slot, armament->mount);
    mount->aim = rw_turn_towards(mount->aim, direction, turret->turn);
    return rw_within_angle(mount->aim, direction, arc) &&
           (arc.x < 0 || rw_within_angle(unit->facing, direction, turret->half_arc));
}

static rw_context root_context(uint32_t slot, const rw_mount *mount, const rw_armament *armament)
{
    return (rw_context){
        .units = {slot, slot, mount->target, slot},
        .armament = armament->number,
        .cause = mount->cause,
    };
}

static rw_fixed at_rate(rw_fixed duration, rw_fixed rate)
{
    return rate == RW_FIXED_ONE ? duration : rw_fixed_divide(duration, rate);
}

static rw_fixed period_of(const rw_world *world, const rw_weapon *weapon, uint32_t side)
{
    rw_fixed factor = world->factors[side].period;
    if (factor == RW_FIXED_ONE)
        return weapon->period;
    rw_fixed period = rw_fixed_multiply(weapon->period, factor);
    return world->rules->settings.arithmetic == RW_ARITHMETIC_WHOLE ? rw_fixed_round(period)
                                                                    : period;
}

/* Bends the attack that has just been timed to the unit's own windups and bursts. */
static void keep_rhythm(const rw_unit_type *type, rw_mount *mount)
{
    rw_time windup =
        (rw_time)type->extra_windup + (mount->burst_shots == 0 ? type->burst_windup : 0);
    mount->strike_at += windup;
    mount->ready_at += windup;
    if (mount->burst_shots + 1 < type->burst)
        mount->ready_at = mount->strike_at + type->burst_gap;
}

bool rw_weapon_start(rw_world *world, uint32_t slot, const rw_armament *armament)
{
    const rw_weapon *weapon = armament->weapon;
    const rw_unit_type *type = rw_unit_type_of(world, slot);
    if (!rw_vitals_can_pay(world, slot, weapon->costs) ||
        (type->has_own_rhythm && !rw_ammo_is_left(world, slot)))
        return false;

    /* An attack that follows straight on starts between ticks, so periods keep their fractions. */
    rw_unit *unit = &world->at.units[slot];
    rw_mount *mount = rw_unit_mount(world, slot, armament->mount);
    rw_time start = mount->ready_at > world->now - RW_FIXED_ONE ? mount->ready_at : world->now;
    rw_fixed rate = rw_max(1, rw_fixed_multiply(unit->attack_rate, weapon->rate));
    rw_fixed delay =
        rw_random_between(rw_world_random(world), weapon->delay_min, weapon->delay_max);
    rw_fixed cycle = rw_fixed_add(at_rate(period_of(world, weapon, unit->side), rate), delay);

    mount->winding = armament->number;
    mount->strike_at = start + at_rate(weapon->windup, rate);
    mount->ready_at = start + rw_max(cycle, rw_max(weapon->cooldown, RW_FIXED_ONE));
    if (type->has_own_rhythm)
        keep_rhythm(type, mount);
    if (armament->mount == unit->lead_mount)
        unit->free_at = mount->strike_at + at_rate(weapon->backswing, rate);

    rw_world_tally(world, weapon->header.gaps);
    if (world->trace) {
        mount->cause = rw_trace_attack(world, weapon->header.name);
        rw_trace_event(world, (rw_happening){RW_EVENT_ATTACK, slot, mount->target,
                                             weapon->header.name, .cause = mount->cause});
    }
    return true;
}

static bool is_still_there(rw_world *world, uint32_t slot, const rw_weapon *weapon, uint32_t target)
{
    rw_fixed reach = rw_weapon_reach(world, weapon, slot, target) + weapon->range_slop;
    return rw_unit_is_alive(world, target) &&
           rw_units_distance_squared(world, slot, target) <= rw_square(reach) &&
           rw_unit_passes(world, weapon->targets, slot, target);
}

/* An attack that never lands costs no cooldown. */
static void abandon(rw_world *world, uint32_t slot, rw_mount *mount)
{
    mount->winding = 0;
    mount->ready_at = world->now;
    if (mount == rw_unit_lead_mount(world, slot))
        world->at.units[slot].free_at = world->now;
}

void rw_weapon_strike(rw_world *world, rw_shooter shooter)
{
    uint32_t slot = shooter.slot;
    rw_mount *mount = rw_unit_mount(world, slot, shooter.mount);
    const rw_armament *armament = &world->rules->armaments.items[mount->winding];
    const rw_weapon *weapon = armament->weapon;
    if (!is_still_there(world, slot, weapon, mount->target)) {
        abandon(world, slot, mount);
        return;
    }

    mount->winding = 0;
    mount->channel++;
    const rw_unit_type *type = rw_unit_type_of(world, slot);
    if (type->has_own_rhythm) {
        mount->burst_shots = (mount->burst_shots + 1) % type->burst;
        rw_ammo_use(world, slot);
    }

    rw_context context = root_context(slot, mount, armament);
    RW_EACH (const rw_amount, cost, weapon->costs)
        rw_vital_change(world, slot, cost->word, -cost->value, &context);
    context.frame = rw_frame_create_root(world, &context);
    rw_effect_run(world, weapon->effect, &context);
    if (type->on_attack)
        rw_effect_run(world, type->on_attack, &context);
    rw_frame_release(world, context.frame);
}

void rw_weapons_interrupt(rw_world *world, uint32_t slot)
{
    for (uint32_t i = 0; i < world->block.mounts_per_unit; i++) {
        rw_mount *mount = rw_unit_mount(world, slot, i);
        mount->channel++;
        if (mount->winding)
            abandon(world, slot, mount);
    }
}

void rw_weapons_stand_down(rw_world *world, uint32_t slot)
{
    rw_weapons_interrupt(world, slot);
    for (uint32_t i = 0; i < world->block.mounts_per_unit; i++)
        rw_mount_set_target(world, rw_unit_mount(world, slot, i), 0);
}
