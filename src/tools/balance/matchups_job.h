/* The working state of matchups, which their result lives inside. */
#ifndef RW_TOOLS_BALANCE_MATCHUPS_JOB_H
#define RW_TOOLS_BALANCE_MATCHUPS_JOB_H

#include "tools/balance/contest.h"
#include "tools/balance/entrants.h"

enum {
    RW_AFTER,
    RW_BEFORE,
    RW_VERSION_COUNT,
};

/* A comparison's figures: a score for each version, and then these sums over its pairs of runs. */
enum {
    RW_SUM_LEAD_GAINS = RW_VERSION_COUNT * RW_SCORE_SUM_COUNT,
    RW_SUM_SQUARED_LEAD_GAINS,
    RW_SUM_MARGIN_GAINS,
    RW_SUM_SQUARED_MARGIN_GAINS,
    RW_COMPARISON_SUM_COUNT,
};

/* Swapping the armies swaps the result, so each two units meet once. */
typedef struct rw_pairing {
    uint32_t places[RW_SIDE_COUNT]; /* Among the entrants of the later version. */
    rw_matchup versions[RW_VERSION_COUNT];
} rw_pairing;

typedef struct rw_matchups_job {
    rw_arena arena;
    rw_matchups_result result;
    const rw_matchups_def *def;
    rw_entrants entrants[RW_VERSION_COUNT];
    int version_count;
    RW_VECTOR(rw_pairing) pairings;
    rw_sums *sums; /* By pairing. */
} rw_matchups_job;

/* The same fights as the second side saw them. */
rw_matchup rw_matchup_reversed(const rw_matchup *matchup);

/* Each fills its part of the result from the sums. */
void rw_matchups_rank(rw_matchups_job *job);
void rw_matchups_compare(rw_matchups_job *job);

#endif
