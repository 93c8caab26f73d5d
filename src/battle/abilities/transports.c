#include "battle/abilities/transports.h"

#include "battle/abilities/errands.h"
#include "battle/abilities/holding.h"
#include "battle/effects/behaviors.h"
#include "battle/effects/effects.h"
#include "battle/units/placement.h"

int32_t rw_transport_load_size(const rw_world *world, uint32_t slot)
{
    int32_t size = 0;
    RW_EACH_HELD (held, world, slot) {
        if (world->at.units[held].held_as == RW_HELD_AS_PASSENGER)
            size += rw_unit_type_of(world, held)->cargo_size;
    }
    return size;
}

bool rw_transport_has_room(const rw_world *world, const rw_transport *transport, uint32_t slot,
                           uint32_t passenger)
{
    const rw_unit *unit = &world->at.units[passenger];
    int32_t size = rw_unit_type_of(world, passenger)->cargo_size;
    if (passenger == slot || unit->holder || unit->flight || world->at.units[slot].holder ||
        rw_unit_is_morphing(world, passenger))
        return false;
    return size > 0 && size <= transport->largest &&
           size + rw_transport_load_size(world, slot) <= transport->space &&
           rw_held_count(world, slot, RW_HELD_AS_PASSENGER) < transport->most_units;
}

void rw_transport_load(rw_world *world, const rw_transport *transport, const rw_context *context)
{
    uint32_t slot = context->units[RW_ROLE_CASTER];
    uint32_t passenger = context->units[RW_ROLE_TARGET];
    if (!rw_unit_is_fighter(world, passenger) ||
        !rw_transport_has_room(world, transport, slot, passenger))
        return;
    rw_unit_hold(world, slot, passenger, RW_HELD_AS_PASSENGER);
    rw_unit_go_inside(world, passenger);

    rw_buff_apply(world, &(rw_application){transport->passenger_behavior, passenger, 1, -1},
                  context);
    rw_buff_apply(world, &(rw_application){transport->loaded_behavior, slot, 1, -1}, context);
    rw_effect_run(world, transport->on_load, context);
}

bool rw_transport_unload(rw_world *world, const rw_transport *transport, const rw_context *context)
{
    uint32_t slot = context->units[RW_ROLE_CASTER];
    uint32_t passenger = rw_held_first(world, slot, RW_HELD_AS_PASSENGER);
    if (!passenger)
        return false;

    rw_point place = rw_unit_find_room(world, passenger, world->at.positions[slot]);
    rw_context aimed = rw_context_aimed_at(context, (rw_place){passenger, place});
    rw_context_retain(world, &aimed);
    rw_unit_come_outside(world, passenger, place);
    rw_unit_let_go(world, passenger);
    rw_buffs_remove(world, (rw_buff_query){passenger, transport->passenger_behavior, slot}, 1);
    rw_buffs_remove(world, (rw_buff_query){slot, transport->loaded_behavior, slot}, 1);
    rw_effect_run(world, transport->on_unload, &aimed);
    rw_context_release(world, &aimed);
    return true;
}

void rw_transport_unload_all(rw_world *world, const rw_transport *transport,
                             const rw_context *context)
{
    /* Counting first means that an effect which loads them again cannot keep this going. */
    int32_t count = rw_held_count(world, context->units[RW_ROLE_CASTER], RW_HELD_AS_PASSENGER);
    while (count-- > 0)
        rw_transport_unload(world, transport, context);
}
