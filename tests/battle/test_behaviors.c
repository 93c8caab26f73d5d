/* Behaviors, and the vitals that regenerate. */
#include "support/battle.h"
#include "support/scenario.h"

#define APPLY(fields) "{type: apply, behavior: {id: Curse, " fields "}}"

static void periods_run_until_it_expires(void **state)
{
    (void)state;
    PLAY(.spell = APPLY("duration: 3s, period: 1s, on_period: Hit"));
    assert_hit_ticks("16 32 48");
    assert_string_equal(ticks_of(RW_EVENT_LOSE), "48");
    PLAY(.spell = APPLY("period: 1s, period_count: 2, on_period: Hit"));
    assert_hit_ticks("16 32");
    assert_string_equal(ticks_of(RW_EVENT_LOSE), "");
}

static void a_period_of_nothing_runs_once_a_tick(void **state)
{
    (void)state;
    PLAY(.spell = APPLY("period: 0, period_count: 3, on_period: Hit"));
    assert_hit_ticks("1 2 3");
}

static void only_running_out_is_expiring(void **state)
{
    (void)state;
    const char *rules =
        "behaviors: {Curse: {duration: 1s, on_start: {type: damage, amount: 1},\n"
        "  on_expire: {type: damage, amount: 2}, on_end: {type: damage, amount: 3}}}";
    PLAY(.spell = "{type: apply, behavior: Curse}", .rules = rules);
    assert_hits("Dummy1 1, Dummy1 2, Dummy1 3");
    PLAY(.spell = "[{type: apply, behavior: Curse}, {type: remove, behavior: Curse}]",
         .rules = rules);
    assert_hits("Dummy1 1, Dummy1 3");
}

static void a_duration_can_be_replaced_or_lengthened(void **state)
{
    (void)state;
    PLAY(.spell = "{type: apply, duration: 2s, behavior: {duration: 5s}}");
    assert_string_equal(ticks_of(RW_EVENT_LOSE), "32");
    PLAY(.spell = APPLY("duration: 1s, extra_duration_min: 2s, extra_duration_max: 2s"));
    assert_string_equal(ticks_of(RW_EVENT_LOSE), "48");
    PLAY(.spell = APPLY("duration: forever, extra_duration_min: 2s, extra_duration_max: 2s"));
    assert_string_equal(ticks_of(RW_EVENT_LOSE), "");
}

static void refreshing_restarts_the_duration_but_not_the_period(void **state)
{
    (void)state;
    PLAY(.spell = "{type: persistent, count: 2, periods: [0, 1.5s], effects: Lay}",
         .rules = "effects: {Lay: " APPLY(
             "duration: 2s, period: 1s, on_period: Hit, on_refresh: Hit") "}");
    assert_hit_ticks("16 24 32 48");
    assert_string_equal(ticks_of(RW_EVENT_GAIN), "0");
    assert_string_equal(ticks_of(RW_EVENT_LOSE), "56");
}

static void stacks_add_up_to_their_limit(void **state)
{
    (void)state;
    PLAY(.spell =
             "{type: persistent, count: 8, effects: [" APPLY("max_stacks: 3, armor: -1") ", Hit]}");
    assert_hits("Dummy1 11, Dummy1 12, Dummy1 13, Dummy1 13");
    PLAY(.spell = "{type: apply, count: 5, behavior: {max_stacks: 2, duration: 1s, period: 1s, "
                  "on_period: Hit}}");
    assert_hit_ticks("16 16");
}

static void each_caster_has_its_own_limit(void **state)
{
    (void)state;
    PLAY(.spell = APPLY("max_stacks: 9, max_stacks_per_caster: 2"), .wand = "period: 1s",
         .west = "3 Caster");
    assert_int_equal(count_events(RW_EVENT_GAIN), 6);
}

static void removing_takes_exactly_its_share(void **state)
{
    (void)state;
    PLAY(.spell = "[{type: apply, count: 3, behavior: {id: Curse, max_stacks: 3, armor: -2}}, Hit, "
                  "{type: remove, behavior: Curse, count: 1}, Hit, {type: remove, behavior: Curse, "
                  "cast_by: target}, Hit, "
                  "{type: remove, behavior: Curse}, Hit]",
         .dummy = "armor: 1");
    assert_hits("Dummy1 15, Dummy1 13, Dummy1 13, Dummy1 9");
}

static void a_failing_validator_suspends_or_ends_it(void **state)
{
    (void)state;
    const char *spell = "{type: persistent, count: 3, periods: 1s, effects: [Hit, [[Hit], {type: "
                        "modify, change: {life: 99}}], Hit]}";
    PLAY(.spell = spell,
         .dummy = "behaviors: {armor: 4, active_while: {type: vital, value: 1000}}");
    assert_hits("Dummy1 6, Dummy1 10, Dummy1 6");
    PLAY(.spell = spell, .dummy = "behaviors: {armor: 4, lasts_while: {type: vital, value: 1000}}");
    assert_hits("Dummy1 6, Dummy1 10, Dummy1 10");
    PLAY(.dummy = "behaviors: {armor: 4, enabled: false}");
    assert_hits("Dummy1 10");
}

static void death_effects_chain_within_a_tick(void **state)
{
    (void)state;
    PLAY(.dummy =
             "life: 10, behaviors: {on_death: {parent: Hit, splash: 0.8, splash_targets: ally}}",
         .east = "5 Dummy");
    assert_string_equal(ticks_of(RW_EVENT_DEATH), "0 0 0 0 0");
    PLAY(.dummy = "life: 10, behaviors: {death_chance: 0, on_death: {type: spawn, units: Dummy}}");
    assert_int_equal(count_events(RW_EVENT_SPAWN), 0);
}

static void a_stun_holds_fire_until_it_ends(void **state)
{
    (void)state;
    PLAY(.caster = "behaviors: {tags: stunned, duration: 2s}", .wand = "period: 1s",
         .ticks = 4 * SECOND);
    assert_hit_ticks("32 48");
}

static void tags_can_be_taken_away(void **state)
{
    (void)state;
    PLAY(.dummy = "tags: cloaked, behaviors: {removes_tags: cloaked, duration: 1.5s}",
         .wand = "period: 1s");
    assert_hit_ticks("0 16");
}

static void behaviors_change_weapons(void **state)
{
    (void)state;
    PLAY(.caster = "behaviors: [{attack_speed: 200%}, {attack_speed: 200%}]", .wand = "period: 1s",
         .ticks = SECOND);
    assert_hit_ticks("0 4 8 12");
    PLAY(.caster = "behaviors: {range_bonus: 2}", .wand = "range: 7");
    assert_hits("Dummy1 10");
    PLAY(.caster = "behaviors: {enables_weapons: Wand}", .wand = "enabled: false");
    assert_hits("Dummy1 10");
    PLAY(.caster = "behaviors: [{disables_weapons: Wand}, {enables_weapons: Wand}]");
    assert_hits("");
}

static void regeneration_is_steady_and_stops_when_full(void **state)
{
    (void)state;
    PLAY(.dummy = "life_regen: 2", .ticks = 2 * SECOND);
    assert_exactly(life_of(EAST, 1), 994);
    battle_step(10 * SECOND);
    assert_exactly(life_of(EAST, 1), 1000);
}

static void a_hit_pauses_regeneration(void **state)
{
    (void)state;
    PLAY(.dummy = "shields: 20, shields_regen: 2, shields_regen_delay: 3s", .ticks = 4 * SECOND);
    assert_int_equal(view_of(EAST, 1).shields, 12 * RW_FIXED_ONE);
    PLAY(.spell = "{parent: Hit, keeps_regen: true}",
         .dummy = "life_regen: 2, life_regen_delay: 3s", .ticks = 4 * SECOND);
    assert_exactly(life_of(EAST, 1), 998);
}

static void a_behavior_regenerates_while_it_lasts(void **state)
{
    (void)state;
    PLAY(.spell = APPLY("duration: 3s, regen: {life: -4}"), .dummy = "life_regen: 1",
         .ticks = 5 * SECOND);
    assert_exactly(life_of(EAST, 1), 1000 - 9 + 2);
}

static void decay_kills(void **state)
{
    (void)state;
    PLAY(.spell = "{type: nothing}", .dummy = "life: 8, life_regen: -4", .ticks = 2 * SECOND - 1);
    assert_true(is_alive(EAST, 1));
    battle_step(SECOND / 2);
    assert_false(is_alive(EAST, 1));
}

static void a_vital_of_ones_own_pays_and_regenerates(void **state)
{
    (void)state;
    PLAY(.caster = "vitals: {ammo: {maximum: 5, start: 3}}", .wand = "period: 1s, cost: {ammo: 1}");
    assert_hit_ticks("0 16 32");
    PLAY(.caster = "vitals: {ammo: {maximum: 2, regen: 1, regen_delay: 2s}}",
         .wand = "period: 1s, cost: {ammo: 2}");
    assert_hit_ticks("0 64 128");
}

static void a_vital_of_ones_own_is_changed_and_tested(void **state)
{
    (void)state;
    PLAY(.spell = "[{type: modify, change: {heat: 2}}, {parent: Hit, when: {type: vital, vital: "
                  "heat, value: 5}}]",
         .dummy = "vitals: {heat: {maximum: 5, start: 0}}", .wand = "period: 1s",
         .ticks = 4 * SECOND);
    assert_hit_ticks("32 48");
}

static void a_duration_that_is_cut_to_nothing_is_not_for_ever(void **state)
{
    (void)state;
    PLAY(.spell = APPLY("duration: 1s, extra_duration_min: -3s, extra_duration_max: -2s"));
    assert_string_equal(ticks_of(RW_EVENT_LOSE), "1");
    PLAY(.spell = APPLY("duration: 1s, duration_formulas: {type: constant, value: -1}"));
    assert_string_equal(ticks_of(RW_EVENT_LOSE), "1");
}

static void a_transfer_keeps_the_time_that_each_stack_has_left(void **state)
{
    (void)state;
    const char *spell = "[{type: apply, behavior: Curse, to: caster, duration: 3s}, "
                        "{type: apply, behavior: Curse, to: caster, duration: 1s}, "
                        "{type: transfer, behavior: Curse}]";
    PLAY(.spell = spell, .rules = "behaviors: {Curse: {max_stacks: 2, on_expire: Hit, "
                                  "extra_duration_min: 1s, extra_duration_max: 1s}}");
    assert_hits("Dummy1 10, Dummy1 10");
    assert_hit_ticks("32 64");
    PLAY(.spell = spell, .rules = "behaviors: {Curse: {max_stacks: 2, on_expire: Hit}}",
         .caster = "behaviors: {time_scale: 50%}");
    assert_hit_ticks("16 48");
}

static void refreshing_all_restarts_the_stacks_of_other_casters(void **state)
{
    (void)state;
    PLAY(.spell =
             APPLY("duration: 2s, max_stacks: 9, max_stacks_per_caster: 1, refreshes_all: true"),
         .rules = "units: {Late: {parent: Caster, extra_windup: 1s}}", .west = "1 Caster, 1 Late");
    assert_string_equal(ticks_of(RW_EVENT_LOSE), "48 48");
}

static void a_handicap_that_is_named_twice_counts_once(void **state)
{
    (void)state;
    scenario_with("first: {handicaps: [{id: Slow, ground_speed: 25%%}, Slow], "
                  "army: {unit: {speed: 16}}}, second: {army: Post}");
    assert_int_equal(scenario_unit(WEST, 0).speed, RW_FIXED_ONE / 4);
    scenario_end(NULL);
}

static void a_unit_that_changes_sides_moves_by_its_new_sides_handicap(void **state)
{
    (void)state;
    scenario_with("first: {handicaps: {ground_speed: 25%%}, army: {unit: {weapons: "
                  "{range: 50, arc: 360, period: 99s, effect: %s}}}}, "
                  "second: {policy: idle, army: {unit: {speed: 16}}}",
                  APPLY("duration: 1s, joins: caster"));
    scenario_play(1);
    assert_int_equal(scenario_unit(EAST, 0).speed, RW_FIXED_ONE / 4);
    scenario_play(3);
    assert_int_equal(scenario_unit(EAST, 0).speed, RW_FIXED_ONE);
    scenario_end(NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(periods_run_until_it_expires),
        cmocka_unit_test(a_period_of_nothing_runs_once_a_tick),
        cmocka_unit_test(only_running_out_is_expiring),
        cmocka_unit_test(a_duration_can_be_replaced_or_lengthened),
        cmocka_unit_test(refreshing_restarts_the_duration_but_not_the_period),
        cmocka_unit_test(stacks_add_up_to_their_limit),
        cmocka_unit_test(each_caster_has_its_own_limit),
        cmocka_unit_test(removing_takes_exactly_its_share),
        cmocka_unit_test(a_failing_validator_suspends_or_ends_it),
        cmocka_unit_test(death_effects_chain_within_a_tick),
        cmocka_unit_test(a_stun_holds_fire_until_it_ends),
        cmocka_unit_test(tags_can_be_taken_away),
        cmocka_unit_test(behaviors_change_weapons),
        cmocka_unit_test(regeneration_is_steady_and_stops_when_full),
        cmocka_unit_test(a_hit_pauses_regeneration),
        cmocka_unit_test(a_behavior_regenerates_while_it_lasts),
        cmocka_unit_test(decay_kills),
        cmocka_unit_test(a_vital_of_ones_own_pays_and_regenerates),
        cmocka_unit_test(a_vital_of_ones_own_is_changed_and_tested),
        cmocka_unit_test(a_duration_that_is_cut_to_nothing_is_not_for_ever),
        cmocka_unit_test(a_transfer_keeps_the_time_that_each_stack_has_left),
        cmocka_unit_test(refreshing_all_restarts_the_stacks_of_other_casters),
        cmocka_unit_test(a_handicap_that_is_named_twice_counts_once),
        cmocka_unit_test(a_unit_that_changes_sides_moves_by_its_new_sides_handicap),
    };
    return cmocka_run_group_tests(tests, NULL, battle_end);
}
