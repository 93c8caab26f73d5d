"""Rearming, ammunition, range and weapon choice, worked out by hand from the game's rules."""

import unittest

from command import run
from redalert_battle import BASE, RedAlertBattleTest, of_kind

ARMED = {"Strength": 100, "Primary": "Vulcan"}


class Rearming(RedAlertBattleTest):
    def test_the_delay_is_rof_times_the_house_multiplier_rounded(self):
        self.assertEqual(set(self.shot_gaps({})), {30})
        self.assertEqual(set(self.shot_gaps({"France": {"ROF": 1.1}}, "TRUK + France")), {33})

    def test_any_burst_above_one_alternates_short_and_long_delays(self):
        for burst in (2, 5):
            self.assertEqual(self.shot_gaps({"Vulcan": {"Burst": burst}})[:4], [3, 30, 3, 30])

    def test_the_same_weapon_twice_is_a_two_shooter(self):
        self.assertEqual(self.shot_gaps({"TRUK": {"Secondary": "Vulcan"}})[:2], [3, 30])

    def test_fixed_wing_two_shooters_fire_both_in_one_tick(self):
        changes = {"YAK": ARMED | {"Secondary": "Vulcan"}}
        self.assertEqual(self.shot_gaps(changes, "YAK")[:3], [0, 30, 0])

    def test_infantry_add_their_launch_frames(self):
        self.assertEqual(set(self.shot_gaps({"E2": ARMED}, "E2")), {30 + 14})

    def test_a_building_fires_its_ammunition_at_once_after_charging(self):
        changes = {"TSLA": ARMED | {"Ammo": 3}, "Vulcan": {"Charges": "yes"}}
        self.assertEqual(self.shot_gaps(changes, "TSLA")[:4], [1, 1, 30 + 27, 1])
        self.assertEqual(self.events("launch", changes, "TSLA")[0]["tick"], 27)


class Ammunition(RedAlertBattleTest):
    def test_each_shot_uses_a_round_and_none_cannot_fire(self):
        for rounds in (0, 3):
            self.assertEqual(len(self.events("launch", {"TRUK": {"Ammo": rounds}})), rounds)

    def test_the_rocket_launcher_reloads_in_450_ticks(self):
        gaps = self.shot_gaps({"V2RL": ARMED | {"Ammo": 1}}, "V2RL")
        self.assertTrue(450 <= gaps[0] < 453, gaps)

    def test_driving_does_not_count_towards_that(self):
        # The first shot kills the nearer target, and the other is some 7 cells further.
        changes = {
            "V2RL": ARMED | {"Ammo": 1, "Speed": 4},
            "Vulcan": {"Damage": 400, "Range": 2},
            "FACT": {"Strength": 10},
        }
        layer = self.write("wide.yaml", "units: {APC: {radius: 4.5}}\n")
        gaps = self.shot_gaps(changes, "V2RL", "JEEP, APC", layers=[layer])
        self.assertGreater(gaps[0], 450 + 30)

    def test_an_empty_aircraft_makes_the_result_incomplete(self):
        self.assertEqual(self.fight({"HIND": ARMED | {"Ammo": 20}}, "HIND")["skipped"], {})
        empty = self.fight({"HIND": ARMED | {"Ammo": 2}}, "HIND")
        self.assertEqual(empty["skipped"], {"flying home to rearm": 1})

    def test_the_demolition_truck_dies_as_it_fires(self):
        result = self.fight({"DTRK": ARMED}, "DTRK")
        self.assertEqual(of_kind("death", result)[0]["tick"], of_kind("launch", result)[0]["tick"])
        self.assertEqual(result["wins"], [0, 1])


class Targets(RedAlertBattleTest):
    def fires(self, *arguments, **options):
        return bool(self.events("launch", *arguments, **options))

    def test_range_runs_from_the_muzzle_to_the_centre(self):
        self.assertTrue(self.fires({}, distance=9.5))
        self.assertFalse(self.fires({}, distance=10.3))
        self.assertTrue(self.fires({"2TNK": ARMED}, "2TNK", distance=10.3))

    def test_a_building_is_in_range_from_a_quarter_cell_further_for_each_of_its_sides(self):
        changes = {"FACT": {"Strength": 100}}
        self.assertTrue(self.fires(changes, second="FACT", distance=11.1))
        self.assertFalse(self.fires(changes, second="FACT", distance=11.8))

    def test_aircraft_need_aa_and_the_ground_ag(self):
        flyer = {"HIND": {"Strength": 100}}
        flak = flyer | {"Invisible": {"AA": "yes", "AG": "no"}}
        self.assertFalse(self.fires(flyer, second="HIND"))
        self.assertTrue(self.fires(flak, second="HIND"))
        self.assertFalse(self.fires(flak))

    def test_vessels_need_asw_for_submarines(self):
        ships = {"PT": ARMED, "SS": {"Strength": 100}}
        self.assertFalse(self.fires(ships, "PT", "SS"))
        self.assertTrue(self.fires(ships, "TRUK", "SS"))
        self.assertTrue(self.fires(ships | {"Invisible": {"ASW": "yes", "AG": "no"}}, "PT", "SS"))

    def test_torpedoes_cannot_leave_the_water(self):
        changes = {"Invisible": {"UnderWater": "yes"}, "LST": {"Strength": 100}}
        self.assertFalse(self.fires(changes))
        self.assertTrue(self.fires(changes, second="LST"))

    def test_a_cloaked_unit_can_be_shot_only_once_it_fires(self):
        self.assertFalse(self.fires({"JEEP": {"Cloakable": "yes"}}))
        shots = self.events("launch", {"JEEP": {"Cloakable": "yes", "Primary": "Vulcan"}})
        self.assertEqual([shot["actor"]["unit"] for shot in shots[:2]], ["JEEP", "TRUK"])

    def test_a_unit_turns_until_it_is_within_8_256ths_or_32_for_homing(self):
        # The target is about 45 degrees off, or 32/256, and the unit turns 1/256 a tick.
        layer = self.write("aside.yaml", "units: {APC: {radius: 3.4, tags: untargetable}}\n")
        slow = {"TRUK": {"ROT": 1}}
        options = {"second": "APC, E1", "distance": 3.5, "layers": [layer]}
        straight = self.events("launch", slow, **options)[0]["tick"]
        homing = self.events("launch", slow | {"Invisible": {"ROT": 5}}, **options)[0]["tick"]
        self.assertAlmostEqual(straight, 32 - 8, delta=4)
        self.assertLess(homing, 4)

    def weapon_used(self, share, reach=10):
        changes = {
            "TRUK": {"Secondary": "Sniper"},
            "Sniper": BASE["Vulcan"] | {"Warhead": "HE", "Range": reach},
            "SA": {"Verses": "50%,50%,50%,50%,50%"},
            "HE": {"Verses": f"0%,0%,{share},0%,0%"},
        }
        attacks = self.events("attack", changes)
        return attacks[0]["name"] if attacks else None

    def test_the_secondary_is_used_only_if_it_scores_higher(self):
        self.assertEqual(self.weapon_used("50%"), "Vulcan")
        self.assertEqual(self.weapon_used("51%"), "Sniper")

    def test_being_in_range_doubles_the_score(self):
        self.assertEqual(self.weapon_used("100%", reach=1), "Vulcan")
        self.assertIsNone(self.weapon_used("101%", reach=1))


class Unmodelled(RedAlertBattleTest):
    def test_a_type_without_strength_is_refused_with_the_cause(self):
        refusal = run("fight", self.rules({}), "--army", "2 stnk", "--army", "JEEP")
        self.assertEqual(refusal.returncode, 2)
        self.assertIn("Strength of 0", refusal.stderr)

    def test_a_strength_that_the_game_makes_negative_is_tallied(self):
        self.assertEqual(self.fight({"JEEP": {"Strength": 32767}})["skipped"], {})
        (rule,) = self.fight({"JEEP": {"Strength": 32768}})["skipped"]
        self.assertIn("negative health", rule)

    def test_built_in_attacks_are_tallied_only_where_they_would_matter(self):
        changes = {
            "2TNK": ARMED,
            "E7": ARMED | {"C4": "yes"},
            "QTNK": {"Strength": 100},
            "FACT": {"Strength": 100},
        }
        for first, second, skipped in [
            ("2TNK", "JEEP", set()),
            ("2TNK", "E1", {"crushing"}),
            ("E7", "JEEP", set()),
            ("E7", "FACT", {"C4"}),
            ("QTNK", "JEEP", {"the MAD tank's quake"}),
        ]:
            self.assertEqual(set(self.fight(changes, first, second)["skipped"]), skipped)


if __name__ == "__main__":
    unittest.main()
