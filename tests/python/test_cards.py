"""The card game as a game, against a bot, and by turns."""

import pickle
import unittest

import numpy as np
import rulewright
from numpy.testing import assert_array_equal
from rulewright import Bot, CardGame, Outcome


def share_won(**options):
    envs = rulewright.make_vec("cards/frontier", 40, 1, **options)
    envs.reset(seed=1)
    rewards = np.concatenate([envs.step(envs.sample_legal_actions())[1] for _ in range(200)])
    return np.sum(rewards > 0) / np.count_nonzero(rewards)


class CardsTest(unittest.TestCase):
    def test_bots_play_a_game_and_its_copy_alike(self):
        game = CardGame(decks=rulewright.CardSet().decks[1:3])
        for _ in range(10):
            game.step(game.legal_actions()[-1])
        games = game, pickle.loads(pickle.dumps(game))
        for each in games:
            bot = Bot(each, "greedy", seed=2)
            while not each.is_over:
                each.step(bot.choose(each))
        self.assertEqual(games[0].hash, games[1].hash)
        self.assertEqual(game.skipped, {})
        self.assertRaisesRegex(ValueError, "made for", Bot(game).choose, CardGame())

    def test_a_player_does_not_see_the_others_hand(self):
        game = CardGame()
        table, seen, picture = game.table(0), game.observe(0), game.ansi(0)
        self.assertEqual({card.is_hidden for card in table.enemy.hand}, {True})
        self.assertIn(table.own.hand[0].title, picture)
        before = game.table(1).own.hand
        game.redeal(0, seed=5)
        self.assertNotEqual(game.table(1).own.hand, before)
        assert_array_equal(game.observe(0), seen)
        self.assertEqual(game.ansi(0), picture)

    def test_the_opponent_is_the_bot_that_was_named(self):
        self.assertLess(share_won(opponent="greedy") + 0.15, share_won(opponent="random"))
        self.assertRaisesRegex(rulewright.Error, "bad-bot", share_won, opponent="clever")

    def test_by_turns_the_winner_and_the_loser_are_told(self):
        env = rulewright.make_aec("cards/frontier")
        env.reset(seed=3)
        totals = dict.fromkeys(env.agents, 0)
        for agent in env.agent_iter():
            observation, reward, terminated, truncated, info = env.last()
            totals[agent] += reward
            mask = observation["action_mask"]
            env.step(None if terminated or truncated else np.flatnonzero(mask)[-1])
        first = 1 if info["outcome"] == Outcome.FIRST_WINS else -1
        self.assertEqual(totals, {"player_0": first, "player_1": -first})

    def test_mistakes_change_nothing(self):
        env = rulewright.make_aec("cards/frontier")
        env.reset(seed=3)
        state, agent = env.get_state(), env.agent_selection
        illegal = env.observe(agent)["action_mask"].argmin()
        self.assertRaisesRegex(
            rulewright.IllegalActionError, f"agent {agent[-1]}", env.step, illegal
        )
        self.assertRaises(TypeError, env.step, None)
        self.assertEqual((env.get_state(), env.agent_selection), (state, agent))
        self.assertRaisesRegex(ValueError, "make_aec", rulewright.make_parallel, "cards/frontier")
        self.assertRaisesRegex(ValueError, "make_parallel", rulewright.make_aec, "smac/3m")
        self.assertRaisesRegex(rulewright.Error, "Nothing", CardGame, decks=["Nothing"] * 2)


if __name__ == "__main__":
    unittest.main()
