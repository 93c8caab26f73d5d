/* A game that is set up to be scored, run by run: a fight, or a card game between two bots. */
#ifndef RW_TOOLS_BALANCE_CONTEST_H
#define RW_TOOLS_BALANCE_CONTEST_H

#include "rulewright/matchups.h"
#include "run/match.h"
#include "tools/series/series.h"

/* What runs add up to. The order is that of stored results. */
enum {
    RW_SUM_FIRST_WINS,
    RW_SUM_SECOND_WINS,
    RW_SUM_DRAWS,
    RW_SUM_MARGINS,
    RW_SUM_SQUARED_MARGINS,
    RW_SUM_ENDINGS, /* A hash of each run's outcome, length and margin. */
    RW_SCORE_SUM_COUNT,
};

enum {
    RW_WHOLE_MARGIN = 10000,
    RW_RUNS_PER_PART = 100,
};

typedef struct rw_contest {
    rw_game *game;          /* It is played on, so it belongs to one thread. */
    const rw_bot_def *bots; /* NULL if the game plays itself out. */
    uint64_t seed;
    rw_match match;
    uint64_t stuck_count; /* Card games that did not end by themselves. */
} rw_contest;

typedef struct rw_run_end {
    int32_t lead; /* 1 if the first side won, -1 if the second did, and otherwise 0. */
    int32_t margin;
} rw_run_end;

/* Plays the run that has this number in a batch, and adds it to `figures`. */
rw_status rw_contest_play(rw_contest *contest, uint64_t run, uint64_t *figures, rw_run_end *end);

/* Adds what the runs have skipped to the tally, and frees the bots. The game is the caller's. */
void rw_contest_finish(rw_contest *contest, rw_sums *sums);

/* Equal for contests whose runs are bound to be. */
uint64_t rw_contest_key(const rw_contest *contest);

rw_score rw_score_of(const uint64_t *figures);

/* The same runs as the second side saw them. */
rw_score rw_score_reversed(const rw_score *score);

/* Adds every item's tally to `tally`. */
void rw_tally_add_sums(rw_tally *tally, rw_arena *arena, const rw_sums *sums, size_t count);

#endif
