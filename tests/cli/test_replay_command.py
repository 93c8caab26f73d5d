"""The command `replay`, on recorded fights."""

import unittest

from command import ROOT, FolderTest, run, run_json

ARMIES = ("--army", "2 Archer", "--army", "1 Ogre")
RULES = """
units:
  Archer: {life: 30, speed: 2, weapons: {range: 6, period: 1, effect: {type: damage, amount: 5}}}
  Ogre: {life: 90, speed: 2, armor: %d,
         weapons: {range: 1, period: 2, effect: {type: damage, amount: 12}}}
"""


class ReplayTest(FolderTest):
    def setUp(self):
        super().setUp()
        self.rules = self.write("old.yaml", RULES % 0)
        self.changed = self.write("new.yaml", RULES % 1)
        self.replay = self.record("duel.replay", self.rules, *ARMIES)

    def record(self, name, *arguments):
        path = self.folder / name
        run_json("fight", *arguments, "--runs", 1, "--record", path)
        return path

    def assert_refused(self, code, *arguments):
        found = run_json("replay", *arguments, code=2)["diagnostics"]
        self.assertEqual([each["code"] for each in found], [code])
        return found[0]

    def assert_parts_at_the_ogres_life(self, verdict):
        self.assertEqual(verdict["finding"], "state")
        fields = {(each["name"], each["field"]) for each in verdict["differences"]}
        self.assertIn(("Ogre 1 of the second army", "vital[0].value"), fields)

    def test_a_replay_holds_and_rolls_back(self):
        result = run_json("replay", self.replay, self.rules, "--rollback", 8)
        self.assertTrue(result["ok"])
        self.assertEqual(result["hashes"]["tick"], result["tick"])
        self.assertEqual(result["rollback"]["tick"], result["tick"])
        self.assertNotEqual(result["outcome"], "undecided")
        self.assertIn("Every hash holds", run("replay", self.replay, self.rules).stdout)

    def test_packs_and_overrides_are_remembered(self):
        armies = ("--army", "Pikeman", "--army", "2 Thornling")
        replay = self.record("pack.replay", "@skirmish", *armies, "--set", "Pikeman.life=33")
        self.assertFalse(run_json("replay", replay)["other_rules"])
        result = run_json("replay", replay, "--set", "Pikeman.armor=4", code=1)
        self.assertEqual(result["comparison"]["differences"][0]["field"], "armor")

    def test_files_are_named_but_never_read_unasked(self):
        refusal = self.assert_refused("rules-needed", self.replay)
        self.assertEqual(refusal["hint"], "it was recorded with old.yaml")
        self.assertNotIn(str(self.folder).encode(), self.replay.read_bytes())

    def test_other_rules_fail_at_the_first_tick_that_they_change(self):
        weaker = self.write("weak.yaml", (RULES % 0).replace("amount: 5", "amount: 4"))
        alone = run_json("replay", self.replay, weaker, code=1)
        self.assertTrue(alone["other_rules"])
        self.assertGreater(alone["hashes"]["tick"], 0)
        self.assertIsNone(alone["comparison"])

        both = run_json("replay", self.replay, weaker, "--against", self.rules, code=1)
        self.assertEqual(both["comparison"]["tick"], alone["hashes"]["tick"])
        self.assert_parts_at_the_ogres_life(both["comparison"])

    def test_two_replays_are_compared(self):
        same = run_json("replay", self.replay, self.rules, "--against", self.replay)
        self.assertIsNone(same["comparison"]["finding"])
        other = self.record("other.replay", self.rules, *ARMIES, "--seed", 2)
        result = run_json("replay", self.replay, self.rules, "--against", other, code=1)
        self.assertEqual(result["comparison"]["tick"], 0)
        self.assertIsNone(result["hashes"]["finding"])

    def test_states_are_saved_and_compared(self):
        here, there = self.folder / "here.state", self.folder / "there.state"
        run_json("replay", self.replay, self.rules, "--save", here, "--at", 60)
        run_json("replay", self.replay, self.changed, "--save", there, "--at", 60, code=1)
        self.assertEqual(run_json("replay", here)["tick"], 60)
        self.assertTrue(run_json("replay", here, "--against", here)["ok"])
        differences = run_json("replay", here, "--against", there, code=1)["comparison"]
        values = {each["field"]: each["values"] for each in differences["differences"]}
        self.assertEqual(values["armor"], [0, 1])

        self.assert_refused("past-the-end", self.replay, self.rules, "--save", here, "--at", 99999)
        self.assertEqual(run_json("replay", here)["tick"], 60)
        self.assert_refused("wrong-form", here, "--against", self.replay)
        self.assert_refused("wrong-form", self.replay, self.rules, "--against", here)
        self.assert_refused("wrong-form", here, "--rollback", 1)

    def test_no_input_is_written_over(self):
        for path in (self.replay, self.rules):
            before = path.read_bytes()
            self.assert_refused("would-overwrite", self.replay, self.rules, "--save", path)
            self.assertEqual(path.read_bytes(), before)

    def test_a_bad_file_is_refused_with_the_cause(self):
        whole = self.replay.read_bytes()
        for code, content in (
            ("cut-short", whole[:-1]),
            ("damaged", whole + b"\n"),
            ("damaged", whole.replace(b"\r\n", b"\n")),
            ("damaged", whole.replace(b"Archer", b"Arches")),
            ("wrong-form", b""),
            ("wrong-form", RULES),
        ):
            with self.subTest(code):
                self.assert_refused(code, self.write("bad.replay", content), self.rules)
        self.assert_refused("other-game", ROOT / "tests/samples/hills-1.replay")
        self.assertEqual(run("replay").returncode, 2)


if __name__ == "__main__":
    unittest.main()
