/* Ammunition. Like regeneration, reloading is worked out only when it is asked about. */
#ifndef RW_BATTLE_UNITS_AMMO_H
#define RW_BATTLE_UNITS_AMMO_H

#include "battle/units/units.h"

bool rw_ammo_is_left(rw_world *world, uint32_t slot);
void rw_ammo_use(rw_world *world, uint32_t slot);

/* Time on the move does not count towards a reload. */
void rw_ammo_pause_reloading(rw_world *world, uint32_t slot, int32_t ticks);

/* Tallies, once, a unit's unsupported way of rearming if it has come to need it. */
void rw_ammo_tally_if_spent(rw_world *world, uint32_t slot);

#endif
