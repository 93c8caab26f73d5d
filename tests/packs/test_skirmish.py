"""Each unit of @skirmish does what its description says."""

import re
import unittest

from command import run, run_json

HEARTH = ["Pikeman", "Arbalist", "Knight", "Bombard", "Stormcaller", "Chaplain"]
WILDWOOD = ["Thornling", "Spitter", "Treant", "Puffball", "Hornet", "Rootweaver"]
HIT = re.compile(
    r"(?P<time>[\d.]+)s +\w+ \w+ hits (?P<victim>\w+) (?P<type>\w+) for (?P<amount>[\d.]+)\n"
    r".*\n +via (?P<cause>.*)"
)


def trace(first, second):
    finished = run("fight", "@skirmish", "--army", first, "--army", second, "--trace")
    assert (finished.returncode, finished.stderr) == (0, ""), finished.stderr
    return finished.stdout


def hits(text, cause):
    """The hits with that weapon, behavior or effect among their causes."""
    return [hit for hit in HIT.finditer(text) if cause in hit["cause"].split(" > ")]


def amounts(found):
    return [float(hit["amount"]) for hit in found]


def first_volley(found, seconds=0.0):
    return [hit for hit in found if float(hit["time"]) <= float(found[0]["time"]) + seconds]


def first_attack(attacker, target):
    (row,) = run_json("versus", "@skirmish", "--attacker", attacker, "--target", target)
    return row["first_attack_damage"]


class Pack(unittest.TestCase):
    def test_every_unit_fights_with_no_warning_and_nothing_skipped(self):
        armies = ("--army", ", ".join(HEARTH), "--army", ", ".join(WILDWOOD))
        finished = run("fight", "@skirmish", *armies, "--runs", 20)
        self.assertEqual((finished.returncode, finished.stderr), (0, ""))
        self.assertEqual(finished.stdout.count(" gold)"), 2)


class Hearth(unittest.TestCase):
    def test_a_pike_does_double_harm_to_the_large(self):
        armor = 2
        self.assertEqual(
            first_attack("Pikeman", "Treant") + armor, 2 * first_attack("Pikeman", "Spitter")
        )
        self.assertIsNone(first_attack("Pikeman", "Hornet"))

    def test_a_bolt_is_best_against_flyers_and_halved_by_bark(self):
        plain = first_attack("Arbalist", "Spitter")
        self.assertGreater(first_attack("Arbalist", "Hornet"), plain)
        self.assertEqual(first_attack("Arbalist", "Rootweaver"), plain / 2)

    def test_a_knight_charges_once_and_then_cuts(self):
        text = trace("Knight", "Rootweaver")
        causes = [hit["cause"].split(" > ")[-1] for hit in hits(text, "Lance")]
        self.assertEqual(causes[:2], ["Charge", "SwordCut"])
        self.assertIn("Rootweaver gains Dazed", text)

    def test_a_shell_splashes_and_leaves_embers(self):
        text = trace("Bombard, 6 Pikeman", "12 Spitter")
        self.assertGreater(len(first_volley(hits(text, "Blast"))), 1)
        self.assertTrue(hits(text, "Embers"))

    def test_lightning_strikes_four_and_none_twice(self):
        struck = first_volley(hits(trace("Stormcaller", "8 Thornling"), "Lightning"))
        self.assertEqual(amounts(struck), [22, 16, 12, 8])
        self.assertEqual(len({hit["victim"] for hit in struck}), 4)
        self.assertEqual(len(first_volley(hits(trace("Stormcaller", "2 Thornling"), "Arc"))), 2)

    def test_a_chaplain_heals_for_energy_and_hardens_allies(self):
        text = trace("2 Pikeman, Chaplain", "4 Thornling")
        self.assertRegex(text, r"changes the life of \w+ Pikeman by")
        self.assertEqual(text.count("changes the life"), text.count("changes the energy"))
        self.assertIn("Pikeman gains Steadfast", text)
        self.assertNotIn("Thornling gains Steadfast", text)

    def test_healing_washes_off_acid(self):
        text = trace("Knight, Chaplain", "3 Spitter")
        self.assertRegex(
            text, r"([\d.]+s) .* changes the life of .*\n.*Mend\n +\1 .* loses Corroded"
        )


class Wildwood(unittest.TestCase):
    def test_thorns_prick_only_in_melee(self):
        self.assertTrue(hits(trace("Pikeman", "Thornling"), "Prick"))
        self.assertFalse(hits(trace("Arbalist, Stormcaller", "3 Thornling"), "Prick"))

    def test_acid_eats_three_points_of_armor(self):
        dealt = amounts(hits(trace("Treant", "5 Spitter"), "Acid"))
        self.assertEqual([amount - dealt[0] for amount in dealt[:5]], [0, 1, 2, 3, 3])

    def test_a_treant_caps_hits_and_falls_as_two_thornlings(self):
        text = trace("6 Knight", "Treant")
        on_treant = [hit for hit in hits(text, "Charge") if hit["type"] == "Treant"]
        self.assertEqual(set(amounts(on_treant)), {30 - 2})
        self.assertEqual(len(re.findall(r"Thornling is killed", text)), 2)

    def test_a_bough_sweeps_several(self):
        swept = hits(trace("10 Thornling", "Treant"), "Sweep")
        self.assertGreater(len(swept), len({hit["time"] for hit in swept}))

    def test_a_puffball_bursts_and_slows_only_the_living(self):
        self.assertIn("Pikeman gains Choking", trace("Pikeman", "Puffball"))
        on_machine = trace("Bombard", "4 Puffball")
        self.assertTrue(hits(on_machine, "Spores"))
        self.assertNotIn("gains Choking", on_machine)

    def test_a_hornet_stings_deeper_below_a_third(self):
        dealt = amounts(hits(trace("Pikeman", "Hornet"), "Stinger"))
        self.assertEqual(dealt, sorted(dealt))
        self.assertGreater(dealt[-1], 2 * dealt[0])

    def test_roots_pierce_each_once_and_hold(self):
        text = trace("6 Pikeman", "Rootweaver")
        victims = [hit["victim"] for hit in first_volley(hits(text, "Pierce"), seconds=1)]
        self.assertEqual(len(victims), len(set(victims)))
        self.assertIn("Pikeman gains Entangled", text)


if __name__ == "__main__":
    unittest.main()
