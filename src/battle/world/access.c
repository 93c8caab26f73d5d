/* Looking at a world's units, and giving them orders, from outside. */
#include "rulewright/abilities.h"

#include "battle/abilities/autocast.h"
#include "battle/abilities/errands.h"
#include "battle/abilities/readiness.h"
#include "battle/abilities/timers.h"
#include "battle/effects/behaviors.h"
#include "battle/effects/validators.h"
#include "battle/units/vitals.h"

uint32_t rw_world_tick(const rw_world *world)
{
    return (uint32_t)world->tick;
}

rw_ending rw_world_ending(const rw_world *world)
{
    return world->at.state->outcome ? (rw_ending)world->at.state->ending : RW_ENDING_NONE;
}

rw_entity rw_world_army_unit(const rw_world *world, uint32_t side, uint32_t index)
{
    if (side >= RW_SIDE_COUNT || index >= world->formations[side].posts.count)
        return (rw_entity){0};

    /* The armies arrive first, so each of their units has a serial equal to its slot. */
    uint32_t slot = world->at.state->first_slots[side] + world->formations[side].arrivals[index];
    return (rw_entity){slot, slot};
}

rw_entity rw_world_next_unit(const rw_world *world, rw_entity previous)
{
    for (uint32_t slot = previous.slot + 1; slot < rw_pool_count(world, RW_POOL_UNITS); slot++) {
        if (rw_unit_is_alive(world, slot))
            return (rw_entity){slot, world->at.units[slot].generation};
    }
    return (rw_entity){0};
}

bool rw_world_view(const rw_world *world, rw_entity unit, rw_unit_view *out)
{
    uint32_t slot = rw_slot_of(world, unit);
    if (!slot)
        return false;
    const rw_unit *record = &world->at.units[slot];
    *out = (rw_unit_view){
        .unit_type = rw_unit_type_of(world, slot)->header.identity,
        .side = record->side,
        .number = record->number,
        .position = world->at.positions[slot],
        .facing = record->facing,
        .velocity = world->at.velocities[slot],
        .radius = world->at.radii[slot],
        .life = rw_vital_read(world, slot, RW_VITAL_LIFE),
        .shields = rw_vital_read(world, slot, RW_VITAL_SHIELDS),
        .energy = rw_vital_read(world, slot, RW_VITAL_ENERGY),
        .life_max = rw_vital_maximum(world, slot, RW_VITAL_LIFE),
        .shields_max = rw_vital_maximum(world, slot, RW_VITAL_SHIELDS),
        .energy_max = rw_vital_maximum(world, slot, RW_VITAL_ENERGY),
        .cooldown_ticks = (uint32_t)rw_max(
            0, rw_tick_at(rw_unit_lead_mount(world, slot)->ready_at) - world->tick),
        .armor = record->armor,
        .speed = record->top_speed,
        .target = rw_entity_of(world, rw_unit_lead_mount(world, slot)->target),
        .holder = rw_entity_of(world, record->holder),
        .is_inside = record->is_inside,
    };
    return true;
}

/* False if the unit cannot be given the order. */
static bool read_order(rw_world *world, uint32_t slot, const rw_order *order, rw_command *command)
{
    bool has_target = order->kind == RW_ORDER_ATTACK ||
                      (order->kind == RW_ORDER_ABILITY && order->target.slot != 0);
    uint32_t target = has_target ? rw_slot_of(world, order->target) : 0;
    if (!rw_unit_is_fighter(world, slot) || (uint32_t)order->kind > RW_ORDER_ABILITY ||
        (has_target && !target))
        return false;

    *command = (rw_command){
        .kind = order->kind,
        .target = {target, target ? world->at.positions[target] : rw_point_confine(order->point)},
        .turns_off = order->turns_off,
        .timing = order->is_queued ? RW_TIMING_QUEUE : RW_TIMING_REPLACE,
    };
    if (order->kind == RW_ORDER_ABILITY)
        command->armament = rw_unit_find_ability(world, slot, order->ability, 0);
    return (command->armament && order->is_queued) || rw_unit_can_obey(world, slot, command);
}

bool rw_world_can_order(rw_world *world, rw_entity unit, const rw_order *order)
{
    rw_command command;
    return read_order(world, rw_slot_of(world, unit), order, &command);
}

rw_status rw_world_order(rw_world *world, rw_entity unit, const rw_order *order)
{
    uint32_t slot = rw_slot_of(world, unit);
    rw_command command;
    if (!read_order(world, slot, order, &command))
        return RW_ERROR_ARGUMENT;
    rw_world_begin_meddling(world);
    rw_unit_command(world, slot, &command);
    return rw_world_end_meddling(world);
}

bool rw_world_ability(rw_world *world, rw_entity unit, uint32_t index, rw_ability_view *out)
{
    uint32_t slot = rw_slot_of(world, unit);
    const rw_unit_type *type = rw_unit_type_of(world, slot);
    if (!slot || index >= type->casts.count)
        return false;
    const rw_armament *armament = &type->casts.items[index];
    const rw_ability *ability = armament->ability;
    rw_timer timer = rw_timer_read(world, slot, ability);
    *out = (rw_ability_view){
        .ability = ability->header.identity,
        .is_ready = rw_ability_is_ready(world, slot, armament),
        .is_on = rw_buff_find(world, (rw_buff_query){slot, ability->behavior, 0}) != 0,
        .autocasts = rw_unit_autocasts(world, slot, armament),
        .cooldown_ticks = (uint32_t)rw_tick_at(rw_timer_left(world, timer)),
        .charges = rw_min(timer.charges, ability->price.most_charges),
        .range = ability->range,
    };
    return true;
}

rw_status rw_world_set_autocast(rw_world *world, rw_entity unit, uint32_t ability, bool is_on)
{
    uint32_t slot = rw_slot_of(world, unit);
    const rw_armament *armament = slot ? rw_unit_find_ability(world, slot, ability, 0) : NULL;
    if (!armament || !armament->ability->autocast.is_offered)
        return RW_ERROR_ARGUMENT;
    rw_unit_set_autocast(world, slot, armament, is_on);
    rw_unit_wake_by(world, slot, world->tick);
    world->at.state->next_tick = world->tick;
    return RW_OK;
}

bool rw_world_validate(rw_world *world, uint32_t validator, rw_entity caster, rw_entity target)
{
    const rw_rules *rules = world->rules;
    uint32_t slot = rw_slot_of(world, caster);
    uint32_t other = target.slot ? rw_slot_of(world, target) : slot;
    if (!slot || !other || validator >= rules->validators.count)
        return false;
    rw_context context = rw_innate_context(world, slot);
    context.units[RW_ROLE_TARGET] = other;
    uint32_t side = world->at.units[slot].home_side;
    return rw_validator_passes(
        world, rw_copy_for_side(rules, rules->validators.count, validator, side), &context);
}
