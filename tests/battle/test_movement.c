/* Speed, turning and collision, by what follows from the rules and not by paths. */
#include "support/battle.h"

static double walked_in_two_seconds(const char *fields)
{
    START(.dummy = fields, .spell = "{type: nothing}");
    rw_point start = view_of(EAST, 1).position;
    order_move_by(EAST, 1, 0, 50);
    battle_step(2 * SECOND);
    return distance_between(start, view_of(EAST, 1).position);
}

static void speed_is_in_cells_a_second(void **state)
{
    (void)state;
    assert_near(walked_in_two_seconds("speed: 3"), 6, 0.01);
    assert_exactly(walked_in_two_seconds("speed: 3, can_move: false"), 0);
}

static void behaviors_change_speed(void **state)
{
    (void)state;
    assert_near(walked_in_two_seconds("speed: 3, behaviors: {speed_bonus: 1, speed: 50%}"), 4,
                0.01);
    assert_near(walked_in_two_seconds("speed: 3, behaviors: {speed_limit: 1}"), 2, 0.01);
    assert_near(walked_in_two_seconds("speed: 3, behaviors: {tags: rooted, duration: 1s}"), 3,
                0.01);
}

static void acceleration_costs_ground(void **state)
{
    (void)state;
    assert_near(walked_in_two_seconds("speed: 8, acceleration: 2"), 4, 0.25);
    assert_near(walked_in_two_seconds("speed: 4, acceleration: 4"), 6, 0.25);
}

static void some_must_turn_before_they_walk(void **state)
{
    (void)state;
    assert_near(walked_in_two_seconds("speed: 2, turn_rate: 90, turns_before_moving: true"), 2,
                0.15);
}

static void a_walk_ends_at_its_goal(void **state)
{
    (void)state;
    START(.dummy = "speed: 5");
    order_move_by(EAST, 1, 3, -4);
    battle_step(5 * SECOND);
    rw_point goal = {8 * RW_FIXED_ONE, -4 * RW_FIXED_ONE};
    assert_near(distance_between(view_of(EAST, 1).position, goal), 0, 0.05);
}

/* The Dummy is put due north of the Caster, which faces east. */
static double ticks_to_take_aim(const char *caster, const char *wand)
{
    rw_world *world = START(.caster = caster, .wand = wand, .dummy = "speed: 8");
    order_stop(WEST, 1);
    order_move_by(EAST, 1, -10, 10);
    battle_step(5 * SECOND);
    uint32_t start = rw_world_tick(world);
    assert_int_equal(order_attack(1, 1), RW_OK);
    while (count_events(RW_EVENT_ATTACK) == 0 && rw_world_tick(world) < 20 * SECOND)
        battle_step(1);
    return rw_world_tick(world) - start;
}

static void a_unit_turns_until_the_target_is_in_its_arc(void **state)
{
    (void)state;
    assert_near(ticks_to_take_aim("turn_rate: 45", "arc: 0"), 2 * SECOND, 1);
    assert_near(ticks_to_take_aim("turn_rate: 45", "arc: 90"), SECOND, 1);
    assert_near(ticks_to_take_aim("turn_rate: 45, standing_turn_rate: 180", "arc: 0"), SECOND / 2.0,
                1);
}

static void a_turret_aims_without_turning_the_unit(void **state)
{
    (void)state;
    assert_near(ticks_to_take_aim("turn_rate: 10, turrets: {turn_rate: 90}", "arc: 0"), SECOND, 1);
    assert_int_equal(view_of(WEST, 1).facing.x, RW_FIXED_ONE);
}

static void an_attacker_stops_at_its_range(void **state)
{
    (void)state;
    PLAY(.caster = "speed: 2", .wand = "range: 3");
    size_t count;
    assert_near(battle_events(&count)->tick, 3 * SECOND, 2);
    assert_near(distance_between(view_of(WEST, 1).position, view_of(EAST, 1).position), 3.9, 0.1);
}

static double closest_pass(const char *walker)
{
    START(.caster = walker, .dummy = "radius: 2");
    order_move_by(WEST, 1, 20, 0);
    double closest = 10;
    for (int tick = 0; tick < 10 * SECOND; tick++) {
        battle_step(1);
        double distance = distance_between(view_of(WEST, 1).position, view_of(EAST, 1).position);
        closest = distance < closest ? distance : closest;
    }
    assert_near(rw_fixed_to_double(view_of(WEST, 1).position.x), 15, 0.05);
    return closest;
}

static void a_walker_goes_round_what_it_collides_with(void **state)
{
    (void)state;
    assert_true(closest_pass("speed: 3") > 2.5 * 7 / 8 - 0.01);
    assert_true(closest_pass("speed: 3, planes: air") < 0.2);
    assert_true(closest_pass("speed: 3, collides: spirit") < 0.2);
    assert_true(closest_pass("speed: 3, tags: intangible") < 0.2);
}

#define BRAWLERS \
    .caster = "speed: 3", .wand = "range: 0.1, period: 1s", .spell = "{type: damage, amount: 0.125}"

static bool has_attacked_since(uint32_t number, uint32_t tick)
{
    size_t count;
    const rw_event *events = battle_events(&count);
    for (size_t i = 0; i < count; i++) {
        if (events[i].kind == RW_EVENT_ATTACK && events[i].actor.number == number &&
            events[i].tick >= tick)
            return true;
    }
    return false;
}

/* About 16 fit round the Dummy. */
static void melee_units_surround_their_target(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 10; seed++) {
        PLAY(BRAWLERS, .dummy = "radius: 2", .west = "12 Caster", .scatters = true, .seed = seed,
             .ticks = 20 * SECOND);
        for (uint32_t number = 1; number <= 12; number++)
            assert_true(has_attacked_since(number, 18 * SECOND));
    }
}

static void units_that_stand_and_fight_hardly_overlap(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 10; seed++) {
        PLAY(BRAWLERS, .west = "30 Caster", .east = "4 Dummy", .scatters = true, .seed = seed,
             .ticks = 20 * SECOND);
        bool is_fighting[31];
        for (uint32_t first = 1; first <= 30; first++) {
            is_fighting[first] = has_attacked_since(first, 18 * SECOND);
            for (uint32_t second = 1; second < first && is_fighting[first]; second++) {
                double apart =
                    distance_between(view_of(WEST, first).position, view_of(WEST, second).position);
                assert_true(!is_fighting[second] || apart > 0.75);
            }
        }
    }
}

static void nobody_stays_stuck_behind_a_wall(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 10; seed++) {
        PLAY(BRAWLERS, .rules = "units: {Wall: {life: 9, weapons: {parent: Once, range: 0}}}",
             .west = "18 Wall, 4 Caster", .dummy = "radius: 2", .scatters = true, .seed = seed,
             .ticks = 30 * SECOND);
        for (uint32_t number = 19; number <= 22; number++)
            assert_true(has_attacked_since(number, 0));
    }
}

static void melee_crowds_fight_to_the_end(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 10; seed++) {
        rw_world *world = PLAY(.caster = "life: 40, speed: 3", .wand = "range: 0.1, period: 1s",
                               .west = "60 Caster", .east = "40 Caster", .scatters = true,
                               .ends_stalemates = true, .seed = seed, .ticks = 60 * SECOND);
        assert_int_equal(rw_game_outcome(rw_world_game(world)), RW_OUTCOME_FIRST_WINS);
    }
}

/* Above 48 a side, neighbours come from a grid. */
static void a_large_army_is_searched_like_a_small_one(void **state)
{
    (void)state;
    const char *const armies[] = {"48 Dummy", "49 Dummy", "700 Dummy"};
    for (size_t i = 0; i < sizeof armies / sizeof *armies; i++) {
        PLAY(.spell = "{type: damage, amount: 1, splash: {radius: 4.5, fraction: 2}}",
             .east = armies[i], .scatters = true);
        size_t count;
        rw_point center = view_of(EAST, battle_events(&count)->subject.number).position;
        rw_point caster = view_of(WEST, 1).position;
        for (uint32_t number = 1; is_alive(EAST, number); number++) {
            rw_point place = view_of(EAST, number).position;
            double distance = distance_between(place, center);
            assert_true(distance_between(place, caster) >= distance_between(center, caster));
            assert_exactly(life_of(EAST, number), distance == 0 ? 999 : distance <= 5 ? 998 : 1000);
        }
    }
}

static void the_grid_follows_units_that_move(void **state)
{
    (void)state;
    START(.spell = "{type: persistent, periods: 9s, effects: {type: search, at: caster, areas: "
                   "{radius: 1, effect: Hit}}}",
          .dummy = "speed: 8, collides: none", .east = "100 Dummy", .east_holds_fire = true);
    rw_point place = view_of(EAST, 100).position;
    order_move_by(EAST, 100, -5 - rw_fixed_to_double(place.x), 1.25 - rw_fixed_to_double(place.y));
    battle_step(10 * SECOND);
    assert_hits("Dummy100 10");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(speed_is_in_cells_a_second),
        cmocka_unit_test(behaviors_change_speed),
        cmocka_unit_test(acceleration_costs_ground),
        cmocka_unit_test(some_must_turn_before_they_walk),
        cmocka_unit_test(a_walk_ends_at_its_goal),
        cmocka_unit_test(a_unit_turns_until_the_target_is_in_its_arc),
        cmocka_unit_test(a_turret_aims_without_turning_the_unit),
        cmocka_unit_test(an_attacker_stops_at_its_range),
        cmocka_unit_test(a_walker_goes_round_what_it_collides_with),
        cmocka_unit_test(melee_units_surround_their_target),
        cmocka_unit_test(units_that_stand_and_fight_hardly_overlap),
        cmocka_unit_test(nobody_stays_stuck_behind_a_wall),
        cmocka_unit_test(melee_crowds_fight_to_the_end),
        cmocka_unit_test(a_large_army_is_searched_like_a_small_one),
        cmocka_unit_test(the_grid_follows_units_that_move),
    };
    return cmocka_run_group_tests(tests, NULL, battle_end);
}
