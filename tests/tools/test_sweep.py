"""`sweep`: ranges, the search for a win rate, and fields that do nothing."""

import csv
import io
import unittest

from balance import KNIGHTS, SWEEP
from command import FolderTest, run, run_json

# Each lands a blow of 10 in the same tick, so a duel turns on who needs more of them.
DUEL = """
units:
  Red:
    life: 50
    speed: 3
    weapons:
      - {range: 20, period: 1s, delay_min: 0, delay_max: 0, effect: {type: damage, amount: 10}}
  Blue: {parent: Red, life: 95}
"""


def sweep(*words, **options):
    return run_json("sweep", "@skirmish", *KNIGHTS, "--runs", 5, *words, **options)


class Sweep(FolderTest):
    def duel(self, *words):
        armies = ("--army", "Red", "--army", "Blue", "--runs", 10)
        return ("sweep", self.write("duel.yaml", DUEL), *armies, *words)

    def test_every_point_is_the_fight_with_that_value_set(self):
        for point in run_json(*SWEEP, "--runs", 20)["points"]:
            change = f"Knight.life={point['values'][0]}"
            fight = run_json("fight", "@skirmish", *KNIGHTS, "--set", change, "--runs", 20)
            self.assertEqual(point["wins"], fight["wins"], change)

    def test_values_are_read_as_people_write_them(self):
        cases = {
            "Knight.life=100..150": list(range(100, 151, 5)),
            "Knight.life = 150 .. 100 : 20": [100, 120, 140, 150],
            "Knight.life=300, 100,100,200": [100, 200, 300],
            "Knight.armor=-1..2": [-1, 0, 1, 2],
            "Lance.period=1.0..1.3": [1, 1.1, 1.2, 1.3],
            "Lance.period=500ms..1500ms:500": [500, 1000, 1500],
            "Lance.period=.05s,1s": [0.05, 1],
        }
        for text, values in cases.items():
            with self.subTest(text):
                self.assertEqual(sweep("--vary", text)["axes"][0]["values"], values)

    def test_a_unit_is_passed_on_with_the_value(self):
        in_seconds = sweep("--vary", "Lance.period=0.05,1.5")
        self.assertEqual(
            sweep("--vary", "Lance.period=50..1500ms:1450")["hash"], in_seconds["hash"]
        )

    def test_a_bad_range_is_refused_with_its_cause(self):
        cases = {
            "Knight.life": "ID.FIELD=LOW..HIGH",
            "Knight.life=100-150": "range of numbers",
            "Knight.life=1,5..2,5": "range of numbers",
            "Knight.life=100": "only one value",
            "Knight.life=1..9:0": "step",
            "Knight.life=1..99999:1": "limit",
            "Knight.life=1..99999999999999999999": "nine digits",
            "Lance.period=500ms..2s": "one unit",
            "Knight.lfie=1..9": "did you mean 'life'",
            "Knight.life=0..9": "out of range",
            "Knight.radius=1,500": "out of range",
        }
        for text, cause in cases.items():
            with self.subTest(text):
                finished = run("sweep", "@skirmish", *KNIGHTS, "--vary", text)
                self.assertEqual((finished.returncode, finished.stdout), (2, ""))
                self.assertIn(cause, finished.stderr)

    def test_the_search_finds_the_exact_value_of_a_jump(self):
        job = self.duel("--vary", "Red.life=10..500", "--target", "50%")
        (found,) = run_json(*job)["found"]
        self.assertEqual((found["between"], found["met"]), ([100, 101], False))
        self.assertIn("Red.life=101 jumps past 50%", run(*job).stdout)

    def test_the_search_follows_a_falling_rate_to_the_places_written(self):
        job = self.duel("--vary", "Blue.life=10.0..90.0", "--target", 0.5)
        self.assertEqual(run_json(*job)["found"][0]["between"], [40, 40.1])

    def test_with_two_fields_each_row_is_searched(self):
        both = ("--vary", "Red.life=10..500", "--vary", "Blue.life=35,75", "--target", "50%")
        found = run_json(*self.duel(*both))["found"]
        self.assertEqual([row["between"] for row in found], [[40, 41], [80, 81]])

    def test_a_target_out_of_reach_is_said_to_be(self):
        job = self.duel("--vary", "Red.life=10..50", "--target", "50%")
        self.assertIsNone(run_json(*job)["found"][0]["between"])
        self.assertIn("do not pass 50%", run(*job).stdout)

    def test_a_field_without_effect_is_reported_as_such(self):
        both = ("--vary", "Knight.life=100,300", "--vary")
        for axis, effect in [
            ("Pike.period=1..2", "unreached"),
            ("Knight.cost.gold=1,999", "none"),
            ("Knight.armor=0,5", "some"),
        ]:
            with self.subTest(axis):
                self.assertEqual(
                    [each["effect"] for each in sweep(*both, axis)["axes"]], ["some", effect]
                )
                text = run("sweep", "@skirmish", *KNIGHTS, "--runs", 5, *both, axis).stdout
                self.assertEqual("has no effect" in text, effect != "some")

    def test_a_field_that_only_shuffles_luck_has_no_effect_beyond_noise(self):
        job = ("sweep", "@skirmish", *KNIGHTS, "--vary", "Spitter.radius=0.4,0.4003")
        self.assertEqual(run_json(*job)["axes"][0]["effect"], "noise")

    def test_a_scenario_can_be_swept(self):
        job = ("sweep", "@smac", "--scenario", "3m", "--runs", 10)
        low, high = run_json(*job, "--vary", "Marine.life=20,90")["points"]
        fight = run_json("fight", *job[1:], "--set", "Marine.life=90")
        self.assertEqual(high["wins"], fight["wins"])
        self.assertNotEqual(low["margin"], high["margin"])

    def test_a_card_can_be_swept(self):
        decks = ("@frontier", "--deck", "Ironmark", "--deck", "Skyreach")
        result = run_json("sweep", *decks, "--vary", "FieldGun.attack=0,9", "--runs", 150)
        self.assertIn(result["axes"][0]["effect"], ("some", "noise"))
        for point in result["points"]:
            change = f"FieldGun.attack={point['values'][0]}"
            games = run_json("cards", "selfplay", *decks, "--set", change, "--games", 150)
            self.assertEqual(point["wins"], games["wins"])

    def test_a_sweep_with_nothing_to_play_asks_for_armies(self):
        finished = run("sweep", "@skirmish", "--vary", "Knight.life=1..9")
        self.assertNotEqual(finished.returncode, 0)
        self.assertIn("give --army twice", finished.stderr)

    def test_csv_has_the_numbers_of_the_json(self):
        rows = csv.DictReader(io.StringIO(run(*SWEEP, "--runs", 10, "--csv").stdout))
        self.assertEqual(
            [(float(row["Knight.life"]), float(row["win_rate"])) for row in rows],
            [
                (p["values"][0], p["win_rate"]["estimate"])
                for p in run_json(*SWEEP, "--runs", 10)["points"]
            ],
        )


if __name__ == "__main__":
    unittest.main()
