"""The commands on the game's own rules, and on real maps and mods."""

import unittest

from command import corpus_or_skip, run, run_json

CORPUS = corpus_or_skip() / "redalert"
DATA = CORPUS / "data"
STOCK = [DATA / "stock/RULES.INI", DATA / "stock/AFTRMATH.INI"]


def findings(*arguments):
    return run_json("check", *arguments)["diagnostics"]


class RealFiles(unittest.TestCase):
    def test_the_dead_keys_of_the_stock_files_are_found(self):
        said = "\n".join(each["message"] for each in findings(*STOCK, "--all"))
        for dead in [
            "'Inaccurate' in [FROG]",
            "'Firepower' in [Easy]",
            "'Repariable'",
            "'GameSpeeBias'",
            "'LZScanRadius'",
            "'AIPlayers'",
            "'Saboteur' in [Recharge]",
            "'RangeLimit'",
            "'Selfhealing' in [DOG]",
            "'Burst' in [GNRL]",
            "'NoMovingFire' in [SHOK]",
            "'Inaccurate' in [MSUB]",
        ]:
            self.assertIn(dead, said)

    def test_other_commands_pass_over_the_stock_files(self):
        self.assertEqual(run("show", *STOCK, "--id", "E1").stderr, "")

    def test_a_map_that_overrides_no_rule_draws_no_word(self):
        plain = DATA / "maps/official/scm01ea.ini"
        self.assertEqual(findings(*STOCK, plain), [])
        self.assertEqual(findings(plain), [])

    def test_the_jammer_keeps_its_tesla_weapon(self):
        found = findings(*STOCK, DATA / "maps/official/scu34ea.ini")
        (leak,) = [each["message"] for each in found if each["code"] == "leak"]
        self.assertRegex(leak, r"MRJ.*Primary=TeslaZap")

    def test_a_mod_is_worked_on_under_the_unchanged_expansion(self):
        mod = DATA / "mods/red-sand/rules.ini"
        self.assertEqual({each["file"] for each in findings(mod, STOCK[1])}, {str(mod)})

    def test_a_small_edit_slows_a_shell_and_reaches_another_tank(self):
        edit = CORPUS / "expected/inputs/seed-example.ini"
        finished = run_json("diff", *STOCK, edit, "--against", *STOCK)
        changes = {change["id"]: change for change in finished["changes"]}
        stored = {
            f"{name}.{value['field']}": (value["before"]["stored"], value["after"]["stored"])
            for name, change in changes.items()
            for value in change["values"]
        }
        self.assertEqual(stored["105mm.Range"][1], "1280")
        self.assertEqual(stored["2TNK.Speed"][1], "128")
        self.assertEqual(stored["105mm.Speed"], ("102", "99"))
        self.assertEqual(changes["105mm"]["units"], ["2TNK", "3TNK"])
        self.assertEqual([each["code"] for each in findings(*STOCK, edit)], ["silent-reset"])

    def test_later_games_are_refused_by_name(self):
        for name, game in [
            ("ts-rules.ini", "Tiberian Sun"),
            ("ra2-rules.ini", "Red Alert 2"),
            ("yr-rulesmd.ini", "Yuri's Revenge"),
        ]:
            finished = run("check", DATA / "later-games" / name)
            self.assertEqual(finished.returncode, 2)
            self.assertIn(game, finished.stderr)


if __name__ == "__main__":
    unittest.main()
