/* One game at a time between two bots. */
#ifndef RW_RUN_MATCH_H
#define RW_RUN_MATCH_H

#include "base/memory.h"
#include "rulewright/batch.h"

typedef struct rw_match {
    rw_arena arena;
    rw_bot *bots[2]; /* By side. */
    uint32_t *acting, *actions;
    uint32_t step_limit;
} rw_match;

/* Sets up the batch's bots. Release the match whatever this returns. */
rw_status rw_match_prepare(rw_match *match, const rw_batch_def *def);
void rw_match_release(rw_match *match);

/* Plays a game on from where it stands, until it is over, reaches the limit or is stuck, and adds
 * to *steps. `recorder` is optional. */
rw_status rw_match_play(rw_match *match, rw_game *game, uint64_t seed, rw_recorder *recorder,
                        uint64_t *steps);

#endif
