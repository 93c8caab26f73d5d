/* The SMAC task, against values worked out by hand from the original's layout. */
#include "support/scenario.h"

#include "base/memory.h"
#include "rulewright/scene.h"
#include "support/battle.h"
#include "support/conformance.h"

#include <string.h>

enum {
    VALUE_LIMIT = 512,
};

static const struct {
    const char *name;
    uint32_t steps, actions, observation, state;
} maps[] = {
    {"3m", 60, 9, 30, 48},
    {"8m", 120, 14, 80, 168},
    {"25m", 150, 31, 250, 950},
    {"5m_vs_6m", 70, 12, 55, 98},
    {"8m_vs_9m", 120, 15, 85, 179},
    {"10m_vs_11m", 150, 17, 105, 243},
    {"27m_vs_30m", 180, 36, 285, 1170},
    {"MMM", 150, 16, 160, 290},
    {"MMM2", 180, 18, 176, 322},
    {"2s3z", 120, 11, 80, 120},
    {"3s5z", 150, 14, 128, 216},
    {"3s5z_vs_3s6z", 170, 15, 136, 230},
    {"3s_vs_3z", 150, 9, 36, 54},
    {"3s_vs_4z", 200, 10, 42, 61},
    {"3s_vs_5z", 250, 11, 48, 68},
    {"1c3s5z", 180, 15, 162, 270},
    {"2m_vs_1z", 150, 7, 16, 26},
    {"corridor", 400, 30, 156, 282},
    {"6h_vs_8z", 150, 14, 78, 140},
    {"2s_vs_1sc", 300, 7, 17, 27},
    {"so_many_baneling", 100, 38, 202, 397},
    {"bane_vs_bane", 200, 30, 336, 984},
    {"2c_vs_64zg", 400, 70, 332, 342},
};

static void every_map_has_the_originals_sizes(void **state)
{
    (void)state;
    rw_smac_def def = rw_smac_default_def();
    for (size_t i = 0; i < RW_COUNT_OF(maps); i++) {
        rw_smac_shape shape = rw_smac_describe(scenario_start(maps[i].name, NULL, &def), 0);
        assert_int_equal(shape.episode_limit, maps[i].steps);
        assert_int_equal(shape.action_count, maps[i].actions);
        assert_int_equal(shape.observation_size, maps[i].observation);
        assert_int_equal(shape.state_size, maps[i].state);
    }
}

/* The enemies do nothing. The first agent is the Stalker, 5 cells from their Stalker and 8 from
 * their Zealot; the second stands by the northern edge, and sees nobody but the first. */
static const char *const tableau =
    "scenarios: {tableau: {parent: 2s3z, scatter: 0,\n"
    "  first: {army: [{unit: Zealot, at: [7, 23.5]}, {unit: Stalker, at: [10, 16]}]},\n"
    "  second: {policy: idle, army: [{unit: Stalker, at: [14, 13]}, {unit: Zealot, at: [18, "
    "16]}]}}}";

#define assert_values(actual, ...)                            \
    do {                                                      \
        const double expected[] = {__VA_ARGS__};              \
        for (size_t at = 0; at < RW_COUNT_OF(expected); at++) \
            assert_near((actual)[at], expected[at], 1e-5);    \
    } while (0)

static rw_game *start_tableau(rw_smac_def def)
{
    return scenario_start("tableau", tableau, &def);
}

static void step(rw_game *game, uint32_t first, uint32_t second)
{
    assert_int_equal(rw_game_step(game, (const uint32_t[]){first, second}), RW_OK);
}

static void observations_and_masks_are_laid_out_as_the_originals(void **state)
{
    (void)state;
    rw_game *game = start_tableau(rw_smac_default_def());
    float values[VALUE_LIMIT];
    uint8_t masks[VALUE_LIMIT];
    rw_smac_observe(game, 0, values, masks);
    assert_int_equal(rw_smac_describe(game, 0).observation_size, 32);
    assert_values(values, 1, 1, 1, 1);
    assert_values(values + 4, 1, 5 / 9.0, 4 / 9.0, -3 / 9.0, 1, 1, 0, 1);
    assert_values(values + 12, 0, 8 / 9.0, 8 / 9.0, 0, 1, 1, 1, 0);
    assert_values(values + 20, 1, 8.077747 / 9, -3 / 9.0, 7.5 / 9, 1, 1, 0, 1);
    assert_values(values + 28, 1, 1, 1, 0);
    assert_values(values + 32, 0, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1);
    assert_memory_equal(masks, ((uint8_t[]){0, 1, 1, 1, 1, 1, 1, 0, 0, 1, 0, 1, 1, 1, 0, 0}), 16);

    rw_smac_visibility(game, 0, masks);
    assert_memory_equal(masks, ((uint8_t[]){0, 1, 1, 1, 1, 0, 0, 0}), 8);
}

static void the_state_shows_places_cooldowns_and_last_actions(void **state)
{
    (void)state;
    rw_game *game = start_tableau(rw_smac_default_def());
    step(game, RW_SMAC_FIRST_TARGET, RW_SMAC_EAST);
    float values[VALUE_LIMIT];
    rw_smac_state(game, 0, values);

    /* Of a period of 23 ticks, give or take its random delay, 8 have passed. */
    assert_near(values[1], 15.5 / 35, 2 / 35.0);
    assert_values(values + 2, -6 / 32.0, 0, 1, 1, 0);
    assert_values(values + 7, 1, 0, (7 + 1.125 - 16) / 32, 7.5 / 32, 1, 0, 1);
    assert_values(values + 14, 1, -2 / 32.0, -3 / 32.0, 66 / 80.0, 0, 1);
    assert_values(values + 20, 1, 2 / 32.0, 0, 1, 1, 0);
    assert_values(values + 26, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1, 0, 0, 0);
}

static void options_add_their_values(void **state)
{
    (void)state;
    rw_smac_def def = rw_smac_default_def();
    def.obs_pathing_grid = def.obs_terrain_height = def.obs_last_action = true;
    def.obs_timestep_number = def.obs_instead_of_state = true;
    def.obs_all_health = false;
    rw_game *game = start_tableau(def);
    step(game, RW_SMAC_STOP, RW_SMAC_STOP);
    rw_smac_shape shape = rw_smac_describe(game, 0);
    assert_int_equal(shape.observation_size, 4 + 8 + 9 + 2 * 6 + (6 + 8) + 4 + 1);
    assert_int_equal(shape.state_size, 2 * shape.observation_size);

    float values[VALUE_LIMIT];
    rw_smac_state(game, 0, values);
    const float *second = values + shape.observation_size;
    assert_values(second + 4, 0, 1, 1, 1, 0, 1, 1, 0, 127 / 255.0, 191 / 255.0);
    assert_values(second + 37, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, 1, 1, 0, 1, 1 / 120.0);
}

#define MOST_REWARD (160 + 150 + 2 * 10 + 200)

/* What the step earns in which the enemy's shields, once hit, have begun to return. */
static double reward_for_regeneration(rw_smac_def def)
{
    rw_game *game = start_tableau(def);
    step(game, RW_SMAC_FIRST_TARGET, RW_SMAC_STOP);
    assert_near(rw_game_reward(game, 1), 14 * 20.0 / MOST_REWARD, 1e-6);
    for (int i = 0; i < 23; i++)
        step(game, RW_SMAC_STOP, RW_SMAC_STOP);
    return rw_smac_reward(game, 0) * MOST_REWARD / 20;
}

static void the_original_pays_for_enemy_regeneration(void **state)
{
    (void)state;
    rw_smac_def def = rw_smac_default_def();
    assert_near(reward_for_regeneration(def), 1, 1e-6);
    def.rewards_regeneration = false;
    assert_near(reward_for_regeneration(def), 0, 0);
    def.reward_only_positive = false;
    assert_near(reward_for_regeneration(def), -1, 1e-6);
}

static double episode_return(rw_game *game, uint64_t seed, uint32_t side)
{
    assert_int_equal(rw_game_reset(game, seed), RW_OK);
    double total = 0;
    while (rw_game_outcome(game) == RW_OUTCOME_UNDECIDED) {
        assert_int_equal(rw_smac_step_by_policy(game, NULL), RW_OK);
        total += rw_smac_reward(game, side);
    }
    return total;
}

static void a_win_is_worth_twenty_in_all(void **state)
{
    (void)state;
    rw_smac_def def = rw_smac_default_def();
    def.has_agents[1] = true;
    rw_game *game = scenario_start("5m_vs_6m", "scenarios: {smac: {first: {policy: idle}}}", &def);
    assert_near(episode_return(game, 1, 1), 20, 1e-6);
    assert_int_equal(rw_smac_progress_of(game).dead[0], 5);

    def.reward_sparse = true;
    def.reward_scale = false;
    game = scenario_start("5m_vs_6m", "scenarios: {smac: {first: {policy: idle}}}", &def);
    assert_near(episode_return(game, 1, 0), -1, 0);
}

static void the_dead_see_nothing_and_can_only_wait(void **state)
{
    (void)state;
    rw_smac_def def = rw_smac_default_def();
    rw_game *game = scenario_start("3s_vs_5z", NULL, &def);
    episode_return(game, 1, 0);
    float values[VALUE_LIMIT];
    uint8_t masks[VALUE_LIMIT];
    rw_smac_observe(game, 0, values, masks);
    assert_memory_equal(values, (float[3 * 48]){0}, sizeof(float[3 * 48]));
    assert_memory_equal(masks, (uint8_t[11]){1}, 11);
}

static void agents_do_nothing_unbidden_and_time_runs_out(void **state)
{
    (void)state;
    rw_smac_def def = rw_smac_default_def();
    def.step_mul = 3;
    rw_game *game = start_tableau(def);
    assert_int_equal(rw_game_step(game, (const uint32_t[]){RW_SMAC_STOP, RW_SMAC_NORTH}),
                     RW_ERROR_ARGUMENT);
    while (rw_game_outcome(game) == RW_OUTCOME_UNDECIDED)
        step(game, RW_SMAC_STOP, RW_SMAC_STOP);
    assert_true(rw_game_is_truncated(game));
    assert_int_equal(rw_game_tick(game), 120 * 3);
    assert_int_equal(scenario_unit(1, 0).shields, 80 * RW_FIXED_ONE);
}

static void agents_are_numbered_by_type_and_then_place(void **state)
{
    (void)state;
    rw_smac_def def = rw_smac_default_def();
    rw_game *game = scenario_start("MMM2", NULL, &def);
    rw_unit_view last = {0};
    for (uint32_t i = 0; i < 10; i++) {
        rw_unit_view view;
        assert_true(rw_world_view(rw_smac_world(game), rw_smac_unit(game, 0, i), &view));
        const char *expected = i < 2 ? "Marauder_RL" : i < 9 ? "Marine_RL" : "Medivac_RL";
        assert_string_equal(rw_rules_unit_name(scenario_rules(), view.unit_type), expected);
        assert_true(view.unit_type != last.unit_type || view.position.x >= last.position.x);
        last = view;
    }
}

static void a_medivac_heals_the_ally_of_that_number_when_told_to(void **state)
{
    (void)state;
    rw_smac_def def = rw_smac_default_def();
    rw_game *game = scenario_start(
        "ward",
        "scenarios: {ward: {parent: MMM, first: {army: [Marauder, Medivac]}, second: {policy: "
        "idle, "
        "army: {unit: Marine, at: [13, 16]}, orders: [{order: hold}, {time: 3s, order: stop}]}}}",
        &def);
    for (int i = 0; i < 8; i++)
        step(game, RW_SMAC_STOP, RW_SMAC_STOP);
    rw_fixed wounded = scenario_unit(0, 0).life;
    assert_true(wounded < 115 * RW_FIXED_ONE);
    assert_false(rw_game_is_legal(game, 1, RW_SMAC_FIRST_TARGET + 1));

    step(game, RW_SMAC_STOP, RW_SMAC_FIRST_TARGET);
    rw_fixed before = scenario_unit(0, 0).life;
    step(game, RW_SMAC_STOP, RW_SMAC_FIRST_TARGET);
    assert_int_equal(scenario_unit(0, 0).life - before, 9 * RW_FIXED_ONE / 2);
    step(game, RW_SMAC_STOP, RW_SMAC_STOP);
    assert_int_equal(scenario_unit(0, 0).life - before, 9 * RW_FIXED_ONE / 2);
}

static void the_suggested_actions_put_up_a_fight(void **state)
{
    (void)state;
    rw_smac_def def = rw_smac_default_def();
    rw_game *game = scenario_start("8m", NULL, &def);
    while (rw_game_outcome(game) == RW_OUTCOME_UNDECIDED) {
        uint32_t actions[8];
        for (uint32_t agent = 0; agent < 8; agent++)
            actions[agent] = rw_game_suggest(game, agent);
        assert_int_equal(rw_game_step(game, actions), RW_OK);
    }
    assert_true(rw_smac_progress_of(game).dead[1] >= 4);
}

typedef struct picture {
    rw_figure board;
    float blocked_cells;
    int units_on_board;
} picture;

static void add_figure(void *context, const rw_figure *figure)
{
    picture *seen = context;
    const rw_figure *board = &seen->board;
    if (figure->kind == RW_FIGURE_BOARD)
        seen->board = *figure;
    if (figure->kind == RW_FIGURE_BOX)
        seen->blocked_cells += figure->width * figure->height;
    if (figure->kind == RW_FIGURE_DISC)
        seen->units_on_board += figure->x > board->x && figure->x < board->x + board->width &&
                                figure->y > board->y && figure->y < board->y + board->height;
}

static void the_picture_shows_the_map_and_every_unit_on_it(void **state)
{
    (void)state;
    rw_smac_def def = rw_smac_default_def();
    picture seen = {0};
    rw_game_draw(scenario_start("3m", NULL, &def), RW_SPECTATOR, (rw_canvas){add_figure, &seen});
    assert_near(seen.blocked_cells, 16 * 32, 0);
    assert_int_equal(seen.units_on_board, 6);

    rw_game *open_field = scenario_with("first: {army: {unit: Marine, at: [40, 90]}}, "
                                        "second: {army: {unit: Marine, at: [-20, 5]}}");
    seen = (picture){0};
    rw_game_draw(open_field, RW_SPECTATOR, (rw_canvas){add_figure, &seen});
    assert_int_equal(seen.units_on_board, 2);
}

static void the_task_is_a_game_like_any_other(void **state)
{
    (void)state;
    rw_smac_def def = rw_smac_default_def();
    assert_conforms(scenario_start("MMM2", NULL, &def), .games = 2, .step_limit = 60);
    assert_conforms(scenario_start("corridor", NULL, &def), .games = 1, .step_limit = 60);
    def.has_agents[1] = true;
    assert_conforms(scenario_start("3s5z_vs_3s6z", NULL, &def), .games = 2, .step_limit = 60);
    def.has_agents[0] = false;
    assert_conforms(scenario_start("2m_vs_1z", NULL, &def), .games = 3, .step_limit = 60);
}

static void the_second_sides_upgrades_count_in_places_shapes_and_rewards(void **state)
{
    (void)state;
    rw_smac_def def = rw_smac_default_def();
    rw_game *game =
        scenario_start("giants",
                       "upgrades: {Growth: {changes: [{unit: Marine, field: shields, value: 5},\n"
                       "                              {unit: Marine, field: radius, value: 1}]}}\n"
                       "scenarios: {giants: {parent: 25m, scatter: 0, second:\n"
                       "  {policy: idle, upgrades: Growth, army: {unit: Marine, count: 2}}}}",
                       &def);
    assert_true(rw_smac_describe(game, 0).has_enemy_shields);
    assert_false(rw_smac_describe(game, 0).has_ally_shields);
    assert_true(distance_between(scenario_unit(1, 0).position, scenario_unit(1, 1).position) > 2.6);
    assert_near(episode_return(game, 1, 0), 20, 1e-6);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_map_has_the_originals_sizes),
        cmocka_unit_test(observations_and_masks_are_laid_out_as_the_originals),
        cmocka_unit_test(the_state_shows_places_cooldowns_and_last_actions),
        cmocka_unit_test(options_add_their_values),
        cmocka_unit_test(the_original_pays_for_enemy_regeneration),
        cmocka_unit_test(a_win_is_worth_twenty_in_all),
        cmocka_unit_test(the_dead_see_nothing_and_can_only_wait),
        cmocka_unit_test(agents_do_nothing_unbidden_and_time_runs_out),
        cmocka_unit_test(agents_are_numbered_by_type_and_then_place),
        cmocka_unit_test(a_medivac_heals_the_ally_of_that_number_when_told_to),
        cmocka_unit_test(the_suggested_actions_put_up_a_fight),
        cmocka_unit_test(the_picture_shows_the_map_and_every_unit_on_it),
        cmocka_unit_test(the_task_is_a_game_like_any_other),
        cmocka_unit_test(the_second_sides_upgrades_count_in_places_shapes_and_rewards),
    };
    return cmocka_run_group_tests(tests, NULL, scenario_end);
}
