"""What `fight` reports, and what it refuses."""

import unittest

from command import FolderTest, run, run_json

UNITS = """
units:
  Archer: {life: 40, speed: 3, cost: {gold: 30}, weapons: Bow}
  Ogre: {life: 150, armor: 1, speed: 2.5, attributes: big, weapons: Club}
  Target: {life: 25}
"""
WEAPONS = """
weapons:
  Club: {period: 1.5s, effect: {type: damage, amount: 14, splash: 1}}
  Bow:
    range: 20
    delay_min: 0
    delay_max: 0
    effect: {type: damage, amount: 10, bonus: {big: 2}}
"""
BATTLE = ("5 Archer", "3 Ogre")


class Fight(FolderTest):
    def setUp(self):
        super().setUp()
        self.rules = [self.write("rules.yaml", UNITS + WEAPONS)]

    def arguments(self, armies):
        return ("fight", *self.rules, "--army", armies[0], "--army", armies[1])

    def fight(self, armies, *options, code=0):
        return run_json(*self.arguments(armies), *options, code=code)

    def add_layer(self, text):
        self.rules.append(self.write("layer.yaml", text))

    def assert_refused(self, armies, *words):
        finished = run(*self.arguments(armies))
        self.assertIn(finished.returncode, (1, 2))
        self.assertEqual(finished.stdout, "")
        for word in words:
            self.assertIn(word, finished.stderr)

    def test_a_certain_fight_by_its_numbers(self):
        result = self.fight(("Archer", "Target"), "--runs", 10)
        self.assertEqual((result["wins"], result["draws"], result["skipped"]), ([10, 0], 0, {}))
        archers, targets = result["sides"]
        self.assertEqual(archers["survivors"], {"Archer": 1})
        self.assertEqual(targets["survivors"], {"Target": 0})
        self.assertEqual(archers["cost"], {"gold": 30})
        [source] = archers["damage"]
        self.assertEqual((source["weapon"], source["damage"], source["kills"]), ("Bow", 25, 1))
        self.assertAlmostEqual(archers["win_rate"]["low"], 0.7225, places=4)
        self.assertEqual(result["duration"]["game_seconds"]["mean"], 33 / 16)

    def test_threads_change_nothing_and_the_seed_does(self):
        one = self.fight(BATTLE, "--threads", 1)
        self.assertEqual(self.fight(BATTLE, "--threads", 2), one)
        self.assertNotEqual(self.fight(BATTLE, "--seed", 2)["hash"], one["hash"])

    def test_a_trace_explains_each_hit_and_keeps_the_hash(self):
        traced = self.fight(BATTLE, "--runs", 3, "--trace")
        self.assertEqual(traced["hash"], self.fight(BATTLE, "--runs", 3)["hash"])
        hit = next(event for event in traced["events"] if event["event"] == "hit")
        steps = [(step["reason"], step["value"]) for step in hit["arithmetic"]]
        self.assertEqual(steps, [("amount", 10), ("big", 2), ("armor", -1), ("life", 11)])
        self.assertEqual(hit["causes"][0], "Bow")

    def test_names_and_the_order_of_files_do_not_reach_the_hash(self):
        expected = self.fight(BATTLE)["hash"]
        weapons, units = WEAPONS, UNITS
        for old, new in {"Archer": "Zed", "Ogre": "Abe", "Bow": "Yew", "big": "huge"}.items():
            weapons, units = weapons.replace(old, new), units.replace(old, new)
        reversed_units = "units:\n" + "\n".join(units.splitlines()[:1:-1])
        self.rules = [self.write("a.yaml", weapons), self.write("b.yaml", reversed_units)]
        for _ in range(2):
            self.assertEqual(self.fight(("5 Zed", "3 Abe"))["hash"], expected)
            self.rules.reverse()

    def test_set_changes_the_fight_unless_it_changes_nothing(self):
        self.assertEqual(
            self.fight(BATTLE, "--set", "Ogre.life=150")["hash"], self.fight(BATTLE)["hash"]
        )
        self.assertEqual(self.fight(BATTLE, "--set", "Ogre.life=5000")["wins"], [0, 100])

    def test_armies_can_be_typed_in_several_ways(self):
        expected = self.fight(BATTLE)["hash"]
        for army in ("5x Archer", " 5 x archer, ", "4 Archer,Archer", "5 Archer, 0 Target"):
            self.assertEqual(self.fight((army, "3 Ogre"))["hash"], expected, army)

    def test_a_stalemate_is_an_early_draw(self):
        result = self.fight(("Target", "Target"))
        self.assertEqual((result["draws"], result["endings"]["stalemate"]), (100, 100))
        self.assertLess(result["duration"]["game_seconds"]["longest"], 20)

    def test_what_is_unsupported_is_tallied_at_each_use(self):
        self.add_layer("weapons: {Bow: {unsupported: wind}}")
        result = self.fight(("Archer", "Target"), "--runs", 10, code=1)
        self.assertEqual(result["skipped"], {"wind": 30})
        self.fight(("Archer", "Target"), "--allow-incomplete")

    def test_a_cycle_that_is_cut_off_makes_the_result_incomplete(self):
        self.add_layer(
            "weapons: {Bow: {effect: {id: Echo, type: search, areas: {radius: 1, effect: Echo}}}}"
        )
        result = self.fight(("Archer", "Target"), "--runs", 1, code=1)
        self.assertEqual(list(result["skipped"]), ["endless effect cycle at Echo"])

    def test_a_runaway_makes_the_result_incomplete(self):
        self.add_layer("weapons: {Bow: {effect: {id: Fork, type: missile, impact: [Fork, Fork]}}}")
        result = self.fight(("Archer", "Target"), "--runs", 1, code=1)
        self.assertEqual(result["endings"]["runaway"], 1)

    def test_bad_armies_are_refused_with_the_cause(self):
        self.assert_refused(("3 Archr", "Ogre"), "unknown-unit", "'Archer'")
        self.assert_refused(("0 Archer", "Ogre"), "empty-army")
        self.assert_refused(("99999999999999999999 Archer", "Ogre"), "too-large")

    def test_bad_rules_are_refused_with_the_place_and_cause(self):
        for text, cause in {
            "units:\n  Ogre: {life: 600000}": "fixed-point range",
            "units:\n  Ogre: {life: [1}": "error",
            "units:\n  Ogre: {parent: Ogre}": "cycle",
            "weapons:\n  Club: {effect: {id: A, type: sequence, effects: [[A]]}}": "effect-cycle",
        }.items():
            self.rules = self.rules[:1]
            self.add_layer(text)
            self.assert_refused(BATTLE, "layer.yaml:2:", cause)


if __name__ == "__main__":
    unittest.main()
