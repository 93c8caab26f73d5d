"""Matchups on the real ladder rules and on Red Alert's."""

import unittest

from command import corpus_or_skip, read_table, run_json

CORPUS = corpus_or_skip()
OLD, NEW = (CORPUS / "sc2/data" / build for build in ("5.0.14.93333", "5.0.15"))
SAMPLE = (
    "Marine,Marauder,Hellion,Ghost,Zealot,Stalker,Immortal,DarkTemplar,Roach,Baneling,Ultralisk"
)


def matchups(*words):
    return run_json("matchups", *words, "--allow-incomplete")


class Ladder(unittest.TestCase):
    def test_the_units_are_the_53_that_players_field(self):
        census = {row["unit"] for row in read_table(CORPUS / "sc2/expected/census_units.tsv")}
        result = matchups(OLD, "--runs", 1, "--time-limit", 1)
        self.assertEqual({unit["unit"] for unit in result["units"]}, census)
        self.assertEqual((result["budget"], len(result["cells"])), (500, 53 * 53))

    def test_a_patch_moves_only_the_matchups_that_it_reaches(self):
        reached = set(run_json("diff", NEW, "--against", OLD)["units"])
        result = matchups(NEW, "--against", OLD, "--units", SAMPLE, "--runs", 30)
        self.assertTrue(result["changes"])
        self.assertLess(result["reached"], result["matchups"])
        for change in result["changes"]:
            self.assertTrue(reached & {change["unit"], change["opponent"]}, change)

    def test_a_tenth_more_damage_on_one_weapon_is_found(self):
        planted = ("--set", "AcidSalivaU.Amount=17.6", "--units", SAMPLE, "--runs", 30)
        result = matchups(OLD, *planted, "--against", OLD)
        self.assertEqual({change["unit"] for change in result["changes"]}, {"Roach"})

    def test_red_alert_fields_what_can_be_built(self):
        rules = CORPUS / "redalert/data/stock/RULES.INI"
        units = {unit["unit"] for unit in matchups(rules, "--runs", 1, "--time-limit", 1)["units"]}
        self.assertEqual(units & {"E1", "3TNK", "MIG", "C1", "POWR"}, {"E1", "3TNK", "MIG"})


if __name__ == "__main__":
    unittest.main()
