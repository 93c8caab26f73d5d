"""Inputs that nothing was tuned to, each beside one that was."""

import json
import random
from pathlib import Path

import rulewright
from jobs import LADDER, ONE_THREAD, RED_ALERT, all_rules
from timing import Bench, best_here, calls_a_second, print_rate, print_time, print_title

ARMY_PAIRS = 30
ARMY_COST = 2000
RUNS = 20
LEVELS_OF_A_PACK = 9
LEVEL_VECTOR_SIZE = 16
LEVEL_SECONDS = 0.01


def print_spread(what: str, rates: dict[str, float], peer: tuple[str, float]) -> None:
    names = sorted(rates, key=rates.__getitem__)
    print_rate(f"Python:  {what}, the median", rates[names[len(names) // 2]], peer)
    print_rate(f"Python:  {what}, the slowest", rates[names[0]], peer)
    print(f"           which is {names[0]}")


def draw_army(prices: dict[str, float], chance: random.Random) -> str:
    units = chance.sample(sorted(prices), chance.randint(1, 4))
    share = ARMY_COST / len(units)
    return ", ".join(f"{max(round(share / prices[unit]), 1)} {unit}" for unit in units)


def unit_seconds_a_second(catalog: rulewright.Catalog, first: str, second: str) -> float:
    """Fights differ in size and length, so this counts each starting unit's game seconds."""

    def fight() -> rulewright.FightResult:
        return catalog.fight(first, second, runs=RUNS, threads=1)

    result = fight()
    units = sum(squad.count for side in result.sides for squad in side.squads)
    return units * result.mean_seconds * RUNS / best_here(fight)


def armies(bench: Bench) -> None:
    print_title("Random armies, in units times game seconds")
    for rules in all_rules(bench):
        table = bench.run("matchups", rules.path, "--runs", 1, "--count", 1, "--json", *ONE_THREAD)
        catalog = rulewright.load(rules.path)
        prices = {}
        for unit in (row["unit"] for row in json.loads(table)["units"]):
            costs = catalog.fight(unit, unit, runs=1, time_limit=1, threads=1).sides[0].costs
            prices[unit] = sum(costs.values()) or ARMY_COST
        chance = random.Random(1)
        pairs = [(draw_army(prices, chance), draw_army(prices, chance)) for _ in range(ARMY_PAIRS)]
        rates = {" v ".join(pair): unit_seconds_a_second(catalog, *pair) for pair in pairs}
        usual = "the usual armies", unit_seconds_a_second(catalog, *rules.armies)
        print_spread(rules.name, rates, usual)


def time_mods(bench: Bench, stock: Path, attackers: str, mods: dict[str, list[Path]]) -> None:
    for job in ("check",), ("versus", "--attacker", attackers, *ONE_THREAD):
        plain = "no mod", bench.time(*job, stock, accepts_findings=True)
        for name, layers in mods.items():
            seconds = bench.time(*job, stock, *layers, accepts_findings=True)
            print_time(f"command: {job[0]} {name}", seconds, plain)


def mods(bench: Bench) -> None:
    if not bench.corpus:
        return
    print_title("Players' mods")
    folders = sorted(bench.corpus.glob("redalert/data/mods/*"))
    layers = {folder.name: sorted(folder.iterdir()) for folder in folders}
    time_mods(bench, bench.corpus / RED_ALERT, "E1,2TNK,MIG", layers)
    packages = sorted(bench.corpus.glob("sc2/data/community/*"))
    layers = {package.name: [package] for package in packages}
    time_mods(bench, bench.corpus / LADDER, "Marine,Stalker,Zergling", layers)


def level_steps_a_second(level: rulewright.Level) -> float:
    envs = rulewright.make_vec("puzzle/", LEVEL_VECTOR_SIZE, 1, levels=level)
    envs.reset(seed=1)
    rate = calls_a_second(lambda: envs.step(envs.sample_legal_actions()), LEVEL_SECONDS)
    return LEVEL_VECTOR_SIZE * rate


def levels(bench: Bench) -> None:
    if not bench.corpus:
        return
    print_title("Steps on players' levels, with observations")
    usual = "@puzzles", level_steps_a_second(rulewright.load_level("@puzzles", "push"))
    for pack in "museum", "nonlinearity", "silver-meadow":
        every = rulewright.load_levels(bench.corpus / "puzzles/data/commercial" / pack)
        drawn = random.Random(1).sample(every, min(LEVELS_OF_A_PACK, len(every)))
        print_spread(pack, {level.id: level_steps_a_second(level) for level in drawn}, usual)
