/* Missiles as units, and the roles that outlive the effect that set them. */
#include "support/battle.h"

#define ROCKET "units: {Rocket: {life: 25, radius: 0, planes: air, tags: missile}}"
#define BURST "{parent: Hit, at: source_point, splash: 1, exclude: []}"
#define SUICIDE "{type: damage, kill: true, at: caster}"

static void a_missile_takes_its_time_to_the_targets_edge(void **state)
{
    (void)state;
    PLAY(.spell = "{type: missile, speed: 8, impact: Hit}", .ticks = 10);
    assert_int_equal(count_units(), 3);
    battle_step(SECOND);
    assert_hit_ticks("19");
    assert_int_equal(count_units(), 2);
}

static void movers_are_chosen_by_distance(void **state)
{
    (void)state;
    const char *spell =
        "{type: missile, impact: Hit, movers: [{up_to: 5, mover: {type: missile, speed: 2}}, "
        "{mover: {type: missile, speed: 8}}]}";
    PLAY(.spell = spell, .distance = 4.5);
    assert_hit_ticks("32");
    PLAY(.spell = spell, .distance = 8.5);
    assert_hit_ticks("16");
}

static void a_missile_follows_a_unit_but_not_a_point(void **state)
{
    (void)state;
    START(.spell = "[{type: missile, speed: 5, impact: {parent: Hit, splash: 1}}, "
                   "{type: missile, speed: 5, to: target_point, impact: {type: damage, amount: 1, "
                   "splash: 1}}]",
          .dummy = "speed: 3");
    order_move_by(EAST, 1, 0, 8);
    battle_step(10 * SECOND);
    assert_hits("Dummy1 10");
}

static void on_impact_the_missile_is_the_source(void **state)
{
    (void)state;
    PLAY(.spell = "{type: missile, unit: Rocket, impact: [{parent: Hit, at: source}, {parent: Hit, "
                  "at: outer}, "
                  "{parent: Hit, at: caster}, {parent: Hit, at: origin}, Hit]}",
         .rules = ROCKET);
    assert_hits("Rocket0 10, Rocket0 10, Caster1 10, Caster1 10, Dummy1 10");
}

static void only_a_missile_filter_finds_a_missile(void **state)
{
    (void)state;
    PLAY(.spell = "[{type: missile, unit: Rocket}, {type: search, at: caster, targets: ally, "
                  "areas: {radius: 1, effect: Hit}}]",
         .rules = ROCKET);
    assert_hits("Caster1 10");
    PLAY(.spell = "[{type: missile, unit: Rocket}, {type: search, at: caster, targets: missile, "
                  "areas: {radius: 1, effect: Hit}}]",
         .rules = ROCKET);
    assert_hits("Rocket0 10");
}

static void a_missile_that_is_shot_down_finishes_without_impact(void **state)
{
    (void)state;
    PLAY(.spell = "{type: missile, unit: Rocket, speed: 2, impact: Hit, on_finish: {type: damage, "
                  "amount: 1, at: caster}}",
         .rules = ROCKET,
         .dummy = "weapons: {parent: Once, targets: missile, range: 6, period: 0.5s}");
    assert_hits("Rocket0 10, Rocket0 10, Rocket0 10, Caster1 1");
    assert_int_equal(count_units(), 2);
}

static void launch_impact_and_finish_run_in_order(void **state)
{
    (void)state;
    PLAY(.spell = "{type: missile, speed: 8, on_launch: {type: damage, amount: 1}, impact: Hit, "
                  "on_finish: {type: damage, amount: 2}}");
    assert_hits("Dummy1 1, Dummy1 10, Dummy1 2");
    assert_hit_ticks("0 19 19");
}

static void a_missile_still_bursts_where_its_target_died(void **state)
{
    (void)state;
    PLAY(.spell = "[{type: missile, impact: {parent: Hit, splash: 1}}, {type: damage, kill: true}]",
         .east = "3 Dummy");
    assert_hits("Dummy2 1000, Dummy1 10, Dummy3 10");
}

static void outer_roles_are_the_units_themselves(void **state)
{
    (void)state;
    PLAY(.spell = "[{parent: Hit, at: caster_outer}, {parent: Hit, at: target_outer}, {parent: "
                  "Hit, at: source}, "
                  "{parent: Hit, at: target_point}, {parent: Hit, at: none}]");
    assert_hits("Caster1 10, Dummy1 10, Caster1 10");
}

static void a_behaviors_carrier_is_source_and_target(void **state)
{
    (void)state;
    PLAY(.spell = "{type: apply, behavior: {on_start: [Hit, {parent: Hit, at: source}, {parent: "
                  "Hit, at: caster}]}}");
    assert_hits("Dummy1 10, Dummy1 10, Caster1 10");
}

static void ancestors_outlive_missiles_persistents_behaviors_and_the_caster(void **state)
{
    (void)state;
    PLAY(.spell = "[{type: search, exclude: target, max_targets: 1, areas: {radius: 2, effect: "
                  "Shot}}, " SUICIDE "]",
         .rules =
             "effects:\n"
             "  Shot: {type: missile, impact: {type: persistent, periods: 1s, effects: Curse}}\n"
             "  Curse: {type: apply, behavior: {duration: 1s, on_expire: [\n"
             "    {type: damage, amount: 1}, {parent: Hit, at: {role: target, at_effect: "
             "Spell}}]}}",
         .west = "1 Caster, 1 Dummy", .east = "3 Dummy", .ticks = 1);
    assert_false(is_alive(WEST, 1));
    battle_step(5 * SECOND);
    assert_hits("Caster1 1000, Dummy1 1, Dummy2 10");
}

static void an_ancestors_unit_is_followed_and_its_point_is_not(void **state)
{
    (void)state;
    START(.spell = "{type: persistent, periods: 3s, count: 2, effects: [\n"
                   "{type: search, at: {role: target_point, at_effect: Spell}, areas: {radius: 1, "
                   "effect: Hit}},\n"
                   "{type: search, at: {role: target, at_effect: Spell}, areas: {radius: 1, "
                   "effect: Hit}}]}",
          .dummy = "speed: 4");
    order_move_by(EAST, 1, 0, 5);
    battle_step(10 * SECOND);
    assert_hit_ticks("96");
}

static void a_dead_casters_place_is_not_taken_by_a_newcomer(void **state)
{
    (void)state;
    PLAY(.spell = "[" SUICIDE ", {type: persistent, count: 2, periods: 1s, effects: [\n"
                  "{type: spawn, units: Dummy, count: 4}, [{parent: Hit, at: caster}, "
                  "{parent: Hit, when: {type: filter, unit: caster, is: dead}}]]}]",
         .west = "1 Caster, 1 Dummy");
    assert_hits("Caster1 1000, Dummy1 10");
    assert_false(is_alive(WEST, 1));
}

#define SHELL(speed, fields)                                                                     \
    "{type: missile, speed: " speed ", impact: " BURST ", movers: {mover: {type: shell, " fields \
    "}}}"

static void a_fast_shell_arrives_unless_its_speed_is_kept_in_a_byte(void **state)
{
    (void)state;
    PLAY(.spell = SHELL("20", "homes: true"));
    assert_hits("Dummy1 10");
    PLAY(.spell = SHELL("14", "path: arcing"));
    assert_hits("Dummy1 10");
    PLAY(.spell = SHELL("14", "path: arcing, byte_speed: true"));
    assert_hits("");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_missile_takes_its_time_to_the_targets_edge),
        cmocka_unit_test(movers_are_chosen_by_distance),
        cmocka_unit_test(a_missile_follows_a_unit_but_not_a_point),
        cmocka_unit_test(on_impact_the_missile_is_the_source),
        cmocka_unit_test(only_a_missile_filter_finds_a_missile),
        cmocka_unit_test(a_missile_that_is_shot_down_finishes_without_impact),
        cmocka_unit_test(launch_impact_and_finish_run_in_order),
        cmocka_unit_test(a_missile_still_bursts_where_its_target_died),
        cmocka_unit_test(outer_roles_are_the_units_themselves),
        cmocka_unit_test(a_behaviors_carrier_is_source_and_target),
        cmocka_unit_test(ancestors_outlive_missiles_persistents_behaviors_and_the_caster),
        cmocka_unit_test(an_ancestors_unit_is_followed_and_its_point_is_not),
        cmocka_unit_test(a_dead_casters_place_is_not_taken_by_a_newcomer),
        cmocka_unit_test(a_fast_shell_arrives_unless_its_speed_is_kept_in_a_byte),
    };
    return cmocka_run_group_tests(tests, NULL, battle_end);
}
