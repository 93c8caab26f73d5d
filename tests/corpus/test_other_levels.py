"""The levels of Push2Win are won under `classic`, and the other peers' files load."""

import unittest

from command import corpus_or_skip, read_table, run_json

PUZZLES = corpus_or_skip() / "puzzles"
PUSH_TO_WIN = PUZZLES / "data" / "seed-game"

# Levels 6 and 8 have no recorded moves, and those of level 4 rely on a bug. These make BALL IS WIN
# there, as its author meant.
OUR_MOVES = {
    "4": "RURDDDDRRDDDRRRDDLLUURULLLDLUUURRRDDDDDRUUUURULLLLDLUUURU",
    "6": "RRURRDRDDDRDLLLLLLDLUUUUUUUUULLLLLLLLLLDRURRRRDDDDRDRDDDRRRUULLRDDLLULUURDDDRDLLLLLDLUUUU"
    "UULU",
    "8": "RDDDDDDDDDULLLDDRRUUUUUURLLLDDDDDDRUUUUUUURRDRUUUUUUUUULLLLLLLLLDDDDDDDRRRRRRRRDRUUUUUUU"
    "RRRDDDDDDDRUUUUUURULLLDLURULDLLUULURDDDRRDDDDDD",
}


def replay(level, moves):
    return run_json("puzzle", "replay", PUSH_TO_WIN, "--level", f"Level{level}", "--moves", moves)


class OtherLevelsTest(unittest.TestCase):
    def setUp(self):
        rows = read_table(PUZZLES / "expected" / "seed_solutions.tsv")
        self.recorded = {row["level"]: row["moves"] for row in rows}

    def test_all_thirteen_levels_are_won_on_the_last_move(self):
        solutions = self.recorded | OUR_MOVES
        self.assertEqual(len(solutions), 13)
        for level, moves in solutions.items():
            with self.subTest(level):
                result = replay(level, moves)
                self.assertEqual(result["rules"], "classic")
                self.assertEqual((result["outcome"], result["steps"]), ("win", len(moves)))

    def test_the_two_worked_puzzles_are_won_by_new_rules(self):
        self.assertIn("ball is win", replay(4, OUR_MOVES["4"])["active_rules"])
        self.assertIn("fire is boy", replay(11, self.recorded["11"])["active_rules"])

    def test_a_sunken_noun_takes_its_rule_with_it(self):
        result = replay(4, self.recorded["4"])
        self.assertEqual(result["outcome"], "open")
        self.assertNotIn("star is win", result["active_rules"])

    def test_the_maps_of_baba_is_auto(self):
        folder = PUZZLES / "data" / "baba-is-auto"
        self.assertEqual(len(run_json("puzzle", "show", folder)), 6)
        result = run_json("puzzle", "replay", folder / "baba_is_you.txt", "--moves", "R" * 8)
        self.assertEqual((result["outcome"], result["steps"]), ("win", 8))

    def test_the_sets_of_the_python_port(self):
        levels = run_json("puzzle", "show", PUZZLES / "data" / "keke-py")
        self.assertEqual(len(levels), 50 + 134 + 15)


if __name__ == "__main__":
    unittest.main()
