"""Scripts, with Python as their host."""

import copy
import unittest

import numpy as np
import rulewright
from rulewright import Machine, Program

TEXT = """
enum Mood { Calm, Angry }
struct Loot {
    var gold: int = 3
    var items: array<string>
}
class Guard {
    var mood: Mood
    var health: int = 20
    var friend: Guard
    var bag: map<string, Loot>

    function Hit(sides: int = 6): int {
        health -= Roll(sides)
        if health < 10 {
            mood = Mood.Angry
            PrintString("Only " + health + " left!")
            Shout("ow")
        }
        return health
    }
}
function Richest(chests: array<Loot>, out index: int): int {
    var most = 0
    for i, chest in chests {
        if chest.gold > most {
            most = chest.gold
            index = i
        }
    }
    return most
}
function Mix(a: float, b: double, flag: bool, big: int64): string { return "" + flag + big }
function Third(a: float): double { return a }
function Double(ref values: array<int>) { values.Append(values) }
function Spin() { while true { } }
function Halves(text: string): string {
    var left = ""
    var right = ""
    Halve(text, left, right)
    return right + left
}
"""


def create(roll=lambda sides: sides, native=False, **limits):
    shouts = []
    host = {
        "Roll(sides: int): int": roll,
        "Guard.Shout(word: string)": lambda guard, word: shouts.append((guard, word)),
        "Halve(text: string, out left: string, out right: string)": lambda text: {
            "left": text[:2],
            "right": text[2:],
        },
    }
    return Machine(Program(text=TEXT, host=host, native=native), **limits), shouts


class ScriptTest(unittest.TestCase):
    def test_scripts_call_python(self):
        for native in False, True:
            machine, shouts = create(native=native)
            guard = machine.spawn("Guard")
            self.assertEqual([guard.Hit(), guard.Hit(sides=5)], [14, 9])
            self.assertEqual((guard.mood, machine.printed), ("Angry", ["Only 9 left!"]))
            self.assertEqual(shouts, [(guard, "ow")])
            self.assertEqual(machine.call("Script.Halves", "é日本語"), "本語é日")

    def test_values_of_every_kind(self):
        machine, _ = create()
        chests = [{"items": ["a"]}, (9, ["b"]), {"gold": 4}]
        self.assertEqual(machine.call("Script.Richest", chests), {"index": 1, "ReturnValue": 9})
        self.assertEqual(machine.call("Script.Double", np.arange(2)), [0, 1, 0, 1])
        self.assertEqual(machine.call("Script.Third", 1 / 3), float(np.float32(1 / 3)))
        self.assertEqual(machine.call("Script.Mix", 1, 2, True, -(2**40)), f"true{-(2**40)}")
        friend = machine.spawn("Guard")
        guard = machine.spawn("Guard", friend=friend, mood="Angry", bag={"x": {"items": ["y"]}})
        self.assertEqual((guard.friend, guard.bag), (friend, {"x": {"gold": 3, "items": ["y"]}}))
        machine.destroy(friend)
        self.assertIsNone(guard.friend)

    def test_assets_equal_only_themselves(self):
        text = """class Holder {
            function First(): object { return asset("/Game/First", Holder) }
            function Second(): object { return asset("/Game/Second", Holder) }
        }"""
        holder = Machine(Program(text=text)).spawn("Holder")
        self.assertEqual([holder.First(), holder.Second()], [holder.First(), holder.Second()])
        self.assertNotEqual(holder.Second(), holder.First())

    def test_an_exception_in_the_host_halts_the_script_and_is_raised(self):
        rolls = [3, "three"]
        machine, _ = create(lambda sides: rolls.pop())
        guard = machine.spawn("Guard")
        self.assertRaisesRegex(TypeError, "Roll's ReturnValue must be an integer", guard.Hit)
        self.assertEqual(guard.Hit(), 17)
        self.assertRaisesRegex(IndexError, "empty list", guard.Hit)
        self.assertEqual(guard.health, 17)

    def test_the_host_may_call_back_but_not_replace_the_state(self):
        machine, _ = create(lambda sides: machine.call("Script.Richest", [{}])["ReturnValue"])
        self.assertEqual(machine.call("Guard.Hit"), 17)
        machine, _ = create(lambda sides: machine.load(b""))
        self.assertRaisesRegex(rulewright.Error, "host function", machine.call, "Guard.Hit")

    def test_limits_and_unknown_functions(self):
        machine, _ = create(loops=100)
        self.assertRaisesRegex(rulewright.HaltedError, "loop", machine.call, "Script.Spin")
        with self.assertWarnsRegex(rulewright.IncompleteWarning, "Roll"):
            Machine(Program(text=TEXT)).call("Guard.Hit")

    def test_clones_and_saved_states(self):
        machine, _ = create()
        guard = machine.spawn("Guard", health=50)
        saved, twin = machine.save(), machine.clone()
        guard.Hit()
        self.assertEqual(twin.find(guard).health, 50)
        self.assertRaises(rulewright.InputError, machine.load, saved[:-1])
        self.assertEqual(guard.health, 44)
        machine.load(saved)
        self.assertEqual((guard.health, machine.hash), (50, twin.hash))

    def test_copies_go_their_own_way(self):
        machine, _ = create()
        guard = machine.spawn("Guard", health=50)
        twins = copy.copy(machine).find(guard), copy.deepcopy(guard)
        guard.Hit()
        self.assertEqual([twin.health for twin in twins], [50, 50])

    def test_mistakes_change_nothing(self):
        machine, _ = create()
        guard, stranger = machine.spawn("Guard"), create()[0].spawn("Guard")
        before = machine.hash
        for kind, pattern, name, value in [
            (ValueError, "health must be from", "health", 2**31),
            (TypeError, "health must be an integer", "health", 1.5),
            (ValueError, "did you mean 'Angry'", "mood", "Angri"),
            (TypeError, "of this machine", "friend", stranger),
            (TypeError, "an item of a value of bag.items", "bag", {"a": {"items": ["b", 3]}}),
            (AttributeError, "no member 'helth'", "helth", 1),
        ]:
            self.assertRaisesRegex(kind, pattern, setattr, guard, name, value)
            self.assertRaisesRegex(kind, pattern, machine.spawn, "Guard", **{name: value})
        self.assertRaisesRegex(TypeError, "sides must be", machine.call, "Guard.Hit", "six")
        self.assertRaisesRegex(TypeError, r"Hit takes \(sides\)", guard.Hit, 1, 2)
        self.assertRaisesRegex(TypeError, "Richest takes", machine.call, "Script.Richest")
        self.assertRaisesRegex(ValueError, "no function", machine.call, "Guard.Flee")
        self.assertEqual(machine.hash, before)
        with self.assertRaises(rulewright.Error) as raised:
            Program(text="\nfunction F( {")
        self.assertEqual(raised.exception.diagnostics[0].line, 2)


if __name__ == "__main__":
    unittest.main()
