#include "battle/effects/missiles.h"

#include "battle/abilities/channels.h"
#include "battle/abilities/holding.h"
#include "battle/effects/effects.h"
#include "battle/effects/shells.h"
#include "battle/units/movement.h"
#include "battle/units/placement.h"
#include "battle/units/weapons.h"
#include "battle/world/trace.h"

static uint32_t choose_mover(const rw_rules *rules, const rw_missile_effect *missile,
                             rw_fixed distance)
{
    uint32_t mover = rules->unit_types.items[missile->unit].mover;
    RW_EACH (const rw_mover_choice, choice, missile->movers) {
        mover = choice->mover ? choice->mover : mover;
        if (distance <= choice->up_to)
            break;
    }
    return mover;
}

/* Heads for the target's edge. A flight that ends within two strides is taken as certain to. */
static void set_course(rw_world *world, uint32_t slot, rw_place goal, rw_fixed distance)
{
    rw_unit *unit = &world->at.units[slot];
    rw_fixed gap = rw_max(1, distance - world->at.radii[goal.unit]);
    unit->pace = rw_max(1, unit->pace); /* An order may have halted a unit that was thrown. */
    int32_t ticks = (gap + unit->pace - 1) / unit->pace;
    rw_point offset = rw_point_subtract(goal.point, world->at.positions[slot]);

    unit->facing = rw_direction(offset, distance, unit->facing);
    unit->is_arriving = ticks <= 2 * world->stride_ticks;
    world->at.velocities[slot] =
        rw_point_scale(unit->facing, unit->is_arriving ? gap / ticks : unit->pace);
    rw_unit_sleep_until(world, slot,
                        world->tick + (unit->is_arriving ? ticks : world->stride_ticks));
    rw_held_follow(world, slot);
}

static rw_point muzzle_of(const rw_world *world, rw_place from, rw_point goal)
{
    rw_fixed muzzle = from.unit ? rw_unit_type_of(world, from.unit)->muzzle : 0;
    if (muzzle == 0)
        return from.point;
    rw_point offset = rw_point_subtract(goal, from.point);
    rw_fixed distance = rw_length(offset);
    rw_point direction = rw_direction(offset, distance, offset);
    return rw_point_add(from.point, rw_point_scale(direction, rw_min(muzzle, distance)));
}

static void send_off(rw_world *world, uint32_t slot, rw_place goal, const rw_context *context)
{
    rw_unit *unit = &world->at.units[slot];
    rw_task *flight = &world->at.tasks[unit->flight];
    const rw_missile_effect *missile = &world->rules->effects.items[flight->effect].missile;
    rw_fixed distance = rw_length(rw_point_subtract(goal.point, world->at.positions[slot]));
    flight->mover = choose_mover(world->rules, missile, distance);

    const rw_mover *mover = &world->rules->movers.items[flight->mover];
    rw_world_tally(world, mover->header.gaps);
    unit->pace = rw_min(mover->speed > 0 ? mover->speed : missile->speed, RW_SPEED_LIMIT);
    if (mover->header.tag == RW_MOVER_SHELL)
        rw_shell_launch(world, slot, goal, context);
    else
        set_course(world, slot, goal, distance);
}

/* Returns the unit that is to fly, or 0. */
static uint32_t make_projectile(rw_world *world, const rw_missile_effect *missile, rw_place from,
                                rw_point goal, const rw_context *context)
{
    if (missile->throws && rw_unit_is_fighter(world, from.unit)) {
        const rw_unit *unit = &world->at.units[from.unit];
        if (unit->flight || unit->is_inside)
            return 0;
        rw_weapons_interrupt(world, from.unit);
        world->is_disturbed = true;
        return from.unit;
    }
    const rw_unit *caster = &world->at.units[context->units[RW_ROLE_CASTER]];
    rw_arrival arrival = {
        .unit_type = missile->unit,
        .side = caster->side,
        .position = muzzle_of(world, from, goal),
        .facing = caster->facing,
    };
    return rw_unit_create(world, &arrival);
}

static rw_place aim_of(const rw_world *world, const rw_missile_effect *missile, rw_place from,
                       const rw_context *context)
{
    rw_place to = rw_context_place(world, context, missile->to);
    if (rw_point_is_zero(missile->aim_offset))
        return to;
    rw_point line = rw_point_subtract(to.point, from.point);
    rw_point fallback = world->at.units[context->units[RW_ROLE_CASTER]].facing;
    rw_point offset = rw_rotate(missile->aim_offset, rw_direction(line, rw_length(line), fallback));
    return (rw_place){0, rw_point_confine(rw_point_add(to.point, offset))};
}

bool rw_missile_launch(rw_world *world, uint32_t effect, const rw_context *context)
{
    const rw_missile_effect *missile = &world->rules->effects.items[effect].missile;
    rw_place from = rw_context_place(world, context, missile->from);
    rw_place to = aim_of(world, missile, from, context);
    if (to.unit && !rw_unit_is_alive(world, to.unit))
        return false;

    uint32_t task = rw_pool_take(world, RW_POOL_TASKS);
    uint32_t slot = task ? make_projectile(world, missile, from, to.point, context) : 0;
    if (!slot) {
        if (task)
            rw_pool_give_back(world, RW_POOL_TASKS, task);
        return false;
    }

    rw_context flight = rw_context_aimed_at(context, to);
    flight.units[RW_ROLE_SOURCE] = slot;
    rw_context_retain(world, &flight);
    uint32_t channel = missile->is_channeled ? rw_channel_of(world, context) : 0;
    rw_channel_hold(world, context, channel, 1);
    world->at.tasks[task] = (rw_task){.context = flight, .effect = effect, .channel = channel};
    world->at.wakes[RW_POOL_TASKS][task] = RW_NEVER;

    world->at.units[slot].flight = task;
    send_off(world, slot, to, context);
    if (world->trace) {
        rw_trace_event(world, (rw_happening){RW_EVENT_LAUNCH, context->units[RW_ROLE_CASTER],
                                             to.unit, rw_unit_type_of(world, slot)->header.name,
                                             .cause = context->cause});
    }
    if (slot != from.unit)
        rw_unit_start_behaviors(world, slot);
    rw_effect_run(world, missile->on_launch, &flight);
    return true;
}

void rw_missile_finish(rw_world *world, uint32_t slot)
{
    uint32_t task = world->at.units[slot].flight;
    rw_context flight = world->at.tasks[task].context;
    uint32_t on_finish =
        world->rules->effects.items[world->at.tasks[task].effect].missile.on_finish;
    rw_channel_hold(world, &flight, world->at.tasks[task].channel, -1);
    world->at.units[slot].flight = 0;
    rw_pool_give_back(world, RW_POOL_TASKS, task);
    rw_effect_run(world, on_finish, &flight);
    rw_context_release(world, &flight);
}

/* A unit that was thrown comes down where there is room, and takes up its life again. */
static void land(rw_world *world, uint32_t slot)
{
    rw_unit_halt(world, slot);
    rw_missile_finish(world, slot);
    if (rw_unit_is_alive(world, slot) && !world->at.units[slot].flight)
        rw_unit_move_to(world, slot, rw_unit_find_room(world, slot, world->at.positions[slot]));
}

void rw_missile_fly(rw_world *world, uint32_t slot)
{
    if (!rw_unit_is_alive(world, slot))
        return;
    const rw_task *task = &world->at.tasks[world->at.units[slot].flight];
    rw_context flight = task->context;
    if (world->rules->movers.items[task->mover].header.tag == RW_MOVER_SHELL) {
        if (!rw_shell_fly(world, slot))
            return;
    } else if (!world->at.units[slot].is_arriving) {
        rw_place goal = rw_context_place(world, &flight, (rw_which){.role = RW_ROLE_TARGET});
        set_course(world, slot, goal,
                   rw_length(rw_point_subtract(goal.point, world->at.positions[slot])));
        return;
    }

    const rw_missile_effect *missile = &world->rules->effects.items[task->effect].missile;
    uint32_t target = flight.units[RW_ROLE_TARGET];
    bool has_missed = missile->on_miss && target && !rw_unit_is_alive(world, target);
    rw_effect_run(world, has_missed ? missile->on_miss : missile->on_impact, &flight);
    if (!rw_unit_is_alive(world, slot))
        return; /* Its own blast killed it, and it is buried like anything else. */
    if (missile->spares_thrown && world->at.units[slot].number != 0) {
        land(world, slot);
        return;
    }
    rw_missile_finish(world, slot);
    if (rw_unit_is_alive(world, slot))
        rw_unit_remove(world, slot);
}
