/* How a fight or a card game goes as one or two values of the rules vary. */
#ifndef RULEWRIGHT_SWEEP_H
#define RULEWRIGHT_SWEEP_H

#include "rulewright/cards.h"
#include "rulewright/matchups.h"

#ifdef __cplusplus
extern "C" {
#endif

enum {
    RW_AXIS_LIMIT = 2,
    RW_SWEEP_POINT_LIMIT = 2500,
};

typedef struct rw_sweep_def {
    rw_catalog_def rules; /* Loaded again for each point. */

    /* "ID.FIELD=LOW..HIGH", with an optional ":STEP"; or "ID.FIELD=A,B,C". The second may be NULL.
     */
    const char *axes[RW_AXIS_LIMIT];

    /* Also search the first axis for the value at which the first side wins this share. */
    bool has_target;
    double target;

    /* The armies or scenario. With neither, cards are played, with its runs, seed and allocator. */
    rw_fight_def fight;
    rw_card_game_def cards;
    rw_bot_def agents[2];

    rw_sharing sharing;
} rw_sweep_def;

/* The strongest first. */
typedef enum rw_influence {
    RW_INFLUENCE_SOME,
    RW_INFLUENCE_NOISE,     /* Runs differ, but the intervals at all values overlap. */
    RW_INFLUENCE_NONE,      /* At every value, every run ended alike and at the same time. */
    RW_INFLUENCE_UNREACHED, /* The field is not among the rules that are in play. */
} rw_influence;

typedef struct rw_sweep_axis {
    const char *field; /* With its id. */
    const char *unit;  /* As written after the numbers, or "". */
    const double *values;
    size_t value_count;
    rw_influence influence;
} rw_sweep_axis;

typedef struct rw_sweep_point {
    double values[RW_AXIS_LIMIT];
    rw_score score;
    bool is_searched; /* The search added it, so it is off the grid. */
} rw_sweep_point;

/* The answer to a search, for one value of the second axis. */
typedef struct rw_crossing {
    const rw_sweep_point *nearest; /* To the target: one of the next two, if there are any. */

    /* The neighbouring values between which the rate first passes the target; NULL if it never
     * does. */
    const rw_sweep_point *below, *above;
    bool is_met;     /* The target lies within the nearest point's interval. */
    bool has_others; /* The rate passes the target again further on. */
} rw_crossing;

typedef struct rw_sweep_result {
    const char *sides[2]; /* The armies, the decks, or the sides of the scenario. */
    bool has_margins;     /* It is a battle. */
    uint64_t runs, seed;
    uint64_t hash; /* Of how every run ended. */

    rw_sweep_axis axes[RW_AXIS_LIMIT];
    size_t axis_count;
    const rw_sweep_point *points; /* By the second value, and then by the first. */
    size_t point_count;

    double target;
    const rw_crossing *crossings; /* None without a target. */
    size_t crossing_count;

    const char *const *layers;
    size_t layer_count;
    const rw_skip *skipped; /* If there are any, the result is incomplete. */
    size_t skip_count;
} rw_sweep_result;

/* The result owns all that it points to. On failure, *out is NULL. */
rw_status rw_sweep(const rw_sweep_def *def, rw_diagnostics *diagnostics, rw_sweep_result **out);
void rw_sweep_result_destroy(rw_sweep_result *result);

rw_status rw_report_sweep(const rw_sweep_result *result, const rw_output *output);

/* A row for each point, whatever the output's style. */
rw_status rw_report_sweep_csv(const rw_sweep_result *result, const rw_output *output);

#ifdef __cplusplus
}
#endif

#endif
