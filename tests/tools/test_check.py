import json
import unittest

from command import run, run_json
from mods import ModTest

ARMED = "units: {A: {weapons: W}}\nweapons: {W: {effect: E}}\n"
HIT = "effects: {E: {type: damage, amount: 1}}\n"


def findings(*arguments):
    return json.loads(run("check", *arguments, "--json").stdout)["diagnostics"]


def codes(*arguments):
    return [finding["code"] for finding in findings(*arguments)]


class YamlTest(ModTest):
    def codes(self, text):
        return codes(self.write("rules.yaml", text))

    def test_sound_rules_have_no_findings(self):
        self.assertEqual(self.codes(ARMED + HIT), [])
        finished = run("check", "@skirmish", "--strict")
        self.assertEqual((finished.returncode, finished.stdout), (0, "No findings.\n"))

    def test_an_error_has_its_place_and_exits_1(self):
        path = self.write("rules.yaml", "units:\n  A: {lfe: 1}\n")
        (found,) = run_json("check", path, code=1)["diagnostics"]
        self.assertEqual((found["severity"], found["code"]), ("error", "unknown-field"))
        self.assertEqual((found["file"], found["line"]), (str(path), 2))

    def test_only_the_top_of_an_unused_tree_is_named(self):
        text = (
            "effects:\n  Low: {type: damage}\n  Top: [Low]\n  Kept: {type: damage, abstract: true}"
        )
        (found,) = findings(self.write("rules.yaml", text))
        self.assertEqual((found["code"], found["line"]), ("unreached", 3))

    def test_cycles_are_errors_unless_they_can_end(self):
        self.assertEqual(self.codes(ARMED + "effects: {E: [F], F: [E]}"), ["effect-cycle"])
        self.assertIn("effect-cycle", self.codes("effects: {E: [F], F: [E]}"))
        self.assertEqual(
            self.codes(ARMED + "effects: {E: {type: sequence, chance: 50%, effects: E}}"), []
        )
        self.assertEqual(
            self.codes(
                ARMED + "effects: {E: {type: damage, when: V}}\nvalidators: {V: [U], U: [V]}\n"
            ),
            ["validator-cycle"],
        )

    def test_a_chain_as_long_as_its_file_is_followed(self):
        links = "".join(f"  E{i}: [E{i + 1}]\n" for i in range(50_000))
        text = f"{ARMED}effects:\n  E: [E0]\n{links}  E50000: {{type: damage}}\n"
        self.assertEqual(self.codes(text), [])

    def test_weapons_that_can_hit_nothing(self):
        for fields in ("effect: none", "targets: air", "range: 2, minimum_range: 3"):
            with self.subTest(fields):
                text = f"{ARMED}{HIT}---\nweapons: {{W: {{{fields}}}}}"
                self.assertIn("harmless-weapon", self.codes(text))
        flyer = "---\nweapons: {W: {targets: air}}\nunits: {B: {planes: air}}"
        self.assertEqual(self.codes(ARMED + HIT + flyer), [])

    def test_findings_of_base_layers_are_only_counted(self):
        base = self.write("base.yaml", HIT)
        top = self.write("base.yaml.yaml", "units: {A: {}}")
        result = run_json("check", base, top, "--strict")
        self.assertEqual((result["diagnostics"], result["in_base"]), ([], 1))
        self.assertEqual(codes(base, top, "--all"), ["unreached"])
        self.assertEqual(codes(self.folder), ["unreached"])

    def test_a_layer_that_disarms_a_weapon_of_its_base_is_told(self):
        weapon = "weapons: {W: {effect: E, range: 5, minimum_range: 2}}\n"
        base = self.write("base.yaml", "units: {A: {weapons: W}}\n" + weapon + HIT)
        for fields in ("effect: none", "range: 1"):
            with self.subTest(fields):
                top = self.write("top.yaml", f"weapons: {{W: {{{fields}}}}}")
                self.assertEqual(codes(base, top), ["harmless-weapon"])

    def test_strict_and_ignore(self):
        path = self.write("rules.yaml", HIT)
        self.assertEqual(run("check", path).returncode, 0)
        self.assertEqual(run("check", path, "--strict").returncode, 1)
        result = run_json("check", path, "--strict", "--ignore", "bad-id, unreached")
        self.assertEqual((result["diagnostics"], result["ignored"]), ([], 1))
        misspelt = run("check", path, "--ignore", "unreachd")
        self.assertEqual(misspelt.returncode, 2)
        self.assertIn("'unreached'", misspelt.stderr)

    def test_findings_past_the_limit_are_counted(self):
        effects = "".join(f"  E{i}: {{type: damage}}\n" for i in range(1200))
        result = run_json("check", self.write("rules.yaml", "effects:\n" + effects))
        self.assertEqual((result["warnings"], result["unlisted"]), (1200, 200))


class XmlTest(ModTest):
    def codes(self, records):
        return codes(*self.modded(records))

    def test_a_base_answers_for_itself_only_when_alone(self):
        self.assertEqual(self.codes(""), [])
        self.assertEqual(codes(self.core()), ["dangling-link"])

    def test_a_maximum_that_leaves_its_start_behind(self):
        unit = '<CUnit id="Guard">{}</CUnit>'.format
        raised = '<LifeMax value="60"/>'
        self.assertEqual(self.codes(unit(raised)), ["start-below-maximum"])
        self.assertEqual(self.codes(unit('<ShieldsMax value="9"/>')), ["start-below-maximum"])
        self.assertEqual(self.codes(unit(raised + '<LifeStart value="40"/>')), [])
        self.assertEqual(self.codes(unit('<LifeMax value="30"/><EnergyMax value="9"/>')), [])

    def test_a_dangling_link_gets_the_nearest_id(self):
        layers = self.modded('<CUnit id="Scout"><WeaponArray Link="Slnig"/></CUnit>')
        (found,) = findings(*layers)
        self.assertEqual(found["code"], "dangling-link")
        self.assertIn("'Sling'", found["hint"])

    def test_a_key_is_doubted_only_if_the_game_has_one_much_like_it(self):
        unit = '<CUnit id="B"><PlaneArray index="{}" value="1"/></CUnit>'.format
        (found,) = findings(*self.modded(unit("Gruond") + '<CUnit id="C" parent="B"/>'))
        self.assertEqual(found["code"], "doubtful-key")
        self.assertIn("'Ground'", found["hint"])
        for key in "Ground", "Air", "Ground2":
            self.assertEqual(self.codes(unit(key)), [])

    def test_a_loose_end_copied_from_the_game_is_not_the_mods(self):
        self.assertEqual(self.codes('<CUnit id="B"><BehaviorArray Link="Forgotten"/></CUnit>'), [])

    def test_each_slip_has_its_code(self):
        slips = {
            '<CUnti id="B"/>': "unknown-class",
            '<CUnit id="B"><Sped value="1"/></CUnit>': "unknown-field",
            '<CUnit id="B"><Radius value="-1"/></CUnit><CUnit id="C" parent="B"/>': "out-of-range",
            '<CUnit id="B"><Speed value="1,5"/></CUnit>': "bad-number",
            '<CUnit id="B"><Sight value="far"/></CUnit>': "bad-number",
            '<CUnit id="B"><Attributes index="Light" value="maybe"/></CUnit>': "bad-value",
            '<CUnit id="B"><WeaponArray index="0" removed="true"/></CUnit>': "bad-value",
            '<CUnit id="B" default="true"/>': "bad-value",
            '<CUnit id="Guard"><WeaponArray Link="Sling" removed="1"/></CUnit>': "bad-index",
            '<CUnit id="Guard"><Speed removed="1"/></CUnit>': "bad-index",
            '<CUnit id="Guard" removed="1"/>': "bad-index",
            '<CUnit id="B" parent="C"/><CUnit id="C" parent="B"/>': "parent-cycle",
            '<CWeaponLegacy id="Sling"><Effect value=""/></CWeaponLegacy>': "harmless-weapon",
            '<CEffectDamage id="Spare"/>': "unreached",
            '<CWeaponLegacy id="Sling"><TargetFilters value="Ground;Ground"/></CWeaponLegacy>': (
                "harmless-weapon"
            ),
        }
        for records, code in slips.items():
            with self.subTest(records):
                self.assertEqual(self.codes(records), [code])

    def test_a_token_without_a_value_is_no_number(self):
        unit = '<CUnit id="B" {}><Speed value="##pace##"/></CUnit>'.format
        self.assertEqual(self.codes(unit("")), ["bad-number"])
        self.assertEqual(self.codes(unit('pace="2"')), [])
        self.assertEqual(self.codes(unit('default="1"')), [])

    def test_an_upgrade_that_leads_to_nothing(self):
        upgrade = '<CUpgrade id="U"><EffectArray Reference="{}" Value="Lost"/></CUpgrade>'.format
        found = {
            "Unit,Gaurd,Speed": ["dangling-link"],
            "Weapon,Sling,Effect": ["dangling-link"],
            "Unit,Guard,Sped": ["unknown-field"],
            "Unit,Guard,WeaponArray[0].Lnik": ["unknown-field"],
            "CUnit,Guard,Speed": ["bad-upgrade"],
            "Unit,Guard": ["bad-upgrade"],
            "Unit,Guard,Name": [],
            "Actor,Guard,LifeArmorIcon": [],
        }
        for reference, expected in found.items():
            with self.subTest(reference):
                self.assertEqual(self.codes(upgrade(reference)), expected)

    def test_missing_rules_explain_dangling_links(self):
        mod = self.layer("My.SC2Mod", '<CUnit id="B"><WeaponArray Link="Sling"/></CUnit>')
        self.assertEqual(sorted(codes(mod)), ["checks-skipped", "missing-dependency"])
        self.assertEqual(run("check", mod).returncode, 1)


if __name__ == "__main__":
    unittest.main()
