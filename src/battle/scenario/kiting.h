/* Running from enemies of shorter range between shots. */
#ifndef RW_BATTLE_SCENARIO_KITING_H
#define RW_BATTLE_SCENARIO_KITING_H

#include "battle/units/units.h"

/* Whether the unit should spend the next `ticks` running, and if so where to. */
bool rw_kite_retreat(rw_world *world, uint32_t slot, int32_t ticks, rw_point *refuge);

#endif
