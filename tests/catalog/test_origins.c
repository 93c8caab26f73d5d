#include "catalog/loading.h"

static const char base[] = "units:\n"
                           "  Walker:\n"
                           "    life: 10\n"
                           "    cost: {gold: 5, wood: 1}\n"
                           "    attributes: [light, living]\n"
                           "  Runner: {parent: Walker, speed: 4}\n";

static void assert_written(rw_written written, const char *text, const char *file, uint32_t line)
{
    assert_string_equal(written.text, text);
    assert_string_equal(written.file, file);
    assert_int_equal(written.line, line);
}

static void a_value_keeps_its_place_and_those_that_it_replaced(void **state)
{
    (void)state;
    loaded rules = load_yaml(TEXTS(base, "\nunits: {Walker: {life: 20}}"), TEXTS("Walker.life=30"));
    assert_written(written_at(rules, (rw_lookup){"unit", "Walker", "life", 0}), "30", "--set", 1);
    assert_written(written_at(rules, (rw_lookup){"unit", "Walker", "life", 1}), "20", "second.yaml",
                   2);
    assert_written(written_at(rules, (rw_lookup){"unit", "Walker", "life", 2}), "10", "first.yaml",
                   3);
    assert_written(written_at(rules, (rw_lookup){"unit", "Walker", "life", 3}), UNWRITTEN, "", 0);
    unload(rules);
}

static void an_inherited_value_points_at_the_parent(void **state)
{
    (void)state;
    loaded rules = load_yaml(TEXTS(base), NULL);
    assert_written(written_at(rules, (rw_lookup){"unit", "Runner", "cost.wood", 0}), "1",
                   "first.yaml", 4);
    assert_value(rules, "unit", "Walker", "speed", UNWRITTEN);
    unload(rules);
}

static void a_child_lists_the_parents_value_once_among_those_replaced(void **state)
{
    (void)state;
    loaded rules = load_yaml(TEXTS(base, "units: {Runner: {life: 7}}"),
                             TEXTS("Runner.life=8", "Runner.speed=5"));
    const char *const history[] = {"8", "7", "10", UNWRITTEN};
    for (uint32_t i = 0; i < 4; i++)
        assert_string_equal(written_at(rules, (rw_lookup){"unit", "Runner", "life", i}).text,
                            history[i]);
    unload(rules);
}

static void a_later_layer_merges_maps_and_replaces_lists(void **state)
{
    (void)state;
    loaded rules =
        load_yaml(TEXTS(base, "units: {Walker: {cost: {gold: 6}, attributes: [heavy]}}"), NULL);
    assert_value(rules, "unit", "Runner", "cost.gold", "6");
    assert_value(rules, "unit", "Runner", "cost.wood", "1");
    assert_value(rules, "unit", "Runner", "attributes[0]", "heavy");
    assert_value(rules, "unit", "Runner", "attributes[1]", UNWRITTEN);
    unload(rules);
}

static void layers_and_types_can_be_asked_for(void **state)
{
    (void)state;
    loaded rules = load_yaml(TEXTS(base, "effects: {Hit: {type: damage}}"), NULL);
    size_t count;
    const char *const *layers = rw_catalog_layers(rules.catalog, &count);
    assert_int_equal(count, 2);
    assert_string_equal(layers[1], "second.yaml");
    assert_string_equal(rw_catalog_type(rules.catalog, "effect", "Hit"), "damage");
    assert_null(rw_catalog_type(rules.catalog, "unit", "Hit"));
    assert_null(rw_catalog_type(rules.catalog, "spell", "Hit"));
    unload(rules);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_value_keeps_its_place_and_those_that_it_replaced),
        cmocka_unit_test(an_inherited_value_points_at_the_parent),
        cmocka_unit_test(a_child_lists_the_parents_value_once_among_those_replaced),
        cmocka_unit_test(a_later_layer_merges_maps_and_replaces_lists),
        cmocka_unit_test(layers_and_types_can_be_asked_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
