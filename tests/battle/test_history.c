/* The log of effects on their caster, through the C interface and through validators. */
#include "support/field.h"

static const char *const rules =
    "units:\n"
    "  Mage:\n"
    "    life: 100\n"
    "    damage_history: 2\n"
    "    healing_history: 1\n"
    "    modifier_history: 1\n"
    "    weapons: {id: Staff, range: 5, period: 100s, effect: Zap}\n"
    "    abilities: {id: Storm, type: instant, transient: true, effect: Burst}\n"
    "  Imp: {life: 3, behaviors: {response: {add: -2}}}\n"
    "effects:\n"
    "  Zap: {type: damage, amount: 10, leech: {life: 50%}, history: damage}\n"
    "  Mend: {type: modify, change: {life: 4}, history: healing}\n"
    "  Wail: {type: nothing, history: death}\n"
    "  Burst: {type: search, history: modifier, areas: {radius: 9, effect: Zap}}\n"
    "validators:\n"
    "  HitItLast: {type: history, index: 1, category: damage, was: target, is: above, value: 0}\n"
    "  ShotOnce: {type: history, weapons: Staff, value: 1}\n"
    "  UsedEither: {type: history, weapons: Staff, abilities: Storm, is: above}\n"
    "  FromStorm: {type: history, abilities: Storm, root_effects: Burst, effects: Zap, value: 2}\n"
    "  DealtMuch: {type: history, category: modifier, measure: damaged, total: true, is: at_least, "
    "value: 13}\n"
    "  Rested: {type: history, measure: age, is: at_least, value: 3}\n";

static rw_history_entry entry(rw_entity unit, uint32_t index)
{
    rw_history_entry found;
    assert_true(rw_world_history(field_world(), unit, index, &found));
    return found;
}

static void entries_count_from_the_newest_within_each_limit(void **state)
{
    (void)state;
    rw_world *world = FIELD(rules);
    rw_entity mage = spawn(WEST, "Mage", 0);
    rw_entity post = spawn(EAST, "Post", 3);
    static const char *const effects[] = {"Mend", "Zap", "Zap", "Wail", "Zap"};
    for (size_t i = 0; i < 5; i++) {
        run_effect(effects[i], mage, post);
        wait_for(1);
    }
    assert_int_equal(rw_world_history_count(world, mage), 3);
    assert_int_equal(entry(mage, 1).tick, 4 * SECOND);
    assert_int_equal(entry(mage, 2).tick, 2 * SECOND);
    assert_int_equal(entry(mage, 3).category, RW_HISTORY_HEALING);
    assert_false(rw_world_history(world, mage, 0, &(rw_history_entry){0}));
    assert_false(rw_world_history(world, mage, 4, &(rw_history_entry){0}));
    assert_int_equal(rw_world_history_count(world, post), 0);
}

static void an_entry_names_its_weapon_roles_and_amounts(void **state)
{
    (void)state;
    FIELD(rules);
    rw_entity mage = spawn(WEST, "Mage", 0);
    rw_entity post = spawn(EAST, "Post", 3);
    set_vital(mage, "life", 50);
    attack(mage, post);
    wait_for(1);
    rw_history_entry shot = entry(mage, 1);
    assert_string_equal(shot.weapon, "Staff");
    assert_null(shot.ability);
    assert_string_equal(shot.root_effect, "Zap");
    assert_int_equal(shot.units[RW_HISTORY_TARGET].generation, post.generation);
    assert_int_equal(shot.units[RW_HISTORY_OUTER].generation, mage.generation);
    assert_int_equal(shot.amounts[RW_AMOUNT_DAMAGED], 10 * RW_FIXED_ONE);
    assert_int_equal(shot.amounts[RW_AMOUNT_LIFE_LEECHED], 5 * RW_FIXED_ONE);

    assert_true(validates("HitItLast", mage, post));
    assert_false(validates("HitItLast", mage, mage));
    assert_true(validates("ShotOnce", mage, post));
    assert_false(validates("Rested", mage, post));
    wait_for(2.5);
    assert_true(validates("Rested", mage, post));
}

static void totals_include_the_effects_below(void **state)
{
    (void)state;
    FIELD(rules);
    rw_entity mage = spawn(WEST, "Mage", 0);
    spawn(EAST, "Post", 3);
    spawn(EAST, "Imp", 5);
    assert_false(validates("DealtMuch", mage, mage));
    use(mage, "Storm");
    rw_history_entry burst = entry(mage, 1);
    assert_string_equal(burst.ability, "Storm");
    assert_int_equal(burst.amounts[RW_AMOUNT_FOUND], 2 * RW_FIXED_ONE);
    assert_int_equal(burst.amounts[RW_AMOUNT_DAMAGED], 0);
    assert_int_equal(burst.totals[RW_AMOUNT_DAMAGED], 13 * RW_FIXED_ONE);
    assert_int_equal(burst.totals[RW_AMOUNT_ABSORBED], 2 * RW_FIXED_ONE);
    assert_int_equal(burst.totals[RW_AMOUNT_KILLED], RW_FIXED_ONE);
    assert_string_equal(entry(mage, 2).effect, "Zap");
    assert_string_equal(entry(mage, 2).root_effect, "Burst");
    assert_true(validates("DealtMuch", mage, mage));
    assert_true(validates("FromStorm", mage, mage));
    assert_false(validates("ShotOnce", mage, mage));
}

static void an_entry_comes_from_a_weapon_or_an_ability(void **state)
{
    (void)state;
    FIELD(rules);
    rw_entity mage = spawn(WEST, "Mage", 0);
    rw_entity post = spawn(EAST, "Post", 3);
    run_effect("Zap", mage, post);
    assert_false(validates("UsedEither", mage, post));
    use(mage, "Storm");
    wait_for(1);
    assert_true(validates("UsedEither", mage, post));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(entries_count_from_the_newest_within_each_limit),
        cmocka_unit_test(an_entry_names_its_weapon_roles_and_amounts),
        cmocka_unit_test(totals_include_the_effects_below),
        cmocka_unit_test(an_entry_comes_from_a_weapon_or_an_ability),
    };
    return cmocka_run_group_tests(tests, NULL, field_end);
}
