"""Flight, fuses and scatter, worked out by hand from the game's rules.

The seed shifts each unit by up to 32 leptons, so flight times may be a tick or two out.
"""

import unittest

from redalert_battle import RedAlertBattleTest


def shell(speed, **bullet):
    return {"Vulcan": {"Projectile": "Cannon", "Speed": speed}, "Cannon": bullet}


class Flight(RedAlertBattleTest):
    def test_an_invisible_bullet_at_top_speed_is_instant(self):
        self.assertEqual(self.flight_ticks({}), 1)

    def test_a_visible_one_at_top_speed_stands_still_until_its_fuse_ends(self):
        # 1280 / 255 + 4 ticks, and then it snaps to the aim point.
        self.assertAlmostEqual(self.flight_ticks(shell(100)), 9, delta=1)
        self.assertEqual(self.amounts(shell(100))[0], 40)

    def test_a_shell_flies_at_its_speed_and_snaps_to_the_aim_point(self):
        # Speed=10 is 25 leptons a tick.
        self.assertAlmostEqual(self.flight_ticks(shell(10)), 1280 / 25, delta=3)
        self.assertEqual(set(self.amounts(shell(10))), {40})

    def test_the_fuse_waits_for_arm_and_never_past_255(self):
        self.assertEqual(self.flight_ticks(shell(50, Arm=40)), 41)
        self.assertEqual(self.flight_ticks(shell(1)), 255)

    def test_arm_does_not_count_against_aircraft_and_turbo_boost_does(self):
        flyer = {"HIND": {"Strength": 100}, "General": {"TurboBoost": 2}}
        changes = flyer | shell(10, Arm=200, AA="yes")
        self.assertAlmostEqual(
            self.flight_ticks(changes, second="HIND"), (1280 - 128) / 25, delta=3
        )
        changes["Vulcan"]["TurboBoost"] = "yes"
        self.assertAlmostEqual(
            self.flight_ticks(changes, second="HIND"), (1280 - 128) / 50, delta=2
        )

    def test_an_arcing_shell_gains_a_32nd_of_the_distance_in_speed(self):
        changes = shell(10, Arcing="yes") | {"SA": {"Spread": 100}}
        self.assertAlmostEqual(self.flight_ticks(changes), 1280 / (25 + 40), delta=2)

    def test_a_bomb_falls_256_leptons_by_gravity_or_by_parachute(self):
        # 3 x (0 + 1 + ... + 13) first passes 256, and with a parachute 0 + 1 + 2 + 3 x 85.
        bomb = shell(1, Dropping="yes")
        self.assertEqual(self.flight_ticks(bomb, distance=1), 14)
        self.assertEqual(
            self.flight_ticks(shell(1, Dropping="yes", Parachuted="yes"), distance=1), 88
        )

    def test_a_degenerating_shell_loses_one_a_tick_down_to_five(self):
        fast = shell(25, Degenerates="yes")
        self.assertEqual(self.amounts(fast)[0], 40 - self.flight_ticks(fast))
        self.assertEqual(self.amounts(shell(5, Degenerates="yes"))[0], 5)

    def test_only_a_homing_missile_follows_a_moving_aircraft(self):
        # The helicopter flies off sideways, to the only thing that it can hit.
        layer = self.write("lure.yaml", "units: {TRUK: {tags: untargetable}, APC: {radius: 4}}\n")
        flyer = {"HIND": {"Strength": 400, "Speed": 8, "Primary": "Sniper"}}
        flyer["Sniper"] = {
            "Damage": 1,
            "Range": 1,
            "Speed": 100,
            "Projectile": "Invisible",
            "Warhead": "SA",
        }
        flyer["TRUK"] = {"Ammo": 1}
        options = {"first": "TRUK, APC", "second": "HIND", "layers": [layer], "distance": 8}

        def is_hit(**bullet):
            hits = self.events("hit", flyer | shell(40, AA="yes", **bullet), **options)
            return any(hit["subject"]["unit"] == "HIND" for hit in hits)

        self.assertTrue(is_hit(ROT=40))
        self.assertFalse(is_hit())


class Scatter(RedAlertBattleTest):
    def is_always_true(self, changes, second, distance=9):
        changes = changes | {"General": {"ProneDamage": "100%"} | changes.get("General", {})}
        return set(self.amounts(changes, second=second, distance=distance)) == {40}

    def test_an_inaccurate_bullet_strays_only_beyond_four_cells(self):
        self.assertFalse(self.is_always_true(shell(50, Inaccuate="yes"), "JEEP"))
        self.assertTrue(self.is_always_true(shell(50, Inaccuate="yes"), "JEEP", distance=3.5))

    def test_armor_piercing_and_ranged_shots_stray_only_at_infantry(self):
        piercing = {"Vulcan": {"Warhead": "AP"}, "AP": {"Spread": 0, "Verses": "100%,100%,100%"}}
        for changes in (piercing, shell(50, Ranged="yes")):
            self.assertTrue(self.is_always_true(changes, "JEEP"))
            self.assertFalse(self.is_always_true(changes, "E1"))
        self.assertTrue(self.is_always_true(shell(50), "E1"))

    def test_flat_shots_are_limited_by_ballistic_scatter_not_homing_scatter(self):
        wild = shell(50, Inaccuate="yes")
        self.assertTrue(self.is_always_true(wild | {"General": {"BallisticScatter": 0}}, "JEEP"))
        self.assertFalse(self.is_always_true(wild | {"General": {"HomingScatter": 0}}, "JEEP"))

    def test_an_inaccurate_arcing_shell_lands_further_off_than_a_true_one(self):
        def mean(**bullet):
            changes = shell(10, Arcing="yes", **bullet) | {
                "SA": {"Spread": 8},
                "JEEP": {"Strength": 9000},
            }
            amounts = self.amounts(changes, distance=9)
            return sum(amounts) / len(amounts)

        self.assertLess(mean(Inaccuate="yes"), 0.8 * mean())


if __name__ == "__main__":
    unittest.main()
