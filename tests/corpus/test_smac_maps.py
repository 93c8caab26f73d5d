"""@smac against the game's own data and the task's own maps."""

import unittest

from command import corpus_or_skip, run_json

DATA = corpus_or_skip() / "sc2" / "data"
BUILD = DATA / "4.10.0.75689"
MAPS = sorted((DATA / "smac").glob("*.SC2Map"))
PACKED_MAPS = sorted((DATA / "smac-packed").glob("*.SC2Map"))


def outcomes(scenario, *rules):
    """Wins, survivors, durations, and the damage of each weapon."""
    result = run_json("fight", *rules, "--scenario", scenario, "--runs", 10, "--seed", 7)

    # The hash also covers how each set of rules numbers its effects and missiles.
    del result["layers"], result["hash"]
    return result


class SmacMapsTest(unittest.TestCase):
    maxDiff = None

    def test_every_scenario_ends_alike_seed_for_seed(self):
        self.assertEqual(len(MAPS), 23)
        for path in MAPS + PACKED_MAPS:
            with self.subTest(path):
                self.assertEqual(outcomes(path.stem, "@smac"), outcomes(path.stem, BUILD, path))


if __name__ == "__main__":
    unittest.main()
