"""StarCraft II's own rules, mods and maps, through the command."""

import functools
import unittest

from command import corpus_or_skip, read_table, run_json

SC2 = corpus_or_skip() / "sc2"
DATA = SC2 / "data"
OLD_BUILD = "4.10.0.75689"
BUILDS = [OLD_BUILD, "5.0.14.93333", "5.0.15"]
LADDER_STACK = [f"{name}.sc2mod" for name in ("core", "liberty", "swarm", "void", "voidmulti")]
LADDER = [row["unit"] for row in read_table(SC2 / "expected/census_units.tsv")]

FLYERS = {
    *("VikingFighter", "Medivac", "Liberator", "Raven", "Banshee", "Battlecruiser", "Observer"),
    *("WarpPrism", "Phoenix", "VoidRay", "Oracle", "Tempest", "Carrier", "Mothership"),
    *("Overlord", "Overseer", "Mutalisk", "Corruptor", "BroodLord", "Viper"),
}
AIR = FLYERS | {"Colossus"}
GROUND = set(LADDER) - FLYERS
HITS_AIR = {"VikingFighter", "Liberator", "Phoenix", "Corruptor"}
HITS_BOTH = {
    *("Marine", "Ghost", "Cyclone", "Thor", "Battlecruiser", "Stalker", "Sentry", "Archon"),
    *("VoidRay", "Tempest", "Mothership", "Queen", "Hydralisk", "Mutalisk"),
}
HITS_GROUND = {
    *("SCV", "Marauder", "Reaper", "Hellion", "HellionTank", "SiegeTank", "Banshee", "Probe"),
    *("Zealot", "Adept", "HighTemplar", "DarkTemplar", "Immortal", "Colossus", "Drone"),
    *("Zergling", "Baneling", "Roach", "Ravager", "Ultralisk"),
}
ARMED = HITS_AIR | HITS_BOTH | HITS_GROUND
MAGAZINES = {"Carrier", "BroodLord"}


def fight(*rules, armies=("Marine", "Zealot"), runs=1, options=(), code=0):
    sides = ("--army", armies[0], "--army", armies[1])
    return run_json("fight", *rules, *sides, "--runs", runs, *options, code=code)


def versus(build, attackers, targets, code=0):
    lists = ("--attacker", ",".join(sorted(attackers)), "--target", ",".join(sorted(targets)))
    rows = run_json("versus", DATA / build, *lists, code=code)
    return {(row["attacker"], row["target"]): row for row in rows}


@functools.cache
def ladder_duels(build):
    return versus(build, ARMED, LADDER)


def damage_dealt(build, attackers, target):
    result = fight(DATA / build, armies=(attackers, target))
    return sum(source["damage"] for source in result["sides"][0]["damage"])


def effects_that_hit(attacker, target):
    traced = fight(DATA / OLD_BUILD, armies=(attacker, target), options=["--trace"])
    hits = [event for event in traced["events"] if event["event"] == "hit"]
    return [(hit["causes"], hit["arithmetic"]) for hit in hits if hit["actor"]["side"] == 0][:4]


class Loading(unittest.TestCase):
    def test_each_build_gives_the_ladder_stack(self):
        for build in BUILDS:
            self.assertEqual(fight(DATA / build)["layers"], LADDER_STACK, build)

    def test_community_mods_load_and_name_what_they_lack(self):
        hotshot = [f"Hotshot Mod {number}" for number in range(1, 5)]
        lacking = {
            "IMBA_Units.SC2Mod": [],
            "lmao-the-zerg.SC2Map": ["StarCoop.SC2Mod"],
            "HotSHoT.SC2Map": [*hotshot, "Liberty.SC2Campaign"],
        }
        for name, missing in lacking.items():
            result = fight(DATA / BUILDS[1], DATA / "community" / name, code=int(bool(missing)))
            self.assertEqual(result["layers"][-1], name)
            self.assertEqual(set(result["skipped"]), {f"dependency {each}" for each in missing})

    def test_smac_maps_lie_on_liberty_alone(self):
        maps = sorted((DATA / "smac").glob("*.SC2Map"))
        self.assertEqual(len(maps), 23)
        for path in maps:
            layers = fight(DATA / OLD_BUILD, path)["layers"]
            self.assertEqual(layers, ["core.sc2mod", "liberty.sc2mod", path.name])

    def test_a_smac_stalker_has_libertys_damage(self):
        rules = (DATA / OLD_BUILD, DATA / "smac/2s3z.SC2Map")
        rows = run_json("versus", *rules, "--attacker", "Stalker", "--target", "Marine,Stalker")
        self.assertEqual([row["first_attack_damage"] for row in rows], [10, 14])


class Attacks(unittest.TestCase):
    def test_first_attacks_match_the_table(self):
        table = read_table(SC2 / "expected/damage.tsv")
        self.assertEqual(len(table), 311)
        attackers = {row["attacker"] for row in table}
        duels = versus(OLD_BUILD, attackers, {row["defender"] for row in table})
        for row in table:
            pair = row["attacker"], row["defender"]
            ours, theirs = duels[pair]["first_attack_damage"], float(row["first_attack_damage"])
            if ours != theirs:
                self.fail(f"{pair}: {ours}, not {theirs}, from {effects_that_hit(*pair)}")

    def test_each_weapon_kills_or_harms_all_that_its_filters_allow(self):
        for build in BUILDS:
            for (attacker, target), row in ladder_duels(build).items():
                is_allowed = (attacker not in HITS_AIR and target in GROUND) or (
                    attacker not in HITS_GROUND and target in AIR
                )
                # The barrier swallows a first attack whole, and a Baneling has no second.
                does_harm = bool(row["first_attack_damage"] or row["attacks_to_kill"])
                if build != OLD_BUILD and (attacker, target) == ("Baneling", "Immortal"):
                    does_harm = damage_dealt(build, "12 Baneling", target) > 0
                with self.subTest(build=build, attacker=attacker, target=target):
                    self.assertEqual(does_harm, is_allowed)
                    self.assertEqual(row["skipped"], {})

    def test_the_other_units_attack_only_through_abilities(self):
        for build in BUILDS:
            rows = versus(build, set(LADDER) - ARMED - MAGAZINES, ["Marine", "Overlord"])
            self.assertEqual([pair for pair, row in rows.items() if row["weapon"]], [], build)

    def test_magazines_attack_for_their_holders(self):
        for build in BUILDS:
            for holder in MAGAZINES:
                self.assertGreater(damage_dealt(build, holder, "Ultralisk"), 100)

    def test_the_immortals_barrier_absorbs_the_first_hits(self):
        duels = ladder_duels("5.0.14.93333")
        self.assertEqual(duels["Marine", "Immortal"]["first_attack_damage"], 0)
        self.assertGreater(duels["Marine", "Immortal"]["attacks_to_kill"], 100 / 6 + 200 / 5)

    def test_all_of_them_fight_at_once_with_nothing_skipped(self):
        army = ", ".join(f"2 {unit}" for unit in LADDER)
        for build in BUILDS:
            result = fight(DATA / build, armies=(army, army), runs=4)
            self.assertEqual(result["skipped"], {}, build)


class Fairness(unittest.TestCase):
    def test_a_mirror_fight_is_fair(self):
        wins = fight(DATA / BUILDS[1], armies=("5 Marine", "5 Marine"), runs=10000)["wins"]
        self.assertGreater(sum(wins), 9000)
        # Any change to the engine draws a new sample, so this is the 99.9% interval.
        self.assertLess(abs(wins[0] - wins[1]), 3.29 * sum(wins) ** 0.5)

    def test_swapping_sides_swaps_the_result_on_any_number_of_threads(self):
        armies = ("14 Marine, 5 Marauder", "6 Stalker, 4 Zealot")
        one, two = (
            fight(DATA / BUILDS[1], armies=armies, runs=200, options=["--threads", threads])
            for threads in (1, 2)
        )
        self.assertEqual(one, two)
        swapped = fight(DATA / BUILDS[1], armies=armies[::-1], runs=200)
        self.assertEqual(swapped["sides"], one["sides"][::-1])


if __name__ == "__main__":
    unittest.main()
