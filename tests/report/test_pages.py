"""The web pages, in headless Chromium: their numbers, their controls, and nothing else."""

import math
import re
import unittest

from balance import AWKWARD_RULES, COMPARISON, FORMULA, KNIGHTS, MARKUP, MATCHUPS, SWEEP
from browser import PHONE, Browser, chromium_or_skip
from command import FolderTest, run, run_json

FIGHT = ("fight", "@skirmish", "--army", "Bombard, 2 Arbalist", "--army", "4 Spitter", "--runs", 20)
SHOW = ("show", "@skirmish", "--id", "Knight", "--set", "Charge.amount=55")
DIFF = (
    "diff",
    "@skirmish",
    "--set",
    "Bolt.amount=20",
    "--set",
    "Pike.range=2",
    "--against",
    "@skirmish",
)


def percent(share):
    return f"{math.floor(100 * share + 0.5)}%"


def points(share):
    size = math.floor(100 * abs(share) + 0.5)
    return f"{'−' if share < 0 else '+'}{size}" if size else "0"


def interval(rate):
    return f"{percent(rate['low'])[:-1]}–{percent(rate['high'])}"


class PageTest(FolderTest):
    @classmethod
    def setUpClass(cls):
        cls.browser = Browser(chromium_or_skip())
        cls.addClassCleanup(cls.browser.close)

    def open(self, *command):
        """Opens the command's page, and returns its JSON."""
        self.path = self.folder / "page.html"
        result = run_json(*command, "--html", self.path)
        self.browser.open(self.path, PHONE)
        self.assertEqual(self.browser.problems, [])
        self.assertEqual(self.browser.evaluate("document.documentElement.scrollWidth"), PHONE[0])
        self.browser.open(self.path)
        return result

    def tearDown(self):
        self.assertEqual(self.browser.problems, [])
        fetched = [url for url in self.browser.requests if not url.startswith(("file:", "data:"))]
        self.assertEqual(fetched, [])

    def test_the_heat_map_holds_the_matrix(self):
        result = self.open(*MATCHUPS, "--runs", 20)
        names = [unit["unit"] for unit in result["units"]]
        cells = {(cell["unit"], cell["opponent"]): cell for cell in result["cells"]}

        def grid(order, text_of):
            return [
                [row, *(text_of(cells[row, to]) if to != row else "" for to in order)]
                for row in order
            ]

        wins = grid(names, lambda cell: percent(cell["win_rate"]["estimate"])[:-1])
        self.assertEqual(self.browser.rows("#heat"), wins)
        self.assertEqual(
            [row[:2] for row in self.browser.rows("#standings")],
            [[unit["unit"], percent(unit["score"])] for unit in result["units"]],
        )
        self.browser.click("#heat tbody tr:nth-child(3) td:nth-of-type(4)")
        self.assertIn(interval(cells[names[2], names[3]]["win_rate"]), self.browser.text("#detail"))
        self.assertIn(f"{names[2]} against", self.browser.text("#detail"))

        self.browser.enter("#measure", "margin")
        self.browser.enter("#order", "name")
        margins = grid(sorted(names), lambda cell: points(cell["margin"]["estimate"]))
        self.assertEqual(self.browser.rows("#heat"), margins)

    def test_matchups_of_one_unit_are_drawn(self):
        self.open("matchups", "@skirmish", "--units", "Knight", "--runs", 4)
        self.assertEqual(self.browser.rows("#heat"), [["Knight", ""]])

    def test_a_comparison_lists_its_changes(self):
        changes = self.open(*COMPARISON, "--runs", 40)["changes"]
        self.assertEqual(
            [(row[2], row[4]) for row in self.browser.rows("#changes")],
            [
                (
                    " → ".join(
                        percent(each[when]["win_rate"]["estimate"]) for when in ("before", "after")
                    ),
                    "flips" if each["flips"] else "",
                )
                for each in changes
            ],
        )
        self.browser.enter("#filter", "SPIT")
        self.assertEqual([row[0] for row in self.browser.rows("#changes")], ["6 Spitter"])

    def test_a_sweep_draws_each_point_with_its_interval(self):
        result = self.open(*SWEEP, "--runs", 20)
        rates = [point["win_rate"] for point in result["points"]]
        self.assertEqual(
            [row[1:3] for row in self.browser.rows("#points")],
            [[percent(rate["estimate"]), interval(rate)] for rate in rates],
        )
        heights = "return [...node.points].map((point) => point.y)"
        line = self.browser.on("#curve polyline", heights)
        band = self.browser.on("#curve polygon", heights)
        bottom, top = line[0], line[-1]
        self.assertEqual((rates[0]["estimate"], rates[-1]["estimate"]), (0, 1))
        expected = [
            rate[key]
            for key, order in [("estimate", 1), ("high", 1), ("low", -1)]
            for rate in rates[::order]
        ]
        for height, rate in zip(line + band, expected, strict=True):
            self.assertAlmostEqual((bottom - height) / (bottom - top), rate, places=4)
        self.browser.click("#curve circle")
        self.assertIn("Knight.life = 100", self.browser.text("#detail"))
        self.browser.enter("#measure", "margin")
        self.assertIn("−100", self.browser.text("#curve"))

    def test_a_sweep_of_two_fields_has_a_curve_for_each_row(self):
        axes = ("--vary", "Knight.life=100,200,300", "--vary", "Acid.amount=5,15")
        result = self.open("sweep", "@skirmish", *KNIGHTS, *axes, "--runs", 10)
        self.assertEqual(
            [cell + "%" for row in self.browser.rows("#heat") for cell in row[1:]],
            [percent(point["win_rate"]["estimate"]) for point in result["points"]],
        )
        self.browser.click("#heat tbody tr:nth-child(2) td")
        self.assertIn("with Acid.amount = 15", self.browser.text("#curve"))

    def test_a_fight_gives_its_rates_and_plays(self):
        result = self.open(*FIGHT)
        self.assertEqual(
            [row[1:4] for row in self.browser.rows("#rates")[:2]],
            [
                [str(wins), percent(side["win_rate"]["estimate"]), interval(side["win_rate"])]
                for wins, side in zip(result["wins"], result["sides"], strict=True)
            ],
        )
        self.assert_plays()

    def test_a_large_seed_is_exact_and_a_unit_may_be_called_seed(self):
        rules = self.write("rules.yaml", "units: {seed: {parent: Knight}}")
        armies = ("--army", "seed", "--army", "Thornling", "--runs", 1)
        self.open("fight", "@skirmish", rules, *armies, "--seed", 2**64 - 1)
        self.assertEqual(self.browser.rows("#survivors")[0], ["A seed", "1", "1.00"])
        self.assertIn(f"Seed {2**64 - 1},", self.browser.text("footer"))

    def assert_plays(self):
        browser = self.browser
        picture = "document.querySelector('#stage').toDataURL()"
        start = browser.evaluate(picture)
        browser.click("#forward")
        self.assertEqual(browser.evaluate("viewer.tick == viewer.stills[1].tick"), True)
        browser.click("#back")
        self.assertEqual(browser.evaluate(picture), start)
        browser.enter("#scrub", browser.evaluate("viewer.end - 2"))
        self.assertNotEqual(browser.evaluate(picture), start)
        browser.enter("#speed", "16")
        self.assertEqual(browser.evaluate("viewer.speed"), 16)
        browser.click("#play")
        while browser.text("#play") == "Pause":
            browser.settle()
        self.assertRegex(browser.text("#clock"), r"^([\d.]+) of \1( s)?$")
        self.assertRegex(browser.text("#log h3"), "wins|draw|Solved")

    def test_a_click_on_a_hit_shows_its_chain_and_arithmetic(self):
        events = self.open(*FIGHT, "--trace")["events"]
        hit = next(
            event for event in events if event["event"] == "hit" and "Acid" in event["causes"]
        )
        self.browser.enter("#scrub", hit["tick"] + 1)
        label = self.browser.evaluate(
            "viewer.targets.findLast((target) => target.hit?.causes.includes('Acid'))"
        )
        self.browser.click("#stage", (label["x"], label["y"]))
        hit = label["hit"]
        self.assertIn(
            {key: hit[key] for key in events[0]} | {"arithmetic": hit["arithmetic"]}, events
        )
        chain = self.browser.on(
            ".chain", "return [...node.children].map((item) => item.textContent)"
        )
        self.assertEqual((len(chain), chain[0], chain[-1]), (len(hit["causes"]), "Spit", "Acid"))
        self.assertEqual(
            [float(row[2]) for row in self.browser.rows("#arithmetic")],
            [step["result"] for step in hit["arithmetic"]],
        )

    def test_a_battle_shows_units_health_missiles_and_areas(self):
        self.open(*FIGHT)
        figures = self.browser.evaluate(
            "viewer.stills.flatMap((still) => still.figures)"
            ".map((figure) => [figure.look.kind, figure.gauge])"
        )
        self.assertIn(["disc", 1], figures)
        self.assertIn(["ring", -0.01], figures)
        self.assertIn(["disc", -0.01], figures)
        self.assertTrue(any(0 < gauge < 1 for _, gauge in figures))

    def test_selfplay_gives_each_card_and_plays_the_first_game(self):
        result = self.open("cards", "selfplay", "--games", 30)
        self.assertEqual(
            [int(row[1]) for row in self.browser.rows("#rates")], [*result["wins"], result["draws"]]
        )
        self.assertCountEqual(
            [(row[0], row[2]) for row in self.browser.rows("#deck-1")],
            [
                (
                    f"{card['copies']} {card['title']}",
                    points(card["effect"]["estimate"]) if card["effect"] else "",
                )
                for card in result["sides"][1]["cards"]
            ],
        )
        self.assert_plays()

    def test_replays_of_all_three_games_play(self):
        replay = self.folder / "game.replay"
        for command in [
            ("fight", "@smac", "--scenario", "3m", "--runs", 1),
            ("cards", "selfplay", "--games", 1),
            ("puzzle", "replay", "@puzzles", "--level", "sink"),
        ]:
            with self.subTest(command):
                run_json(*command, "--record", replay)
                result = self.open("replay", replay)
                self.assertEqual(self.browser.evaluate("viewer.end"), result["tick"])
                self.assert_plays()

    def test_the_tree_leads_to_values_and_origins(self):
        self.open(*SHOW)
        self.assertRegex(self.browser.text('[data-entry="weapon/Lance"]'), r"hearth.yaml:\d+")
        self.browser.click('[data-entry="effect/Charge"]')
        amount = next(row[1] for row in self.browser.rows("#fields") if row[0] == "amount")
        self.assertRegex(amount, r"^55 --set50 @skirmish/hearth.yaml:\d+")
        self.browser.click("#detail button.link")
        self.assertEqual(self.browser.text("#detail h2"), "effect/SwordCut")

    def test_a_diff_is_filtered_by_the_units_that_it_reaches(self):
        self.open(*DIFF)
        headings = "[...document.querySelectorAll('.entry:not([hidden]) h2')]"
        shown = headings + ".map((node) => node.textContent.trim())"
        self.assertEqual(self.browser.evaluate(shown), ["weapon/Pike", "effect/Bolt"])
        self.assertEqual(
            self.browser.rows(".entry table")[0][:3], ["range", "1.2 cells", "2 cells"]
        )
        self.browser.click(".entry button.link")
        self.assertEqual(self.browser.evaluate(shown), ["weapon/Pike"])

    def test_names_stay_text(self):
        rules = self.write("rules.yaml", AWKWARD_RULES)
        armies = ("--army", f"2 {MARKUP}", "--army", "Plain", "--runs", 4)
        for command, names in [
            (("matchups", rules, "--runs", 4), [MARKUP, FORMULA]),
            (("fight", rules, *armies), [MARKUP, "<i>Club"]),
            (("sweep", rules, *armies, "--vary", "Plain.life=10,500"), [MARKUP]),
            (("show", rules, "--id", "Plain"), ["<i>Club", "<!--<script>", MARKUP]),
            (("diff", rules, "--set", "Plain.speed=1", "--against", rules), [MARKUP, FORMULA]),
        ]:
            with self.subTest(command):
                self.open(*command)
                for name in names:
                    self.assertIn(name, self.browser.text("main"))
                self.assertEqual(re.findall("</script><b>|<!--", self.path.read_text()), [])


class Files(FolderTest):
    def test_a_page_replaces_only_a_page(self):
        rules = self.write("rules.yaml", AWKWARD_RULES)
        for path in (rules, self.folder, self.folder / "absent/page.html"):
            finished = run("matchups", self.folder, "--html", path)
            self.assertEqual((finished.returncode, finished.stdout), (2, ""))
        self.assertEqual(rules.read_text(), AWKWARD_RULES)
        results = self.folder / "job.html"
        self.assertEqual(run(*MATCHUPS, "--resume", results, "--html", results).returncode, 2)
        for _ in range(2):
            self.assertEqual(run(*SHOW, "--html", self.folder / "page").returncode, 0)


if __name__ == "__main__":
    chromium_or_skip()
    unittest.main()
