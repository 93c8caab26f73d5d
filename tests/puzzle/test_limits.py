"""Levels that ask for too much, under caps on memory and time."""

import json
import unittest

from command import FolderTest, run_capped

WORDS = "legend:\n b = baba\n B = BABA\n = = IS\n Y = YOU\n E = EMPTY\n A = ALL\n M = MORE\n"


def stack(name, height):
    return " + ".join([name] * height)


def rows(*first, size, rest="."):
    """A square map that starts with these rows."""
    lines = [row.ljust(size, rest) for row in (*first, *[""] * (size - len(first)))]
    return "map:\n" + "\n".join(lines) + "\n"


class LoadingTest(FolderTest):
    def test_each_limit_is_named(self):
        many_kinds = " + ".join(f"thing{number}" for number in range(128))
        heaps = f"legend: h = {stack('rock', 1000)}\n"
        cases = {
            "128 rows": "map: " + "." * 100000,
            "255 kinds": f"legend: k = {many_kinds}\nmap: k",
            "30000 objects": heaps + "map: " + "h" * 31,
            "1000 objects in one cell": heaps + "map: h\nlayer: h",
            "at most 2000 objects": f"legend: h = {stack('rock', 100000)}",
            "256 MiB": f"author: {'x' * 100000}\n"
            + "".join(f"level: {number}\nmap: .\n" for number in range(20000)),
        }
        for limit, text in cases.items():
            with self.subTest(limit):
                finished = run_capped("puzzle", "show", self.write("big.levels", text))
                self.assertEqual(finished.returncode, 2)
                self.assertIn("[level-too-large]", finished.stderr)
                self.assertIn(limit, finished.stderr)

    def test_the_largest_level_of_stacks_converts_to_one_map(self):
        path = self.write("big.levels", "legend: s = tile + rock\n" + rows(size=120, rest="s"))
        self.assertLess(len(run_capped("puzzle", "convert", path).stdout), 20000)


class PlayingTest(FolderTest):
    def outcome(self, text, moves):
        path = self.write("mine.levels", text)
        finished = run_capped("puzzle", "replay", path, "--moves", moves, "--json")
        return json.loads(finished.stdout)["outcome"]

    def test_things_that_make_each_other_end_the_level(self):
        text = (
            "legend:\n f = fire\n F = FIRE\n m = MAKE\n h = HAS\n A = ALL\n r = rock\n"
            " R = ROCK\n = = IS\nmap:\nFmA\nFhA\nR=F\nfr.\n"
        )
        self.assertEqual(self.outcome(text, "W" * 40), "too-complex")

    def test_objects_that_gather_in_one_cell_end_the_level(self):
        text = WORDS + f" h = {stack('baba', 600)}\nmap:\nB=Y\n.hh\n"
        self.assertEqual(self.outcome(text, "L"), "open")
        self.assertEqual(self.outcome(text, "R"), "too-complex")

    def test_a_rule_can_stand_only_so_often(self):
        for height, outcome in ((15, "open"), (16, "too-complex")):
            text = WORDS + f" N = {stack('BABA', height)}\n P = {stack('YOU', height)}\n"
            self.assertEqual(self.outcome(text + "map:\nN=P\nb..\n", "R"), outcome)

    def test_stacks_of_letters_that_never_finish_a_word_end_the_level(self):
        for height, outcome in ((2, "open"), (200, "too-complex")):
            letters = "".join(f" {s.lower()} = {stack(f'{s} (letter)', height)}\n" for s in "ABX")
            text = f"legend:\n{letters} N = BABABAX (noun)\nmap: bababa.x\n"
            self.assertEqual(self.outcome(text, "W"), outcome)

    def test_filling_the_largest_level_is_quick(self):
        text = WORDS + " r = rock\n k = key\n"
        self.assertEqual(self.outcome(text + rows("E=A", "b", size=126), "WW"), "open")
        self.assertEqual(self.outcome(text + rows("E=A", "brk", size=126), "W"), "too-complex")


if __name__ == "__main__":
    unittest.main()
