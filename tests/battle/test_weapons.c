/* When weapons fire, and at whom. */
#include "support/battle.h"

static void fractions_of_a_period_are_carried(void **state)
{
    (void)state;
    PLAY(.wand = "period: 0.15625s", .ticks = 11);
    assert_hit_ticks("0 3 5 8 10");
    PLAY(.wand = "period: 0.8608s", .spell = "{type: damage, amount: 1}", .ticks = 500 * SECOND);
    assert_int_equal(count_events(RW_EVENT_HIT), 581);
}

static void the_windup_lies_inside_the_period(void **state)
{
    (void)state;
    PLAY(.wand = "period: 1s, windup: 0.25s, backswing: 0.5s", .ticks = 3 * SECOND);
    assert_string_equal(ticks_of(RW_EVENT_ATTACK), "0 16 32");
    assert_hit_ticks("4 20 36");
}

static void the_rate_divides_all_but_the_cooldown(void **state)
{
    (void)state;
    PLAY(.wand = "period: 1s, windup: 0.25s, rate: 2", .ticks = 20);
    assert_hit_ticks("2 10 18");
    PLAY(.wand = "period: 1s, rate: 2, cooldown: 0.75s", .ticks = 30);
    assert_hit_ticks("0 12 24");
}

static void the_random_delay_averages_out(void **state)
{
    (void)state;
    PLAY(.wand = "period: 1s, delay_max: 0.5s", .spell = "{type: damage, amount: 1}",
         .ticks = 500 * SECOND);
    assert_near(count_events(RW_EVENT_HIT), 500 / 1.25, 10);
}

static void seconds_do_not_depend_on_the_tick_rate(void **state)
{
    (void)state;
    PLAY(.wand = "period: 0.5s", .rules = "settings: {ticks_per_second: 60}", .ticks = 61);
    assert_hit_ticks("0 30 60");
}

static void ranges_run_from_edge_to_edge(void **state)
{
    (void)state;
    PLAY(.wand = "range: 9, minimum_range: 9");
    assert_hits("Dummy1 10");
    PLAY(.wand = "range: 8.99");
    assert_hits("");
    PLAY(.wand = "minimum_range: 9.01");
    assert_hits("");
}

static void one_that_is_too_close_is_passed_over(void **state)
{
    (void)state;
    PLAY(.wand = "minimum_range: 9.2", .east = "5 Dummy");
    assert_hits("Dummy1 10");
}

static void a_target_escapes_a_windup_only_past_the_slop(void **state)
{
    (void)state;
    START(.wand = "range: 9, range_slop: 2, windup: 2s", .dummy = "speed: 4");
    order_move_by(EAST, 1, 1.5, 0);
    battle_step(5 * SECOND);
    assert_hit_ticks("32");
    START(.wand = "range: 9, range_slop: 2, windup: 2s", .dummy = "speed: 4");
    order_move_by(EAST, 1, 2.5, 0);
    battle_step(5 * SECOND);
    assert_hit_ticks("");
}

static void an_attack_that_is_called_off_costs_nothing(void **state)
{
    (void)state;
    PLAY(.wand = "windup: 1s, cost: {energy: 5}", .caster = "energy: 5", .ticks = 8);
    order_stop(WEST, 1);
    battle_step(SECOND);
    assert_int_equal(order_attack(1, 1), RW_OK);
    battle_step(2 * SECOND);
    assert_hit_ticks("40");
}

static void linked_weapons_fire_one_at_a_time(void **state)
{
    (void)state;
    PLAY(.caster = "weapons: [{parent: Once, targets: air}, Wand, Once]",
         .spell = "{type: damage, amount: 1}");
    assert_hits("Dummy1 1");
}

static void an_unlinked_weapon_keeps_its_own_time(void **state)
{
    (void)state;
    PLAY(.caster = "weapons: [Wand, {parent: Once, period: 1.5s, shares_cooldown: false}]",
         .wand = "period: 1s", .ticks = 3 * SECOND);
    assert_hit_ticks("0 0 16 24 32");
}

#define FOES                                                       \
    "units: {Chief: {life: 100, priority: 30}, Weak: {life: 20}, " \
    "Guard: {life: 100, weapons: {parent: Once, range: 1}}}"

static void priority_then_threat_then_distance_choose_the_target(void **state)
{
    (void)state;
    PLAY(.rules = FOES, .east = "1 Guard, 3 Dummy, 1 Chief");
    assert_hits("Chief5 10");
    PLAY(.rules = FOES, .east = "1 Guard, 4 Dummy");
    assert_hits("Guard1 10");
    PLAY(.rules = FOES, .east = "1 Guard, 3 Dummy, 1 Chief",
         .wand = "ignores_priority: true, ignores_threat: true");
    assert_hits("Dummy3 10");
}

static void a_weapons_sorts_come_before_distance(void **state)
{
    (void)state;
    PLAY(.rules = FOES, .east = "4 Dummy, 1 Weak", .wand = "prefers: {type: vital}");
    assert_hits("Weak5 10");
}

static void an_order_holds_until_its_target_dies(void **state)
{
    (void)state;
    START(.rules = FOES, .east = "1 Weak, 1 Chief", .wand = "period: 1s");
    assert_int_equal(order_attack(1, 1), RW_OK);
    battle_step(3 * SECOND);
    assert_hits("Weak1 10, Weak1 10, Chief2 10");
    assert_int_equal(order_attack(1, 1), RW_ERROR_ARGUMENT);
}

static void a_passive_unit_waits_for_an_order(void **state)
{
    (void)state;
    PLAY(.caster = "tags: passive");
    assert_hits("");
    assert_int_equal(order_attack(1, 1), RW_OK);
    battle_step(1);
    assert_hits("Dummy1 10");
}

static void a_weapon_that_cannot_be_paid_for_gives_way(void **state)
{
    (void)state;
    PLAY(.caster = "energy: 5, weapons: [Wand, Once]", .wand = "period: 1s, cost: {energy: 5}",
         .spell = "{type: damage, amount: 1}");
    assert_hits("Dummy1 1, Dummy1 10");
}

#define FLAK \
    "speed: 3, weapons: [Wand, {parent: Once, range: 2, targets: air, shares_cooldown: false}]"

static void a_unit_walks_to_what_only_its_unlinked_weapon_can_hit(void **state)
{
    (void)state;
    PLAY(.caster = FLAK, .wand = "targets: ground", .dummy = "planes: air");
    assert_hits("Dummy1 10");
    START(.caster = FLAK, .wand = "targets: ground", .dummy = "planes: air", .east = "3 Dummy");
    assert_int_equal(order_attack(1, 3), RW_OK);
    battle_step(10 * SECOND);
    assert_hits("Dummy3 10");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fractions_of_a_period_are_carried),
        cmocka_unit_test(the_windup_lies_inside_the_period),
        cmocka_unit_test(the_rate_divides_all_but_the_cooldown),
        cmocka_unit_test(the_random_delay_averages_out),
        cmocka_unit_test(seconds_do_not_depend_on_the_tick_rate),
        cmocka_unit_test(ranges_run_from_edge_to_edge),
        cmocka_unit_test(one_that_is_too_close_is_passed_over),
        cmocka_unit_test(a_target_escapes_a_windup_only_past_the_slop),
        cmocka_unit_test(an_attack_that_is_called_off_costs_nothing),
        cmocka_unit_test(linked_weapons_fire_one_at_a_time),
        cmocka_unit_test(an_unlinked_weapon_keeps_its_own_time),
        cmocka_unit_test(priority_then_threat_then_distance_choose_the_target),
        cmocka_unit_test(a_weapons_sorts_come_before_distance),
        cmocka_unit_test(an_order_holds_until_its_target_dies),
        cmocka_unit_test(a_passive_unit_waits_for_an_order),
        cmocka_unit_test(a_weapon_that_cannot_be_paid_for_gives_way),
        cmocka_unit_test(a_unit_walks_to_what_only_its_unlinked_weapon_can_hit),
    };
    return cmocka_run_group_tests(tests, NULL, battle_end);
}
