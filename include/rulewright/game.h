/* What every game can do. Batches, agents and environments are written once against this. */
#ifndef RULEWRIGHT_GAME_H
#define RULEWRIGHT_GAME_H

#include "rulewright/base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* One game in progress. It belongs to one thread at a time. */
typedef struct rw_game rw_game;

typedef enum rw_outcome {
    RW_OUTCOME_UNDECIDED,
    RW_OUTCOME_FIRST_WINS,
    RW_OUTCOME_SECOND_WINS,
    RW_OUTCOME_DRAW,
} rw_outcome;

/* These never change during a game. */
typedef struct rw_game_shape {
    uint32_t agent_count;
    uint32_t action_count;
    uint32_t observation_size;
} rw_game_shape;

rw_game_shape rw_game_describe(const rw_game *game);

/* Starts again. The same seed and actions give the same game, bit for bit. */
rw_status rw_game_reset(rw_game *game, uint64_t seed);

/* Whether `agent` has a decision to make in the next step. */
bool rw_game_is_acting(const rw_game *game, uint32_t agent);

/* Fills `legal` with a 0 or 1 for each action. */
void rw_game_legal_actions(const rw_game *game, uint32_t agent, uint8_t *legal);

/* Fills `values` with what `agent` can see. */
void rw_game_observe(const rw_game *game, uint32_t agent, float *values);

/* Takes an action for each agent; those of agents that are not acting are ignored. An illegal
 * action gives RW_ERROR_ARGUMENT and leaves the game as it was. */
rw_status rw_game_step(rw_game *game, const uint32_t *actions);

/* Plays to the end with the game's own policy for every agent. */
rw_status rw_game_play_out(rw_game *game);

rw_outcome rw_game_outcome(const rw_game *game);

/* 1 for an agent whose side has won, -1 for one whose side has lost, and otherwise 0. */
float rw_game_reward(const rw_game *game, uint32_t agent);

/* Covers everything that can affect the future, and is the same on every platform. */
uint64_t rw_game_hash(const rw_game *game);

/* On failure, *out is NULL. */
rw_status rw_game_clone(const rw_game *game, rw_game **out);

/* Gives `game` the state of `source`. They must be clones of one another. */
rw_status rw_game_copy(rw_game *game, const rw_game *source);

void rw_game_destroy(rw_game *game);

#ifdef __cplusplus
}
#endif

#endif
