"""@skirmish as a whole. What each unit does is tested beside it, in packs/skirmish/tests."""

import unittest

from command import run

HEARTH = ["Pikeman", "Arbalist", "Knight", "Bombard", "Stormcaller", "Chaplain"]
WILDWOOD = ["Thornling", "Spitter", "Treant", "Puffball", "Hornet", "Rootweaver"]


class Pack(unittest.TestCase):
    def test_every_unit_fights_with_no_warning_and_nothing_skipped(self):
        armies = ("--army", ", ".join(HEARTH), "--army", ", ".join(WILDWOOD))
        finished = run("fight", "@skirmish", *armies, "--runs", 20)
        self.assertEqual((finished.returncode, finished.stderr), (0, ""))
        self.assertEqual(finished.stdout.count(" gold)"), 2)


if __name__ == "__main__":
    unittest.main()
