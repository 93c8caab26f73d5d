"""Cards that ask for too much, and damaged files, under caps on memory and time."""

import json
import unittest

from command import ROOT, FolderTest, run_capped
from mutation import assert_survives_mutations

SAMPLES = ROOT / "tests" / "samples"
ONE_GAME = ("--games", 1, "--threads", 1)
POSITION = """positions:
  Siege:
    turn: 5
    first: {hand: [Levy], support: [{card: Clerk, revealed: true}], rest_of: Mixed, hq_place: 1}
    second: {hq: Keep, hq_defense: 6, frontline: [{card: Rover, damage: 1}], deck: [Banner]}
"""


class LimitTest(FolderTest):
    def skipped(self, body):
        """What a game skips when a unit does this at the start of each turn."""
        rules = "cards: {Pest: {type: infantry, defense: 9}}\n"
        self.write("a.yaml", rules + "positions: {P: {first: {support: [Pest]}}}")
        self.write("a.rws", f"class Pest : BaseCardObject {{ event OnStartOfTurn() {{ {body} }} }}")
        words = ("cards", "selfplay", self.folder, "--position", "P", *ONE_GAME, "--json")
        finished = run_capped(*words)
        self.assertEqual(finished.returncode, 1, finished.stderr)
        result = json.loads(finished.stdout)
        self.assertEqual(result["illegal"], 0)
        return " ".join(result["skipped"])

    def test_each_limit_of_a_game_is_named(self):
        calls = {
            "limit on calls": "GetOppositeSide()",
            "limit of cards": 'cardFunction.SpawnCardInHandBySide(side, "Pest", cardID)',
            "limit of bonuses": 'cardFunction.CustomAbilityAdd("a" + i, cardID, cardID)',
            "limit of waiting choices": "cardFunction.selectTargetFromHand(cardID)",
            "limit of keys": 'cardFunction.JSON_SetInt(self, "a" + i, 1)',
        }
        for limit, call in calls.items():
            count = 300000 if limit == "limit on calls" else 2100
            with self.subTest(limit):
                self.assertIn(limit, self.skipped(f"for i in 0..{count} {{ {call} }}"))

    def test_each_limit_of_a_set_is_named(self):
        def cards(count, fields):
            lines = (f"  C{i}: {{type: order{fields.format(i)}}}\n" for i in range(count))
            return "cards:\n" + "".join(lines)

        cases = {
            "60000 cards": cards(60001, ""),
            "31 factions": cards(32, ", faction: f{}"),
            "120": "decks: {Tall: {size: 121}}",
        }
        for limit, text in cases.items():
            with self.subTest(limit):
                finished = run_capped("cards", "selfplay", self.write("a.yaml", text), *ONE_GAME)
                self.assertNotEqual(finished.returncode, 0)
                self.assertIn(limit, finished.stderr)


class DamageTest(FolderTest):
    def test_damaged_cards_give_a_result_or_a_message(self):
        rules = self.write("a.yaml", (SAMPLES / "card-rules-1.yaml").read_text("utf-8") + POSITION)
        scripts = self.write("a.rws", (SAMPLES / "card-rules-1.rws").read_bytes())
        words = ("cards", "selfplay", self.folder, "--position", "Siege", "--referee", *ONE_GAME)
        assert_survives_mutations(rules, *words, count=100)
        assert_survives_mutations(scripts, *words, count=40)


if __name__ == "__main__":
    unittest.main()
