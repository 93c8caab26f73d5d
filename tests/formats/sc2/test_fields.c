/* How a record's elements edit scalars, structs and arrays. */
#include "formats/sc2/records.h"

#define load(records) load_records("fields.xml", records, NULL)

/* A set of the effects A to D, and a second record that edits it. */
#define load_edited(edits)                                  \
    load("<CEffectSet id='Set'>"                            \
         "<EffectArray value='A'/><EffectArray value='B'/>" \
         "<EffectArray value='C'/><EffectArray value='D'/>" \
         "</CEffectSet><CEffectSet id='Set'>" edits "</CEffectSet>")

static void assert_effects(loaded rules, const char *const *expected)
{
    size_t count = count_texts(expected);
    for (size_t i = 0; i <= count; i++) {
        char path[40];
        snprintf(path, sizeof path, "EffectArray[%zu]", i);
        assert_value(rules, "Effect", "Set", path, i < count ? expected[i] : UNWRITTEN);
    }
    unload(rules);
}

static void the_schema_decides_whether_an_element_overwrites_or_appends(void **state)
{
    (void)state;
    loaded rules = load(
        "<CWeaponLegacy id='Horn'><Effect value='A'/><Effect value='B'/></CWeaponLegacy>"
        "<CAbilEffectTarget id='Ram'><Effect value='A'/><Effect value='B'/></CAbilEffectTarget>");
    assert_value(rules, "Weapon", "Horn", "Effect", "B");
    assert_value(rules, "Abil", "Ram", "Effect[0]", "A");
    assert_value(rules, "Abil", "Ram", "Effect[1]", "B");
    unload(rules);
}

static void struct_members_merge_from_attributes_and_children(void **state)
{
    (void)state;
    loaded rules =
        load("<CBehaviorBuff id='Hide'>"
             "<DamageResponse ModifyLimit='50' Chance='1'><Minimum value='2'/></DamageResponse>"
             "</CBehaviorBuff>"
             "<CBehaviorBuff id='Hide'><DamageResponse ModifyLimit='80'/></CBehaviorBuff>");
    assert_value(rules, "Behavior", "Hide", "DamageResponse.ModifyLimit", "80");
    assert_value(rules, "Behavior", "Hide", "DamageResponse.Chance", "1");
    assert_value(rules, "Behavior", "Hide", "DamageResponse.Minimum", "2");
    unload(rules);
}

static void capitalised_link_and_value_are_ordinary_members(void **state)
{
    (void)state;
    loaded rules =
        load("<CUnit id='Ox'><WeaponArray Link='Horn' Turret='Neck'/></CUnit>"
             "<CEffectDamage id='Gore'><ImpactLocation Value='SourceUnit'/></CEffectDamage>");
    assert_value(rules, "Unit", "Ox", "WeaponArray[0].Link", "Horn");
    assert_value(rules, "Unit", "Ox", "WeaponArray[0].Turret", "Neck");
    assert_value(rules, "Effect", "Gore", "ImpactLocation.Value", "SourceUnit");
    unload(rules);
}

static void an_element_without_an_index_follows_what_is_inherited(void **state)
{
    (void)state;
    assert_effects(load_edited("<EffectArray value='E'/>"), TEXTS("A", "B", "C", "D", "E"));
}

static void an_index_edits_a_slot_or_appends_at_the_length(void **state)
{
    (void)state;
    assert_effects(
        load_edited("<EffectArray index='1' value='X'/><EffectArray index='4' value='E'/>"),
        TEXTS("A", "X", "C", "D", "E"));
}

static void an_index_past_the_end_leaves_empty_slots(void **state)
{
    (void)state;
    assert_effects(load_edited("<EffectArray index='5' value='F'/>"),
                   TEXTS("A", "B", "C", "D", UNWRITTEN, "F"));
}

static void an_empty_value_keeps_its_slot(void **state)
{
    (void)state;
    assert_effects(load_edited("<EffectArray index='0' value=''/>"), TEXTS("", "B", "C", "D"));
}

static void indexes_stay_put_until_the_record_ends(void **state)
{
    (void)state;
    assert_effects(load_edited("<EffectArray index='0' removed='1'/>"
                               "<EffectArray index='1' removed='1'/>"
                               "<EffectArray index='3' value='X'/>"
                               "<EffectArray index='9' removed='1'/>"),
                   TEXTS("C", "X"));
}

static void the_next_record_sees_the_gaps_closed(void **state)
{
    (void)state;
    assert_effects(load_edited("<EffectArray index='1' removed='1'/>"
                               "</CEffectSet><CEffectSet id='Set'>"
                               "<EffectArray index='1' value='X'/><EffectArray value='E'/>"),
                   TEXTS("A", "X", "D", "E"));
}

static void a_childs_removal_does_not_reach_its_parent(void **state)
{
    (void)state;
    assert_effects(load_edited("</CEffectSet><CEffectSet id='Child' parent='Set'>"
                               "<EffectArray index='0' removed='1'/>"),
                   TEXTS("A", "B", "C", "D"));
}

static void a_named_index_is_a_slot_of_its_own(void **state)
{
    (void)state;
    loaded rules =
        load("<CUnit id='Ox'>"
             "<Attributes index='Light' value='1'/><Attributes index='Heroic' value='1'/>"
             "</CUnit><CUnit id='Ox'><Attributes index='Light' value='0'/></CUnit>");
    assert_value(rules, "Unit", "Ox", "Attributes[Light]", "0");
    assert_value(rules, "Unit", "Ox", "Attributes[Heroic]", "1");
    unload(rules);
}

static void an_index_beyond_the_limit_is_refused(void **state)
{
    (void)state;
    loaded rules = load_edited("\n<EffectArray index='4000000000' value='X'/>");
    assert_int_equal(rules.status, RW_ERROR_RULES);
    assert_int_equal(message_with(rules, "bad-index").line, 2);
    unload(rules);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_schema_decides_whether_an_element_overwrites_or_appends),
        cmocka_unit_test(struct_members_merge_from_attributes_and_children),
        cmocka_unit_test(capitalised_link_and_value_are_ordinary_members),
        cmocka_unit_test(an_element_without_an_index_follows_what_is_inherited),
        cmocka_unit_test(an_index_edits_a_slot_or_appends_at_the_length),
        cmocka_unit_test(an_index_past_the_end_leaves_empty_slots),
        cmocka_unit_test(an_empty_value_keeps_its_slot),
        cmocka_unit_test(indexes_stay_put_until_the_record_ends),
        cmocka_unit_test(the_next_record_sees_the_gaps_closed),
        cmocka_unit_test(a_childs_removal_does_not_reach_its_parent),
        cmocka_unit_test(a_named_index_is_a_slot_of_its_own),
        cmocka_unit_test(an_index_beyond_the_limit_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
