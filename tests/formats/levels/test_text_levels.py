"""Our own text format for levels."""

import re
import unittest

from command import ROOT, run, run_json
from levels import LevelTest
from mutation import assert_survives_mutations

MANUAL = (ROOT / "docs" / "puzzles.md").read_text(encoding="utf-8")
MOAT = re.search(r"```levels\n(.*?)```", MANUAL, re.DOTALL).group(1)


class TextLevelsTest(LevelTest):
    def levels(self, text):
        return self.write("mine.levels", text)

    def test_the_manuals_level_is_won_however_it_is_saved(self):
        spaced = re.sub(r"(?m)^  (\S{11})$", lambda row: "\t" + " ".join(row[1]) + " ; row", MOAT)
        windows = "\ufeff" + MOAT.replace("\n", "\r\n")
        for text in (MOAT, windows, MOAT.rstrip(), spaced, MOAT.replace(" ", "\u00a0")):
            result = run_json("puzzle", "replay", self.levels(text))
            self.assertEqual((result["outcome"], result["steps"]), ("win", 6))

    def test_a_border_is_added_only_where_there_is_none(self):
        for rows in ("b", "###\n#b#\n###"):
            path = self.levels(f"legend: b = baba\nmap:\n{rows}")
            self.assertEqual(self.objects(path), {"baba@1,1"})

    def test_wide_signs_stacks_and_layers(self):
        path = self.levels("legend:\n女 = girl + grass\n是 = IS\nmap:\n女是\nlayer:\n.女")
        expected = {"girl@1,1", "grass@1,1", "text_is@2,1", "girl@2,1", "grass@2,1"}
        self.assertEqual(self.objects(path), expected)

    def test_names_and_paths_may_be_in_any_script(self):
        text = "legend:\n猫 = 猫\nN = 猫 (noun)\n= = IS\nY = YOU\nmap:\nN=Y\n猫.."
        path = self.write("关卡/Уровень.LEVELS", text)
        self.assertEqual(self.show(path.parent)["level"], "Уровень")
        self.assertIn("猫@2,2", self.objects(path, "--moves", "r"))

    def test_and_and_not_may_have_other_names(self):
        legend = "legend:\nB = BABA\n= = IS\nY = YOU\nW = WIN\n& = UND (and)\n! = NICHT (not)\n"
        shown = self.show(self.levels(legend + "map: B=Y&!W"))
        self.assertEqual(shown["active_rules"], ["baba is nicht win", "baba is you"])

    def test_a_level_overrides_the_files_legend_and_rules(self):
        path = self.levels(
            "rules: keke\nlegend: b = baba\nlevel: one\nmap: b\n"
            "level: two\nrules: classic\nlegend: b = boy\nmap: b\n"
        )
        self.assertEqual([each["rules"] for each in self.show(path)], ["keke", "classic"])
        self.assertEqual(self.objects(path, "--level", "one"), {"baba@1,1"})
        self.assertEqual(self.objects(path, "--level", "two"), {"boy@1,1"})

    def test_ids_that_differ_only_in_case_can_each_be_chosen(self):
        path = self.levels("level: ab\nmap: .\nlevel: AB\nmap: .\n")
        for level in ("ab", "AB"):
            self.assertEqual(self.show(path, "--level", level)["level"], level)
        self.assertIn("--level: ab, AB", run("puzzle", "show", path, "--level", "Ab").stderr)

    def test_converting_keeps_everything(self):
        text = (
            "level: odd\nname: A; B\nauthor: Me\nnote: Look: <here>\nsolution: r-s\nlegend:\n"
            'k = belt (up) + keke (left)\nW = W (letter)\nZ = ZAP (property)\nq = "Odd one"\n'
            "map:\nkW#\nZq.\n"
        )
        first = run("puzzle", "convert", self.levels(text)).stdout
        copy = self.write("copy.levels", first)
        self.assertEqual(run("puzzle", "convert", copy).stdout, first)
        self.assertEqual(self.show(copy), self.show(self.levels(text)))
        for kept in ("A; B", "Me", "Look: <here>", "solution: RW", "keke (left)", "(letter)"):
            self.assertIn(kept, first)

    def test_faults_give_their_places(self):
        cases = [
            ("..b.r.w.f..", "..b.r.x.f..", "unknown-character", 28, "no 'x'"),
            ("..b.r.w.f..", "..b.r.w.f.", "ragged-row", 28, "10 cells"),
            ("levels 1", "levels 2", "level-version", 1, "levels 1"),
            ("rules: baba", "rules: bubba", "bad-value", 4, "baba, keke or classic"),
            ("name:", "nmae:", "unknown-field", 21, "'nmae'"),
            ("note:", "name:", "duplicate-key", 22, "twice"),
            ("R = ROCK", "r = ROCK", "duplicate-key", 9, "'r'"),
            ("R = ROCK", "R = Rock", "bad-legend", 9, "capitals"),
            ("R = ROCK", "R = ROCK (sideways)", "bad-legend", 9, "'sideways'"),
            ("RRRRRR", "RRQ", "unknown-move", 23, "character 3"),
            ("map:\n", "", "stray-line", 24, "'map:'"),
            ("level: moat", "level: a\nmap: b\nlevel: a", "duplicate-id", 22, "'a'"),
        ]
        for old, new, *fault in cases:
            with self.subTest(new):
                self.assert_refused(self.levels(MOAT.replace(old, new)), *fault)

    def test_what_is_missing_or_too_much_is_refused(self):
        self.assert_refused(self.levels(""), "level-empty", 1, "no map")
        self.assert_refused(self.levels("map: " + "." * 127), "level-too-large", 1, "128")
        self.assert_refused(self.levels("map: ..\nlayer: .#"), "bad-layer", 2, "border")
        self.assert_refused(self.levels(b"map: .\nname: caf\xe9"), "level-corrupt", 2, "UTF-8")

    def test_damage_gives_a_result_or_a_message(self):
        path = self.levels(MOAT)
        assert_survives_mutations(path, "puzzle", "replay", path, count=100)

    def test_a_misspelt_word_is_pointed_out(self):
        warning = run("puzzle", "show", self.levels(MOAT.replace("PUSH", "PUHS"))).stderr
        self.assertIn("mine.levels:17:7: warning", warning)
        self.assertIn("'push'", warning)
        warning = run("puzzle", "show", self.levels(MOAT.replace("PUSH", "push"))).stderr
        self.assertIn("[doubtful-name]", warning)


if __name__ == "__main__":
    unittest.main()
