"""A battle past a limit is refused, or cut off, quickly and in little memory."""

import unittest

from command import FolderTest, run_capped

RULES = """
units:
  Dummy: {life: 1000}
  Caster: {life: 1000, weapons: {range: 20, effect: Spell}}
effects:
  Hit: {type: damage, amount: 1}
"""


class Limits(FolderTest):
    def fight(self, more, *options, armies=("Caster", "Dummy")):
        rules = self.write("rules.yaml", RULES + more)
        named = [word for army in armies for word in ("--army", army)]
        return run_capped("fight", rules, *named, "--runs", 1, "--threads", 1, *options)

    def assert_ends(self, finished, code, words):
        self.assertEqual(finished.returncode, code, finished.stderr)
        self.assertIn(words, finished.stdout + finished.stderr)

    def test_an_army_past_the_limit_is_refused_and_one_at_it_fights(self):
        spell = "  Spell: [Hit]\n"
        self.assert_ends(self.fight(spell, armies=("100001 Caster", "Dummy")), 2, "100000")
        at_limit = self.fight(spell, "--time-limit", 1, armies=("100000 Dummy", "Caster"))
        self.assert_ends(at_limit, 0, "100000 Dummy")

    def test_a_scenario_has_limits_on_its_armies_and_its_map(self):
        scenario = "  Spell: [Hit]\nscenarios:\n  big:\n    second: {army: {unit: Dummy}}\n"
        crowd = scenario + "    first: {army: {unit: Caster, count: 2001}}\n"
        self.assert_ends(self.fight(crowd, "--scenario", "big", armies=()), 1, "to 2000")
        wide = scenario + f"    first: {{army: {{unit: Caster}}}}\n    terrain: '{'.' * 257}'\n"
        self.assert_ends(self.fight(wide, "--scenario", "big", armies=()), 1, "limit of 256")

    def test_effects_that_nest_or_branch_without_end_are_cut_off(self):
        for effects in ("[Spell]", "[Spell, Spell, Spell]"):
            spell = f"  Spell: {{type: sequence, chance: 99.9%, effects: {effects}}}\n"
            self.assert_ends(self.fight(spell, "--time-limit", 5), 1, "endless effect cycle")

    def test_units_and_missiles_that_multiply_end_the_fight(self):
        for spell in (
            "{type: missile, speed: 100, impact: [Spell, Spell]}",
            "{type: spawn, count: 2, units: {life: 1, behaviors: {period: 1s, on_period: Spell}}}",
        ):
            self.assert_ends(self.fight(f"  Spell: {spell}\n"), 1, "fight cut short")

    def test_a_validator_that_doubles_at_each_level_is_refused(self):
        rows = [f"  V{n}: {{type: combine, of: [V{n + 1}, V{n + 1}]}}\n" for n in range(30)]
        more = "  Spell: {parent: Hit, when: V0}\nvalidators:\n  V30: {type: marks}\n"
        self.assert_ends(self.fight(more + "".join(rows)), 1, "10000 parts")

    def test_a_validator_that_nests_searches_deeply_is_refused(self):
        rows = [f"  V{n}: {{type: nearby, radius: 50, when: V{n + 1}}}\n" for n in range(20)]
        more = "  Spell: {parent: Hit, when: V0}\nvalidators:\n  V20: {type: marks}\n"
        self.assert_ends(self.fight(more + "".join(rows)), 1, "10000 parts")


if __name__ == "__main__":
    unittest.main()
