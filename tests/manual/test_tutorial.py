"""Follows docs/tutorial.md: saves its files, runs its commands, and expects its output."""

import re
import shlex
import unittest

from command import ROOT, FolderTest, run

TUTORIAL = (ROOT / "docs/tutorial.md").read_text(encoding="utf-8")
STEP = re.compile(
    r"Save this as `(?P<name>[^`]+)`[^`]*```yaml\n(?P<text>.*?)```|```console\n(?P<session>.*?)```",
    re.DOTALL,
)


class Tutorial(FolderTest):
    def follow(self, command, shown):
        finished = run(*shlex.split(command)[1:], cwd=self.folder)
        self.assertEqual((finished.returncode, finished.stderr), (int("FAILED" in shown), ""))
        pattern = ".*".join(re.escape(piece.strip("\n")) for piece in shown.split("..."))
        self.assertRegex(
            finished.stdout, re.compile(pattern, re.DOTALL), f"{command}\n{finished.stdout}"
        )

    def test_every_command_prints_what_is_shown(self):
        count = 0
        for step in STEP.finditer(TUTORIAL):
            if step["name"]:
                self.write(step["name"], step["text"])
            for exchange in re.split(r"^\$ ", step["session"] or "", flags=re.MULTILINE)[1:]:
                self.follow(*exchange.split("\n", 1))
                count += 1
        self.assertEqual(count, TUTORIAL.count("$ rulewright"))
        self.assertTrue((self.folder / "matchups.html").exists())


if __name__ == "__main__":
    unittest.main()
