/* The cycle of an attack: face the target, start, strike after the windup, cool down. */
#ifndef RW_BATTLE_UNITS_WEAPONS_H
#define RW_BATTLE_UNITS_WEAPONS_H

#include "battle/units/targeting.h"

#define RW_HOLDS_FIRE (RW_IS(STUNNED) | RW_IS(STASIS) | RW_IS(DISARMED))

/* Turns the unit or its turret for one tick, and says whether the target is now within the arc. */
bool rw_weapon_face(rw_world *world, uint32_t slot, const rw_armament *armament,
                    rw_point direction);

/* Starts an attack on the mount's target, unless the unit cannot pay for it. */
bool rw_weapon_start(rw_world *world, uint32_t slot, const rw_armament *armament);

/* Runs the effect of the attack that is under way, if the target is still there to be hit. */
void rw_weapon_strike(rw_world *world, rw_shooter shooter);

/* Abandons every attack under way, and ends the unit's channels. */
void rw_weapons_interrupt(rw_world *world, uint32_t slot);

/* The same, and forgets their targets. */
void rw_weapons_stand_down(rw_world *world, uint32_t slot);

#endif
