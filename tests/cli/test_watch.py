"""`fight --watch`, and the progress of a long job, in a real terminal."""

import re
import unittest

from balance import KNIGHTS
from command import run, run_json
from terminal import TerminalTest, tmux_or_skip


def clock(screen):
    return float(re.search(r"([\d.]+) of [\d.]+ s", screen)[1])


class Watching(TerminalTest):
    def test_the_first_run_plays_to_its_end_and_the_result_follows(self):
        wins = run_json("fight", "@skirmish", *KNIGHTS, "--runs", 1)["wins"]
        self.launch("fight", "@skirmish", *KNIGHTS, "--runs", 1, "--watch")
        self.see("q leave")
        self.press("+", "+", "+", "+")
        self.see("x16", "A wins" if wins[0] else "B wins", "is killed by")
        self.press("q")
        self.see("Damage by source", without="q leave")

    def test_it_pauses_rewinds_and_skips(self):
        self.launch("fight", "@skirmish", *KNIGHTS, "--runs", 1, "--watch")
        self.see("q leave")
        self.press("Space", "r")
        field = "".join(self.see("  0.0 of").splitlines()[1:-5])
        self.assertEqual((field.count("K"), field.count("S")), (3, 6))
        self.press("Right", "Right", "Right")
        self.assertEqual(clock(self.see("  3.0 of", "Paused", "hits")), 3)

    def test_without_a_terminal_it_is_refused(self):
        finished = run("fight", "@skirmish", *KNIGHTS, "--watch")
        self.assertEqual(finished.returncode, 2)
        self.assertIn("needs a terminal", finished.stderr)

    def test_a_long_job_shows_progress_and_the_time_left(self):
        self.launch("matchups", "@skirmish", "--runs", 20000, "--threads", 1)
        self.assertRegex(self.see(" left"), r"\[[#.]+\] +\d+%, [\d.]+ (s|min|h) left")
        self.press("C-c")


if __name__ == "__main__":
    tmux_or_skip()
    unittest.main()
