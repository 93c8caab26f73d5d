/* Making bots, and the ones that look at most one step ahead. */
#include "run/bot.h"

#include "base/diagnostics.h"
#include "base/text.h"

static const char *const kind_names[] = {
    [RW_BOT_POLICY] = "policy",
    [RW_BOT_RANDOM] = "random",
    [RW_BOT_GREEDY] = "greedy",
    [RW_BOT_SEARCH] = "search",
};

const char *rw_bot_kind_name(rw_bot_kind kind)
{
    return (size_t)kind < RW_COUNT_OF(kind_names) ? kind_names[kind] : "unknown";
}

static rw_status read_simulations(const char *text, rw_diagnostics *diagnostics, rw_bot_def *def)
{
    if (def->kind != RW_BOT_SEARCH) {
        RW_ERROR(diagnostics, RW_NOWHERE, "bad-bot",
                 "only 'search' takes a number, and '%s' does not", kind_names[def->kind]);
        return RW_ERROR_ARGUMENT;
    }
    if (rw_text_to_index(text, &def->simulations) && def->simulations > 0 &&
        def->simulations <= RW_SIMULATION_LIMIT)
        return RW_OK;
    RW_ERROR(diagnostics, RW_NOWHERE, "bad-bot",
             "a search makes from 1 to %d simulations, not '%s'", RW_SIMULATION_LIMIT, text);
    return RW_ERROR_ARGUMENT;
}

rw_status rw_bot_read(const char *text, rw_diagnostics *diagnostics, rw_bot_def *out)
{
    *out = (rw_bot_def){0};
    rw_arena *arena = &diagnostics->arena;
    const char *rest = text;
    rw_nearest nearest = {.wanted = rw_text_split(arena, &rest, ':')};
    const char *number = rest ? rw_text_trimmed(arena, rest, strlen(rest)) : NULL;
    if (arena->failed)
        return RW_ERROR_MEMORY;

    for (size_t kind = 0; kind < RW_COUNT_OF(kind_names); kind++) {
        if (rw_text_equal_folded(nearest.wanted, kind_names[kind])) {
            out->kind = (rw_bot_kind)kind;
            return number ? read_simulations(number, diagnostics, out) : RW_OK;
        }
        rw_nearest_offer(&nearest, kind_names[kind]);
    }
    RW_ERROR(diagnostics, RW_NOWHERE, "bad-bot", "no bot is named '%s'", nearest.wanted);
    if (!rw_hint_nearest(diagnostics, &nearest))
        rw_hint(diagnostics, "the bots are random, greedy, search, search:SIMULATIONS and policy");
    return RW_ERROR_ARGUMENT;
}

static rw_status furnish(rw_bot *bot, const rw_game *game)
{
    rw_arena *arena = &bot->arena;
    rw_game_shape shape = rw_game_describe(game);
    bot->legal = RW_NEW_ARRAY(arena, uint32_t, shape.action_count);
    bot->acting = RW_NEW_ARRAY(arena, uint32_t, shape.agent_count);
    bot->actions = RW_NEW_ARRAY(arena, uint32_t, shape.agent_count);
    if (bot->def.kind == RW_BOT_SEARCH)
        bot->tree = rw_search_tree_create(arena, bot->def.simulations, shape.action_count);

    rw_status status = arena->failed ? RW_ERROR_MEMORY : RW_OK;
    bool looks_ahead = bot->def.kind == RW_BOT_GREEDY || bot->def.kind == RW_BOT_SEARCH;
    if (status == RW_OK && looks_ahead)
        status = rw_game_clone(game, &bot->trial);
    if (status == RW_OK && looks_ahead)
        status = rw_game_clone(game, &bot->dealt);
    return status;
}

rw_status rw_bot_create(const rw_game *game, rw_bot_def def, rw_allocator allocator, rw_bot **out)
{
    *out = NULL;
    if ((size_t)def.kind >= RW_COUNT_OF(kind_names) || def.simulations > RW_SIMULATION_LIMIT)
        return RW_ERROR_ARGUMENT;
    rw_bot *bot = rw_arena_owner_create(allocator, sizeof *bot);
    if (!bot)
        return RW_ERROR_MEMORY;
    bot->def = def;
    if (def.simulations == 0)
        bot->def.simulations = RW_DEFAULT_SIMULATIONS;

    rw_status status = furnish(bot, game);
    if (status == RW_OK)
        *out = bot;
    else
        rw_bot_destroy(bot);
    return status;
}

void rw_bot_destroy(rw_bot *bot)
{
    if (!bot)
        return;
    rw_game_destroy(bot->dealt);
    rw_game_destroy(bot->trial);
    rw_arena_owner_destroy(bot);
}

void rw_bot_seed(rw_bot *bot, uint64_t seed)
{
    bot->random = seed;
}

rw_status rw_bot_try(rw_bot *bot, rw_game *game, uint32_t agent, uint32_t action)
{
    uint32_t count = game->type->turn ? 0 : rw_game_list_acting(game, bot->acting);
    for (uint32_t i = 0; i < count; i++) {
        if (bot->acting[i] != agent)
            bot->actions[bot->acting[i]] = rw_game_suggest(game, bot->acting[i]);
    }
    bot->actions[agent] = action;
    return rw_game_step_unchecked(game, bot->actions);
}

static int64_t worth(const rw_game *game, uint32_t side)
{
    rw_outcome outcome = rw_game_outcome(game);
    if (outcome == RW_OUTCOME_UNDECIDED)
        return rw_game_evaluate(game, side);
    if (outcome == RW_OUTCOME_DRAW)
        return 0;
    return (outcome == RW_OUTCOME_FIRST_WINS) == (side == 0) ? INT64_MAX : -INT64_MAX;
}

static rw_status choose_greedily(rw_bot *bot, const rw_game *game, uint32_t agent,
                                 uint32_t legal_count, uint32_t *action)
{
    rw_status status = rw_bot_deal(bot, bot->dealt, game, agent);
    int64_t best = INT64_MIN;
    uint32_t tied = 0;
    for (uint32_t i = 0; i < legal_count && status == RW_OK; i++) {
        status = rw_game_copy(bot->trial, bot->dealt);
        if (status == RW_OK)
            status = rw_bot_try(bot, bot->trial, agent, bot->legal[i]);
        int64_t value =
            status == RW_OK ? worth(bot->trial, rw_game_side_of(game, agent)) : INT64_MIN;
        if (value > best) {
            best = value;
            tied = 0;
        }
        /* Each of the best so far is as likely to be kept. */
        if (value == best && rw_random_below(&bot->random, ++tied) == 0)
            *action = bot->legal[i];
    }
    return status;
}

rw_status rw_bot_choose(rw_bot *bot, const rw_game *game, uint32_t agent, uint32_t *action)
{
    if (bot->def.kind == RW_BOT_RANDOM)
        return rw_bot_pick_at_random(bot, game, agent, action) ? RW_OK : RW_ERROR_ARGUMENT;
    if (bot->def.kind == RW_BOT_POLICY) {
        *action = rw_game_suggest(game, agent);
        return rw_game_is_legal(game, agent, *action) ? RW_OK : RW_ERROR_ARGUMENT;
    }

    uint32_t legal_count = rw_game_list_legal(game, agent, bot->legal);
    if (legal_count == 0)
        return RW_ERROR_ARGUMENT;
    *action = bot->legal[0];
    if (legal_count == 1)
        return RW_OK;
    if (bot->def.kind == RW_BOT_GREEDY)
        return choose_greedily(bot, game, agent, legal_count, action);
    return rw_search(bot, game, agent, action);
}
