/* Maps, cliffs, and ways round what is in the way. */
#include "support/scenario.h"

#include "base/random.h"
#include "battle/scenario/scenario.h"
#include "support/battle.h"
#include "support/conformance.h"

#include <stdio.h>

#define FAR_POST "second: {policy: idle, army: {unit: Post, at: [0.5, 0.5]}}"

static rw_point middle_of(int x, int y)
{
    return (rw_point){x * RW_FIXED_ONE + RW_FIXED_ONE / 2, y * RW_FIXED_ONE + RW_FIXED_ONE / 2};
}

static void a_map_gives_levels_cliffs_and_ramps(void **state)
{
    (void)state;
    rw_diagnostics *diagnostics;
    rw_terrain *terrain;
    assert_int_equal(rw_diagnostics_create((rw_allocator){0}, &diagnostics), RW_OK);
    rw_terrain_def def = {.map = "#2333\r\n.2//3\r\n22333\r\n"};
    assert_int_equal(rw_terrain_create(&def, diagnostics, &terrain), RW_OK);

    static const char *const levels[] = {"22333", "12223", "02333"};
    static const char *const walkable[] = {"nynyy", "ynyyy", "nynyy"};
    for (int y = 0; y < 3; y++) {
        for (int x = 0; x < 5; x++) {
            assert_int_equal(rw_terrain_level(terrain, middle_of(x, y)), levels[y][x] - '0');
            assert_int_equal(rw_terrain_is_walkable(terrain, middle_of(x, y)),
                             walkable[y][x] == 'y');
        }
    }
    assert_false(rw_terrain_is_walkable(terrain, middle_of(-1, 1)));
    assert_true(rw_terrain_is_walkable(NULL, middle_of(-1, 1)));
    rw_terrain_destroy(terrain);

    def.map = "...\n..";
    assert_int_equal(rw_terrain_create(&def, diagnostics, &terrain), RW_ERROR_INPUT);
    assert_null(terrain);
    rw_diagnostics_destroy(diagnostics);
}

/* A map whose rows end in spaces, as a field of a scenario. It lasts until the next call. */
static const char *terrain_field(const char *map)
{
    static char field[1024];
    char *next = field + sprintf(field, "terrain: \"");
    for (; *map; map++)
        next += *map == ' ' ? sprintf(next, "\\n") : sprintf(next, "%c", *map);
    sprintf(next, "\"");
    return field;
}

/* Seconds from (1.5, 1.5) to (8.5, 1.5), or 99 if it does not get there. */
static double seconds_across(const char *unit, const char *map)
{
    scenario_with(
        "%s, first: {policy: idle, army: {unit: %s, at: [1.5, 1.5]}, "
        "orders: {to: [8.5, 1.5]}}, second: {policy: idle, army: {unit: Post, at: [0.5, 7.5]}}",
        terrain_field(map), unit);
    for (int step = 0; step < 40; step++) {
        if (scenario_distance(0, 0, 8.5, 1.5) < 0.1)
            return step / 2.0;
        scenario_play(1);
    }
    return 99;
}

#define ROWS(north, south) north north north south south south south south
#define OPEN ".......... "

static void a_walker_takes_the_short_way_round_a_wall(void **state)
{
    (void)state;
    assert_near(seconds_across("Marine", ROWS(OPEN, OPEN)), 3.5, 0);

    /* About 11.5 cells, at 2.25 a second. */
    assert_near(seconds_across("Marine", ROWS(OPEN, "....##.... ")), 5.5, 0.5);
}

static void cliffs_stop_walkers_and_walls_stop_climbers(void **state)
{
    (void)state;
    const char *cliff = ROWS("....222222 ", "....222222 ");
    const char *wall = ROWS("....##.... ", "....##.... ");
    assert_near(seconds_across("Marine", cliff), 99, 0);
    assert_true(scenario_distance(0, 0, 3.6, 1.5) < 0.2);
    assert_near(seconds_across("Colossus", cliff), 3.5, 0);
    assert_near(seconds_across("Colossus", wall), 99, 0);
    assert_near(seconds_across("Medivac", wall), 3.5, 0);
    assert_near(seconds_across("Marine", ROWS("..../22222 ", "....222222 ")), 5.5, 0.5);
}

enum {
    MAZE_SIZE = 20,
    MAZE_PITCH = MAZE_SIZE + 1,
};

static void draw_maze(char *map, uint64_t seed)
{
    for (int i = 0; i < MAZE_SIZE * MAZE_PITCH; i++)
        map[i] = (char)(i % MAZE_PITCH == MAZE_SIZE ? ' ' : "#..."[rw_random_below(&seed, 4)]);
    map[(size_t)MAZE_SIZE * MAZE_PITCH] = '\0';
}

/* Turns each cell that can be reached from this one into an 'o'. */
static void flood(char *map, int x, int y)
{
    bool is_on_map = x >= 0 && y >= 0 && x < MAZE_SIZE && y < MAZE_SIZE;
    char *cell = is_on_map ? &map[(MAZE_SIZE - 1 - y) * MAZE_PITCH + x] : NULL;
    if (!cell || *cell != '.')
        return;
    *cell = 'o';
    flood(map, x + 1, y);
    flood(map, x - 1, y);
    flood(map, x, y + 1);
    flood(map, x, y - 1);
}

static void every_goal_that_can_be_reached_is_reached(void **state)
{
    (void)state;
    int reached_count = 0;
    for (uint64_t seed = 0; seed < 60; seed++) {
        char map[MAZE_SIZE * MAZE_PITCH + 1];
        draw_maze(map, seed);
        scenario_with("%s, step: 0.0625s, first: {policy: idle, army: {unit: Stalker, at: "
                      "[2, 2]}, orders: {to: [17.5, 17.5]}}, "
                      "second: {policy: idle, army: {unit: Medivac, at: [1, 19]}}",
                      terrain_field(map));
        rw_point start = scenario_unit(0, 0).position;
        const rw_terrain *terrain = rw_rules_scenario(scenario_rules())->terrain;
        for (int tick = 0; tick < 30 * 16; tick++) {
            scenario_play(1);
            assert_true(rw_terrain_is_walkable(terrain, scenario_unit(0, 0).position));
        }

        flood(map, start.x / RW_FIXED_ONE, start.y / RW_FIXED_ONE);
        bool can_reach = map[2 * MAZE_PITCH + 17] == 'o';
        assert_int_equal(scenario_distance(0, 0, 17.5, 17.5) < 0.1, can_reach);
        reached_count += can_reach;
    }
    assert_in_range(reached_count, 30, 59);
}

#define WALLED ".......#.............\\n"
#define GAP_MAP \
    "terrain: \"" WALLED WALLED WALLED ".....................\\n" WALLED WALLED WALLED "\", "

static void a_crowd_files_through_a_gap(void **state)
{
    (void)state;
    static const char *const units[] = {"Zergling", "Zealot", "Stalker"};
    for (uint32_t trial = 0; trial < 30; trial++) {
        scenario_with(GAP_MAP "first: {policy: idle, army: {unit: %s, count: %d, at: [3, 3.5]}, "
                              "orders: {to: [16, 3.5]}}, " FAR_POST,
                      units[trial % 3], 8 + (int)trial / 3);
        scenario_play(80);
        for (uint32_t i = 0; i < 8 + trial / 3; i++)
            assert_true(scenario_unit(0, i).position.x > 8 * RW_FIXED_ONE);
    }
}

static void allies_that_meet_in_a_gap_get_past_each_other(void **state)
{
    (void)state;
    scenario_with(
        GAP_MAP "first: {policy: idle, army: [{unit: Marine, count: 4, at: [3, 3.5]}, "
                "{unit: Zealot, count: 4, at: [12, 3.5]}], orders: [{unit: Marine, to: [12, 3.5]}, "
                "{unit: Zealot, to: [3, 3.5]}]}, " FAR_POST);
    scenario_play(60);
    for (uint32_t i = 0; i < 8; i++)
        assert_true(scenario_distance(0, i, i < 4 ? 12 : 3, 3.5) < 2.5);
}

static void a_unit_that_stands_in_a_gap_closes_it(void **state)
{
    (void)state;
    scenario_with(GAP_MAP "first: {policy: idle, army: {unit: Zergling, count: 6, at: [3, 3.5]}, "
                          "orders: {to: [12, 3.5]}}, "
                          "second: {policy: idle, army: {unit: Post, at: [7.5, 3.5]}}");
    scenario_play(60);
    for (uint32_t i = 0; i < 6; i++)
        assert_true(scenario_unit(0, i).position.x < 7.5 * RW_FIXED_ONE);
}

static void an_enemy_that_cannot_be_reached_is_passed_over(void **state)
{
    (void)state;
    scenario_with("terrain: '.##..........', first: {army: {unit: Zealot, at: [3.5, 0.5]}}, "
                  "second: {policy: idle, army: [{unit: Post, at: [0.5, 0.5]}, "
                  "{unit: Post, at: [12.5, 0.5]}]}");
    scenario_play(20);
    assert_true(scenario_unit(1, 1).life < 5000 * RW_FIXED_ONE);
}

/* A clone starts without the ways that the original has measured. */
static void what_was_measured_before_changes_nothing(void **state)
{
    (void)state;
    char map[MAZE_SIZE * MAZE_PITCH + 1];
    draw_maze(map, 3);
    assert_conforms(scenario_with("%s, first: {army: {unit: Marine, count: 12}}, "
                                  "second: {army: {unit: Zergling, count: 30}}",
                                  terrain_field(map)),
                    .games = 2, .step_limit = 40);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_map_gives_levels_cliffs_and_ramps),
        cmocka_unit_test(a_walker_takes_the_short_way_round_a_wall),
        cmocka_unit_test(cliffs_stop_walkers_and_walls_stop_climbers),
        cmocka_unit_test(every_goal_that_can_be_reached_is_reached),
        cmocka_unit_test(a_crowd_files_through_a_gap),
        cmocka_unit_test(allies_that_meet_in_a_gap_get_past_each_other),
        cmocka_unit_test(a_unit_that_stands_in_a_gap_closes_it),
        cmocka_unit_test(an_enemy_that_cannot_be_reached_is_passed_over),
        cmocka_unit_test(what_was_measured_before_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, scenario_end);
}
