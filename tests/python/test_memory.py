"""Memory stays flat, in C and in Python."""

import gc
import resource
import unittest
from pathlib import Path

import rulewright

SLACK_BYTES = 1 << 20


def resident_bytes():
    gc.collect()
    return int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize()


@unittest.skipUnless(Path("/proc/self/statm").exists(), "it asks Linux for the memory in use")
class MemoryTest(unittest.TestCase):
    def stays_flat(self, work, times):
        for _ in range(times // 10):
            work()
        before = resident_bytes()
        for _ in range(times):
            work()
        self.assertLess(resident_bytes() - before, SLACK_BYTES)

    def steps(self, name, total):
        envs = rulewright.make_vec(name, 100, threads=1)
        envs.reset(seed=1)
        self.stays_flat(lambda: envs.step(envs.sample_legal_actions()), total // 100)

    def test_ten_million_steps(self):
        self.steps("smac/3m", 10_000_000)

    def test_the_other_games(self):
        self.steps("puzzle/push", 1_000_000)
        self.steps("cards/frontier", 500_000)

    def test_what_is_dropped_is_freed(self):
        def work():
            rules = rulewright.load("@smac")
            rules.fight("1 Marine", "1 Marine", runs=1, threads=1)
            env = rulewright.make("smac/3m", rules=rules)
            env.reset()
            env.set_state(env.clone_game())

        self.stays_flat(work, 500)


if __name__ == "__main__":
    unittest.main()
