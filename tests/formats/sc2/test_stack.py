"""Which files and layers are read, and what is said of the rest."""

import unittest

from command import FolderTest, run, run_json

CORE = """
<CAbilAttack id="attack"/>
<CAbilMove id="move"/>
<CGame id="Dflt"/>
<CUnit default="1">
    <PlaneArray index="Ground" value="1"/>
    <Radius value="0.5"/>
    <Speed value="2.25"/>
    <AbilArray Link="attack"/>
    <AbilArray Link="move"/>
</CUnit>
<CEffectDamage default="1">
    <ValidatorArray value="##id##TargetFilters"/>
    <ImpactLocation Value="TargetUnit"/>
</CEffectDamage>
<CWeaponLegacy default="1" Effect="##id##" Period="1" Range="4"/>
<CEffectDamage id="Sling" Amount="1"/>
<CWeaponLegacy id="Sling"/>
<CUnit id="Scout" LifeMax="30" LifeStart="30">
    <Attributes index="Light" value="1"/>
    <WeaponArray Link="Sling"/>
</CUnit>
"""
LADDER = [f"{name}.sc2mod" for name in ("core", "liberty", "swarm", "void", "voidmulti")]
ARMIES = ("--army", "2 Scout", "--army", "1 Scout", "--runs", 2)


def catalog(records):
    return f'<?xml version="1.0" encoding="utf-8"?>\r\n<Catalog>{records}</Catalog>\r\n'


def sling(amount):
    return f'<CEffectDamage id="Sling" Amount="{amount}"/>'


class GameTest(FolderTest):
    """A game of five layers, in which a sling deals 1 in the first, 2 in the second and so on."""

    def setUp(self):
        super().setUp()
        self.game = self.folder / "game"
        self.layer("game/mods/core.sc2mod", CORE)
        for amount, name in enumerate([*LADDER[1:], "libertymulti.sc2mod"], start=2):
            self.layer(f"game/mods/{name}", sling(amount))

    def layer(self, name, records="", needs=()):
        self.write(f"{name}/Base.SC2Data/GameData/EffectData.xml", catalog(records))
        if needs:
            values = "".join(f"<Value>{value}</Value>" for value in needs)
            info = f"<DocInfo><Dependencies>{values}</Dependencies></DocInfo>"
            self.write(f"{name}/DocumentInfo", info)
        return self.folder / name

    def fight(self, *rules, code=0):
        return run_json("fight", self.game, *rules, *ARMIES, code=code)

    def damage(self, *rules):
        pair = ("--attacker", "Scout", "--target", "Scout")
        return run_json("versus", self.game, *rules, *pair)[0]["first_attack_damage"]


class Stacks(GameTest):
    def test_a_folder_of_mods_means_the_ladder(self):
        self.assertEqual(self.fight()["layers"], LADDER)
        self.assertEqual(self.damage(), 5)

    def test_a_mod_that_declares_nothing_lies_on_the_ladder(self):
        mod = self.layer("My.SC2Mod", sling(9))
        self.assertEqual(self.fight(mod)["layers"], [*LADDER, "My.SC2Mod"])
        self.assertEqual(self.damage(mod), 9)

    def test_dependencies_choose_the_base(self):
        arena = self.layer("Arena.SC2Map", needs=["bnet:Liberty/0.0/999,file:Mods/Liberty.SC2Mod"])
        self.assertEqual(self.fight(arena)["layers"], [*LADDER[:2], "Arena.SC2Map"])
        self.assertEqual(self.damage(arena), 2)
        self.assertIn("liberty.sc2mod", run("fight", self.game, arena, *ARMIES).stdout)

    def test_a_dependency_goes_below_whatever_the_order_given(self):
        arena = self.layer("Arena.SC2Map", sling(8), needs=["file:Mods/My.SC2Mod"])
        self.assertEqual(self.damage(arena, self.layer("My.SC2Mod", sling(9))), 8)

    def test_a_missing_dependency_is_named_and_makes_results_incomplete(self):
        arena = self.layer("Arena.SC2Map", needs=["file:Mods/Lost.SC2Mod", "bnet:Online/1.0/7"])
        skipped = self.fight(arena, code=1)["skipped"]
        self.assertEqual(set(skipped), {"dependency Lost.SC2Mod", "dependency Online"})
        accepted = run("fight", self.game, arena, *ARMIES, "--allow-incomplete")
        self.assertEqual(accepted.returncode, 0)
        self.assertRegex(accepted.stderr, r"DocumentInfo:1:\d+: warning: .*Lost\.SC2Mod")

    def test_scripts_are_reported_as_not_run(self):
        finished = run("fight", self.game, self.layer("Arena.SC2Map"), *ARMIES)
        self.assertEqual(finished.returncode, 0)
        self.assertIn("[scripts-not-run]", finished.stderr)

    def test_our_yaml_lies_on_top(self):
        patch = self.write("patch.yaml", "effects: {Sling: {bonus: {light: 2}}}")
        self.assertEqual(self.damage(patch), 7)


class Files(GameTest):
    def include(self, path):
        self.write(
            "My.SC2Mod/Base.SC2Data/GameData.xml", f'<Includes><Catalog path="{path}"/></Includes>'
        )
        return self.layer("My.SC2Mod")

    def test_names_match_in_any_case(self):
        self.write("MY.SC2MOD/base.sc2data/GAMEDATA/effectdata.XML", catalog(sling(9)))
        self.assertEqual(self.damage(self.folder / "MY.SC2MOD"), 9)

    def test_empty_files_hold_no_rules(self):
        mod = self.layer("My.SC2Mod")
        self.write("My.SC2Mod/Base.SC2Data/GameData/UnitData.xml", "")
        self.write("My.SC2Mod/Base.SC2Data/GameData/WeaponData.xml", "<Catalog/>")
        self.assertEqual(self.fight(mod)["hash"], self.fight()["hash"])

    def test_an_include_list_names_more_files(self):
        self.write("My.SC2Mod/Base.SC2Data/Heroes/Slinger.xml", catalog(sling(9)))
        self.assertEqual(self.damage(self.include("heroes\\slinger.xml")), 9)

    def test_an_include_cannot_leave_its_folder(self):
        outside = self.write("Outside.xml", catalog(sling(9)))
        for path in ("../../Outside.xml", "GameData/../../../Outside.xml", outside):
            with self.subTest(path=path):
                mod = self.include(path)
                self.assertEqual(list(self.fight(mod, code=1)["skipped"]), [f"include {path}"])
                self.assertEqual(self.damage(mod, "--allow-incomplete"), 5)

    def test_a_file_that_the_game_would_not_read_is_reported(self):
        mod = self.layer("My.SC2Mod")
        self.write("My.SC2Mod/Base.SC2Data/GameData/Slings.xml", catalog(sling(9)))
        self.assertEqual(self.damage(mod), 5)
        self.assertIn("[file-unread]", run("fight", self.game, mod, *ARMIES).stderr)


class Meaning(GameTest):
    def test_dangling_links_lead_nowhere_and_missing_validators_pass(self):
        mod = self.layer("My.SC2Mod", '<CUnit id="Scout"><BehaviorArray Link="Lost"/></CUnit>')
        self.assertEqual(self.fight(mod)["skipped"], {})
        self.assertEqual(self.damage(mod), 5)

    def test_a_filter_requires_and_excludes(self):
        cases = {"Ground,Light;Air": 5, "-;-": 5, "Ground,Armored;-": None, "-;Light": None}
        for text, expected in cases.items():
            with self.subTest(text):
                self.assertEqual(self.damage("--set", f"Sling.TargetFilters={text}"), expected)

    def test_times_are_game_seconds_at_the_faster_speed(self):
        duration = self.fight()["duration"]
        ratio = duration["game_seconds"]["mean"] / duration["real_seconds"]["mean"]
        self.assertAlmostEqual(ratio, 1.4, places=2)

    def test_an_unsupported_class_is_tallied_when_it_runs(self):
        mod = self.layer("My.SC2Mod", '<CEffectApplyForce id="Hop"/>')
        self.assertEqual(self.fight(mod)["skipped"], {})
        skipped = self.fight(mod, "--set", "Weapon/Sling.Effect=Hop", code=1)["skipped"]
        self.assertGreater(skipped["CEffectApplyForce"], 0)

    def test_an_unsupported_field_is_tallied_but_presentation_is_not(self):
        self.assertEqual(self.fight("--set", "Scout.Name=Lookout")["skipped"], {})
        skipped = self.fight("--set", "Sling.ShieldFactor=2", code=1)["skipped"]
        self.assertEqual(list(skipped), ["CEffectDamage.ShieldFactor"])

    def test_setting_a_value_to_what_it_is_keeps_the_hash(self):
        same = ("--set", "Scout.LifeMax=30.0", "--set", "Sling.Amount=5")
        self.assertEqual(self.fight(*same)["hash"], self.fight()["hash"])
        self.assertNotEqual(self.fight("--set", "Sling.Amount=4")["hash"], self.fight()["hash"])

    def test_a_flag_may_be_set_in_words(self):
        bonus = ("--set", "Sling.AttributeBonus[Light]=2")
        for word, damage in {"true": 7, "false": 5, "False": 5, "OFF": 5}.items():
            flag = ("--set", f"Scout.Attributes[Light]={word}")
            self.assertEqual(self.damage(*bonus, *flag), damage, word)


if __name__ == "__main__":
    unittest.main()
