/* Computer players for any game. Those that look ahead do so after rw_game_redeal, and so do not
 * see what that hides from their agent. */
#ifndef RULEWRIGHT_BOTS_H
#define RULEWRIGHT_BOTS_H

#include "rulewright/diagnostics.h"
#include "rulewright/game.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef enum rw_bot_kind {
    RW_BOT_POLICY, /* What the game itself suggests. */
    RW_BOT_RANDOM,
    RW_BOT_GREEDY, /* The action after which the game's evaluation is best. */
    RW_BOT_SEARCH, /* Monte Carlo tree search, over fresh deals of what is hidden. */
} rw_bot_kind;

enum {
    RW_DEFAULT_SIMULATIONS = 1000,
    RW_SIMULATION_LIMIT = 1000000,
};

typedef struct rw_bot_def {
    rw_bot_kind kind;
    uint32_t simulations; /* Of a search, for each decision. 0: the default. */
} rw_bot_def;

/* Reads "policy", "random", "greedy", "search" or, with its simulations, "search:200". */
rw_status rw_bot_read(const char *text, rw_diagnostics *diagnostics, rw_bot_def *out);

/* Valid for ever. */
const char *rw_bot_kind_name(rw_bot_kind kind);

/* It belongs to one thread at a time. */
typedef struct rw_bot rw_bot;

/* The bot can play `game` and its clones. On failure, *out is NULL. */
rw_status rw_bot_create(const rw_game *game, rw_bot_def def, rw_allocator allocator, rw_bot **out);
void rw_bot_destroy(rw_bot *bot);

/* After this, the same games give the same choices on every platform. A new bot has seed 0. */
void rw_bot_seed(rw_bot *bot, uint64_t seed);

/* Chooses a legal action. RW_ERROR_ARGUMENT if the agent is not acting, or has none. */
rw_status rw_bot_choose(rw_bot *bot, const rw_game *game, uint32_t agent, uint32_t *action);

#ifdef __cplusplus
}
#endif

#endif
