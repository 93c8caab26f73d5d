/* Effects that act on units outside the damage steps. Each says whether it took place. */
#ifndef RW_BATTLE_EFFECTS_UNIT_EFFECTS_H
#define RW_BATTLE_EFFECTS_UNIT_EFFECTS_H

#include "battle/effects/context.h"

bool rw_apply_run(rw_world *world, const rw_behavior_effect *effect, const rw_context *context);
bool rw_remove_run(rw_world *world, const rw_behavior_effect *effect, const rw_context *context);
bool rw_modify_run(rw_world *world, const rw_modify_effect *effect, const rw_context *context);
bool rw_transfer_run(rw_world *world, const rw_transfer_effect *effect, const rw_context *context);
bool rw_transform_run(rw_world *world, const rw_transform_effect *effect,
                      const rw_context *context);

#endif
