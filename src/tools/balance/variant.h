/* The game of a sweep, under the rules of one of its points. */
#ifndef RW_TOOLS_BALANCE_VARIANT_H
#define RW_TOOLS_BALANCE_VARIANT_H

#include "rulewright/sweep.h"
#include "tools/balance/contest.h"

typedef struct rw_variant {
    rw_arena arena;
    rw_game *game;       /* To be cloned. */
    rw_rules *rules;     /* Of a fight. */
    rw_catalog *catalog; /* These two are kept for cards. */
    rw_card_set *set;

    const char *sides[2];
    const char *const *layers;
    size_t layer_count;
    rw_tally missing;
} rw_variant;

static inline bool rw_sweep_plays_cards(const rw_sweep_def *def)
{
    return !def->fight.armies[0] && !def->fight.scenario;
}

/* Loads the rules under these further overrides. Close the variant whatever this returns. */
rw_status rw_variant_open(const rw_sweep_def *def, const char *const *assignments, size_t count,
                          rw_diagnostics *diagnostics, rw_variant *out);

/* It may be all zero, and is left so. */
void rw_variant_close(rw_variant *variant);

#endif
