"""`fight` and `versus`: their output, their exit codes, and their messages for bad rules."""

import unittest

from command import FolderTest, run, run_json

RULES = """\
units:
  Beast: {abstract: true, life: 20, life_start: 20, speed: 2}
  Ox:
    parent: Beast
    armor: 1
    weapons:
      id: Horn
      effect: {id: Gore, type: damage, amount: 6, bonus: {small: 2}}
  Calf: {parent: Beast, attributes: [small], armor: 3}
"""
ARMIES = ("--army", "2 Ox", "--army", "1 Ox, 1 Calf")


class Results(FolderTest):
    def setUp(self):
        super().setUp()
        self.rules = self.write("rules.yaml", RULES)

    def fight(self, *options, code=0):
        return run_json("fight", self.rules, *ARMIES, "--runs", 20, *options, code=code)

    def test_fight_gives_its_keys(self):
        result = self.fight()
        self.assertEqual(result["runs"], 20)
        self.assertEqual((result["wins"], result["draws"]), ([20, 0], 0))
        self.assertEqual(result["skipped"], {})
        self.assertRegex(result["hash"], r"^[0-9a-f]{16}$")

    def test_versus_gives_its_keys(self):
        (hit,) = run_json("versus", self.rules, "--attacker", "Ox", "--target", "Calf")
        self.assertEqual((hit["attacker"], hit["target"], hit["weapon"]), ("Ox", "Calf", "Horn"))
        self.assertEqual((hit["first_attack_damage"], hit["attacks_to_kill"]), (5, 4))
        self.assertAlmostEqual(hit["seconds_to_kill"], 3, delta=0.5)

    def test_versus_gives_null_where_there_is_no_attack(self):
        (miss,) = run_json("versus", self.rules, "--attacker", "Calf", "--target", "Ox")
        for key in ("weapon", "first_attack_damage", "attacks_to_kill", "seconds_to_kill"):
            self.assertIsNone(miss[key])

    def test_the_hash_follows_the_seed_and_not_the_threads(self):
        usual = self.fight("--threads", 1)["hash"]
        self.assertEqual(self.fight("--threads", 2, "--seed", 1)["hash"], usual)
        self.assertNotEqual(self.fight("--seed", 2)["hash"], usual)

    def test_setting_a_value_to_what_it_is_keeps_the_hash(self):
        same = ("--set", "Ox.life=20", "--set", "Horn.period=1000ms", "--set", "Gore.amount=6")
        self.assertEqual(self.fight(*same)["hash"], self.fight()["hash"])

    def test_setting_a_parents_maximum_moves_the_start_and_says_so(self):
        pair = ("--attacker", "Ox", "--target", "Calf", "--set", "Beast.life=40")
        self.assertEqual(run_json("versus", self.rules, *pair)[0]["attacks_to_kill"], 8)
        self.assertIn("Beast.life_start was also 20", run("versus", self.rules, *pair).stderr)

    def test_a_trace_gives_the_arithmetic_and_the_cause(self):
        trace = run("fight", self.rules, "--army", "Ox", "--army", "Calf", "--trace").stdout
        self.assertRegex(trace, r"Ox hits \w+ Calf for 5\n.*6 \+ 2 \(small\).* - 3 \(armor\) = 5")
        self.assertIn("via Horn > Gore", trace)
        self.assertRegex(trace, r"Calf is killed by \w+ Ox")

    def test_a_skipped_rule_makes_the_result_incomplete(self):
        gap = ("--set", "Gore.unsupported=bleeding")
        self.assertGreater(self.fight(*gap, code=1)["skipped"]["bleeding"], 0)
        self.assertIn("bleeding", self.fight(*gap, "--allow-incomplete")["skipped"])

    def test_piped_output_has_no_colour(self):
        finished = run("fight", self.rules, *ARMIES)
        self.assertEqual(finished.stderr, "")
        self.assertNotIn("\x1b", finished.stdout)


XML_OX = """<Catalog>
<CAbilAttack id="attack"/><CWeaponLegacy id="Horn" Effect="Gore"/>
<CUnit id="Ox"><AbilArray Link="attack"/><WeaponArray Link="Horn"/></CUnit>
{}
</Catalog>"""
YAML_OX = "units:\n  Ox:\n    weapons: {{effect: Gore}}\n{}\n"


class BadRules(FolderTest):
    """Each mistake is on line 4 of its file."""

    def assert_reported(self, name, text, exit_code, cause):
        path = self.write(name, (XML_OX if name.endswith(".xml") else YAML_OX).format(text))
        finished = run("fight", path, "--army", "Ox", "--army", "Ox")
        self.assertEqual((finished.returncode, finished.stdout), (exit_code, ""))
        self.assertRegex(finished.stderr, rf"{name}:4:\d+: error: .*{cause}")
        self.assertIn(text, finished.stderr)

    def test_malformed_files(self):
        self.assert_reported("rules.yaml", "effects: {Gore: ]}", 2, "malformed YAML")
        self.assert_reported("rules.xml", '<CUnit id="Calf"></CWeapon>', 2, "mismatched tag")

    def test_a_value_beyond_the_fixed_point_range(self):
        cause = "600000 is beyond the fixed-point range"
        self.assert_reported(
            "rules.yaml", "effects: {Gore: {type: damage, amount: 600000}}", 1, cause
        )
        self.assert_reported("rules.xml", '<CEffectDamage id="Gore" Amount="600000"/>', 1, cause)

    def test_a_parent_cycle(self):
        cause = r"parent cycle: .*Gore -> Stab -> Gore"
        in_yaml = "effects: {Gore: {parent: Stab}, Stab: {parent: Gore}}"
        in_xml = '<CEffectSet id="Gore" parent="Stab"/><CEffectSet id="Stab" parent="Gore"/>'
        self.assert_reported("rules.yaml", in_yaml, 1, cause)
        self.assert_reported("rules.xml", in_xml, 1, cause)

    def test_an_endless_effect_cycle(self):
        cause = r"endless effect cycle: .*Gore -> Stab -> Gore"
        in_xml = (
            '<CEffect default="1" Chance="1"/>'
            '<CEffectSet id="Gore" EffectArray="Stab"/><CEffectSet id="Stab" EffectArray="Gore"/>'
        )
        self.assert_reported("rules.yaml", "effects: {Gore: [Stab], Stab: [Gore]}", 1, cause)
        self.assert_reported("rules.xml", in_xml, 1, cause)

    def test_an_unknown_unit(self):
        finished = run(
            "fight", self.write("rules.yaml", RULES), "--army", "Ox, 2 Caff", "--army", "Ox"
        )
        self.assertEqual(finished.returncode, 2)
        self.assertRegex(finished.stderr, r"--army:1:7: error: no unit named 'Caff'")
        self.assertIn("did you mean 'Calf'", finished.stderr)


if __name__ == "__main__":
    unittest.main()
