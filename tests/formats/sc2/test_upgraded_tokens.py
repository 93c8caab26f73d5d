"""Upgrades of values that tokens gave."""

import unittest

from command import run_json
from mods import ModTest

TOKEN_DAMAGE = """
<CEffectDamage default="1" id="Thrown"><?token id="hurt" value="0"?><Amount value="##hurt##"/>
</CEffectDamage>
<CEffectDamage id="Stone" parent="Thrown" hurt="10"/>
<CWeaponLegacy id="Sling"><Effect value="Stone"/></CWeaponLegacy>
<CUpgrade id="Drill">
  <EffectArray Reference="Effect,Stone,Amount" Value="0.5" Operation="AddBaseMultiply"/></CUpgrade>
"""


class Tokens(ModTest):
    def test_a_share_is_of_the_value_that_the_token_gave(self):
        armies = ("--army", "Guard + Drill", "--army", "Scout", "--runs", 1, "--trace")
        events = run_json("fight", *self.modded(TOKEN_DAMAGE), *armies)["events"]
        self.assertEqual({event["amount"] for event in events if event["event"] == "hit"}, {10, 15})


if __name__ == "__main__":
    unittest.main()
