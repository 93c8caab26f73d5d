"""`puzzle solve` and `puzzle test`, as a designer uses them."""

import unittest

from command import FolderTest, run, run_json

LEGEND = """rulewright levels 1
legend:
  b = baba
  B = BABA
  f = flag
  F = FLAG
  m = moon
  M = MOON
  = = IS
  1 = YOU
  2 = WIN
  T = TELE
  R = REVERT
  K = BACK
  L = LEVEL
  S = SINK
"""


class PuzzleTest(FolderTest):
    def level(self, *rows, keys=""):
        ring = "#" * (len(rows[0]) + 2)
        lines = [ring, *(f"#{row}#" for row in rows), ring]
        text = f"{LEGEND}level: one\n{keys}map:\n" + "".join(f"  {line}\n" for line in lines)
        return self.write("one.levels", text)

    def solve(self, *arguments, code=0):
        (answer,) = run_json("puzzle", "solve", *arguments, code=code)
        return answer

    def two_ways(self, *options, code=0):
        return self.solve("@puzzles", "--level", "two WAYS", *options, code=code)


class SolveTest(PuzzleTest):
    def test_the_shortest_solution_is_marked(self):
        answer = self.solve(self.level("B=1#F=2", "#######", "b..f..."))
        keys = ("level", "result", "moves", "shortest")
        self.assertEqual([answer[key] for key in keys], ["one", "solved", "RRR", True])

    def test_an_exhausted_search_is_a_proof(self):
        answer = self.solve(self.level("B=1#F=2", "#######", "b..#..f"))
        self.assertEqual((answer["result"], answer["moves"]), ("unsolvable", None))

    def test_doubts_turn_a_proof_into_unknown(self):
        for word, reason in (("T", "chance"), ("R", "only inferred"), ("K", "not simulated")):
            with self.subTest(reason):
                path = self.level("B=1#F=2", "#######", f"M={word}####", "#######", "bmmm#.f")
                answer = self.solve(path, code=1)
                self.assertEqual(answer["result"], "unknown")
                self.assertIn(reason, answer["reason"])

    def test_a_lucky_solution_is_not_called_shortest(self):
        answer = self.solve(self.level("B=1#F=2", "#######", "M=T####", "#######", "bm#mfm."))
        self.assertEqual((answer["result"], answer["shortest"]), ("solved", False))
        self.assertIn("chance", answer["reason"])

    def test_another_ending_is_no_win_but_is_named(self):
        answer = self.solve(self.level("B=1#F=2", "#######", "bL.=F##"))
        self.assertEqual(answer["result"], "unsolvable")
        self.assertIn("transformed", answer["reason"])

    def test_limits_give_unknown_with_the_reason(self):
        # The flag is walled in, behind more ways to lay out the words than can be tried.
        rows = ["B=1#F=2#f#", "#" * 10, "b" + "." * 9, *["..1.2.1.2.", "." * 10] * 3]
        path = self.level(*rows)
        for option, value, reason in (("--seconds", 0.05, "time"), ("--memory", 1, "memory")):
            with self.subTest(option):
                answer = self.solve(path, option, value, code=1)
                self.assertEqual(
                    (answer["result"], answer["reason"]), ("unknown", f"{reason} ran out")
                )

    def test_from_solves_what_remains(self):
        self.assertEqual(self.two_ways("--from", "u-l")["moves"], "DDD")
        self.assertEqual(self.two_ways("--from", "ULDDD")["moves"], "")

    def test_shorter_than_excludes_its_own_length(self):
        self.assertEqual(self.two_ways("--shorter-than", 6)["moves"], "ULDDD")
        self.assertEqual(self.two_ways("--shorter-than", 5)["result"], "unsolvable")

    def test_without_finds_the_other_way(self):
        moves = self.two_ways("--without", "ROCK is win", "--any")["moves"]
        self.assertGreater(len(moves), 5)
        replay = ["puzzle", "replay", "@puzzles", "--level", "defeat", "--moves"]
        self.assertEqual(run_json(*replay, moves)["outcome"], "win")
        for count in range(1, len(moves) + 1):
            self.assertNotIn("ROCK IS WIN", run(*replay, moves[:count]).stdout)
        self.assertIn("ROCK IS WIN", run(*replay, "U").stdout)

    def test_a_banned_rule_that_holds_at_the_start_cannot_win(self):
        path = self.level("B=1#F=2", "#######", "b..f...")
        self.assertEqual(self.solve(path, "--without", "flag is win")["result"], "unsolvable")

    def test_a_ban_covers_a_rule_that_lasts_less_than_a_turn(self):
        path = self.level("B=1#F=2", "#######", "M=S####", "#######", "bLm=2##")
        self.assertEqual(self.solve(path)["moves"], "R")
        self.assertEqual(self.solve(path, "--without", "level is win")["result"], "unsolvable")

    def test_bans_take_conditions_and_not(self):
        for level, rule in (("on", "rock on grass is win"), ("not", "wall is not stop")):
            with self.subTest(rule):
                stored = run_json("puzzle", "test", "@puzzles", "--level", level)[0]["moves"]
                options = ["--level", level, "--from", stored[:-1], "--shorter-than", 2]
                self.assertEqual(self.solve("@puzzles", *options)["result"], "solved")
                banned = self.solve("@puzzles", *options, "--without", rule)
                self.assertEqual(banned["result"], "unsolvable")

    def test_slips_in_options_are_named(self):
        for option, value, text in (
            ("--without", "rokc is win", "'rock'"),
            ("--without", "rock win", "[not-a-rule]"),
            ("--without", "win is rock", "[not-a-rule]"),
            ("--without", "rock is win you", "[not-a-rule]"),
            ("--without", "", "[not-a-rule]"),
            ("--from", "UXU", "[unknown-move]"),
            ("--seconds", "soon", "--seconds"),
        ):
            with self.subTest(value):
                finished = run("puzzle", "solve", "@puzzles", "--level", "defeat", option, value)
                self.assertEqual(finished.returncode, 2)
                self.assertIn(text, finished.stderr)

    def test_threads_change_no_answer(self):
        for choice in (["--level", "sink"], ["--any"]):
            options = ["puzzle", "solve", "@puzzles", *choice, "--seconds", 600, "--threads"]
            alone, shared = (
                [answer["moves"] for answer in run_json(*options, threads)] for threads in (1, 3)
            )
            self.assertEqual(alone, shared)

    def test_a_stored_solution_plays_no_part(self):
        path = self.level("B=1#F=2", "#######", "b..f...", keys="solution: LLWRRR\n")
        self.assertEqual(self.solve(path, "--any")["moves"], "RRR")


class RetestTest(PuzzleTest):
    def test_an_edit_that_breaks_a_solution_fails(self):
        for row, code, text in (("b..f...", 0, "wins in 3"), ("b...f..", 1, "no win after 3")):
            path = self.level("B=1#F=2", "#######", row, keys="solution: RRR\n")
            finished = run("puzzle", "test", path)
            self.assertEqual(finished.returncode, code)
            self.assertIn(text, finished.stdout)

    def test_a_win_with_a_word_that_is_not_simulated_is_no_pass(self):
        path = self.level("B=1#F=2", "#######", "M=K####", "b..f...", keys="solution: RRR\n")
        self.assertEqual(run_json("puzzle", "test", path, code=1)[0]["result"], "incomplete")
        allowed = run("puzzle", "test", path, "--allow-incomplete")
        self.assertEqual(allowed.returncode, 0)
        self.assertIn("[missing-word]", allowed.stderr)

    def test_testing_nothing_is_no_pass(self):
        rows = run_json("puzzle", "test", self.level("B=1#F=2", "b..f..."), code=1)
        self.assertEqual([row["result"] for row in rows], ["untested"])


if __name__ == "__main__":
    unittest.main()
