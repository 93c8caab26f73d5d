"""The SMAC task through StarCraft2Env, against its layout worked out here afresh."""

import inspect
import math
import multiprocessing
import random
import unittest

import numpy as np
import rulewright
from command import FolderTest, run
from numpy.testing import assert_allclose, assert_array_equal
from rulewright import StarCraft2Env
from smac_sizes import SIZE_KEYS, SIZES

# Life, shields, and the game loops that a cooldown is divided by.
UNITS = {
    "Marine": (45, 0, 15),
    "Marauder": (125, 0, 25),
    "Medivac": (150, 0, None),
    "Stalker": (80, 80, 35),
    "Zealot": (100, 50, 22),
}

# The order of the one-hot types, for allies and for enemies. All three have the standard arena.
TYPES = {
    "5m_vs_6m": ([], []),
    "2s3z": (["Stalker", "Zealot"], ["Zealot", "Stalker"]),
    "MMM2": (["Marauder", "Marine", "Medivac"],) * 2,
}


def kind(unit):
    return unit.unit_type.removesuffix("_RL")


def random_actions(env, luck):
    """Legal ones, and mostly attacks where there are any."""
    legal = [np.flatnonzero(mask).tolist() for mask in env.get_avail_actions()]
    return [luck.choice(each + each[5:] * 3) for each in legal]


def play(env, seed=1):
    """The rewards and the last info of one episode."""
    luck, rewards, is_over = random.Random(seed), [], False
    env.reset()
    while not is_over:
        reward, is_over, info = env.step(random_actions(env, luck))
        rewards.append(reward)
    return rewards, info


class Model:
    """What the task shows, from nothing but where the units are and what they have left."""

    def __init__(self, env):
        self.allies, self.enemies = list(env.agents.values()), list(env.enemies.values())
        self.types = TYPES[env.map_name]
        self.has_shields = env.map_name == "2s3z"

    def body(self, unit, side):
        life, shields, _ = UNITS[kind(unit)]
        values = [unit.health / life] + [unit.shield / (shields or 1)] * self.has_shields
        return values + [kind(unit) == name for name in self.types[side]]

    def mask(self, me):
        if not me.health:
            return [1] + [0] * (5 + len(self.enemies))
        x, y = me.pos
        steps = (x, y + 1), (x, y - 1), (x + 1, y), (x - 1, y)
        moves = [0 <= x < 32 and 8 <= y < 24 for x, y in steps]
        heals = kind(me) == "Medivac"
        targets = [
            unit.health > 0
            and math.dist(me.pos, unit.pos) <= 6
            and not (heals and kind(unit) == "Medivac")
            for unit in (self.allies if heals else self.enemies)
        ]
        return [0, 1, *moves, *targets] + [0] * (len(self.enemies) - len(targets))

    def sighting(self, me, unit, side, flag):
        distance = math.dist(me.pos, unit.pos)
        if not unit.health or distance >= 9:
            return [0] * (5 + self.has_shields + len(self.types[side]))
        offset = (unit.pos.x - me.pos.x) / 9, (unit.pos.y - me.pos.y) / 9
        return [flag, distance / 9, *offset, *self.body(unit, side)]

    def observation(self, me):
        mask = self.mask(me)
        values = mask[2:6]
        for number, enemy in enumerate(self.enemies):
            values += self.sighting(me, enemy, 1, mask[6 + number])
        for ally in self.allies:
            values += [] if ally is me else self.sighting(me, ally, 0, 1)
        return values + self.body(me, 0)

    def state(self, actions, loops_less=0):
        values = []
        for side, units in enumerate((self.allies, self.enemies)):
            for unit in units:
                if not unit.health:
                    values += [0] * (4 - side + self.has_shields + len(self.types[side]))
                    continue
                life, *rest = self.body(unit, side)
                scale = UNITS[kind(unit)][2]
                cooldown = [
                    max(unit.weapon_cooldown - loops_less, 0) / scale
                    if scale
                    else unit.energy / 200
                ]
                place = (unit.pos.x - 16) / 32, (unit.pos.y - 16) / 32
                values += [life, *cooldown[side:], *place, *rest]
        return values + [
            action == each for action in actions for each in range(len(self.mask(unit)))
        ]

    def worth(self, units):
        return sum(unit.health + unit.shield + 10 * (unit.health > 0) for unit in units)


class LayoutTest(unittest.TestCase):
    def test_sizes_on_every_map(self):
        for name, sizes in SIZES.items():
            with self.subTest(name):
                env = StarCraft2Env(name)
                self.assertEqual(tuple(env.get_env_info()[key] for key in SIZE_KEYS), sizes)
                agents, _, actions, observation, state = sizes
                envs = rulewright.make_vec(f"smac/{name}", 2, 1)
                observations, info = envs.reset()
                self.assertEqual(observations.shape, (2, agents, observation))
                self.assertEqual(info["action_mask"].shape, (2, agents, actions))
                self.assertEqual(envs.state().shape, (2, state))

    def test_every_value_of_whole_episodes(self):
        for name in TYPES:
            env, luck = StarCraft2Env(name, seed=3), random.Random(3)
            for _ in range(3):
                with self.subTest(name):
                    self.follow_episode(env, luck)

    def follow_episode(self, env, luck):
        env.reset()
        model = Model(env)
        order = [(kind(unit), *unit.pos) for unit in model.allies]
        self.assertEqual(order, sorted(order))
        scale, is_over = 20 / (model.worth(model.enemies) + 200), False
        while not is_over:
            actions, before = random_actions(env, luck), model.worth(model.enemies)
            reward, is_over, info = env.step(actions)
            model = Model(env)
            lost = abs(before - model.worth(model.enemies))
            self.assertAlmostEqual(reward, (lost + 200 * info["battle_won"]) * scale)
            self.assertEqual(info["dead_allies"], sum(not unit.health for unit in model.allies))
            self.assertEqual(env.get_avail_actions(), [model.mask(me) for me in model.allies])
            for me, got in zip(model.allies, env.get_obs(), strict=True):
                assert_allclose(got, model.observation(me) if me.health else 0, atol=1e-5)
            # A unit's cooldown is told in whole loops, and the state's has fractions.
            low, high = model.state(actions, loops_less=1), model.state(actions)
            assert_allclose(env.get_state(), np.clip(env.get_state(), low, high), atol=1e-5)

    def test_the_vector_shows_the_same(self):
        envs = rulewright.make_vec("smac/MMM2", 1, 1)
        envs.reset(seed=1)
        env = StarCraft2Env("MMM2")
        env.reset()
        env._game.load(envs.get_state().games[0])
        for _ in range(15):
            actions = envs.suggest_actions()
            observations, rewards, _, _, info = envs.step(actions)
            self.assertAlmostEqual(env.step(actions[0])[0], rewards[0], places=5)
            assert_array_equal(observations[0], env.get_obs())
            assert_array_equal(info["action_mask"][0], env.get_avail_actions())
            assert_array_equal(envs.state()[0], env.get_state())


class InterfaceTest(FolderTest):
    def test_every_option_of_the_task_has_the_originals_default(self):
        defaults = rulewright.SmacGame("3m").definition.pointer
        for name, parameter in inspect.signature(StarCraft2Env).parameters.items():
            if name.startswith(("obs_", "state_", "reward")):
                self.assertEqual(parameter.default, getattr(defaults, name), name)

    def test_options_change_the_sizes(self):
        for options, sizes in [
            ({"obs_all_health": False}, (25, 48)),
            ({"obs_all_health": False, "obs_own_health": False}, (24, 48)),
            ({"obs_last_action": True}, (48, 48)),
            ({"obs_pathing_grid": True, "obs_terrain_height": True}, (47, 48)),
            ({"obs_instead_of_state": True}, (30, 90)),
            ({"obs_timestep_number": True, "state_timestep_number": True}, (31, 49)),
            ({"state_last_action": False}, (30, 21)),
        ]:
            env = StarCraft2Env("3m", **options)
            observations, state = env.reset()
            self.assertEqual((len(observations[0]), len(state)), sizes, options)
            self.assertEqual((env.get_obs_size(), env.get_state_size()), sizes)

    def test_rewards(self):
        rewards, info = play(StarCraft2Env("3m", seed=1, reward_sparse=True, reward_scale=False))
        self.assertEqual(rewards, [0] * (len(rewards) - 1) + [1 if info["battle_won"] else -1])
        self.assertLess(min(play(StarCraft2Env("3m", seed=1, reward_only_positive=False))[0]), 0)

    def test_the_regeneration_quirk(self):
        """The Stalkers shoot once and run for it, while the Zealots' shields grow back."""

        def earned(**options):
            env = StarCraft2Env("3s_vs_3z", seed=1, **options)
            return sum(sum(play(env, seed)[0]) for seed in range(10))

        slow = rulewright.load("@smac", set={"Zealot.speed": 0.3})
        self.assertGreater(earned(rules=slow), earned(rules=slow, rewards_regeneration=False))

    def test_a_time_out(self):
        for continues in False, True:
            env = StarCraft2Env("2s_vs_1sc", continuing_episode=continues)
            env.reset()
            steps = [env.step([1, 1]) for _ in range(300)]
            self.assertEqual([step[1] for step in steps], [False] * 299 + [True])
            extra = {"episode_limit": True} if continues else {}
            expected = {"battle_won": False, "dead_allies": 0, "dead_enemies": 0, **extra}
            self.assertEqual(steps[-1][2], expected)
        stats = {"battles_won": 0, "battles_game": 1, "battles_draw": 1, "win_rate": 0}
        self.assertEqual(env.get_stats(), {**stats, "timeouts": 1, "restarts": 0})

    def test_the_heuristic_plays_and_says_what_it_did(self):
        for is_restricted in False, True:
            env = StarCraft2Env("2s3z", seed=1, heuristic_ai=True, heuristic_rest=is_restricted)
            env.reset()
            actions = [0] * 5
            env.step(actions)
            self.assertEqual({action >= 6 for action in actions}, {not is_restricted})
            for _ in range(20):
                play(env)
            self.assertGreater(env.get_stats()["battles_won"], 0)
            env.replay_dir = self.folder
            self.assertEqual(run("replay", env.save_replay()).returncode, 0)

    def test_replays_never_replace_each_other(self):
        env = StarCraft2Env("3m", step_mul=4, replay_dir=self.folder / "new", replay_prefix="run")
        play(env)
        env.reset()
        first, second = env.save_replay(), env.save_replay()
        self.assertNotEqual(first, second)
        self.assertEqual(first.read_bytes(), second.read_bytes())
        self.assertEqual(run("replay", first).returncode, 0)

    def test_the_lesser_methods(self):
        env = StarCraft2Env("3m", seed=4, window_size_x=200, window_size_y=100)
        env.reset()
        self.assertEqual((env.seed(), env.get_total_actions()), (4, 9))
        assert_array_equal(env.get_obs_agent(2), env.get_obs()[2])
        self.assertEqual(env.get_avail_agent_actions(0), [0, 1, 1, 1, 1, 1, 0, 0, 0])
        self.assertEqual(env.get_visibility_matrix()[0].tolist(), [0, 1, 1, 0, 0, 0])
        self.assertEqual(env.get_unit_by_id(0).health, 45)
        self.assertEqual(env.render("rgb_array").shape, (100, 100, 3))

    def test_what_cannot_be_honoured_raises(self):
        for name, value in ("difficulty", "A"), ("game_version", "4.6.2"), ("step_mul", 0):
            self.assertRaisesRegex(ValueError, name, StarCraft2Env, "3m", **{name: value})

    def test_mistakes_change_nothing(self):
        env = StarCraft2Env("3m", seed=1)
        _, state = env.reset()
        self.assertRaisesRegex(rulewright.IllegalActionError, "agent 2", env.step, [4, 4, 6])
        self.assertRaisesRegex(ValueError, "3 actions", env.step, [4, 4])
        self.assertRaisesRegex(TypeError, "integers", env.step, [4, 4, 4.5])
        self.assertRaises(ValueError, env.get_obs_agent, 3)
        assert_array_equal(env.get_state(), state)
        env.step(np.full((3, 1), 4))
        env.close()
        self.assertRaises(rulewright.ClosedError, env.reset)

    def test_fork_and_spawn(self):
        env = StarCraft2Env("2s3z", seed=8)
        play(env)
        results = []
        for method in "fork", "spawn":
            with multiprocessing.get_context(method).Pool(1) as pool:
                results.append(pool.apply(play, [env]))
        self.assertEqual(results, [play(env)] * 2)

    def test_both_sides_can_be_agents(self):
        env = rulewright.make_parallel("smac/5m_vs_6m", self_play=True)
        observations, _ = env.reset(seed=1)
        self.assertEqual(env.agents[4:6], ["ally_4", "enemy_0"])
        totals = dict.fromkeys(env.agents, 0)
        while env.agents:
            targets = {a: np.flatnonzero(observations[a]["action_mask"]) for a in env.agents}
            actions = {a: min(each[-1], 4) if a < "b" else each[0] for a, each in targets.items()}
            actions.update({a: each[-1] for a, each in targets.items() if a < "b" and each[-1] > 5})
            observations, rewards, _, _, infos = env.step(actions)
            totals = {agent: totals[agent] + rewards[agent] for agent in totals}
        self.assertEqual(infos["ally_0"]["outcome"], rulewright.Outcome.FIRST_WINS)
        self.assertAlmostEqual(totals["ally_0"], 20, places=4)
        self.assertEqual(totals["enemy_0"], 0)


if __name__ == "__main__":
    unittest.main()
