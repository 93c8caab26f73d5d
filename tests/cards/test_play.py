"""`cards play` in a real terminal."""

import os
import shlex
import shutil
import subprocess
import sys
import time
import unittest

from command import EXIT_SKIPPED, FolderTest, run

PATIENCE_SECONDS = 60
POSITION = """
positions:
  Lesson:
    turn: 19
    first: {support: [ScoutCar], hand: [Airdrop, Marksman, FlightPlan], deck: [Levy, Cadets]}
    second: {hq_defense: 1, support: [Riflemen], hand: [Avalanche], deck: [Levy]}
"""


class PlayTest(FolderTest):
    def tmux(self, *words):
        command = ["tmux", "-u", "-f", os.devnull, "-S", str(self.folder / "socket"), *words]
        return subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout

    def start(self, *arguments):
        words = [os.environ["RULEWRIGHT"], "cards", "play", "--agent=greedy", *map(str, arguments)]
        shell = f"TERM=screen-256color {shlex.join(words)}; read line"
        self.tmux("new-session", "-d", "-x", "80", "-y", "24", shell)
        self.addCleanup(self.tmux, "kill-server")

    def answer(self, prompt, *keys):
        """Waits for a screen that holds the prompt, presses the keys, and returns that screen."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while prompt not in (screen := self.tmux("capture-pane", "-p")):
            self.assertLess(time.monotonic(), deadline, f"{prompt} never showed:\n{screen}")
            time.sleep(0.02)
        if keys:
            self.tmux("send-keys", *keys)
        return screen

    def test_every_kind_of_choice_leads_to_a_win_that_replays(self):
        position, replay = self.write("lesson.yaml", POSITION), self.folder / "game.replay"
        self.start("--position", position, "--record", replay)
        self.assertNotIn("Avalanche", self.answer("*Airdrop", "Enter"))
        self.answer("2: take two Gliders", "1")
        self.answer("24", "Enter")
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

    def test_a_game_starts_with_a_mulligan_and_asks_before_leaving(self):
        self.start("--seed", 5)
        self.answer("mark a card to swap", "Space")
        self.answer("SWAP", "Enter")
        self.answer("Turn 1", "q")
        self.answer("Leave this game?", "q")
        self.answer("--seed 5 plays the same deal")


if __name__ == "__main__":
    if not shutil.which("tmux"):
        print("skipped: tmux is not installed")
        sys.exit(EXIT_SKIPPED)
    unittest.main()
