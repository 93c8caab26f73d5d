#include "battle/effects/orders.h"

#include "battle/abilities/readiness.h"
#include "battle/effects/effects.h"
#include "battle/units/movement.h"
#include "battle/units/placement.h"
#include "battle/units/weapons.h"

static rw_order_kind kind_for(int32_t activity, rw_place target)
{
    switch (activity) {
    case RW_ACTIVITY_ATTACK:
        return target.unit ? RW_ORDER_ATTACK : RW_ORDER_ATTACK_MOVE;
    case RW_ACTIVITY_MOVE:
        return RW_ORDER_MOVE;
    case RW_ACTIVITY_STOP:
        return RW_ORDER_STOP;
    case RW_ACTIVITY_HOLD:
        return RW_ORDER_HOLD;
    default:
        return RW_ORDER_ABILITY;
    }
}

void rw_unit_send(rw_world *world, uint32_t slot, const rw_command *command)
{
    rw_order_kind idle = world->def.armies[world->at.units[slot].side].idle_order;
    bool ends_idle = command->kind == RW_ORDER_MOVE || command->kind == RW_ORDER_ATTACK_MOVE ||
                     command->kind == RW_ORDER_STOP;
    rw_unit_command(world, slot, command);
    if (ends_idle && idle == RW_ORDER_FIGHT)
        rw_unit_command(world, slot, &(rw_command){RW_ORDER_FIGHT, .timing = RW_TIMING_QUEUE});
}

bool rw_order_run(rw_world *world, const rw_order_effect *effect, const rw_context *context)
{
    uint32_t slot = rw_context_unit(world, context, effect->unit);
    rw_command command = {
        .target = rw_context_place(world, context, effect->to),
        .turns_off = effect->turns_off,
        .timing = effect->preempts    ? RW_TIMING_PREEMPT
                  : effect->is_queued ? RW_TIMING_QUEUE
                                      : RW_TIMING_REPLACE,
    };
    command.kind = kind_for(effect->activity, command.target);
    if (command.kind == RW_ORDER_ABILITY)
        command.armament = rw_unit_find_ability(world, slot, effect->ability, effect->group);
    if (command.kind == RW_ORDER_ATTACK && !rw_unit_is_alive(world, command.target.unit))
        command.kind = RW_ORDER_ATTACK_MOVE;
    if (!rw_unit_can_obey(world, slot, &command))
        return false;
    rw_unit_send(world, slot, &command);
    return true;
}

bool rw_cancel_run(rw_world *world, const rw_cancel_effect *effect, const rw_context *context)
{
    uint32_t slot = rw_context_unit(world, context, effect->unit);
    if (!rw_unit_is_fighter(world, slot))
        return false;
    rw_weapons_interrupt(world, slot);
    rw_errands_cancel(world, slot, effect->count > 0 ? effect->count : INT32_MAX, effect->forces);
    return true;
}

static rw_point destination(const rw_world *world, const rw_teleport_effect *effect, uint32_t slot,
                            const rw_context *context)
{
    rw_point from = world->at.positions[slot];
    rw_point anchor = effect->relative_to.role & RW_ROLE_NONE
                          ? from
                          : rw_context_place(world, context, effect->relative_to).point;
    rw_point offset = rw_point_subtract(rw_context_place(world, context, effect->to).point, anchor);
    rw_fixed distance = rw_length(offset);
    if (effect->range > 0 && distance > effect->range)
        offset = rw_point_scale(rw_direction(offset, distance, offset), effect->range);
    return rw_point_add(from, offset);
}

bool rw_teleport_run(rw_world *world, const rw_teleport_effect *effect, const rw_context *context)
{
    uint32_t slot = rw_context_unit(world, context, effect->unit);
    const rw_unit *unit = &world->at.units[slot];
    if (!rw_unit_is_fighter(world, slot) || unit->is_inside || unit->flight)
        return false;

    rw_point place = rw_unit_find_room(world, slot, destination(world, effect, slot, context));
    rw_unit_halt(world, slot);
    rw_weapons_interrupt(world, slot);
    rw_unit_move_to(world, slot, place);
    if (effect->clears_orders)
        rw_errands_cancel(world, slot, INT32_MAX, false);
    rw_effect_run(world, effect->on_arrival, context);
    return true;
}
