/* Sequences, switches, searches, persistents, changes and spawns. */
#include "support/battle.h"

#define SIZES                                                                    \
    "effects: {One: {type: damage, amount: 1}, Two: {type: damage, amount: 2}, " \
    "Never: {parent: Hit, when: {type: filter, is: air}}}"

static void a_sequence_counts_only_what_ran(void **state)
{
    (void)state;
    PLAY(.spell = "[Two, {type: nothing}, One]", .rules = SIZES);
    assert_hits("Dummy1 2, Dummy1 1");
    PLAY(.spell = "{type: sequence, at_most: 2, effects: [Never, One, Two, Hit]}", .rules = SIZES);
    assert_hits("Dummy1 1, Dummy1 2");
}

static void a_random_sequence_draws_without_repeats(void **state)
{
    (void)state;
    PLAY(.spell = "{type: sequence, random: true, effects: [One, Two, Hit]}", .rules = SIZES);
    assert_exactly(life_of(EAST, 1), 987);
    PLAY(.spell = "{type: persistent, count: 400, effects: "
                  "{type: sequence, random: true, at_most: 1, effects: [One, Two]}}",
         .rules = SIZES);
    assert_near(life_of(EAST, 1), 1000 - 400 * 1.5, 35);
}

static void a_sequence_draws_how_many_to_run(void **state)
{
    (void)state;
    PLAY(.spell = "{type: persistent, count: 300, effects: "
                  "{type: sequence, at_least: 1, effects: [One, One, One]}}",
         .rules = SIZES);
    assert_near(count_events(RW_EVENT_HIT), 600, 50);
}

static void chance_is_as_stated(void **state)
{
    (void)state;
    PLAY(.spell = "{type: persistent, count: 2000, effects: {parent: One, chance: 25%}}",
         .rules = SIZES);
    assert_near(count_events(RW_EVENT_HIT), 500, 70);
}

static void a_switch_takes_the_first_case_that_passes(void **state)
{
    (void)state;
    PLAY(.spell = "{type: switch, cases: [{when: {type: creep}, effect: Hit}, {effect: One}, Two], "
                  "otherwise: Hit}",
         .rules = SIZES);
    assert_hits("Dummy1 1");
    PLAY(.spell = "{type: switch, cases: [{effect: One, fall_through: true}, Two], otherwise: Hit}",
         .rules = SIZES);
    assert_hits("Dummy1 1, Dummy1 2");
    PLAY(.spell = "{type: switch, cases: {when: {type: creep}, effect: One}, otherwise: Hit}",
         .rules = SIZES);
    assert_hits("Dummy1 10");
}

static void a_search_keeps_to_its_counts(void **state)
{
    (void)state;
    PLAY(.spell = "{type: search, max_targets: 2, areas: {radius: 5, effect: Hit}}",
         .east = "5 Dummy");
    assert_hits("Dummy3 10, Dummy2 10");
    PLAY(.spell = "{type: search, min_targets: 4, areas: {radius: 1, effect: Hit}}",
         .east = "5 Dummy");
    assert_hits("");
    PLAY(.spell = "{type: search, areas: [{radius: 1, max_targets: 1, effect: One}, {radius: 5, "
                  "effect: Two}]}",
         .rules = SIZES, .east = "5 Dummy");
    assert_hits("Dummy3 1, Dummy1 2, Dummy5 2");
}

static void a_search_includes_and_excludes_roles(void **state)
{
    (void)state;
    PLAY(.spell = "{type: search, exclude: target, areas: {radius: 1, effect: Hit}}",
         .east = "3 Dummy");
    assert_hits("Dummy1 10, Dummy3 10");
    PLAY(.spell = "{type: search, at: caster, include: [target, target], areas: {radius: 1, "
                  "effect: Hit}}",
         .east = "3 Dummy");
    assert_hits("Dummy2 10");
}

static void a_persistent_runs_its_stages_in_order(void **state)
{
    (void)state;
    PLAY(.spell =
             "{type: persistent, start_delay: 1s, on_start: Hit, count: 3, periods: [0.5s, 1s], "
             "effects: [One, Two], expire_delay: 2s, on_expire: Hit, on_end: One}",
         .rules = SIZES);
    assert_hits("Dummy1 10, Dummy1 1, Dummy1 2, Dummy1 1, Dummy1 10, Dummy1 1");
    assert_hit_ticks("16 24 40 48 80 80");
}

static void a_persistent_carries_fractions_of_a_tick(void **state)
{
    (void)state;
    PLAY(.spell = "{type: persistent, count: 4, periods: 0.15625s, effects: Hit}");
    assert_hit_ticks("3 5 8 10");
}

static void a_failing_validator_ends_a_persistent_unexpired(void **state)
{
    (void)state;
    PLAY(.spell =
             "{type: persistent, count: 9, periods: 1s, effects: Hit, on_expire: Two, on_end: One, "
             "lasts_while: {type: vital, is: above, value: 980}}",
         .rules = SIZES);
    assert_hits("Dummy1 10, Dummy1 10, Dummy1 1");
}

static void offsets_turn_with_the_facing(void **state)
{
    (void)state;
    const char *sweep =
        "{type: persistent, count: 2, offsets: [{left: 1.25}, {ahead: -10}], "
        "effects: {type: search, targets: ground, areas: {radius: 0.1, effect: Hit}}}";
    PLAY(.spell = sweep, .east = "3 Dummy");
    assert_hits("Dummy1 10, Caster1 10");
    PLAY(.spell = sweep, .west = "3 Dummy", .east = "1 Caster");
    assert_hits("Dummy1 10, Caster1 10");
}

static void a_channel_ends_with_a_new_order(void **state)
{
    (void)state;
    PLAY(.spell = "{type: persistent, endless: true, channeled: true, periods: 1s, effects: Hit}",
         .caster = "speed: 1", .ticks = 40);
    order_move_by(WEST, 1, 0, 1);
    battle_step(5 * SECOND);
    assert_hit_ticks("16 32");
}

static void a_channel_ends_with_its_caster_and_other_persistents_do_not(void **state)
{
    (void)state;
    PLAY(.spell = "{type: persistent, count: 3, channeled: true, periods: 1s, effects: Hit}",
         .caster = "behaviors: {duration: 1.5s, on_expire: {type: damage, kill: true}}",
         .west = "1 Caster, 1 Dummy");
    assert_exactly(life_of(EAST, 1), 990);
    PLAY(.spell = "{type: persistent, count: 3, periods: 1s, effects: Hit}",
         .caster = "behaviors: {duration: 1.5s, on_expire: {type: damage, kill: true}}",
         .west = "1 Caster, 1 Dummy");
    assert_exactly(life_of(EAST, 1), 970);
}

static void a_persistent_can_be_ended_from_nearby(void **state)
{
    (void)state;
    const char *rules = "effects: {Rain: {type: persistent, count: 4, periods: 1s, effects: Hit}}";
    PLAY(.spell = "[Rain, Rain, {type: end_persistent, effect: Rain, count: 1}]", .rules = rules);
    assert_hit_ticks("16 32 48 64");
    PLAY(.spell = "[Rain, {type: end_persistent, effect: Rain, at: caster, radius: 9}]",
         .rules = rules);
    assert_hit_ticks("16 32 48 64");
    PLAY(.spell = "{type: persistent, count: 4, periods: 1s, effects: [Hit, {type: end_persistent, "
                  "effect: Spell}]}");
    assert_hit_ticks("16");
}

static void modify_passes_armor_and_stays_within_bounds(void **state)
{
    (void)state;
    PLAY(.spell =
             "[{type: modify, change: {life: -30}}, {type: modify, change_fraction: {life: 50%}}]",
         .dummy = "armor: 5, shields: 50");
    assert_string_equal(amounts_of(RW_EVENT_CHANGE), "Dummy1 -30, Dummy1 30");
    PLAY(.spell = "{type: modify, change: {life: -5000}}");
    assert_false(is_alive(EAST, 1));
}

static void modify_shortens_a_cooldown(void **state)
{
    (void)state;
    PLAY(.spell = "[Hit, Hit, {type: modify, cooldowns: {behavior: Parry, add: -9s}}, Hit]",
         .dummy = "behaviors: {id: Parry, response: {factor: 0, cooldown: 9s}}");
    assert_hits("Dummy1 0, Dummy1 10, Dummy1 0");
}

static void spawned_units_join_their_owner_and_fight(void **state)
{
    (void)state;
    const char *rules = "units: {Imp: {life: 50, weapons: Once}}";
    PLAY(.spell = "{type: spawn, units: Imp, count: 2, on_spawn: Hit}", .rules = rules);
    assert_hits("Imp2 10, Imp3 10, Dummy1 10, Dummy1 10");
    PLAY(.spell = "{type: spawn, units: Imp, owner: target, at: target}", .rules = rules);
    assert_hits("Caster1 10");
}

static void an_event_names_its_chain_of_causes(void **state)
{
    (void)state;
    PLAY(.spell = "{type: missile, impact: {id: Curse, type: apply, behavior: {id: Rot, on_start: "
                  "Hit}}}");
    size_t count;
    const rw_event *events = battle_events(&count);
    const rw_cause *cause = events[count - 1].cause;
    const char *const chain[] = {"Hit", "Rot", "Curse", "Spell", "Wand"};
    for (size_t i = 0; i < sizeof chain / sizeof *chain; i++, cause = cause->parent)
        assert_string_equal(cause->name, chain[i]);
    assert_null(cause);
}

static void otherwise_is_the_fallback_of_a_case_that_falls_through(void **state)
{
    (void)state;
    PLAY(.spell = "{type: switch, cases: {effect: One, fall_through: true}, otherwise: Hit}",
         .rules = SIZES);
    assert_hits("Dummy1 1");
    PLAY(.spell = "{type: switch, otherwise: Hit, "
                  "cases: {effect: {parent: One, chance: 0}, fall_through: true}}",
         .rules = SIZES);
    assert_hits("Dummy1 10");
}

static void a_persistent_waits_by_one_clock(void **state)
{
    (void)state;
    PLAY(.spell = "{type: persistent, at: caster, clock: target, start_delay: 1s, periods: 1s, "
                  "on_start: Hit, effects: Hit}",
         .caster = "behaviors: {time_scale: 50%}");
    assert_hit_ticks("32 64");
}

static void an_area_has_grown_when_its_persistent_ends(void **state)
{
    (void)state;
    PLAY(.spell = "{type: persistent, count: 2, "
                  "on_end: {type: search, areas: {growth: 0.5, effect: Hit}}}",
         .east = "5 Dummy");
    assert_int_equal(count_events(RW_EVENT_HIT), 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sequence_counts_only_what_ran),
        cmocka_unit_test(a_random_sequence_draws_without_repeats),
        cmocka_unit_test(a_sequence_draws_how_many_to_run),
        cmocka_unit_test(chance_is_as_stated),
        cmocka_unit_test(a_switch_takes_the_first_case_that_passes),
        cmocka_unit_test(a_search_keeps_to_its_counts),
        cmocka_unit_test(a_search_includes_and_excludes_roles),
        cmocka_unit_test(a_persistent_runs_its_stages_in_order),
        cmocka_unit_test(a_persistent_carries_fractions_of_a_tick),
        cmocka_unit_test(a_failing_validator_ends_a_persistent_unexpired),
        cmocka_unit_test(offsets_turn_with_the_facing),
        cmocka_unit_test(a_channel_ends_with_a_new_order),
        cmocka_unit_test(a_channel_ends_with_its_caster_and_other_persistents_do_not),
        cmocka_unit_test(a_persistent_can_be_ended_from_nearby),
        cmocka_unit_test(modify_passes_armor_and_stays_within_bounds),
        cmocka_unit_test(modify_shortens_a_cooldown),
        cmocka_unit_test(spawned_units_join_their_owner_and_fight),
        cmocka_unit_test(an_event_names_its_chain_of_causes),
        cmocka_unit_test(otherwise_is_the_fallback_of_a_case_that_falls_through),
        cmocka_unit_test(a_persistent_waits_by_one_clock),
        cmocka_unit_test(an_area_has_grown_when_its_persistent_ends),
    };
    return cmocka_run_group_tests(tests, NULL, battle_end);
}
