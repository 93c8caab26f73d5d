"""The solver on the Keke competition's levels, against an independent breadth-first search."""

import unittest

from command import corpus_or_skip, read_table, run_json

PUZZLES = corpus_or_skip() / "puzzles"
OPTIMAL = read_table(PUZZLES / "expected/keke_optimal.tsv")
# Larger searches would take minutes under the sanitizers; `rulewright_bench solver` has them all.
MOST_STATES = 30000
NO_HURRY = ["--seconds", 600]


def solve(row, *options):
    path = PUZZLES / f"data/keke/{row['set']}_LEVELS.json"
    return run_json("puzzle", "solve", path, "--level", row["id"], *NO_HURRY, *options)[0]


class KekeTest(unittest.TestCase):
    def test_shortest_lengths_are_the_known_ones(self):
        rows = [r for r in OPTIMAL if r["result"] == "solved" and int(r["states"]) <= MOST_STATES]
        self.assertGreater(len(rows), 100)
        for row in rows:
            with self.subTest(f"{row['set']} {row['id']}"):
                answer = solve(row)
                self.assertTrue(answer["shortest"])
                self.assertEqual(len(answer["moves"]), int(row["length"]))

    def test_levels_beyond_that_search_are_solved(self):
        rows = [row for row in OPTIMAL if row["result"] == "limit"]
        for row in rows[:12]:
            with self.subTest(row["id"]):
                answer = solve(row, "--any")
                self.assertGreaterEqual(len(answer["moves"]), int(row["length"]))


if __name__ == "__main__":
    unittest.main()
