/* Finding somewhere for a unit that appears without walking there. */
#ifndef RW_BATTLE_UNITS_PLACEMENT_H
#define RW_BATTLE_UNITS_PLACEMENT_H

#include "battle/units/units.h"

/* The place nearest to `wanted` where the unit can stand clear of others, or else `wanted`. */
rw_point rw_unit_find_room(rw_world *world, uint32_t slot, rw_point wanted);

#endif
