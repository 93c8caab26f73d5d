/* Healing that goes on tick by tick, for as long as its caster channels and can pay. */
#ifndef RW_BATTLE_EFFECTS_HEALERS_H
#define RW_BATTLE_EFFECTS_HEALERS_H

#include "battle/effects/context.h"

bool rw_healer_has_work(const rw_world *world, const rw_heal_effect *healer,
                        const rw_context *context);
bool rw_healer_start(rw_world *world, uint32_t effect, const rw_context *context);
void rw_healer_wake(rw_world *world, uint32_t task);

#endif
