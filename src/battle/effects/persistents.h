/* Persistent effects, which run others over time. */
#ifndef RW_BATTLE_EFFECTS_PERSISTENTS_H
#define RW_BATTLE_EFFECTS_PERSISTENTS_H

#include "battle/effects/context.h"

/* Whatever is due at once runs before this returns. */
bool rw_persistent_start(rw_world *world, uint32_t effect, const rw_context *context);
void rw_persistent_wake(rw_world *world, uint32_t slot);
bool rw_persistents_end(rw_world *world, const rw_end_persistent_effect *effect,
                        const rw_context *context);

#endif
