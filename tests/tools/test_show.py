import unittest

from command import run, run_json
from mods import ModTest

RULES = """\
units:
  Base: {abstract: true, life: 10}
  A: {parent: Base, life: 20, weapons: W}
  B: {weapons: {effect: Hit}}
weapons:
  W: {period: 0.3s, effect: Both}
effects:
  Hit: {type: damage, amount: 5}
  Both: {type: sequence, chance: 50%, effects: [Hit, Both]}
"""


def field(*arguments):
    (entry,) = run_json("show", *arguments)["entries"]
    (found,) = entry["fields"]
    return found


class ShowTest(ModTest):
    def setUp(self):
        super().setUp()
        self.rules = self.write("rules.yaml", RULES)

    def test_a_value_lists_each_line_that_set_it(self):
        life = field(self.rules, "--set", "A.life=30", "--id", "A", "--field", "life")
        history = [(each["value"], each["line"]) for each in life["replaced"]]
        self.assertEqual((life["value"], life["file"]), ("30", "--set"))
        self.assertEqual(history, [("20", 3), ("10", 2)])

    def test_an_unwritten_field_gives_its_default(self):
        radius = field(self.rules, "--id", "a", "--field", "radius")
        self.assertEqual((radius["value"], radius["cause"]), ("0.5", "default"))
        self.assertEqual(field(self.rules, "--id", "A", "--field", "armor")["value"], "0")

    def test_the_tree_is_drawn_and_a_loop_is_cut(self):
        tree = (
            "  A\n"
            "  └─ weapons[0]: W (weapon)  period 0.3s\n"
            "     └─ effect: Both (sequence)\n"
            "        ├─ effects[0]: Hit (damage)  amount 5\n"
            "        └─ effects[1]: Both (sequence)  ...\n"
        )
        self.assertIn(tree, run("show", self.rules, "--id", "A").stdout)
        (weapon,) = run_json("show", self.rules, "--id", "A")["entries"][0]["tree"]
        self.assertEqual(
            [each["id"] for each in weapon["children"][0]["children"]], ["Hit", "Both"]
        )

    def test_sharers_are_named(self):
        (entry,) = run_json("show", self.rules, "--id", "Hit")["entries"]
        self.assertEqual([each["id"] for each in entry["referrers"]], ["B.weapons", "Both"])
        self.assertEqual(entry["units"], ["A", "B"])

    def test_another_games_value_as_written_stored_and_meant(self):
        period = field(self.core(), "--id", "Sling", "--field", "Period")
        self.assertEqual((period["value"], period["unit"]), ("0.8608", "s"))
        self.assertEqual(period["stored"], "3526/4096")
        self.assertEqual(period["meaning"], "13.77 ticks, 0.61 real seconds")

    def test_kinds_may_share_an_id(self):
        for name, kinds in (("Sling", ["Weapon", "Effect"]), ("Effect/Sling", ["Effect"])):
            entries = run_json("show", self.core(), "--id", name)["entries"]
            self.assertEqual([entry["kind"] for entry in entries], kinds)

    def test_yaml_over_another_game_is_in_force(self):
        top = self.write("top.yaml", "units: {Guard: {life: 99}}")
        life = field(self.core(), top, "--id", "Guard", "--field", "LifeMax")
        self.assertEqual((life["value"], life["replaced"][0]["value"]), ("99", "40"))

    def test_misspelt_names_get_the_nearest(self):
        for arguments, nearest in ((["Bth"], "'Both'"), (["A", "--field", "lfe"], "'life'")):
            finished = run("show", self.rules, "--id", *arguments)
            self.assertEqual(finished.returncode, 2)
            self.assertIn(nearest, finished.stderr)


if __name__ == "__main__":
    unittest.main()
