/* The validators about what a unit is doing. */
#ifndef RW_BATTLE_EFFECTS_ACTIVITY_TESTS_H
#define RW_BATTLE_EFFECTS_ACTIVITY_TESTS_H

#include "battle/effects/context.h"

bool rw_activity_test(rw_world *world, const rw_validator *validator, uint32_t unit,
                      const rw_context *context);

#endif
