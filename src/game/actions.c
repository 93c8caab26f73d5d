/* Who acts, what they may do, and the step that checks both. */
#include "game/game.h"

#include <string.h>

enum {
    /* Up to this many actions, a list on the stack can stand in for a game's own mask. */
    SHORT_LIST_LIMIT = 4096,
};

static bool is_over(const rw_game *game)
{
    return game->type->outcome(game) != RW_OUTCOME_UNDECIDED;
}

static bool has_decision(const rw_game *game, uint32_t agent)
{
    const rw_game_type *type = game->type;
    if (type->turn)
        return type->turn(game) == agent;
    return !type->is_acting || type->is_acting(game, agent);
}

static bool allows(const rw_game *game, uint32_t agent, uint32_t action)
{
    return !game->type->is_legal || game->type->is_legal(game, agent, action);
}

static bool acts_now(const rw_game *game, rw_game_shape shape, uint32_t agent)
{
    return agent < shape.agent_count && !is_over(game) && has_decision(game, agent);
}

bool rw_game_is_acting(const rw_game *game, uint32_t agent)
{
    return acts_now(game, game->type->describe(game), agent);
}

uint32_t rw_game_list_acting(const rw_game *game, uint32_t *agents)
{
    if (is_over(game))
        return 0;
    if (game->type->turn) {
        agents[0] = game->type->turn(game);
        return 1;
    }
    uint32_t count = 0;
    uint32_t agent_count = game->type->describe(game).agent_count;
    for (uint32_t agent = 0; agent < agent_count; agent++) {
        if (has_decision(game, agent))
            agents[count++] = agent;
    }
    return count;
}

bool rw_game_is_legal(const rw_game *game, uint32_t agent, uint32_t action)
{
    rw_game_shape shape = game->type->describe(game);
    return action < shape.action_count && acts_now(game, shape, agent) &&
           allows(game, agent, action);
}

uint32_t rw_game_list_legal(const rw_game *game, uint32_t agent, uint32_t *actions)
{
    rw_game_shape shape = game->type->describe(game);
    if (!acts_now(game, shape, agent))
        return 0;
    if (game->type->list_legal)
        return game->type->list_legal(game, agent, actions);
    uint32_t count = 0;
    for (uint32_t action = 0; action < shape.action_count; action++) {
        actions[count] = action;
        count += allows(game, agent, action);
    }
    return count;
}

static void mark_listed(const rw_game *game, uint32_t agent, uint8_t *legal)
{
    uint32_t actions[SHORT_LIST_LIMIT];
    uint32_t count = game->type->list_legal(game, agent, actions);
    for (uint32_t i = 0; i < count; i++)
        legal[actions[i]] = 1;
}

void rw_game_legal_actions(const rw_game *game, uint32_t agent, uint8_t *legal)
{
    const rw_game_type *type = game->type;
    rw_game_shape shape = type->describe(game);
    memset(legal, 0, shape.action_count);
    if (!acts_now(game, shape, agent))
        return;
    if (type->mark_legal) {
        type->mark_legal(game, agent, legal);
    } else if (type->list_legal && shape.action_count <= SHORT_LIST_LIMIT) {
        mark_listed(game, agent, legal);
    } else {
        for (uint32_t action = 0; action < shape.action_count; action++)
            legal[action] = allows(game, agent, action);
    }
}

uint32_t rw_game_suggest(const rw_game *game, uint32_t agent)
{
    rw_game_shape shape = game->type->describe(game);
    if (!acts_now(game, shape, agent))
        return 0;
    if (game->type->suggest)
        return game->type->suggest(game, agent);
    uint32_t action = 0;
    while (action + 1 < shape.action_count && !allows(game, agent, action))
        action++;
    return action;
}

rw_status rw_game_step(rw_game *game, const uint32_t *actions)
{
    if (is_over(game))
        return RW_OK;
    rw_game_shape shape = game->type->describe(game);
    for (uint32_t agent = 0; agent < shape.agent_count; agent++) {
        if (!has_decision(game, agent))
            continue;
        if (actions[agent] >= shape.action_count || !allows(game, agent, actions[agent]))
            return RW_ERROR_ARGUMENT;
    }
    return game->type->step(game, actions);
}

rw_status rw_game_step_unchecked(rw_game *game, const uint32_t *actions)
{
    return game->type->step(game, actions);
}
