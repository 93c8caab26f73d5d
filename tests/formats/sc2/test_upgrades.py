"""Which values an upgrade's references reach."""

import unittest

from command import run_json
from mods import ModTest

TOKEN_DAMAGE = """
<CEffectDamage default="1" id="Thrown"><?token id="hurt" value="0"?><Amount value="##hurt##"/>
</CEffectDamage>
<CEffectDamage id="Stone" parent="Thrown" hurt="10"/>
<CWeaponLegacy id="Sling"><Effect value="Stone"/></CWeaponLegacy>
"""
MARKED_SCOUT = """
<CUnit id="Scout"><Attributes index="User1" value="1"/></CUnit>
<CEffectDamage id="Sling"><ImpactLocation Value="TargetUnit"/></CEffectDamage>
"""
GATED_BUFF = """
<CRequirement id="Trained"/><CBehaviorBuff id="Zeal"><Requirements value="Trained"/></CBehaviorBuff>
"""


def drill(reference, value, operation="Add"):
    change = f'<EffectArray Reference="{reference}" Value="{value}" Operation="{operation}"/>'
    return f'<CUpgrade id="Drill">{change}</CUpgrade>'


class Upgrades(ModTest):
    def fight(self, records, code=0):
        armies = ("--army", "Guard + Drill", "--army", "Scout", "--runs", 1, "--trace")
        return run_json("fight", *self.modded(records), *armies, code=code)

    def hits(self, records):
        events = self.fight(records)["events"]
        return {event["amount"] for event in events if event["event"] == "hit"}

    def test_a_share_is_of_the_value_that_the_token_gave(self):
        upgrade = drill("Effect,Stone,Amount", 0.5, "AddBaseMultiply")
        self.assertEqual(self.hits(TOKEN_DAMAGE + upgrade), {10, 15})

    def test_a_key_that_ends_in_a_digit_is_no_index(self):
        upgrade = drill("Effect,Sling,AttributeBonus[User1]", 3)
        self.assertEqual(self.hits(MARKED_SCOUT + upgrade), {6, 9})

    def test_a_validator_that_stands_for_a_requirement_is_out_of_reach(self):
        upgrade = drill("Validator,Requirement_Trained,ResultFailed", "Error", "Set")
        self.assertEqual(self.hits(GATED_BUFF + upgrade), {6})

    def test_a_flag_that_is_neither_on_nor_off_is_tallied(self):
        result = self.fight(drill("Unit,Guard,Attributes[Light]", "maybe", "Set"), code=1)
        self.assertEqual(list(result["skipped"]), ["CUpgrade of CUnit.Attributes[Light]"])
        marked = MARKED_SCOUT.replace('value="1"', 'value="maybe"')
        result = self.fight(marked + '<CUpgrade id="Drill"/>', code=1)
        self.assertEqual(list(result["skipped"]), ["CUnit.Attributes=maybe"])

    def test_zero_is_off_however_it_is_written(self):
        unmarked = MARKED_SCOUT.replace('value="1"', 'value="0.0"')
        upgrade = drill("Effect,Sling,AttributeBonus[User1]", 3)
        self.assertEqual(self.hits(unmarked + upgrade), {6})

    def test_a_link_to_nothing_is_no_link(self):
        cleared = self.fight(drill("Weapon,Sling,Effect", "", "Set"))
        dangling = self.fight(drill("Weapon,Sling,Effect", "Lost", "Set"))
        self.assertEqual(dangling["hash"], cleared["hash"])

    def test_a_change_to_the_settings_is_tallied(self):
        upgrade = drill("Game,Dflt,DamageMinimum", 9)
        result = self.fight('<CGame id="Dflt"/>' + upgrade, code=1)
        self.assertEqual(list(result["skipped"]), ["CUpgrade of CGame.DamageMinimum"])

    def test_arithmetic_on_a_flag_is_tallied(self):
        result = self.fight(drill("Unit,Guard,Attributes[Light]", 1, "Subtract"), code=1)
        self.assertEqual(list(result["skipped"]), ["CUpgrade of CUnit.Attributes[Light]"])


if __name__ == "__main__":
    unittest.main()
