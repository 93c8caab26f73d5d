/* Playing one game many times, on threads, with the same result on any number of them. */
#ifndef RULEWRIGHT_BATCH_H
#define RULEWRIGHT_BATCH_H

#include "rulewright/bots.h"
#include "rulewright/replay.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct rw_batch_def {
    const rw_game *game; /* Cloned for each worker. */
    uint64_t runs, seed;
    uint32_t threads; /* 0: every core. */

    /* Optional. `after_run` is called on the worker's thread, with a number below
     * rw_batch_worker_count; `after_all` once for each worker's game, on the calling thread. Which
     * worker plays which run varies, so they should only add things up. */
    void (*after_run)(void *context, uint32_t worker, const rw_game *game);
    void (*after_all)(void *context, const rw_game *game);
    void *context;

    rw_progress progress;
    rw_allocator allocator;

    /* Optional: a match between two bots, one for each side. Without them the game plays itself
     * out. A run of a match is unfinished if it reaches `step_limit` steps (0: a million), or if an
     * agent must act and cannot. */
    const rw_bot_def *bots;
    uint32_t step_limit;
} rw_batch_def;

typedef struct rw_batch_result {
    uint64_t wins[2], draws;
    uint64_t hash;              /* Of every run's final state. */
    uint64_t steps, unfinished; /* Of a match. */
} rw_batch_result;

uint32_t rw_batch_worker_count(const rw_batch_def *def);
rw_status rw_batch_run(const rw_batch_def *def, rw_batch_result *out);

/* Plays one run of the batch again, alone, and records it. Without bots, the game's suggestions are
 * followed or, if it makes none, time is left to pass. On failure, *out is NULL. */
rw_status rw_batch_record(const rw_batch_def *def, uint64_t run, rw_recorder **out);

/* The seed with which a batch resets the game for one of its runs. */
uint64_t rw_batch_run_seed(uint64_t seed, uint64_t run);

typedef struct rw_interval {
    double estimate, low, high;
} rw_interval;

/* Wilson's 95% interval for a proportion. `trials` is at least 1. */
rw_interval rw_proportion_interval(uint64_t successes, uint64_t trials);

#ifdef __cplusplus
}
#endif

#endif
