"""A bot's question in the middle of a game: should I take this fight?

The rules are compiled once for each set of upgrades. A question then only places the units as the
bot sees them, and plays the fight out. With StarCraft II's own data, load its folder in place of
@smac and EXTRAS: the names of units, buffs and upgrades are then the game's."""

import functools
import statistics
import time

import rulewright
from rulewright import Battle, Outcome, Rules, Unit

# The SMAC task grants no upgrades or buffs, so @smac has none.
EXTRAS = """
upgrades:
  CombatShield:
    changes: [{unit: Marine, field: life, value: 10}]
behaviors:
  Stimpack: {duration: 15s, speed: 150%, attack_speed: 150%}
"""
CATALOG = rulewright.load("@smac", text=EXTRAS)
UNIT_TYPES = "Marine", "Marauder", "Zergling", "Hydralisk"


@functools.cache
def rules_with(our_upgrades: tuple[str, ...], their_upgrades: tuple[str, ...]) -> Rules:
    return Rules(CATALOG, UNIT_TYPES, (our_upgrades, their_upgrades), buffs=["Stimpack"])


def should_i_fight(
    ours: list[Unit],
    theirs: list[Unit],
    our_upgrades: tuple[str, ...] = (),
    their_upgrades: tuple[str, ...] = (),
) -> tuple[bool, list[Unit]]:
    """Whether we win, and what is left of the winner."""
    battle = Battle(rules_with(our_upgrades, their_upgrades), ours, theirs)
    we_win = battle.play_out() == Outcome.FIRST_WINS
    return we_win, battle.survivors(0 if we_win else 1)


def marines(life: float | None, cooldown: float, buffs: dict[str, float]) -> list[Unit]:
    return [
        Unit("Marine", 60 - i // 4, 40 + i % 4, life=life, cooldown=cooldown, buffs=buffs)
        for i in range(8)
    ]


def main() -> None:
    theirs = [Unit("Zergling", 67 + i // 5, 39.5 + i % 5) for i in range(10)]
    theirs += [Unit("Hydralisk", 70, 41 + i, life=50) for i in range(2)]
    questions = {
        "wounded, and reloading": (marines(25, 0.6, {}), ()),
        "shielded, with 9 s of stim": (marines(None, 0, {"Stimpack": 9}), ("CombatShield",)),
    }
    for name, (ours, upgrades) in questions.items():
        times = []
        for _ in range(200):
            start = time.perf_counter()
            we_win, left = should_i_fight(ours, theirs, upgrades)
            times.append(time.perf_counter() - start)
        answer = (
            f"fight; {len(left)} of ours live" if we_win else f"run; {len(left)} of theirs live"
        )
        print(f"8 Marines, {name}: {answer} ({statistics.median(times) * 1000:.2f} ms)")


if __name__ == "__main__":
    main()
