"""Packages of every layout load alike, and what cannot be loaded is refused with its cause."""

import re
import unittest

from blueprint import (
    ENGINES,
    LOCAL,
    OUT,
    REF,
    Blueprint,
    Var,
    mappings,
    user_enum,
    user_struct,
)
from command import FolderTest, run, run_json
from kismet import array_call, let, local, math, member, out

LOOT = [Var("Gold", "Int", 7), Var("Label", "Str", "purse")]


def chest():
    members = [
        Var("Open", "Bool", True),
        Var("Weight", "Float", 2.5),
        Var("Unset", "Int"),
        Var("Owner", "Str", "Zoë"),
        Var("Place", ("Struct", "Vector"), (1, 2, 3)),
        Var("Slots", ("Array", "Int"), [4, 5]),
        Var("Prices", ("Map", "Name", "Int"), {"Gem": 30}),
        Var("Loot", ("Struct", "S_Loot"), [Var("Gold", "Int", 9)]),
        Var("Lock", ("Byte", "E_Lock"), 4),
    ]
    return Blueprint("BP_Chest", members=members).function(
        "Count",
        [Var("Extra", ("Array", "Int"), flags=REF), Var("Total", "Int", flags=OUT)]
        + [Var("Length", "Int", flags=LOCAL)],
        ("JumpIfNot", "end", member("Open")),
        let(local("Length"), array_call("Array_Length", out("Extra"))),
        let(member("Place"), ("VectorConst", 0.5, 0, 1)),
        let(out("Total"), math("Add_IntInt", local("Length"), member("Unset"))),
        "end",
    )


CHEST = """\
struct S_Loot {
    var Gold: int = 7
    var Label: string = "purse"
}
"""
MEMBERS = """\
imported class BP_Chest_C : Actor {
    var Open: bool = true
    var Weight: float = float(2.5)
    var Unset: int
    var Owner: string = "Zoë"
    var Place: Vector = new Vector(X: 1.0, Y: 2.0, Z: 3.0)
    var Slots: array<int> = new array<int>(4, 5)
    var Prices: map<name, int> = new map<name, int>(name("Gem"): 30)
    var Loot: S_Loot = new S_Loot(Gold: 9)
    var Lock: E_Lock = enum<E_Lock>(4)

    function Count(ref Extra: array<int>, out Total: int) {
        var Length: int
        if Open {
            Length = KismetArrayLibrary::Array_Length(Extra)
            Place = new Vector(0.5, 0.0, 1.0)
            Total = Length + Unset
        }
    }
}
"""


class PackageTest(FolderTest):
    def write_chest(self, name="set", **layout):
        folder = self.folder / name
        user_struct("S_Loot", LOOT).write(folder, **layout)
        user_enum("E_Lock", {"Shut": 0, "Jammed": 4, "E_MAX": 5}).write(folder, **layout)
        return chest().write(folder, **layout)

    def show(self, *arguments):
        finished = run("script", "show", *arguments)
        self.assertEqual((finished.returncode, finished.stderr), (0, ""))
        return finished.stdout

    def refusal(self, *arguments):
        finished = run("script", "list", *arguments)
        self.assertEqual(finished.returncode, 2, finished.stderr)
        return finished.stderr


class Layouts(PackageTest):
    def assert_loads_chest(self, **layout):
        text = self.show(self.write_chest(repr(layout), **layout).parent)
        self.assertIn(CHEST, text)
        self.assertIn("enum E_Lock {\n    Shut\n    Jammed = 4\n}", text)
        self.assertIn(MEMBERS, text)

    def test_every_editor(self):
        for engine in ENGINES:
            with self.subTest(engine):
                self.assert_loads_chest(engine=engine)

    def test_cooked_without_a_version(self):
        for engine in set(ENGINES) - {"4.15"}:
            with self.subTest(engine):
                self.assert_loads_chest(engine=engine, cooked=True, versioned=False)

    def test_where_two_layouts_fit_it_asks(self):
        folder = self.write_chest(engine="4.15", cooked=True, versioned=False).parent
        self.assertIn("as in --engine 4.15", self.refusal(folder))
        self.assertIn(MEMBERS, self.show(folder, "--engine", "4.15"))

    def test_unversioned_values(self):
        for engine in ("4.25", "5.1", "5.7"):
            with self.subTest(engine):
                self.assert_loads_chest(engine=engine, cooked=True, unversioned_values=True)

    def test_list_gives_the_loaded_size(self):
        package = chest()
        (row,) = run_json("script", "list", package.write(self.folder, engine="5.3"))
        self.assertEqual((row["class"], row["function"]), ("BP_Chest_C", "Count"))
        self.assertEqual(row["code_bytes"], package.code_sizes["Count"])

    def test_a_wrong_engine_names_one_that_fits(self):
        path = chest().write(self.folder, engine="4.27", cooked=True, versioned=False)
        self.assertIn("reads well with --engine 4.2", self.refusal(path, "--engine", "4.22"))
        self.assertIn("there is no engine '6.1'", self.refusal(path, "--engine", "6.1"))


class Defaults(PackageTest):
    def test_mappings_give_native_members_and_structs(self):
        stats = [Var("Power", "Int", 6), Var("Speed", "Float", 0.5)]
        members = [Var("Stats", ("Struct", "Stats"), stats)]
        unit = Blueprint("BP_Unit", "Unit", members, inherited=[Var("Cost", "Int", 3)])
        unit.function("Copy", [], let(member("Stats"), ("StructConst", "Stats", 1, 2.0)))
        path = unit.write(self.folder, engine="5.1", cooked=True, unversioned_values=True)
        warning = run("script", "show", path).stderr
        self.assertIn("BP_Unit_C.Stats cannot be read", warning)
        self.assertIn(".usmap", warning)

        self.write("game.usmap", mappings({"Stats": stats, "Unit": [Var("Cost", "Int")]}))
        text = self.show(self.folder)
        self.assertIn("var Stats: Stats = new Stats(Power: 6, Speed: float(0.5))", text)
        self.assertIn("    Cost = 3\n", text)

    def test_without_mappings_a_run_that_reads_a_native_member_is_incomplete(self):
        unit = Blueprint("BP_Unit", "Unit", [Var("Level", "Int", 2)], [Var("Cost", "Int", 3)])
        for name, owner in ("Level", "BP_Unit_C"), ("Cost", "Unit"):
            read = let(out("Value"), member(f"{owner}.{name}"))
            unit.function(f"Get{name}", [Var("Value", "Int", flags=OUT)], read)
        unit.write(self.folder, engine="5.1", cooked=True, unversioned_values=True)

        def skipped(function, code):
            command = "script", "run", self.folder, "--call", f"BP_Unit.{function}"
            return run_json(*command, code=code)["skipped"]

        self.assertEqual(skipped("GetLevel", 0), {})
        self.assertEqual(skipped("GetCost", 1), {"the default of BP_Unit_C.Cost": 1})
        self.write("game.usmap", mappings({"Unit": [Var("Cost", "Int")]}))
        self.assertEqual(skipped("GetCost", 0), {})

    def test_a_child_keeps_what_it_does_not_change(self):
        self.write_chest()
        changes = [
            Var("Loot", ("Struct", "S_Loot"), [Var("Label", "Str", "sack")]),
            Var("Prices", ("Map", "Name", "Int"), {"Key": 2}),
            Var("Lock", ("Byte", "E_Lock"), "E_Lock::Shut"),
        ]
        Blueprint("BP_Box", "BP_Chest_C", inherited=changes).write(self.folder / "set")
        text = self.show(self.folder, "--only", "BP_Box")
        self.assertIn('Loot = new S_Loot(Gold: 9, Label: "sack")', text)
        self.assertIn('Prices = new map<name, int>(name("Gem"): 30, name("Key"): 2)', text)
        self.assertIn("Lock = enum<E_Lock>(0)", text)


class Folders(PackageTest):
    def test_namesakes_both_load(self):
        for name in ("a", "b"):
            chest().write(self.folder / name)
        finished = run("script", "list", self.folder)
        self.assertIn("so this one is called BP_Chest_C_2 [namesake]", finished.stderr)
        self.assertIn("2 functions in 2 classes", finished.stdout)

    def test_a_package_named_twice_loads_once(self):
        path = self.write_chest(cooked=True)
        twice = run_json("script", "list", path, path.with_suffix(".uexp"), self.folder)
        self.assertEqual(len(twice), 1)

    def test_a_project_leaves_out_autosaves_and_other_files(self):
        self.write_chest("Content")
        self.write_chest("Saved")
        self.write("Content/settings.json", '{"volume": 3}')
        self.write("Content/notes.txt", "remember")
        project = self.write("Game.uproject", "{}")
        self.assertEqual(len(run_json("script", "list", project)), 1)


class Refusals(PackageTest):
    def test_what_is_no_package_says_what_to_do(self):
        cases = {
            "Game.pak": (b"\0" * 64, "extract"),
            "Game.utoc": (b"-==--==--==--==-", "FModel"),
            "Zen.uasset": (b"\0" * 64, "legacy"),
            "Big.uasset": (b"version https://git-lfs.github.com/spec/v1\n", "git lfs pull"),
            "notes.txt": (b"hello", ".rws"),
            "code.json": (b'[{"Inst": "Return", "StatementIndex": 0}]', "KismetSerializer"),
            "game.usmap": (b"\xc4\x30\x00\x01" + bytes(8), "Oodle"),
        }
        for name, (content, advice) in cases.items():
            with self.subTest(name):
                self.assertIn(advice, self.refusal(self.write(name, content)))

    def test_an_empty_folder(self):
        self.assertIn("[no-scripts]", self.refusal(self.folder))

    def test_a_missing_uexp(self):
        path = chest().write(self.folder, cooked=True)
        path.with_suffix(".uexp").unlink()
        self.assertIn("BP_Chest.uexp, which is not there", self.refusal(path))

    def test_a_cut_package_gives_the_offset_and_the_cause(self):
        whole = chest().write(self.folder).read_bytes()
        for size in range(5, len(whole), len(whole) // 25):
            message = self.refusal(self.write("Cut.uasset", whole[:size]))
            offset = re.search(r"at byte (\d+), in .+: \w+", message)
            self.assertLessEqual(int(offset[1]), size, message)

    def test_unknown_tokens_and_stray_jumps(self):
        for code, cause in (
            (("Transaction",), "token 0x70 marks an AutoRTFM transaction"),
            (("Jump", 2), "in Go, at offset 0: it jumps to offset 2, where no statement starts"),
        ):
            path = Blueprint("BP_Odd").function("Go", [], code).write(self.folder)
            self.assertIn(cause, self.refusal(path))

    def test_deep_nesting(self):
        value = 1
        for _ in range(120):
            value = ("InterfaceContext", value)
        path = Blueprint("BP_Deep").function("Go", [], value).write(self.folder)
        self.assertIn("nests more than 100 deep", self.refusal(path))


if __name__ == "__main__":
    unittest.main()
