/* Units whose work is to heal, and which are told whom to heal as others are whom to attack. */
#ifndef RW_BATTLE_SCENARIO_HEALERS_H
#define RW_BATTLE_SCENARIO_HEALERS_H

#include "battle/units/units.h"

/* The ability with which an unarmed type heals another unit, or NULL. */
const rw_armament *rw_healing_of(const rw_unit_type *type);

/* The unit that it is healing or on its way to heal, or 0. */
uint32_t rw_healer_patient(const rw_world *world, uint32_t slot);

/* That one, or else the nearest ally that it could heal, at any distance; or 0. */
uint32_t rw_healer_choice(rw_world *world, uint32_t slot);

#endif
