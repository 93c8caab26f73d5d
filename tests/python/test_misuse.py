"""A mistake raises a clear exception, and leaves the environment as it was."""

import dataclasses
import signal
import subprocess
import sys
import time
import unittest

import numpy as np
import rulewright
from command import FolderTest
from gymnasium.error import ResetNeeded
from rulewright import ClosedError, IllegalActionError, InputError

STOP = 1

# The rocks can be pushed into more places than a search could ever try, and none of them helps.
ENDLESS_LEVEL = """rulewright levels 1
legend:
  c = crab
  C = CRAB
  r = rock
  R = ROCK
  = = IS
  1 = YOU
  2 = WIN
  4 = PUSH
level: rocks
map:
  ##################
  #C=1..........R=4#
  #................#
  #..r..r..r..r..r.#
  #....c.......R...#
  #..r..r..r..r..r.#
  #........=.......#
  #..r..r..r..r..r.#
  ########.#########
  ########2#########
  ##################
"""


def state_of(name, count, **options):
    envs = rulewright.make_vec(name, count, 1, **options)
    envs.reset(seed=9)
    return envs.get_state()


class MisuseTest(unittest.TestCase):
    def refuses(self, env, kind, pattern, call, *arguments, **options):
        before = env.get_state()
        with self.assertRaisesRegex(kind, pattern):
            call(*arguments, **options)
        self.assertEqual(env.get_state(), before)

    def test_actions_of_a_vector(self):
        envs = rulewright.make_vec("smac/3m", 4, 2)
        envs.reset(seed=1)
        stops = np.full((4, 3), STOP)
        for wrong in stops[0], stops.T, stops[..., None], STOP:
            self.refuses(envs, ValueError, r"shape \(4, 3\)", envs.step, wrong)
        for wrong in stops * 1.0, stops > 0, None, "stop":
            self.refuses(envs, TypeError, "must be integers", envs.step, wrong)
        for action in 0, 6, 9, -1, 2**32 + STOP:
            wrong = stops.copy()
            wrong[3, 2] = action
            pattern = f"action {action} is not legal for agent 2 in environment 3; it may take 1, 2"
            self.refuses(envs, IllegalActionError, pattern, envs.step, wrong)
        for fine in stops.tolist(), stops.astype(np.uint8), np.asfortranarray(stops):
            envs.step(fine)

    def test_actions_of_the_other_kinds(self):
        env = rulewright.make("puzzle/push")
        env.reset()
        self.refuses(env, IllegalActionError, "action 5", env.step, 5)
        self.refuses(env, ValueError, "shape", env.step, [1, 2])
        zoo = rulewright.make_parallel("smac/3m")
        zoo.reset()
        self.refuses(zoo, ValueError, "ally_2", zoo.step, {"ally_0": STOP})
        self.refuses(zoo, IllegalActionError, "agent 0", zoo.step, dict.fromkeys(zoo.agents, 7))

    def test_an_illegal_action_may_be_a_pass(self):
        envs = [rulewright.make("smac/3m", illegal_actions=mode) for mode in ("pass", "raise")]
        for env, actions in zip(envs, ([0, 8, 4], [STOP, STOP, 4]), strict=True):
            env.reset(seed=1)
            env.step(actions)
        self.assertEqual(envs[0].get_state(), envs[1].get_state())
        self.refuses(envs[0], IllegalActionError, "action 9", envs[0].step, [9, 1, 1])

    def test_states(self):
        envs = rulewright.make_vec("smac/3m", 2, 1)
        envs.reset(seed=1)
        good = state_of("smac/3m", 2)
        modded = rulewright.load("@smac", set={"Marine.life": 46})
        half_good = dataclasses.replace(good, games=(good.games[0], good.games[1][:-3]))
        for pattern, state in [
            ("other-rules", state_of("smac/3m", 2, rules=modded)),
            ("other-rules", state_of("smac/8m", 2)),
            ("other-setup", state_of("smac/3m", 2, step_mul=4)),
            ("other-game", state_of("puzzle/push", 2)),
            ("holds 3 games", state_of("smac/3m", 3)),
            ("cut-short", half_good),
            ("later release", dataclasses.replace(good, version=2)),
            ("wrong-form", b"not a state at all"),
        ]:
            self.refuses(envs, InputError, pattern, envs.set_state, state)
        self.refuses(envs, TypeError, "not list", envs.set_state, [])

    def test_seeds_and_options_of_a_reset(self):
        envs = rulewright.make_vec("smac/3m", 2, 1)
        envs.reset(seed=1)
        self.refuses(envs, ValueError, "seed", envs.reset, seed=-1)
        self.refuses(envs, TypeError, "seed", envs.reset, seed=1.5)
        self.refuses(envs, ValueError, "one seed or 2", envs.reset, seed=[1])
        self.refuses(envs, ValueError, "2 bools", envs.reset, options={"reset_mask": [True]})

    def test_before_a_reset_after_the_end_and_after_closing(self):
        stops = [STOP] * 3
        for env, actions in [
            (rulewright.make("smac/3m", episode_limit=1), stops),
            (rulewright.make_vec("smac/3m", autoreset_mode="Disabled", episode_limit=1), [stops]),
            (rulewright.make_parallel("smac/3m", episode_limit=1), {f"ally_{i}": 1 for i in "012"}),
        ]:
            self.assertRaises(ResetNeeded, env.step, actions)
            env.reset()
            state = env.get_state()
            env.step(actions)
            self.refuses(env, ResetNeeded, "over", env.step, actions)
            env.close()
            env.close()
            for call in env.reset, env.render, env.state, env.get_state:
                self.assertRaises(ClosedError, call)
            self.assertRaises(ClosedError, env.step, actions)
            self.assertRaises(ClosedError, env.set_state, state)

    def test_a_name_or_another_object_in_place_of_what_was_loaded(self):
        catalog = rulewright.load("@smac")
        marines = [rulewright.Unit("Marine", 0, 0)]
        for kind, call, *arguments in [
            ("Rules", rulewright.Battle, catalog, marines, marines),
            ("Unit", rulewright.Battle, rulewright.Rules(catalog, "Marine"), marines, ["Marine"]),
            ("Catalog", catalog.diff, "@smac"),
            ("Game", rulewright.Bot, rulewright.make("smac/3m")),
            ("Level", rulewright.Puzzle, "push"),
            ("Level", rulewright.solve, rulewright.load_levels("@puzzles")),
            ("Program", rulewright.Machine, "door.rws"),
        ]:
            self.assertRaisesRegex(TypeError, f"must be a {kind}, not", call, *arguments)

    def test_names_and_options(self):
        for pattern, name, options in [
            ("did you mean 'smac'", "smack/3m", {}),
            ("such as 'smac/3m'", "3m", {}),
            ("2s3z", "smac/2s3x", {}),
            ("did you mean 'obs_last_action'", "smac/3m", {"obs_last_actions": True}),
            ("reward_win", "smac/3m", {"reward_win": float("nan")}),
            ("reward_sparse", "smac/3m", {"reward_sparse": "no"}),
            ("move_amount", "smac/3m", {"move_amount": 0}),
            ("render mode", "smac/3m", {"render_mode": "text"}),
            ("num_envs", "smac/3m", {"num_envs": 10**9}),
            ("threads", "smac/3m", {"threads": 0}),
            ("step_limits", "puzzle/push", {"step_limits": 3}),
        ]:
            errors = ValueError, TypeError, rulewright.Error
            with self.subTest(name, **options), self.assertRaisesRegex(errors, pattern):
                rulewright.make_vec(name, **options)


class InterruptTest(FolderTest):
    """None of these calls would end within the test's patience."""

    def interrupt(self, setup, call, afterwards="pass"):
        program = f"""
import signal, rulewright
signal.signal(signal.SIGINT, signal.default_int_handler)
{setup}
try:
    print(flush=True)
    {call}
except KeyboardInterrupt:
    {afterwards}
    print(rulewright.load("@smac").fight(scenario="3m", runs=3).runs)
"""
        options = {
            "cwd": self.folder,
            "stdout": subprocess.PIPE,
            "stderr": subprocess.PIPE,
            "text": True,
        }
        with subprocess.Popen([sys.executable, "-c", program], **options) as process:
            try:
                process.stdout.readline()
                time.sleep(0.5)
                process.send_signal(signal.SIGINT)
                self.assertEqual(process.communicate(timeout=60), ("3\n", ""))
                self.assertEqual(process.returncode, 0)
            finally:
                process.kill()

    def test_fights(self):
        self.interrupt(
            "rules = rulewright.load('@smac')", "rules.fight(scenario='25m', runs=10**9)"
        )

    def test_one_huge_fight(self):
        setup = "rules = rulewright.load('@smac')"
        self.interrupt(setup, "rules.fight('50000 Marine', '50000 Zealot', runs=1)")

    @unittest.skipUnless(sys.platform == "linux", "it hooks the C library's exit")
    def test_a_run_that_ends_after_python_has(self):
        """The process lingers, as it does under a large library that is slow to shut down."""
        setup = """
import ctypes
libc = ctypes.CDLL(None)
libc.__cxa_atexit(libc.sleep, ctypes.c_void_p(5), None)
rules = rulewright.load("@smac")
"""
        self.interrupt(setup, "rules.fight('4000 Marine', '4000 Zealot', runs=999, threads=1)")

    def test_a_replay_is_not_replaced_by_that_of_an_interrupted_fight(self):
        self.interrupt(
            "import threading; rules = rulewright.load('@smac')",
            "rules.fight('3000 Marine', '3000 Zealot', runs=999, threads=1, record='run.replay')",
            "rules.fight('Marine', 'Zergling', record='run.replay'); "
            "[thread.join() for thread in threading.enumerate() if thread.daemon]",
        )
        self.assertIn(b"Zergling", (self.folder / "run.replay").read_bytes())

    def test_a_battle(self):
        setup = """
rules = rulewright.load("@smac", set={"Marine.life": 500000})
units = [rulewright.Unit("Marine", i % 60, i // 60) for i in range(4000)]
compiled = rulewright.Rules(rules, "Marine")
battle = rulewright.Battle(compiled, units[::2], units[1::2], time_limit=10**6)
"""
        self.interrupt(setup, "battle.play_out()")

    def test_a_script(self):
        setup = """
program = rulewright.Program(text='function Spin() { while true { ("a" + RandomFloat()).Len() } }')
machine = rulewright.Machine(program, loops=2**32 - 1, calls=2**32 - 1)
"""
        self.interrupt(setup, "machine.call('Script.Spin')")

    def test_a_slow_opponent(self):
        self.interrupt("", "rulewright.make_vec('cards/frontier', 20000, opponent='search:3000')")

    def test_the_solver(self):
        setup = f"(level,) = rulewright.load_levels(text={ENDLESS_LEVEL!r})"
        self.interrupt(setup, "rulewright.solve(level, seconds=1000)")


if __name__ == "__main__":
    unittest.main()
