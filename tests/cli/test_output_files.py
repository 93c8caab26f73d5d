"""Every command that writes a file replaces it only when complete, and never one of its inputs."""

import os
import re
import resource
import signal
import unittest

from command import FolderTest, run

RULES = "units: {Red: {life: 9, weapons: [{range: 20, effect: {type: damage, amount: 5}}]}}\n"
LEVEL = "rulewright levels 1\nlegend:\n  b = baba\nmap:\n  .b.\n"
TESTS = "tests: {<testsuite>: {given: {armies: [2 Red, Red]}, expect: {winner: A}}}"
INPUTS = {
    "rules/red.yaml": RULES,
    "rules/red.test.yaml": TESTS,
    "scene.yaml": "scenarios: {s: {first: {army: Red}, second: {at: [9, 0], army: Red}}}",
    "deck.yaml": "decks: {Mine: {parent: Ironmark}}",
    "levels/a.levels": LEVEL,
    "scripts/a.rws": "class A {\n    function F() { }\n}\n",
}
DUEL = "--army", "Red", "--army", "Red"
VARY = "--vary", "Red.life=5,9"
CARDS = "cards", "selfplay", "--games", 1, "--deck", "deck.yaml"

# Each job ends with the option that names its output, and comes with some files that it reads.
WRITERS = [
    (("fight", "rules", *DUEL, "--html"), ["rules/red.yaml"]),
    (("fight", "rules", "--scenario", "scene.yaml", "--record"), ["rules/red.yaml", "scene.yaml"]),
    (("matchups", "rules", "--html"), ["rules/red.yaml"]),
    (("sweep", "rules", *DUEL, *VARY, "--html"), ["rules/red.yaml"]),
    (("show", "rules", "--id", "Red", "--html"), ["rules/red.yaml"]),
    (("diff", "rules", "--against", "rules", "scene.yaml", "--html"), ["scene.yaml"]),
    (("test", "rules", "--junit"), ["rules/red.yaml", "rules/red.test.yaml"]),
    (("replay", "duel.replay", "rules", "--save"), ["duel.replay", "rules/red.yaml"]),
    (("replay", "duel.replay", "rules", "--html"), ["duel.replay", "rules/red.yaml"]),
    ((*CARDS, "--record"), ["deck.yaml"]),
    ((*CARDS, "--html"), ["deck.yaml"]),
    (("puzzle", "replay", "levels", "--moves", "R", "--record"), ["levels/a.levels"]),
    (("puzzle", "show", "levels", "--svg", "--output"), ["levels/a.levels"]),
    (("puzzle", "convert", "levels", "--output"), ["levels/a.levels"]),
    (("script", "compile", "scripts", "--out", "generated", "--signatures"), ["scripts/a.rws"]),
]
JOURNALS = [
    (("matchups", "rules", "--resume"), ["rules/red.yaml"]),
    (("sweep", "rules", *DUEL, *VARY, "--resume"), ["rules/red.yaml"]),
    ((*CARDS, "--resume"), ["deck.yaml"]),
]


def fill_disk():
    signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (16, 16))


def kill_in_mid_write():
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    resource.setrlimit(resource.RLIMIT_FSIZE, (16, 16))


class OutputFiles(FolderTest):
    def setUp(self):
        super().setUp()
        for name, text in INPUTS.items():
            self.write(name, text)
        self.succeed("fight", "rules", *DUEL, "--record", "duel.replay")

    def run_here(self, *arguments, **options):
        return run(*arguments, cwd=self.folder, **options)

    def succeed(self, *arguments):
        finished = self.run_here(*arguments)
        self.assertEqual(finished.returncode, 0, finished.stderr)
        return finished.stdout

    def files(self):
        return {path: path.read_bytes() for path in self.folder.rglob("*") if path.is_file()}

    def assert_changes_nothing(self, *arguments, **options):
        before = self.files()
        finished = self.run_here(*arguments, **options)
        self.assertEqual(self.files(), before)
        self.assertNotEqual(finished.returncode, 0)
        return finished

    def test_no_command_that_writes_is_missing_here(self):
        tested = {(job[0], job[-1]) for job, _ in WRITERS + JOURNALS} | {("script", "--out")}
        names = re.findall(r"^  (\w+) {2,}[A-Z]", run("--help").stdout, re.MULTILINE)
        self.assertIn("fight", names)
        for name in names:
            members = re.findall(rf"^  {name} (\w+) ", run(name, "--help").stdout, re.MULTILINE)
            for words in [(name, member) for member in members] or [(name,)]:
                text = run(*words, "--help").stdout
                for option in re.findall(r"^  (--\w+) F\w+ +(?:also )?(?:write|keep)", text, re.M):
                    self.assertIn((name, option), tested)

    def test_no_input_is_written_over_by_any_name(self):
        for number, (job, inputs) in enumerate(WRITERS + JOURNALS):
            for index, name in enumerate(inputs):
                link = self.folder / f"link{number}-{index}"
                link.symlink_to(name)
                for path in name, self.folder / name, link:
                    with self.subTest(job, path=path):
                        self.assertEqual(self.assert_changes_nothing(*job, path).returncode, 2)

    def test_an_input_that_is_named_like_the_output_is_spared(self):
        for name, option in ("red.html", "--html"), ("red.replay", "--record"):
            self.write(name, RULES)
            finished = self.assert_changes_nothing("fight", name, *DUEL, option, f"./{name}")
            self.assertIn("would-overwrite", finished.stderr)

    def test_a_page_spares_the_results_of_its_own_job(self):
        for name in "job", "job.html":
            finished = self.run_here("matchups", "rules", "--resume", name, "--html", f"./{name}")
            self.assertIn("would-overwrite", finished.stderr)
            self.assertRegex((self.folder / name).read_text(), "^rulewright results")

    def test_a_full_disk_or_a_kill_leaves_the_old_file_whole(self):
        for number, (job, _) in enumerate(WRITERS):
            with self.subTest(job):
                path = self.folder / f"output{number}"
                self.succeed(*job, path)
                self.succeed(*job, path)
                old = path.read_bytes()
                self.write("scripts/a.rws", f"class A {{\n    function F{number}() {{ }}\n}}\n")

                finished = self.assert_changes_nothing(*job, path, preexec_fn=fill_disk)
                self.assertEqual(finished.returncode, 2)
                self.assertIn("[unwritable]", finished.stderr)
                self.assertNotEqual(
                    self.run_here(*job, path, preexec_fn=kill_in_mid_write).returncode, 0
                )
                self.assertEqual(path.read_bytes(), old)

    def test_results_outlast_a_full_disk(self):
        job = "matchups", "rules", "--resume", "job.results"
        self.succeed(*job)
        finished = self.assert_changes_nothing(*job, "--runs", 200, preexec_fn=fill_disk)
        self.assertIn("[unwritable]", finished.stderr)
        self.assertIn("1 of 2 batches", self.run_here(*job, "--runs", 200).stderr)

    def test_a_device_is_written_to(self):
        for option in "--record", "--html":
            self.succeed("fight", "rules", *DUEL, option, os.devnull)


if __name__ == "__main__":
    unittest.main()
