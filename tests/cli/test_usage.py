"""Help, and what a mistyped command line is told."""

import unittest

from command import run, run_json

ARMIES = ("--army", "Pikeman", "--army", "Thornling")


class Help(unittest.TestCase):
    def test_the_overview_lists_the_commands(self):
        finished = run("--help")
        self.assertEqual(finished.returncode, 0)
        self.assertIn("fight", finished.stdout)
        self.assertIn("versus", finished.stdout)


class BadUsage(unittest.TestCase):
    def refused(self, *arguments):
        finished = run(*arguments)
        self.assertEqual((finished.returncode, finished.stdout), (2, ""))
        return finished.stderr

    def test_a_misspelt_name_gets_the_nearest(self):
        cases = {
            "fight": ("fihgt",),
            "--runs": ("fight", "@skirmish", *ARMIES, "--rnus", 5),
            "@skirmish": ("fight", "@skrimish", *ARMIES),
            "Pikeman": ("fight", "@skirmish", "--army", "3 Pikemen", "--army", "Treant"),
            "Treant": ("versus", "@skirmish", "--target", "Traent"),
            "life": ("fight", "@skirmish", *ARMIES, "--set", "Pikeman.lfie=3"),
        }
        for nearest, arguments in cases.items():
            with self.subTest(nearest):
                self.assertRegex(self.refused(*arguments), f"did you mean '?{nearest}")

    def test_what_is_missing_or_wrong_is_named(self):
        cases = [
            ("--army", ("fight", "@skirmish", "--army", "Pikeman")),
            ("--runs", ("fight", "@skirmish", *ARMIES, "--runs", "many")),
            ("--runs", ("fight", "@skirmish", *ARMIES, "--runs", 0)),
            ("--seed", ("fight", "@skirmish", *ARMIES, "--seed")),
            ("absent.yaml", ("fight", "absent.yaml", *ARMIES)),
            ("Soldier", ("fight", "@skirmish", "--army", "Soldier", "--army", "Treant")),
        ]
        for name, arguments in cases:
            with self.subTest(arguments):
                self.assertIn(name, self.refused(*arguments))

    def test_json_tells_of_a_slip_too(self):
        cases = {
            "'fihgt'": ("fihgt",),
            "--rnus": ("fight", "@skirmish", *ARMIES, "--rnus", 5),
            "'0'": ("fight", "@skirmish", *ARMIES, "--runs", 0),
            '"猫\\\n': ("puzzle", "test", "@puzzles", "--rules", '"猫\\\n'),
        }
        for text, arguments in cases.items():
            with self.subTest(arguments):
                (slip,) = run_json(*arguments, code=2)["diagnostics"]
                self.assertEqual((slip["severity"], slip["code"]), ("error", "usage"))
                self.assertIn(text, slip["message"])


if __name__ == "__main__":
    unittest.main()
