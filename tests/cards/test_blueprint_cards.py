"""Cards given as Blueprint bytecode."""

import unittest

from blueprint import EVENT, LOCAL, OUT, Blueprint, Var
from command import FolderTest, run_json
from kismet import SELF, array_call, call, let, local, math, member, on, out

CARD = ("Object", "BaseCardObject")
CARDS = ("Array", CARD)
FUNCTIONS = member("BaseCardObject.cardFunction")

# The first side wins only if the order deals one damage for each of its three units.
POSITION = """
cards:
  Post: {type: infantry, attack: 0, operation_cost: 20}
positions:
  LastChance:
    turn: 9
    first: {hand: [card_volley], support: [Post, Post, Post], hq_defense: 1}
    second: {hq_defense: 3, deck: [Post]}
"""


def library():
    """Its function reads the array that it is given as an output."""
    variables = [
        Var("Cards", CARDS, flags=OUT),
        Var("Target", CARD),
        Var("By", "Int"),
        Var("Count", "Int", flags=LOCAL),
        Var("Destroyed", "Bool", flags=LOCAL),
    ]
    hit = (local("Target"), local("Count"), local("By"), False, False, False, local("Destroyed"))
    return Blueprint("BP_CardFunctions", parent="Object").function(
        "DamageForEach",
        variables,
        let(local("Count"), array_call("Array_Length", out("Cards"))),
        call("DamageCard", *hit),
    )


def volley(fills=True):
    printed = [Var("type", "Byte", 2), Var("kredits", "Int", 2), Var("title", "Str", "Volley")]
    variables = [
        Var("targetCard", CARD),
        Var("Units", CARDS, flags=LOCAL),
        Var("Enemy", "Byte", flags=LOCAL),
        Var("Hq", CARD, flags=LOCAL),
        Var("HqId", "Int", flags=LOCAL),
    ]
    side, card_id = member("BaseCardObject.side"), member("BaseCardObject.cardID")
    listing = on(FUNCTIONS, call("GetCardsOnBoardBySide", side, True, False, local("Units")))
    return Blueprint("card_volley", parent="BaseCardObject", inherited=printed).function(
        "OnPlayedFromHand",
        variables,
        *[listing] * fills,
        call("BaseCardObject.GetOppositeSide", local("Enemy")),
        on(FUNCTIONS, call("GetLocationCardBySide", local("Hq"), local("HqId"), local("Enemy"))),
        on(FUNCTIONS, call("DamageForEach", local("Units"), local("Hq"), card_id)),
        on(FUNCTIONS, call("PersistCustomFields", math("Add_IntInt", card_id, 0), True)),
        flags=EVENT,
    )


class BlueprintCardTest(FolderTest):
    def save(self, *packages):
        for package in packages:
            package.write(self.folder)
        self.write("position.yaml", POSITION)

    def play(self, *options, code=0):
        words = ["--position", "LastChance", "--agent", "greedy", "--games", 10, *options]
        return run_json("cards", "selfplay", self.folder, *words, code=code)

    def test_a_card_that_reads_an_out_array_wins_a_match(self):
        self.save(volley(), library())
        interpreted, compiled = self.play(), self.play("--native")
        self.assertEqual(interpreted["wins"], [10, 0])
        self.assertEqual([interpreted["compiled"], compiled["compiled"]], [False, True])
        self.assertEqual(interpreted["hash"], compiled["hash"])
        self.assertIn("card_volley", run_json("cards", "audit", self.folder)["playable"])

    def test_it_plays_in_a_deck_beside_the_frontier(self):
        self.save(volley(), library())
        self.write("z.yaml", "decks: {Ironmark: {cards: {FieldGun: 0, card_volley: 2}}}")
        result = run_json("cards", "selfplay", "@frontier", self.folder, "--games", 50)
        played = {card["id"]: card["played"] for card in result["sides"][0]["cards"]}
        self.assertGreater(played["card_volley"], 10)

    def test_its_class_defaults_are_its_numbers_and_can_be_changed(self):
        self.save(volley(), library())
        exported = run_json("show", self.folder, "--id", "card_volley", "--field", "cost")
        self.assertIn("card_volley.uasset", str(exported))
        self.assertEqual(self.play("--set", "card_volley.cost=9")["wins"], [0, 10])

    def test_without_its_library_the_call_is_tallied_and_audited(self):
        self.save(volley())
        words = ["--position", "LastChance", "--games", 20]
        self.assertIn(
            "DamageForEach", run_json("cards", "selfplay", self.folder, *words, code=1)["skipped"]
        )
        result = run_json("cards", "audit", self.folder, code=1)
        self.assertIn("DamageForEach", result["apicheck"][0]["message"])
        self.assertEqual(result["playable"], ["Post"])

    def test_what_follows_a_delay_happens_in_the_same_action(self):
        graph = "ExecuteUbergraph_card_volley"
        latent = ("StructConst", "LatentActionInfo", ("SkipOffsetConst", "later"), 1)
        latent += (("NameConst", graph), SELF)
        card = volley().function(
            graph,
            [Var("EntryPoint", "Int")],
            ("ComputedJump", local("EntryPoint")),
            "later",
            on(FUNCTIONS, call("GiveKreditsBySide", ("ByteConst", 1), 5, 0)),
            ("Jump", "end"),
            "drawn",
            ("CallMath", "KismetSystemLibrary.Delay", SELF, 1.5, latent),
            "end",
        )
        begin = ("LocalFinalFunction", f"card_volley_C.{graph}", ("EntryPoint", "drawn"))
        self.save(card.function("OnCreateCard", [], begin, flags=EVENT), library())
        self.assertEqual(self.play("--set", "card_volley.cost=9")["wins"], [10, 0])

    def test_a_member_that_the_host_lacks_is_tallied(self):
        reading = let(local("Seen"), member("BaseCardObject.moraleLevel"))
        card = volley().function("OnCreateCard", [Var("Seen", "Int", flags=LOCAL)], reading)
        self.save(card, library())
        self.assertIn("moraleLevel", str(self.play(code=1)["skipped"]))

    def test_byref_finds_the_array_unfilled(self):
        self.save(volley(fills=False), library())
        result = run_json("cards", "audit", self.folder, code=1)
        self.assertIn("DamageForEach reads 'Cards'", result["byref"][0]["message"])


if __name__ == "__main__":
    unittest.main()
