/* Every unit against every other, and what a change to the rules does to that. */
#ifndef RULEWRIGHT_MATCHUPS_H
#define RULEWRIGHT_MATCHUPS_H

#include "rulewright/report.h"
#include "rulewright/sharing.h"

#ifdef __cplusplus
extern "C" {
#endif

/* How the first side fared over many runs. Intervals are at 95%. */
typedef struct rw_score {
    uint64_t runs, wins[2], draws;
    rw_interval win_rate;

    /* In a battle: the share of its life and shields that the first side has left, less the
     * second's. From -1 to 1. */
    rw_interval margin;
} rw_score;

/* The side that wins more than half of its runs, beyond noise; or else -1. */
int rw_score_winner(const rw_score *score);

typedef enum rw_basis {
    RW_BASIS_DEFAULT, /* Cost, or count if no unit has a cost. */
    RW_BASIS_COST,    /* All resources added up. */
    RW_BASIS_SUPPLY,
    RW_BASIS_COUNT,
} rw_basis;

enum {
    RW_MATCHUP_UNIT_LIMIT = 500,
};

typedef struct rw_matchups_def {
    /* Ids with commas between, and after a plus sign whatever both sides are to have. NULL stands
     * for the units that a player can field. */
    const char *units;
    rw_basis basis;
    uint32_t budget; /* Of each side. 0 is enough for a few typical units. */

    const rw_catalog *before; /* Optional: the rules to compare with. */

    /* Of this, the runs, seed, distance, time limit, use of abilities and allocator count. */
    rw_fight_def fight;
    rw_sharing sharing;
} rw_matchups_def;

typedef struct rw_matchup {
    const char *units[RW_SIDE_COUNT];
    uint32_t counts[RW_SIDE_COUNT];
    double prices[RW_SIDE_COUNT]; /* What each army takes of the budget. */
    rw_score score;
} rw_matchup;

typedef struct rw_standing_row {
    const char *unit;
    double price;
    double mean_score;           /* Against all others: a win is 1, and a draw a half. */
    const char *const *counters; /* Those that beat it, by the widest margin first. */
    size_t counter_count;
    const char *const *victims; /* Those that it beats, likewise. */
    size_t victim_count;
} rw_standing_row;

/* The first unit is the one that gains by the change. */
typedef struct rw_matchup_change {
    rw_matchup before, after;
    bool flips; /* The side that wins more often is another. */
} rw_matchup_change;

typedef struct rw_matchup_changes {
    const rw_matchup_change *changes; /* Those beyond noise: flips first, then by size. */
    size_t change_count;
    size_t matchup_count, reached_count;       /* All, and those whose rules or armies differ. */
    const char *const *added, *const *removed; /* Units that only one version has. */
    size_t added_count, removed_count;
    const char *const *layers; /* Of the earlier rules. */
    size_t layer_count;
} rw_matchup_changes;

typedef struct rw_matchups_result {
    rw_basis basis;
    uint32_t budget;
    uint64_t runs, seed;
    uint64_t hash; /* Of how every run ended. */

    /* A comparison has neither of these. */
    const rw_standing_row *units; /* The strongest first. */
    const rw_matchup *cells;      /* Row after row, in that order. */
    size_t unit_count;

    const rw_matchup_changes *comparison; /* NULL without `before`. */

    const char *const *layers;
    size_t layer_count;
    const rw_skip *skipped; /* If there are any, the result is incomplete. */
    size_t skip_count;
} rw_matchups_result;

/* The result owns all that it points to. On failure, *out is NULL. */
rw_status rw_matchups(const rw_catalog *catalog, const rw_matchups_def *def,
                      rw_diagnostics *diagnostics, rw_matchups_result **out);
void rw_matchups_result_destroy(rw_matchups_result *result);

rw_status rw_report_matchups(const rw_matchups_result *result, const rw_output *output);

/* A row for each cell or change, whatever the output's style. */
rw_status rw_report_matchups_csv(const rw_matchups_result *result, const rw_output *output);

#ifdef __cplusplus
}
#endif

#endif
