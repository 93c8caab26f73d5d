/* How far apart things are, as the rules' settings measure it. */
#ifndef RW_BATTLE_UNITS_DISTANCES_H
#define RW_BATTLE_UNITS_DISTANCES_H

#include "battle/units/units.h"

static inline rw_fixed rw_measure(const rw_world *world, rw_point offset)
{
    return world->rules->settings.metric == RW_METRIC_STRAIGHT ? rw_length(offset)
                                                               : rw_octagonal_length(offset);
}

static inline rw_fixed rw_units_measure(const rw_world *world, uint32_t first, uint32_t second)
{
    return rw_measure(world,
                      rw_point_subtract(world->at.positions[first], world->at.positions[second]));
}

/* What is added to a range, to give the distance between centres that it spans. Either unit may be
 * 0, for a point. */
static inline rw_fixed rw_range_allowance(const rw_world *world, uint32_t slot, uint32_t target)
{
    if (world->rules->settings.ranges == RW_RANGES_FROM_EDGES)
        return world->at.radii[slot] + world->at.radii[target];
    const rw_unit_type *type = rw_unit_type_of(world, target);
    return (slot ? rw_unit_type_of(world, slot)->muzzle : 0) + (type->width + type->depth) / 4;
}

#endif
