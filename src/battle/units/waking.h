/* A unit's turn. */
#ifndef RW_BATTLE_UNITS_WAKING_H
#define RW_BATTLE_UNITS_WAKING_H

#include "battle/units/units.h"

void rw_unit_wake(rw_world *world, uint32_t slot);

#endif
