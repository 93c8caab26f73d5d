"""A folder that cannot be listed is an error, and is never taken for an empty one."""

import os
import shutil
import subprocess
import unittest

from mods import ModTest

NOBODY = 65534
TEST = "tests: {It: {given: {armies: [Knight, Knight]}, expect: {event: death}}}"


class UnreadableFolders(ModTest):
    def assert_refused(self, locked, *words):
        """The command works until `locked` is closed to it. Root can read anything, so it is run
        as another user, from a place which that user can reach."""
        command = shutil.copy(os.environ["RULEWRIGHT"], self.folder)
        self.folder.chmod(0o755)
        user = NOBODY if os.geteuid() == 0 else None

        def run():
            options = {"cwd": self.folder, "user": user, "capture_output": True, "text": True}
            return subprocess.run([command, *map(str, words)], check=False, **options)

        self.assertEqual(run().returncode, 0, run().stderr)
        (self.folder / locked).chmod(0)
        finished = run()
        (self.folder / locked).chmod(0o755)
        self.assertEqual(finished.returncode, 2, finished.stderr)
        self.assertRegex(finished.stderr, f"{locked}: error: cannot read it: Permission denied")

    def test_rules(self):
        self.write("mine/rules.yaml", "units: {Red: {life: 1}}")
        self.assert_refused("mine", "check", "mine")

    def test_each_folder_of_a_mod(self):
        layers = self.modded('<CUnit id="Guard"><LifeMax value="77"/></CUnit>')
        for locked in "My.SC2Mod", "My.SC2Mod/Base.SC2Data", "My.SC2Mod/Base.SC2Data/GameData":
            self.assert_refused(locked, "show", *layers, "--id", "Guard")

    def test_one_of_the_games_own_layers(self):
        self.layer("game/mods/core.sc2mod", '<CUnit id="Guard"/>')
        self.layer("game/mods/liberty.sc2mod", '<CUnit id="Guard"><LifeMax value="7"/></CUnit>')
        words = "show", "game", "--id", "Guard", "--allow-incomplete"
        self.assert_refused("game/mods/liberty.sc2mod", *words)

    def test_levels(self):
        self.write("levels/a.levels", "rulewright levels 1\nmap: .")
        self.assert_refused("levels", "puzzle", "show", "levels")

    def test_a_folder_among_scripts(self):
        self.write("game/a.rws", "class A { }")
        self.write("game/more/b.rws", "class B { }")
        self.assert_refused("game/more", "script", "list", "game")

    def test_a_folder_among_tests(self):
        self.write("tests/a.test.yaml", TEST)
        self.write("tests/more/b.test.yaml", TEST)
        self.assert_refused("tests/more", "test", "tests", "--rules", "@skirmish")


if __name__ == "__main__":
    unittest.main()
