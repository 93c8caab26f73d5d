/* Many copies of one game, stepped together for a learner. Results are the same on any number of
 * threads.
 *
 * The caller plays each copy through its seats. Where agents act together, each has a seat. A game
 * of turns has one, which shows whoever is to act. */
#ifndef RULEWRIGHT_VECTOR_H
#define RULEWRIGHT_VECTOR_H

#include "rulewright/bots.h"

#ifdef __cplusplus
extern "C" {
#endif

enum {
    RW_VECTOR_LIMIT = 1000000, /* Games. */
};

/* It belongs to one thread at a time, and keeps working in the child of a fork. */
typedef struct rw_game_vector rw_game_vector;

/* When a game that is over starts again. */
typedef enum rw_restart {
    RW_RESTART_NEXT_STEP, /* In place of its next step, whose actions are ignored. */
    RW_RESTART_SAME_STEP, /* At once: the step that ends it shows the new game. */
    RW_RESTART_NEVER,     /* Steps are refused until it is reset. */
} rw_restart;

typedef struct rw_vector_def {
    const rw_game *game; /* It is cloned. What it needs must outlive the vector. */
    uint32_t count;
    uint32_t threads; /* 0: every core. */
    rw_restart restart;
    const rw_bot_def *opponent; /* Optional, in a game of turns: plays the second side. */
    bool replaces_illegal;      /* An illegal action stands for the first legal one. */
    rw_progress progress;       /* Told only of calls that last a quarter of a second. */
    rw_allocator allocator;
} rw_vector_def;

/* Game `i` starts as if reset with the seed `i`. On failure, *out is NULL. */
rw_status rw_vector_create(const rw_vector_def *def, rw_game_vector **out);
void rw_vector_destroy(rw_game_vector *vector);

uint32_t rw_vector_seat_count(const rw_game_vector *vector);

/* The caller's arrays, with a row for each game. Any may be NULL. */
typedef struct rw_vector_frame {
    float *observations; /* Each seat's. */
    uint8_t *masks;      /* Each seat's. One with no decision to make has only action 0. */
    uint32_t *agents;    /* Whom the first seat shows. */

    /* What the step did, even if the game has started again since. */
    float *rewards;      /* To whoever acted from the first seat. */
    float *side_rewards; /* Two: to the first agent of each side. */
    bool *terminated, *truncated;
    uint8_t *outcomes;         /* An rw_outcome. */
    float *final_observations; /* Written only for a game that ends and starts again at once. */
} rw_vector_frame;

/* After RW_ERROR_MEMORY or RW_ERROR_CANCELLED from any call, some games are done and others are
 * not, so all must be reset or put in place again. */

/* Starts again the games that `chosen` marks, or all if it is NULL. Each game's seed fixes all its
 * episodes and samples from now on; without `seeds` they carry on from the last. */
rw_status rw_vector_reset(rw_game_vector *vector, const uint64_t *seeds, const bool *chosen);

/* Fills in how the games stand, with no rewards. */
void rw_vector_look(rw_game_vector *vector, const rw_vector_frame *frame);

typedef struct rw_vector_refusal {
    uint32_t game, seat;
    bool is_over; /* Otherwise the seat's action is illegal. */
} rw_vector_refusal;

/* Takes an action for each seat of each game. RW_ERROR_ARGUMENT leaves every game as it was, and
 * `refusal` then names the first at fault. */
rw_status rw_vector_step(rw_game_vector *vector, const int64_t *actions,
                         const rw_vector_frame *frame, rw_vector_refusal *refusal);

/* Draws a legal action for each seat of each game, all equally likely. */
void rw_vector_sample(rw_game_vector *vector, int64_t *actions);

/* What each game's own policy would do in each seat. */
void rw_vector_suggest(rw_game_vector *vector, int64_t *actions);

/* Each game's overview, one after another. */
void rw_vector_overview(rw_game_vector *vector, float *values);

/* Below, `index` is less than the count. */

/* Lives as long as the vector. */
const rw_game *rw_vector_game(const rw_game_vector *vector, uint32_t index);

/* With the game's own state, this fixes its future. */
typedef struct rw_vector_luck {
    uint64_t episodes; /* Their seeds, and the opponent's choices. */
    uint64_t samples;
} rw_vector_luck;

rw_vector_luck rw_vector_luck_of(const rw_game_vector *vector, uint32_t index);

/* Gives one game the state of `source`, which is a clone of it. If the opponent is to act there, it
 * does. */
rw_status rw_vector_put(rw_game_vector *vector, uint32_t index, const rw_game *source,
                        rw_vector_luck luck);

#ifdef __cplusplus
}
#endif

#endif
