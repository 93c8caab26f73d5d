"""`test`: each expectation can pass and can fail, and a mistake never passes."""

import unittest
from xml.etree import ElementTree

from command import ROOT, FolderTest, run, run_json

RULES = """
units:
  Archer:
    life: 40
    energy: 30
    speed: 2
    abilities: [{id: Focus, type: instant, tactic: never, cost: {energy: 25}, effect: Steady}]
    weapons:
      - id: Bow
        range: 20
        period: 1s
        delay_min: 0
        delay_max: 0
        effect:
          - {id: Arrow, type: damage, amount: 12}
          - {type: apply, behavior: {id: Bleeding, duration: 9s, max_stacks: 2, armor: -1}}
  Post: {life: 50, armor: 2}
effects:
  Steady: {type: apply, behavior: {id: Focused, duration: 2s}}
"""

# An arrow does 10, 11, 12, 12 and 12 as the post's armor wears, once a second from 0.
# Each row is the steps, an expectation that holds, and one that is close to it and does not.
CASES = [
    ("", "{event: hit, by: Archer}", "{event: hit, by: Post}"),
    ("", "{event: hit, on: B1}", "{event: hit, on: A}"),
    ("", "{event: hit, via: Bow}", "{event: hit, via: Steady}"),
    ("", "{event: gain, name: Bleeding}", "{event: gain, name: Focused}"),
    ("", "{event: hit, name: Arrow}", "{event: hit, name: Steady}"),
    ("", "{event: attack, name: Bow}", "{event: cast, name: Focus}"),
    ("", "{event: hit, count: 5}", "{event: hit, count: ..4}"),
    ("", "{event: spawn, count: 0}", "{event: death, count: 0}"),
    ("", "{event: hit, amount: 10..12}", "{event: hit, amount: 10..11.9}"),
    ("", "{event: hit, first: [10, 11, 12]}", "{event: hit, first: [10, 12]}"),
    ("", "{event: death, first: 0}", "{event: death, first: [0, 0]}"),
    ("", "{event: hit, total: 57}", "{event: hit, total: 58..}"),
    ("", "{event: hit, targets: 1}", "{event: hit, targets: 5}"),
    ("", "{event: death, time: 3900..4100ms}", "{event: death, time: ..3s}"),
    ("", "{winner: A}", "{winner: draw}"),
    ("", "{duration: 4s..5s}", "{duration: 5s..}"),
    ("", "{unit: Post, alive: 0}", "{unit: Post, life: 0..50}"),
    ("", "{win_rate: 99..100%}", "{win_rate: 1%.., side: B, runs: 7}"),
    ("wait: 1.5s", "{unit: B Post, life: 29}", "{unit: B Post, life: 30}"),
    ("wait: 1.5s", "{winner: undecided}", "{winner: A}"),
    ("wait: 2.5s", "{unit: B, has: Bleeding, stacks: 2}", "{unit: A, has: Bleeding}"),
    ("until: {event: gain}", "{unit: Post, armor: 1}", "{unit: Post, armor: 0}"),
    ("{unit: Post, life: 5}", "{event: hit, count: 1}", "{event: hit, count: 5}"),
    ("stop: A, wait: 99s", "{unit: Post, life: 50}", "{event: attack}"),
    ("stop: A, wait: 99s, fight: A", "{event: death, time: 103s..}", "{winner: draw}"),
    ("stop: A", "{win_rate: 0%, runs: 3}", "{win_rate: 100%, runs: 3}"),
    ("stop: A, {attack: B, by: A1}", "{winner: A}", "{winner: draw}"),
    (
        "{cast: Focus, by: A}, wait: 1s",
        "{unit: A, has: Focused, energy: 5}",
        "{unit: A, energy: 30}",
    ),
]


def one_test(name, steps, expectation, given="armies: [Archer, Post]"):
    return f"  {name}:\n    given: {{{given}}}\n    when: [{steps}]\n    expect: {expectation}\n"


class RuleTests(FolderTest):
    def setUp(self):
        super().setUp()
        self.rules = self.write("rules.yaml", RULES)

    def file_of(self, *tests):
        return self.write("rules.test.yaml", "tests:\n" + "".join(tests))

    def test_each_expectation_can_pass_and_can_fail(self):
        for column, verdict, code in [(1, "passed", 0), (2, "failed", 1)]:
            tests = [one_test(number, case[0], case[column]) for number, case in enumerate(CASES)]
            finished = run("test", self.file_of(*tests))
            self.assertEqual(finished.returncode, code, finished.stdout)
            result = run_json("test", self.folder, code=code)
            self.assertEqual(
                [test["result"] for test in result["tests"]],
                [verdict] * len(CASES),
                finished.stdout,
            )

    def test_a_few_wins_in_many_runs_are_not_none(self):
        lucky = "set: {Arrow.amount: 99, Arrow.chance: 0.0003, Bow.period: 9s}"
        given = f"armies: [Archer, Post], time_limit: 1s, {lucky}"
        path = self.file_of(one_test("Never", "", "{win_rate: 0%, runs: 20000}", given))
        self.assertRegex(run("test", path).stdout, r"to be 0%, but it is 0\.0[0-4]\d*%")

    def test_a_failure_says_where_what_was_expected_and_what_happened(self):
        finished = run("test", self.file_of(one_test("Arrows", "", "{event: hit, amount: 10}")))
        self.assertIn("FAILED Arrows", finished.stdout)
        self.assertIn(
            "rules.test.yaml:5:34: error: expected the hit at 1.00s by A1 Archer on B1 Post via "
            "Arrow to be 10, but it is 11",
            finished.stdout,
        )
        self.assertTrue(finished.stdout.endswith("0 passed, 1 failed\n"))

    def test_a_step_that_cannot_happen_fails(self):
        for steps, cause in [
            ("until: {event: spawn}", "ended before this happened"),
            ("wait: 9s, {attack: Post, by: A}", "no 'Post' is alive"),
            ("{unit: A, energy: 1}, {cast: Focus, by: A}", "A1 Archer cannot do this now"),
        ]:
            with self.subTest(steps):
                finished = run("test", self.file_of(one_test("It", steps, "{winner: A}")))
                self.assertEqual(finished.returncode, 1)
                self.assertIn(cause, finished.stdout)

    def test_a_mistake_breaks_its_test_and_no_other(self):
        mistakes = [
            ("", "{event: hit, by: Acher, count: 0}", "did you mean 'Archer'"),
            ("", "{event: hit, by: A2, count: 0}", "has no 'A2'"),
            ("", "{event: hit, via: Arow, count: 0}", "did you mean 'Arrow'"),
            ("", "{event: hti, count: 0}", "the events are"),
            ("", "{event: hit, amuont: 3}", "did you mean 'amount'"),
            ("", "{event: hit, count: 9..2}", "not a range"),
            ("", "{event: hit, count: ..}", "not a range"),
            ("", "{event: hit, count: }", "one value"),
            ("", "{event: spawn, count: 0, amount: lots}", "not a number"),
            ("", "{unit: Post, alive: 0, has: Bleding}", "did you mean 'Bleeding'"),
            ("", "{unit: Post, alive: 0, life: lots}", "not a number"),
            ("", "{unit: Post, alive: 0, stacks: 2}", "say of what"),
            ("", "{event: hit, name: Bow, count: 0}", "no effect named 'Bow'"),
            ("", "{event: death, name: Post, count: 0}", "has no name"),
            ("", "{event: change, name: lfie, count: 0}", "did you mean 'life'"),
            ("", "{event: hit, via: Archer, count: 0}", "effect or behavior named 'Archer'"),
            ("", "{win_rate: 50}", "out of range"),
            ("", "{winner: Archer}", "write one of"),
            ("", "{}", "expects nothing"),
            ("", "[]", "needs both"),
            ("wiat: 1s", "{winner: A}", "did you mean 'wait'"),
            ("{attack: B}", "{winner: A}", "say who"),
            ("{unit: B}", "{winner: A}", "say what to set"),
        ]
        tests = [one_test(number, *mistake[:2]) for number, mistake in enumerate(mistakes)]
        path = self.file_of(*tests, one_test("Sound", "", "{winner: A}"))
        *broken, sound = run_json("test", path, code=1)["tests"]
        self.assertEqual(sound["result"], "passed")
        for test, mistake in zip(broken, mistakes, strict=True):
            with self.subTest(mistake):
                self.assertEqual(test["result"], "broken")
                self.assertIn(
                    mistake[2],
                    " ".join(each["message"] + each["hint"] for each in test["diagnostics"]),
                )

    def test_a_time_limit_of_nothing_is_not_taken_for_the_default(self):
        test = one_test("It", "", "{winner: A}", "armies: [Archer, Post], time_limit: 0s")
        self.assertEqual(run_json("test", self.file_of(test), code=1)["broken"], 1)

    def test_changes_hold_for_one_test_and_lie_over_those_of_the_command(self):
        path = self.file_of(
            one_test(
                "Own",
                "",
                "{event: hit, first: 98}",
                "armies: [Archer, Post], set: {Arrow.amount: 100}",
            ),
            one_test("Shared", "", "{event: hit, first: 18}"),
        )
        self.assertEqual(run_json("test", path, "--set", "Arrow.amount=20")["passed"], 2)
        self.assertEqual(run_json("test", path, "--only", "Own")["passed"], 1)
        self.assertEqual(run("test", path, "--only", "Nothing").returncode, 2)

    def test_rules_are_found_from_the_file_unless_others_are_given(self):
        text = "rules: [../rules.yaml]\ntests:\n" + one_test("It", "", "{event: hit, first: 10}")
        path = self.write("checks/one.test.yaml", text)
        self.assertEqual(run("test", "..", cwd=path.parent).returncode, 0)
        stronger = self.write("checks/other.yaml", RULES.replace("amount: 12", "amount: 13"))
        self.assertEqual(run("test", path, "--rules", stronger).returncode, 1)

    def test_nothing_to_run_is_never_a_pass(self):
        self.assertEqual(run("test", self.folder).returncode, 2)
        self.assertEqual(run("test", self.folder / "absent.yaml").returncode, 2)
        for text in ["", "tests:\n", "tests: [", RULES, "rules: absent.yaml\ntests: {It: {}}"]:
            with self.subTest(text):
                result = run_json("test", self.write("bad.test.yaml", text), code=1)
                self.assertEqual((result["passed"], result["broken"]), (0, 1))

    def test_the_manuals_example_passes(self):
        manual = (ROOT / "docs/testing.md").read_text(encoding="utf-8")
        example = manual.split("```yaml\n")[1].split("```")[0]
        self.assertEqual(run_json("test", self.write("manual.test.yaml", example))["passed"], 1)

    def test_junit_holds_every_verdict_and_keeps_names_as_text(self):
        path = self.file_of(
            one_test('"<b> & \\"]]>\\x01"', "", "{winner: A}"),
            one_test("Fails", "", "{winner: B}"),
            one_test("Breaks", "", "{wimmer: B}"),
        )
        report = self.folder / "report.xml"
        for _ in range(2):
            self.assertEqual(run("test", path, "--junit", report).returncode, 1)
        (suite,) = ElementTree.parse(report).getroot()
        self.assertEqual(
            [suite.get(key) for key in ("tests", "failures", "errors")], ["3", "1", "1"]
        )
        self.assertEqual([case.get("name") for case in suite], ['<b> & "]]>?', "Fails", "Breaks"])
        self.assertEqual(
            [[child.tag for child in case] for case in suite], [[], ["failure"], ["error"]]
        )
        self.assertEqual(suite[1][0].get("message"), "expected 'B', but the result is 'A'")
        self.assertEqual(run("test", path, "--junit", self.rules).returncode, 2)
        self.assertEqual(self.rules.read_text(), RULES)


if __name__ == "__main__":
    unittest.main()
