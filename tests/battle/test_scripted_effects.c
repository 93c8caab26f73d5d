/* Script functions as effects and validators. */
#include "support/field.h"

static const char *const spells =
    "class Spells {\n"
    "    var casts: int\n"
    "    function Arc(caster: Unit, target: Unit, reach: double): bool {\n"
    "        var struck = 0\n"
    "        for unit in target.Nearby(reach) {\n"
    "            if unit.Side != caster.Side and RunEffect(0, unit) { struck += 1 }\n"
    "        }\n"
    "        casts += 1\n"
    "        caster.AddEnergy(struck * 2.5 * casts)\n"
    "        return struck > 0\n"
    "    }\n"
    "    function IsWeaker(caster: Unit, target: Unit): bool { return target.Life < caster.Life }\n"
    "    function Cheat(caster: Unit, target: Unit): bool { target.AddLife(-1); return true }\n"
    "    function Spin(caster: Unit, target: Unit) { while true { } }\n"
    "}\n";

#define MAGE "units: {Mage: {life: 995, energy: 50, energy_start: 0}}\n"
#define CALL(function) "{type: host, function: Spells." function "}"

static void a_script_chooses_targets_for_an_effect(void **state)
{
    (void)state;
    FIELD(MAGE "effects: {Arc: " CALL("Arc, values: 3, effects: {type: damage, amount: 10}") "}",
          spells);
    rw_entity mage = spawn(WEST, "Mage", 0);
    rw_entity target = spawn(EAST, "Post", 3);
    rw_entity near = spawn(EAST, "Post", 5);
    rw_entity far = spawn(EAST, "Post", 15);
    assert_true(run_effect("Arc", mage, target));
    assert_true(run_effect("Arc", mage, target));
    assert_exactly(loss(near), 20);
    assert_exactly(loss(far) + loss(mage), 0);
    assert_exactly(energy(mage), 5); /* A member does not outlast a call. */
    assert_false(run_effect("Arc", mage, far));
    assert_string_equal(first_skipped(), "");
}

static void a_script_is_a_validator_and_may_change_nothing(void **state)
{
    (void)state;
    rw_world *world =
        FIELD(MAGE "validators: {Weaker: " CALL("IsWeaker") ", Cheat: " CALL("Cheat") "}", spells);
    rw_entity mage = spawn(WEST, "Mage", 0);
    rw_entity post = spawn(EAST, "Post", 3);
    uint64_t before = rw_game_hash(rw_world_game(world));
    assert_false(validates("Weaker", mage, post));
    assert_true(validates("Weaker", post, mage));
    assert_false(validates("Cheat", mage, post));
    assert_string_equal(first_skipped(), "function Spells.Cheat");
    assert_int_equal(rw_game_hash(rw_world_game(world)), before);
}

static void a_script_that_never_ends_is_cut_off_and_tallied(void **state)
{
    (void)state;
    FIELD(MAGE "effects: {Spin: " CALL("Spin") "}", spells);
    rw_entity mage = spawn(WEST, "Mage", 0);
    assert_false(run_effect("Spin", mage, mage));
    assert_string_equal(first_skipped(), "function Spells.Spin");
}

static void a_call_that_does_not_fit_is_refused(void **state)
{
    (void)state;
    assert_string_equal(FIELD_REFUSAL("effects: {Arc: " CALL("Arc") "}", spells), "bad-call");
    assert_string_equal(FIELD_REFUSAL("effects: {Arc: " CALL("Ark") "}", spells), "bad-call");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_script_chooses_targets_for_an_effect),
        cmocka_unit_test(a_script_is_a_validator_and_may_change_nothing),
        cmocka_unit_test(a_script_that_never_ends_is_cut_off_and_tallied),
        cmocka_unit_test(a_call_that_does_not_fit_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, field_end);
}
