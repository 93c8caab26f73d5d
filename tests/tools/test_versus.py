"""What `versus` measures."""

import unittest

from command import FolderTest, run_json

RULES = """
weapons:
  Steady: {range: 5, period: 1s, delay_min: 0, delay_max: 0, effect: Hit}
effects:
  Hit: {type: damage, amount: 10}
units:
  Dummy: {life: 40}
  Knight: {life: 40, armor: 2, speed: 3, weapons: {parent: Steady, targets: ground}}
  Troll: {life: 40, life_regen: 16}
  Bird: {life: 40, planes: air}
  Ghost: {life: 40, tags: cloaked}
  Sheep: {life: 40, tags: benign}
  Twin: {weapons: {parent: Steady, effect: {type: persistent, count: 2, periods: [0, 0.5s],
                                            effects: Hit}}}
  Mortar: {weapons: {parent: Steady, effect: {type: persistent, periods: 2.5s, effects: Hit}}}
  Beam: {weapons: {parent: Steady, period: 100s, effect: {type: persistent, endless: true,
                   channeled: true, periods: 0.5s, effects: Hit}}}
  Viper: {weapons: {parent: Steady, effect: {type: apply, behavior: {duration: 2s, period: 1s,
                                                                      on_period: Hit}}}}
"""

KEEPER = """
behaviors:
  Summons: {duration: 0.5s, period: 1s, period_count: 1, on_period: {type: spawn, units: Knight}}
units:
  Keeper: {weapons: {parent: Steady, period: 0.25s, effect: {type: apply, behavior: Summons}}}
"""


class Versus(FolderTest):
    def rows(self, *options):
        return run_json("versus", self.write("rules.yaml", RULES), *options)

    def measure(self, attacker, target):
        [row] = self.rows("--attacker", attacker, "--target", target)
        return row["first_attack_damage"], row["attacks_to_kill"], row["seconds_to_kill"]

    def test_the_target_does_not_hit_back_and_the_walk_does_not_count(self):
        self.assertEqual(self.measure("Knight", "Knight"), (8, 5, 4))

    def test_each_hit_of_an_attack_pays_armor(self):
        self.assertEqual(self.measure("Twin", "Knight"), (16, 3, 2))

    def test_overlapping_attacks_are_told_apart(self):
        self.assertEqual(self.measure("Mortar", "Dummy"), (10, 4, 5.5))

    def test_each_pulse_of_a_beam_counts_as_an_attack(self):
        self.assertEqual(self.measure("Beam", "Dummy"), (10, 4, 2))

    def test_attacks_that_only_keep_a_poison_going_count(self):
        self.assertEqual(self.measure("Viper", "Dummy"), (20, 4, 4))

    def test_attacks_that_only_summon_go_on_until_what_they_summon_attacks(self):
        rules = self.write("rules.yaml", RULES), self.write("keeper.yaml", KEEPER)
        [row] = run_json("versus", *rules, "--attacker", "Keeper", "--target", "Dummy")
        self.assertEqual(row["first_attack_damage"], 40)

    def test_a_target_that_heals_faster_never_dies(self):
        self.assertEqual(self.measure("Knight", "Troll"), (10, None, None))

    def test_a_cloaked_target_is_seen(self):
        self.assertEqual(self.measure("Knight", "Ghost"), (10, 4, 3))

    def test_a_target_that_needs_an_order_gets_one(self):
        self.assertEqual(self.measure("Knight", "Sheep"), (10, 4, 3))

    def test_what_cannot_be_attacked_gives_nulls(self):
        self.assertEqual(self.measure("Knight", "Bird"), (None, None, None))

    def test_by_default_every_armed_unit_meets_every_unit(self):
        rows = self.rows("--threads", 1)
        self.assertEqual(len({(row["attacker"], row["target"]) for row in rows}), 5 * 10)
        self.assertEqual(self.rows("--threads", 2), rows)


if __name__ == "__main__":
    unittest.main()
