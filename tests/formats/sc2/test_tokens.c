#include "formats/sc2/records.h"

#define load(records) load_records("tokens.xml", records, NULL)

static void id_is_the_first_entry_that_is_no_template(void **state)
{
    (void)state;
    loaded rules = load("<CWeaponLegacy default='1'><Effect value='##id##Hit'/></CWeaponLegacy>"
                        "<CWeaponLegacy default='1' id='BLUNT'/>"
                        "<CWeaponLegacy id='Club' parent='BLUNT'/>"
                        "<CWeaponLegacy id='Mace' parent='Club'/>");
    assert_value(rules, "Weapon", "BLUNT", "Effect", "##id##Hit");
    assert_value(rules, "Weapon", "Club", "Effect", "ClubHit");
    assert_value(rules, "Weapon", "Mace", "Effect", "ClubHit");
    unload(rules);
}

static void a_child_sets_a_token_or_takes_its_declared_value(void **state)
{
    (void)state;
    loaded rules = load("<CUnit default='1' id='ARMED'>"
                        "<?token id='arm' type='CWeaponLink' value='Fist'?><?token id='size'?>"
                        "<WeaponArray Link='##size####arm##'/></CUnit>"
                        "<CUnit id='Ox' parent='ARMED' arm='Horn' size='Big'/>"
                        "<CUnit id='Ape' parent='ARMED' size=''/>"
                        "<CUnit id='Imp' parent='ARMED' arm='##id##Claw' size='Small'/>");
    assert_value(rules, "Unit", "Ox", "WeaponArray[0].Link", "BigHorn");
    assert_value(rules, "Unit", "Ape", "WeaponArray[0].Link", "Fist");
    assert_value(rules, "Unit", "Imp", "WeaponArray[0].Link", "SmallImpClaw");
    unload(rules);
}

static void tokens_that_hold_themselves_stop_growing(void **state)
{
    (void)state;
    loaded rules = load("<CUnit id='Ox' a='##a####a##' b='##a####a####a##' c='##b####b####b##'"
                        " d='##c####c####c##'><Mover value='##d####d##'/></CUnit>");
    assert_in_range(strlen(written_at(rules, (rw_lookup){"Unit", "Ox", "Mover", 0}).text), 1, 4096);
    unload(rules);
}

static void an_index_alias_holds_for_one_field(void **state)
{
    (void)state;
    loaded rules = load("<const id='Feet' path='CUnit.Collide.index' value='Land2'/>"
                        "<CUnit id='Ox'>"
                        "<Collide index='Feet' value='1'/><Attributes index='Feet' value='1'/>"
                        "</CUnit>");
    assert_value(rules, "Unit", "Ox", "Collide[Land2]", "1");
    assert_value(rules, "Unit", "Ox", "Attributes[Feet]", "1");
    unload(rules);
}

static void constants_stand_for_values_and_expressions(void **state)
{
    (void)state;
    loaded rules = load("<const id='$Base' value='10'/>"
                        "<const id='$Same' value='$Base'/>"
                        "<const id='$Sum' value='+($Base 2.125)' evaluateAsExpression='1'/>"
                        "<const id='$Deep' value='/(-(4 $Base) *(2 -2))' evaluateAsExpression='1'/>"
                        "<CUnit id='Ox'>"
                        "<LifeMax value='$Same'/><LifeArmor value='$Sum'/><Speed value='$Deep'/>"
                        "</CUnit>");
    assert_value(rules, "Unit", "Ox", "LifeMax", "10");
    assert_value(rules, "Unit", "Ox", "LifeArmor", "12.125");
    assert_value(rules, "Unit", "Ox", "Speed", "1.5");
    unload(rules);
}

static void an_expression_that_cannot_be_worked_out_is_reported(void **state)
{
    (void)state;
    const char *const cases[] = {
        "\n<const id='$A' value='/(1 0)' evaluateAsExpression='1'/>",
        "\n<const id='$A' value='+($Unknown 1)' evaluateAsExpression='1'/>",
        "\n<const id='$A' value='+(1 2' evaluateAsExpression='1'/>",
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        loaded rules = load(cases[i]);
        assert_int_equal(message_with(rules, "bad-expression").line, 2);
        unload(rules);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(id_is_the_first_entry_that_is_no_template),
        cmocka_unit_test(a_child_sets_a_token_or_takes_its_declared_value),
        cmocka_unit_test(tokens_that_hold_themselves_stop_growing),
        cmocka_unit_test(an_index_alias_holds_for_one_field),
        cmocka_unit_test(constants_stand_for_values_and_expressions),
        cmocka_unit_test(an_expression_that_cannot_be_worked_out_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
