"""What a vector of environments promises, whatever the game."""

import multiprocessing
import pickle
import threading
import unittest

import gymnasium
import numpy as np
import rulewright
from gymnasium.vector import AutoresetMode
from numpy.testing import assert_array_equal

NAMES = ["smac/2s3z", "cards/frontier", "puzzle/push"]


def started(name, count=5, seed=1, **options):
    envs = rulewright.make_vec(name, count, **{"threads": 1, **options})
    envs.reset(seed=seed)
    return envs


def play(envs, steps):
    """Everything that the steps return, as bytes."""
    record = []
    for _ in range(steps):
        *arrays, info = envs.step(envs.sample_legal_actions())
        record.append(b"".join(each.tobytes() for each in (*arrays, info["action_mask"])))
    return record


class VectorTest(unittest.TestCase):
    def test_the_seed_decides_and_threads_do_not(self):
        for name in NAMES:
            alone = play(started(name), 250)
            self.assertEqual(play(started(name, threads=3), 250), alone)
            self.assertNotEqual(play(started(name, seed=50), 250), alone)

    def test_it_plays_as_gymnasiums_vector_of_single_environments(self):
        for name in NAMES:
            for mode in AutoresetMode:
                with self.subTest(name, mode=mode):
                    self.compare_with_singles(name, mode)

    def compare_with_singles(self, name, mode):
        ours = rulewright.make_vec(name, 3, 1, autoreset_mode=mode)
        singles = [lambda: rulewright.make(name)] * 3
        theirs = gymnasium.vector.SyncVectorEnv(singles, autoreset_mode=mode)
        assert_array_equal(ours.reset(seed=7)[0], theirs.reset(seed=7)[0])
        episodes = 0
        for _ in range(220):
            actions = ours.sample_legal_actions()
            got, expected = ours.step(actions), theirs.step(actions)
            for mine, other in zip(got[:4], expected[:4], strict=True):
                assert_array_equal(mine, other)
            assert_array_equal(got[4]["action_mask"], expected[4]["action_mask"])
            self.assertIn(got[0], ours.observation_space)
            ended = got[2] | got[3]
            episodes += ended.sum()
            if ended.any() and mode == AutoresetMode.SAME_STEP:
                finals = np.stack(expected[4]["final_obs"][ended])
                assert_array_equal(got[4]["final_obs"][ended], finals)
            if ended.any() and mode == AutoresetMode.DISABLED:
                again = [envs.reset(options={"reset_mask": ended})[0] for envs in (ours, theirs)]
                assert_array_equal(*again)
        self.assertGreaterEqual(episodes, 3)

    def test_a_state_repeats_the_future_across_episodes(self):
        for name in NAMES:
            envs = started(name)
            play(envs, 10)
            state = pickle.loads(pickle.dumps(envs.get_state()))
            twin = pickle.loads(pickle.dumps(envs))
            future = play(envs, 250)
            fresh = rulewright.make_vec(name, 5, 2)
            for each in envs, fresh:
                each.set_state(state)
                self.assertEqual(play(each, 250), future)
            self.assertEqual(play(twin, 250), future)
            twin.step(twin.action_space.sample())

    def test_one_game_can_be_given_to_all(self):
        envs = started("smac/3m")
        game = envs.clone_game(2)
        game.step([4, 4, 4])
        observations, _ = envs.set_state(game)
        assert_array_equal(observations[:, 1], [game.observe(1)] * 5)

    def test_arrays_that_are_kept_never_change(self):
        envs = started("smac/3m")
        kept, copies = [], []
        for _ in range(10):
            kept.append(envs.step(envs.sample_legal_actions())[0][1:, 0])
            copies.append(kept[-1].copy())
        assert_array_equal(kept, copies)

    def test_arrays_that_are_dropped_are_filled_again(self):
        envs = started("smac/3m")
        play(envs, 3)
        frames = list(envs._batch._frames._frames)
        play(envs, 20)
        self.assertEqual(envs._batch._frames._frames, frames)

    def test_writing_over_the_mask_allows_nothing(self):
        envs = started("smac/3m")
        envs.step(envs.sample_legal_actions())[4]["action_mask"][:] = 1
        with self.assertRaises(rulewright.IllegalActionError):
            envs.step(np.full((5, 3), 8))

    def test_pictures(self):
        for name in NAMES:
            envs = started(name, 2, render_mode="rgb_array")
            first = envs.render()[0]
            play(envs, 5)
            self.assertEqual((first.dtype, first.shape), (np.uint8, envs.render()[0].shape))
            self.assertFalse(np.array_equal(first, envs.render()[0]))
        text = started("smac/2s3z", render_mode="ansi").render()[0]
        self.assertEqual(text.count("100/100 life"), 6)
        self.assertIn(" S\x1b", text)

    def test_threads_keep_working_after_a_fork(self):
        envs = started("smac/3m", 16, threads=2)
        play(envs, 5)
        ours, theirs = multiprocessing.Pipe()

        def child():
            theirs.send(play(envs, 40))
            envs.close()

        process = multiprocessing.get_context("fork").Process(target=child)
        process.start()
        self.assertTrue(ours.poll(120))
        self.assertEqual(ours.recv(), play(envs, 40))
        process.join()
        self.assertEqual(process.exitcode, 0)

    def test_python_threads_take_turns_at_one_vector(self):
        envs = started("puzzle/push", 64, step_limit=None)
        waits = np.full(64, rulewright.Move.WAIT)
        threads = [
            threading.Thread(target=lambda: [envs.step(waits) for _ in range(200)]) for _ in "123"
        ]
        for thread in threads:
            thread.start()
        for thread in threads:
            thread.join()
        self.assertEqual({envs.clone_game(index).tick for index in range(64)}, {600})


if __name__ == "__main__":
    unittest.main()
