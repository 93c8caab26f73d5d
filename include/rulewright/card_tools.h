/* The jobs that users ask of a set of cards: self-play, and the audit. */
#ifndef RULEWRIGHT_CARD_TOOLS_H
#define RULEWRIGHT_CARD_TOOLS_H

#include "rulewright/batch.h"
#include "rulewright/cards.h"
#include "rulewright/recording.h"
#include "rulewright/sharing.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct rw_selfplay_def {
    rw_card_game_def game;
    rw_bot_def agents[2];
    uint64_t games, seed;
    rw_recording_def recording; /* Of the first game. */
    rw_sharing sharing;
} rw_selfplay_def;

/* A thousand games between random agents, with seed 1. */
rw_selfplay_def rw_selfplay_default_def(void);

/* Counts are of games. A card is early if a copy was kept from the deal, or drawn in the first
 * RW_EARLY_TURNS turns. Chance decides that before the game does, so the gap in winning between the
 * games in which it was early and the rest is its doing. */
typedef struct rw_selfplay_card {
    const char *id, *title;
    uint32_t copies;
    uint64_t played, early, early_wins;
    bool has_effect; /* Not if it was always early, or never. */
    rw_interval effect;
} rw_selfplay_card;

typedef struct rw_selfplay_side {
    const char *deck; /* In a position, "first" or "second". */
    rw_bot_def agent;
    uint64_t wins;
    rw_interval win_rate;
    const rw_selfplay_card *cards; /* The most helpful first. */
    size_t card_count;
} rw_selfplay_side;

typedef struct rw_selfplay_result {
    const char *position; /* Its id, or NULL. */
    uint64_t games, actions, seed;
    rw_selfplay_side sides[2];
    uint64_t draws;
    rw_interval draw_rate;
    uint64_t first_mover_wins;
    double mean_turns;

    uint64_t illegal; /* Games in which rw_card_game_broken_rule found something. */
    uint64_t stuck;   /* Games that did not end by themselves, and are neither won nor drawn. */
    const rw_skip *skipped; /* If there are any, the result is incomplete. */
    size_t skip_count;
    uint64_t hash; /* Of every game's final state. */
    bool is_compiled;
} rw_selfplay_result;

/* The result owns all that it points to. On failure, *out is NULL. */
rw_status rw_selfplay(const rw_card_set *set, const rw_selfplay_def *def,
                      rw_diagnostics *diagnostics, rw_selfplay_result **out);
void rw_selfplay_result_destroy(rw_selfplay_result *result);
rw_status rw_report_selfplay(const rw_selfplay_result *result, const rw_output *output);

/* A line that tells of something that a game has left out. */
rw_status rw_report_card_skip(rw_skip skip, const rw_output *output);

/* Notes a card game's decks or position in its recorder, and writes the replay. */
rw_status rw_card_recording_write(rw_recorder *recorder, const rw_game *game, rw_recording_def def,
                                  rw_diagnostics *diagnostics);

typedef enum rw_card_check {
    RW_CARD_CHECK_BYREF,    /* Inputs passed by address that the caller never filled. */
    RW_CARD_CHECK_SMOKE,    /* Handlers that change nothing, however they are forced. */
    RW_CARD_CHECK_API,      /* Functions and events that the host lacks. */
    RW_CARD_CHECK_SELFPLAY, /* Random games that are illegal, stuck or incomplete. */
    RW_CARD_CHECK_COUNT,
} rw_card_check;

/* "byref", "smoke", "apicheck" or "selfplay". */
const char *rw_card_check_name(rw_card_check check);

typedef struct rw_card_audit_def {
    uint32_t checks; /* A bit for each to run; 0 runs them all. */
    uint64_t games;  /* With mixed decks, after a few for each card. */
    uint64_t seed;
    rw_progress progress;
    rw_allocator allocator;
} rw_card_audit_def;

typedef struct rw_card_failure {
    const char *card; /* Or a class that no card uses; or NULL, for games of mixed decks. */
    const char *message;
    const char *file; /* "" if it has no place. */
    uint32_t line;
} rw_card_failure;

typedef struct rw_card_check_result {
    bool has_run;
    uint64_t tried; /* Calls, handlers, cards or games. */
    const rw_card_failure *failures;
    size_t failure_count;
} rw_card_check_result;

typedef struct rw_card_audit_result {
    rw_card_check_result checks[RW_CARD_CHECK_COUNT];
    size_t card_count;
    const char *const *playable; /* The cards that no check that ran found fault with. */
    size_t playable_count;
    size_t failure_count;
} rw_card_audit_result;

/* The result owns all that it points to. On failure, *out is NULL. */
rw_status rw_card_audit(const rw_card_set *set, const rw_card_audit_def *def,
                        rw_diagnostics *diagnostics, rw_card_audit_result **out);
void rw_card_audit_result_destroy(rw_card_audit_result *result);
rw_status rw_report_card_audit(const rw_card_audit_result *result, const rw_output *output);

#ifdef __cplusplus
}
#endif

#endif
