/* Batches: threads change nothing, and neither side is favoured. */
#include "support/battle.h"

#include "rulewright/batch.h"

#include <math.h>

static rw_batch_result run(rw_world *world, uint64_t runs, uint32_t threads)
{
    rw_batch_def def = {.game = rw_world_game(world), .runs = runs, .seed = 1, .threads = threads};
    rw_batch_result result;
    assert_int_equal(rw_batch_run(&def, &result), RW_OK);
    assert_int_equal(result.wins[WEST] + result.wins[EAST] + result.draws, runs);
    return result;
}

#define ARMIES(first, second)                                                         \
    START(.rules = lively_rules, .west = (first), .east = (second), .scatters = true, \
          .is_untraced = true)

static void threads_change_nothing(void **state)
{
    (void)state;
    rw_world *world = START(LIVELY, .is_untraced = true);
    rw_batch_result alone = run(world, 301, 1);
    for (uint32_t threads = 2; threads <= 3; threads++) {
        rw_batch_result shared = run(world, 301, threads);
        assert_memory_equal(&shared, &alone, sizeof alone);
    }
    assert_int_not_equal(run(world, 300, 1).hash, alone.hash);
}

static void keep_hash(void *context, uint32_t worker, const rw_game *game)
{
    (void)worker;
    *(uint64_t *)context = rw_game_hash(game);
}

static void any_run_can_be_played_again_alone(void **state)
{
    (void)state;
    uint64_t last = 0;
    rw_batch_def def = {rw_world_game(START(LIVELY)), .runs = 5,       .seed = 9, .threads = 1,
                        .after_run = keep_hash,       .context = &last};
    rw_batch_result result;
    assert_int_equal(rw_batch_run(&def, &result), RW_OK);
    PLAY(LIVELY, .seed = rw_batch_run_seed(9, 4), .ticks = UINT32_MAX);
    assert_int_equal(battle_hash(), last);
}

static bool cancel(void *context, uint64_t done, uint64_t total)
{
    (void)context;
    return done >= total;
}

static void a_batch_can_be_cancelled(void **state)
{
    (void)state;
    rw_batch_def def = {rw_world_game(START(LIVELY)), .runs = 1000000000, .threads = 2,
                        .progress = {cancel}};
    rw_batch_result result;
    assert_int_equal(rw_batch_run(&def, &result), RW_ERROR_CANCELLED);

    /* However long a run takes, the first report comes after one. */
    def.threads = 1;
    assert_int_equal(rw_batch_run(&def, &result), RW_ERROR_CANCELLED);
    assert_int_equal(result.wins[0] + result.wins[1] + result.draws, 1);
}

/* Any change to the engine draws a new sample, so the bound is the 99.9% interval. */
static void mirror_fights_are_fair(void **state)
{
    (void)state;
    const char *const armies[] = {"1 Brute", "3 Slinger", "1 Slinger, 1 Hive, 1 Brute"};
    for (size_t i = 0; i < sizeof armies / sizeof *armies; i++) {
        rw_batch_result result = run(ARMIES(armies[i], armies[i]), 10000, 2);
        double decided = (double)(result.wins[WEST] + result.wins[EAST]);
        assert_true(decided > 5000);
        assert_near((double)result.wins[WEST], decided / 2, 3.29 * sqrt(decided) / 2);
    }
}

static void assert_swaps(const char *first, const char *second, uint64_t runs)
{
    rw_batch_result straight = run(ARMIES(first, second), runs, 2);
    rw_batch_result swapped = run(ARMIES(second, first), runs, 2);
    assert_int_equal(straight.wins[WEST], swapped.wins[EAST]);
    assert_int_equal(straight.wins[EAST], swapped.wins[WEST]);
}

static void swapping_sides_swaps_the_result(void **state)
{
    (void)state;
    assert_swaps("3 Slinger, 2 Brute", "2 Hive, 3 Brute", 500);
    assert_swaps("5 Brute", "4 Brute, 4 Mite", 500);
}

static void swapping_large_armies_mirrors_every_survivor(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 4; seed++) {
        const char *first = "60 Slinger, 30 Brute";
        const char *second = "30 Hive, 50 Brute";
        rw_unit_view views[90];
        PLAY(.rules = lively_rules, .west = first, .east = second, .scatters = true, .seed = seed);
        for (uint32_t number = 1; number <= 90; number++)
            views[number - 1] = is_alive(WEST, number) ? view_of(WEST, number) : (rw_unit_view){0};

        PLAY(.rules = lively_rules, .west = second, .east = first, .scatters = true, .seed = seed);
        for (uint32_t number = 1; number <= 90; number++) {
            rw_unit_view view = is_alive(EAST, number) ? view_of(EAST, number) : (rw_unit_view){0};
            assert_int_equal(view.life, views[number - 1].life);
            assert_int_equal(view.position.x, -views[number - 1].position.x);
            assert_int_equal(view.position.y, -views[number - 1].position.y);
        }
    }
}

static void intervals_are_wilsons(void **state)
{
    (void)state;
    assert_near(rw_proportion_interval(50, 100).low, 0.4038, 0.0001);
    assert_near(rw_proportion_interval(50, 100).high, 0.5962, 0.0001);
    assert_near(rw_proportion_interval(0, 10).high, 0.2775, 0.0001);
    assert_exactly(rw_proportion_interval(0, 10).low, 0);
    assert_exactly(rw_proportion_interval(10, 10).high, 1);
}

static void swapping_is_exact_for_units_that_differ_only_in_their_weapons(void **state)
{
    (void)state;
    const char *twins =
        "units: {Quick: {life: 40, weapons: {range: 9, effect: {parent: Hit, random: 3}}},\n"
        "  Heavy: {life: 40, weapons: {range: 9, effect: {parent: Hit, random: 4}}}}";
    rw_batch_result straight = run(START(.rules = twins, .west = "4 Quick", .east = "4 Heavy",
                                         .distance = 5, .scatters = true),
                                   300, 1);
    rw_batch_result swapped = run(START(.rules = twins, .west = "4 Heavy", .east = "4 Quick",
                                        .distance = 5, .scatters = true),
                                  300, 1);
    assert_int_equal(straight.wins[WEST], swapped.wins[EAST]);
    assert_int_equal(straight.wins[EAST], swapped.wins[WEST]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_change_nothing),
        cmocka_unit_test(any_run_can_be_played_again_alone),
        cmocka_unit_test(a_batch_can_be_cancelled),
        cmocka_unit_test(mirror_fights_are_fair),
        cmocka_unit_test(swapping_sides_swaps_the_result),
        cmocka_unit_test(swapping_large_armies_mirrors_every_survivor),
        cmocka_unit_test(intervals_are_wilsons),
        cmocka_unit_test(swapping_is_exact_for_units_that_differ_only_in_their_weapons),
    };
    return cmocka_run_group_tests(tests, NULL, battle_end);
}
