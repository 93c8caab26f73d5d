/* The checks that every game shares, and what stands in for the members that it leaves out. */
#include "game/game.h"

#include <stdio.h>
#include <string.h>

rw_game_shape rw_game_describe(const rw_game *game)
{
    return game->type->describe(game);
}

const char *rw_game_name(const rw_game *game)
{
    return game->type->name;
}

uint64_t rw_game_rules_hash(const rw_game *game)
{
    return game->type->rules_hash(game);
}

uint32_t rw_game_side_of(const rw_game *game, uint32_t agent)
{
    return game->type->side_of ? game->type->side_of(game, agent) : agent;
}

rw_status rw_game_reset(rw_game *game, uint64_t seed)
{
    return game->type->reset(game, seed);
}

rw_status rw_game_play_out(rw_game *game)
{
    if (rw_game_outcome(game) != RW_OUTCOME_UNDECIDED)
        return RW_OK;
    return game->type->play_out ? game->type->play_out(game) : RW_ERROR_ARGUMENT;
}

rw_status rw_game_advance(rw_game *game, uint32_t ticks)
{
    if (!game->type->advance)
        return RW_ERROR_ARGUMENT;
    return rw_game_outcome(game) == RW_OUTCOME_UNDECIDED ? game->type->advance(game, ticks) : RW_OK;
}

rw_status rw_game_command(rw_game *game, const void *command, size_t size)
{
    return game->type->command ? game->type->command(game, command, size) : RW_ERROR_ARGUMENT;
}

uint32_t rw_game_tick(const rw_game *game)
{
    return game->type->tick(game);
}

rw_outcome rw_game_outcome(const rw_game *game)
{
    return game->type->outcome(game);
}

bool rw_game_is_truncated(const rw_game *game)
{
    return game->type->is_truncated && rw_game_outcome(game) != RW_OUTCOME_UNDECIDED &&
           game->type->is_truncated(game);
}

float rw_game_reward(const rw_game *game, uint32_t agent)
{
    if (game->type->reward)
        return game->type->reward(game, agent);
    rw_outcome outcome = rw_game_outcome(game);
    if (outcome != RW_OUTCOME_FIRST_WINS && outcome != RW_OUTCOME_SECOND_WINS)
        return 0;
    bool is_first = rw_game_side_of(game, agent) == 0;
    return is_first == (outcome == RW_OUTCOME_FIRST_WINS) ? 1 : -1;
}

int32_t rw_game_evaluate(const rw_game *game, uint32_t side)
{
    return game->type->evaluate ? game->type->evaluate(game, side) : 0;
}

void rw_game_observe(const rw_game *game, uint32_t agent, float *values)
{
    rw_game_shape shape = game->type->describe(game);
    if (agent < shape.agent_count)
        game->type->observe(game, agent, values);
    else
        memset(values, 0, shape.observation_size * sizeof *values);
}

void rw_game_observe_all(const rw_game *game, float *values)
{
    if (game->type->observe_all) {
        game->type->observe_all(game, values);
        return;
    }
    rw_game_shape shape = rw_game_describe(game);
    for (uint32_t agent = 0; agent < shape.agent_count; agent++)
        game->type->observe(game, agent, values + (size_t)agent * shape.observation_size);
}

void rw_game_overview(const rw_game *game, float *values)
{
    if (game->type->overview)
        game->type->overview(game, values);
}

rw_game_label rw_game_name_action(const rw_game *game, uint32_t agent, uint32_t action)
{
    rw_game_label label = {""};
    if (game->type->name_action && rw_game_is_legal(game, agent, action))
        game->type->name_action(game, agent, action, &label);
    else
        snprintf(label.text, sizeof label.text, "action %lu", (unsigned long)action);
    return label;
}

void rw_game_draw(const rw_game *game, uint32_t viewer, rw_canvas canvas)
{
    if (game->type->draw)
        game->type->draw(game, viewer, canvas);
}

rw_status rw_game_redeal(rw_game *game, uint32_t viewer, uint64_t seed)
{
    if (viewer >= rw_game_describe(game).agent_count)
        return RW_ERROR_ARGUMENT;
    return game->type->redeal ? game->type->redeal(game, viewer, seed) : RW_OK;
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
