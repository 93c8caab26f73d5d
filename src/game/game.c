#include "game/game.h"

rw_game_shape rw_game_describe(const rw_game *game)
{
    return game->type->describe(game);
}

rw_status rw_game_reset(rw_game *game, uint64_t seed)
{
    return game->type->reset(game, seed);
}

bool rw_game_is_acting(const rw_game *game, uint32_t agent)
{
    return agent < rw_game_describe(game).agent_count &&
           rw_game_outcome(game) == RW_OUTCOME_UNDECIDED && game->type->is_acting(game, agent);
}

void rw_game_legal_actions(const rw_game *game, uint32_t agent, uint8_t *legal)
{
    bool is_acting = rw_game_is_acting(game, agent);
    uint32_t action_count = rw_game_describe(game).action_count;
    for (uint32_t action = 0; action < action_count; action++)
        legal[action] = is_acting && game->type->is_legal(game, agent, action);
}

void rw_game_observe(const rw_game *game, uint32_t agent, float *values)
{
    game->type->observe(game, agent, values);
}

rw_status rw_game_step(rw_game *game, const uint32_t *actions)
{
    if (rw_game_outcome(game) != RW_OUTCOME_UNDECIDED)
        return RW_OK;
    rw_game_shape shape = rw_game_describe(game);
    for (uint32_t agent = 0; agent < shape.agent_count; agent++) {
        if (!game->type->is_acting(game, agent))
            continue;
        if (actions[agent] >= shape.action_count ||
            !game->type->is_legal(game, agent, actions[agent]))
            return RW_ERROR_ARGUMENT;
    }
    return game->type->step(game, actions);
}

rw_status rw_game_play_out(rw_game *game)
{
    return game->type->play_out(game);
}

rw_outcome rw_game_outcome(const rw_game *game)
{
    return game->type->outcome(game);
}

float rw_game_reward(const rw_game *game, uint32_t agent)
{
    rw_outcome outcome = rw_game_outcome(game);
    if (outcome != RW_OUTCOME_FIRST_WINS && outcome != RW_OUTCOME_SECOND_WINS)
        return 0;
    bool is_first = game->type->side_of(game, agent) == 0;
    return is_first == (outcome == RW_OUTCOME_FIRST_WINS) ? 1 : -1;
}

uint64_t rw_game_hash(const rw_game *game)
{
    return game->type->hash(game);
}

rw_status rw_game_clone(const rw_game *game, rw_game **out)
{
    return game->type->clone(game, out);
}

rw_status rw_game_copy(rw_game *game, const rw_game *source)
{
    return game->type == source->type ? game->type->copy(game, source) : RW_ERROR_ARGUMENT;
}

void rw_game_destroy(rw_game *game)
{
    if (game)
        game->type->destroy(game);
}
