"""The original game's rearming delays, against the gaps between shots in a fight."""

import unittest

from command import corpus_or_skip, read_table, run_json
from redalert_battle import of_kind

RED_ALERT = corpus_or_skip() / "redalert"
DIFFICULTIES = ["Easy", "Normal", "Difficult"]
RIFLE_LAUNCH_FRAMES = 2


def army_of(row):
    army = f"{row['type']} + {DIFFICULTIES[int(row['difficulty'])]}"
    return f"{army}, {row['country']}" if row["multiplayer"] == "1" else army


def shot_gaps(army):
    result = run_json(
        *("fight", RED_ALERT / "data/stock", "--army", army, "--army", "MCV", "--trace"),
        *("--set", "MCV.Strength=32000", "--set", "MCV.Speed=0"),
        *("--distance", 2, "--time-limit", 60, "--allow-incomplete"),
    )
    ticks = [shot["tick"] for shot in of_kind("launch", result)]
    return {later - earlier for earlier, later in zip(ticks, ticks[1:], strict=False)}


class Rearming(unittest.TestCase):
    def assert_gaps(self, unit, expected):
        table = read_table(RED_ALERT / "expected/house.tsv")
        rows = {army_of(row): row for row in table if row["type"] == unit}
        self.assertTrue(rows)
        for army, row in rows.items():
            wanted = expected(int(row["rearm_short"]), int(row["rearm_full"]))
            self.assertEqual(shot_gaps(army), wanted, army)

    def test_a_single_shot_takes_the_full_delay(self):
        self.assert_gaps("2TNK", lambda _, full: {full})

    def test_infantry_add_their_launch_frames(self):
        self.assert_gaps("E1", lambda _, full: {full + RIFLE_LAUNCH_FRAMES})

    def test_two_shooters_alternate(self):
        for unit in ("4TNK", "CA"):
            self.assert_gaps(unit, lambda short, full: {short, full})

    def test_a_fixed_wing_fires_both_at_once(self):
        self.assert_gaps("MIG", lambda _, full: {0, full})


if __name__ == "__main__":
    unittest.main()
