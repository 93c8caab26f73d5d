"""Small files that stand for too much are refused within caps on memory and time."""

import unittest

from command import run_capped
from mods import ModTest


def each(template, count):
    return "".join(template.format(n=number, next=number + 1) for number in range(count))


class LimitTest(ModTest):
    def assert_refused(self, code, text, *layers):
        finished = run_capped("check", *layers, seconds=5)
        self.assertNotEqual(finished.returncode, 0)
        self.assertRegex(finished.stderr, f"{text}.*\\[{code}\\]")


class YamlLimits(LimitTest):
    def assert_text_refused(self, code, text, rules):
        self.assert_refused(code, text, self.write("rules.yaml", rules))

    def test_file_size(self):
        with open(self.folder / "rules.yaml", "wb") as sparse:
            sparse.truncate(257 << 20)
        self.assert_refused("unreadable", "256 MB", self.folder / "rules.yaml")

    def test_nesting(self):
        self.assert_text_refused("too-deep", "128", "units: " + "[" * 100_000)

    def test_aliases(self):
        doubling = "x0: &a0 x\n" + each("x{next}: &a{next} [*a{n}, *a{n}]\n", 40)
        self.assert_text_refused("too-large", "aliases", doubling)

    def test_aliases_of_long_text(self):
        units = each("  U{n}: {{description: *long}}\n", 5000)
        rules = f"units:\n  First: {{description: &long {'x' * 1_000_000}}}\n{units}"
        self.assert_text_refused("too-large", "aliases", rules)

    def test_a_chain_of_parents_in_either_order(self):
        links = each("  U{next}: {{parent: U{n}}}\n", 65).splitlines(keepends=True)
        for lines in (links, links[::-1]):
            self.assert_text_refused("too-deep", "64", "units:\n  U0: {}\n" + "".join(lines))
            shorter = "".join(line for line in lines if "U65" not in line)
            rules = self.write("rules.yaml", "units:\n  U0: {}\n" + shorter)
            self.assertEqual(run_capped("check", rules).returncode, 0)

    def test_inherited_values(self):
        base = f"effects:\n  Hit: {{type: damage}}\n  Base: [{'Hit,' * 10_000}]\n"
        self.assert_text_refused(
            "too-large", "million", base + each("  E{n}: {{parent: Base}}\n", 5000)
        )

    def test_names_in_a_table_or_a_set(self):
        for value in ("cost: {" + each("r{n}: 1, ", 5000) + "}", f"tags: [{each('t{n}, ', 5000)}]"):
            self.assert_text_refused("too-large", "4096", f"units:\n  U:\n    {value}\n")

    def test_the_length_of_an_id(self):
        self.assert_text_refused("too-large", "1000", f"units: {{{'U' * 1001}: {{}}}}")

    def test_many_dangling_links_are_quick(self):
        rules = "weapons:\n" + each("  W{n}: {{effect: Efect{n}}}\n", 10_000)
        rules += "effects:\n" + each("  Effect{n}: {{type: damage}}\n", 10_000)
        self.assert_text_refused("dangling-link", "Efect0", rules)


class XmlLimits(LimitTest):
    def assert_records_refused(self, code, text, records):
        self.assert_refused(code, text, *self.modded(records))

    def test_nesting(self):
        self.assert_records_refused("too-deep", "64", "<CUnit>" * 100_000)

    def test_entities(self):
        entities = '<!ENTITY a0 "x">' + each('<!ENTITY a{next} "&a{n};&a{n};">', 40)
        text = f'<!DOCTYPE Catalog [{entities}]><Catalog><CUnit id="&a40;"/></Catalog>'
        self.assert_refused("malformed-xml", "amplification", self.write("UnitData.xml", text))

    def test_an_index(self):
        record = '<CUnit id="U"><WeaponArray index="10001" Link="Sling"/></CUnit>'
        self.assert_records_refused("bad-index", "10000", record)

    def test_gaps_in_one_record(self):
        cards = '<CardLayouts><LayoutButtons index="10000" Row="1"/></CardLayouts>' * 20_000
        self.assert_records_refused("too-large", "million", f'<CUnit id="U">{cards}</CUnit>')

    def test_inherited_values(self):
        base = '<CUnit id="Base"><WeaponArray index="10000" Link="Sling"/></CUnit>'
        heirs = each('<CUnit id="U{n}" parent="Base"><WeaponArray Link="Sling"/></CUnit>', 20_000)
        self.assert_records_refused("too-large", "million", base + heirs)

    def test_expanded_tokens(self):
        names = '<GlossaryStrongArray value="##long##"/>' * 100
        base = f'<CUnit default="1" id="Base" long="{"x" * 4000}">{names}</CUnit>'
        heirs = each('<CUnit id="U{n}" parent="Base"/>', 20_000)
        self.assert_records_refused("too-large", "million", base + heirs)

    def test_names_in_an_array(self):
        flags = each('<FlagArray index="F{n}" value="1"/>', 5000)
        self.assert_records_refused("too-large", "4096", f'<CUnit id="U">{flags}</CUnit>')


class Links(LimitTest):
    def test_a_link_cannot_take_a_file_out_of_its_layer(self):
        outside = self.write("secret.xml", "<Catalog/>")
        includes = '<Includes><Catalog path="Extra.xml"/></Includes>'
        names = ["DocumentInfo", "Base.SC2Data/Extra.xml", "Base.SC2Data/GameData/AbilData.xml"]
        for number, name in enumerate(names):
            mod = self.layer(f"M{number}.SC2Mod", "")
            self.write(mod / "Base.SC2Data/GameData.xml", includes)
            (mod / name).symlink_to(outside)
            self.assert_refused("outside-folder", "symbolic link", self.core(), mod)

    def test_a_layer_with_a_stock_name_is_no_exception(self):
        core = self.layer("core.sc2mod", "")
        outside = self.write("secret.xml", "<Catalog/>")
        (core / "Base.SC2Data/GameData/AbilData.xml").symlink_to(outside)
        self.assert_refused("outside-folder", "symbolic link", core)

    def test_a_link_cannot_take_a_dependency_out_of_the_folder_of_mods(self):
        self.layer("game/mods/core.sc2mod", "")
        (self.folder / "game/mods/Far.SC2Mod").symlink_to(self.layer("Far.SC2Mod", ""))
        needs = "<DocInfo><Dependencies><Value>file:Far.SC2Mod</Value></Dependencies></DocInfo>"
        mod = self.layer("My.SC2Mod", "")
        self.write(mod / "DocumentInfo", needs)
        self.assert_refused("outside-folder", "symbolic link", self.folder / "game", mod)

        named = run_capped("check", self.folder / "game", self.folder / "Far.SC2Mod", mod)
        self.assertEqual(named.returncode, 0, named.stderr)


if __name__ == "__main__":
    unittest.main()
