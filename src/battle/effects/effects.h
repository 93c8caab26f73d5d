/* Running effect trees. */
#ifndef RW_BATTLE_EFFECTS_EFFECTS_H
#define RW_BATTLE_EFFECTS_EFFECTS_H

#include "battle/effects/context.h"

enum {
    /* Effects that one waking may run, however they nest. */
    RW_EFFECT_BUDGET = 200 * 1000,
};

static inline void rw_effects_refill_budget(rw_world *world)
{
    world->effect_budget = RW_EFFECT_BUDGET;
}

static inline bool rw_effects_have_budget(const rw_world *world)
{
    return world->effect_budget > 0;
}

/* Whether the effect took place: it did not if chance, a validator or a missing unit stopped it.
 * `context` must not point into the state, and what it names must stay referred to meanwhile. */
bool rw_effect_run(rw_world *world, uint32_t id, const rw_context *context);

/* The same for the context of a task or buff, which the effect itself may end. */
bool rw_effect_run_held(rw_world *world, uint32_t id, rw_context context);

/* Whether the start of a tree would accept this target, chance apart. It changes nothing. */
bool rw_effect_would_run(rw_world *world, uint32_t id, const rw_context *context);

/* Pays for one step of effect `id`. Past a limit, it tallies that once and returns false for the
 * rest of the tree. */
bool rw_effects_spend(rw_world *world, uint32_t id);

#endif
