/* The damage steps, areas and responses. */
#include "support/battle.h"

static void armor_comes_off_each_hit(void **state)
{
    (void)state;
    PLAY(.spell = "[Hit, Hit]", .dummy = "armor: 3");
    assert_hits("Dummy1 7, Dummy1 7");
    assert_exactly(life_of(EAST, 1), 986);
    PLAY(.spell = "{parent: Hit, armor_factor: 50%}", .dummy = "armor: 3");
    assert_hits("Dummy1 8.5");
}

static void armor_leaves_the_minimum(void **state)
{
    (void)state;
    PLAY(.dummy = "armor: 50");
    assert_hits("Dummy1 0.5");
    PLAY(.dummy = "armor: 50", .rules = "settings: {minimum_damage: 2}");
    assert_hits("Dummy1 2");
    PLAY(.spell = "{type: damage, amount: 0.25}", .dummy = "armor: 50");
    assert_hits("Dummy1 0.25");
    PLAY(.spell = "{type: damage, amount: 0}", .dummy = "armor: -5");
    assert_hits("");
}

static void shields_go_first_and_the_rest_pays_armor(void **state)
{
    (void)state;
    PLAY(.spell = "[Hit, Hit, Hit]", .dummy = "shields: 12, shield_armor: 1, armor: 2");
    assert_hits("Dummy1 9, Dummy1 7, Dummy1 8");
    assert_exactly(life_of(EAST, 1), 1000 - 4 - 8);
    assert_int_equal(view_of(EAST, 1).shields, 0);
}

static void a_shield_bonus_never_reaches_life(void **state)
{
    (void)state;
    PLAY(.spell = "{parent: Hit, shield_bonus: 20}", .dummy = "shields: 100");
    assert_hits("Dummy1 30");
    PLAY(.spell = "{parent: Hit, shield_bonus: 20}", .dummy = "shields: 5");
    assert_exactly(life_of(EAST, 1), 990);
}

static void bonuses_are_summed_or_chosen(void **state)
{
    (void)state;
    PLAY(.spell = "[Bane, {parent: Bane, several_bonuses: largest}, "
                  "{parent: Bane, several_bonuses: smallest}]",
         .dummy = "attributes: [big, slow]",
         .rules = "effects: {Bane: {parent: Hit, bonus: {big: 4, slow: 1, air: 100}}}");
    assert_hits("Dummy1 15, Dummy1 14, Dummy1 11");
}

static void shares_of_vitals_are_added(void **state)
{
    (void)state;
    PLAY(.spell =
             "[{parent: Hit, of_current: {life: 25%}}, {parent: Hit, of_maximum: {life: 25%}}]",
         .dummy = "life_start: 400");
    assert_hits("Dummy1 110, Dummy1 260");
}

static void random_damage_covers_its_range(void **state)
{
    (void)state;
    PLAY(.spell = "{type: persistent, count: 200, effects: {type: damage, amount: 1, random: 2}}");
    size_t count;
    const rw_event *events = battle_events(&count);
    for (size_t i = 1; i < count; i++)
        assert_in_range(events[i].amount, RW_FIXED_ONE, 3 * RW_FIXED_ONE);
    assert_near(life_of(EAST, 1), 1000 - 200 * 2, 30);
}

static void the_armor_table_goes_by_armor_type(void **state)
{
    (void)state;
    PLAY(.spell = "[{parent: Hit, against: {plate: 25%}}, {parent: Hit, against: {none: 0}}]",
         .dummy = "armor_type: plate, armor: 1");
    assert_hits("Dummy1 1.5, Dummy1 9");
}

static void the_steps_run_in_order_and_are_explained(void **state)
{
    (void)state;
    PLAY(.spell =
             "{parent: Hit, bonus: {big: 2}, bonus_fraction: {big: 50%}, against: {plate: 50%}}",
         .caster = "behaviors: {dealt_bonus: {ranged: 1}, dealt_bonus_against: {big: 1}, "
                   "dealt_fraction: {ranged: 50%}, dealt_final_bonus: {ranged: 2}}",
         .dummy =
             "attributes: big, armor_type: plate, armor: 1, behaviors: {taken_bonus: {ranged: 4}, "
             "taken_fraction: {ranged: 100%}, taken_final_bonus: {ranged: -2}, response: {add: "
             "-5}}");
    const double results[] = {10, 12, 18, 20, 30, 32, 36, 72, 70, 35, 30, 29, 1000 - 29};
    size_t count;
    const rw_event *events = battle_events(&count);
    const rw_event *hit = &events[count - 1];
    assert_int_equal(hit->note_count, sizeof results / sizeof *results);
    for (uint32_t i = 0; i < hit->note_count; i++)
        assert_exactly(rw_fixed_to_double(hit->notes[i].result), results[i]);
}

static void modifiers_go_by_the_kind_of_damage(void **state)
{
    (void)state;
    PLAY(.spell = "[Hit, {parent: Hit, kind: fire}, {parent: Hit, splash: 1.25}]",
         .east = "2 Dummy", .dummy = "behaviors: {taken_bonus: {fire: 5, splash: -4}}");
    assert_hits("Dummy1 10, Dummy1 15, Dummy1 10, Dummy2 6");
}

static void leech_returns_a_share_of_what_was_lost(void **state)
{
    (void)state;
    PLAY(.spell = "{parent: Hit, leech: {life: 50%}}", .caster = "life_start: 100",
         .dummy = "life: 6");
    assert_exactly(life_of(WEST, 1), 103);
}

static void only_kill_passes_invulnerability(void **state)
{
    (void)state;
    PLAY(.spell = "[{type: apply, behavior: {tags: invulnerable}}, Hit]");
    assert_hits("");
    PLAY(.spell = "[{type: apply, behavior: {tags: invulnerable}}, {type: damage, kill: true}]",
         .dummy = "shields: 50, armor: 50");
    assert_false(is_alive(EAST, 1));
}

static void a_victim_takes_its_innermost_ring_once(void **state)
{
    (void)state;
    PLAY(.spell =
             "{parent: Hit, splash: [{radius: 0.75, fraction: 50%}, {radius: 2, fraction: 25%}]}",
         .east = "5 Dummy");
    assert_hits("Dummy3 10, Dummy2 5, Dummy4 5, Dummy1 2.5, Dummy5 2.5");
}

static void a_ring_must_touch_the_victims_edge(void **state)
{
    (void)state;
    PLAY(.spell = "{parent: Hit, splash: 0.74}", .east = "3 Dummy");
    assert_hits("Dummy2 10");
    PLAY(.spell = "{parent: Hit, splash: 0.25, extend_by_radius: true}", .east = "3 Dummy");
    assert_hits("Dummy2 10, Dummy1 10, Dummy3 10");
    PLAY(.spell = "{parent: Hit, splash: 0.75, start_at_edge: true}", .east = "3 Dummy");
    assert_hits("Dummy2 10");
}

static void friendly_fire_is_only_a_filter(void **state)
{
    (void)state;
    PLAY(.spell = "{parent: Hit, splash: 20}");
    assert_hits("Dummy1 10");
    PLAY(.spell = "{parent: Hit, splash: 20, splash_targets: ground}");
    assert_hits("Dummy1 10, Caster1 10");
}

static void a_burst_around_the_caster_spares_it(void **state)
{
    (void)state;
    PLAY(.spell = "{parent: Hit, at: caster, splash: 9.5, exclude: none}");
    assert_hits("Dummy1 10");
}

/* From the Caster, the near edges of the Dummies lie at 0, 4.3 and 11.3 degrees. */
static void a_cone_reaches_those_that_touch_it(void **state)
{
    (void)state;
    PLAY(.spell = "{type: search, center_on_from: true, areas: {radius: 20, arc: 8, effect: Hit}}",
         .east = "5 Dummy");
    assert_hits("Dummy3 10");
    PLAY(.spell = "{type: search, center_on_from: true, areas: {radius: 20, arc: 9, effect: Hit}}",
         .east = "5 Dummy");
    assert_hits("Dummy3 10, Dummy2 10, Dummy4 10");
}

static void a_rectangle_lies_along_the_facing(void **state)
{
    (void)state;
    PLAY(.spell = "{type: search, areas: {width: 1, length: 8, effect: Hit}}", .east = "5 Dummy");
    assert_hits("Dummy3 10");
    PLAY(.spell = "{type: search, areas: {width: 3, length: 0.1, effect: Hit}}", .east = "5 Dummy");
    assert_hits("Dummy3 10, Dummy2 10, Dummy4 10");
}

#define THREE_HITS "[{type: damage, amount: 4}, Hit, {type: damage, amount: 30, kind: melee}]"

static void a_response_adds_multiplies_and_clamps(void **state)
{
    (void)state;
    PLAY(.spell = THREE_HITS,
         .dummy = "behaviors: {response: {add: -2, factor: 50%, floor: 2, ceiling: 9}}");
    assert_hits("Dummy1 2, Dummy1 4, Dummy1 9");
    PLAY(.dummy = "behaviors: {response: {factor: 0, below_minimum: false}}");
    assert_hits("Dummy1 0.5");
    PLAY(.caster = "behaviors: {response: {damage: dealt, factor: 2}}");
    assert_hits("Dummy1 20");
}

static void a_response_chooses_its_hits(void **state)
{
    (void)state;
    PLAY(.spell = THREE_HITS, .dummy = "behaviors: {response: {add: 1, at_least: 5, at_most: 20}}");
    assert_hits("Dummy1 4, Dummy1 11, Dummy1 30");
    PLAY(.spell = THREE_HITS, .dummy = "behaviors: {response: {add: 1, kinds: {ranged: false}}}");
    assert_hits("Dummy1 4, Dummy1 10, Dummy1 31");
    PLAY(.spell = THREE_HITS, .dummy = "behaviors: {response: {add: 1, only_effects: Hit}}");
    assert_hits("Dummy1 4, Dummy1 11, Dummy1 30");
    PLAY(.spell = THREE_HITS, .dummy = "behaviors: {response: {add: 1, except_effects: Hit}}");
    assert_hits("Dummy1 5, Dummy1 10, Dummy1 31");
    PLAY(.spell = THREE_HITS,
         .dummy = "life: 40, behaviors: {response: {factor: 0, only_fatal: true}}");
    assert_hits("Dummy1 4, Dummy1 10, Dummy1 0");
}

static void a_response_can_be_barred(void **state)
{
    (void)state;
    PLAY(.dummy = "behaviors: {response: {add: 1, other: air}}");
    assert_hits("Dummy1 10");
    PLAY(.dummy = "behaviors: {response: {add: 1, when: {type: unit_type, is: Dummy}}}");
    assert_hits("Dummy1 10");
    PLAY(.spell = "{parent: Hit, ignores_responses: true}",
         .dummy = "behaviors: {response: {add: 1}}");
    assert_hits("Dummy1 10");
}

static void a_budget_runs_out_in_mid_hit(void **state)
{
    (void)state;
    PLAY(.spell = "[Hit, Hit, Hit]", .dummy = "behaviors: {response: {factor: 0, budget: 14, "
                                              "on_exhausted: {type: modify, change: {life: -1}}}}");
    assert_hits("Dummy1 0, Dummy1 6, Dummy1 10");
    assert_string_equal(amounts_of(RW_EVENT_CHANGE), "Dummy1 -1");
    assert_int_equal(count_events(RW_EVENT_LOSE), 1);
}

static void a_response_waits_for_its_cooldown(void **state)
{
    (void)state;
    PLAY(.wand = "period: 1s", .dummy = "behaviors: {response: {add: 1, cooldown: 2s}}",
         .ticks = 3 * SECOND);
    assert_hits("Dummy1 11, Dummy1 10, Dummy1 11");
}

static void responses_run_by_priority(void **state)
{
    (void)state;
    PLAY(.dummy = "behaviors: [{response: {add: -2}}, {response: {factor: 50%, priority: 1}}]");
    assert_hits("Dummy1 3");
}

static void thorns_hit_the_attacker(void **state)
{
    (void)state;
    PLAY(.dummy = "behaviors: {response: {on_handled: {type: damage, amount: 3}}}");
    assert_hits("Caster1 3, Dummy1 10");
}

static void a_shield_bonus_shrinks_with_the_rest(void **state)
{
    (void)state;
    PLAY(.spell = "{parent: Hit, shield_bonus: 20, splash: {radius: 1, fraction: 50%}}",
         .dummy = "shields: 100", .east = "2 Dummy");
    assert_hits("Dummy1 30, Dummy2 15");
    PLAY(.spell = "{parent: Hit, shield_bonus: 20}",
         .dummy = "shields: 100, behaviors: {response: {factor: 0}}");
    assert_hits("Dummy1 0");
}

#define LAST_STAND "behaviors: {response: {factor: 0, only_fatal: true}}"

static void a_fatal_hit_is_one_that_would_kill(void **state)
{
    (void)state;
    PLAY(.dummy = "life: 0.5, armor: 10, " LAST_STAND);
    assert_hits("Dummy1 0");
    PLAY(.dummy = "life: 5, shields: 5, shield_armor: 1, " LAST_STAND);
    assert_hits("Dummy1 9");
}

static void a_bonus_counts_against_tags_that_the_engine_works_out(void **state)
{
    (void)state;
    PLAY(.spell = "[Bane, Bane]",
         .rules = "effects: {Bane: {parent: Hit, bonus: {hurt: 2}, bonus_fraction: {hurt: 50%}}}",
         .caster = "behaviors: {dealt_bonus_against: {enemy: 1, moving: 100}}");
    assert_hits("Dummy1 11, Dummy1 19");
}

static void shields_that_a_behavior_gives_take_hits(void **state)
{
    (void)state;
    PLAY(.dummy = "behaviors: {maximum: {shields: 4}}");
    assert_exactly(life_of(EAST, 1), 994);
}

static void limits_hold_for_a_bonus_against_shields(void **state)
{
    (void)state;
    PLAY(.spell = "{parent: Hit, shield_bonus: 5, at_most: 12}", .dummy = "shields: 99");
    assert_hits("Dummy1 12");
    const char *twice = "{type: persistent, count: 2, effects: {parent: Hit, shield_bonus: 5}}";
    PLAY(.spell = twice, .dummy = "shields: 99, behaviors: {response: {ceiling: 4}}");
    assert_hits("Dummy1 4, Dummy1 4");
    PLAY(.spell = twice, .dummy = "shields: 99, behaviors: {ends_when_exhausted: false, "
                                  "response: {factor: 0, budget: 12}}");
    assert_hits("Dummy1 3, Dummy1 15");
}

static void nothing_reaches_beyond_within(void **state)
{
    (void)state;
    PLAY(.spell = "{parent: Hit, shield_bonus: 5, splash: 5, within: 0.1}", .dummy = "shields: 99",
         .east = "3 Dummy");
    assert_hits("Dummy2 15, Dummy1 0, Dummy3 0");
    PLAY(.spell = "{type: damage, kill: true, splash: 5, within: 0.1}", .east = "3 Dummy");
    assert_hits("Dummy2 1000");
}

static void whole_arithmetic_rounds_shares(void **state)
{
    (void)state;
    PLAY(.spell = "{parent: Hit, bonus_fraction: {ground: 12%}, of_maximum: {life: 0.22%}}",
         .rules = "settings: {arithmetic: whole}");
    assert_hits("Dummy1 13");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(armor_comes_off_each_hit),
        cmocka_unit_test(armor_leaves_the_minimum),
        cmocka_unit_test(shields_go_first_and_the_rest_pays_armor),
        cmocka_unit_test(a_shield_bonus_never_reaches_life),
        cmocka_unit_test(bonuses_are_summed_or_chosen),
        cmocka_unit_test(shares_of_vitals_are_added),
        cmocka_unit_test(random_damage_covers_its_range),
        cmocka_unit_test(the_armor_table_goes_by_armor_type),
        cmocka_unit_test(the_steps_run_in_order_and_are_explained),
        cmocka_unit_test(modifiers_go_by_the_kind_of_damage),
        cmocka_unit_test(leech_returns_a_share_of_what_was_lost),
        cmocka_unit_test(only_kill_passes_invulnerability),
        cmocka_unit_test(a_victim_takes_its_innermost_ring_once),
        cmocka_unit_test(a_ring_must_touch_the_victims_edge),
        cmocka_unit_test(friendly_fire_is_only_a_filter),
        cmocka_unit_test(a_burst_around_the_caster_spares_it),
        cmocka_unit_test(a_cone_reaches_those_that_touch_it),
        cmocka_unit_test(a_rectangle_lies_along_the_facing),
        cmocka_unit_test(a_response_adds_multiplies_and_clamps),
        cmocka_unit_test(a_response_chooses_its_hits),
        cmocka_unit_test(a_response_can_be_barred),
        cmocka_unit_test(a_budget_runs_out_in_mid_hit),
        cmocka_unit_test(a_response_waits_for_its_cooldown),
        cmocka_unit_test(responses_run_by_priority),
        cmocka_unit_test(thorns_hit_the_attacker),
        cmocka_unit_test(a_shield_bonus_shrinks_with_the_rest),
        cmocka_unit_test(a_fatal_hit_is_one_that_would_kill),
        cmocka_unit_test(a_bonus_counts_against_tags_that_the_engine_works_out),
        cmocka_unit_test(shields_that_a_behavior_gives_take_hits),
        cmocka_unit_test(limits_hold_for_a_bonus_against_shields),
        cmocka_unit_test(nothing_reaches_beyond_within),
        cmocka_unit_test(whole_arithmetic_rounds_shares),
    };
    return cmocka_run_group_tests(tests, NULL, battle_end);
}
