"""`puzzle play` in a real terminal."""

import subprocess
import unicodedata
import unittest

from command import run
from terminal import PROMPT, TerminalTest, tmux_or_skip


def column_of(row, text):
    before = row[: row.index(text)]
    return sum(2 if unicodedata.east_asian_width(each) == "W" else 1 for each in before)


class PlayTest(TerminalTest):
    def start(self, *arguments):
        self.launch("puzzle", "play", *arguments)
        self.see("q quit")

    def assert_restored(self):
        self.see(PROMPT, without="q quit")
        self.assertEqual(self.tmux("display", "-p", "#{alternate_on}#{cursor_flag}"), "01\n")
        self.press("echo $((6 * 7))x", "Enter")
        self.see("echo $((6 * 7))x", "42x")

    def test_a_win_leads_to_the_next_level_and_is_printed_at_the_end(self):
        self.start()
        self.press("Right", "Right", "Down", "Right", "Right", "Right", "Right", "Up")
        self.see("You win!", "8 moves")
        self.press("Enter")
        self.see("Pebbles", "0 moves")
        self.press("q")
        self.see("level 1 won by RRDRRRRU")
        self.assert_restored()

    def test_an_interrupt_restores_the_terminal(self):
        self.start()
        self.press("C-c")
        self.assert_restored()

    def test_rules_follow_moves_undo_and_restart(self):
        self.start("--level", "Sea wall")
        self.see("wall is stop")
        self.press("Up", "Up")
        self.see("2 moves", without="wall is stop")
        self.press("z")
        self.see("1 move", "wall is stop")
        self.press("Up", "Space", "r")
        self.see("0 moves", "wall is stop")

    def test_only_the_words_of_a_rule_are_lit(self):
        self.start("--level", "Sea wall")
        reversed_video = "\x1b[7m"

        def is_lit():
            rows = self.tmux("capture-pane", "-p", "-e").splitlines()
            return reversed_video in next(row for row in rows if "STOP" in row)

        self.assertTrue(is_lit())
        self.press("Up", "Up")
        self.see("2 moves", without="wall is stop")
        self.assertFalse(is_lit())

    def test_hints_lead_to_the_win_or_say_that_there_is_none(self):
        self.start("--level", "Change of shell")
        self.press("h")
        self.see("Hint: go up", "wins in 10")
        self.press(*"h" * 10)
        self.see("You win!")
        self.press("r", "Right", "Up", "Up", "Up", "Up")
        self.see("Nothing is YOU")
        self.press("h")
        self.see("no win from here")

    def test_the_list_opens_a_level(self):
        self.start()
        self.press("l")
        self.see("Levels", "The whole shore")
        self.press("Down", "Down", "Enter")
        self.see("Sea wall", "level 3 of")

    def test_chinese_words_keep_their_columns(self):
        self.start("--level", "Lock and key", "--chinese")
        rows = self.see("蟹", "钥", "赢").splitlines()
        # STAR IS WIN runs downwards. Its first word follows eight wide ones, and its last none.
        star = next(row for row in rows if "蟹" in row and "星" in row)
        win = next(row for row in rows if "赢" in row and "是" not in row[: row.index("赢")])
        self.assertEqual(column_of(star, "星"), column_of(win, "赢"))
        self.press("c")
        self.see("CRAB", without="蟹")

    def test_play_goes_on_at_any_size(self):
        self.start()
        for columns, rows in ((1, 1), (12, 4), (30, 9), (200, 60)):
            self.tmux("resize-window", "-x", str(columns), "-y", str(rows))
            self.press("Space")
        self.see("4 moves", "CRAB", "q quit")

    def test_it_needs_a_terminal(self):
        finished = run("puzzle", "play", stdin=subprocess.DEVNULL)
        self.assertEqual(finished.returncode, 2)
        self.assertIn("needs a terminal", finished.stderr)


if __name__ == "__main__":
    tmux_or_skip()
    unittest.main()
