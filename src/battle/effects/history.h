/* Logging effects on their casters. It costs one test where no effect is being logged. */
#ifndef RW_BATTLE_EFFECTS_HISTORY_H
#define RW_BATTLE_EFFECTS_HISTORY_H

#include "battle/effects/context.h"

/* What an effect that is to be logged has done so far. It lives on the stack while that runs. */
typedef struct rw_recording {
    struct rw_recording *outer;
    uint32_t depth;
    rw_fixed amounts[RW_AMOUNT_COUNT], totals[RW_AMOUNT_COUNT];
} rw_recording;

static inline void rw_history_count(rw_world *world, rw_history_amount amount, rw_fixed value)
{
    for (rw_recording *each = world->recording; each; each = each->outer) {
        each->totals[amount] = rw_fixed_add(each->totals[amount], value);
        if (each->depth == world->effect_depth)
            each->amounts[amount] = rw_fixed_add(each->amounts[amount], value);
    }
}

/* The same for an amount that is followed by one for shields and one for energy. */
static inline void rw_history_count_vital(rw_world *world, rw_history_amount for_life,
                                          uint32_t vital, rw_fixed value)
{
    if (world->recording && vital < RW_VITAL_BUILTIN_COUNT)
        rw_history_count(world, (rw_history_amount)(for_life + vital), value);
}

void rw_history_log(rw_world *world, uint32_t effect, const rw_context *context,
                    const rw_recording *recording);

/* Adds to the newest entry for a healing effect, which goes on after it was logged. */
void rw_history_add_healing(rw_world *world, uint32_t effect, const rw_context *context,
                            rw_fixed amount);

void rw_history_clear(rw_world *world, uint32_t slot);

bool rw_history_test(rw_world *world, const rw_validator *validator, uint32_t unit,
                     const rw_context *context);

#endif
