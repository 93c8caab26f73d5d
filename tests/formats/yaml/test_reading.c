#include "catalog/loading.h"

static loaded load_quietly(const char *const *texts)
{
    loaded rules = load_yaml(texts, NULL);
    size_t count;
    const rw_diagnostic *messages = rw_diagnostics_items(rules.diagnostics, &count);
    if (count > 0)
        fail_msg("line %u: %s", (unsigned)messages->line, messages->message);
    return rules;
}

static void an_entry_written_in_place_is_named_by_its_id_or_its_path(void **state)
{
    (void)state;
    loaded rules = load_quietly(TEXTS("weapons:\n"
                                      "  Bow:\n"
                                      "    effect:\n"
                                      "      - {id: Hit, type: damage, amount: 3}\n"
                                      "      - {type: missile, impact: Hit}\n"));
    assert_string_equal(rw_catalog_type(rules.catalog, "effect", "Bow.effect"), "sequence");
    assert_value(rules, "effect", "Bow.effect", "effects[0]", "Hit");
    assert_value(rules, "effect", "Bow.effect.effects[1]", "impact", "Hit");
    assert_value(rules, "effect", "Hit", "amount", "3");
    unload(rules);
}

static void a_parent_may_come_later_even_inside_another_entry(void **state)
{
    (void)state;
    loaded rules = load_quietly(TEXTS("effects:\n"
                                      "  Heavy: {parent: Medium, amount: 9}\n"
                                      "  Both:\n"
                                      "    - {id: Medium, parent: Light}\n"
                                      "    - {id: Light, type: damage, kind: melee}\n"));
    assert_string_equal(rw_catalog_type(rules.catalog, "effect", "Heavy"), "damage");
    assert_value(rules, "effect", "Heavy", "kind", "melee");
    unload(rules);
}

static void names_may_be_spelt_as_people_write_them(void **state)
{
    (void)state;
    loaded rules =
        load_quietly(TEXTS("Units:\n"
                           "  Ox: {Armour Type: Hide, life-regen: 1/s, Behaviours: none}\n"));
    assert_value(rules, "unit", "Ox", "armor_type", "hide");
    assert_value(rules, "unit", "Ox", "life_regen", "1/s");
    unload(rules);
}

static void lists_and_records_have_short_forms(void **state)
{
    (void)state;
    loaded rules = load_quietly(TEXTS("units:\n"
                                      "  Ox:\n"
                                      "    attributes: large, living,\n"
                                      "    vitals: {rage: 10}\n"
                                      "effects: {Stamp: {type: damage, splash: 2}}\n"));
    assert_value(rules, "unit", "Ox", "attributes[1]", "living");
    assert_value(rules, "unit", "Ox", "attributes[2]", UNWRITTEN);
    assert_value(rules, "unit", "Ox", "vitals.rage.maximum", "10");
    assert_value(rules, "effect", "Stamp", "splash[0].radius", "2");
    unload(rules);
}

static void none_clears_a_link_a_list_or_a_parent(void **state)
{
    (void)state;
    loaded rules = load_quietly(TEXTS("units: {Ox: {life: 9, tags: [slow]}, Calf: {parent: Ox}}\n"
                                      "weapons: {Horn: {effect: {type: damage}}}\n",
                                      "units: {Ox: {tags: none}, Calf: {parent: none}}\n"
                                      "weapons: {Horn: {effect: none}}\n"));
    assert_value(rules, "unit", "Ox", "tags[0]", UNWRITTEN);
    assert_value(rules, "unit", "Calf", "life", UNWRITTEN);
    assert_value(rules, "weapon", "Horn", "effect", "");
    unload(rules);
}

static void a_later_layer_edits_by_id_but_replaces_what_has_none(void **state)
{
    (void)state;
    loaded rules = load_quietly(TEXTS("weapons:\n"
                                      "  Horn: {effect: {id: Gore, type: damage, amount: 3}}\n"
                                      "  Hoof: {effect: {type: damage, amount: 2}}\n",
                                      "effects: {Gore: {random: 1}}\n"
                                      "weapons: {Hoof: {effect: {type: damage, random: 1}}}\n"));
    assert_value(rules, "effect", "Gore", "amount", "3");
    assert_value(rules, "effect", "Gore", "random", "1");
    assert_value(rules, "effect", "Hoof.effect", "amount", UNWRITTEN);
    unload(rules);
}

static void another_type_starts_an_entry_again(void **state)
{
    (void)state;
    loaded rules = load_quietly(
        TEXTS("effects: {Gore: {type: damage, chance: 50%}}", "effects: {Gore: {type: modify}}"));
    assert_string_equal(rw_catalog_type(rules.catalog, "effect", "Gore"), "modify");
    assert_value(rules, "effect", "Gore", "chance", UNWRITTEN);
    unload(rules);
}

static void a_link_may_lead_into_a_later_layer(void **state)
{
    (void)state;
    loaded rules =
        load_quietly(TEXTS("units: {Ox: {weapons: Horn}}", "weapons: {Horn: {range: 1}}"));
    assert_value(rules, "unit", "Ox", "weapons[0]", "Horn");
    unload(rules);
}

static void documents_anchors_and_windows_files_are_read(void **state)
{
    (void)state;
    loaded rules = load_quietly(TEXTS("\xEF\xBB\xBFunits:\r\n"
                                      "  Ox: &beast {life: !!int 9}\r\n"
                                      "  Yak: *beast\r\n"
                                      "---\r\n"
                                      "units: {Ox: {life: 12}}\r\n",
                                      "# Nothing yet.\n", ""));
    assert_value(rules, "unit", "Ox", "life", "12");
    assert_value(rules, "unit", "Yak", "life", "9");
    unload(rules);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_entry_written_in_place_is_named_by_its_id_or_its_path),
        cmocka_unit_test(a_parent_may_come_later_even_inside_another_entry),
        cmocka_unit_test(names_may_be_spelt_as_people_write_them),
        cmocka_unit_test(lists_and_records_have_short_forms),
        cmocka_unit_test(none_clears_a_link_a_list_or_a_parent),
        cmocka_unit_test(a_later_layer_edits_by_id_but_replaces_what_has_none),
        cmocka_unit_test(another_type_starts_an_entry_again),
        cmocka_unit_test(a_link_may_lead_into_a_later_layer),
        cmocka_unit_test(documents_anchors_and_windows_files_are_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
