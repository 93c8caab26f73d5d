/* Ammunition that is itself a unit, and attacks for the unit that built it. */
#ifndef RW_BATTLE_ABILITIES_MAGAZINES_H
#define RW_BATTLE_ABILITIES_MAGAZINES_H

#include "battle/effects/context.h"

/* Gives a unit that has just arrived what its magazine starts with. */
void rw_magazine_fill(rw_world *world, uint32_t slot);

/* Builds ammunition. Returns the tick at which to look again. */
int32_t rw_magazine_tend(rw_world *world, uint32_t slot);

/* The turn of ammunition that is outside. Returns the tick at which to wake, or 0 if it has a
 * target and is to attack like any unit. */
int32_t rw_ammunition_escort(rw_world *world, uint32_t slot);

bool rw_launch_run(rw_world *world, const rw_launch_effect *effect, const rw_context *context);
bool rw_release_run(rw_world *world, const rw_launch_effect *effect, const rw_context *context);

#endif
