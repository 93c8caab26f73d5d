"""Every token does what the engine makes of it: interpreted, as C, and read back from text."""

import json
import unittest

import kismet
from blueprint import EVENT, LOCAL, OUT, REF, RESULT, Blueprint, Var, user_struct
from command import FolderTest, run, run_json
from kismet import SELF, array_call, call, let, local, math, member, on, out, print_string

INTS = ("Array", "Int")
PROBE = ("Object", "BP_Probe_C")
NO_OBJECT = ("NoObject",)
DEFAULTS = ("ObjectConst", "Default__BP_Probe_C")
PROBE_CLASS = ("ObjectConst", "BP_Probe_C")
AS_INTERFACE = ("ObjToInterfaceCast", "BPI_Use_C", SELF)


def choose(number):
    return ("SwitchOfTwo", 2, 0, number, 1, 0, "one", 2, 0, "two", "many")


# A type, an expression, and its value.
VALUES = [
    ("Int", ("IntZero",), 0),
    ("Int", ("IntOne",), 1),
    ("Int", ("IntConstByte", 200), 200),
    ("Int", ("Skip", -7), -7),
    ("Byte", ("ByteConst", 255), 255),
    ("Int64", ("Int64Const", -(2**62)), -(2**62)),
    ("Int64", ("UInt64Const", 2**62), 2**62),
    ("Bool", False, False),
    ("Double", ("DoubleConst", 0.1), 0.1),
    ("Double", ("Cast", 4, 0.1), 0.10000000149011612),
    ("Float", ("Cast", 3, ("DoubleConst", 16777217.0)), 16777216.0),
    ("Str", "caf\xe9", "caf\xe9"),
    ("Str", ("UnicodeStringConst", "門\U0001f600"), "門\U0001f600"),
    ("Str", ("SoftObjectConst", "/Game/T_Map.T_Map"), "/Game/T_Map.T_Map"),
    ("Str", ("FieldPathConst", "/Game/BP.BP_C:Count"), "/Game/BP.BP_C:Count"),
    ("Str", ("PropertyConst", "Count"), "Count"),
    ("Name", ("NameConst", "None"), "None"),
    ("Text", ("EmptyText", 0), ""),
    ("Text", ("LocalizedText", 1, "Hello", "key", "space"), "Hello"),
    ("Text", ("PlainText", 2, "Same"), "Same"),
    ("Text", ("PlainText", 3, "Plain"), "Plain"),
    ("Text", ("TableText", 4, "T_Words", "table", "Greeting"), "Greeting"),
    (("Struct", "Vector"), ("VectorConst", 1, 2, 0.1), {"X": 1, "Y": 2, "Z": 0.1}),
    (("Struct", "Vector3f"), ("Vector3fConst", 1, 2, 3), {"X": 1, "Y": 2, "Z": 3}),
    (("Struct", "Rotator"), ("RotationConst", 1, 2, 3), {"Pitch": 1, "Yaw": 2, "Roll": 3}),
    (
        ("Struct", "Transform"),
        ("TransformConst", *range(10)),
        {"Rotation": {"W": 3}, "Translation": {"X": 4}, "Scale3D": {"Z": 9}},
    ),
    (
        ("Struct", "S_Card"),
        ("StructConst", "S_Card", 9, ("BitFieldConst", "S_Card.Up", 1)),
        {"Rank": 9, "Up": True},
    ),
    (INTS, ("ArrayConst", "Numbers", 3, 1), [3, 1]),
    (("Set", "Int"), ("SetConst", "Count", 3, 1, 3), [3, 1]),
    (("Map", "Int", "Str"), ("MapConst", "Count", None, 2, "b", 1, "a"), [[2, "b"], [1, "a"]]),
    ("Str", choose(2), "two"),
    ("Str", choose(5), "many"),
    ("Int", ("ArrayGetByRef", member("Numbers"), 1), 20),
    ("Int", ("StructMemberContext", "S_Card.Rank", member("Card")), 2),
    ("Int", member("Count"), 6),
    ("Int", ("DefaultVariable", "Count"), 5),
    ("Int", ("ClassSparseDataVariable", "Count"), 5),
    ("Int", on(DEFAULTS, member("Count")), 5),
    ("Int", ("ClassContext", PROBE_CLASS, None, member("Count")), 5),
    ("Int", on(DEFAULTS, call("Plus", member("Count"))), 11),
    ("Int", ("LocalVirtualFunction", "Plus", 1), 7),
    ("Int", ("LocalFinalFunction", "BP_Probe_C.Plus", 2), 8),
    ("Int", on(member("Other"), member("Count")), 0),
    ("Int", ("Context_FailSilent", member("Other"), None, call("Plus", 1)), 0),
    ("Int", on(("InterfaceContext", AS_INTERFACE), call("Plus", 3)), 9),
    ("Bool", ("Cast", 1, SELF), True),
    ("Bool", ("Cast", 2, ("NoInterface",)), False),
    (PROBE, NO_OBJECT, None),
    (PROBE, ("DynamicCast", "Actor", SELF), "it"),
    (PROBE, ("DynamicCast", "Pawn", SELF), None),
    (PROBE, ("CastToInterface", 0, "BPI_Use_C", SELF), "it"),
    (PROBE, ("CrossInterfaceCast", "BPI_Other_C", AS_INTERFACE), None),
    (PROBE, ("InterfaceToObjCast", "BP_Probe_C", AS_INTERFACE), "it"),
    (("Object", "Texture2D"), ("ObjectConst", "T_Map"), "T_Map"),
    (("Class", "Actor"), ("MetaCast", "Actor", PROBE_CLASS), "BP_Probe_C"),
    (("Class", "Actor"), ("MetaCast", "Pawn", PROBE_CLASS), None),
]

IDLE = [
    *[(name,) for name in ("Nothing", "Tracepoint", "WireTracepoint", "Breakpoint")],
    ("EndParmValue",),
    ("DeprecatedOp4A",),
    ("NothingInt32", 4),
    ("InstrumentationEvent", 1),
    ("InlineEvent", 4, "Tick"),
    ("Assert", 12, 0, True),
]


def add_stores(probe):
    variables = [Var("List", INTS, flags=OUT), Var("Seen", ("Set", "Int"), flags=OUT)]
    variables += [Var("Ages", ("Map", "Str", "Int"), flags=OUT), Var("Flag", "Bool", flags=OUT)]
    variables += [Var("Me", PROBE, flags=OUT)]
    probe.function(
        "Store",
        variables,
        *IDLE,
        ("SetArray", out("List"), 1, 2),
        let(("ArrayGetByRef", out("List"), 1), 7),
        let(("ArrayGetByRef", out("List"), 9), 8),
        ("SetSet", out("Seen"), 4, 4, 5),
        ("SetMap", out("Ages"), "Ann", 30, "ANN", 31),
        ("LetBool", out("Flag"), True),
        ("LetWeakObjPtr", out("Me"), SELF),
        let(on(member("Other"), member("Count")), 99),
        ("LetObj", member("Other"), SELF),
        let(("StructMemberContext", "S_Card.Rank", on(member("Other"), member("Card"))), 13),
    )
    probe.function(
        "Append", [Var("List", INTS, flags=REF)], array_call("Array_Add", out("List"), 3)
    )
    arguments = {"List": [9, 9, 9], "Seen": [1], "Ages": {"Bob": 1}}
    outputs = {"List": [1, 7], "Seen": [4, 5], "Ages": {"ANN": 31}, "Flag": True, "Me": "it"}
    return [
        {"call": "it.Store", "args": arguments, "outputs": outputs},
        {"expect": {"it.Card": {"Rank": 13}, "it.Count": 6}},
        {"call": "it.Append", "args": {"List": [1]}, "outputs": {"List": [1, 3]}},
    ]


def add_delegates(probe):
    probe.function("Hit__DelegateSignature", [Var("Damage", "Int")])
    probe.function(
        "Flinch",
        [Var("Damage", "Int")],
        let(member("Count"), math("Add_IntInt", member("Count"), local("Damage"))),
    )

    def broadcast(dispatcher, damage):
        return ("CallMulticastDelegate", "BP_Probe_C.Hit__DelegateSignature", dispatcher, damage)

    probe.function(
        "Listen",
        [Var("One", "Delegate", flags=LOCAL), Var("Copy", "MulticastDelegate", flags=LOCAL)],
        ("BindDelegate", "Flinch", local("One"), SELF),
        ("AddMulticastDelegate", member("Hit"), local("One")),
        ("LetDelegate", local("One"), ("InstanceDelegate", "Flinch")),
        ("AddMulticastDelegate", member("Hit"), local("One")),
        broadcast(member("Hit"), 10),
        ("LetMulticastDelegate", local("Copy"), member("Hit")),
        ("RemoveMulticastDelegate", member("Hit"), local("One")),
        broadcast(member("Hit"), 100),
        broadcast(local("Copy"), 1000),
        ("ClearMulticastDelegate", local("Copy")),
        broadcast(local("Copy"), 10000),
    )
    return [{"call": "it.Listen"}, {"expect": {"it.Count": 1016}}]


def add_events(probe):
    graph = "ExecuteUbergraph_BP_Probe"
    resume = ("StructConst", "LatentActionInfo", ("SkipOffsetConst", "resume"), 77)
    probe.function(
        graph,
        [Var("EntryPoint", "Int"), Var("Word", "Str", flags=LOCAL)],
        ("PushExecutionFlow", "end"),
        ("ComputedJump", local("EntryPoint")),
        "resume",
        print_string(local("Word")),
        ("PopExecutionFlowIfNot", False),
        print_string("never"),
        "greet",
        ("PushExecutionFlow", "wait"),
        ("PopExecutionFlowIfNot", True),
        ("JumpIfNot", "first", False),
        ("Jump", "end"),
        "wait",
        ("CallMath", "KismetSystemLibrary.Delay", SELF, 0.5, (*resume, ("NameConst", graph), SELF)),
        ("PopExecutionFlow",),
        "first",
        print_string("first"),
        ("PopExecutionFlow",),
        "end",
    )
    probe.function(
        "Greet",
        [Var("Text", "Str")],
        ("LetValueOnPersistentFrame", f"BP_Probe_C.{graph}.Word", local("Text")),
        call(graph, ("EntryPoint", "greet")),
        flags=EVENT,
    )
    return [
        {"call": "it.Greet", "args": {"Text": "later"}},
        {"advance": 0.4},
        {"printed": ["first"]},
        {"advance": 0.2},
        {"printed": ["later"]},
    ]


def make_probe():
    """A class that uses every token, and the steps of its tests by name."""
    members = [Var("Count", "Int", 5), Var("Numbers", INTS, [10, 20]), Var("Other", PROBE)]
    members += [Var("Card", ("Struct", "S_Card")), Var("Hit", "MulticastDelegate")]
    probe = Blueprint("BP_Probe", members=members, interfaces=["BPI_Use_C"])
    probe.function(
        "Plus",
        [Var("More", "Int"), Var("ReturnValue", "Int", flags=RESULT)],
        let(out("ReturnValue"), math("Add_IntInt", member("Count"), local("More"))),
    )
    steps = {add.__name__: add(probe) for add in (add_stores, add_delegates, add_events)}
    for number, (kind, code, value) in enumerate(VALUES):
        probe.function(f"Value{number}", [Var("Value", kind, flags=OUT)], let(out("Value"), code))
        steps[repr(code)] = [{"call": f"it.Value{number}", "outputs": {"Value": value}}]
    return probe, steps


def tokens_in(node):
    if isinstance(node, tuple | list):
        return {*node[:1] * isinstance(node, tuple)}.union(*map(tokens_in, node))
    return set() if node is None else {kismet.expression(node)[0]}


class Tokens(FolderTest):
    def setUp(self):
        super().setUp()
        self.probe, self.steps = make_probe()
        card = user_struct("S_Card", [Var("Rank", "Int", 2), Var("Up", "Bool")])
        for package in (self.probe, card):
            package.write(self.folder / "Content", engine="5.4")

    def assert_pass(self, source, *options):
        start = {"make": "it", "class": "BP_Probe", "members": {"Count": 6}}
        tests = [{"name": name, "steps": [start, *steps]} for name, steps in self.steps.items()]
        file = self.write("tests.json", json.dumps({"sources": source, "tests": tests}))
        finished = run("script", "test", file, *options)
        failures = [line for line in finished.stdout.splitlines() if not line.startswith("ok")]
        self.assertEqual((finished.stderr, failures), ("", [f"{len(tests)} passed, 0 failed"]))

    def test_none_is_left_out(self):
        used = tokens_in([export.code for export in self.probe.exports])
        self.assertEqual(set(kismet.TOKENS) - used, {"Transaction"})

    def test_interpreted(self):
        self.assert_pass("Content")

    def test_as_c(self):
        self.assert_pass("Content", "--native")

    def test_through_text(self):
        self.write("shown.rws", run_json("script", "show", self.folder / "Content")["text"])
        self.assert_pass("shown.rws")


class Faults(FolderTest):
    def test_popping_an_empty_stack_halts_with_a_report(self):
        code = [print_string("before"), ("PopExecutionFlow",), print_string("after")]
        path = Blueprint("BP_Odd").function("Go", [], *code).write(self.folder)
        result = run_json("script", "run", path, "--call", "BP_Odd.Go", code=1)
        self.assertEqual(result["printed"], ["before"])
        self.assertIn("flow stack", str(result["skipped"]))

    def test_a_statement_used_as_a_value_is_reported(self):
        code = let(out("Value"), ("PopExecutionFlow",))
        odd = Blueprint("BP_Odd").function("Go", [Var("Value", "Int", flags=OUT)], code)
        result = run_json("script", "audit", odd.write(self.folder), code=1)
        self.assertIn("PopExecutionFlow as a value", result["unsupported"][0]["node"])

    def test_names_and_strings_stay_text_in_c_and_in_the_language(self):
        text = '"); exit(3); /* */ \\ ??/ \n#include <x> %s `'
        odd = Blueprint("BP_Odd", members=[Var(text.replace(".", ""), "Str", text)])
        odd.function(text, [Var(text, "Str", flags=OUT)], let(out(text), text), print_string(text))
        path = odd.write(self.folder)
        shown = self.write("shown.rws", run_json("script", "show", path)["text"])
        for source in ([path, "--native"], [shown]):
            result = run_json("script", "run", *source, "--call", f"BP_Odd.{text}")
            self.assertEqual((result["outputs"], result["printed"]), ({text: text}, [text]))


if __name__ == "__main__":
    unittest.main()
