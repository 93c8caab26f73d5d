#include "battle/effects/missiles.h"

#include "battle/effects/effects.h"
#include "battle/effects/shells.h"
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
    int32_t ticks = (gap + unit->pace - 1) / unit->pace;
    rw_point offset = rw_point_subtract(goal.point, world->at.positions[slot]);

    unit->facing = rw_direction(offset, distance, unit->facing);
    unit->is_arriving = ticks <= 2 * world->stride_ticks;
    world->at.velocities[slot] =
        rw_point_scale(unit->facing, unit->is_arriving ? gap / ticks : unit->pace);
    rw_unit_sleep_until(world, slot,
                        world->tick + (unit->is_arriving ? ticks : world->stride_ticks));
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

bool rw_missile_launch(rw_world *world, uint32_t effect, const rw_context *context)
{
    const rw_missile_effect *missile = &world->rules->effects.items[effect].missile;
    rw_place from = rw_context_place(world, context, missile->from);
    rw_place to = rw_context_place(world, context, missile->to);
    if (to.unit && !rw_unit_is_alive(world, to.unit))
        return false;

    uint32_t caster = context->units[RW_ROLE_CASTER];
    rw_arrival arrival = {
        .unit_type = missile->unit,
        .side = world->at.units[caster].side,
        .position = muzzle_of(world, from, to.point),
        .facing = world->at.units[caster].facing,
    };
    uint32_t task = rw_pool_take(world, RW_POOL_TASKS);
    uint32_t slot = task ? rw_unit_create(world, &arrival) : 0;
    if (!slot) {
        if (task)
            rw_pool_give_back(world, RW_POOL_TASKS, task);
        return false;
    }

    rw_context errand = rw_context_aimed_at(context, to);
    errand.units[RW_ROLE_SOURCE] = slot;
    rw_context_retain(world, &errand);
    world->at.tasks[task] = (rw_task){.context = errand, .effect = effect};
    world->at.wakes[RW_POOL_TASKS][task] = RW_NEVER;

    world->at.units[slot].flight = task;
    send_off(world, slot, to, context);
    if (world->trace) {
        rw_trace_event(world, (rw_happening){RW_EVENT_LAUNCH, caster, to.unit,
                                             rw_unit_type_of(world, slot)->header.name,
                                             .cause = context->cause});
    }
    rw_unit_start_behaviors(world, slot);
    rw_effect_run(world, missile->on_launch, &errand);
    return true;
}

void rw_missile_finish(rw_world *world, uint32_t slot)
{
    uint32_t task = world->at.units[slot].flight;
    rw_context errand = world->at.tasks[task].context;
    uint32_t on_finish =
        world->rules->effects.items[world->at.tasks[task].effect].missile.on_finish;
    world->at.units[slot].flight = 0;
    rw_pool_give_back(world, RW_POOL_TASKS, task);
    rw_effect_run(world, on_finish, &errand);
    rw_context_release(world, &errand);
}

void rw_missile_fly(rw_world *world, uint32_t slot)
{
    if (!rw_unit_is_alive(world, slot))
        return;
    const rw_task *task = &world->at.tasks[world->at.units[slot].flight];
    rw_context errand = task->context;
    if (world->rules->movers.items[task->mover].header.tag == RW_MOVER_SHELL) {
        if (!rw_shell_fly(world, slot))
            return;
    } else if (!world->at.units[slot].is_arriving) {
        rw_place goal = rw_context_place(world, &errand, (rw_which){.role = RW_ROLE_TARGET});
        set_course(world, slot, goal,
                   rw_length(rw_point_subtract(goal.point, world->at.positions[slot])));
        return;
    }

    rw_effect_run(world, world->rules->effects.items[task->effect].missile.on_impact, &errand);
    if (!rw_unit_is_alive(world, slot))
        return; /* Its own blast killed it, and it is buried like anything else. */
    rw_missile_finish(world, slot);
    if (rw_unit_is_alive(world, slot))
        rw_unit_remove(world, slot);
}
