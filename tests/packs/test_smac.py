"""The pack @smac, and scenario files over it, through the command."""

import unittest

from command import FolderTest, run, run_json

RUNS = 200

# Of the task's heuristic in the real game, in percent (Samvelyan et al., 2019).
PUBLISHED_WIN_RATES = {
    "2s3z": 90,
    "3s5z": 42,
    "10m_vs_11m": 12,
    "5m_vs_6m": 0,
    "27m_vs_30m": 0,
    "2s_vs_1sc": 0,
    "3s_vs_5z": 0,
    "6h_vs_8z": 0,
    "corridor": 0,
}


def win_rate(scenario, runs=RUNS):
    result = run_json("fight", "@smac", "--scenario", scenario, "--runs", runs)
    return 100 * result["wins"][0] / runs


class SmacTest(FolderTest):
    def led_by(self, policy, scenario):
        text = f"scenarios: {{mine: {{parent: {scenario}, first: {{policy: {policy}}}}}}}"
        return self.write(f"{policy}.yaml", text)

    def test_the_pack_has_no_mistakes(self):
        self.assertEqual(run_json("check", "@smac")["diagnostics"], [])

    def test_the_heuristic_wins_about_as_often_as_in_the_real_game(self):
        for scenario, published in PUBLISHED_WIN_RATES.items():
            with self.subTest(scenario):
                measured = win_rate(scenario, runs=400 if published else 20)
                self.assertAlmostEqual(measured, published, delta=15)

    def test_kiting_wins_what_the_heuristic_loses(self):
        self.assertLess(win_rate("3s_vs_3z"), 5)
        self.assertGreater(win_rate(self.led_by("kite", "3s_vs_3z")), 95)

    def test_focus_fire_beats_attack_move(self):
        self.assertGreater(win_rate(self.led_by("weakest", "8m")), 85)
        self.assertLess(win_rate(self.led_by("attack_move", "8m")), 60)

    def test_threads_make_no_difference(self):
        hashes = {
            run_json("fight", "@smac", "--scenario", "corridor", "--runs", 8, "--threads", n)[
                "hash"
            ]
            for n in (1, 3)
        }
        self.assertEqual(len(hashes), 1)

    def test_the_trace_covers_the_whole_fight(self):
        result = run_json("fight", "@smac", "--scenario", "3m", "--trace")
        deaths = [event for event in result["events"] if event["event"] == "death"]
        self.assertGreaterEqual(len(deaths), 3)

    def test_a_misspelt_scenario_gets_the_nearest(self):
        finished = run("fight", "@smac", "--scenario", "2s3x")
        self.assertEqual(finished.returncode, 2)
        self.assertIn("2s3z", finished.stderr)

    def test_a_mistake_in_a_scenario_is_shown_at_its_line(self):
        mistakes = {
            "first: {at: [9, 40]}": "bad-place",
            "first: {at: [9]}": "bad-place",
            "terrain: ....\n      ....\n      ####": "bad-map",
            "terrain: |\n      . . #\n      . . .": "bad-map",
            "first: {orders: {order: move}}": "bad-scenario",
            "first: {orders: {order: use}}": "bad-scenario",
            "first: {orders: {order: use, ability: MedivacHeal}}": "bad-scenario",
            "first: {orders: {order: stop, unit: Zealot}}": "bad-scenario",
            "first: {army: {unit: Colossus, count: 2000}}": "no-room",
            "first: {army: {unit: Marine, count: 0}}": "empty-army",
            "time_limit: 600min": "too-large",
        }
        for line, code in mistakes.items():
            with self.subTest(line):
                path = self.write("bad.yaml", f"scenarios:\n  bad:\n    parent: 3m\n    {line}\n")
                found = run_json("fight", "@smac", "--scenario", path, code=1)["diagnostics"][0]
                self.assertEqual((found["code"], found["line"]), (code, 4))


if __name__ == "__main__":
    unittest.main()
