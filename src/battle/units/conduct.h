/* What a unit decides to do when it wakes, and when it asks to wake next. */
#ifndef RW_BATTLE_UNITS_CONDUCT_H
#define RW_BATTLE_UNITS_CONDUCT_H

#include "battle/units/units.h"

/* Carries out the unit's order, and returns the tick at which it should next wake. */
int32_t rw_unit_obey(rw_world *world, uint32_t slot);

/* Wakes the units that are waiting to attack something which has died or set off. */
void rw_units_alert_attackers(rw_world *world);

/* Repeating the current order changes nothing. */
void rw_unit_take_order(rw_world *world, uint32_t slot, rw_order_kind kind, rw_point goal,
                        uint32_t target);

#endif
