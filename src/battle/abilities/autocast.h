/* A unit's own decisions to use abilities: by their autocast fields, or else by their tactics. */
#ifndef RW_BATTLE_ABILITIES_AUTOCAST_H
#define RW_BATTLE_ABILITIES_AUTOCAST_H

#include "battle/units/units.h"

static inline bool rw_unit_autocasts(const rw_world *world, uint32_t slot,
                                     const rw_armament *armament)
{
    const rw_autocast *autocast = &armament->ability->autocast;
    ptrdiff_t index = armament - rw_unit_type_of(world, slot)->casts.items;
    bool is_flipped = world->at.units[slot].autocast_flips & RW_BIT(index);
    return autocast->is_offered && autocast->starts_on != is_flipped;
}

/* The ability is one of the unit's, and can autocast. */
void rw_unit_set_autocast(rw_world *world, uint32_t slot, const rw_armament *armament, bool is_on);

/* Uses whichever abilities there is a reason for. */
void rw_unit_ponder(rw_world *world, uint32_t slot);

#endif
