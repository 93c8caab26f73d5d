"""What jobs make of their own inputs: at their limits, damaged, and with awkward names."""

import unittest

from command import FolderTest, run, run_capped, run_json
from mutation import assert_survives_mutations, mutations

RULES = """
units:
  Red: {life: 9, speed: 2, weapons: [{range: 20, effect: {id: Shot, type: damage, amount: 5}}]}
  C++: {parent: Red}
  Red+Blue: {parent: Red}
upgrades:
  Shot+1: {changes: [{effect: Shot, field: amount, value: 1}]}
"""
TESTS = """
rules: rules.yaml
tests:
  Two beat one:
    given: {armies: [2 Red + Shot+1, Red], set: {Red.life: 32}, distance: 5, time_limit: 20s}
    when: [{wait: 0.1s}, {attack: B1, by: A}, {unit: A1, life: 31}]
    expect:
      - {event: hit, by: A, on: B Red, via: Shot, amount: 5..7}
      - {unit: B, alive: 0}
"""
DUEL = "--army", "Red", "--army", "Red"


class JobTest(FolderTest):
    def setUp(self):
        super().setUp()
        self.rules = self.write("rules.yaml", RULES)


class Limits(JobTest):
    def assert_refused(self, limit, *arguments):
        finished = run_capped(*arguments, "--threads", 1)
        self.assertNotEqual(finished.returncode, 0)
        self.assertIn(str(limit), finished.stderr + finished.stdout)

    def crowd(self, count):
        units = "".join(f"  U{number}: {{parent: Red}}\n" for number in range(count))
        return self.rules, self.write("crowd.yaml", "units:\n" + units)

    def test_pairs_in_versus(self):
        self.assert_refused(1000000, "versus", *self.crowd(1001))

    def test_units_in_matchups(self):
        self.assert_refused(500, "matchups", *self.crowd(501))

    def test_armies_in_matchups(self):
        self.assert_refused(100000, "matchups", self.rules, "--count", 10**9)

    def test_points_in_a_sweep(self):
        values = "--vary", "Red.life=1..999999999:0.0001"
        self.assert_refused(2500, "sweep", self.rules, *DUEL, *values)

    def test_a_sweep_holds_the_rules_of_few_points_at_once(self):
        values = "--vary", "FieldGun.cost=1..15:1", "--vary", "FieldGun.attack=1..14:1"
        job = "sweep", "@frontier", *values, "--runs", 1, "--threads", 1, "--csv"
        self.assertEqual(run_capped(*job, megabytes=256).stdout.count("\n"), 1 + 15 * 14)

    def test_runs(self):
        self.assert_refused(10**9, "fight", self.rules, *DUEL, "--runs", 10**9 + 1)
        test = "tests: {a: {given: {armies: [Red, Red]}, expect: {win_rate: 1%.., runs: 1000001}}}"
        self.assert_refused(1000000, "test", self.write("a.test.yaml", test))


class PathsInTests(JobTest):
    def setUp(self):
        super().setUp()
        self.write("secret.yaml", "scenarios: [hunter2")
        (self.folder / "pack").mkdir()
        (self.folder / "pack/link.yaml").symlink_to("../secret.yaml")

    def printed(self, *arguments):
        finished = run("test", *arguments, cwd=self.folder)
        self.assertNotEqual(finished.returncode, 0)
        self.assertNotIn("hunter2", finished.stdout + finished.stderr)
        return finished.stdout + finished.stderr

    def test_rules_and_scenarios_stay_within_the_named_folders(self):
        for path in "../secret.yaml", self.folder / "secret.yaml", "link.yaml":
            for rules, given in (path, "armies: [a, b]"), ('"@smac"', f"scenario: {path}"):
                test = f"{{given: {{{given}}}, expect: {{winner: A}}}}"
                self.write("pack/a.test.yaml", f"rules: {rules}\ntests: {{a: {test}}}")
                for named in "pack", "pack/a.test.yaml":
                    with self.subTest(path, given=given, named=named):
                        self.assertIn("lies outside", self.printed(named))

    def test_a_scenarios_id_is_no_path_from_the_working_folder(self):
        test = "{given: {scenario: secret.yaml}, expect: {winner: A}}"
        self.write("pack/a.test.yaml", f'rules: "@smac"\ntests: {{a: {test}}}')
        self.assertRegex(self.printed("pack"), r"a.test.yaml:2:.*unknown-scenario")

    def test_a_file_of_tests_is_no_way_out(self):
        (self.folder / "pack/b.test.yaml").symlink_to("../secret.yaml")
        self.assertIn("leads out", self.printed("pack"))

    def test_rules_above_the_tests_are_read_from_a_folder_that_holds_both(self):
        self.write("pack/a.test.yaml", TESTS.replace("rules.yaml", "../rules.yaml"))
        self.assertEqual(run_json("test", self.folder)["passed"], 1)
        self.assertEqual(run_json("test", self.folder / "pack", "--rules", self.rules)["passed"], 1)


class Armies(JobTest):
    def test_an_id_may_hold_a_plus_sign(self):
        armies = "--army", "2 C++, Red+Blue + Shot+1", "--army", "Red+Shot+1"
        sides = run_json("fight", self.rules, *armies, "--runs", 1)["sides"]
        self.assertEqual([side["army"] for side in sides], [{"C++": 2, "Red+Blue": 1}, {"Red": 1}])
        self.assertEqual([side["upgrades"] for side in sides], [["Shot+1"]] * 2)

    def test_a_calm_fight_says_only_what_is_known(self):
        fight = "fight", self.rules, *DUEL, "--runs", 1
        self.assertIn("damage comes to 0", run(*fight, "--set", "Shot.amount=0").stderr)
        self.assertIn("time ran out", run(*fight, "--distance", 99, "--time-limit", 1).stderr)

    def test_a_comma_in_a_count_is_named(self):
        finished = run("fight", self.rules, "--army", "1,000 Red", "--army", "Red")
        self.assertIn("without commas", finished.stderr)

    def test_a_mistake_is_blamed_on_the_file_that_holds_it(self):
        tests = self.write("a.test.yaml", TESTS.replace("2 Red", "2 Rod"))
        self.assertRegex(
            run("test", tests).stdout, r"a.test.yaml:5:\d+: error: no unit named 'Rod'"
        )

        replay = self.folder / "fight.replay"
        for sides in ("--scenario", "3m"), ("--army", "Marine", "--army", "Marine"):
            run_json("fight", "@smac", *sides, "--runs", 1, "--record", replay)
            messages = run("replay", replay, self.rules).stderr
            self.assertRegex(messages, r"^\S+fight.replay: error: ")
            self.assertIn("it was recorded with @smac", messages)


class Mutations(JobTest):
    def test_rule_tests(self):
        path = self.write("a.test.yaml", TESTS)
        assert_survives_mutations(path, "test", path, "--threads", 1)

    def test_results(self):
        path = self.folder / "job.results"
        job = "matchups", self.rules, "--runs", 4, "--threads", 1, "--json", "--resume", path
        expected = run(*job).stdout
        for copy in mutations(path.read_bytes(), 40):
            path.write_bytes(copy)
            finished = run_capped(*job)
            if finished.stdout != expected:
                self.assertRegex(finished.stderr, "not-results|later-release")

    def test_armies_changes_and_ranges(self):
        texts = {
            "--army": b"2x Red, C++ + Shot+1",
            "--set": b"Shot.amount=7",
            "--vary": b"Red.life=1.5..3:0.5",
        }
        for option, text in texts.items():
            codes = set()
            for copy in mutations(text, 20):
                given = {**texts, option: copy.replace(b"\0", b"").replace(b"65536", b"6")}
                words = [
                    f"{name}={value.decode(errors='surrogateescape')}"
                    for name, value in given.items()
                ]
                job = "sweep", self.rules, "--army", "Red", *words, "--runs", 1, "--threads", 1
                codes.add(run_capped(*job).returncode)
            self.assertIn(2, codes)


if __name__ == "__main__":
    unittest.main()
