/* Places, policies, timed orders and endings. A step is half a second. */
#include "support/scenario.h"

#include "support/battle.h"
#include "support/conformance.h"

#define POST_AT(place) "second: {policy: idle, army: {unit: Post, at: [" place "]}}"
#define FULL_POST (5000 * RW_FIXED_ONE)

static void squads_pack_round_their_place_without_overlapping(void **state)
{
    (void)state;
    scenario_with(
        "first: {at: [3, 4], army: [{unit: Stalker, count: 5}, {unit: Marine, count: 20}, "
        "Medivac]}, " POST_AT("30, 0"));
    assert_near(scenario_distance(0, 0, 3, 4), 0, 0);
    assert_near(scenario_distance(0, 25, 3, 4), 0, 0);
    for (uint32_t i = 0; i < 25; i++) {
        rw_unit_view unit = scenario_unit(0, i);
        assert_true(scenario_distance(0, i, 3, 4) < 3);
        for (uint32_t j = 0; j < i; j++) {
            double apart = scenario_distance(0, j, rw_fixed_to_double(unit.position.x),
                                             rw_fixed_to_double(unit.position.y));
            assert_true(apart >
                        rw_fixed_to_double(unit.radius + scenario_unit(0, j).radius) - 0.07);
        }
    }
}

static void equal_armies_stand_as_mirror_images(void **state)
{
    (void)state;
    scenario_with(
        "first: {army: {unit: Marine, count: 7}}, second: {army: {unit: Marine, count: 7}}");
    for (uint32_t i = 0; i < 7; i++) {
        assert_int_equal(scenario_unit(0, i).position.x, -scenario_unit(1, i).position.x);
        assert_int_equal(scenario_unit(0, i).position.y, -scenario_unit(1, i).position.y);
    }
}

#define MARCH "first: {policy: attack_move, goal: [20, 0], army: {unit: Marine, at: [0, 0]}}, "

static void attack_move_takes_on_only_what_it_passes_near(void **state)
{
    (void)state;
    scenario_with(MARCH POST_AT("10, 7"));
    scenario_play(30);
    assert_true(scenario_distance(0, 0, 20, 0) < 0.1);
    assert_int_equal(scenario_unit(1, 0).life, FULL_POST);

    scenario_with(MARCH POST_AT("10, 4"));
    scenario_play(30);
    assert_true(scenario_distance(0, 0, 20, 0) > 10);
    assert_true(scenario_unit(1, 0).life < FULL_POST);
}

static void attack_move_goes_on_after_a_kill(void **state)
{
    (void)state;
    scenario_with(MARCH "second: {policy: idle, army: [{unit: Zergling, at: [10, 0]}, "
                        "{unit: Post, at: [0, 30]}]}");
    scenario_play(40);
    assert_int_equal(scenario_unit(1, 0).life, 0);
    assert_true(scenario_distance(0, 0, 20, 0) < 0.1);
}

/* The Stalker outranges what the Zealots can see for themselves. */
static void a_guard_and_those_near_it_answer_an_attack(void **state)
{
    (void)state;
    scenario_with(
        "first: {policy: hold, army: {unit: Stalker, at: [-7, 0]}}, "
        "second: {policy: idle, army: [{unit: Zealot, at: [0, 0]}, {unit: Zealot, at: [3, 0]}, "
        "{unit: Zealot, at: [9, 0]}], orders: [{order: attack_move, numbers: 1, to: [0, 0]}, "
        "{order: attack_move, numbers: 2, to: [3, 0]}, "
        "{order: attack_move, numbers: 3, to: [9, 0]}]}");
    scenario_play(12);
    assert_true(scenario_distance(1, 0, -7, 0) < 1.5);
    assert_true(scenario_distance(1, 1, -7, 0) < 1.5);
    assert_near(scenario_distance(1, 2, 9, 0), 0, 0);
    assert_near(scenario_distance(0, 0, -7, 0), 0, 0);
}

static void hold_shoots_but_never_steps(void **state)
{
    (void)state;
    scenario_with("first: {policy: hold, army: {unit: Marine, at: [0, 0]}}, second: {policy: idle, "
                  "army: {unit: Stalker, at: [-12, 3]}, orders: {to: [12, 3]}}");
    scenario_play(30);
    assert_near(scenario_distance(0, 0, 0, 0), 0, 0);
    assert_true(scenario_unit(1, 0).shields < 80 * RW_FIXED_ONE);
}

/* The nearer enemy has more life. */
static uint32_t first_victim(const char *policy)
{
    scenario_with("first: {policy: %s, army: {unit: Marine, at: [0, 0]}}, second: {policy: idle, "
                  "army: [{unit: Marine, at: [3, 0]}, {unit: Zergling, at: [5, 0]}]}",
                  policy);
    scenario_play(1);
    return scenario_unit(1, 0).life == 45 * RW_FIXED_ONE;
}

static void policies_choose_the_closest_or_the_weakest(void **state)
{
    (void)state;
    assert_int_equal(first_victim("closest"), 0);
    assert_int_equal(first_victim("weakest"), 1);
}

static void a_timed_order_is_given_at_its_tick_to_those_it_names(void **state)
{
    (void)state;
    scenario_with(
        "first: {policy: idle, army: [{unit: Marine, at: [0, 0]}, {unit: Zealot, at: [0, 9]}], "
        "orders: [{time: 2s, order: stop}, {time: 0.75s, unit: Marine, to: [-50, 0]}]}, " POST_AT(
            "30, 0"));
    scenario_play(8);
    assert_near(scenario_distance(0, 0, 0, 0), 1.25 * 2.25, 0.01);
    assert_near(scenario_distance(0, 1, 0, 9), 0, 0);
}

static void a_timed_order_outranks_the_policy_until_it_is_done(void **state)
{
    (void)state;
    scenario_with(
        "first: {policy: closest, army: {unit: Marine, at: [0, 0]}, orders: [{to: [-9, 0]}, "
        "{time: 6s, order: stop}, {time: 10s, order: resume}]}, " POST_AT("4, 0"));
    scenario_play(8);
    assert_true(scenario_distance(0, 0, -9, 0) < 0.1);
    scenario_play(4);
    double way_back = scenario_distance(0, 0, -9, 0);
    assert_true(way_back > 3);
    scenario_play(8);
    assert_near(scenario_distance(0, 0, -9, 0), way_back, 0);
    assert_int_equal(scenario_unit(1, 0).life, FULL_POST);
    scenario_play(8);
    assert_true(scenario_unit(1, 0).life < FULL_POST);
}

static void an_attack_order_can_name_its_target(void **state)
{
    (void)state;
    scenario_with("first: {policy: idle, army: {unit: Marine, at: [0, 0]}, orders: {order: attack, "
                  "target: Zergling}}, second: {policy: idle, army: [{unit: Post, at: [2, 0]}, "
                  "{unit: Zergling, at: [0, 12]}]}");
    scenario_play(30);
    assert_int_equal(scenario_unit(1, 0).life, FULL_POST);
    assert_int_equal(scenario_unit(1, 1).life, 0);
}

#define CLINIC(policy, orders)                                                              \
    "first: {policy: " policy ", army: [{unit: Medivac, at: [-12, 0]}, "                    \
    "{unit: Marauder, at: [0, 0]}], orders: [{unit: Marauder, order: stop}, " orders "]}, " \
    "second: {policy: idle, army: {unit: Marine, at: [4, 0]}, "                             \
    "orders: [{order: hold}, {time: 3s, order: stop}]}"

static double life_after_the_clinic(const char *fields)
{
    scenario_with("%s", fields);
    scenario_play(30);
    return rw_fixed_to_double(scenario_unit(0, 1).life);
}

static void an_ability_is_used_by_timed_order_or_by_the_heuristic(void **state)
{
    (void)state;
    assert_near(life_after_the_clinic(CLINIC("idle", "")), 125 - 4 * 5, 0);
    assert_near(life_after_the_clinic(CLINIC("closest", "")), 125, 0);
    assert_near(life_after_the_clinic(CLINIC(
                    "idle", "{time: 4s, order: use, ability: MedivacHeal, target: Marauder}")),
                125, 0);
}

static rw_outcome outcome_with_victory(const char *victory)
{
    rw_game *game = scenario_with("victory: %s, first: {army: {unit: Zealot}}, "
                                  "second: {army: [Zergling, Medivac]}",
                                  victory);
    assert_int_equal(rw_game_play_out(game), RW_OK);
    assert_int_equal(rw_game_is_truncated(game), rw_game_tick(game) == 600 * 16);
    return rw_game_outcome(game);
}

static void a_side_without_weapons_may_count_as_beaten(void **state)
{
    (void)state;
    assert_int_equal(outcome_with_victory("disarmament"), RW_OUTCOME_FIRST_WINS);
    assert_int_equal(outcome_with_victory("destruction"), RW_OUTCOME_DRAW);
}

static void a_scripted_fight_is_a_game_like_any_other(void **state)
{
    (void)state;
    assert_conforms(
        scenario_with("first: {policy: kite, army: {unit: Stalker, count: 3}, orders: "
                      "{time: 1.3s, numbers: 2, to: [0, 5]}}, second: {policy: attack_move, "
                      "goal: [-7, -3], goal_to: [-7, 3], army: {unit: Zealot, count: 3}}"),
        .games = 3, .step_limit = 60);
}

static void a_timed_order_that_waits_for_a_cast_still_outranks_the_policy(void **state)
{
    (void)state;
    scenario_start("test",
                   "units:\n"
                   "  Post: {life: 5000}\n"
                   "  Monk: {parent: Marine, abilities: {id: Pray, type: instant, cast_time: 2s,\n"
                   "    uninterruptible: cast, tactic: never, effect: {type: nothing}}}\n"
                   "scenarios: {test: {first: {army: {unit: Monk, at: [0, 0]}, orders: [\n"
                   "  {order: use, ability: Pray}, {time: 1s, order: stop}]},\n"
                   "  " POST_AT("4, 0") "}}",
                   &(rw_smac_def){.move_amount = RW_FIXED_ONE});
    scenario_play(20);
    assert_int_equal(scenario_unit(1, 0).life, FULL_POST);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(squads_pack_round_their_place_without_overlapping),
        cmocka_unit_test(equal_armies_stand_as_mirror_images),
        cmocka_unit_test(attack_move_takes_on_only_what_it_passes_near),
        cmocka_unit_test(attack_move_goes_on_after_a_kill),
        cmocka_unit_test(a_guard_and_those_near_it_answer_an_attack),
        cmocka_unit_test(hold_shoots_but_never_steps),
        cmocka_unit_test(policies_choose_the_closest_or_the_weakest),
        cmocka_unit_test(a_timed_order_is_given_at_its_tick_to_those_it_names),
        cmocka_unit_test(a_timed_order_outranks_the_policy_until_it_is_done),
        cmocka_unit_test(an_attack_order_can_name_its_target),
        cmocka_unit_test(an_ability_is_used_by_timed_order_or_by_the_heuristic),
        cmocka_unit_test(a_side_without_weapons_may_count_as_beaten),
        cmocka_unit_test(a_scripted_fight_is_a_game_like_any_other),
        cmocka_unit_test(a_timed_order_that_waits_for_a_cast_still_outranks_the_policy),
    };
    return cmocka_run_group_tests(tests, NULL, scenario_end);
}
