import csv
import io
import unittest

from command import run, run_json
from exports import PackTest, outcome
from mods import ModTest


def rows(*arguments, delimiter=","):
    return list(csv.reader(io.StringIO(run("export", *arguments).stdout), delimiter=delimiter))


class DataTest(ModTest):
    def test_json_is_in_the_sources_names_and_units(self):
        data = run_json("export", self.core())
        guard = data["Unit"]["Guard"]
        self.assertEqual((guard["LifeMax"], guard["PlaneArray"]), (40, {"Ground": True}))
        self.assertEqual(guard["WeaponArray"], [{"Link": "Sling"}])
        self.assertEqual(data["Weapon"]["Sling"]["Period"], 0.8608)

    def test_our_numbers_lose_their_units(self):
        rules = self.write("rules.yaml", "weapons: {W: {period: 250ms, rate: 50%}}")
        data = run_json("export", rules, "--only", "weapons")
        weapon = data["weapon"]["W"]
        self.assertEqual(list(data), ["weapon", "_inputs"])
        self.assertEqual((weapon["period"], weapon["rate"], weapon["range"]), (0.25, 0.5, 0.1))
        raw = rows(rules, "--format", "tsv", "--raw", delimiter="\t")
        self.assertIn(["weapon", "W", "period", "1024"], raw)

    def test_hashes_follow_the_inputs(self):
        hashes = []
        for life in (1, 2):
            rules = self.write("rules.yaml", f"units: {{A: {{life: {life}}}}}")
            hashes.append(run_json("export", rules)["_inputs"][str(rules)]["xxh3"])
            self.assertIn(hashes[-1], run("export", rules, "--format", "yaml").stdout)
        self.assertNotEqual(*hashes)

    def test_text_stays_text_in_tables(self):
        rules = self.write("r.yaml", 'units: {"=A1": {armor: -1, description: "\\"a\\",\\tb\\nc"}}')
        table = rows(rules, "--format", "csv")
        self.assertIn(["unit", "'=A1", "armor", "-1"], table)
        self.assertIn(["unit", "'=A1", "description", '"a",\tb\nc'], table)
        self.assertEqual({len(row) for row in rows(rules, "--format", "tsv", delimiter="\t")}, {4})

    def test_bytes_that_are_not_utf_8_are_replaced(self):
        assignment = "Knight.description=caf\udce9"
        data = run_json("export", "@skirmish", "--set", assignment)
        self.assertEqual(data["unit"]["Knight"]["description"], "caf\ufffd")
        pack = run("export", "@skirmish", "--set", assignment, "--format", "yaml").stdout
        self.assertIn("caf\ufffd", pack)

    def test_bad_arguments_print_no_data(self):
        for arguments in (["--only", "unti"], ["--format", "xls"], ["--raw"]):
            finished = run("export", "@skirmish", *arguments)
            self.assertEqual((finished.returncode, finished.stdout), (2, ""))


class YamlTest(ModTest, PackTest):
    def test_every_unit_of_the_built_in_pack_plays_alike(self):
        units = run_json("versus", "@skirmish", "--attacker", "Knight")
        names = [f"2 {row['target']}" for row in units]
        armies = (", ".join(names[::2]), ", ".join(names[1::2]))
        pack = self.assert_plays_alike(["@skirmish"], armies)
        self.assertEqual(run_json("diff", pack, "--against", "@skirmish")["changes"], [])

    def test_awkward_ids_and_dangling_links(self):
        ids = ["none", "null", "true", "007", "a, b", "x: y", "#1", "*", "[", "é"]
        records = "".join(
            f'<CEffectDamage id="{name}"><Amount value="{i + 1}"/></CEffectDamage>'
            for i, name in enumerate(ids)
        )
        links = "".join(f'<EffectArray value="{name}"/>' for name in [*ids, "Nowhere"])
        records += f'<CEffectSet id="All">{links}</CEffectSet>'
        records += '<CWeaponLegacy id="Sling"><Effect value="All"/></CWeaponLegacy>'
        self.assert_plays_alike(self.modded(records), ("3 Guard", "4 Scout"))

    def test_a_missing_dependency_stays_missing(self):
        layers = self.modded("")
        needs = "<DocInfo><Dependencies><Value>bnet:Far/1/2</Value></Dependencies></DocInfo>"
        self.write("My.SC2Mod/DocumentInfo", needs)
        self.assertEqual(run("export", *layers, "--format", "yaml").returncode, 1)
        pack = self.assert_plays_alike(layers, ("Guard", "Scout"))
        self.assertEqual(outcome([pack], ("Guard", "Scout"))[1], {"dependency Far": 1})

    def test_a_value_that_a_fight_would_refuse_becomes_unsupported(self):
        pack = self.export(*self.modded('<CUnit id="Scout"><Radius value="-3"/></CUnit>'))
        self.assertIn("radius=-3", outcome([pack], ("Guard", "Scout"))[1])
        self.assertEqual(outcome([pack], ("Guard", "Guard"))[1], {})

    def test_spare_parts_are_no_findings(self):
        pack = self.export(*self.modded('<CEffectDamage id="Spare"/>'))
        self.assertEqual(run_json("check", pack)["diagnostics"], [])
        self.assertIn("Spare", run_json("export", pack)["effect"])

    def test_new_types_can_be_added(self):
        pack = self.export(self.core())
        mine = self.write(
            "mine.yaml", "units: {Giant: {parent: Guard, life: 900, life_start: full}}"
        )
        result = run_json("fight", pack, mine, "--army", "Giant", "--army", "3 Guard", "--runs", 3)
        self.assertEqual(result["wins"], [3, 0])


class LossTest(ModTest):
    def test_a_pack_says_that_it_leaves_scripts_out(self):
        self.assertIn("[scripts-left-out]", run("export", "@frontier", "--format", "yaml").stderr)

    def test_the_empty_file_of_a_failed_export_is_reported(self):
        self.assertIn("[empty-layer]", run("check", self.write("mine.yaml", "")).stderr)


if __name__ == "__main__":
    unittest.main()
