/* Looking at a world's units, and giving them orders, from outside. */
#include "battle/units/conduct.h"
#include "battle/units/targeting.h"
#include "battle/units/vitals.h"

uint32_t rw_world_tick(const rw_world *world)
{
    return (uint32_t)world->tick;
}

rw_ending rw_world_ending(const rw_world *world)
{
    return world->at.state->outcome ? (rw_ending)world->at.state->ending : RW_ENDING_NONE;
}

/* 0 if the unit is dead. */
static uint32_t slot_of(const rw_world *world, rw_entity entity)
{
    bool is_alive = entity.slot < rw_pool_count(world, RW_POOL_UNITS) &&
                    rw_unit_is_alive(world, entity.slot) &&
                    world->at.units[entity.slot].generation == entity.generation;
    return is_alive ? entity.slot : 0;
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
    uint32_t slot = slot_of(world, unit);
    if (!slot)
        return false;
    const rw_unit *record = &world->at.units[slot];
    *out = (rw_unit_view){
        .unit_type = record->type,
        .side = record->side,
        .number = record->number,
        .position = world->at.positions[slot],
        .facing = record->facing,
        .radius = world->at.radii[slot],
        .life = rw_vital_read(world, slot, RW_VITAL_LIFE),
        .shields = rw_vital_read(world, slot, RW_VITAL_SHIELDS),
        .energy = rw_vital_read(world, slot, RW_VITAL_ENERGY),
    };
    return true;
}

rw_status rw_world_order(rw_world *world, rw_entity unit, const rw_order *order)
{
    uint32_t slot = slot_of(world, unit);
    uint32_t target = order->kind == RW_ORDER_ATTACK ? slot_of(world, order->target) : 0;
    if (!rw_unit_is_fighter(world, slot) || (uint32_t)order->kind > RW_ORDER_HOLD)
        return RW_ERROR_ARGUMENT;
    if (order->kind == RW_ORDER_ATTACK && !rw_unit_can_be_ordered_at(world, slot, target))
        return RW_ERROR_ARGUMENT;

    rw_unit_take_order(world, slot, order->kind, rw_point_confine(order->point), target);
    world->at.state->next_tick = world->tick;
    return RW_OK;
}
