import unittest

from command import run, run_json
from mods import ModTest

RULES = """\
units:
  A: {attributes: [big, slow], weapons: W}
  B: {weapons: {effect: {type: missile, speed: 9, impact: Hit}}}
  C: {weapons: {effect: {type: remove, behavior: Burn}}}
  D: {behaviors: Burn}
weapons: {W: {period: 1.5s, effect: Hit}}
effects: {Hit: {type: damage, amount: 5}}
behaviors: {Burn: {duration: 3s}}
"""


class DiffTest(ModTest):
    def changes(self, top):
        rules = self.write("rules.yaml", RULES)
        return run_json("diff", rules, self.write("top.yaml", top), "--against", rules)["changes"]

    def test_a_change_reaches_every_user(self):
        (change,) = self.changes("effects: {Hit: {amount: 7}}")
        (value,) = change["values"]
        self.assertEqual((change["id"], change["units"]), ("Hit", ["A", "B"]))
        self.assertEqual((value["before"]["value"], value["after"]["value"]), ("5", "7"))

    def test_a_unit_that_only_names_an_entry_is_not_reached(self):
        (change,) = self.changes("behaviors: {Burn: {duration: 4s}}")
        self.assertEqual(change["units"], ["D"])

    def test_another_spelling_is_no_change(self):
        same = "weapons: {W: {period: 1500ms}}\nunits: {A: {attributes: [slow, big], armor: 0}}"
        self.assertEqual(self.changes(same), [])

    def test_becoming_abstract_is_a_change(self):
        (change,) = self.changes("units: {A: {abstract: true}}")
        (value,) = change["values"]
        self.assertEqual((change["id"], value["field"]), ("A", "abstract"))
        self.assertEqual((value["before"]["value"], value["after"]["value"]), ("false", "true"))

    def test_entries_come_and_go(self):
        old = self.write("old.yaml", "units: {A: {}}")
        new = self.write("new.yaml", "units: {B: {}}")
        changes = run_json("diff", new, "--against", old)["changes"]
        self.assertEqual(
            [(each["id"], each["change"]) for each in changes], [("B", "added"), ("A", "removed")]
        )

    def test_layers_follow_against_and_set_changes_the_new_rules(self):
        layers = self.modded('<CEffectDamage id="Sling"><Amount value="8"/></CEffectDamage>')
        result = run_json("diff", *layers, "--against", *layers, "--set", "Sling.Amount=9")
        (value,) = result["changes"][0]["values"]
        self.assertEqual((value["field"], value["before"]["value"]), ("Amount", "8"))
        self.assertEqual(result["units"], ["Guard", "Scout"])

    def test_both_sides_must_be_named(self):
        self.assertEqual(run("diff", "@skirmish").returncode, 2)
        self.assertEqual(run("diff", "--against", "@skirmish").returncode, 2)


SCRIPT = """\
class Shared : BaseCardObject {
    var bonus: int = 1
    function Gift(): int {
        return 2
    }
}
class Giver : Shared {}
"""
CARDS = "cards: {Giver: {type: order}, Copy: {type: order, script: Giver}, Plain: {type: order}}"


class ScriptDiffTest(ModTest):
    def changes(self, old, new):
        for folder, script in (("before", SCRIPT), ("after", SCRIPT.replace(old, new))):
            self.write(f"{folder}/cards.rws", script)
            self.write(f"{folder}/cards.yaml", CARDS)
        before, after = self.folder / "before", self.folder / "after"
        return run_json("diff", after, "--against", before)["changes"]

    def test_a_changed_function_reaches_the_cards_that_inherit_it(self):
        (change,) = self.changes("return 2", "return 3")
        (value,) = change["values"]
        self.assertEqual((change["kind"], change["id"]), ("script", "Shared"))
        self.assertEqual(change["units"], ["Copy", "Giver"])
        self.assertEqual(
            (value["field"], value["before"]["value"], value["after"]["value"]),
            ("Gift", "return 2", "return 3"),
        )

    def test_members_classes_and_types_count(self):
        for old, new, expected in [
            ("= 1", "= 5", ("Shared", "edited")),
            ("class Giver", "class Extra {}\nclass Giver", ("Extra", "added")),
            ("class Giver", "enum Mood { Calm }\nclass Giver", ("(types)", "edited")),
        ]:
            (change,) = self.changes(old, new)
            self.assertEqual((change["id"], change["change"]), expected)

    def test_comments_and_spacing_do_not(self):
        self.assertEqual(self.changes("return 2", "// Two.\n\n  return   2"), [])


if __name__ == "__main__":
    unittest.main()
