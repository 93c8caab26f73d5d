/* Numbers that are worked out while a tree runs, and the memory that a tree keeps them in. */
#ifndef RW_BATTLE_EFFECTS_FORMULAS_H
#define RW_BATTLE_EFFECTS_FORMULAS_H

#include "battle/effects/context.h"

/* `value` with each formula applied to it in turn. */
rw_fixed rw_formulas_apply(rw_world *world, rw_fixed value, rw_ids formulas,
                           const rw_context *context);

bool rw_remember_run(rw_world *world, const rw_remember_effect *effect, const rw_context *context);

#endif
