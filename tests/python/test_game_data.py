"""The package on the games' real files."""

import json
import unittest

import rulewright
from blueprint_corpus import CORPUS as BLUEPRINTS
from blueprint_corpus import sources
from command import corpus_or_skip
from rulewright import Battle, Outcome, Rules, StarCraft2Env, Unit
from smac_sizes import SIZE_KEYS, SIZES

SC2 = corpus_or_skip() / "sc2"


class GameDataTest(unittest.TestCase):
    def test_every_map_has_its_sizes_on_the_games_own_data(self):
        self.assertEqual(len(SIZES), 23)
        for name, sizes in SIZES.items():
            for rules in "@smac", [SC2 / "data/4.10.0.75689", SC2 / f"data/smac/{name}.SC2Map"]:
                with self.subTest(name, rules=rules):
                    env = StarCraft2Env(name, rules=rules, heuristic_ai=True)
                    info = env.get_env_info()
                    self.assertEqual(tuple(info[key] for key in SIZE_KEYS), sizes)
                    env.reset()
                    while not env.step([0] * env.n_agents)[1]:
                        pass

    def test_a_mod_reaches_the_environment(self):
        rules = rulewright.load(SC2 / "data/5.0.14.93333", set={"Marine.LifeMax": 60})
        env = StarCraft2Env("3m", rules=rules)
        env.reset()
        self.assertEqual((env.agents[0].health, env.enemies[0].health_max), (60, 60))

    def test_the_games_own_buffs_and_upgrades(self):
        ladder = rulewright.load(SC2 / "data/5.0.14.93333")

        def outcome(upgrades, buffs):
            rules = Rules(ladder, "Marine", (upgrades, []), ["Stimpack"])
            ours = [Unit("Marine", 10, y, buffs=buffs) for y in range(9)]
            return Battle(rules, ours, [Unit("Marine", 15, y) for y in range(10)]).play_out()

        self.assertEqual(outcome([], []), Outcome.SECOND_WINS)
        self.assertEqual(
            outcome(["ShieldWall", "TerranInfantryWeaponsLevel1"], []), Outcome.FIRST_WINS
        )
        self.assertEqual(outcome([], {"Stimpack": 10}), Outcome.FIRST_WINS)

    def test_real_blueprints(self):
        lines = (BLUEPRINTS / "expected/aoc2021.jsonl").read_text(encoding="utf-8").splitlines()
        cases = [case for case in map(json.loads, lines) if "file_lines" not in case]
        machine = rulewright.Machine(rulewright.Program(*sources("unlicensed/aoc2021")))
        self.assertGreater(len(cases), 10)
        for case in cases:
            receiver = machine.spawn(case["class"], **case.get("members", {}))
            got = getattr(receiver, case["function"])(**case["args"])
            expected = case["expect"]
            if len(expected) == 1 and not (isinstance(got, dict) and got.keys() >= expected.keys()):
                got = dict.fromkeys(expected, got)
            self.assertEqual({name: got[name] for name in expected}, expected, case["function"])


if __name__ == "__main__":
    unittest.main()
