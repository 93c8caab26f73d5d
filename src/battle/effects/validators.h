/* Running validators. They change nothing but the tally. */
#ifndef RW_BATTLE_EFFECTS_VALIDATORS_H
#define RW_BATTLE_EFFECTS_VALIDATORS_H

#include "battle/effects/context.h"

/* Validator 0 passes. */
bool rw_validator_passes(rw_world *world, uint32_t id, const rw_context *context);

static inline bool rw_validators_pass(rw_world *world, rw_ids validators, const rw_context *context)
{
    for (uint32_t i = 0; i < validators.count; i++) {
        if (!rw_validator_passes(world, validators.items[i], context))
            return false;
    }
    return true;
}

#endif
