/* A fight's working state, which its result lives inside. */
#ifndef RW_TOOLS_FIGHT_JOB_H
#define RW_TOOLS_FIGHT_JOB_H

#include "battle/world/world.h"
#include "rulewright/fight.h"
#include "tools/fight_setup.h"

/* What one worker's runs add up to. */
typedef struct rw_fight_totals {
    uint64_t ticks;
    uint32_t fewest_ticks, most_ticks;
    uint64_t endings[RW_ENDING_COUNT];
    uint64_t survivors[]; /* By side, then unit type. */
} rw_fight_totals;

typedef struct rw_fight_job {
    rw_arena arena;
    rw_fight_result result;
    rw_fight_setup setup;
    const rw_rules *rules;
    rw_game *game, *traced;

    rw_fight_totals **totals; /* By worker. */
    uint32_t worker_count;
    rw_world *sum; /* That of `game`. The deeds of the workers' clones are added to its own. */
} rw_fight_job;

/* Fills the result's rates, durations and sides from the totals. */
void rw_fight_summarize(rw_fight_job *job, const rw_fight_def *def, const rw_batch_result *played);

/* If nobody was hurt in any run, says for each unit why it did nothing. */
void rw_fight_explain_calm(const rw_fight_job *job, rw_diagnostics *diagnostics);

#endif
