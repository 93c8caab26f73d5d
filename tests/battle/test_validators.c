/* Every type of validator and of sort, and markers. */
#include "support/field.h"

#include <stdio.h>

/* The Dummy has two stacks of Curse from the Caster, and a response that has 3 s left to cool. */
static bool passes(const char *validator)
{
    char spell[512];
    snprintf(spell, sizeof spell,
             "[{type: apply, behavior: Curse, count: 2}, Hit, {parent: Hit, when: %s}]", validator);
    PLAY(.spell = spell, .caster = "behaviors: {detection: 20}",
         .dummy = "life_start: 260, energy: 8, group: Props, priority: 7, behaviors: Parry",
         .rules =
             "behaviors: {Curse: {max_stacks: 5}, Parry: {response: {cooldown: 3s}}, Unused: {}}\n"
             "validators: {Yes: {type: constant}, No: {type: constant, expect: false},\n"
             "  Walks: {type: filter, is: ground}, Flies: {type: filter, is: air}}");
    return count_events(RW_EVENT_HIT) == 2;
}

static void constants_and_the_flat_field(void **state)
{
    (void)state;
    assert_true(passes("Yes"));
    assert_false(passes("No"));

    assert_false(passes("{type: creep}"));
    assert_true(passes("{type: creep, expect: false}"));
    assert_true(passes("{type: cliff_level, value: 1}"));
    assert_false(passes("{type: cliff_level, relative_to: caster, is: above, value: 0}"));
}

static void combinations_need_all_or_any(void **state)
{
    (void)state;
    assert_false(passes("[Walks, Flies]"));
    assert_true(passes("{type: combine, of: [Walks, Yes]}"));
    assert_true(passes("{type: combine, need: any, of: [Flies, Walks]}"));
    assert_false(passes("{type: combine, need: any, of: [Flies, No]}"));
    assert_true(passes("{type: combine, expect: false, of: [Walks, Flies]}"));
}

static void filters_and_types_test_the_chosen_unit(void **state)
{
    (void)state;
    assert_true(passes("{type: filter, is: enemy}"));
    assert_false(passes("{type: filter, is: enemy, unit: caster}"));
    assert_true(passes("{type: unit_type, is: Dummy}"));
    assert_false(passes("{type: unit_type, is: Caster}"));
    assert_true(passes("{type: unit_type, group: Props}"));
    assert_false(passes("{type: unit_type, group: Props, unit: caster}"));
}

static void a_point_fails_a_unit_test_either_way(void **state)
{
    (void)state;
    assert_false(passes("{type: filter, is: air, unit: target_point}"));
    assert_false(passes("{type: filter, is: air, unit: target_point, expect: false}"));
}

static void vitals_have_four_readings(void **state)
{
    (void)state;
    assert_true(passes("{type: vital, value: 250}"));
    assert_true(passes("{type: vital, reading: missing, value: 750}"));
    assert_true(passes("{type: vital, reading: fraction, value: 25%}"));
    assert_true(passes("{type: vital, reading: maximum, value: 1000}"));
    assert_false(passes("{type: vital, vital: energy, value: 250}"));
}

static void comparisons_meet_at_the_value(void **state)
{
    (void)state;
    assert_false(passes("{type: vital, is: not, value: 250}"));
    assert_false(passes("{type: vital, is: below, value: 250}"));
    assert_false(passes("{type: vital, is: above, value: 250}"));
    assert_true(passes("{type: vital, is: at_most, value: 250}"));
    assert_true(passes("{type: vital, is: at_least, value: 250}"));
    assert_true(passes("{type: vital, is: below, value: 251}"));
    assert_true(passes("{type: vital, is: above, value: 249}"));
}

static void stacks_are_counted_by_caster(void **state)
{
    (void)state;
    assert_false(passes("{type: stacks, behavior: Curse}"));
    assert_true(passes("{type: stacks, behavior: Curse, value: 2, cast_by: caster}"));
    assert_true(passes("{type: stacks, behavior: Curse, value: 0, cast_by: target}"));
    assert_true(passes("{type: stacks, behavior: Unused}"));
    assert_false(passes("{type: stacks, behavior: Unused, value: 1}"));
}

static void ranges_run_from_edges_but_not_of_points(void **state)
{
    (void)state;
    assert_true(passes("{type: range, value: 9}"));
    assert_true(passes("{type: range, from: caster_point, to: target_point, value: 10}"));
    assert_false(passes("{type: range, is: below, value: 9}"));
    assert_true(passes("{type: in_weapon_range}"));
    assert_false(passes("{type: in_weapon_range, unit: target, of: caster}"));
}

static void cooldowns_priorities_orders_and_detection(void **state)
{
    (void)state;
    assert_true(passes("{type: cooldown, behavior: Parry, value: 3s}"));
    assert_false(passes("{type: cooldown, behavior: Parry}"));
    assert_true(passes("{type: priority, value: 7}"));
    assert_false(passes("{type: priority, value: 7, threats_only: true}"));
    assert_true(
        passes("{type: priority, value: 20, threats_only: true, unit: caster, attacker: target}"));
    assert_true(passes("{type: order, is: attack, unit: caster}"));
    assert_false(passes("{type: order, is: move, unit: caster}"));
    assert_true(passes("{type: detected}"));
    assert_false(passes("{type: detected, unit: caster, by: target}"));
}

static void a_validator_cycle_is_refused(void **state)
{
    (void)state;
    assert_string_equal(
        REFUSAL(.spell = "{parent: Hit, when: Loop}", .rules = "validators: {Loop: [Loop]}"),
        "validator-cycle");
}

/* The middle one, Frail, is the target. */
static void search_in_order(const char *sorts)
{
    char spell[256];
    snprintf(spell, sizeof spell,
             "[Hit, {type: search, prefers: %s, areas: {radius: 5, effect: {type: modify, change: "
             "{life: -1}}}}]",
             sorts);
    PLAY(.spell = spell, .wand = "ignores_priority: true", .east = "1 Hurt, 1 Frail, 1 Dummy",
         .rules = "units: {Hurt: {life: 1000, life_start: 100, priority: 30}, Frail: {life: 50, "
                  "priority: 25}}");
}

#define assert_order(sorts, first, second, third) \
    (search_in_order(sorts),                      \
     assert_string_equal(amounts_of(RW_EVENT_CHANGE), first " -1, " second " -1, " third " -1"))

static void each_sort_has_its_order(void **state)
{
    (void)state;
    assert_order("{type: unsorted}", "Frail2", "Hurt1", "Dummy3");
    assert_order("{type: distance, reversed: true}", "Hurt1", "Dummy3", "Frail2");
    assert_order("{type: priority}", "Dummy3", "Frail2", "Hurt1");
    assert_order("{type: vital, reversed: true}", "Dummy3", "Hurt1", "Frail2");
    assert_order("{type: vital_fraction}", "Hurt1", "Frail2", "Dummy3");
    assert_order("{type: validator, when: {type: unit_type, is: Dummy}}", "Dummy3", "Frail2",
                 "Hurt1");
    assert_order("{type: marks}", "Hurt1", "Dummy3", "Frail2");
}

static void later_sorts_break_ties(void **state)
{
    (void)state;
    assert_order("[{type: marks}, {type: priority}]", "Dummy3", "Hurt1", "Frail2");
}

static void a_filter_sort_puts_those_that_pass_first(void **state)
{
    (void)state;
    PLAY(.spell =
             "{type: search, targets: ground, max_targets: 1, prefers: {type: filter, is: ally}, "
             "areas: {radius: 20, effect: Hit}}");
    assert_hits("Caster1 10");
}

static void a_random_sort_is_even(void **state)
{
    (void)state;
    PLAY(.spell =
             "{type: persistent, count: 900, effects: {type: search, max_targets: 1, "
             "prefers: {type: random}, areas: {radius: 5, effect: {type: damage, amount: 1}}}}",
         .east = "3 Dummy");
    for (uint32_t number = 1; number <= 3; number++)
        assert_near(life_of(EAST, number), 700, 50);
}

#define FRESH "effects: {Fresh: {parent: Hit, when: {type: marks}}}"

static void each_attack_has_marks_of_its_own(void **state)
{
    (void)state;
    PLAY(.spell = "{type: persistent, count: 5, periods: [0, 1s], effects: Fresh}",
         .wand = "period: 1s", .rules = FRESH, .ticks = 3 * SECOND);
    assert_hit_ticks("0 16 32");
}

static void an_effect_can_start_a_new_marker(void **state)
{
    (void)state;
    PLAY(.spell = "[Fresh, Fresh, {type: sequence, marker: use, effects: [Fresh, Fresh]}, Fresh]",
         .rules = FRESH);
    assert_hits("Dummy1 10, Dummy1 10");
}

static void a_named_mark_lasts_as_long_as_its_tree(void **state)
{
    (void)state;
    PLAY(.spell = "{type: persistent, on_start: Fresh, when: {type: marks}, periods: 2.5s}",
         .rules = FRESH, .wand = "period: 1s, marker: {same: name, different: use, name: Claim}",
         .west = "2 Caster", .ticks = 7 * SECOND);
    assert_hit_ticks("0 40 80");
}

static void marks_can_be_kept_apart_by_caster(void **state)
{
    (void)state;
    PLAY(.spell = "{type: persistent, on_start: Fresh, periods: 5s}", .rules = FRESH,
         .wand = "period: 1s, marker: {same: caster}", .west = "2 Caster", .ticks = 3 * SECOND);
    assert_hit_ticks("0 0");
}

static void a_chain_of_bounces_meets_each_unit_once(void **state)
{
    (void)state;
    PLAY(.spell = "{type: missile, when: {type: marks}, impact: [Hit, "
                  "{type: search, max_targets: 1, areas: {radius: 9, effect: Spell}}]}",
         .east = "5 Dummy");
    for (uint32_t number = 1; number <= 5; number++)
        assert_exactly(life_of(EAST, number), 990);
}

static void the_second_sides_upgrade_lengthens_its_list(void **state)
{
    (void)state;
    FIELD("units: {Keeper: {behaviors: {id: List, tracks_at_most: 1}}}\n"
          "effects: {Note: {type: track, behavior: List}}\n"
          "validators: {Listed: {type: tracked, behavior: List}}\n"
          "upgrades: {Longer: {changes: {behavior: List, field: tracks_at_most, value: 1}}}",
          .east_upgrades = "Longer");
    rw_entity keeper = spawn(EAST, "Keeper", 0);
    rw_entity first = spawn(WEST, "Post", 3);
    run_effect("Note", keeper, first);
    run_effect("Note", keeper, spawn(WEST, "Post", 6));
    assert_true(validates("Listed", keeper, first));
    field_end(NULL);
}

static uint32_t hits_while_firing(const char *weapon)
{
    char spell[160];
    snprintf(spell, sizeof spell,
             "{type: persistent, periods: 0.25s, effects: "
             "{parent: Hit, when: {type: firing, unit: caster, weapon: %s}}}",
             weapon);
    PLAY(.spell = spell, .wand = "backswing: 1s");
    return count_events(RW_EVENT_HIT);
}

static void a_weapon_that_is_not_in_the_fight_is_not_firing(void **state)
{
    (void)state;
    assert_int_equal(hits_while_firing("Wand"), 1);
    assert_int_equal(hits_while_firing("none"), 1);
    assert_int_equal(hits_while_firing("Once"), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(constants_and_the_flat_field),
        cmocka_unit_test(combinations_need_all_or_any),
        cmocka_unit_test(filters_and_types_test_the_chosen_unit),
        cmocka_unit_test(a_point_fails_a_unit_test_either_way),
        cmocka_unit_test(vitals_have_four_readings),
        cmocka_unit_test(comparisons_meet_at_the_value),
        cmocka_unit_test(stacks_are_counted_by_caster),
        cmocka_unit_test(ranges_run_from_edges_but_not_of_points),
        cmocka_unit_test(cooldowns_priorities_orders_and_detection),
        cmocka_unit_test(a_validator_cycle_is_refused),
        cmocka_unit_test(each_sort_has_its_order),
        cmocka_unit_test(later_sorts_break_ties),
        cmocka_unit_test(a_filter_sort_puts_those_that_pass_first),
        cmocka_unit_test(a_random_sort_is_even),
        cmocka_unit_test(each_attack_has_marks_of_its_own),
        cmocka_unit_test(an_effect_can_start_a_new_marker),
        cmocka_unit_test(a_named_mark_lasts_as_long_as_its_tree),
        cmocka_unit_test(marks_can_be_kept_apart_by_caster),
        cmocka_unit_test(a_chain_of_bounces_meets_each_unit_once),
        cmocka_unit_test(the_second_sides_upgrade_lengthens_its_list),
        cmocka_unit_test(a_weapon_that_is_not_in_the_fight_is_not_firing),
    };
    return cmocka_run_group_tests(tests, NULL, battle_end);
}
