"""Runs the command in a real terminal, which tmux provides."""

import os
import shlex
import shutil
import subprocess
import sys
import time

from command import EXIT_SKIPPED, FolderTest

PATIENCE_SECONDS = 60
PROMPT = "ready>"


def tmux_or_skip():
    if not shutil.which("tmux"):
        print("skipped: tmux is not installed")
        sys.exit(EXIT_SKIPPED)


class TerminalTest(FolderTest):
    def tmux(self, *words):
        command = ["tmux", "-u", "-f", os.devnull, "-S", str(self.folder / "socket"), *words]
        return subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout

    def launch(self, *arguments):
        """Types the command at a shell's prompt."""
        shell = f"env -u NO_COLOR PS1='{PROMPT}' TERM=screen-256color sh"
        self.tmux("new-session", "-d", "-x", "100", "-y", "30", shell)
        self.addCleanup(self.tmux, "kill-server")
        self.see(PROMPT)
        self.press(shlex.join([os.environ["RULEWRIGHT"], *map(str, arguments)]), "Enter")

    def press(self, *keys):
        self.tmux("send-keys", *keys)

    def see(self, *texts, without=None):
        """Waits for a screen that holds all the texts."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while True:
            screen = self.tmux("capture-pane", "-p")
            if all(text in screen for text in texts) and not (without and without in screen):
                return screen
            self.assertLess(time.monotonic(), deadline, f"{texts} never showed:\n{screen}")
            time.sleep(0.02)
