"""The commands `puzzle replay`, `show` and `convert`."""

import unittest
from xml.etree import ElementTree

from command import ROOT, FolderTest, run, run_json

SVG = "{http://www.w3.org/2000/svg}"
LEVELS = """
legend:
  b = baba
  B = BABA
  f = flag
  F = FLAG
  = = IS
  Y = YOU
  W = WIN
  H = HOLD
level: walk
name: <Short> & sweet
solution: RRR
map:
  B=Y.
  F=W.
  b..f
level: held
map:
  B=Y.
  B=H.
  b...
"""


class PuzzleCommandsTest(FolderTest):
    def setUp(self):
        super().setUp()
        self.levels = self.write("two.levels", LEVELS)
        self.walk = (self.levels, "--level", "walk")

    def replay(self, moves, *more):
        return run_json("puzzle", "replay", *self.walk, "--moves", moves, *more)

    def assert_refused(self, code, *arguments):
        finished = run("puzzle", *arguments)
        self.assertEqual(finished.returncode, 2)
        self.assertIn(f"[{code}]", finished.stderr)

    def test_a_replay_stops_at_a_win(self):
        result = self.replay("rS w-RRLL")
        self.assertEqual((result["outcome"], result["steps"]), ("win", 5))
        self.assertIn({"name": "baba", "x": 4, "y": 3}, result["board"])
        self.assertIn({"name": "text_baba", "x": 1, "y": 1}, result["board"])
        self.assertIn("Won after 3 moves.", run("puzzle", "replay", *self.walk).stdout)

    def test_moves_that_do_not_win_are_no_error(self):
        self.assertEqual(self.replay("R")["outcome"], "open")
        self.assertEqual(self.replay("")["steps"], 0)

    def test_only_the_last_move_may_leave_the_level(self):
        self.assertEqual(self.replay("RRRX")["outcome"], "win")
        self.assert_refused("unknown-move", "replay", *self.walk, "--moves", "RZR")

    def test_the_rule_set_can_be_overridden(self):
        self.assertEqual(self.replay("R", "--rules", "keke")["rules"], "keke")

    def test_a_missing_word_makes_the_result_incomplete(self):
        arguments = ("puzzle", "replay", self.levels, "--level", "held", "--moves", "R")
        self.assertEqual(run_json(*arguments, code=1)["missing_word"], "hold")
        self.assertIn("'hold'", run(*arguments).stderr)
        self.assertEqual(run(*arguments, "--allow-incomplete").returncode, 0)

    def test_a_level_must_be_chosen(self):
        self.assert_refused("which-level", "replay", self.levels, "--moves", "R")
        self.assert_refused("unknown-level", "show", self.levels, "--level", "wakl")
        self.assertEqual(
            [each["level"] for each in run_json("puzzle", "show", self.levels)], ["walk", "held"]
        )

    def test_text_shows_the_board_and_its_rules(self):
        text = run("puzzle", "show", *self.walk, "--moves", "R").stdout
        self.assertIn("  3 .    @>   .    |>", text)
        self.assertIn("BABA IS YOU\nFLAG IS WIN\n", text)

    def test_a_picture_moves_only_if_there_are_moves(self):
        still = ElementTree.fromstring(run("puzzle", "show", *self.walk, "--svg").stdout)
        self.assertIn("<Short> & sweet", [text.text for text in still.iter(SVG + "text")])
        self.assertEqual(list(still.iter(SVG + "animateTransform")), [])

        path = self.folder / "walk.svg"
        run("puzzle", "show", *self.walk, "--solution", "--output", path)
        (walk,) = ElementTree.parse(path).iter(SVG + "animateTransform")
        places = walk.get("values").split(";")
        self.assertEqual((places[0], places[-1]), ("48 112", "144 112"))
        self.assertEqual(len(places), len(walk.get("keyTimes").split(";")))

    def test_no_output_overwrites_an_input(self):
        for arguments in (("convert", "--output"), ("show", "--output"), ("replay", "--record")):
            self.assertEqual(run("puzzle", *arguments, self.levels, *self.walk).returncode, 2)
            self.assertEqual(self.levels.read_text(encoding="utf-8"), LEVELS)

    def test_a_recording_holds_its_level(self):
        path = self.folder / "walk.replay"
        self.replay("RRR", "--record", path)
        self.levels.unlink()
        result = run_json("replay", path, "--rollback", 2)
        self.assertEqual((result["ok"], result["tick"]), (True, 3))

    def test_a_recording_does_not_seem_to_hold_for_another_level(self):
        path = self.folder / "walk.replay"
        self.replay("RRR", "--record", path)
        for others in ([self.levels], ["--against", self.levels], ["--set", "rock.push=1"]):
            (refusal,) = run_json("replay", path, *others, code=2)["diagnostics"]
            self.assertEqual(refusal["code"], "rules-unused")

    def test_recordings_of_format_version_one_still_hold(self):
        for rules in ("baba", "keke", "classic"):
            sample = ROOT / "tests" / "samples" / f"puzzle-{rules}-1.replay"
            self.assertTrue(run_json("replay", sample)["ok"])


if __name__ == "__main__":
    unittest.main()
