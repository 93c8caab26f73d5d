"""`cards play` in a real terminal."""

import unittest

from command import run
from terminal import TerminalTest, tmux_or_skip

POSITION = """
positions:
  Lesson:
    turn: 19
    first: {support: [ScoutCar], hand: [Airdrop, Marksman, FlightPlan], deck: [Levy, Cadets]}
    second: {hq_defense: 1, support: [Riflemen], hand: [Avalanche], deck: [Levy]}
"""


class PlayTest(TerminalTest):
    def start(self, *arguments):
        self.launch("cards", "play", "--agent=greedy", *arguments)

    def answer(self, prompt, *keys):
        """Waits for a screen that holds the prompt, presses the keys, and returns that screen."""
        screen = self.see(prompt)
        if keys:
            self.press(*keys)
        return screen

    def test_every_kind_of_choice_leads_to_a_win_that_replays(self):
        position, replay = self.write("lesson.yaml", POSITION), self.folder / "game.replay"
        self.start("--position", position, "--record", replay)
        self.assertNotIn("Avalanche", self.answer("*Airdrop", "Enter"))
        self.answer("2: take two Gliders", "1")
        self.answer("You play Airdrop", "Enter")
        self.answer("*Riflemen", "Enter")
        self.answer("choose its place", "Left", "Enter")
        self.answer("Riflemen takes 2", "Down", "Down", "Enter")
        self.answer("Choose a card for Flight Plan", "Enter")
        self.answer("You draw", "Up", "Right", "Right", "Enter")
        self.answer("m: move to the frontline", "m")
        self.answer("Scout Car moves to the frontline", "Enter")
        self.answer("*HQ", "Enter")
        self.answer("You win!", "q")
        self.answer("You won in turn 19")
        self.assertEqual(run("replay", replay, "@frontier", position).returncode, 0)

    def test_a_path_that_cannot_take_the_replay_is_refused_before_the_game(self):
        self.start("--record", self.folder / "absent" / "game.replay")
        self.answer("[unwritable]")

    def test_a_game_starts_with_a_mulligan_and_asks_before_leaving(self):
        self.start("--seed", 5)
        self.answer("mark a card to swap", "Space")
        self.answer("SWAP", "Enter")
        self.answer("Turn 1", "q")
        self.answer("Leave this game?", "q")
        self.answer("--seed 5 plays the same deal")


if __name__ == "__main__":
    tmux_or_skip()
    unittest.main()
