"""The levels of @puzzles can be won, and not without the words that they teach."""

import re
import unittest

from command import ROOT, FolderTest, run_json

PACK = ROOT / "packs/puzzles/shore.levels"
NO_HURRY = ["--seconds", 600]


class PackTest(FolderTest):
    def test_the_solver_wins_every_level(self):
        answers = run_json("puzzle", "solve", "@puzzles", "--any", *NO_HURRY)
        self.assertGreaterEqual(len(answers), 15)
        for answer in answers:
            with self.subTest(answer["level"]):
                choice = ["--level", answer["name"], "--moves", answer["moves"]]
                self.assertEqual(
                    run_json("puzzle", "replay", "@puzzles", *choice)["outcome"], "win"
                )

    def test_every_stored_solution_wins_on_its_last_move(self):
        for row in run_json("puzzle", "test", "@puzzles"):
            with self.subTest(row["level"]):
                self.assertEqual((row["result"], row["steps"]), ("passed", len(row["moves"])))

    def test_solutions_use_the_word_that_opens_the_way(self):
        text = PACK.read_text(encoding="utf-8")
        words = ["open", "move", "has", "shift", "tele", "float", "not", "text", "empty", "level"]
        for word in words:
            with self.subTest(word):
                pattern = re.compile(f" = {word.upper()}$", re.MULTILINE)
                path = self.write("idle.levels", pattern.sub(" = BEST", text))
                (row,) = run_json("puzzle", "test", path, "--level", word, code=1)
                self.assertEqual(row["result"], "failed")


if __name__ == "__main__":
    unittest.main()
