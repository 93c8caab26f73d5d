/* A battle behind the game interface: the same inputs give the same bits. */
#include "support/battle.h"

enum {
    AGENT_COUNT = 10,
    ACTION_COUNT = RW_ACTION_FIRST_ATTACK + 5,
    VALUES_PER_UNIT = 5,
};

/* Any legal action, but more often than not to fight, so that games end. */
static void step_at_random(rw_game *game, uint64_t *random)
{
    uint32_t actions[AGENT_COUNT] = {0};
    for (uint32_t agent = 0; agent < AGENT_COUNT; agent++) {
        uint8_t legal[ACTION_COUNT];
        rw_game_legal_actions(game, agent, legal);
        assert_int_equal(legal[RW_ACTION_FIGHT], rw_game_is_acting(game, agent));
        *random = *random * 6364136223846793005U + 1442695040888963407U;
        uint32_t action = (uint32_t)(*random >> 33) % (2 * ACTION_COUNT);
        actions[agent] = action < ACTION_COUNT && legal[action] ? action : RW_ACTION_FIGHT;
    }
    assert_int_equal(rw_game_step(game, actions), RW_OK);
}

static uint64_t finish_at_random(rw_game *game, uint64_t random)
{
    while (rw_game_outcome(game) == RW_OUTCOME_UNDECIDED)
        step_at_random(game, &random);
    return rw_game_hash(game);
}

static void random_play_ends_with_opposite_rewards(void **state)
{
    (void)state;
    rw_world *world = START(LIVELY);
    rw_game *game = rw_world_game(world);
    rw_game_shape shape = rw_game_describe(game);
    assert_int_equal(shape.agent_count, AGENT_COUNT);
    assert_int_equal(shape.action_count, ACTION_COUNT);
    for (uint64_t seed = 0; seed < 200; seed++) {
        assert_int_equal(rw_game_reset(game, seed), RW_OK);
        finish_at_random(game, seed);
        assert_int_equal(rw_world_ending(world), RW_ENDING_DESTRUCTION);
        rw_outcome outcome = rw_game_outcome(game);
        float reward =
            (float)((outcome == RW_OUTCOME_FIRST_WINS) - (outcome == RW_OUTCOME_SECOND_WINS));
        assert_exactly(rw_game_reward(game, 0), reward);
        assert_exactly(rw_game_reward(game, AGENT_COUNT - 1), -reward);
        assert_false(rw_game_is_acting(game, 0));
    }
}

static void an_illegal_action_changes_nothing(void **state)
{
    (void)state;
    rw_game *game = rw_world_game(START(.wand = "targets: air", .west = "2 Caster"));
    uint64_t before = rw_game_hash(game);
    const uint32_t illegal[] = {RW_ACTION_FIRST_ATTACK, RW_ACTION_FIRST_ATTACK + 1, UINT32_MAX};
    for (size_t i = 0; i < sizeof illegal / sizeof *illegal; i++) {
        const uint32_t actions[] = {RW_ACTION_NORTH, illegal[i], RW_ACTION_STOP};
        assert_int_equal(rw_game_step(game, actions), RW_ERROR_ARGUMENT);
        assert_int_equal(rw_game_hash(game), before);
    }
}

static void an_observation_holds_only_what_is_seen(void **state)
{
    (void)state;
    rw_game *game = rw_world_game(
        PLAY(.caster = "tags: cloaked", .dummy = "life: 20, shields: 5, shields_start: 0"));
    const float expected[2][2 * VALUES_PER_UNIT] = {{1, 0, 0, 1, 0, 1, 10, 0, 0.5F, 0},
                                                    {0, 0, 0, 0, 0, 1, 0, 0, 0.5F, 0}};
    for (uint32_t agent = 0; agent < 2; agent++) {
        float values[2 * VALUES_PER_UNIT];
        rw_game_observe(game, agent, values);
        assert_memory_equal(values, expected[agent], sizeof values);
    }
}

static void clones_and_copies_repeat_the_future(void **state)
{
    (void)state;
    rw_game *game = rw_world_game(START(LIVELY));
    for (uint64_t steps = 0; steps < 40; steps++) {
        uint64_t random = steps;
        assert_int_equal(rw_game_reset(game, steps), RW_OK);
        for (uint64_t step = 0; step < steps; step++)
            step_at_random(game, &random);

        rw_game *clone;
        assert_int_equal(rw_game_clone(game, &clone), RW_OK);
        uint64_t future = finish_at_random(game, random);
        assert_int_equal(rw_game_copy(game, clone), RW_OK);
        assert_int_equal(finish_at_random(clone, random), future);
        assert_int_equal(finish_at_random(game, random), future);
        rw_game_destroy(clone);
    }
}

#define HORDES                                                                          \
    .rules = lively_rules, .west = "50 Slinger, 30 Brute", .east = "30 Hive, 40 Brute", \
    .scatters = true

static void a_large_battle_can_be_cloned_at_any_tick(void **state)
{
    (void)state;
    rw_game *game = rw_world_game(START(HORDES, .is_untraced = true));
    for (int stretch = 0; stretch < 30; stretch++) {
        rw_game *clone;
        assert_int_equal(rw_game_clone(game, &clone), RW_OK);
        assert_int_equal(rw_game_play_out(clone), RW_OK);
        static uint64_t future;
        future = stretch == 0 ? rw_game_hash(clone) : future;
        assert_int_equal(rw_game_hash(clone), future);
        rw_game_destroy(clone);
        battle_step(11);
    }
}

static void looking_does_not_change_the_future(void **state)
{
    (void)state;
    PLAY(HORDES, .ticks = UINT32_MAX);
    uint64_t expected = battle_hash();
    rw_game *game = rw_world_game(START(HORDES));
    while (rw_game_outcome(game) == RW_OUTCOME_UNDECIDED) {
        uint8_t legal[RW_ACTION_FIRST_ATTACK + 80];
        float values[150 * VALUES_PER_UNIT];
        rw_game_legal_actions(game, 0, legal);
        rw_game_observe(game, 0, values);
        battle_step(1);
    }
    assert_int_equal(battle_hash(), expected);
}

static void how_time_is_cut_makes_no_difference(void **state)
{
    (void)state;
    for (uint32_t seed = 1; seed <= 40; seed++) {
        PLAY(LIVELY, .seed = seed, .ticks = UINT32_MAX);
        uint64_t expected = battle_hash();
        rw_world *world = START(LIVELY, .seed = seed);
        for (uint32_t step = 0; rw_world_ending(world) == RW_ENDING_NONE; step++)
            battle_step(step % (seed + 1));
        assert_int_equal(battle_hash(), expected);
    }
}

static void tracing_makes_no_difference(void **state)
{
    (void)state;
    for (uint32_t seed = 1; seed <= 20; seed++) {
        PLAY(LIVELY, .seed = seed, .ticks = seed * SECOND);
        uint64_t traced = battle_hash();
        PLAY(LIVELY, .seed = seed, .ticks = seed * SECOND, .is_untraced = true);
        assert_int_equal(battle_hash(), traced);
    }
}

static void a_reset_leaves_nothing_of_earlier_games(void **state)
{
    (void)state;
    rw_game *game = rw_world_game(START(LIVELY, .seed = 7));
    uint64_t start = rw_game_hash(game);
    uint64_t end = finish_at_random(game, 1);
    assert_int_equal(rw_game_reset(game, 8), RW_OK);
    assert_int_not_equal(finish_at_random(game, 1), end);
    assert_int_equal(rw_game_reset(game, 7), RW_OK);
    assert_int_equal(rw_game_hash(game), start);
    assert_int_equal(finish_at_random(game, 1), end);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_play_ends_with_opposite_rewards),
        cmocka_unit_test(an_illegal_action_changes_nothing),
        cmocka_unit_test(an_observation_holds_only_what_is_seen),
        cmocka_unit_test(clones_and_copies_repeat_the_future),
        cmocka_unit_test(a_large_battle_can_be_cloned_at_any_tick),
        cmocka_unit_test(looking_does_not_change_the_future),
        cmocka_unit_test(how_time_is_cut_makes_no_difference),
        cmocka_unit_test(tracing_makes_no_difference),
        cmocka_unit_test(a_reset_leaves_nothing_of_earlier_games),
    };
    return cmocka_run_group_tests(tests, NULL, battle_end);
}
