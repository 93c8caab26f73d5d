"""Uses the Windows command under Wine, as a modder would. Usage: check_command.py COMMAND"""

import json
import os
import subprocess
import sys
import unittest
from pathlib import Path

TESTS = Path(__file__).resolve().parents[1]
sys.path[:0] = [str(TESTS / "support"), str(TESTS / "formats/sc2")]

from mods import ModTest  # noqa: E402
from test_packed import STRONGER, UNITS, pack  # noqa: E402

COMMAND = Path(sys.argv.pop(1)).resolve()
FIXTURES = TESTS / "same_bits/fixtures"
HOME = "Мои моды 模组 🎮"
ARMIES = ("--army", "3 Pikeman", "--army", "4 Thornling", "--runs", "20")


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


class OnWindows(ModTest):
    def run_command(self, *arguments, code=0, **environment):
        finished = subprocess.run(
            ["wine", COMMAND, *arguments],
            cwd=self.folder,
            env=os.environ | environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            check=False,
        )
        said = finished.stdout.decode() + finished.stderr.decode()
        self.assertEqual(finished.returncode, code, said)
        return said

    def run_json(self, *arguments):
        return json.JSONDecoder().raw_decode(self.run_command(*arguments, "--json"))[0]

    def test_a_folder_of_rules_in_any_script(self):
        self.write(f"{HOME}/копьё.yaml", "units:\r\n  Pikeman: {life: 9999}\r\n")
        result = self.run_json("fight", "@skirmish", f"{HOME}\\", *ARMIES)
        self.assertEqual(result["wins"], [20, 0])

    def test_a_message_names_the_file_and_quotes_it(self):
        self.write(f"{HOME}/ü.yaml", "units:\n  Pikeman: {lifé: 1}\n")
        said = self.run_command("check", "@skirmish", f"{HOME}\\ü.yaml", code=1)
        self.assertIn(f"{HOME}\\ü.yaml:2:", said)
        self.assertIn("lifé", said)
        self.assertNotIn("\r", said)

    def test_red_alert_rules_by_drive_letter_and_by_wildcard(self):
        rules = self.write(f"{HOME}/rules.ini", (FIXTURES / "rules.ini").read_bytes())
        for path in (windows_path(rules), f"{HOME}\\rules.ini"):
            self.assertIn("290", self.run_command("show", path, "--id", "2TNK"))
        self.write("rules.ini", rules.read_bytes())
        self.assertIn("290", self.run_command("show", "*.ini", "--id", "2TNK"))

    def test_a_packed_mod_over_a_folder(self):
        self.core()
        (self.folder / HOME).mkdir()
        pack(self.folder / HOME / "Мод.SC2Mod", {UNITS: [STRONGER]})
        exported = self.run_json("export", "CORE.sc2mod", f"{HOME}\\Мод.SC2Mod")
        self.assertEqual(exported["Unit"]["Guard"]["LifeMax"], 77)

    def test_outputs_are_replaced_even_past_260_characters(self):
        folder = "/".join([HOME, *["long name " * 5 + "x"] * 5])
        replay = self.write(f"{folder}/бой.replay", "")
        path = f"{folder}/бой.replay".replace("/", "\\")
        for seed in ("1", "2"):
            self.run_command("fight", "@skirmish", *ARMIES, "--seed", seed, "--record", path)
        self.assertTrue(self.run_json("replay", path)["ok"])
        self.assertEqual(list(replay.parent.iterdir()), [replay])

    def test_an_input_is_not_written_over_under_another_spelling(self):
        text = "units:\n  Pikeman: {life: 99}\n"
        rules = self.write("mine.yaml", text)
        fight = ("fight", "@skirmish", "mine.yaml", *ARMIES)
        self.run_command(*fight, "--record", ".\\MINE.YAML", code=2)
        self.assertEqual(rules.read_text(), text)

    def test_rule_tests_find_the_files_beside_them(self):
        for name in ("door.rws", "door-tests.yaml"):
            self.write(f"{HOME}/{name}", (TESTS.parent / "examples/scripts" / name).read_bytes())
        self.run_command("script", "test", f"{HOME}\\door-tests.yaml")

    def test_compiled_scripts_are_loaded_and_leave_nothing_behind(self):
        """Wine has no compiler, so one batch file hands the work out and another hands it back."""
        self.write("a.rws", "class A { function F(): int { return 6 * 70 } }")
        self.write("out.bat", "@copy scripts.c %~dp0 >nul\r\n@echo %* >%~dp0options\r\n@exit 1")
        self.write("back.bat", "@copy %~dp0scripts.dll . >nul")
        call = ("script", "run", "a.rws", "--call", "A.F", "--native")
        here = windows_path(self.folder)
        self.assertIn("[script-native]", self.run_command(*call, code=2, CC=f"{here}\\out.bat"))

        options = (self.folder / "options").read_text().split()
        subprocess.run(["x86_64-w64-mingw32-gcc-win32", *options], cwd=self.folder, check=True)
        self.assertIn("420", self.run_command(*call, CC=f"{here}\\back.bat"))
        self.assertEqual(list(Path(os.environ["WINEPREFIX"]).glob("drive_c/**/rulewright-*")), [])

    def test_playing_without_a_console_says_why_not(self):
        self.assertIn("needs a terminal", self.run_command("puzzle", "play", code=2))


if __name__ == "__main__":
    unittest.main(defaultTest="OnWindows")
