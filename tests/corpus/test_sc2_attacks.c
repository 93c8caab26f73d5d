/* Well-known attacks, by their numbers in build 4.10.0. */
#include "support/battle.h"

#include <stdio.h>

static char build[1024];

/* The attacker starts in range, and is stopped short of its second attack. */
static void attack_once(const char *attacker, const char *targets, double distance)
{
    PLAY(.path = build, .west = attacker, .east = targets, .distance = distance,
         .east_holds_fire = true, .ticks = SECOND);
    if (is_alive(WEST, 1))
        order_stop(WEST, 1);
    battle_step(3 * SECOND);
    assert_int_equal(count_events(RW_EVENT_ATTACK), 1);
}

static void the_zealot_hits_twice_and_pays_armor_twice(void **state)
{
    (void)state;
    attack_once("1 Zealot", "1 Roach", 1.05);
    assert_hits("Roach1 7, Roach1 7");
    assert_hit_ticks("0 5");
}

static void the_mutalisk_bounces_but_never_back(void **state)
{
    (void)state;
    attack_once("1 Mutalisk", "5 Marine", 3);
    assert_hits("Marine3 9, Marine2 3, Marine1 1");
    attack_once("1 Mutalisk", "2 Marine", 3);
    assert_hits("Marine1 9, Marine2 3");
    attack_once("1 Mutalisk", "1 Marine", 3);
    assert_hits("Marine1 9");
}

/* These stand in two ranks of eight: Zergling 12 is behind 4, and 3 and 5 are beside it. */
static void the_hellion_burns_along_its_line_of_fire(void **state)
{
    (void)state;
    attack_once("1 Hellion", "16 Zergling", 5);
    assert_hits("Zergling4 14, Zergling12 14");
}

static void the_colossus_sweeps_across_from_both_sides(void **state)
{
    (void)state;
    attack_once("1 Colossus", "16 Zergling", 7);
    assert_hits(
        "Zergling5 15, Zergling3 15, Zergling4 15, Zergling4 15, Zergling3 15, Zergling5 15");
}

static void the_baneling_bursts_once_and_dies(void **state)
{
    (void)state;
    attack_once("1 Baneling", "7 Marine", 0.8);
    assert_hits("Marine4 35, Marine3 35, Marine5 35, Marine2 35, Marine6 35, Baneling1 30");
    assert_false(is_alive(WEST, 1));
    attack_once("1 Baneling", "1 Roach", 0.9);
    assert_hits("Roach1 19, Baneling1 30");
}

static void the_baneling_bursts_on_a_building_only_when_told_to(void **state)
{
    (void)state;
    PLAY(.path = build, .west = "1 Baneling", .east = "1 SupplyDepot");
    assert_hits("");
    assert_int_equal(order_attack(1, 1), RW_OK);
    battle_step(10 * SECOND);
    assert_exactly(life_of(EAST, 1), 400 - 80);
}

int main(void)
{
    snprintf(build, sizeof build, "%s/sc2/data/4.10.0.75689", corpus_or_skip());
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_zealot_hits_twice_and_pays_armor_twice),
        cmocka_unit_test(the_mutalisk_bounces_but_never_back),
        cmocka_unit_test(the_hellion_burns_along_its_line_of_fire),
        cmocka_unit_test(the_colossus_sweeps_across_from_both_sides),
        cmocka_unit_test(the_baneling_bursts_once_and_dies),
        cmocka_unit_test(the_baneling_bursts_on_a_building_only_when_told_to),
    };
    return cmocka_run_group_tests(tests, NULL, battle_end);
}
