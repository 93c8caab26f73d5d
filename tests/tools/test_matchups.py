"""`matchups`: the matrix, and what a change does to it."""

import csv
import io
import unittest

from balance import AWKWARD_RULES, COMPARISON, FORMULA, MARKUP, MATCHUPS
from command import FolderTest, run, run_json

LADDER = """
units:
  Base:
    abstract: true
    speed: 3
    weapons:
      - {range: 20, period: 1s, delay_min: 0, delay_max: 0, effect: {type: damage, amount: 10}}
  Weak: {parent: Base, life: 20, cost: {gold: 100}}
  Fair: {parent: Base, life: 50, cost: {gold: 60, gems: 40}}
  Best: {parent: Base, life: 400, cost: {gold: 100}}
"""


def cells_of(result):
    return {(cell["unit"], cell["opponent"]): cell for cell in result["cells"]}


def pairs_of(result):
    return {frozenset((change["unit"], change["opponent"])) for change in result["changes"]}


class Matrix(FolderTest):
    def test_every_cell_is_the_fight_that_it_names(self):
        result = run_json(*MATCHUPS, "--runs", 20, "--seed", 7)
        self.assertEqual(len(result["cells"]), 16)
        for (unit, opponent), cell in cells_of(result).items():
            first, second = cell["counts"]
            armies = ("--army", f"{first} {unit}", "--army", f"{second} {opponent}")
            fight = run_json("fight", "@skirmish", *armies, "--runs", 20, "--seed", 7)
            with self.subTest(armies):
                self.assertEqual((cell["wins"], cell["draws"]), (fight["wins"], fight["draws"]))
                self.assertEqual(cell["win_rate"], fight["sides"][0]["win_rate"])

    def test_counters_and_extremes_are_named(self):
        rules = self.write("rules.yaml", LADDER)
        result = run_json("matchups", rules, "--runs", 10)
        self.assertEqual(
            [(unit["unit"], unit["score"], unit["counters"]) for unit in result["units"]],
            [("Best", 1, []), ("Fair", 0.5, ["Best"]), ("Weak", 0, ["Best", "Fair"])],
        )
        self.assertEqual((result["unbeaten"], result["winless"]), (["Best"], ["Weak"]))
        text = run("matchups", rules, "--runs", 10).stdout
        self.assertIn("Nothing beats: Best\nBeating nothing: Weak\n", text)

    def test_the_margin_is_the_share_of_life_left(self):
        rules = self.write("rules.yaml", LADDER)
        result = run_json("matchups", rules, "--count", 1, "--runs", 5)
        # Weak lands its second blow in the tick in which it dies.
        self.assertEqual(cells_of(result)["Best", "Weak"]["margin"]["estimate"], 380 / 400)
        self.assertEqual(cells_of(result)["Weak", "Best"]["margin"]["estimate"], -380 / 400)

    def test_armies_are_as_even_as_whole_units_allow(self):
        rules = self.write("rules.yaml", LADDER)
        dearer = ("--set", "Best.cost.gold=800", "--runs", 4)
        cells = cells_of(run_json("matchups", rules, "--cost", 500, *dearer))
        self.assertEqual(cells["Weak", "Fair"]["counts"], [5, 5])
        self.assertEqual(cells["Best", "Fair"]["counts"], [1, 8])
        self.assertEqual(cells["Best", "Fair"]["prices"], [800, 800])
        cells = cells_of(run_json("matchups", rules, "--count", 3, *dearer))
        self.assertEqual(cells["Best", "Fair"]["counts"], [3, 3])

    def test_supply_can_be_the_measure(self):
        rules = self.write("rules.yaml", LADDER)
        supplies = ("--set", "Base.supply=0.5", "--set", "Best.supply=3")
        cells = cells_of(run_json("matchups", rules, *supplies, "--supply", 6, "--runs", 4))
        self.assertEqual(cells["Best", "Weak"]["counts"], [2, 12])

    def test_a_free_unit_is_left_out_aloud_or_refused_by_name(self):
        rules = self.write("rules.yaml", LADDER + "  Free: {parent: Base}\n")
        finished = run("matchups", rules, "--runs", 4)
        self.assertEqual(finished.returncode, 0)
        self.assertIn("cannot take part: Free", finished.stderr)
        self.assertEqual(run("matchups", rules, "--units", "Free,Best").returncode, 2)

    def test_rules_without_costs_play_equal_numbers(self):
        rules = self.write("rules.yaml", "units: {One: {life: 5}, Two: {life: 6}}")
        self.assertEqual(run_json("matchups", rules, "--runs", 4)["equal"], "count")

    def test_what_is_too_large_or_contradictory_is_refused(self):
        for words, cause in [
            (("--cost", 10**9), "limit"),
            (("--cost", 500, "--count", 5), "give one of"),
            (("--json", "--csv"), "not both"),
            (("--units", "Knigt"), "did you mean 'Knight'"),
        ]:
            with self.subTest(words):
                finished = run("matchups", "@skirmish", *words)
                self.assertEqual(finished.returncode, 2)
                self.assertIn(cause, finished.stderr)

    def test_csv_has_the_numbers_of_the_json_and_keeps_names_as_text(self):
        job = ("matchups", self.write("rules.yaml", AWKWARD_RULES), "--runs", 10)
        rows = list(csv.DictReader(io.StringIO(run(*job, "--csv").stdout)))
        self.assertEqual({row["unit"] for row in rows}, {MARKUP, "'" + FORMULA, "Plain"})
        for row, cell in zip(rows, run_json(*job)["cells"], strict=True):
            self.assertEqual([int(row["wins"]), int(row["losses"])], cell["wins"])
            self.assertEqual(float(row["win_rate_low"]), cell["win_rate"]["low"])
            self.assertEqual(float(row["margin"]), cell["margin"]["estimate"])


class Comparison(FolderTest):
    def test_a_flip_is_found_and_only_the_changed_unit_is_listed(self):
        result = run_json(*COMPARISON, "--runs", 40)
        self.assertEqual((result["matchups"], result["reached"]), (6, 3))
        self.assertTrue(all("Knight" in pair for pair in pairs_of(result)))
        flip = result["changes"][0]
        self.assertEqual(
            (flip["unit"], flip["opponent"], flip["flips"]), ("Spitter", "Knight", True)
        )
        before = cells_of(run_json(*MATCHUPS, "--runs", 40))["Spitter", "Knight"]
        self.assertEqual(flip["before"]["wins"], before["wins"])
        self.assertRegex(run(*COMPARISON, "--runs", 40).stdout, r"6 Spitter +3 Knight .* flips")

    def test_equal_rules_have_no_changes(self):
        result = run_json(*MATCHUPS, "--against", "@skirmish")
        self.assertEqual((result["reached"], result["changes"]), (0, []))

    def test_a_change_that_only_shuffles_luck_is_noise(self):
        nudged = ("--set", "Spitter.radius=0.4003", "--against", "@skirmish")
        plain = run_json(*MATCHUPS, "--runs", 60)
        self.assertNotEqual(run_json(*MATCHUPS, *nudged[:2], "--runs", 60)["hash"], plain["hash"])
        result = run_json(*MATCHUPS, *nudged, "--runs", 60)
        self.assertEqual((result["reached"], result["changes"]), (3, []))

    def test_a_new_price_changes_the_armies(self):
        old = self.write("old.yaml", LADDER)
        cheaper = ("--set", "Weak.cost.gold=20", "--cost", 500, "--runs", 30)
        flip = run_json("matchups", old, *cheaper, "--against", old)["changes"][0]
        self.assertEqual((flip["before"]["counts"], flip["after"]["counts"]), ([5, 5], [25, 5]))

    def test_units_of_one_version_alone_are_named(self):
        old = self.write("old.yaml", LADDER)
        new = self.write("new.yaml", LADDER.replace("Best", "Newest"))
        result = run_json("matchups", new, "--against", old)
        self.assertEqual((result["added"], result["removed"]), (["Newest"], ["Best"]))

    def test_too_few_runs_are_warned_of(self):
        self.assertIn("[few-runs]", run(*COMPARISON, "--runs", 5).stderr)


if __name__ == "__main__":
    unittest.main()
