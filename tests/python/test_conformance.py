"""Gymnasium's and PettingZoo's own checks, on every environment."""

import contextlib
import functools
import io
import unittest
import warnings

import gymnasium
import rulewright
from gymnasium.utils.env_checker import check_env
from gymnasium.wrappers.vector import DictInfoToList, NormalizeObservation, RecordEpisodeStatistics
from pettingzoo.test import api_test, parallel_api_test, parallel_seed_test, seed_test

NAMES = rulewright.environments()
SETUPS = [(name, {}) for name in NAMES] + [
    ("smac/5m_vs_6m", {"self_play": True}),
    ("smac/MMM2", {"self_play": True}),
    ("cards/frontier", {"self_play": True}),
]


def quietly(check, *arguments):
    with contextlib.redirect_stdout(io.StringIO()):
        check(*arguments)


class ConformanceTest(unittest.TestCase):
    def setUp(self):
        self.enterContext(warnings.catch_warnings())
        warnings.simplefilter("error")

    def test_there_are_all_the_maps(self):
        self.assertEqual(sum(name.startswith("smac/") for name in NAMES), 23)

    def test_check_env(self):
        # It draws an action in one position and plays it in another, where it need not be legal.
        for name, options in SETUPS:
            with self.subTest(name, **options):
                check_env(rulewright.make(name, illegal_actions="pass", **options))
        for name in "smac/3m", "puzzle/push":
            check_env(rulewright.make(name))

    def test_pettingzoo_in_parallel(self):
        for name, options in SETUPS:
            if name.startswith("cards/"):
                continue
            with self.subTest(name, **options):
                create = functools.partial(rulewright.make_parallel, name, **options)
                quietly(parallel_api_test, create(), 400)
                parallel_seed_test(create, 20)

    def test_pettingzoo_by_turns(self):
        # It advises against the dict in which PettingZoo's own card games give their masks.
        warnings.filterwarnings("ignore", "Observation (is not a NumPy array|space for each agent)")
        warnings.filterwarnings("ignore", "Action mask numpy array is all zeros")
        create = functools.partial(rulewright.make_aec, "cards/frontier")
        quietly(api_test, create(), 400)
        seed_test(create)

    def test_gymnasiums_own_makers_and_wrappers(self):
        env = gymnasium.make("Rulewright-v0", name="smac/3m")
        env.reset(seed=1)
        env.step(env.action_space.sample())
        envs = gymnasium.make_vec("Rulewright-v0", 3, name="smac/3m")
        self.assertIsInstance(envs, rulewright.VectorEnv)
        envs = DictInfoToList(RecordEpisodeStatistics(NormalizeObservation(envs)))
        envs.reset(seed=1)
        infos = [info for _ in range(70) for info in envs.step(envs.action_space.sample())[4]]
        self.assertGreaterEqual(sum("episode" in info for info in infos), 3)


if __name__ == "__main__":
    unittest.main()
