/* How whole records start and edit entries. */
#include "formats/sc2/records.h"

#define load(records) load_records("records.xml", records, NULL)

static void a_class_default_reaches_subclasses_and_later_entries(void **state)
{
    (void)state;
    loaded rules = load("<CEffect default='1'><Chance value='0.5'/></CEffect>"
                        "<CEffectDamage default='1'><Amount value='3'/></CEffectDamage>"
                        "<CEffectDamage id='Early'/>"
                        "<CEffect default='1'><Chance value='1'/></CEffect>"
                        "<CEffectDamage id='Late'/>"
                        "<CEffectSet id='Other'/>");
    assert_value(rules, "Effect", "Early", "Chance", "0.5");
    assert_value(rules, "Effect", "Late", "Chance", "1");
    assert_value(rules, "Effect", "Late", "Amount", "3");
    assert_value(rules, "Effect", "Other", "Chance", "1");
    assert_value(rules, "Effect", "Other", "Amount", UNWRITTEN);
    unload(rules);
}

static void a_parent_is_copied_as_it_is_at_that_moment(void **state)
{
    (void)state;
    loaded rules = load("<CUnit id='Ox'><LifeMax value='10'/></CUnit>"
                        "<CUnit id='Calf' parent='Ox'><Speed value='2'/></CUnit>"
                        "<CUnit id='Ox'><LifeMax value='20'/></CUnit>");
    assert_value(rules, "Unit", "Calf", "LifeMax", "10");
    assert_value(rules, "Unit", "Ox", "LifeMax", "20");
    assert_value(rules, "Unit", "Ox", "Speed", UNWRITTEN);
    unload(rules);
}

static void a_later_record_without_a_parent_edits_the_entry(void **state)
{
    (void)state;
    loaded rules = load("<CUnit id='Ox'><LifeMax value='10'/></CUnit>\n"
                        "<CUnit id='Calf' parent='Ox'><Speed value='2'/></CUnit>\n"
                        "<CUnit id='Calf'><Speed value='3'/></CUnit>");
    assert_value(rules, "Unit", "Calf", "LifeMax", "10");
    assert_int_equal(written_at(rules, (rw_lookup){"Unit", "Calf", "Speed", 0}).line, 3);
    assert_int_equal(written_at(rules, (rw_lookup){"Unit", "Calf", "Speed", 1}).line, 2);
    unload(rules);
}

static void a_later_record_with_a_parent_starts_again(void **state)
{
    (void)state;
    loaded rules = load("<CUnit id='Ox'><LifeMax value='10'/></CUnit>"
                        "<CUnit id='Calf' parent='Ox'><Speed value='2'/></CUnit>"
                        "<CUnit id='Calf' parent='Ox'><Radius value='1'/></CUnit>");
    assert_value(rules, "Unit", "Calf", "LifeMax", "10");
    assert_value(rules, "Unit", "Calf", "Radius", "1");
    assert_value(rules, "Unit", "Calf", "Speed", UNWRITTEN);
    unload(rules);
}

static void another_class_starts_again_with_a_warning(void **state)
{
    (void)state;
    loaded rules = load("<CEffectDamage id='Gore'><Chance value='0.5'/></CEffectDamage>\n"
                        "<CEffectSet id='Gore'/>");
    assert_string_equal(rw_catalog_type(rules.catalog, "Effect", "Gore"), "CEffectSet");
    assert_value(rules, "Effect", "Gore", "Chance", UNWRITTEN);
    assert_int_equal(message_with(rules, "class-changed").line, 2);
    unload(rules);
}

static void ids_are_exact_and_belong_to_one_catalog(void **state)
{
    (void)state;
    loaded rules = load("<CWeaponLegacy id='9Tails'/><CEffectDamage id='9Tails'/>");
    assert_string_equal(rw_catalog_type(rules.catalog, "Weapon", "9Tails"), "CWeaponLegacy");
    assert_string_equal(rw_catalog_type(rules.catalog, "Effect", "9Tails"), "CEffectDamage");
    assert_null(rw_catalog_type(rules.catalog, "Effect", "9tails"));
    unload(rules);
}

static void struct_defaults_hold_within_their_catalog(void **state)
{
    (void)state;
    loaded rules = load("<CEffect default='1'/>"
                        "<SMarker default='1'><Link value='Effect/##id##'/></SMarker>"
                        "<CEffectDamage id='Gore'><Marker Duration='2'/></CEffectDamage>"
                        "<CWeaponLegacy id='Horn'><Marker Duration='2'/></CWeaponLegacy>");
    assert_value(rules, "Effect", "Gore", "Marker.Link", "Effect/Gore");
    assert_value(rules, "Effect", "Gore", "Marker.Duration", "2");
    assert_value(rules, "Weapon", "Horn", "Marker.Link", UNWRITTEN);
    unload(rules);
}

static void what_the_game_would_ignore_is_reported(void **state)
{
    (void)state;
    static const struct {
        const char *records, *code, *hint;
    } cases[] = {
        {"\n<CUnti id='Ox'/>", "unknown-class", "'CUnit'"},
        {"\n<CUnit/>", "missing-id", ""},
        {"<CUnit id='Ox'>\n<LifeMxa value='5'/></CUnit>", "unknown-field", "'LifeMax'"},
        {"<CUnit id='Ox'>\n<LifeMax>5</LifeMax></CUnit>", "missing-value", "<LifeMax value="},
        {"<CUnit id='Ox'/>\n<CUnit id='Calf' Parent='Ox'/>", "unknown-field", "lower case"},
        {"\n<CUnit id='Calf' parent='Ox'/><CUnit id='Ox'/>", "unknown-parent", "written first"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        loaded rules = load(cases[i].records);
        rw_diagnostic found = message_with(rules, cases[i].code);
        assert_int_equal(rules.status, RW_OK);
        assert_int_equal(found.line, 2);
        assert_holds(found.hint, cases[i].hint);
        unload(rules);
    }
}

static void an_override_changes_one_entry_in_the_games_own_names(void **state)
{
    (void)state;
    loaded rules =
        load_records("records.xml",
                     "<CUnit id='Ox' LifeMax='10' LifeStart='10'/>"
                     "<CUnit id='Calf' parent='Ox'><Attributes index='Light' value='1'/></CUnit>"
                     "<CEffectDamage id='Gore'/>",
                     TEXTS("Ox.LifeMax=15", "Ox.Attributes[light]=1", "Ox.Attributes[Lihgt]=1",
                           "Gore.ImpactLocation=SourceUnit", "Gore.Amount=4"));
    assert_value(rules, "Unit", "Ox", "LifeStart", "15");
    assert_value(rules, "Unit", "Calf", "LifeMax", "10");
    assert_value(rules, "Unit", "Ox", "Attributes[Light]", "1");
    assert_value(rules, "Effect", "Gore", "ImpactLocation.Value", "SourceUnit");
    assert_holds(message_with(rules, "unknown-word").hint, "'Light'");
    unload(rules);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_class_default_reaches_subclasses_and_later_entries),
        cmocka_unit_test(a_parent_is_copied_as_it_is_at_that_moment),
        cmocka_unit_test(a_later_record_without_a_parent_edits_the_entry),
        cmocka_unit_test(a_later_record_with_a_parent_starts_again),
        cmocka_unit_test(another_class_starts_again_with_a_warning),
        cmocka_unit_test(ids_are_exact_and_belong_to_one_catalog),
        cmocka_unit_test(struct_defaults_hold_within_their_catalog),
        cmocka_unit_test(what_the_game_would_ignore_is_reported),
        cmocka_unit_test(an_override_changes_one_entry_in_the_games_own_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
