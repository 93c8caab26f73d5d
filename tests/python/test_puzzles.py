"""Playing, cloning and solving puzzles."""

import copy
import pickle
import unittest

import rulewright
from command import run_json
from rulewright import Move, Outcome

LEVEL = rulewright.load_level("@puzzles", "push")
WITH_HOLD = """rulewright levels 1
legend:
  c = crab
  C = CRAB
  s = star
  S = STAR
  = = IS
  1 = YOU
  2 = WIN
  3 = HOLD
map:
  #############
  #C=1.S=2.S=3#
  #...........#
  #c.s........#
  #############
"""


class PuzzleTest(unittest.TestCase):
    def test_moves_leave_the_board_that_the_command_shows(self):
        puzzle = rulewright.Puzzle(LEVEL)
        puzzle.play("rr u-D")
        puzzle.step(Move.RIGHT)
        board = run_json("puzzle", "replay", "@puzzles", "--level=push", "--moves=RRUDR")["board"]
        self.assertCountEqual(
            [(piece.name, piece.x, piece.y) for piece in puzzle.pieces],
            [(piece["name"], piece["x"], piece["y"]) for piece in board],
        )

    def test_planes_and_text_show_every_piece(self):
        puzzle = rulewright.Puzzle(LEVEL)
        planes, lines = puzzle.observe(), puzzle.text().splitlines()
        self.assertEqual(planes[: len(LEVEL.kinds)].sum(), len(puzzle.pieces))
        for piece in puzzle.pieces:
            self.assertEqual(planes[LEVEL.kinds.index(piece.name), piece.y, piece.x], 1)
            name = piece.name
            name = f"the word {name[5:].upper()}:" if name.startswith("text_") else name
            (line,) = [line for line in lines if line.startswith(f"- {name}")]
            self.assertIn(f"({piece.x}, {piece.y})", line)
        self.assertIn("- STAR IS WIN", lines)

    def test_a_solution_wins_in_an_environment(self):
        solution = rulewright.solve(LEVEL, threads=1)
        self.assertEqual((solution.result, solution.is_shortest), ("solved", True))
        env = rulewright.make("puzzle/push", render_mode="text")
        env.reset(seed=1)
        steps = [env.step(move) for move in Move.parse(solution.moves)]
        self.assertEqual([step[1] for step in steps], [0] * (len(steps) - 1) + [1])
        self.assertEqual(steps[-1][2:4], (True, False))
        self.assertIn("over: win", env.render())

    def test_a_ban_can_leave_no_solution(self):
        level = rulewright.load_level("@puzzles", "you")
        self.assertEqual(rulewright.solve(level, without="star is win").result, "unsolvable")

    def test_copies_go_their_own_way(self):
        puzzle = rulewright.Puzzle(LEVEL)
        solution = LEVEL.solutions[0]
        puzzle.play(solution[:2])
        before = puzzle.hash
        for twin in puzzle.clone(), copy.deepcopy(puzzle), pickle.loads(pickle.dumps(puzzle)):
            twin.play(solution[2:])
            self.assertEqual(twin.outcome, Outcome.FIRST_WINS)
        self.assertEqual(puzzle.hash, before)

    def test_the_step_limit_truncates(self):
        env = rulewright.make("puzzle/push", step_limit=2)
        env.reset()
        self.assertEqual([env.step(Move.WAIT)[2:4] for _ in "12"], [(False, False), (False, True)])
        puzzle = rulewright.Puzzle(LEVEL, step_limit=2)
        puzzle.play(LEVEL.solutions[0])
        self.assertEqual((puzzle.tick, puzzle.outcome), (2, Outcome.DRAW))

    def test_a_word_that_is_not_simulated_is_said(self):
        (level,) = rulewright.load_levels(text=WITH_HOLD)
        with self.assertWarnsRegex(rulewright.IncompleteWarning, "hold"):
            rulewright.Puzzle(level).play("W")
        with self.assertWarnsRegex(rulewright.IncompleteWarning, "hold"):
            rulewright.solve(level)

    def test_mistakes(self):
        with self.assertRaisesRegex(rulewright.ArgumentError, "push"):
            rulewright.load_level("@puzzles", "pushh")
        with self.assertRaisesRegex(ValueError, "load_level"):
            rulewright.make("puzzle/push", levels=LEVEL, rules="keke")
        puzzle = rulewright.Puzzle(LEVEL)
        with self.assertRaisesRegex(ValueError, "'X' is no move"):
            puzzle.play("RRX")
        with self.assertRaises(rulewright.IllegalActionError):
            puzzle.step(-1)
        self.assertEqual(puzzle.tick, 0)


if __name__ == "__main__":
    unittest.main()
