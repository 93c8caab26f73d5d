/* Missiles: units that fly straight at a unit or a point, with a task that says what for. */
#ifndef RW_BATTLE_EFFECTS_MISSILES_H
#define RW_BATTLE_EFFECTS_MISSILES_H

#include "battle/effects/context.h"

bool rw_missile_launch(rw_world *world, uint32_t effect, const rw_context *context);

/* Takes the place of a fighter's thinking. */
void rw_missile_fly(rw_world *world, uint32_t slot);

/* Ends a missile's flight, whether or not it arrived. */
void rw_missile_finish(rw_world *world, uint32_t slot);

#endif
