#include "battle/units/senses.h"

#include "battle/units/vitals.h"

static bool detects(rw_world *world, void *context, uint32_t slot, int64_t distance_squared)
{
    const rw_fixed *radius = context;
    return (world->at.traits[slot] & (RW_IS(DETECTOR) | RW_IS(DEAD))) == RW_IS(DETECTOR) &&
           distance_squared <= rw_square(world->at.units[slot].detection + *radius);
}

bool rw_unit_is_detected(rw_world *world, uint32_t slot, uint32_t side)
{
    if (world->at.traits[slot] & RW_IS(UNDETECTABLE) ||
        !rw_roster_may_hold(world, side, (rw_filter){.required = RW_IS(DETECTOR)}))
        return false;
    rw_nearest_query query = {
        .center = world->at.positions[slot],
        .limit_squared = rw_square(world->rules->largest_detection + world->at.radii[slot]),
        .accepts = detects,
        .context = &world->at.radii[slot],
    };
    return rw_roster_nearest(world, side, &query) != 0;
}

rw_traits rw_unit_examine(rw_world *world, rw_traits traits, rw_traits wanted, uint32_t asker,
                          uint32_t slot)
{
    if (rw_vital_read(world, slot, RW_VITAL_SHIELDS) > 0)
        traits |= RW_IS(HAS_SHIELDS);
    if (rw_vital_read(world, slot, RW_VITAL_ENERGY) > 0)
        traits |= RW_IS(HAS_ENERGY);
    if (rw_vital_read(world, slot, RW_VITAL_LIFE) < rw_vital_maximum(world, slot, RW_VITAL_LIFE))
        traits |= RW_IS(HURT);
    if (rw_unit_is_moving(world, slot))
        traits |= RW_IS(MOVING);

    if (rw_is_hiding(world, traits) && !(traits & RW_IS(ALLY)) && wanted & RW_IS(VISIBLE) &&
        !rw_unit_is_detected(world, slot, world->at.units[asker].side))
        traits &= ~RW_IS(VISIBLE);
    return traits;
}

bool rw_unit_threatens(const rw_world *world, uint32_t slot, rw_traits victim)
{
    if (world->at.traits[slot] & RW_IS(THREATENING))
        return true;
    const rw_unit_type *type = rw_unit_type_of(world, slot);
    uint32_t enabled = world->at.units[slot].enabled_armaments;
    victim = (victim | RW_IS(ENEMY) | RW_IS(VISIBLE)) & ~RW_IS(DEAD);
    for (uint32_t i = 0; i < type->armaments.count; i++) {
        if (enabled & RW_BIT(i) &&
            rw_filter_passes(type->armaments.items[i].weapon->targets, victim))
            return true;
    }
    return false;
}
