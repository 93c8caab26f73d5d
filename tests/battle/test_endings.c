/* How battles end, even those whose rules never would. */
#include "rulewright/host.h"
#include "support/battle.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define TO_THE_END .ticks = UINT32_MAX, .ends_stalemates = true

static rw_outcome outcome_of(rw_world *world)
{
    return rw_game_outcome(rw_world_game(world));
}

static void the_side_that_is_left_wins(void **state)
{
    (void)state;
    rw_world *world = PLAY(.dummy = "life: 10");
    assert_int_equal(outcome_of(world), RW_OUTCOME_FIRST_WINS);
    assert_int_equal(rw_world_ending(world), RW_ENDING_DESTRUCTION);
    assert_int_equal(rw_world_tick(world), 1);
}

static void blows_in_the_same_tick_both_land(void **state)
{
    (void)state;
    rw_world *world = PLAY(.caster = "life: 10", .east = "1 Caster");
    assert_int_equal(outcome_of(world), RW_OUTCOME_DRAW);
    assert_int_equal(rw_world_ending(world), RW_ENDING_DESTRUCTION);
}

static void a_dead_sides_last_shot_still_lands(void **state)
{
    (void)state;
    rw_world *world =
        PLAY(.spell = "[{type: missile, impact: Hit}, {type: damage, kill: true, at: caster}]",
             .dummy = "life: 10");
    assert_int_equal(outcome_of(world), RW_OUTCOME_DRAW);
}

static void what_spawns_on_death_keeps_a_side_alive(void **state)
{
    (void)state;
    rw_world *world =
        PLAY(.dummy = "life: 10, behaviors: {on_death: {type: spawn, units: {life: 5}}}");
    assert_int_equal(outcome_of(world), RW_OUTCOME_UNDECIDED);
}

static void armies_that_cannot_meet_draw_early(void **state)
{
    (void)state;
    rw_world *world = PLAY(TO_THE_END, .wand = "targets: air");
    assert_int_equal(rw_world_ending(world), RW_ENDING_STALEMATE);
    assert_int_equal(outcome_of(world), RW_OUTCOME_DRAW);
    assert_true(rw_world_tick(world) < 20 * SECOND);
}

static void damage_that_is_all_healed_is_a_stalemate(void **state)
{
    (void)state;
    rw_world *world = PLAY(TO_THE_END, .west = "1 Gunner", .dummy = "life_regen: 16",
                           .rules = "units: {Gunner: {weapons: {parent: Once, period: 1s}}}");
    assert_int_equal(rw_world_ending(world), RW_ENDING_STALEMATE);
    assert_true(rw_world_tick(world) < 120 * SECOND);
}

static void slow_progress_is_no_stalemate(void **state)
{
    (void)state;
    rw_world *world = PLAY(TO_THE_END, .wand = "period: 1s", .dummy = "life: 50, life_regen: 9.75");
    assert_int_equal(outcome_of(world), RW_OUTCOME_FIRST_WINS);
    world = PLAY(TO_THE_END, .wand = "period: 100s", .dummy = "life: 30");
    assert_int_equal(outcome_of(world), RW_OUTCOME_FIRST_WINS);
    world = PLAY(TO_THE_END, .caster = "speed: 1", .wand = "period: 1s", .distance = 200);
    assert_int_equal(outcome_of(world), RW_OUTCOME_FIRST_WINS);
}

static void the_time_limit_is_kept_to_the_tick(void **state)
{
    (void)state;
    rw_world *world = PLAY(.time_limit_seconds = 7);
    assert_int_equal(rw_world_ending(world), RW_ENDING_TIME_LIMIT);
    assert_int_equal(rw_world_tick(world), 7 * SECOND);
}

static void a_certain_cycle_is_refused(void **state)
{
    (void)state;
    const char *const spells[] = {"[Hit, [Spell]]", "{type: switch, otherwise: Spell}",
                                  "{type: aim, effect: Spell}", "{type: missile, on_launch: Spell}",
                                  "{type: persistent, on_start: Spell}"};
    for (size_t i = 0; i < sizeof spells / sizeof *spells; i++)
        assert_string_equal(REFUSAL(.spell = spells[i]), "effect-cycle");
}

static void a_cycle_that_ends_or_waits_is_played(void **state)
{
    (void)state;
    PLAY(.spell =
             "{type: sequence, when: {type: vital, is: above, value: 950}, effects: [Hit, Spell]}");
    assert_exactly(life_of(EAST, 1), 950);
    PLAY(.spell = "{type: persistent, start_delay: 3s, on_start: [Hit, Spell]}");
    assert_hit_ticks("48 96 144");
}

static void a_guarded_cycle_that_never_ends_is_cut_off(void **state)
{
    (void)state;
    const char *const spells[] = {
        "{type: sequence, when: {type: filter, is: ground}, effects: [Spell, Spell]}",
        "{type: search, areas: {radius: 5, effect: Spell}}",
        "{type: persistent, count: 1000000, effects: Spell}",
        "[{type: apply, behavior: {id: Echo, on_end: Spell}}, {type: remove, behavior: Echo}]",
    };
    for (size_t i = 0; i < sizeof spells / sizeof *spells; i++) {
        rw_world *world = PLAY(.spell = spells[i], .east = "3 Dummy", .is_untraced = true);
        assert_int_equal(rw_world_tick(world), 10 * SECOND);
        rw_skip skip;
        assert_true(rw_world_skipped(world, 0, &skip));
        assert_non_null(strstr(skip.name, "endless effect cycle"));
    }
}

static void thorns_against_thorns_come_to_an_end(void **state)
{
    (void)state;
    PLAY(.caster = "behaviors: {response: {factor: 0, on_handled: Hit}}", .east = "1 Caster");
    assert_exactly(life_of(WEST, 1), 1000);
}

static void what_multiplies_without_end_is_a_runaway(void **state)
{
    (void)state;
    const char *const spells[] = {
        "{type: missile, speed: 100, impact: [Spell, Spell]}",
        "{type: persistent, count: 2, periods: [0.1s, 0], effects: Spell}",
        "{type: spawn, count: 1000, units: Dummy, on_spawn: {type: spawn, count: 1000, units: "
        "Dummy}}",
        "{type: spawn, count: 2, units: {id: Cell, behaviors: {on_start: {type: damage, kill: "
        "true}, on_death: Spell}}}",
    };
    for (size_t i = 0; i < sizeof spells / sizeof *spells; i++) {
        rw_world *world = PLAY(.spell = spells[i], .is_untraced = true);
        assert_int_equal(rw_world_ending(world), RW_ENDING_RUNAWAY);
        assert_int_equal(outcome_of(world), RW_OUTCOME_DRAW);
    }
}

/* Every pool starts out full, so each grows many times beneath this one search. */
static const char *const swarm =
    "{type: search, areas: {radius: 50, effect: {id: Each, type: sequence, marker: use, effects: "
    "[\n"
    "  {type: spawn, units: Dummy, on_spawn: {type: apply, behavior: {on_start:\n"
    "    {type: missile, to: {role: target, at_effect: Each}, impact:\n"
    "      {type: persistent, periods: 1s, effects: {type: damage, amount: 1}}}}}},\n"
    "  {parent: Hit, when: {type: marks}}, {parent: Hit, when: {type: marks}}]}}}";

static void pools_grow_in_mid_effect_and_drop_nothing(void **state)
{
    (void)state;
    PLAY(.spell = swarm, .east = "200 Dummy");
    assert_int_equal(count_units(), 401);
    for (uint32_t number = 1; number <= 200; number++)
        assert_exactly(life_of(EAST, number), 989);
}

static void *resize_within_allowance(void *context, void *block, size_t size)
{
    int *allowance = context;
    if (size > 0)
        return (*allowance)-- > 0 ? realloc(block, size) : NULL;
    free(block);
    return NULL;
}

static void a_world_that_ran_out_of_memory_can_be_reset(void **state)
{
    (void)state;
    PLAY(.spell = swarm, .east = "20 Dummy");
    uint64_t expected = battle_hash();
    rw_status status = RW_ERROR_MEMORY;
    for (int granted = 0; status != RW_OK; granted++) {
        static int allowance;
        allowance = INT32_MAX;
        rw_world *world = START(.spell = swarm, .east = "20 Dummy",
                                .allocator = {resize_within_allowance, &allowance});
        allowance = granted;
        status = rw_world_step(world, 10 * SECOND);
        assert_int_equal(status, allowance < 0 ? RW_ERROR_MEMORY : RW_OK);

        allowance = INT32_MAX;
        assert_int_equal(rw_game_reset(rw_world_game(world), 0), RW_OK);
        battle_step(10 * SECOND);
        assert_int_equal(battle_hash(), expected);
    }
}

static void summons_that_die_for_ever_are_a_stalemate_in_the_end(void **state)
{
    (void)state;
    rw_world *world = PLAY(
        TO_THE_END, .west = "1 Dummy", .is_untraced = true,
        .dummy = "behaviors: {period: 9s, on_period: {type: spawn, units: {life: 1, behaviors: "
                 "{duration: 2s, on_expire: {type: damage, kill: true}}}}}");
    assert_int_equal(rw_world_ending(world), RW_ENDING_STALEMATE);
    assert_in_range(rw_world_tick(world), 300 * SECOND, 360 * SECOND);
}

static void a_long_wait_is_no_stalemate(void **state)
{
    (void)state;
    const battle_def waits[] = {
        {.spell = "{type: persistent, periods: 50s, effects: Hit}"},
        {.spell = "{type: apply, behavior: {period: 50s, on_period: Hit}}"},
        {.spell = "{type: apply, duration: 50s, when: {type: stacks, behavior: Doom}, "
                  "behavior: {id: Doom, on_expire: Hit}}"},
        {.spell = "{type: missile, speed: 0.125, impact: Hit}"},
        {.caster = "energy: 50, energy_start: 0, energy_regen: 1",
         .wand = "period: 1s, cost: {energy: 50}"},
        {.wand = "period: 5s, windup: 5s, rate: 0.1"},
    };
    for (size_t i = 0; i < sizeof waits / sizeof *waits; i++) {
        rw_world *world =
            PLAY(TO_THE_END, .spell = waits[i].spell, .caster = waits[i].caster,
                 .dummy = "life: 10", .wand = waits[i].wand ? waits[i].wand : "period: 1s");
        assert_int_equal(outcome_of(world), RW_OUTCOME_FIRST_WINS);
    }
}

static void wearing_down_a_barrier_is_progress(void **state)
{
    (void)state;
    rw_world *world = PLAY(TO_THE_END, .wand = "period: 1s",
                           .dummy = "life: 10, behaviors: {response: {factor: 0, budget: 900}}");
    assert_int_equal(outcome_of(world), RW_OUTCOME_FIRST_WINS);
}

static void a_walk_under_orders_is_no_stalemate(void **state)
{
    (void)state;
    rw_world *world = START(.caster = "speed: 1", .wand = "period: 1s", .ends_stalemates = true);
    order_move_by(WEST, 1, 0, 60);
    battle_step(59 * SECOND);
    assert_int_equal(rw_world_ending(world), RW_ENDING_NONE);
}

static void a_cycle_that_ends_by_a_drawn_count_is_played(void **state)
{
    (void)state;
    PLAY(.spell = "{type: sequence, at_least: 1, effects: [Hit, Spell]}");
    assert_in_range(count_events(RW_EVENT_HIT), 1, 20);
}

static void a_slow_caster_is_no_stalemate(void **state)
{
    (void)state;
    const char *const casters[] = {
        "abilities: {parent: Bolt, cast_time: 50s}",
        "abilities: {parent: Bolt, first_cooldown: 50s}",
        "abilities: {parent: Bolt, cost_fraction: {energy: 50%}}",
        "abilities: {parent: Bolt, range: 1}, speed: 0.1",
        "abilities: {type: morph, into: {unit: Caster, duration: 50s}}, speed: 1",
    };
    for (size_t i = 0; i < sizeof casters / sizeof *casters; i++) {
        char rules[512];
        snprintf(rules, sizeof rules,
                 "abilities: {Bolt: {type: targeted, range: 10, effect: Hit}}\n"
                 "units: {Mage: {energy: 100, energy_start: 0, energy_regen: 1, %s}}",
                 casters[i]);
        rw_world *world = PLAY(TO_THE_END, .rules = rules, .west = "1 Mage", .wand = "period: 1s",
                               .dummy = "life: 10");
        assert_int_equal(outcome_of(world), RW_OUTCOME_FIRST_WINS);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_side_that_is_left_wins),
        cmocka_unit_test(blows_in_the_same_tick_both_land),
        cmocka_unit_test(a_dead_sides_last_shot_still_lands),
        cmocka_unit_test(what_spawns_on_death_keeps_a_side_alive),
        cmocka_unit_test(armies_that_cannot_meet_draw_early),
        cmocka_unit_test(damage_that_is_all_healed_is_a_stalemate),
        cmocka_unit_test(slow_progress_is_no_stalemate),
        cmocka_unit_test(the_time_limit_is_kept_to_the_tick),
        cmocka_unit_test(a_certain_cycle_is_refused),
        cmocka_unit_test(a_cycle_that_ends_or_waits_is_played),
        cmocka_unit_test(a_guarded_cycle_that_never_ends_is_cut_off),
        cmocka_unit_test(thorns_against_thorns_come_to_an_end),
        cmocka_unit_test(what_multiplies_without_end_is_a_runaway),
        cmocka_unit_test(pools_grow_in_mid_effect_and_drop_nothing),
        cmocka_unit_test(a_world_that_ran_out_of_memory_can_be_reset),
        cmocka_unit_test(summons_that_die_for_ever_are_a_stalemate_in_the_end),
        cmocka_unit_test(a_long_wait_is_no_stalemate),
        cmocka_unit_test(wearing_down_a_barrier_is_progress),
        cmocka_unit_test(a_walk_under_orders_is_no_stalemate),
        cmocka_unit_test(a_cycle_that_ends_by_a_drawn_count_is_played),
        cmocka_unit_test(a_slow_caster_is_no_stalemate),
    };
    return cmocka_run_group_tests(tests, NULL, battle_end);
}
