/* Lists of units that a behaviour keeps for its carrier. */
#ifndef RW_BATTLE_EFFECTS_TRACKING_H
#define RW_BATTLE_EFFECTS_TRACKING_H

#include "battle/effects/context.h"

bool rw_track_run(rw_world *world, const rw_track_effect *effect, const rw_context *context);

/* Whether `unit` is on the list that `keeper` keeps with `behavior`. */
bool rw_is_tracked(rw_world *world, uint32_t keeper, uint32_t behavior, uint32_t unit);

#endif
