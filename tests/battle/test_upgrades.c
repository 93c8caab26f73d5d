/* Upgrades and requirements for one side, and changes in mid-fight. */
#include "base/random.h"
#include "support/field.h"

#define KNIGHT                                                                               \
    "units:\n"                                                                               \
    "  Knight:\n"                                                                            \
    "    life: 100\n"                                                                        \
    "    armor: 1\n"                                                                         \
    "    speed: 2\n"                                                                         \
    "    weapons: {id: Sword, range: 3, period: 100s, effect: {type: damage, amount: 10}}\n" \
    "    abilities: {id: Shout, type: instant, requires: {type: requirement, upgrade: Drill}}\n"

#define DRILL(changes) KNIGHT "upgrades: {Drill: {changes: [" changes "]}}"

static void an_upgrade_changes_one_side_alone(void **state)
{
    (void)state;
    FIELD(DRILL("{unit: Knight, field: life, value: 20}, {weapon: Sword, field: effect.amount, "
                "value: 5}"),
          .east_upgrades = "Drill");
    rw_entity plain = spawn(WEST, "Knight", 0);
    rw_entity drilled = spawn(EAST, "Knight", 2);
    assert_exactly(life(plain), 100);
    assert_exactly(life(drilled), 120);
    assert_false(can_use_on(plain, "Shout", plain));
    assert_true(can_use_on(drilled, "Shout", drilled));
    attack(plain, drilled);
    attack(drilled, plain);
    wait_for(1);
    assert_exactly(loss(plain), 14);
    assert_exactly(loss(drilled), 9);
}

static void operations_apply_in_order(void **state)
{
    (void)state;
    FIELD(DRILL("{unit: Knight, field: life, operation: multiply, value: 2},"
                "{unit: Knight, field: life, operation: add_share, value: 50%},"
                "{unit: Knight, field: life, operation: subtract, value: 10},"
                "{unit: Knight, field: life, operation: divide, value: 4},"
                "{unit: Knight, field: speed, operation: subtract, value: 9},"
                "{unit: Knight, field: armor, operation: divide, value: -0.5},"
                "{unit: Knight, field: planes, value: air},"
                "{weapon: Sword, field: targets, operation: set, value: 'air, ground'}"),
          .west_upgrades = "Drill, Drill", .east_upgrades = "Drill");
    rw_entity knight = spawn(WEST, "Knight", 0);
    assert_exactly(life(knight), (100 * 2 + 50 - 10) / 4.0);
    assert_exactly(speed(knight), 0);
    assert_int_equal(view(knight).armor, -2 * RW_FIXED_ONE);
    assert_true(can_attack(knight, spawn(EAST, "Knight", 2)));
    assert_false(can_attack(knight, spawn(EAST, "Post", -2)));
}

static void a_faulty_change_is_refused(void **state)
{
    (void)state;
    static const char *const faults[][2] = {
        {DRILL("{unit: Knight, field: lief, value: 1}"), "unknown-field"},
        {DRILL("{unit: Knight, field: life}"), "bad-upgrade"},
        {DRILL("{field: life, value: 1}"), "bad-upgrade"},
        {DRILL("{unit: Knight, field: can_move, value: 1}"), "bad-upgrade"},
        {DRILL("{unit: Knight, field: life, operation: divide, value: 0}"), "bad-upgrade"},
        {DRILL("{unit: Knight, field: life, value: lots}"), "bad-number"},
    };
    for (size_t i = 0; i < sizeof faults / sizeof *faults; i++)
        assert_string_equal(FIELD_REFUSAL(faults[i][0], .west_upgrades = "Drill"), faults[i][1]);
    assert_string_equal(FIELD_REFUSAL(DRILL(""), .west_upgrades = "Dril"), "unknown-upgrade");
}

static rw_status change(rw_world *world, const char *field, const char *value)
{
    char command[RW_CHANGE_COMMAND_SIZE];
    size_t size;
    rw_diagnostics *diagnostics;
    assert_int_equal(rw_diagnostics_create((rw_allocator){0}, &diagnostics), RW_OK);
    rw_status status =
        rw_field_change_encode(field_rules(), &(rw_field_change){WEST, "Knight", field, value},
                               command, &size, diagnostics);
    rw_diagnostics_destroy(diagnostics);
    return status == RW_OK ? rw_game_command(rw_world_game(world), command, size) : status;
}

static void only_marked_fields_change_in_mid_fight(void **state)
{
    (void)state;
    rw_world *world = FIELD(DRILL(""));
    rw_entity knight = spawn(WEST, "Knight", 0);
    rw_entity enemy = spawn(EAST, "Knight", 9);
    assert_int_equal(change(world, "speed", "5"), RW_OK);
    assert_int_equal(change(world, "speed", "3"), RW_OK);
    assert_exactly(speed(knight), 3);
    assert_exactly(speed(spawn(WEST, "Knight", 4)), 3);
    assert_exactly(speed(enemy), 2);

    uint64_t before = rw_game_hash(rw_world_game(world));
    static const char forged[] = "change\t0\tKnight\tradius\t4096";
    assert_int_equal(change(world, "radius", "2"), RW_ERROR_ARGUMENT);
    assert_int_equal(change(world, "armor", "thick"), RW_ERROR_ARGUMENT);
    assert_int_equal(rw_game_command(rw_world_game(world), forged, sizeof forged - 1),
                     RW_ERROR_ARGUMENT);
    assert_int_equal(rw_game_hash(rw_world_game(world)), before);
}

static bool same_values(rw_entity first, rw_entity second)
{
    return view(first).speed == view(second).speed && view(first).armor == view(second).armor &&
           view(first).life_max == view(second).life_max;
}

/* Whoever has come and gone, a unit equals one that only ever had the buffs that are left. */
static void undoing_a_source_removes_exactly_its_share(void **state)
{
    (void)state;
    enum {
        SOURCES = 4
    };
    static const char *const effects[SOURCES][2] = {
        {"Bless", "Unbless"}, {"Bless", "Unbless"}, {"Hex", "Unhex"}, {"Hex", "Unhex"}};
    rw_world *world =
        FIELD(KNIGHT "upgrades: {Drill: {}}\n"
                     "behaviors:\n"
                     "  Blessing: {max_stacks: 9, speed: 137%, armor: 0.7, armor_factor: 110%, "
                     "maximum: {life: 13}}\n"
                     "  Curse: {max_stacks: 9, speed: 61%, speed_bonus: 0.3, armor: -1.9, "
                     "maximum_fraction: {life: -17%}}\n"
                     "effects:\n"
                     "  Bless: {type: apply, behavior: Blessing}\n"
                     "  Unbless: {type: remove, behavior: Blessing, cast_by: caster}\n"
                     "  Hex: {type: apply, behavior: Curse}\n"
                     "  Unhex: {type: remove, behavior: Curse, cast_by: caster}");
    rw_entity knight = spawn(WEST, "Knight", 0);
    rw_entity sources[SOURCES];
    for (int i = 0; i < SOURCES; i++)
        sources[i] = spawn(WEST, "Post", 2 + 2 * i);

    int present[SOURCES];
    int present_count = 0;
    rw_random random = 1;
    for (int round = 0; round < 300; round++) {
        int source = (int)rw_random_below(&random, SOURCES);
        int kept = 0;
        for (int i = 0; i < present_count; i++) {
            if (present[i] != source)
                present[kept++] = present[i];
        }
        bool leaves = kept < present_count;
        if (!leaves)
            present[kept++] = source;
        present_count = kept;
        run_effect(effects[source][leaves], sources[source], knight);

        rw_entity fresh = spawn(WEST, "Knight", -9);
        assert_int_equal(same_values(knight, fresh), present_count == 0);
        for (int i = 0; i < present_count; i++)
            run_effect(effects[present[i]][0], sources[present[i]], fresh);
        assert_true(same_values(knight, fresh));
        rw_world_remove(world, fresh);
    }
}

static void a_share_is_of_the_value_that_a_set_replaced(void **state)
{
    (void)state;
    FIELD(DRILL("{unit: Knight, field: life, operation: set, value: 200},"
                "{unit: Knight, field: life, operation: add_share, value: 50%},"
                "{unit: Knight, field: radius, operation: set, value: 2},"
                "{unit: Knight, field: radius, operation: add_share, value: 100%}"),
          .west_upgrades = "Drill");
    rw_entity knight = spawn(WEST, "Knight", 0);
    assert_exactly(life(knight), 200 + 50);
    assert_exactly(rw_fixed_to_double(view(knight).radius), 2 + 0.5);
}

static void an_unlisted_armor_type_is_upgraded_from_the_full_damage(void **state)
{
    (void)state;
    FIELD(KNIGHT "  Wall: {life: 100, armor_type: stone}\n"
                 "upgrades: {Drill: {changes: {weapon: Sword, field: effect.against.stone, "
                 "value: 50%}}}",
          .west_upgrades = "Drill");
    rw_entity wall = spawn(EAST, "Wall", 2);
    attack(spawn(WEST, "Knight", 0), wall);
    wait_for(1);
    assert_exactly(loss(wall), 15);
}

static void a_handicap_multiplies_a_changed_speed(void **state)
{
    (void)state;
    rw_world *world = FIELD(DRILL("") "\nhandicaps: {Brisk: {ground_speed: 150%}}\n"
                                      "settings: {handicaps: Brisk}");
    rw_entity knight = spawn(WEST, "Knight", 0);
    assert_int_equal(change(world, "speed", "4"), RW_OK);
    assert_exactly(speed(knight), 6);
    assert_int_equal(change(world, "speed", "0"), RW_OK);
    assert_exactly(speed(knight), 0);
}

static void a_type_that_cannot_move_is_refused_a_speed(void **state)
{
    (void)state;
    rw_world *world = FIELD("units: {Knight: {}}");
    assert_int_equal(change(world, "speed", "4"), RW_ERROR_ARGUMENT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_upgrade_changes_one_side_alone),
        cmocka_unit_test(operations_apply_in_order),
        cmocka_unit_test(a_faulty_change_is_refused),
        cmocka_unit_test(only_marked_fields_change_in_mid_fight),
        cmocka_unit_test(undoing_a_source_removes_exactly_its_share),
        cmocka_unit_test(a_share_is_of_the_value_that_a_set_replaced),
        cmocka_unit_test(an_unlisted_armor_type_is_upgraded_from_the_full_damage),
        cmocka_unit_test(a_handicap_multiplies_a_changed_speed),
        cmocka_unit_test(a_type_that_cannot_move_is_refused_a_speed),
    };
    return cmocka_run_group_tests(tests, NULL, field_end);
}
