/* What one unit makes of another: filters, detection and threat. */
#ifndef RW_BATTLE_UNITS_SENSES_H
#define RW_BATTLE_UNITS_SENSES_H

#include "battle/units/units.h"

#define RW_CONCEALED (RW_IS(CLOAKED) | RW_IS(BURIED))

#define RW_EXAMINED (RW_IS(HAS_SHIELDS) | RW_IS(HAS_ENERGY) | RW_IS(HURT) | RW_IS(MOVING))

/* Whether a unit with these traits is seen by its enemies only through a detector. */
static inline bool rw_is_hiding(const rw_world *world, rw_traits traits)
{
    return traits & RW_CONCEALED && !(traits & RW_IS(REVEALED)) && !world->def.reveals_all;
}

/* Whether a detector of `side` covers the unit. */
bool rw_unit_is_detected(rw_world *world, uint32_t slot, uint32_t side);

/* Adds the traits that take work to find out: those of vitals, and being seen while concealed. */
rw_traits rw_unit_examine(rw_world *world, rw_traits traits, rw_traits wanted, uint32_t asker,
                          uint32_t slot);

static inline bool rw_unit_passes(rw_world *world, rw_filter filter, uint32_t asker, uint32_t slot)
{
    bool is_ally = world->at.units[slot].side == world->at.units[asker].side;
    rw_traits traits = world->at.traits[slot] | RW_IS(VISIBLE);
    traits |= is_ally ? RW_IS(ALLY) : RW_IS(ENEMY);
    traits |= slot == asker ? RW_IS(SELF) : 0;

    rw_traits wanted = filter.required | filter.excluded;
    if ((traits & RW_CONCEALED) | (wanted & RW_EXAMINED))
        traits = rw_unit_examine(world, traits, wanted, asker, slot);
    return rw_filter_passes(filter, traits);
}

/* Whether the unit has a weapon for an enemy with these traits, or counts as a threat anyway. */
bool rw_unit_threatens(const rw_world *world, uint32_t slot, rw_traits victim);

#endif
