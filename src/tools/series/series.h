/* A long job: many runs of each of many items, whose results add up.
 *
 * The runs are cut into parts in a way that depends only on their number. Since a part's sums are
 * whole numbers, the totals are the same whichever thread, rank or earlier process played it. */
#ifndef RW_TOOLS_SERIES_SERIES_H
#define RW_TOOLS_SERIES_SERIES_H

#include "base/diagnostics.h"
#include "rulewright/bots.h"
#include "rulewright/sharing.h"
#include "tools/series/sums.h"

typedef struct rw_part {
    uint64_t item, first_run, run_count;
} rw_part;

typedef struct rw_series_def {
    uint64_t item_count;
    uint64_t runs;          /* Of each item. */
    uint64_t runs_per_part; /* Enough to be worth setting a game up for. It may be raised. */
    uint32_t figure_count;

    /* A hash of all that decides the item's runs and what its figures mean. */
    rw_status (*identify)(void *context, uint64_t item, rw_diagnostics *diagnostics, uint64_t *key);

    /* Adds to `sums`, which start at zero. It is called on many threads at once, and its messages
     * are dropped; but a part that fails is played again, to report why. */
    rw_status (*play)(void *context, rw_part part, rw_diagnostics *diagnostics, rw_sums *sums);
    void *context;
    rw_sharing sharing;
} rw_series_def;

/* *totals becomes the sums of each item, in `arena`. */
rw_status rw_series_run(const rw_series_def *def, rw_arena *arena, rw_diagnostics *diagnostics,
                        rw_sums **totals);

/* For `identify`: a hash of this release, the game's rules and setup, the two bots if there are
 * any, the seed, and the name of the tool. */
uint64_t rw_series_key(const char *tool, const rw_game *game, const rw_bot_def *bots,
                       uint64_t seed);

#endif
