"""Battles from given units: each thing that is given counts."""

import dataclasses
import pickle
import unittest

import rulewright
from rulewright import Battle, Outcome, Rules, Unit

CATALOG = rulewright.load(
    text="""
units:
  Guard:
    life: 50
    shields: 10
    energy: 20
    radius: 0.5 cells
    speed: 2 cells/s
    weapons: [{id: Bow, range: 6 cells, period: 1s, effect: {type: damage, amount: 10}}]
  Mystic:
    parent: Guard
    weapons: [{id: Spell, range: 6 cells, period: 1s, effect: {type: host, function: Smite}}]
behaviors:
  Haste: {duration: 20s, attack_speed: 200%}
upgrades:
  Plate:
    changes: [{unit: Guard, field: armor, value: 4}]
scenarios:
  duel:
    first: {at: [10, 10], army: {unit: Guard}}
    second: {at: [14, 10], army: {unit: Mystic}}
"""
)
RULES = Rules(CATALOG, ["Guard", "Mystic"], buffs=["Haste"])
OURS, THEIRS = Unit("Guard", 100, 50), Unit("Guard", 104, 50)


def ours(**changes):
    return [dataclasses.replace(OURS, **changes)]


class BattleTest(unittest.TestCase):
    def test_units_start_as_given(self):
        given = Unit(
            "Guard", 10.5, -3.25, life=7, shields=2, energy=5, cooldown=0.5, buffs=("Haste",)
        )
        self.assertEqual(Battle(RULES, [given], [THEIRS]).survivors(0), [given])

    def test_each_edge_decides_a_close_fight(self):
        theirs = [dataclasses.replace(THEIRS, life=40)]
        for changes, outcome in [
            ({}, Outcome.FIRST_WINS),
            ({"life": 30}, Outcome.SECOND_WINS),
            ({"life": 35, "shields": 0}, Outcome.SECOND_WINS),
            ({"cooldown": 2.5}, Outcome.SECOND_WINS),
            ({"buffs": ["Haste"], "life": 25}, Outcome.FIRST_WINS),
            ({"buffs": {"Haste": 0.25}, "life": 25}, Outcome.SECOND_WINS),
        ]:
            self.assertEqual(Battle(RULES, ours(**changes), theirs).play_out(), outcome, changes)
        plated = Rules(CATALOG, "Guard", upgrades=([], ["Plate"]))
        self.assertEqual(Battle(plated, [OURS], theirs).play_out(), Outcome.SECOND_WINS)

    def test_time_clones_and_resets(self):
        battle = Battle(RULES, ours(life=45), [THEIRS])
        start = battle.hash
        battle.advance(2.5)
        self.assertEqual((battle.seconds, battle.survivors(0)[0].life), (2.5, 25))
        twins = battle.clone(), pickle.loads(pickle.dumps(battle))
        battle.play_out()
        for twin in twins:
            rulewright.Game.play_out(twin)
            self.assertEqual(twin.hash, battle.hash)
        battle.reset(1)
        self.assertEqual(battle.hash, start)

    def test_playing_out_ends_earlier_orders(self):
        fight, stop = 0, 1
        battle = Battle(RULES, [OURS], [dataclasses.replace(THEIRS, life=5)])
        battle.step([stop, fight])
        for each in battle.clone(), pickle.loads(pickle.dumps(battle)):
            self.assertEqual(each.play_out(), Outcome.FIRST_WINS)

    def test_what_is_skipped_is_said(self):
        def step_out(game):
            while not game.is_over:
                game.step([game.suggest(agent) for agent in range(game.agent_count)])

        for play in Battle.play_out, lambda battle: battle.advance(2), step_out:
            with self.assertWarnsRegex(rulewright.IncompleteWarning, "Smite"):
                play(Battle(RULES, ours(type="Mystic"), [THEIRS]))
        with self.assertWarnsRegex(rulewright.IncompleteWarning, "Smite"):
            rulewright.SmacGame("duel", CATALOG).play_out()
        env = rulewright.make_parallel("smac/duel", rules=CATALOG)
        env.reset(seed=1)
        env.step({"ally_0": 1})
        self.assertIn("Smite", "".join(env.skipped))

    def test_mistakes(self):
        for pattern, army in [
            ("did you mean 'Guard'", ours(type="Gaurd")),
            ("did you mean 'Haste'", ours(buffs=["Hast"])),
            ("must have life", ours(life=0)),
            ("out of the engine's range", ours(x=float("nan"))),
            ("from 0 to", ours(cooldown=-1)),
            ("size of an army", []),
        ]:
            self.assertRaisesRegex(ValueError, pattern, Battle, RULES, army, [THEIRS])
        self.assertRaisesRegex(rulewright.Error, "Plate", Rules, CATALOG, "Guard", (["Plat"], []))
        self.assertRaisesRegex(ValueError, "each side", Rules, CATALOG, "Guard", ["Plate"] * 2)


if __name__ == "__main__":
    unittest.main()
