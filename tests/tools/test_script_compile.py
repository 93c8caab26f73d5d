"""How parameters are settled as inputs or outputs, what is written, and what the audit finds."""

import unittest

from blueprint import EVENT, LOCAL, OUT, Blueprint, Var
from command import FolderTest, run, run_json
from kismet import SELF, call, let, local, member, on, out

UNITS = ("Array", ("Object", "Actor"))

HEADER = """\
#pragma once
// UFUNCTION() void Survey(int32 Commented);
UCLASS(Blueprintable, meta = (ToolTip = "a class (of sorts"))
class GAME_API AGameUnit : public APawn
{
    GENERATED_BODY()
public:
    UFUNCTION(BlueprintCallable, Category = "Units")
    static bool Survey(const TArray<AActor*>& Among, TArray<class AActor*> &Found,
                       UPARAM(ref) int32& Tries, FVector Offset = FVector(0, 0, 1));

    UFUNCTION(BlueprintImplementableEvent) void OnSeen();
};
"""


def board():
    return Blueprint("BP_Board").function("AllUnits", [Var("Units", UNITS, flags=OUT)])


def card(tries=1):
    variables = [Var("Units", UNITS, flags=LOCAL), Var("Near", UNITS, flags=LOCAL)]
    variables += [Var("Tries", "Int", flags=LOCAL)]
    origin = ("VectorConst", 0, 0, 0)
    return Blueprint("BP_Card", "GameUnit", [Var("Board", ("Object", "BP_Board_C"))]).function(
        "Play",
        variables,
        let(local("Tries"), tries),
        on(member("Board"), call("AllUnits", local("Units"))),
        call("GameUnit.Survey", local("Units"), local("Near"), local("Tries"), origin),
        call("GameplayStatics.GetAllActorsWithTag", SELF, ("NameConst", "Foe"), local("Near")),
        call("OnSeen"),
    )


class ProjectTest(FolderTest):
    def setUp(self):
        super().setUp()
        self.card = card().write(self.folder / "Content")
        self.board = board().write(self.folder / "Content")
        self.header = self.write("Source/GameUnit.h", HEADER)
        self.everything = [self.card, self.board, self.header]
        self.out = self.folder / "generated"

    def compile(self, *arguments, code=0):
        return run_json("script", "compile", *arguments, "--out", self.out, code=code)

    def written(self):
        return {path.name: path.read_bytes() for path in self.out.iterdir()}

    def lacking(self, *arguments):
        found = run_json("script", "audit", *arguments, code=1)["lacking"]
        return {row["function"]: (row["signature"], row["settled_by"]) for row in found}


class Signatures(ProjectTest):
    def test_without_a_declaration_every_variable_goes_by_address(self):
        signature, source = self.lacking(self.card)["GameUnit.Survey"]
        self.assertEqual((signature.count("ref "), source), (3, None))

    def test_a_header_tells_outputs_from_inputs(self):
        signature = (
            "(Among: array<Actor>, out Found: array<Actor>, ref Tries: int, Offset: Vector): bool"
        )
        found = self.lacking(*self.everything)
        self.assertEqual(found["GameUnit.Survey"], (signature, str(self.header)))
        self.assertNotIn("BP_Board_C.AllUnits", found)

    def test_a_header_that_cannot_be_used_says_so(self):
        for content in (HEADER.encode("utf-16"), HEADER.replace(", FVector Offset", "); //")):
            finished = run("script", "list", self.card, self.write("Other.h", content))
            self.assertIn("[header-unused]", finished.stderr)

    def test_no_break_spaces_in_a_header_are_spaces(self):
        plain = self.lacking(self.card, self.header)["GameUnit.Survey"]
        self.header.write_text(HEADER.replace(" ", "\N{NO-BREAK SPACE}"), "utf-8")
        self.assertEqual(self.lacking(self.card, self.header)["GameUnit.Survey"], plain)

    def test_a_signature_file_that_is_not_there_is_an_error(self):
        finished = run("script", "audit", self.card, "--signatures", self.folder / "typo.rws")
        self.assertEqual(finished.returncode, 2)
        self.assertIn("typo.rws", finished.stderr)

    def test_the_built_in_table_comes_last(self):
        name = "GameplayStatics.GetAllActorsWithTag"
        self.assertEqual(self.lacking(self.card)[name][1], "the built-in table")
        header = self.write(
            "Statics.h",
            "UCLASS() class UGameplayStatics : public UObject { UFUNCTION() static void "
            "GetAllActorsWithTag(const UObject* World, FName Tag, const TArray<AActor*>& In); };",
        )
        signature = "(World: object, Tag: name, In: array<Actor>)"
        self.assertEqual(self.lacking(self.card, header)[name], (signature, str(header)))

    def test_the_file_stands_in_for_what_is_missing(self):
        self.compile(*self.everything)
        file = self.out / "signatures.rws"
        before = file.read_text()
        found = self.lacking(self.card, "--signatures", file)
        self.assertEqual(found["BP_Board_C.AllUnits"], ("(out Units: array<Actor>)", str(file)))
        self.assertIn("out Found", found["GameUnit.Survey"][0])

        finished = run("script", "compile", self.card, "--out", self.out)
        self.assertEqual(finished.returncode, 1)
        self.assertIn("BP_Board_C is not loaded", finished.stderr)
        self.assertIn("BP_Board_C.AllUnits is gone", finished.stdout)
        self.assertEqual(file.read_text(), before)

    def test_a_class_that_nobody_calls_is_not_missed(self):
        other = Blueprint("BP_Other").function("AllUnits", []).write(self.folder)
        self.compile(*self.everything, other)
        self.assertEqual(self.compile(*self.everything)["missing_classes"], 0)

    def test_a_missing_header_changes_nothing(self):
        self.compile(*self.everything)
        self.assertEqual(self.compile(self.card, self.board, "--check")["differences"], [])

    def test_the_file_comes_before_headers_and_after_packages(self):
        self.compile(*self.everything)
        file = self.out / "signatures.rws"
        file.write_text(
            file.read_text().replace("out Found", "Found").replace("out Units", "Units")
        )
        finished = run("script", "compile", *self.everything, "--out", self.out)
        self.assertIn("[signature-differs]", finished.stderr)
        self.assertNotIn("out Found", file.read_text())
        self.assertIn("BP_Board_C.AllUnits was (Units: ", finished.stdout)
        self.assertIn("out Units", file.read_text())


class Output(ProjectTest):
    def test_a_symbol_that_c_would_refuse_is_refused(self):
        for symbol in "int", "2nd", "my-scripts":
            result = run("script", "compile", self.card, "--symbol", symbol)
            self.assertIn("no C identifier", result.stderr)
            self.assertEqual((result.returncode, result.stdout), (2, ""))

    def test_it_is_the_same_from_anywhere_and_every_time(self):
        self.compile(*self.everything)
        first = self.written()
        self.assertEqual(self.compile(*self.everything)["differences"], [])
        run("script", "compile", ".", "--out", "generated", cwd=self.folder)
        self.assertEqual(self.written(), first)

    def test_the_index_and_the_report(self):
        self.compile(*self.everything)
        files = self.written()
        self.assertIn(
            b"BP_Board_C.AllUnits\t(out Units: array<Actor>)\t3\t", files["scripts-index.tsv"]
        )
        self.assertIn(b"Empty bodies\n  BP_Board_C.AllUnits", files["scripts-report.txt"])
        self.assertIn(b"Unsupported nodes\n  (none)", files["scripts-report.txt"])

    def test_the_report_lists_unsupported_nodes_and_odd_shapes(self):
        odd = Blueprint("BP_Odd").function("A", [Var("X", "Int")], let(local("X"), ("Jump", 0)))
        odd.function("B", [Var("X", "Int")], let(local("X"), ("VectorConst", 0, 0, 0)))
        self.compile(odd.write(self.folder), code=1)
        report = self.written()["scripts-report.txt"].decode()
        self.assertRegex(report, "Unsupported nodes\n  BP_Odd_C.A: .*Jump")
        self.assertRegex(report, "Odd shapes\n  BP_Odd_C.B: .*Vector")

    def test_check_explains_each_difference_and_writes_nothing(self):
        self.compile(*self.everything)
        before = self.written()
        card(tries=2).function("Discard", []).write(self.card.parent)
        differences = self.compile(*self.everything, "--check", code=1)["differences"]
        expected = ["BP_Card_C.Discard is new", "BP_Card_C.Play has other statements"]
        self.assertEqual(differences, [*expected, "now among empty bodies: BP_Card_C.Discard"])
        self.assertEqual(self.written(), before)

    def test_check_notices_an_edit_and_not_line_endings(self):
        self.compile(*self.everything)
        for name, content in self.written().items():
            (self.out / name).write_bytes(content.replace(b"\n", b"\r\n"))
        self.compile(*self.everything, "--check")
        with (self.out / "scripts.c").open("a") as code:
            code.write("int mine;\n")
        (difference,) = self.compile(*self.everything, "--check", code=1)["differences"]
        self.assertIn("scripts.c has been edited", difference)

    def test_a_failure_replaces_nothing(self):
        self.compile(*self.everything)
        before = self.written()
        self.board.write_bytes(self.board.read_bytes()[:-20])
        self.compile(*self.everything, code=2)
        self.assertEqual(self.written(), before)

    def test_it_spares_files_that_are_not_its_own(self):
        for name, content in (
            ("scripts.c", "int main;"),
            ("scripts-index.tsv", "name\tsize"),
            ("signatures.rws", "function F() {}"),
            ("signatures.rws", "struct Hit { var Time: float }"),
            ("signatures.rws", "enum Channel { Sight }"),
            ("signatures.rws", "native class BP_Card_C { var Cost: int }"),
            ("signatures.rws", "native class BP_Card_C { Cost = 3 }"),
        ):
            path = self.write(f"generated/{name}", content)
            (error,) = self.compile(*self.everything, code=2)["diagnostics"]
            self.assertEqual((error["code"], path.read_text()), ("not-our-output", content))
            path.unlink()


class Audit(ProjectTest):
    def test_an_unhandled_event_is_not_lacking(self):
        result = run_json("script", "audit", *self.everything, code=1)
        self.assertEqual(
            [row["function"] for row in result["unhandled_events"]], ["GameUnit.OnSeen"]
        )
        self.assertNotIn("OnSeen", str(result["lacking"]))
        stubs = self.write("stubs.yaml", "Survey: true\nGetAllActorsWithTag:\n")
        run_json("script", "audit", *self.everything, "--stubs", stubs)

    def test_an_event_reaches_only_its_own_part_of_the_graph(self):
        graph = "ExecuteUbergraph_BP_Gate"
        gate = Blueprint("BP_Gate").function(
            graph,
            [Var("EntryPoint", "Int")],
            ("ComputedJump", local("EntryPoint")),
            *("Open", call("Actor.Creak"), ("Jump", "end")),
            *("Shut", call("Actor.Slam"), "end"),
        )
        for event in ("Open", "Shut"):
            gate.function(event, [], call(graph, ("EntryPoint", event)), flags=EVENT)
        path = gate.write(self.folder)
        self.assertEqual(list(self.lacking(path, "--entry", "BP_Gate.Open")), ["Actor.Creak"])
        self.assertEqual(
            list(self.lacking(path, "--entry", "BP_Gate")), ["Actor.Creak", "Actor.Slam"]
        )

    def test_what_a_delay_resumes_is_reached(self):
        text = "class Gate { function Slam()\n function Later() { Slam() }\n"
        text += 'function Open() { Delay(self, 1, new LatentActionInfo(0, 1, "Later", self)) } }'
        path = self.write("gate.rws", text)
        self.assertEqual(list(self.lacking(path, "--entry", "Gate.Open")), ["Gate.Slam"])

    def test_outputs_that_are_read_first(self):
        variables = [Var("Old", "Int", flags=OUT), Var("New", "Int", flags=OUT)]
        code = [let(out("New"), out("Old")), let(out("Old"), out("New"))]
        path = Blueprint("BP_Echo").function("Copy", variables, *code).write(self.folder)
        found = run_json("script", "audit", path)["read_before_written"]
        self.assertEqual(found, [{"function": "BP_Echo_C.Copy", "output": "Old"}])


if __name__ == "__main__":
    unittest.main()
