"""Red Alert's quirks, chain and findings, on rules of our own."""

import json
import re
import unittest
from pathlib import Path

from command import ROOT, FolderTest, run, run_json

RULES = Path(__file__).with_name("rules.ini")


class RedAlertTest(FolderTest):
    def export(self, *arguments):
        """The internal values by "SECTION.KEY", and the codes of the messages."""
        finished = run("export", *arguments, "--format", "tsv", "--raw")
        self.assertEqual(finished.returncode, 0, finished.stderr)
        rows = [line.split("\t") for line in finished.stdout.splitlines()]
        codes = re.findall(r"^\S.* \[([a-z0-9-]+)\]$", finished.stderr, re.MULTILINE)
        return {f"{section}.{key}": value for _, section, key, value in rows}, codes

    def over_rules(self, text, *arguments):
        return self.export(RULES, self.write("my.mpr", text), *arguments)

    def findings(self, *arguments, code=0):
        return run_json("check", *arguments, code=code)["diagnostics"]

    def refusal(self, *arguments):
        finished = run("export", *arguments, "--format", "json")
        self.assertEqual(finished.returncode, 2)
        return finished.stderr


class EasilyMissed(RedAlertTest):
    def test_an_air_rate_of_its_own_is_lost_with_a_warning(self):
        top = self.write("my.mpr", "[Sticky]\nRate=1\n")
        for air_rate, expected in ((".016", ["silent-reset"]), (".05", [])):
            with self.subTest(air_rate):
                mission = f"[Sticky]\nRate=.05\nAARate={air_rate}\n"
                found = self.findings(self.write("rules.ini", RULES.read_text() + mission), top)
                self.assertEqual([finding["code"] for finding in found], expected)

    def test_a_base_full_of_slips_leaves_room_for_a_crash(self):
        slips = "".join(f"[Extra{i}]\nCost=1\n" for i in range(1200))
        base = self.write("rules.ini", RULES.read_text() + slips)
        found = self.findings(base, self.write("my.mpr", "[2TNK]\nStrength=2\n"))
        self.assertIn("game-crash", [finding["code"] for finding in found])


class Quirks(RedAlertTest):
    def expect(self, code, text, key, stored):
        values, codes = self.over_rules(text)
        self.assertEqual((values[key], codes), (stored, [code]))

    def test_byte_order_mark(self):
        self.expect("byte-order-mark", "\ufeff[2TNK]\nCost=1\n[E1]\nCost=1\n", "2TNK.Cost", "600")

    def test_lost_last_line(self):
        self.expect("lost-last-line", "[2TNK]\nSight=1\nCost=1", "2TNK.Cost", "600")

    def test_cut_line(self):
        self.expect("cut-line", "[2TNK]\n" + " " * 120 + "Cost=1234\n", "2TNK.Cost", "12")

    def test_nul_byte(self):
        self.expect("nul-byte", b"[2TNK]\nCost=12\x0034\n", "2TNK.Cost", "12")

    def test_bare_return(self):
        self.expect("bare-return", "[2TNK]\nCost=12\r34\n", "2TNK.Cost", "1234")

    def test_open_header(self):
        self.expect("open-header", "[2TNK]\n[3TNK\nCost=5\n", "2TNK.Cost", "5")

    def test_outside_section(self):
        self.expect("outside-section", "Cost=5\n[2TNK]\nSight=1\n", "2TNK.Cost", "600")

    def test_missing_equals(self):
        self.expect("missing-equals", "[2TNK]\nCost 5\n", "2TNK.Cost", "600")

    def test_empty_value(self):
        self.expect("empty-value", "[2TNK]\nPrimary=\n", "2TNK.Primary", "75mm")

    def test_wrong_case(self):
        self.expect("wrong-case", "[2tnk]\nCost=5\n", "2TNK.Cost", "600")
        self.expect("wrong-case", "[2TNK]\ncost=5\n", "2TNK.Cost", "600")

    def test_duplicate_section(self):
        self.expect("duplicate-section", "[2TNK]\nSight=1\n[2TNK]\nCost=5\n", "2TNK.Cost", "600")

    def test_duplicate_key_may_go_either_way(self):
        self.expect("duplicate-key", "[2TNK]\nCost=1\nCost=2\n", "2TNK.Cost", "1")
        self.expect("duplicate-key", "[2TNK]\nCost=1\nCost=2\nROT=1\nSight=1\n", "2TNK.Cost", "2")

    def test_hash_collision(self):
        self.expect("hash-collision", "[2TNK]\nTtrelgth=7\n", "2TNK.Strength", "7")

    def test_misread_value(self):
        for section, key, text, stored in [
            ("2TNK", "Cost", "0x10", "0"),
            ("2TNK", "Cost", "10 each", "16"),
            ("2TNK", "Cost", "1,000", "1"),
            ("2TNK", "Strength", "65537", "1"),
            ("2TNK", "Speed", "150", "255"),
            ("2TNK", "Crewed", "on", "0"),
            ("2TNK", "Owner", "allies, soviet", "0x000001EB"),
            ("USSR", "Armor", "12.5%", "3200"),
            ("USSR", "Armor", "1,5", "256"),
            ("USSR", "Armor", "-1", "65280"),
            ("USSR", "Armor", ".001", "0"),
            ("USSR", "Armor", ".12345678", "245"),
            ("USSR", "Armor", "." + "1" * 40, "0"),
            ("75mm", "Range", "256", "0"),
            ("General", "OreExplosive", "yes", "0"),
        ]:
            with self.subTest(text):
                layer = f"[{section}]\n{key}={text}\n"
                self.expect("misread-value", layer, f"{section}.{key}", stored)
        self.expect("misread-value", "[AP]\nVerses=1,1\n", "AP.Verses.heavy", "0")

    def test_bad_reference(self):
        self.expect("bad-reference", "[2TNK]\nPrimary=76mm\n", "2TNK.Primary", "<none>")
        self.expect("bad-reference", "[75mm]\nWarhead=APP\n", "75mm.Warhead", "AP")

    def test_aliased_prerequisite(self):
        layer = "[2TNK]\nPrerequisite=weaf\n"
        self.expect("aliased-prerequisite", layer, "2TNK.Prerequisite", "0x00000001")

    def test_exports_hold_what_the_game_reads(self):
        layer = self.write("my.mpr", "[2TNK]\nCost=$10\nStrength=65537\nCrewed=on\n")
        unit = json.loads(run("export", RULES, layer, "--format", "json").stdout)["unit"]["2TNK"]
        self.assertEqual([unit[key] for key in ("Cost", "Strength", "Crewed")], [16, 1, False])
        self.assertIn("written as '65537'", run("show", RULES, layer, "--id", "2TNK").stdout)

    def test_harmless_habits_draw_no_word(self):
        layer = "\ufeff; title\r\n [2TNK] ; tank\r\n\tCost = $10 ;" + "long " * 40
        values, codes = self.over_rules(layer + "\r\nPrimary=105MM\r\nOwner=none\r\n\x1a")
        self.assertEqual((values["2TNK.Cost"], values["2TNK.Primary"], codes), ("16", "105mm", []))


class Chain(RedAlertTest):
    def test_naming_a_section_resets_some_keys(self):
        values, _ = self.over_rules("[105mm]\nROF=1\n[AP]\nWall=yes\n[Cannon]\nArm=1\n")
        self.assertEqual(values["105mm.Speed"], "99")
        self.assertEqual(values["105mm.Damage"], "44")
        self.assertEqual(values["AP.Verses.none"], "256")
        self.assertEqual(values["Cannon.Image"], "none")

    def test_only_keys_that_the_base_lacks_leak(self):
        first = self.write("first.mpr", "[2TNK]\nCost=1\nSight=9\n[HARV]\nExplodes=yes\n")
        second = self.write("second.mpr", "[Basic]\nName=Next\n")
        values, _ = self.export(RULES, "--map", first, "--map", second)
        kept = [values[key] for key in ("2TNK.Cost", "2TNK.Sight", "HARV.Explodes")]
        self.assertEqual(kept, ["600", "9", "0"])

    def test_roles_follow_names_not_order(self):
        files = [
            self.write("MPLAYER.INI", "[2TNK]\nCost=3\n"),
            self.write("my.ini", "[2TNK]\nCost=2\nSight=2\n"),
            self.write("aftrmath.ini", "[2TNK]\nCost=1\nSight=1\nROT=1\n"),
        ]
        values, _ = self.export(*files, RULES)
        self.assertEqual([values[f"2TNK.{key}"] for key in ("Cost", "Sight", "ROT")], list("321"))

    def test_roles_can_be_stated_or_told_from_content(self):
        clean = self.export(RULES)
        renamed = self.write("balance.txt", RULES.read_text())
        self.assertEqual(self.export(renamed), clean)
        self.assertEqual(self.export("--base", renamed), clean)
        self.assertEqual(self.export(RULES.parent), clean)

    def test_replaced_file(self):
        values, codes = self.export(RULES, self.write("rules.ini", "[E1]\nCost=1\n"))
        self.assertEqual((values["2TNK.Cost"], codes), ("0", ["replaced-file"]))

    def test_maps_in_turn(self):
        files = [self.write(name, f"[{name[:4]}]\nCost=1\n") for name in ("2TNK.ini", "3TNK.ini")]
        values, codes = self.export(RULES, *files)
        self.assertEqual((values["2TNK.Cost"], codes), ("600", ["maps-in-turn"]))

    def test_players_see_prices_and_what_they_can_build(self):
        shown = run("show", RULES, "--id", "2TNK").stdout
        self.assertIn("600 credits; 300 for USSR", shown)
        self.assertRegex(shown, r"@BuildTime +32.4 seconds")
        self.assertRegex(shown, r"@BuiltBy +soviet")
        self.assertRegex(run("show", RULES, "--id", "Greece").stdout, r"@CanBuild +POWR ")
        self.assertNotIn("TTNK", run("show", RULES, "--id", "USSR").stdout)
        expansion = self.write("aftrmath.ini", "[Aftermath]\nQuakeDelay=1\n")
        self.assertIn("TTNK", run("show", RULES, expansion, "--id", "USSR").stdout)


class Overrides(RedAlertTest):
    def changes(self, assignment):
        before, _ = self.export(RULES)
        after, _ = self.export(RULES, "--set", assignment)
        return {key: value for key, value in after.items() if before[key] != value}

    def test_nothing_is_reset(self):
        self.assertEqual(self.changes("AP.Spread=4"), {"AP.Spread": "4"})
        self.assertEqual(self.changes("weapon/105mm.Range=5"), {"105mm.Range": "1280"})
        self.assertEqual(self.changes("AP.Verses.light=1"), {"AP.Verses.light": "256"})
        self.assertEqual(self.changes("2TNK.Name=Stoat"), {"2TNK.Name": "Stoat"})

    def test_the_same_value_changes_nothing(self):
        for assignment in ("105mm.Speed=40", "WEAP.Power=-25", "2TNK.Primary=75mm"):
            self.assertEqual(self.changes(assignment), {})

    def test_derived_values_follow(self):
        self.assertEqual(self.changes("2TNK.Cost=900")["2TNK.@TimeToBuild"], "809")
        self.assertEqual(self.changes("WEAP.Power=5"), {"WEAP.Power": "5", "WEAP.@Drain": "0"})
        self.assertEqual(self.changes("AP.Wall=yes")["3TNK.@MZone"], "2")
        self.assertEqual(self.changes("AP.Verses.heavy=0")["AP.@IsOrganic"], "1")
        expected = {"75mm.Damage": "0", "2TNK.@IsLeader": "0"}
        self.assertEqual(self.changes("2TNK.Primary.Damage=0"), expected)

    def test_mistakes_are_refused(self):
        for assignment, words in [
            ("2TNK.Cots=1", "did you mean 'Cost'"),
            ("2TNKK.Cost=1", "did you mean '2TNK'"),
            ("2TNK.Cost=0x10", "misread-value"),
            ("2TNK.Cost=", "misread-value"),
            ("2TNK.Primary=76mm", "did you mean '75mm'"),
            ("2TNK.@Price=1", "follows from others"),
            ("2TNK.Secondary.Damage=1", "dangling-link"),
            ("2TNK", "bad-assignment"),
        ]:
            self.assertIn(words, self.refusal(RULES, "--set", assignment))


class Findings(RedAlertTest):
    def test_each_has_its_line_and_is_left_to_check(self):
        names = "".join(f"[V{number:02}]\nName=Hut\n" for number in range(1, 26))
        for code, line, text, exit_code in [
            ("unknown-section", 1, "[MYTANK]\nCost=1\n", 0),
            ("unknown-key", 2, "[2TNK]\nStrenght=1\n", 0),
            ("cncnet-key", 2, "[Aftermath]\nAftermathFastBuild=yes\n", 0),
            ("start-up-only", 1, "[Maximums]\nUnit=900\n", 0),
            ("silent-reset", 1, "[AP]\nSpread=3\n", 0),
            ("ignored-name", 2, "[2TNK]\nName=Stoat\n", 0),
            ("ignored-name", 50, names, 0),
            ("kept-drain", 2, "[WEAP]\nPower=0\n", 0),
            ("leak", 2, "[MRJ]\nPrimary=75mm\n", 0),
            ("bad-digest", 1, "[Digest]\n1=AAAA\n", 0),
            ("game-crash", 2, "[2TNK]\nPrimary=90mm\n", 1),
            ("game-crash", 2, "[75mm]\nSpeed=0\n", 1),
            ("game-crash", 2, "[POWR]\nStrength=3\n", 0),
            ("negative-health", 2, "[2TNK]\nStrength=40000\n", 1),
        ]:
            with self.subTest(code):
                found = self.findings(RULES, self.write("my.mpr", text), code=exit_code)
                self.assertEqual([(each["code"], each["line"]) for each in found], [(code, line)])
                self.assertEqual(self.over_rules(text)[1], [])

    def test_an_override_may_cause_a_crash_or_cure_one(self):
        (found,) = self.findings(RULES, "--set", "75mm.Speed=0", code=1)
        self.assertEqual((found["code"], found["file"]), ("game-crash", "--set"))
        stalled = self.write("my.mpr", "[75mm]\nSpeed=0\n")
        self.assertEqual(self.findings(RULES, stalled, "--set", "75mm.Speed=50"), [])

    def test_the_multiplayer_file_overrides_the_map(self):
        files = [
            self.write(name, f"[2TNK]\nCost={len(name)}\n") for name in ("a.mpr", "mplayer.ini")
        ]
        found = [(each["code"], each["file"]) for each in self.findings(RULES, *files)]
        self.assertEqual(found, [("overridden-by-mplayer", str(files[0]))])

    def test_the_suggested_digest_passes(self):
        text = "[Basic]\nName=Ford\n[Digest]\n1="
        said = run("check", self.write("my.mpr", text + "AAAA\n")).stderr
        digest = re.search(r"write 1=(\S+)", said)[1]
        self.assertEqual(self.findings(self.write("my.mpr", f"{text}{digest}\n")), [])

    def test_a_map_without_rules_draws_no_word(self):
        text = "[Basic]\nName=Ford\n[USSR]\nCredits=5\n[Briefing]\n1=" + "word " * 40 + "\n"
        self.assertEqual(self.findings(self.write("my.mpr", text)), [])
        self.assertEqual(self.findings(RULES, self.write("my.mpr", text)), [])

    def test_a_map_alone_is_checked_but_has_no_values(self):
        alone = self.write("my.mpr", "[AP]\nSpraed=3\n")
        codes = {each["code"] for each in self.findings(alone)}
        self.assertEqual(codes, {"unknown-key", "silent-reset"})
        self.assertIn("extract RULES.INI", self.refusal(alone))

    def test_every_code_is_in_the_manual(self):
        sources = "".join(path.read_text() for path in ROOT.glob("src/formats/redalert/check*.c"))
        manual = (ROOT / "docs/redalert.md").read_text()
        codes = set(re.findall(r'"([a-z]+(?:-[a-z]+)+)",', sources))
        self.assertGreater(len(codes), 20)
        self.assertEqual({code for code in codes if f"| `{code}` |" not in manual}, set())


class Refusals(RedAlertTest):
    def test_files_are_refused_by_name(self):
        lists = "[VehicleTypes]\n1=A\n[InfantryTypes]\n1=B\n"
        for words, content in [
            ("UTF-16", RULES.read_text().encode("utf-16")),
            ("UTF-16", RULES.read_text().encode("utf-16-be")),
            ("Tiberian Sun", lists + "[Houses]\n1=C\n"),
            ("Red Alert 2", lists + "[Countries]\n1=C\n"),
            ("no-sections", ""),
            ("bare-return", RULES.read_text().replace("\n", "\r")),
        ]:
            self.assertIn(words, self.refusal(self.write("rules.ini", content)))

    def test_an_installed_game_says_how_to_extract(self):
        self.assertIn("XCC", self.refusal(self.write("ra/REDALERT.MIX", "").parent))
        self.assertIn("CASC", self.refusal(self.write("sc2/SC2Data/data/data.000", "").parents[2]))


if __name__ == "__main__":
    unittest.main()
