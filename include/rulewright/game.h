/* What every game can do. Replays, batches, agents and environments are written once against this.
 */
#ifndef RULEWRIGHT_GAME_H
#define RULEWRIGHT_GAME_H

#include "rulewright/base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* One game in progress. It belongs to one thread at a time. */
typedef struct rw_game rw_game;

/* A lone player is the first side, and loses when the second wins. */
typedef enum rw_outcome {
    RW_OUTCOME_UNDECIDED,
    RW_OUTCOME_FIRST_WINS,
    RW_OUTCOME_SECOND_WINS,
    RW_OUTCOME_DRAW,
} rw_outcome;

/* What never changes during a game. */

typedef struct rw_game_shape {
    uint32_t agent_count;
    uint32_t action_count;
    uint32_t observation_size;
    uint32_t overview_size; /* 0 if the game has no overview. */
} rw_game_shape;

rw_game_shape rw_game_describe(const rw_game *game);

/* The kind of game, such as "battle". Valid for ever. */
const char *rw_game_name(const rw_game *game);

/* Equal for rules that play alike, however they were written. */
uint64_t rw_game_rules_hash(const rw_game *game);

/* 0 or 1. */
uint32_t rw_game_side_of(const rw_game *game, uint32_t agent);

/* Playing. */

/* Starts again. The same seed and actions give the same game, bit for bit. */
rw_status rw_game_reset(rw_game *game, uint64_t seed);

/* Whether `agent` has a decision to make in the next step. */
bool rw_game_is_acting(const rw_game *game, uint32_t agent);

/* Lists the agents that have, in rising order, and returns their number. `agents` has room for
 * every agent. */
uint32_t rw_game_list_acting(const rw_game *game, uint32_t *agents);

/* An agent that is acting has at least one legal action, and any other has none. */
bool rw_game_is_legal(const rw_game *game, uint32_t agent, uint32_t action);

/* Lists the legal actions and returns their number. `actions` has room for every action. */
uint32_t rw_game_list_legal(const rw_game *game, uint32_t agent, uint32_t *actions);

/* Fills `legal` with a 0 or 1 for each action. */
void rw_game_legal_actions(const rw_game *game, uint32_t agent, uint8_t *legal);

/* Takes an action for each agent; those of agents that are not acting are ignored. An illegal
 * action gives RW_ERROR_ARGUMENT and leaves the game as it was. A game that is over stays so. */
rw_status rw_game_step(rw_game *game, const uint32_t *actions);

/* The same without the checks: the game must be undecided, and the actions legal. */
rw_status rw_game_step_unchecked(rw_game *game, const uint32_t *actions);

/* What the game's own policy would have an acting agent do; without a policy, its first legal
 * action. */
uint32_t rw_game_suggest(const rw_game *game, uint32_t agent);

/* Plays to the end with the game's own policy for every agent. In a plain battle that is to fight,
 * whatever the earlier orders. RW_ERROR_ARGUMENT in cards and puzzles, which have no way to. */
rw_status rw_game_play_out(rw_game *game);

/* Lets time pass with no new decisions. RW_ERROR_ARGUMENT in a game that waits for its players. */
rw_status rw_game_advance(rw_game *game, uint32_t ticks);

/* Does something between steps that only this kind of game understands, such as changing a rule.
 * One that it does not understand gives RW_ERROR_ARGUMENT and leaves the game as it was. */
rw_status rw_game_command(rw_game *game, const void *command, size_t size);

/* How things stand. */

/* The game's clock, which a reset sets to 0: ticks in a battle, and otherwise steps. */
uint32_t rw_game_tick(const rw_game *game);

rw_outcome rw_game_outcome(const rw_game *game);

/* Whether the game is over only because a limit on its length cut it short. */
bool rw_game_is_truncated(const rw_game *game);

/* What the last step earned. Unless the game shapes its rewards, that is 1 for an agent whose side
 * has won, -1 for one whose side has lost, and otherwise 0. */
float rw_game_reward(const rw_game *game, uint32_t agent);

/* A lead that wins about three games in four. */
#define RW_CLEAR_LEAD 1000

/* The game's own guess at how far `side` is ahead; 0 if it makes none. */
int32_t rw_game_evaluate(const rw_game *game, uint32_t side);

/* Fills `values` with what `agent` can see, or with zeros if there is no such agent. */
void rw_game_observe(const rw_game *game, uint32_t agent, float *values);

/* Every agent's observation, one after another. */
void rw_game_observe_all(const rw_game *game, float *values);

/* Fills `values` with a view of the whole game, hidden parts too, as a learner's critic takes. */
void rw_game_overview(const rw_game *game, float *values);

typedef struct rw_game_label {
    char text[120];
} rw_game_label;

/* What a legal action would do now, in a few words. */
rw_game_label rw_game_name_action(const rw_game *game, uint32_t agent, uint32_t action);

/* The state. See also saved.h and scene.h. */

/* Covers everything that can affect the future, and is the same on every platform. */
uint64_t rw_game_hash(const rw_game *game);

/* A hash without counters and ids, so equal for one position however it was reached. */
uint64_t rw_game_search_key(const rw_game *game);

/* Draws afresh all that `viewer` cannot know, future luck included. The result depends only on
 * what the viewer knows and on `seed`, and looks to the viewer as the game did before. A battle
 * draws only its luck afresh: cloaked units stay where they are. */
rw_status rw_game_redeal(rw_game *game, uint32_t viewer, uint64_t seed);

/* On failure, *out is NULL. */
rw_status rw_game_clone(const rw_game *game, rw_game **out);

/* Gives `game` the state of `source`. They must be clones of one another. */
rw_status rw_game_copy(rw_game *game, const rw_game *source);

void rw_game_destroy(rw_game *game);

#ifdef __cplusplus
}
#endif

#endif
