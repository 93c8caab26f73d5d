/* Formulas, the numbers that a tree remembers, and lists of tracked units. */
#include "support/battle.h"

#define HIT_WITH(formulas) "{parent: Hit, formulas: " formulas "}"
#define RECALL "effects: {Recall: " HIT_WITH("{type: memory, key: Heat, otherwise: -9}") "}"

static void formulas_apply_in_turn(void **state)
{
    (void)state;
    PLAY(.spell =
             HIT_WITH("[{type: constant, value: 2}, {type: constant, value: 3, applies: multiply}, "
                      "{type: constant, value: 4, applies: subtract}, {type: constant, value: 8, "
                      "applies: divide}, "
                      "{type: constant, value: 3, applies: power}]"));
    assert_hits("Dummy1 64");
}

static void arithmetic_runs_from_left_to_right_and_nests(void **state)
{
    (void)state;
    PLAY(.spell = HIT_WITH("{type: arithmetic, applies: set, operation: subtract, "
                           "of: [20, 5, {value: 1, formulas: {type: constant, value: 2}}]}"));
    assert_hits("Dummy1 12");
}

static void a_result_is_kept_within_its_bounds(void **state)
{
    (void)state;
    PLAY(.spell = "[" HIT_WITH("{type: constant, value: 9, at_most: 4}") ", " HIT_WITH(
             "{type: constant, value: -9, at_least: -1}") "]");
    assert_hits("Dummy1 14, Dummy1 9");
}

static void dividing_by_zero_gives_zero_and_powers_saturate(void **state)
{
    (void)state;
    PLAY(.spell = HIT_WITH("{type: arithmetic, operation: divide, of: [1, 0]}"));
    assert_hits("Dummy1 10");
    PLAY(.spell = HIT_WITH("{type: arithmetic, operation: power, of: [9, 500000], at_most: 90}"));
    assert_hits("Dummy1 100");
    PLAY(.spell = HIT_WITH(
             "{type: arithmetic, operation: subtract, at_most: 90, of: [1, "
             "{value: -9000, formulas: {type: constant, value: 9000, applies: multiply}}]}"));
    assert_hits("Dummy1 100");
}

static void stacks_are_counted_on_the_chosen_unit(void **state)
{
    (void)state;
    PLAY(.spell = "[{type: apply, count: 3, behavior: {id: Curse, max_stacks: 9}}, " HIT_WITH(
             "{type: stacks, behavior: Curse, unit: target}") ", " HIT_WITH("{type: stacks, "
                                                                            "behavior: "
                                                                            "Curse}") "]");
    assert_hits("Dummy1 13, Dummy1 10");
}

static void a_duration_takes_formulas_in_seconds(void **state)
{
    (void)state;
    PLAY(.spell = "{type: apply, behavior: {duration: 1s, duration_formulas: {type: constant, "
                  "value: 2}}}");
    assert_string_equal(ticks_of(RW_EVENT_LOSE), "48");
}

static void a_formula_cycle_is_refused(void **state)
{
    (void)state;
    assert_string_equal(
        REFUSAL(.spell = HIT_WITH("{id: Loop, type: arithmetic, of: {value: 1, formulas: Loop}}")),
        "formula-cycle");
}

static void a_tree_remembers_across_missiles_and_each_attack_starts_afresh(void **state)
{
    (void)state;
    PLAY(.spell = "[Recall, {type: remember, key: Heat, value: 2}, {type: remember, key: Other, "
                  "value: 50}, "
                  "{type: missile, impact: [{type: remember, key: Heat, value: 3, operation: "
                  "multiply}, Recall]}]",
         .rules = RECALL, .wand = "period: 1s", .ticks = 2 * SECOND);
    assert_hits("Dummy1 1, Dummy1 16, Dummy1 1, Dummy1 16");
}

static void a_behaviors_tree_remembers_too(void **state)
{
    (void)state;
    PLAY(.spell = "{type: nothing}", .rules = RECALL,
         .dummy = "behaviors: {on_start: [{type: remember, key: Heat, value: 2}, Recall]}");
    assert_hits("Dummy1 12");
}

/* Tracks the Dummies in the order 2, 1, 3, and then hits those on the list. */
static void track_and_hit(const char *caster)
{
    PLAY(.spell = "[{type: search, areas: {radius: 5, effect: [Note, Note]}}, "
                  "{type: search, areas: {radius: 5, effect: {parent: Hit, when: {type: tracked, "
                  "behavior: List}}}}]",
         .rules = "effects: {Note: {type: track, behavior: List}}\nbehaviors: {List: {}}",
         .caster = caster, .east = "3 Dummy");
}

static void a_full_list_drops_its_oldest(void **state)
{
    (void)state;
    track_and_hit("behaviors: List");
    assert_hits("Dummy2 10, Dummy1 10, Dummy3 10");
    track_and_hit("behaviors: {id: List, tracks_at_most: 2}");
    assert_hits("Dummy1 10, Dummy3 10");
}

static void only_an_active_behavior_keeps_a_list(void **state)
{
    (void)state;
    track_and_hit("");
    assert_hits("");
    track_and_hit("behaviors: {id: List, enabled: false}");
    assert_hits("");
}

static void vitals_and_distances_are_read_and_scaled(void **state)
{
    (void)state;
    PLAY(.spell = "[Vital, {parent: Hit, formulas: {type: distance, factor: 2}}]",
         .rules = "effects: {Vital: " HIT_WITH("{type: vital, missing: true, factor: 50%}") "}",
         .caster = "life_start: 994");
    assert_hits("Dummy1 13, Dummy1 30");
}

static void a_negative_power_divides(void **state)
{
    (void)state;
    PLAY(.spell = HIT_WITH("{type: arithmetic, applies: multiply, operation: power, of: [2, -2]}"));
    assert_hits("Dummy1 2.5");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(formulas_apply_in_turn),
        cmocka_unit_test(arithmetic_runs_from_left_to_right_and_nests),
        cmocka_unit_test(a_result_is_kept_within_its_bounds),
        cmocka_unit_test(dividing_by_zero_gives_zero_and_powers_saturate),
        cmocka_unit_test(stacks_are_counted_on_the_chosen_unit),
        cmocka_unit_test(a_duration_takes_formulas_in_seconds),
        cmocka_unit_test(a_formula_cycle_is_refused),
        cmocka_unit_test(a_tree_remembers_across_missiles_and_each_attack_starts_afresh),
        cmocka_unit_test(a_behaviors_tree_remembers_too),
        cmocka_unit_test(a_full_list_drops_its_oldest),
        cmocka_unit_test(only_an_active_behavior_keeps_a_list),
        cmocka_unit_test(vitals_and_distances_are_read_and_scaled),
        cmocka_unit_test(a_negative_power_divides),
    };
    return cmocka_run_group_tests(tests, NULL, battle_end);
}
