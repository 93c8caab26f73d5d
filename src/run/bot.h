/* What the kinds of bot share. */
#ifndef RW_RUN_BOT_H
#define RW_RUN_BOT_H

#include "base/random.h"
#include "game/game.h"
#include "rulewright/bots.h"

struct rw_bot {
    rw_arena arena;
    rw_bot_def def;
    rw_random random;

    /* Scratch: room for every action, for every agent, and for an action by each. */
    uint32_t *legal, *acting, *actions;

    /* Bots that look ahead do so only in these: a fresh deal of the game, and a copy to try. */
    rw_game *dealt, *trial;
    struct rw_search_tree *tree;
};

/* Makes `deal` one of the games that `agent` cannot tell from `game`. */
static inline rw_status rw_bot_deal(rw_bot *bot, rw_game *deal, const rw_game *game, uint32_t agent)
{
    rw_status status = rw_game_copy(deal, game);
    return status == RW_OK ? rw_game_redeal(deal, agent, rw_random_next(&bot->random)) : status;
}

/* False if the agent has no legal action. It overwrites `legal`. */
static inline bool rw_bot_pick_at_random(rw_bot *bot, const rw_game *game, uint32_t agent,
                                         uint32_t *action)
{
    uint32_t count = rw_game_list_legal(game, agent, bot->legal);
    if (count > 0)
        *action = bot->legal[rw_random_below(&bot->random, count)];
    return count > 0;
}

/* Steps with one agent's action. Any that act at the same time do what the game suggests. */
rw_status rw_bot_try(rw_bot *bot, rw_game *game, uint32_t agent, uint32_t action);

/* NULL if memory runs out. */
struct rw_search_tree *rw_search_tree_create(rw_arena *arena, uint32_t simulations,
                                             uint32_t action_count);

/* The agent has at least two legal actions. */
rw_status rw_search(rw_bot *bot, const rw_game *game, uint32_t agent, uint32_t *action);

#endif
