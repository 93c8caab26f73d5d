/* What units that are left to themselves do with their abilities. */
#include "support/field.h"

#define MAGE(ability)                                                                  \
    "units:\n"                                                                         \
    "  Mage: {life: 100, energy: 50, speed: 2, abilities: {id: Spell, cost: {energy: " \
    "50}, " ability "}}\n"

#define BLAST                                                                               \
    "type: targeted, aims_at: point, range: 9, effect: {type: search, targets: [], areas: " \
    "{radius: 1.5, effect: {type: damage, amount: 10}}}"

static void a_strike_goes_for_the_sturdiest_enemy(void **state)
{
    (void)state;
    FIELD(
        MAGE("type: targeted, range: 5, effect: {type: damage, amount: 10}") "  Mouse: {life: 20}",
        .fights = true);
    rw_entity ally = spawn(WEST, "Post", -2);
    rw_entity mouse = spawn(EAST, "Mouse", 4);
    rw_entity post = spawn_at(EAST, "Post", 6, 1.5);
    spawn(WEST, "Mage", 0);
    wait_for(12);
    assert_exactly(loss(post), 10);
    assert_exactly(loss(mouse) + loss(ally), 0);
}

static void healing_goes_to_the_most_hurt_and_not_to_scratches(void **state)
{
    (void)state;
    FIELD(MAGE("type: targeted, range: 5, effect: {type: modify, change: {life: 40}}"),
          .fights = true);
    rw_entity scratched = spawn(WEST, "Post", 2);
    rw_entity wounded = spawn(WEST, "Post", 4);
    rw_entity enemy = spawn(EAST, "Post", -3);
    set_vital(scratched, "life", 990);
    set_vital(enemy, "life", 1);
    rw_entity mage = spawn(WEST, "Mage", 0);
    wait_for(2);
    assert_exactly(energy(mage), 50);
    set_vital(wounded, "life", 500);
    wait_for(2);
    assert_exactly(life(wounded), 540);
}

static void an_area_goes_on_a_crowd_and_clear_of_friends(void **state)
{
    (void)state;
    FIELD(MAGE(BLAST), .fights = true);
    rw_entity lone = spawn_at(EAST, "Post", 3, 0);
    rw_entity mixed[3];
    rw_entity crowd[3];
    for (int i = 0; i < 3; i++) {
        mixed[i] = spawn_at(EAST, "Post", 4 + i, 5);
        crowd[i] = spawn_at(EAST, "Post", 5 + i, -5);
    }
    spawn_at(WEST, "Post", 5, 6);
    spawn(WEST, "Mage", 0);
    wait_for(3);
    for (int i = 0; i < 3; i++) {
        assert_exactly(loss(crowd[i]), 10);
        assert_exactly(loss(mixed[i]) + loss(lone), 0);
    }
}

static void a_boost_waits_for_the_enemy(void **state)
{
    (void)state;
    FIELD("units: {Knight: {life: 100, speed: 2, weapons: {effect: {type: damage, amount: 1}},\n"
          "  abilities: {type: instant, transient: true, cost: {life: 10}, effect: {type: apply, "
          "behavior: {attack_speed: 200%, duration: 60s}}}}}",
          .fights = true);
    rw_entity knight = spawn(WEST, "Knight", 0);
    spawn(EAST, "Post", 20);
    wait_for(5);
    assert_exactly(life(knight), 100);
    wait_for(20);
    assert_exactly(life(knight), 90);
}

static void a_gun_digs_in_for_range_and_packs_up_afterwards(void **state)
{
    (void)state;
    FIELD("effects: {Hit: {type: damage, amount: 500}}\n"
          "units:\n"
          "  Gun: {speed: 2, weapons: {range: 3, effect: Hit}, abilities: {type: morph, into: "
          "{unit: Battery, duration: 1s}}}\n"
          "  Battery: {weapons: {range: 10, effect: Hit}, abilities: {type: morph, into: {unit: "
          "Gun, duration: 1s}}}",
          .fights = true);
    rw_entity gun = spawn(WEST, "Gun", 0);
    spawn(EAST, "Post", 15);
    spawn(EAST, "Post", 40);
    wait_for(40);
    assert_int_equal(count_of("Post"), 0);
    assert_near(x_of(gun), 29.3, 0.4);
    assert_int_equal(count_by(RW_EVENT_MORPH, (rw_entity){0}), 3);
}

static void a_named_tactic_overrules_the_compiler(void **state)
{
    (void)state;
    FIELD(MAGE(BLAST ", tactic: never"), .fights = true);
    rw_entity post = spawn(EAST, "Post", 5);
    rw_entity mage = spawn(WEST, "Mage", 0);
    wait_for(5);
    assert_exactly(loss(post), 0);
    use_at(mage, "Spell", 5, 0);
    wait_for(1);
    assert_exactly(loss(post), 10);
}

static void a_share_of_a_vital_is_a_cost_like_any_other(void **state)
{
    (void)state;
    FIELD("units: {Mage: {life: 100, energy: 50, abilities: [\n"
          "  {cost_fraction: {energy: 100%}, " BLAST "},\n"
          "  {cost_fraction: {life: 40%}, type: toggle, behavior: {armor: 1}}]}}",
          .fights = true);
    spawn_at(EAST, "Post", 4, 3);
    spawn_at(EAST, "Post", 4, -3);
    rw_entity mage = spawn(WEST, "Mage", 0);
    wait_for(3);
    assert_exactly(energy(mage), 50);
    assert_exactly(life(mage), 100);
}

static void a_unit_that_holds_casts_only_from_where_it_stands(void **state)
{
    (void)state;
    static const char *const rules[] = {
        MAGE("type: targeted, range: 5, effect: {type: damage, amount: 10}"),
        MAGE("type: targeted, range: 5, effect: {type: damage, amount: 10}, autocast: true, "
             "autocast_range: 8, autocast_targets: enemy"),
    };
    for (size_t i = 0; i < sizeof rules / sizeof *rules; i++) {
        FIELD(rules[i], .fights = true);
        rw_entity mage = spawn(WEST, "Mage", 0);
        give(mage, (rw_order){RW_ORDER_HOLD});
        spawn(EAST, "Post", 7.5);
        wait_for(3);
        assert_exactly(x_of(mage), 0);

        rw_entity within_range = spawn(EAST, "Post", -4);
        set_vital(within_range, "life", 50);
        wait_for(1);
        assert_exactly(life(within_range), 40);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_strike_goes_for_the_sturdiest_enemy),
        cmocka_unit_test(healing_goes_to_the_most_hurt_and_not_to_scratches),
        cmocka_unit_test(an_area_goes_on_a_crowd_and_clear_of_friends),
        cmocka_unit_test(a_boost_waits_for_the_enemy),
        cmocka_unit_test(a_gun_digs_in_for_range_and_packs_up_afterwards),
        cmocka_unit_test(a_named_tactic_overrules_the_compiler),
        cmocka_unit_test(a_share_of_a_vital_is_a_cost_like_any_other),
        cmocka_unit_test(a_unit_that_holds_casts_only_from_where_it_stands),
    };
    return cmocka_run_group_tests(tests, NULL, field_end);
}
