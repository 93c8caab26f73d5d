"""`script run` and `script test`, as their users write to them."""

import json
import unittest

from blueprint import LOCAL, OUT, Blueprint, Var, user_struct
from command import ROOT, FolderTest, run, run_json
from kismet import let, local, member, out

SHOP = """
enum Size { Small, Large }
struct Order {
    var size: Size
    var count: int = 1
    var Note_3_0123456789ABCDEF0123456789ABCDEF: string
}
class Shop {
    var rival: Shop
    var stock: map<name, int>
    var price: float = 2.5
    var sign: unknown
    function Roll(): int
    function Lookup(key: string, out found: bool, out value: int)
    function Discount(): int { return 10 }

    function Echo(ref order: Order, ref big: int64, ref kind: class, ref other: Shop) {}
    function Sell(item: name, count: int = 2): float {
        stock[item] -= count
        return price * count
    }
    function Ask(out rolls: array<int>, out found: bool, out value: int): int {
        for i in 0..3 { rolls.Add(Roll()) }
        Lookup("key", found, value)
        return Discount()
    }
    function Cry() { PrintString("a"); PrintString("b") }
    function Spin() { while true {} }
    function Third(list: array<int>): int { return list[2] }
    function Later() { K2_SetTimer(self, "Again", 0.2, false) }
    function Again() { price += 1; Later() }
}
"""


class ShopTest(FolderTest):
    def setUp(self):
        super().setUp()
        self.shop = self.write("shop.rws", SHOP)

    def call(self, name, *options, code=0):
        return run_json("script", "run", self.shop, "--call", f"Shop.{name}", *options, code=code)

    def refusal(self, name, *options):
        finished = run("script", "run", self.shop, "--call", name, *options)
        self.assertEqual(finished.returncode, 2)
        return finished.stderr


class Running(ShopTest):
    def test_values_go_in_and_come_out(self):
        given = {"order": {"size": "Large", "Note": "\U0001f600"}, "big": 2**63 - 1, "kind": "Shop"}
        outputs = self.call("Echo", "--args", json.dumps(given | {"other": "self"}))["outputs"]
        order = {"size": 1, "count": 1, "Note_3_0123456789ABCDEF0123456789ABCDEF": "\U0001f600"}
        self.assertEqual(outputs, given | {"order": order, "other": "self"})

    def test_members_defaults_and_arguments_from_a_file(self):
        file = self.write("args.json", '{"ITEM": "Gem"}')
        result = self.call("Sell", "--args", f"@{file}", "--members", '{"stock": [["Gem", 5]]}')
        self.assertEqual(result["outputs"], {"ReturnValue": 5.0})
        self.assertEqual(result["members"], {"stock": [["Gem", 3]]})

    def test_unknown_functions_are_tallied_by_name(self):
        skipped = self.call("Ask", code=1)["skipped"]
        self.assertEqual(
            {name.split(".")[-1]: count for name, count in skipped.items()},
            {"Lookup": 1, "Roll": 3},
        )
        self.call("Ask", "--allow-incomplete")

    def test_stubs_answer_and_replace(self):
        text = (
            "Roll: {in_turn: [4, 6]}\nLookup: {outputs: {found: true, 2: 9}}\nShop.Discount: 50\n"
        )
        for way in ([], ["--native"]):
            outputs = self.call("Ask", "--stubs", self.write("stubs.yaml", text), *way)["outputs"]
            self.assertEqual(
                outputs, {"rolls": [4, 6, 6], "found": True, "value": 9, "ReturnValue": 50}
            )

    def test_a_stub_takes_the_place_of_an_override_or_a_static_function(self):
        text = "class Outlet : Shop { function Discount(): int { return 20 } }\n"
        text += "function Fee(): int { return 1 }\n"
        text += "class Till { function Sum(a: Shop, b: Shop): int {\n"
        text += "return a.Discount() + b.Discount() + Fee() } }"
        stubs = self.write("stubs.yaml", "Outlet.Discount: 300\nmall.Fee: 4000\n")
        command = ["script", "run", self.shop, self.write("mall.rws", text), "--stubs", stubs]
        command += ["--call", "Till.Sum", "--args", '{"a": {}, "b": {"class": "Outlet"}}']
        for way in ([], ["--native"]):
            finished = run(*command, *way)
            self.assertEqual((finished.stdout, finished.stderr), ("ReturnValue = 4310\n", ""))

    def test_no_part_of_a_stub_is_passed_over(self):
        for answer, cause in (
            ("{returns: 1, output: {found: true}}", "did you mean 'outputs'"),
            ("{in_turn: [{return: 1, outputs: {found: true}}]}", "did you mean 'returns'"),
            ("{in_turn: [true], outputs: {value: 1}}", "has no key 'outputs'"),
            ("{in_turn: true}", "takes a list of answers"),
            ("{outputs: [true]}", "takes names"),
        ):
            with self.subTest(answer):
                stubs = self.write("stubs.yaml", f"Lookup: {answer}\n")
                self.assertIn(cause, self.refusal("Shop.Ask", "--stubs", stubs))

    def test_a_warning_is_not_incomplete_and_a_spent_budget_is(self):
        self.assertEqual(sum(self.call("Third")["warnings"].values()), 1)
        self.assertEqual(len(self.call("Spin", code=1)["skipped"]), 1)

    def test_time_passes_in_frames(self):
        result = self.call("Later", "--advance", "1.1")
        self.assertEqual((result["members"], result["pending"]), ({"price": 7.5}, 1))

    def test_mistakes_name_their_cause(self):
        stubs = self.write("stubs.yaml", "Rol: 3\nRoll: many\n")
        for arguments, cause in (
            (["Shp.Sell"], "did you mean 'Shop'"),
            (["Shop.Sel"], "did you mean 'Sell'"),
            (["Shop"], "CLASS.FUNCTION"),
            (["Shop.Sell", "--args", '{"cont": 1}'], "did you mean 'count'"),
            (["Shop.Sell", "--args", '{"count": 1.5}'], "'1.5' is no value of the type int"),
            (["Shop.Sell", "--args", '{"count": 4294967296}'], "no value of the type int"),
            (["Shop.Sell", "--args", "[1]"], "given by name"),
            (["Shop.Sell", "--args", "{count"], "[bad-json]"),
            (["Shop.Sell", "--members", '{"prize": 1}'], "did you mean 'price'"),
            (["Shop.Echo", "--args", '{"order": {"size": "Larg"}}'], "did you mean 'Large'"),
            (["Shop.Ask", "--stubs", stubs], "stubs.yaml:2:7: error: 'many' is no value"),
            (["Shop.Ask", "--stubs", stubs], "no call comes to this stub of 'Rol'"),
        ):
            with self.subTest(arguments):
                self.assertIn(cause, self.refusal(*arguments))

    def test_an_unread_default_makes_a_run_incomplete_until_it_is_set(self):
        mode = ("Byte", "EMode")
        lamp = Blueprint("BP_Lamp", members=[Var("Mode", mode, "EMode::Dim")])
        lamp.function("Get", [Var("Now", mode, flags=OUT)], let(out("Now"), member("Mode")))
        command = ["script", "run", lamp.write(self.folder), "--call", "BP_Lamp.Get"]
        self.assertEqual(
            run_json(*command, code=1)["skipped"], {"the default of BP_Lamp_C.Mode": 1}
        )
        self.assertEqual(run_json(*command, "--members", '{"Mode": 2}')["outputs"], {"Now": 2})

    def test_so_does_that_of_a_field(self):
        mode = ("Byte", "EMode")
        user_struct("S_Bulb", [Var("Mode", mode, "EMode::Dim")]).write(self.folder)
        variables = [Var("Now", mode, flags=OUT), Var("Bulb", ("Struct", "S_Bulb"), flags=LOCAL)]
        code = let(out("Now"), ("StructMemberContext", "S_Bulb.Mode", local("Bulb")))
        Blueprint("BP_Lamp").function("Get", variables, code).write(self.folder)
        result = run_json("script", "run", self.folder, "--call", "BP_Lamp.Get", code=1)
        self.assertEqual(result["skipped"], {"the default of S_Bulb.Mode": 1})

    def test_so_does_a_constant_whose_fields_are_not_known(self):
        rank = ("StructMemberContext", "Hand.Rank", ("StructConst", "Hand", 1, 9))
        player = Blueprint("BP_Player")
        player.function("Get", [Var("Rank", "Int", flags=OUT)], let(out("Rank"), rank))
        command = ["script", "run", player.write(self.folder), "--call", "BP_Player.Get"]
        self.assertEqual(run_json(*command, code=1)["skipped"], {"Hand.Rank": 1})
        hand = self.write("hand.rws", "struct Hand { var Suit: int; var Rank: int }")
        self.assertEqual(run_json(*command, hand)["outputs"], {"Rank": 9})


class Testing(ShopTest):
    def outcome(self, steps, *options):
        text = "sources: shop.rws\ntests:\n- name: it\n  steps:\n"
        text += "  - {make: shop, class: Shop}\n" + steps
        finished = run("script", "test", self.write("tests.yaml", text), *options)
        return finished.returncode, finished.stdout + finished.stderr

    def test_the_example(self):
        result = run_json("script", "test", ROOT / "examples/scripts/door-tests.yaml")
        self.assertEqual((result["passed"], result["failed"]), (2, 0))

    def test_objects_refer_to_each_other(self):
        steps = (
            "  - {make: other, class: Shop, members: {rival: shop}}\n"
            "  - set: {shop.rival: other, shop.price: 0.1}\n"
            "  - expect: {shop.rival: other, other.rival: shop, shop.price: 0.1}\n"
            "  - destroy: other\n"
            "  - expect: {shop.rival: null}\n"
        )
        self.assertEqual(self.outcome(steps), (0, "ok    it\n1 passed, 0 failed\n"))

    def test_a_map_is_checked_as_its_keys_and_values_are(self):
        text = 'class Shop { var spots: map<name, Vector> = ["Door": new Vector(0.30000001, 2)] }'
        self.write("shop.rws", text)
        for expected, code in (
            ("{DOOR: {X: 0.3}}", 0),
            ("[[Door, {Y: 2}]]", 0),
            ("{Door: {X: 0.31}}", 1),
            ("{Gate: {X: 0.3}}", 1),
            ("{}", 1),
        ):
            self.assertEqual(self.outcome(f"  - expect: {{shop.spots: {expected}}}\n")[0], code)

    def test_a_class_is_called_though_an_object_has_a_like_name(self):
        self.write("shop.rws", SHOP + "class Shop2 { function F() { } }")
        self.assertEqual(self.outcome("  - call: Shop2.F\n")[0], 0)

    def test_failures_give_the_line_and_the_values(self):
        for step, message in (
            ("expect: {shop.price: 3}", "tests.yaml:6: shop.price is 2.5, not 3.0"),
            ("{call: shop.Sell, outputs: {ReturnValue: 1}}", "ReturnValue is 5.0, not 1.0"),
            ("expect: {shop.stock: {Gem: 1}}", 'shop.stock is [], not [["Gem",1]]'),
            ("printed: [hello]", 'what was printed is nothing, not "hello"'),
            ("call: shop.Cry\n  - printed: ['a\", \"b']", "what was printed is"),
            ("call: shop.Ask", "it skipped "),
        ):
            code, text = self.outcome(f"  - {step}\n")
            self.assertEqual(code, 1)
            self.assertIn(message, text)
        self.assertEqual(self.outcome("  - call: shop.Ask\n", "--allow-incomplete")[0], 0)

    def test_a_slip_cannot_pass_for_a_test(self):
        for step, message in (
            ("expct: {shop.price: 3}", "a step is one of"),
            ("{call: shop.Sell, output: {ReturnValue: 1}}", "did you mean 'outputs'"),
            ("expect: {shop.price: 2.5}\n    expect: {shop.price: 3}", "already given"),
            ("expect: {shp.price: 3}", "did you mean 'shop'"),
            ("expect: shop.price", "expected members with values"),
            ("advance: soon", "expected seconds"),
            ("expect: {shop.sign: 3}", "its type is not known"),
            ("printed: [Score: 3]", "goes in quotes"),
            ("destroy: shop.rival", "not a member"),
        ):
            code, text = self.outcome(f"  - {step}\n")
            self.assertEqual(code, 2, text)
            self.assertIn(message, text)


if __name__ == "__main__":
    unittest.main()
