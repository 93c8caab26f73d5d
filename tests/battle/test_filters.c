/* Filters, cloaking and detection. */
#include "support/battle.h"

#include <stdio.h>

static const char *const zoo = "units:\n"
                               "  Bird: {life: 100, planes: air}\n"
                               "  Giant: {life: 100, planes: [ground, air], attributes: big}\n"
                               "  Ghost: {life: 100, tags: cloaked}\n"
                               "  Mole: {life: 100, tags: buried}\n"
                               "  Statue: {life: 100, tags: stasis}\n"
                               "  Warded: {life: 100, shields: 5}\n"
                               "  Drained: {life: 100, shields: 5, shields_start: 0}\n"
                               "  Eye: {life: 100, behaviors: {detection: 12}}\n";

static bool finds(const char *filter, const char *unit)
{
    char spell[256];
    char east[64];
    snprintf(
        spell, sizeof spell,
        "{type: search, targets: [enemy, %s], exclude: target, areas: {radius: 9, effect: Hit}}",
        filter);
    snprintf(east, sizeof east, "1 Dummy, 1 %s", unit);
    START(.spell = spell, .rules = zoo, .east = east);
    assert_int_equal(order_attack(1, 1), RW_OK);
    battle_step(1);
    return count_events(RW_EVENT_HIT) == 1;
}

static void every_required_word_is_needed(void **state)
{
    (void)state;
    assert_true(finds("air", "Bird"));
    assert_false(finds("air, big", "Bird"));
    assert_true(finds("air, ground, big", "Giant"));
}

static void any_excluded_word_refuses(void **state)
{
    (void)state;
    assert_true(finds("not big, not ground", "Bird"));
    assert_false(finds("not big, not cloaked", "Giant"));
}

static void stasis_is_left_out_unless_allowed_or_required(void **state)
{
    (void)state;
    assert_false(finds("ground", "Statue"));
    assert_true(finds("allow stasis", "Statue"));
    assert_true(finds("allow stasis", "Bird"));
    assert_true(finds("stasis", "Statue"));
    assert_false(finds("stasis", "Bird"));
}

static void having_shields_is_not_being_able_to(void **state)
{
    (void)state;
    assert_true(finds("has_shields", "Warded"));
    assert_false(finds("has_shields", "Drained"));
    assert_true(finds("can_have_shields", "Drained"));
}

static void searches_find_the_unseen_unless_they_ask_for_visible(void **state)
{
    (void)state;
    assert_true(finds("ground", "Ghost"));
    assert_false(finds("visible", "Ghost"));
    assert_false(finds("visible", "Mole"));
}

static void sides_are_as_the_caster_sees_them(void **state)
{
    (void)state;
    PLAY(.spell = "{type: search, targets: [ally, not self], areas: {radius: 20, effect: Hit}}",
         .west = "1 Caster, 1 Dummy");
    assert_hits("Dummy2 10");
    PLAY(.spell = "{type: search, targets: self, areas: {radius: 20, effect: Hit}}",
         .west = "1 Caster, 1 Dummy");
    assert_hits("Caster1 10");
}

static void a_weapon_attacks_only_what_it_targets(void **state)
{
    (void)state;
    PLAY(.wand = "targets: air", .rules = zoo, .east = "1 Dummy, 1 Bird");
    assert_hits("Bird2 10");
    assert_int_equal(order_attack(1, 1), RW_ERROR_ARGUMENT);
}

static void an_order_passes_over_the_acquire_filter(void **state)
{
    (void)state;
    PLAY(.wand = "acquires: air");
    assert_hits("");
    assert_int_equal(order_attack(1, 1), RW_OK);
    battle_step(1);
    assert_hits("Dummy1 10");
}

static void some_tags_keep_attackers_away(void **state)
{
    (void)state;
    const char *const tags[] = {"tags: cloaked",      "tags: buried", "tags: untargetable",
                                "tags: invulnerable", "tags: hidden", "tags: benign"};
    for (size_t i = 0; i < sizeof tags / sizeof *tags; i++) {
        PLAY(.dummy = tags[i]);
        assert_int_equal(count_events(RW_EVENT_ATTACK), 0);
    }
}

static void detection_reaches_to_the_targets_edge(void **state)
{
    (void)state;
    PLAY(.caster = "behaviors: {detection: 9.5}", .dummy = "tags: cloaked");
    assert_hits("Dummy1 10");
    PLAY(.caster = "behaviors: {detection: 9.4}", .dummy = "tags: cloaked");
    assert_hits("");
}

static void a_detector_serves_its_own_side_alone(void **state)
{
    (void)state;
    PLAY(.rules = zoo, .west = "1 Caster, 1 Eye", .east = "1 Mole");
    assert_hits("Mole1 10");
    PLAY(.rules = zoo, .east = "1 Mole, 1 Eye");
    assert_hits("Eye2 10");
}

static void undetectable_beats_a_detector_and_revealed_needs_none(void **state)
{
    (void)state;
    PLAY(.caster = "behaviors: {detection: 20}", .dummy = "tags: [cloaked, undetectable]");
    assert_hits("");
    PLAY(.dummy = "tags: [cloaked, revealed]");
    assert_hits("Dummy1 10");
    PLAY(.dummy = "tags: cloaked", .reveals_all = true);
    assert_hits("Dummy1 10");
}

static void fire_stops_when_detection_ends(void **state)
{
    (void)state;
    PLAY(.caster = "behaviors: {detection: 20, duration: 2.5s}", .wand = "period: 1s",
         .dummy = "tags: cloaked");
    assert_hit_ticks("0 16 32");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_required_word_is_needed),
        cmocka_unit_test(any_excluded_word_refuses),
        cmocka_unit_test(stasis_is_left_out_unless_allowed_or_required),
        cmocka_unit_test(having_shields_is_not_being_able_to),
        cmocka_unit_test(searches_find_the_unseen_unless_they_ask_for_visible),
        cmocka_unit_test(sides_are_as_the_caster_sees_them),
        cmocka_unit_test(a_weapon_attacks_only_what_it_targets),
        cmocka_unit_test(an_order_passes_over_the_acquire_filter),
        cmocka_unit_test(some_tags_keep_attackers_away),
        cmocka_unit_test(detection_reaches_to_the_targets_edge),
        cmocka_unit_test(a_detector_serves_its_own_side_alone),
        cmocka_unit_test(undetectable_beats_a_detector_and_revealed_needs_none),
        cmocka_unit_test(fire_stops_when_detection_ends),
    };
    return cmocka_run_group_tests(tests, NULL, battle_end);
}
