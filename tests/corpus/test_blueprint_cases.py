"""Real Blueprints give the expected results: interpreted, as C, and read back from text."""

import json
import os
import subprocess
import unittest
from collections import defaultdict

from blueprint_corpus import CORPUS, DATA, SETS, WITH_MADE_UP_TYPES, sources
from command import FolderTest, read_table, run, run_json

CASES = defaultdict(list)
for path in sorted(CORPUS.glob("expected/*.jsonl")):
    CASES[f"unlicensed/{path.stem}"] = list(map(json.loads, path.read_text().splitlines()))

STREAM = """
function Draw(seed: int, count: int, out fraction: double, out small: int, out large: int): int {
    var stream = MakeRandomStream(seed)
    for i in 1..count { RandomFloatFromStream(stream) }
    var second = stream
    var third = stream
    fraction = RandomFloatFromStream(stream) * 8388608.0
    small = RandomIntegerInRangeFromStream(second, 0, 2)
    large = RandomIntegerInRangeFromStream(third, 1, 100)
    return stream.Seed
}
"""


def stubs_for(case):
    """The host functions that expected/README.md describes."""
    stubs = {"MarkPropertyDirtyFromRepIndex": None, "FlushNetDormancy": None}
    if "file_lines" in case:
        stubs |= {"ReadFile": "text", "Lines": case["file_lines"]}
    if "file_lines" in case and case["class"] == "Day7_C":
        stubs["Day7Parse"] = [int(number) for number in case["file_lines"][0].split(",")]
    return stubs


def as_test(number, case):
    call = {"call": f"it.{case['function']}", "args": case["args"]}
    steps = [
        {"make": "it", "class": case["class"], "members": case.get("members", {})},
        call | {"outputs": case.get("expect", {})},
    ]
    if "expect_printed" in case:
        steps.append({"printed": case["expect_printed"]})
    return {"name": f"{number} {case['function']}", "stubs": stubs_for(case), "steps": steps}


class Cases(FolderTest):
    def assert_pass(self, paths, tests, *options):
        file = self.write("tests.json", json.dumps({"sources": [*map(str, paths)], "tests": tests}))
        finished = run("script", "test", file, DATA, "--json", *options)
        self.assertIn(finished.returncode, (0, 1), finished.stderr)
        result = json.loads(finished.stdout)
        self.assertEqual([test for test in result["tests"] if test["failure"]], [])
        self.assertEqual(result["passed"], len(tests))

    def assert_pass_every_way(self, paths, tests):
        text = self.write("shown.rws", run_json("script", "show", *paths)["text"])
        for way, arguments in {
            "interpreted": [paths],
            "C": [paths, "--native"],
            "text": [[text]],
        }.items():
            with self.subTest(way):
                self.assert_pass(arguments[0], tests, *arguments[1:])

    def test_every_case(self):
        self.assertEqual(sum(map(len, CASES.values())), 116)
        for name, cases in CASES.items():
            with self.subTest(name):
                tests = [as_test(number, case) for number, case in enumerate(cases)]
                self.assert_pass_every_way(sources(name), tests)

    def test_run_prints_values_as_the_cases_have_them(self):
        for name, cases in CASES.items():
            for case in {(each["class"], each["function"]): each for each in cases}.values():
                call = f"{case['class']}.{case['function']}"
                result = run_json(
                    *("script", "run", *sources(name), "--call", call),
                    *("--args", json.dumps(case["args"])),
                    *("--members", json.dumps(case.get("members", {}))),
                    *("--stubs", self.write("stubs.json", json.dumps(stubs_for(case)))),
                )
                with self.subTest(call):
                    for output, value in case.get("expect", {}).items():
                        self.assertEqual(result["outputs"][output], value)
                    printed = case.get("expect_printed", result["printed"])
                    self.assertEqual(result["printed"], printed)

    def test_random_stream(self):
        tests = []
        for row in read_table(CORPUS / "expected/randomstream.tsv"):
            seed, count, state, fraction, small, large = map(int, row.values())
            outputs = {"fraction": fraction, "small": small, "large": large}
            outputs["ReturnValue"] = state - (state >> 31 << 32)
            call = {"call": "stream.Draw", "args": {"seed": seed, "count": count}}
            tests.append({"name": f"{seed} {count}", "steps": [call | {"outputs": outputs}]})
        self.assert_pass_every_way([self.write("stream.rws", STREAM)], tests)


class Transpiling(FolderTest):
    def test_every_set_gives_clean_c_and_its_text_reads_back(self):
        for name in set(SETS) - set(WITH_MADE_UP_TYPES):
            with self.subTest(name):
                folder = self.folder / name
                result = run_json("script", "compile", *sources(name), "--out", folder)
                self.assertEqual(result["unsupported"], 0)
                flags = ["-std=c11", "-Wall", "-Wextra", "-Wpedantic", "-Werror", "-fsyntax-only"]
                subprocess.run(
                    [os.environ.get("CC", "cc"), *flags, folder / "scripts.c"], check=True
                )

                text = self.write("shown.rws", run_json("script", "show", *sources(name))["text"])
                again = run_json("script", "compile", text, "--out", folder / "again")
                for count in ("functions", "unsupported"):
                    self.assertEqual(again[count], result[count])


if __name__ == "__main__":
    unittest.main()
