#include "run/match.h"

#include "run/bot.h"

enum {
    DEFAULT_STEP_LIMIT = 1000000,
};

rw_status rw_match_prepare(rw_match *match, const rw_batch_def *def)
{
    *match = (rw_match){
        .arena.allocator = def->allocator,
        .step_limit = def->step_limit > 0 ? def->step_limit : DEFAULT_STEP_LIMIT,
    };
    uint32_t agent_count = rw_game_describe(def->game).agent_count;
    match->acting = RW_NEW_ARRAY(&match->arena, uint32_t, agent_count);
    match->actions = RW_NEW_ARRAY(&match->arena, uint32_t, agent_count);
    rw_status status = match->arena.failed ? RW_ERROR_MEMORY : RW_OK;
    for (int side = 0; side < 2 && status == RW_OK; side++)
        status = rw_bot_create(def->game, def->bots[side], def->allocator, &match->bots[side]);
    return status;
}

void rw_match_release(rw_match *match)
{
    for (int side = 0; side < 2; side++)
        rw_bot_destroy(match->bots[side]);
    rw_arena_release(&match->arena);
}

/* RW_ERROR_ARGUMENT if an agent that must act cannot. */
static rw_status choose_actions(rw_match *match, const rw_game *game, uint32_t acting_count)
{
    rw_status status = RW_OK;
    for (uint32_t i = 0; i < acting_count && status == RW_OK; i++) {
        uint32_t agent = match->acting[i];
        rw_bot *bot = match->bots[rw_game_side_of(game, agent)];
        status = rw_bot_choose(bot, game, agent, &match->actions[agent]);
    }
    return status;
}

static rw_status play_at_random(rw_match *match, rw_game *game, uint64_t *steps)
{
    rw_random *const streams[] = {&match->bots[0]->random, &match->bots[1]->random};
    uint32_t start = rw_game_tick(game);
    rw_status status = game->type->play_at_random(game, streams, match->step_limit);
    *steps += rw_game_tick(game) - start;
    return status;
}

rw_status rw_match_play(rw_match *match, rw_game *game, uint64_t seed, rw_recorder *recorder,
                        uint64_t *steps)
{
    for (uint32_t side = 0; side < 2; side++)
        rw_bot_seed(match->bots[side], rw_random_derive(seed, side));
    if (!recorder && game->type->play_at_random && match->bots[0]->def.kind == RW_BOT_RANDOM &&
        match->bots[1]->def.kind == RW_BOT_RANDOM)
        return play_at_random(match, game, steps);

    rw_status status = RW_OK;
    for (uint32_t step = 0; step < match->step_limit && status == RW_OK; step++) {
        uint32_t acting_count = rw_game_list_acting(game, match->acting);
        if (acting_count == 0 && rw_game_outcome(game) != RW_OUTCOME_UNDECIDED)
            break;
        status = choose_actions(match, game, acting_count);
        if (status != RW_OK)
            return status == RW_ERROR_ARGUMENT ? RW_OK : status;
        status = recorder ? rw_recorder_step(recorder, game, match->actions)
                          : rw_game_step_unchecked(game, match->actions);
        ++*steps;
    }
    return status;
}
