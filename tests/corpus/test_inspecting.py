"""check, diff and export on the real files."""

import json
import unittest

from command import corpus_or_skip, read_table, run, run_json
from exports import PackTest

CORPUS = corpus_or_skip()
SC2 = CORPUS / "sc2/data"
LADDER = SC2 / "5.0.14.93333"
IMBA = SC2 / "community/IMBA_Units.SC2Mod"
STOCK = CORPUS / "redalert/data/stock"
RED_ALERT = [STOCK / "RULES.INI", STOCK / "AFTRMATH.INI"]


def armed_units(*rules):
    """Those that the pack gives a weapon and a cost."""
    pack = json.loads(run("export", *rules, "--only", "unit").stdout)["unit"]
    return [name for name, unit in pack.items() if unit.get("weapons") and unit.get("cost")]


def in_fights(names, size):
    groups = [names[i : i + size] for i in range(0, len(names), size)]
    return [(", ".join(group), ", ".join(reversed(group[1:] or group))) for group in groups]


class ExportTest(PackTest):
    def assert_all_play_alike(self, rules, least, without=()):
        names = [name for name in armed_units(self.export(*rules)) if name not in without]
        self.assertGreaterEqual(len(names), least)
        self.assert_plays_alike(rules, *in_fights(names, 10))

    def test_the_ladder(self):
        self.assert_all_play_alike([LADDER], 70)

    def test_a_unit_that_starts_full_still_does_after_an_edit(self):
        units = json.loads(run("export", self.export(LADDER), "--only", "unit").stdout)["unit"]
        self.assertEqual(units["Marine"]["life"], 45)
        self.assertEqual(units["Marine"].get("life_start", "full"), "full")

    def test_red_alert(self):
        self.assert_all_play_alike(RED_ALERT, 40)
        self.assert_plays_alike(RED_ALERT, ("3 3TNK, 4 E2 + USSR", "4 2TNK, MEDI + France, Easy"))

    def test_a_red_alert_mod(self):
        self.assert_all_play_alike([CORPUS / "redalert/data/mods/tiberian-factions"], 40)

    def test_a_mod(self):
        self.assert_all_play_alike([LADDER, IMBA], 40, set(armed_units(self.export(LADDER))))

    def test_a_map_with_missing_dependencies(self):
        self.assert_plays_alike([LADDER, SC2 / "community/HotSHoT.SC2Map"], ("3 Marine", "Zealot"))

    def test_raw_rows_are_the_games_table(self):
        raw = run("export", STOCK / "RULES.INI", "--format", "tsv", "--raw").stdout
        expected = read_table(CORPUS / "redalert/expected/tables/stock.tsv")
        self.assertCountEqual(
            [tuple(row.items()) for row in read_table(self.write("raw.tsv", raw))],
            [tuple(row.items()) for row in expected],
        )


class InspectingTest(unittest.TestCase):
    def test_packed_maps_equal_their_folders(self):
        base = SC2 / "4.10.0.75689"
        maps = sorted((SC2 / "smac-packed").glob("*.SC2Map"))
        self.assertEqual(len(maps), 4)
        for packed in maps:
            same = run_json("diff", base, packed, "--against", base, SC2 / "smac" / packed.name)
            self.assertEqual(same["changes"], [])
        self.assertTrue(run_json("diff", base, maps[0], "--against", base)["changes"])

    def test_a_mod_is_not_blamed_for_the_ladder(self):
        result = run_json("check", LADDER, IMBA)
        self.assertGreater(result["in_base"], 0)
        self.assertTrue(all(each["file"].startswith(str(IMBA)) for each in result["diagnostics"]))

    def test_a_change_reaches_units_through_missiles_and_abilities(self):
        for change, unit in (("PunisherGrenadesU", "Marauder"), ("PsiStormDamage", "HighTemplar")):
            result = run_json("diff", LADDER, "--set", f"{change}.Amount=1", "--against", LADDER)
            self.assertIn(unit, result["units"])
            self.assertNotIn("Marine", result["units"])

    def test_a_red_alert_warhead_reaches_the_users_of_each_weapon(self):
        result = run_json("diff", *RED_ALERT, "--set", "AP.Spread=4", "--against", *RED_ALERT)
        (change,) = result["changes"]
        self.assertEqual([value["field"] for value in change["values"]], ["Spread"])
        self.assertLessEqual({"2TNK", "3TNK", "E3", "GUN"}, set(change["units"]))


if __name__ == "__main__":
    unittest.main()
