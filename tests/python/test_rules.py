"""Loading, inspecting, checking and fighting give what the command gives."""

import gc
import pickle
import threading
import unittest

import numpy as np
import pandas as pd
import rulewright
from command import FolderTest, run, run_json

SKIRMISH = rulewright.load("@skirmish")
ARMIES = "6 Pikeman, 4 Arbalist", "16 Thornling, 3 Spitter"
MISTAKE = "units:\n  Pikeman:\n    lif: 10\n"


class InspectingTest(FolderTest):
    def test_a_value_keeps_its_origin(self):
        path = self.write("é mod.yaml", "units:\n  Pikeman:\n    life: 77\n")
        rules = rulewright.load("@skirmish", path)
        written = rules.get("unit", "Pikeman", "life")
        self.assertEqual((written.text, written.file, written.line), ("77", str(path), 3))
        self.assertIsNone(rules.get("unit", "Nobody", "life"))
        shown = run_json("show", "@skirmish", path, "--id", "Pikeman")
        self.assertEqual(rules.show("Pikeman"), shown["entries"])

    def test_text_and_set_lie_over_the_files(self):
        rules = rulewright.load(
            "@skirmish", text="units: {Pikeman: {life: 7}}", set={"Arbalist.life": 9}
        )
        units = pd.DataFrame.from_dict(rules.entries("unit"), orient="index")
        self.assertEqual(list(units.life[["Pikeman", "Arbalist"]]), [7, 9])
        self.assertLessEqual({"Arbalist", "Pikeman"}, set(SKIRMISH.diff(rules)["units"]))
        self.assertEqual(pickle.loads(pickle.dumps(rules)).entries("unit"), rules.entries("unit"))

    def test_set_takes_pythons_values(self):
        for field, given, expected in [
            ("attributes", ["light", "small"], ["light", "small"]),
            ("attributes", {"small", "light"}, ["light", "small"]),
            ("attributes", (), []),
            ("attributes", None, []),
            ("speed", 5e-05, 5e-05),
        ]:
            rules = rulewright.load("@skirmish", set={f"Pikeman.{field}": given})
            self.assertEqual(rules.entries("unit")["Pikeman"].get(field, []), expected)
        with self.assertRaisesRegex(TypeError, "each key"):
            rulewright.load("@skirmish", set={"Pikeman.attributes": {"light": 1}})

    def test_rules_keep_the_changes_that_they_were_loaded_with(self):
        changes = {"Pikeman.life": 5}
        rules = rulewright.load("@skirmish", set=changes)
        changes["Pikeman.life"] = 9
        self.assertEqual(pickle.loads(pickle.dumps(rules)).get("unit", "Pikeman", "life").text, "5")

    def test_export(self):
        self.assertEqual(
            SKIRMISH.export("csv"), run("export", "@skirmish", "--format", "csv").stdout
        )

    def test_an_error_carries_its_diagnostics(self):
        path = self.write("mod.yaml", MISTAKE)
        with self.assertRaisesRegex(rulewright.RulesError, "mod.yaml:3:") as raised:
            rulewright.load("@skirmish", path)
        (found,) = pickle.loads(pickle.dumps(raised.exception)).diagnostics
        self.assertEqual((found.severity, found.file, found.line), ("error", str(path), 3))
        self.assertIn("life", found.message + found.hint)
        with self.assertRaisesRegex(rulewright.InputError, "absent.yaml"):
            rulewright.load(self.folder / "absent.yaml")

    def test_check_returns_the_mistakes(self):
        path = self.write("mod.yaml", MISTAKE)
        result = rulewright.check("@skirmish", path)
        expected = run_json("check", "@skirmish", path, code=1)["diagnostics"]
        self.assertEqual(result.errors, 1)
        self.assertEqual(list(pd.DataFrame(result.diagnostics).code), [x["code"] for x in expected])
        self.assertEqual(rulewright.check("@skirmish").errors, 0)


class FightTest(FolderTest):
    def test_a_fight_is_the_commands(self):
        result = SKIRMISH.fight(ARMIES[0], {"Thornling": 16, "Spitter": 3}, runs=20, seed=5)
        words = (
            "fight",
            "@skirmish",
            "--army",
            ARMIES[0],
            "--army",
            ARMIES[1],
            "--runs=20",
            "--seed=5",
        )
        expected = run_json(*words)
        self.assertEqual(list(result.wins), expected["wins"])
        self.assertEqual(f"{result.hash:016x}", expected["hash"])
        self.assertEqual(str(result), run(*words).stdout.rstrip())
        self.assertEqual(list(pd.DataFrame(result.sides[0].squads)["count"]), [6, 4])
        self.assertEqual(np.array(result.sides[0].win_rate).shape, (3,))

    def test_a_scenario_and_its_replay(self):
        path = self.folder / "run.replay"
        result = rulewright.load("@smac").fight(scenario="3m", runs=5, record=path)
        expected = run_json("fight", "@smac", "--scenario", "3m", "--runs", 5)
        self.assertEqual(f"{result.hash:016x}", expected["hash"])
        self.assertEqual(run("replay", path).returncode, 0)

    def test_versus_fills_a_table(self):
        table = pd.DataFrame(SKIRMISH.versus(["Pikeman", "Arbalist"], "Treant"))
        expected = run_json("versus", "@skirmish", "--attacker=Pikeman,Arbalist", "--target=Treant")
        self.assertEqual(list(table.attacks_to_kill), [row["attacks_to_kill"] for row in expected])

    def test_progress_is_told_on_the_callers_thread_and_to_the_end(self):
        calls = []

        def note(done, total):
            calls.append((threading.current_thread(), done, total))

        SKIRMISH.fight(*ARMIES, runs=5, threads=1, progress=note)
        self.assertEqual(calls[-1], (threading.current_thread(), 5, 5))

    def test_progress_can_stop_a_fight(self):
        def stop(done, total):
            raise LookupError(total)

        with self.assertRaisesRegex(LookupError, "100000000"):
            SKIRMISH.fight(*ARMIES, runs=10**8, progress=stop)

    def test_mistaken_arguments(self):
        with self.assertRaisesRegex(rulewright.Error, "Pikeman"):
            SKIRMISH.fight("3 Pikemen", "1 Treant")
        for kind, arguments in [
            (TypeError, {"runs": 1.5}),
            (ValueError, {"runs": 0}),
            (ValueError, {"seed": -1}),
            (ValueError, {"distance": float("nan")}),
            (ValueError, {"distance": -3}),
            (TypeError, {"scenario": "3m"}),
        ]:
            with self.subTest(arguments), self.assertRaises(kind):
                SKIRMISH.fight(*ARMIES, **arguments)
        with self.assertRaisesRegex(ValueError, "null"):
            SKIRMISH.fight("1 Pikeman\0", "1 Treant")
        with self.assertRaisesRegex(ValueError, "did you mean 'text'"):
            rulewright.load("@skirmish", txt="")

    def test_a_game_outlives_all_that_it_was_made_from(self):
        game = rulewright.SmacGame("3m").clone()
        gc.collect()
        self.assertNotEqual(game.play_out(), rulewright.Outcome.UNDECIDED)


if __name__ == "__main__":
    unittest.main()
