"""One hit from end to end, and explosions, worked out by hand from the game's rules."""

import unittest

from redalert_battle import RedAlertBattleTest, of_kind

HEAL = {"Vulcan": {"Damage": -30, "Range": 2}}
SNIPER = {
    "Sniper": {
        "Damage": 100,
        "ROF": 1000,
        "Range": 10,
        "Speed": 100,
        "Projectile": "Invisible",
        "Warhead": "SA",
    },
    "ARTY": {"Strength": 900, "Primary": "Sniper", "Ammo": 1},
}


class Hits(RedAlertBattleTest):
    def test_each_factor_rounds_to_a_whole_number_in_turn(self):
        # 25 x 281/256 = 27; x 307/256 = 32; x 76/256 = 10 (9.5 rounds up).
        changes = {
            "Vulcan": {"Damage": 25},
            "SA": {"Verses": "100%,100%,30%,100%,100%"},
            "Germany": {"Firepower": 1.1},
            "England": {"Armor": 1.2},
        }
        self.assertEqual(self.amounts(changes, "TRUK + Germany", "JEEP + England")[0], 10)

    def test_a_difficulty_replaces_normal_and_multiplies_the_country(self):
        # 281 x 307 / 256 is cut to 336, and 200 x 336/256 rounds to 263.
        changes = {
            "Vulcan": {"Damage": 200},
            "Normal": {"FirePower": 2},
            "Easy": {"FirePower": 1.2},
            "Germany": {"Firepower": 1.1},
        }
        self.assertEqual(self.amounts(changes)[0], 400)
        self.assertEqual(self.amounts(changes, "TRUK + Germany, Easy")[0], 263)

    def test_infantry_lie_down_after_a_hit_and_get_up_91_ticks_later(self):
        self.assertEqual(self.amounts({"Vulcan": {"ROF": 90}}, second="E1")[:3], [40, 20, 20])
        self.assertEqual(self.amounts({"Vulcan": {"ROF": 93}}, second="E1")[:3], [40, 40, 40])

    def test_fraidycats_stay_down_100_ticks_longer(self):
        scared = {"E1": {"Fraidycat": "yes"}}
        self.assertEqual(self.amounts(scared | {"Vulcan": {"ROF": 190}}, second="E1")[1], 20)
        self.assertEqual(self.amounts(scared | {"Vulcan": {"ROF": 193}}, second="E1")[1], 40)

    def test_dogs_never_lie_down(self):
        self.assertEqual(self.amounts({"E1": {"IsCanine": "yes"}}, second="E1")[:2], [40, 40])

    def test_aircraft_take_half_rounded_down_and_no_splash(self):
        changes = {
            "Vulcan": {"Damage": 41, "Warhead": "HE"},
            "Invisible": {"AA": "yes"},
            "HIND": {"Strength": 400},
        }
        result = self.fight(changes, second="2 HIND")
        first_tick = of_kind("hit", result)[0]["tick"]
        hits = [hit["amount"] for hit in of_kind("hit", result) if hit["tick"] == first_tick]
        self.assertEqual(hits, [20])

    def test_a_dog_kills_its_target_alone_and_only_infantry(self):
        dog = {
            "DOG": {"Strength": 10, "Primary": "Vulcan", "IsCanine": "yes"},
            "Vulcan": {"Damage": 1, "Warhead": "HE"},
        }
        hits = self.events("hit", dog, "DOG", "2 E1")
        self.assertEqual([hit["amount"] for hit in hits], [400, 400])
        self.assertNotEqual(hits[0]["tick"], hits[1]["tick"])
        self.assertEqual(self.events("attack", dog, "DOG", "JEEP"), [])

    def healing(self, changes, patient):
        medic = {"MEDI": {"Strength": 50, "Primary": "Vulcan", "Speed": 4}}
        changes = SNIPER | HEAL | medic | changes
        changes["Vulcan"] = HEAL["Vulcan"] | changes["Vulcan"]
        # The threat draws the one shot away from the medic.
        changes[patient] = changes.get(patient, {}) | {"Primary": "Sniper", "Ammo": 1}
        events = self.events("change", changes, f"MEDI, {patient}", "ARTY")
        return [event["amount"] for event in events]

    def test_healing_restores_unarmored_allies_up_to_their_strength(self):
        self.assertEqual(self.healing({}, "E1"), [30, 30, 30, 10])
        self.assertEqual(self.healing({}, "APC"), [])

    def test_the_mechanical_warhead_heals_armor_but_never_buildings(self):
        wrench = {"Vulcan": {"Warhead": "Mechanical"}, "GUN": {"Strength": 400, "Armor": "heavy"}}
        self.assertEqual(self.healing(wrench, "APC"), [30, 30, 30, 10])
        self.assertEqual(self.healing(wrench, "E1"), [])
        self.assertEqual(self.healing(wrench, "GUN"), [])

    def test_self_healing_stops_above_condition_yellow(self):
        changes = {
            "General": {"RepairRate": 0.016, "ConditionYellow": "50%"},
            "JEEP": {"Strength": 50, "SelfHealing": "yes"},
            "TRUK": {"Ammo": 1},
        }
        events = self.events("change", changes)
        self.assertEqual(events[1]["tick"] - events[0]["tick"], 14)
        self.assertEqual(len(events), 16)


class Explosions(RedAlertBattleTest):
    def first_blast(self, *arguments, **options):
        hits = self.events("hit", *arguments, **options)
        return [hit for hit in hits if hit["tick"] == hits[0]["tick"]]

    def test_splash_falls_off_in_steps_of_five_spreads(self):
        # Neighbours stand 1 to 1.5 cells apart: 256 to 384 leptons, which is two steps of 125.
        changes = {"Vulcan": {"Damage": 90}, "SA": {"Spread": 25}}
        amounts = set()
        for seed in range(1, 9):
            blast = self.first_blast(changes, second="3 JEEP", seed=seed)
            amounts |= {hit["amount"] for hit in blast}
        self.assertEqual(amounts - {30}, {90, 45})

    def test_a_blast_hits_allies_but_never_the_shooter(self):
        changes = {"Vulcan": {"Warhead": "HE"}, "E2": {"Strength": 400, "Primary": "Vulcan"}}
        hits = self.events("hit", changes, "2 E2", "E1", distance=0.5)
        own = [hit for hit in hits if hit["subject"]["side"] == 0]
        self.assertTrue(own)
        self.assertTrue(all(hit["subject"] != hit["actor"] for hit in own))

    def test_a_blast_hits_at_most_32(self):
        layer = self.write("packed.yaml", "units: {E1: {radius: 0}}\n")
        result = self.fight({"Vulcan": {"Warhead": "HE"}}, second="2000 E1", layers=[layer])
        hits = of_kind("hit", result)
        self.assertEqual(len([hit for hit in hits if hit["tick"] == hits[0]["tick"]]), 32)

    def test_a_blast_on_a_building_is_at_no_distance(self):
        changes = {"FACT": {"Strength": 2000}, "Invisible": {"Inaccuate": "yes"}}
        self.assertEqual(set(self.amounts(changes, second="FACT", distance=9)), {40})

    def test_a_death_explosion_grows_outwards(self):
        # R = ceil(600 x 128/256 / 256) = 2, so rings 0 to 3 get 600, 300, 600 and 902.
        changes = {
            "General": {"ExpSpread": "50%"},
            "Vulcan": {"Damage": 600},
            "JEEP": {"Strength": 600, "Explodes": "yes"},
            "APC": {"Strength": 30000},
        }
        hits = self.events("hit", changes, "TRUK, 24 APC", distance=1)
        blasts = {hit["arithmetic"][0]["value"] for hit in hits if hit["actor"]["unit"] == "JEEP"}
        self.assertEqual(blasts, {600, 300, 902})


if __name__ == "__main__":
    unittest.main()
