#include "catalog/loading.h"

static const char base[] = "units:\n"
                           "  Walker:\n"
                           "    life: 10\n"
                           "    life_start: 10\n"
                           "    energy: 50\n"
                           "    energy_start: 20\n"
                           "    cost: {gold: 5, wood: 1}\n"
                           "    attributes: [light]\n"
                           "    weapons: {range: 2, effect: {type: damage, amount: 3}}\n"
                           "  Runner: {parent: Walker}\n"
                           "  Mk.2: {weapons: [Sling, Sling]}\n"
                           "weapons: {Sling: {effect: Sling}}\n"
                           "effects: {Sling: {type: damage, splash: [1, 2]}}\n";

#define load_with(...) load_yaml(TEXTS(base), TEXTS(__VA_ARGS__))

static void a_change_to_a_parent_reaches_its_children(void **state)
{
    (void)state;
    loaded rules = load_with("Walker.armor=2");
    assert_value(rules, "unit", "Runner", "armor", "2");
    unload(rules);
}

static void a_change_to_a_child_leaves_the_rest_following_the_parent(void **state)
{
    (void)state;
    loaded rules = load_with("Runner.cost.gold=9", "Walker.cost[wood]=4");
    assert_value(rules, "unit", "Runner", "cost.gold", "9");
    assert_value(rules, "unit", "Runner", "cost.wood", "4");
    assert_value(rules, "unit", "Walker", "cost.gold", "5");
    unload(rules);
}

static void a_maximum_moves_only_a_start_value_that_equalled_it(void **state)
{
    (void)state;
    loaded rules = load_with("Walker.energy=60", "Walker.shields=5", "Walker.life=15");
    assert_value(rules, "unit", "Walker", "life_start", "15");
    assert_value(rules, "unit", "Walker", "energy_start", "20");
    assert_value(rules, "unit", "Walker", "shields_start", UNWRITTEN);
    assert_holds(message_with(rules, "start-moved").message, "Walker.life_start");
    unload(rules);
}

static void an_unchanged_or_refused_maximum_moves_nothing(void **state)
{
    (void)state;
    const char *const assignments[] = {"Walker.life=10.0", "Walker.life=30 hp"};
    for (size_t i = 0; i < 2; i++) {
        loaded rules = load_with(assignments[i]);
        assert_string_equal(message_with(rules, "start-moved").message, "");
        unload(rules);
    }
}

static void a_path_goes_through_links_and_lists_of_one(void **state)
{
    (void)state;
    loaded rules = load_with("Walker.weapons.effect.amount=4", "Walker.weapons[0].range=6");
    assert_value(rules, "effect", "Walker.weapons.effect", "amount", "4");
    assert_value(rules, "weapon", "Walker.weapons", "range", "6");
    assert_string_equal(message_with(rules, "link-followed").message, "");
    unload(rules);
}

static void changing_what_others_share_is_noted(void **state)
{
    (void)state;
    loaded rules = load_with("Runner.weapons.range=6");
    assert_holds(message_with(rules, "link-followed").message, "Walker.weapons");
    unload(rules);
}

static void names_are_spelt_as_in_a_file(void **state)
{
    (void)state;
    loaded rules = load_with("Walker.Armour=1", "Walker.attributes=[Heavy, Living]",
                             "Walker.cost.Iron=2", "Runner.attributes=none");
    assert_value(rules, "unit", "Walker", "armor", "1");
    assert_value(rules, "unit", "Walker", "attributes[1]", "living");
    assert_value(rules, "unit", "Walker", "cost.iron", "2");
    assert_value(rules, "unit", "Runner", "attributes[0]", UNWRITTEN);
    unload(rules);
}

static void any_entry_can_be_named(void **state)
{
    (void)state;
    loaded rules = load_with("Mk.2.life=3", "settings.game_speed=2", "Sling.splash[1]=3",
                             "weapon/Sling.description=Twirled");
    assert_value(rules, "unit", "Mk.2", "life", "3");
    assert_value(rules, "settings", "settings", "game_speed", "2");
    assert_value(rules, "effect", "Sling", "splash[1].radius", "3");
    assert_value(rules, "weapon", "Sling", "description", "Twirled");
    unload(rules);
}

static void a_bad_assignment_is_refused_with_a_hint(void **state)
{
    (void)state;
    static const struct {
        const char *assignment, *code, *hint;
    } cases[] = {
        {"Walker.life", "bad-assignment", "'='"},
        {"Walker=3", "bad-assignment", "'='"},
        {"Wlaker.life=3", "unknown-id", "'Walker'"},
        {"Walker.lfie=3", "unknown-field", "'life'"},
        {"Walker.life=much", "bad-number", "digits"},
        {"Walker.life=600000", "out-of-range", "524287"},
        {"Walker.cost=3", "bad-index", "cost[KEY]"},
        {"Mk.2.weapons[5]=Sling", "bad-index", "it has 2"},
        {"Mk.2.weapons[0]=Slnig", "dangling-link", "'Sling'"},
        {"Sling.description=Twirled", "ambiguous-id", "kind"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        loaded rules = load_with(cases[i].assignment);
        assert_int_equal(rules.status, RW_ERROR_ARGUMENT);
        assert_holds(message_with(rules, cases[i].code).hint, cases[i].hint);
        unload(rules);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_change_to_a_parent_reaches_its_children),
        cmocka_unit_test(a_change_to_a_child_leaves_the_rest_following_the_parent),
        cmocka_unit_test(a_maximum_moves_only_a_start_value_that_equalled_it),
        cmocka_unit_test(an_unchanged_or_refused_maximum_moves_nothing),
        cmocka_unit_test(a_path_goes_through_links_and_lists_of_one),
        cmocka_unit_test(changing_what_others_share_is_noted),
        cmocka_unit_test(names_are_spelt_as_in_a_file),
        cmocka_unit_test(any_entry_can_be_named),
        cmocka_unit_test(a_bad_assignment_is_refused_with_a_hint),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
