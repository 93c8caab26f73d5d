"""Scripts that are too much get a quick refusal, and damaged files a result or a message."""

import json
import os
import sys
import unittest

from blueprint import Blueprint, Var, mappings
from command import ROOT, FolderTest, run, run_capped
from kismet import call, let, local, member
from mutation import assert_survives_mutations, mutations

EXAMPLES = ROOT / "examples/scripts"


def lines(pattern, count):
    """The pattern for each n from 1, where m is the number before."""
    return "".join(pattern.format(n=n, m=n - 1) + "\n" for n in range(1, count + 1))


class Limits(FolderTest):
    def outcome(self, text, *options):
        path = self.write("a.rws", text)
        return run_capped("script", "run", path, "--call", "a.F", *options)

    def test_runaway_scripts_halt(self):
        runaways = {
            "loops": "while true { }",
            "depth": "F()",
            "calls": "for i in 0..999999 { G(); G() }",
            "memory": "var a: array<int>; a.Resize(2000000000)",
            "work": "var a: array<int>; a.Resize(100000); while true { a.Insert(1, 0) }",
            "printing": 'var s = LeftPad("", 100000); while true { PrintString(s) }',
        }
        for limit, body in runaways.items():
            with self.subTest(limit):
                finished = self.outcome(f"function G() {{ }}\nfunction F() {{ {body} }}", "--json")
                self.assertEqual(json.loads(finished.stdout)["skipped"], {f"limit on {limit}": 1})

    def test_timers_share_the_budget_of_their_frame(self):
        text = 'class a { function F() { K2_SetTimer(self, "G", 0.000001, true) }\n'
        text += "function G() { for i in 0..900000 { } } }"
        self.assertIn("limit on loops", self.outcome(text, "--advance", 100).stdout)

    def test_what_is_too_large_is_refused(self):
        empty = "function F() { }\nstruct S0 { var a: int }\n"
        shared = lines("var v{n} = [v{m}, v{m}]", 40)
        cases = {
            "200 levels": empty + lines("struct S{n} {{ var a: S{m} }}", 20000),
            "65536 fields": empty + lines("struct S{n} {{ var a: S{m}; var b: S{m} }}", 60),
            "200 classes": empty + lines("class C{n} : C{m} {{ }}", 20000),
            "65536 statements": "function F() { var x = 0\n" + lines("x += {n}", 70000) + "}",
            "16384 variables": "function F() {\n" + lines("var x{n}: int", 17000) + "}",
            "62 parameters": "function F(" + lines("a{n}: int,", 70) + ") { }",
            "nested too deeply": "function F() " + "{ if true " * 10000,
            "1000000 parts": f"function F(): {'array<' * 40}int{'>' * 40} {{\n"
            f"var v0 = 1\n{shared}return v40 }}",
        }
        for message, text in cases.items():
            with self.subTest(message):
                finished = self.outcome(text)
                self.assertNotEqual(finished.returncode, 0)
                self.assertIn(message, finished.stderr)

    def test_a_function_near_the_limits_runs(self):
        branches = lines("if x > {n} {{ x += G(x * {n}) }}", 20000)
        text = f"function G(x: int): int {{ return 0 }}\nfunction F(): int {{ var x = 7\n{branches}"
        self.assertIn("ReturnValue = 7", self.outcome(text + "return x }").stdout)


class Confinement(FolderTest):
    TESTS = "sources: [{}]\ntests: [{{name: it, steps: [call: a.F]}}]"

    def test_tests_read_only_the_folders_that_were_named(self):
        source = self.write("a.rws", "function F() { }")
        self.write("tests/empty.txt", "")
        (self.folder / "tests/link.rws").symlink_to(source)
        for given in ("../a.rws", source, "link.rws"):
            tests = self.write("tests/t.yaml", self.TESTS.format(given))
            self.assertIn("lies outside the folders", run("script", "test", tests).stderr)
        tests = self.write("tests/t.yaml", self.TESTS.format("../a.rws"))
        self.assertEqual(run("script", "test", tests, self.folder).returncode, 0)

    def test_links_do_not_lead_out_of_a_folder_or_round_it(self):
        self.write("secret/b.rws", "function Hidden() { }")
        project = self.write("project/a.rws", "function F() { }").parent
        for name, target in (
            ("out", "../secret"),
            ("b.rws", "../secret/b.rws"),
            ("x", "."),
            ("y", "."),
        ):
            (project / name).symlink_to(target)
        finished = run_capped("script", "list", project)
        self.assertIn("1 function in 1 class", finished.stdout)
        self.assertEqual(finished.stderr.count("[stray-link]"), 2)

    def test_the_compiler_runs_only_when_it_is_asked_for(self):
        mark = self.folder / "ran"
        compiler = self.write("cc.py", f"open({str(mark)!r}, 'w')")
        options = {"env": {**os.environ, "CC": f"{sys.executable} {compiler}"}, "cwd": self.folder}
        tests = self.write(
            "t.yaml", self.TESTS.format(self.write("a.rws", "function F() { }").name)
        )
        for words in (["run", ".", "--call", "a.F"], ["test", tests], ["compile", "."]):
            self.assertEqual(run("script", *words, **options).returncode, 0)
        self.assertFalse(mark.exists())
        run("script", "test", tests, "--native", **options)
        self.assertTrue(mark.exists())


class Damage(FolderTest):
    def test_text_and_its_tests(self):
        text = self.write("door.rws", (EXAMPLES / "door.rws").read_bytes())
        tests = self.write("tests.yaml", (EXAMPLES / "door-tests.yaml").read_bytes())
        for path in (text, tests):
            assert_survives_mutations(path, "script", "test", tests)

    def test_a_package_and_the_files_beside_it(self):
        stats = [Var("Power", "Int", 6), Var("Speed", "Float", 0.5)]
        unit = Blueprint(
            "BP_Unit",
            "Unit",
            [Var("Stats", ("Struct", "Stats"), stats)],
            inherited=[Var("Cost", "Int", 3)],
        )
        code = (
            let(member("Stats"), ("StructConst", "Stats", 1, 2.0)),
            call("Unit.Pay", local("Sum")),
        )
        unit.function("Go", [Var("Sum", "Int")], *code)
        package = unit.write(self.folder, engine="5.1", cooked=True, unversioned_values=True)
        header = "UCLASS() class AUnit : public AActor { UFUNCTION() void Pay(int32& Sum); };"
        for path in (
            package,
            package.with_suffix(".uexp"),
            self.write("game.usmap", mappings({"Stats": stats, "Unit": [Var("Cost", "Int")]})),
            self.write("signatures.rws", "native class Unit { function Pay(out Sum: int) }"),
        ):
            assert_survives_mutations(path, "script", "compile", self.folder, count=40)
        # A header that is not understood is left aside.
        (self.folder / "signatures.rws").unlink()
        for copy in mutations(header.encode(), 40):
            self.write("game.h", copy)
            self.assertEqual(run_capped("script", "compile", self.folder).returncode, 0)


if __name__ == "__main__":
    unittest.main()
