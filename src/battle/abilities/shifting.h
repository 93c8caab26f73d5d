/* Deciding whether another form would serve a unit better. */
#ifndef RW_BATTLE_ABILITIES_SHIFTING_H
#define RW_BATTLE_ABILITIES_SHIFTING_H

#include "battle/units/units.h"

/* If so, *enemy is the one that it is for. */
bool rw_unit_should_shift(rw_world *world, uint32_t slot, uint32_t unit_type, uint32_t *enemy);

#endif
