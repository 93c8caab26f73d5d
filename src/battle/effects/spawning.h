/* The effect that creates units. */
#ifndef RW_BATTLE_EFFECTS_SPAWNING_H
#define RW_BATTLE_EFFECTS_SPAWNING_H

#include "battle/effects/context.h"

bool rw_spawn_run(rw_world *world, const rw_spawn_effect *effect, const rw_context *context);

#endif
