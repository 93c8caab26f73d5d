#ifndef RW_BATTLE_EFFECTS_MODIFICATIONS_H
#define RW_BATTLE_EFFECTS_MODIFICATIONS_H

#include "battle/units/units.h"

/* Works a unit's values out afresh from its type and its active buffs, so that whichever buff
 * leaves, and in whatever order, no trace of it remains. */
void rw_unit_refresh(rw_world *world, uint32_t slot);

#endif
