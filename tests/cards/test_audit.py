"""`cards audit` is clean on @frontier, and each check fails on a card broken for the purpose."""

import unittest

from command import FolderTest, run, run_json

CHECKS = ("byref", "smoke", "apicheck", "selfplay")
SOUND = """
class Sound : BaseCardObject {
    type = CardType.Tank
    attack = 3
    defense = 3
}
"""
HIT = "cardFunction.DamageCard(target, 2, cardID)"


def played(body, parameters="target: BaseCardObject"):
    return f"event OnPlayedFromHand({parameters}) {{\n{body}\n}}"


class AuditTest(FolderTest):
    def audit(self, members, fields="type: order, target: unit", name="Broken", code=1):
        self.write("cards.rws", f"class {name} : BaseCardObject {{\n{members}\n}}\n{SOUND}")
        self.write("cards.yaml", f"cards:\n  Broken: {{cost: 1, {fields}}}\n")
        return run_json("cards", "audit", self.folder, "--games", 5, code=code)

    def assert_fails(self, result, check, words):
        self.assertEqual({failure["card"] for failure in result[check]}, {"Broken"})
        self.assertIn(words, " ".join(failure["message"] for failure in result[check]))
        self.assertEqual(result["playable"], ["Sound"])

    def test_the_frontier_is_clean(self):
        result = run_json("cards", "audit", "--games", 200)
        self.assertEqual([result[check] for check in CHECKS], [[]] * 4)
        self.assertEqual(len(result["playable"]), result["cards"])

    def test_the_card_that_the_others_break_is_clean(self):
        self.assertEqual(self.audit(played(HIT), code=0)["playable"], ["Broken", "Sound"])

    def test_byref_finds_an_output_that_is_read_but_never_filled(self):
        helper = f"""function HitAll(out cards: array<BaseCardObject>) {{
            for target in cards {{ {HIT} }}
        }}\n"""
        declared = "var victims: array<BaseCardObject>\n"
        result = self.audit(helper + played(declared + "HitAll(victims)"))
        self.assert_fails(result, "byref", "HitAll reads 'cards'")
        filled = declared + "cardFunction.GetAllUnitsOnBoard(false, victims)\nHitAll(victims)"
        self.audit(helper + played(filled), code=0)

    def test_byref_finds_an_empty_array_given_to_the_host(self):
        body = "var all: array<BaseCardObject>\ncardFunction.GetRandomCard(all, false, target)\n"
        self.assert_fails(self.audit(played(body + HIT)), "byref", "GetRandomCard reads 'cards'")

    def test_smoke_finds_a_handler_that_changes_nothing(self):
        result = self.audit(played(f"if IsLocatedInHand() {{ {HIT} }}"))
        self.assert_fails(result, "smoke", "OnPlayedFromHand changed nothing")
        self.assertEqual(result["smoke"][0]["line"], 2)
        self.assertEqual(result["selfplay"], [])

    def test_smoke_finds_a_target_that_is_never_chosen(self):
        self.assert_fails(self.audit(played(HIT), "type: order"), "smoke", "changed nothing")

    def test_smoke_does_not_take_luck_for_an_effect(self):
        result = self.audit(played("cardFunction.RandomIntFromRangeWithStream(1, 6)"))
        self.assert_fails(result, "smoke", "changed nothing")

    def test_smoke_tries_each_branch(self):
        fields = "type: order, target: unit, choose_one: [hit, miss]"
        result = self.audit(played(f"if WhichChooseOne() == 0 {{ {HIT} }}"), fields)
        self.assert_fails(result, "smoke", "for the branch: miss")

    def test_smoke_finds_a_broadcast_that_never_arrives(self):
        handler = "event OnEndOfTurn() { cardFunction.GainKreditSlot(self, side) }"
        self.assert_fails(self.audit(handler), "smoke", "never where that event reaches it")
        result = self.audit(handler, "type: tank, triggers: [64]")
        self.assert_fails(result, "smoke", "25 is not among the card's triggers")

    def test_apicheck_finds_a_function_that_no_game_reaches(self):
        rare = "if cardFunction.GetTurnNumber() > 500 { cardFunction.Teleport(target) }\n"
        result = self.audit(played(rare + HIT))
        self.assert_fails(result, "apicheck", "Teleport")
        self.assertEqual(result["smoke"] + result["selfplay"], [])

    def test_apicheck_finds_a_misspelt_event_or_class(self):
        result = self.audit(played(HIT).replace("Hand", "Hnad"))
        self.assert_fails(result, "apicheck", "did you mean OnPlayedFromHand?")
        self.assert_fails(self.audit(played(HIT), name="Brokne"), "apicheck", "the class Brokne")

    def test_selfplay_finds_a_game_that_cannot_end(self):
        body = """for card in cardFunction.GetAllCardsOnBoard(false) {
            cardFunction.GiveImmune(card.cardID, cardID)
        }"""
        result = self.audit(played(body, ""), "type: order")
        self.assert_fails(result, "selfplay", "stuck")
        self.assertEqual(result["smoke"] + result["apicheck"] + result["byref"], [])

    def test_selfplay_finds_copies_that_set_each_other_off(self):
        handler = """event OnOtherCardReceiveDamage(dealer: BaseCardObject) {
            cardFunction.ChangeDefense(self, cardID, 1, Change.Permanent)
            cardFunction.DamageCard(self, 1, cardID)
        }"""
        result = self.audit(handler, "type: tank, attack: 1, defense: 9")
        self.assert_fails(result, "selfplay", "limit on nesting")

    def test_the_text_names_the_card_and_lists_the_playable_ones(self):
        self.audit(played(""))
        finished = run("cards", "audit", self.folder, "--check", "smoke")
        self.assertRegex(finished.stdout, r"Broken: OnPlayedFromHand changed nothing.*cards.rws:2")
        self.assertIn("They are: Sound", finished.stdout)
        self.assertNotIn("byref", finished.stdout)


if __name__ == "__main__":
    unittest.main()
