/* Battles pass the test that every game must. */
#include "support/battle.h"
#include "support/conformance.h"

static void a_lively_battle_conforms(void **state)
{
    (void)state;
    assert_conforms(rw_world_game(START(LIVELY, .is_untraced = true)), .games = 8);
}

static void a_battle_with_abilities_conforms(void **state)
{
    (void)state;
    assert_conforms(rw_world_game(START(GIFTED, .is_untraced = true)), .games = 6);

    PLAY(GIFTED, .ticks = 30 * SECOND);
    assert_true(count_events(RW_EVENT_CAST) > 20);
    assert_true(count_events(RW_EVENT_MORPH) > 0);
}

static void a_traced_battle_conforms(void **state)
{
    (void)state;
    assert_conforms(rw_world_game(START(LIVELY)), .games = 2, .seed = 1);
}

static void a_battle_large_enough_for_a_grid_conforms(void **state)
{
    (void)state;
    rw_world *world = START(.rules = lively_rules, .west = "50 Slinger, 30 Brute",
                            .east = "30 Hive, 40 Brute", .scatters = true, .is_untraced = true);
    assert_conforms(rw_world_game(world), .games = 1, .step_limit = 30);
}

static void a_battle_that_is_cut_short_conforms(void **state)
{
    (void)state;
    rw_game *game = rw_world_game(START(LIVELY, .time_limit_seconds = 3));
    assert_conforms(game, .games = 2);
    assert_false(rw_game_is_truncated(game));
    assert_int_equal(rw_game_play_out(game), RW_OK);
    assert_true(rw_game_is_truncated(game));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lively_battle_conforms),
        cmocka_unit_test(a_battle_with_abilities_conforms),
        cmocka_unit_test(a_traced_battle_conforms),
        cmocka_unit_test(a_battle_large_enough_for_a_grid_conforms),
        cmocka_unit_test(a_battle_that_is_cut_short_conforms),
    };
    return cmocka_run_group_tests(tests, NULL, battle_end);
}
