"""`cards selfplay`, and cards under the commands that read any rules."""

import unittest

from command import FolderTest, run, run_json


def selfplay(*words, code=0):
    return run_json("cards", "selfplay", "--games", 40, *words, code=code)


class SelfplayTest(FolderTest):
    def test_the_totals_add_up_and_follow_from_the_seed_alone(self):
        result = selfplay()
        self.assertEqual(sum(result["wins"]) + result["draws"], result["games"])
        self.assertEqual([result["illegal"], result["stuck"], result["skipped"]], [0, 0, {}])
        self.assertGreater(result["actions"], 40 * 50)
        self.assertEqual(selfplay("@frontier", "--threads", 1, "--referee")["hash"], result["hash"])
        self.assertNotEqual(selfplay("--seed", 2)["hash"], result["hash"])

    def test_a_card_that_wins_games_heads_the_effects(self):
        changes = [f"--set=FieldGun.{field}" for field in ("attack=30", "defense=30", "cost=0")]
        result = run_json("cards", "selfplay", *changes, "--games", 500)
        best = result["sides"][0]["cards"][0]
        self.assertEqual([best["id"], best["copies"]], ["FieldGun", 2])
        self.assertGreater(best["effect"]["low"], 0.05)
        self.assertGreater(result["sides"][0]["win_rate"]["low"], 0.6)

    def test_setting_a_value_to_what_it_is_changes_nothing(self):
        self.assertEqual(selfplay("--set", "FieldGun.attack=3")["hash"], selfplay()["hash"])

    def test_a_position_in_a_file_is_played_on_from(self):
        position = """positions:
          Lethal:
            turn: 12
            first: {support: [FieldGun], hand: [SpareParts], hq_defense: 1}
            second: {hq_defense: 4, deck: [Riflemen]}
        """
        path = self.write("lethal.yaml", position)
        result = selfplay("--position", path, "--agent", "search:100", "--agent", "random")
        self.assertEqual([result["position"], result["wins"]], ["Lethal", [40, 0]])
        self.assertLess(selfplay("--position", path)["wins"][0], 30)

    def test_a_deck_may_come_in_a_file(self):
        path = self.write("mine.yaml", "decks: {Mine: {parent: Skyreach}}")
        result = selfplay("--deck", path, "--deck", "highland")
        self.assertEqual([side["deck"] for side in result["sides"]], ["Mine", "Highland"])

    def test_a_recorded_game_replays(self):
        path = self.folder / "game.replay"
        selfplay("--deck", "Skyreach", "--record", path, "--set", "Strafe.cost=0")
        self.assertEqual(run("replay", path).returncode, 0)
        self.assertEqual(run("replay", path, "--set", "Interceptor.attack=9").returncode, 1)

    def test_a_misspelt_name_gets_the_nearest(self):
        for option, given, meant in (
            ("--deck", "Hihgland", "Highland"),
            ("--agent", "gredy", "greedy"),
        ):
            finished = run("cards", "selfplay", option, given)
            self.assertEqual(finished.returncode, 2)
            self.assertIn(meant, finished.stderr)


class LegalityTest(FolderTest):
    def assert_refused(self, text, code, *words):
        path = self.write("mine.yaml", text)
        (found,) = run_json("check", "@frontier", path, code=1)["diagnostics"]
        self.assertEqual([found["code"], found["file"], found["line"]], [code, str(path), 1])
        for word in words:
            self.assertIn(word, found["message"])
        finished = run("cards", "selfplay", "@frontier", path)
        self.assertEqual(finished.returncode, 1)
        self.assertIn(found["message"], finished.stderr)

    def test_an_illegal_deck_names_the_card_and_the_rule(self):
        without = "FieldGun: 0, PlatedTank: 0, LineTank: 0, PatrolTank: 0, ShellBurst: 0, Flare: 0"
        for cards, code, *words in (
            ("Landship: 2, Flare: 0", "illegal-deck", "'Landship'", "rarity allows 1"),
            ("Militia: 1, Flare: 0", "illegal-deck", "'Militia'", "token"),
            ("Flare: 0", "illegal-deck", "has 38 cards", "39"),
            ("Levy: 2, Recon: 1, FieldGun: 0, Flare: 0", "illegal-deck", "'Recon'", "one ally"),
            (
                f"{without}, FuelTruck: 0, ScoutCar: 0, "
                "Levy: 4, Poachers: 4, Goatherds: 4, Marksman: 1",
                "illegal-deck",
                "'Marksman'",
                "more than 12",
            ),
            ("Landshp: 1", "dangling-link", "landshp"),
        ):
            with self.subTest(cards):
                deck = f"decks: {{Mine: {{parent: Ironmark, cards: {{{cards}}}}}}}"
                self.assert_refused(deck, code, *words)

    def test_an_illegal_position_names_the_card_and_the_rule(self):
        for fields, *words in (
            ("first: {support: [Recon]}", "'Recon'", "only units"),
            ("first: {frontline: [Levy]}, second: {frontline: [Cadets]}", "'Cadets'", "one side"),
            ("first: {support: [Levy, Levy, Levy, Levy, Cadets]}", "'Cadets'", "holds 4"),
            ("first: {support: [{card: Levy, damage: 3}]}", "'Levy'", "destroyed"),
            ("first: {hand: [{card: Recon, armed: true}]}", "'Recon'", "countermeasure"),
        ):
            with self.subTest(fields):
                self.assert_refused(f"positions: {{P: {{{fields}}}}}", "illegal-position", *words)

    def test_a_card_with_an_unknown_script_is_refused(self):
        self.assert_refused("cards: {Levy: {script: Dieherds}}", "bad-card", "Dieherds")

    def test_class_defaults_that_would_be_lost_are_reported(self):
        for members, code, exit_code in (
            ("type = CardType.Tank; attack = 2.5", "bad-card", 1),
            ("type = CardType.Wildcard", "unknown-card-type", 0),
            ("attack = 2", "unknown-card-type", 0),
        ):
            with self.subTest(members):
                path = self.write("a.rws", f"class Mine : BaseCardObject {{ {members} }}")
                (found,) = run_json("check", path, code=exit_code)["diagnostics"]
                self.assertEqual(found["code"], code)


class InspectingTest(FolderTest):
    def test_the_frontier_has_no_findings(self):
        self.assertEqual(run_json("check", "@frontier", "--strict")["diagnostics"], [])

    def test_show_gives_a_value_with_its_layers(self):
        patch = self.write("patch.yaml", "cards:\n  FieldGun: {cost: 5}\n")
        shown = run("show", "@frontier", patch, "--id", "FieldGun", "--field", "cost").stdout
        self.assertRegex(shown, r"(?s)5.*patch.yaml:2.*3.*ironmark.yaml")

    def test_diff_gives_the_changed_values(self):
        patch = self.write("patch.yaml", "cards:\n  FieldGun: {cost: 5}\n")
        shown = run("diff", "@frontier", patch, "--against", "@frontier").stdout
        self.assertRegex(shown, r"(?s)FieldGun.*cost.*3.*5")


if __name__ == "__main__":
    unittest.main()
