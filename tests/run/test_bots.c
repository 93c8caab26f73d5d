/* Bots: how strong they are, that they do not peek, and that threads change nothing. */
#include "rulewright/batch.h"
#include "support/battle.h"
#include "support/hills.h"

static const rw_bot_def at_random = {RW_BOT_RANDOM};
static const rw_bot_def greedy = {RW_BOT_GREEDY};
static const rw_bot_def search = {RW_BOT_SEARCH};
static const rw_bot_def quick_search = {RW_BOT_SEARCH, 50};

static rw_batch_result match(const rw_game *game, rw_bot_def first, rw_bot_def second,
                             uint64_t runs, uint32_t threads)
{
    const rw_bot_def bots[] = {first, second};
    rw_batch_def def = {game, runs, .seed = 1, .threads = threads, .bots = bots};
    rw_batch_result result;
    assert_int_equal(rw_batch_run(&def, &result), RW_OK);
    assert_int_equal(result.wins[0] + result.wins[1] + result.draws + result.unfinished, runs);
    return result;
}

static void looking_further_wins_more(void **state)
{
    assert_in_range(match(*state, at_random, at_random, 1000, 2).wins[0], 400, 550);
    assert_in_range(match(*state, at_random, greedy, 200, 2).wins[1], 160, 200);
    assert_in_range(match(*state, search, at_random, 60, 2).wins[0], 51, 60);
}

static void search_needs_no_evaluation(void **state)
{
    (void)state;
    rw_game_type blind = hills_type;
    blind.evaluate = NULL;
    rw_game *game = HILLS_OF(&blind);
    assert_in_range(match(game, (rw_bot_def){RW_BOT_SEARCH, 200}, at_random, 40, 2).wins[0], 32,
                    40);
    rw_game_destroy(game);
}

static void threads_change_nothing(void **state)
{
    rw_batch_result alone = match(*state, quick_search, greedy, 31, 1);
    assert_int_equal(alone.steps, 31 * HILL_PLAYS);
    for (uint32_t threads = 2; threads <= 3; threads++) {
        rw_batch_result shared = match(*state, quick_search, greedy, 31, threads);
        assert_memory_equal(&shared, &alone, sizeof alone);
    }
}

/* In two games that differ only in what a player cannot see, a bot must choose alike. */
static uint32_t count_peeks(const rw_game_type *type, rw_bot_def def)
{
    rw_game *game = HILLS_OF(type);
    rw_game *twin = HILLS_OF(type);
    rw_bot *bot;
    assert_int_equal(rw_bot_create(game, def, (rw_allocator){0}, &bot), RW_OK);
    uint32_t peeks = 0;
    uint32_t agent;
    for (uint64_t step = 0; rw_game_list_acting(game, &agent) > 0; step++) {
        assert_int_equal(rw_game_copy(twin, game), RW_OK);
        assert_int_equal(hills_type.redeal(twin, agent, step), RW_OK);
        uint32_t actions[2], twins_action;
        rw_bot_seed(bot, step);
        assert_int_equal(rw_bot_choose(bot, game, agent, &actions[agent]), RW_OK);
        rw_bot_seed(bot, step);
        assert_int_equal(rw_bot_choose(bot, twin, agent, &twins_action), RW_OK);
        peeks += twins_action != actions[agent];
        assert_int_equal(rw_bot_choose(bot, game, !agent, &twins_action), RW_ERROR_ARGUMENT);
        assert_int_equal(rw_game_step(game, actions), RW_OK);
    }
    rw_bot_destroy(bot);
    rw_game_destroy(twin);
    rw_game_destroy(game);
    return peeks;
}

static void no_bot_peeks(void **state)
{
    (void)state;
    assert_int_equal(count_peeks(&hills_type, greedy), 0);
    assert_int_equal(count_peeks(&hills_type, search), 0);

    rw_game_type open_handed = hills_type;
    open_handed.redeal = NULL;
    assert_true(count_peeks(&open_handed, search) > 0);
}

static uint32_t list_none_in_the_end(const rw_game *game, uint32_t agent, uint32_t *actions)
{
    return rw_game_tick(game) == 20 ? 0 : hills_type.list_legal(game, agent, actions);
}

static void a_game_that_is_stuck_or_too_long_is_unfinished(void **state)
{
    rw_game_type sticking = hills_type;
    sticking.list_legal = list_none_in_the_end;
    rw_game *game = HILLS_OF(&sticking);
    assert_int_equal(match(game, quick_search, at_random, 5, 1).unfinished, 5);
    rw_game_destroy(game);

    const rw_bot_def bots[] = {at_random, at_random};
    rw_batch_result result;
    assert_int_equal(
        rw_batch_run(&(rw_batch_def){*state, 5, .bots = bots, .step_limit = 7}, &result), RW_OK);
    assert_int_equal(result.unfinished, 5);
    assert_int_equal(result.steps, 5 * 7);
}

static void bots_play_where_many_act_at_once(void **state)
{
    (void)state;
    rw_game *game =
        rw_world_game(START(.rules = lively_rules, .west = "2 Slinger", .east = "2 Slinger",
                            .time_limit_seconds = 60, .is_untraced = true));
    assert_in_range(match(game, (rw_bot_def){RW_BOT_POLICY}, at_random, 10, 2).wins[0], 8, 10);
    assert_in_range(match(game, at_random, quick_search, 10, 2).wins[1], 7, 10);
    battle_end(NULL);
}

static void bots_are_read_by_name(void **state)
{
    (void)state;
    rw_diagnostics *diagnostics;
    assert_int_equal(rw_diagnostics_create((rw_allocator){0}, &diagnostics), RW_OK);
    rw_bot_def def;
    assert_int_equal(rw_bot_read(" Search: 200 ", diagnostics, &def), RW_OK);
    assert_int_equal(def.kind, RW_BOT_SEARCH);
    assert_int_equal(def.simulations, 200);
    assert_int_equal(rw_bot_read("greedy", diagnostics, &def), RW_OK);
    assert_string_equal(rw_bot_kind_name(def.kind), "greedy");

    const char *const refused[] = {"gredy",          "",        "search:", "search:0",
                                   "search:1000001", "random:3"};
    for (size_t i = 0; i < RW_COUNT_OF(refused); i++)
        assert_int_equal(rw_bot_read(refused[i], diagnostics, &def), RW_ERROR_ARGUMENT);
    size_t count;
    assert_string_equal(rw_diagnostics_items(diagnostics, &count)->hint, "did you mean 'greedy'?");
    assert_int_equal(count, RW_COUNT_OF(refused));
    rw_diagnostics_destroy(diagnostics);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(looking_further_wins_more),
        cmocka_unit_test(search_needs_no_evaluation),
        cmocka_unit_test(threads_change_nothing),
        cmocka_unit_test(no_bot_peeks),
        cmocka_unit_test(a_game_that_is_stuck_or_too_long_is_unfinished),
        cmocka_unit_test(bots_play_where_many_act_at_once),
        cmocka_unit_test(bots_are_read_by_name),
    };
    return cmocka_run_group_tests(tests, hills_begin, hills_end);
}
