#ifndef RW_BATTLE_EFFECTS_DAMAGE_H
#define RW_BATTLE_EFFECTS_DAMAGE_H

#include "battle/effects/context.h"

/* Hits the unit at the effect's place, and then those in its splash rings. */
bool rw_damage_run(rw_world *world, const rw_effect *effect, const rw_context *context);

#endif
