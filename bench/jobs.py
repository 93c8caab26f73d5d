"""Each job through the command and through Python, on a small input and a large one.

The command's baseline is the same rules loaded for one duel, the job without the feature that is
timed, or the job done by a command for each part. Python's is the command, so both count loading.
"""

import json
import os
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import rulewright
from timing import (
    Bench,
    Peer,
    best,
    best_here,
    calls_a_second,
    print_rate,
    print_time,
    print_title,
    run,
    scaled,
)

HERE = Path(__file__).parent
LADDER = "sc2/data/5.0.14.93333"
RED_ALERT = "redalert/data/stock/RULES.INI"
KEKE = "puzzles/data/keke/full_biy_LEVELS.json"
BLUEPRINTS = "blueprints/data/uasset/open/vrexpansion"
ONE_THREAD = "--threads", 1, "--allow-incomplete"
VECTOR_SIZE = 256


@dataclass(frozen=True)
class Rules:
    name: str
    path: str
    unit: str
    life: str
    armies: tuple[str, str]

    @property
    def sides(self) -> tuple[str, ...]:
        return "--army", self.armies[0], "--army", self.armies[1]

    @property
    def change(self) -> str:
        return f"{self.unit}.{self.life}"

    def duel_seconds(self, bench: Bench) -> float:
        duel = "--army", self.unit, "--army", self.unit, "--runs", 1
        return bench.time("fight", self.path, *duel, *ONE_THREAD)


def all_rules(bench: Bench) -> list[Rules]:
    """The largest come last."""
    pikes = "6 Pikeman, 4 Arbalist", "16 Thornling, 3 Spitter"
    tanks = "5 3TNK", "7 2TNK"
    marines = "10 Marine, 3 Marauder", "6 Stalker, 4 Zealot"
    return [
        Rules("@skirmish", "@skirmish", "Pikeman", "life", pikes),
        *(Rules("RULES.INI", path, "2TNK", "Strength", tanks) for path in bench.real(RED_ALERT)),
        *(Rules("the ladder", path, "Marine", "LifeMax", marines) for path in bench.real(LADDER)),
    ]


def compare(what: str, command: float, baseline: Peer, python: Callable[[], object]) -> None:
    print_time(f"command: {what}", command, baseline)
    print_time(f"Python:  {what}", best_here(python), ("the command", command))


def startup(bench: Bench) -> None:
    print_title("Start-up")
    print_time("command: --version", bench.time("--version"), ("true", best(partial(run, "true"))))
    ours, theirs = (
        best(partial(run, sys.executable, "-c", f"import {name}"))
        for name in ("rulewright", "gymnasium")
    )
    print_time("Python:  import rulewright", ours, ("import gymnasium", theirs))
    for name in "smac/3m", "cards/frontier", "puzzle/push":
        print_time(f"Python:  make {name}", best_here(partial(rulewright.make, name)))


def inspect_rules(bench: Bench, rules: Rules) -> None:
    path, loading = rules.path, ("one duel", rules.duel_seconds(bench))
    load = partial(rulewright.load, path)
    print_time(f"Python:  load {rules.name}", best_here(load), loading)
    seconds = bench.time("check", path, accepts_findings=True)
    compare(f"check {rules.name}", seconds, loading, lambda: rulewright.check(path))
    seconds = bench.time("show", path, "--id", rules.unit)
    compare(f"show a unit of {rules.name}", seconds, loading, lambda: load().show(rules.unit))
    seconds = bench.time("diff", path, "--set", f"{rules.change}=77", "--against", path)
    change = {rules.change: 77}
    compare(f"diff {rules.name}", seconds, loading, lambda: load().diff(load(set=change)))
    seconds = bench.time("export", path, "--format", "yaml")
    compare(f"export {rules.name} as YAML", seconds, loading, lambda: load().export("yaml"))
    seconds = bench.time("export", path, "--format", "json")
    print_time(f"command: export {rules.name} as JSON", seconds, loading)


def inspecting(bench: Bench) -> None:
    print_title("Loading and inspecting rules")
    for rules in all_rules(bench):
        inspect_rules(bench, rules)


def fight_by(bench: Bench, rules: Rules) -> None:
    duel = rules.duel_seconds(bench)
    load = partial(rulewright.load, rules.path)

    def in_python(runs: int) -> object:
        return load().fight(*rules.armies, runs=runs, threads=1)

    fight = "fight", rules.path, *rules.sides, *ONE_THREAD, "--runs"
    one, many = bench.time(*fight, 1), bench.time(*fight, 1000)
    compare(f"one fight by {rules.name}", one, ("one duel", duel), partial(in_python, 1))
    singly = "a command each", 1000 * one
    compare(f"1,000 fights by {rules.name}", many, singly, partial(in_python, 1000))

    versus = "versus", rules.path, *ONE_THREAD
    singly = "a command each", len(json.loads(bench.run(*versus, "--json"))) * duel
    seconds = bench.time(*versus)
    compare(f"versus, all of {rules.name}", seconds, singly, lambda: load().versus(threads=1))


def fights(bench: Bench) -> None:
    print_title("Fights, versus and rule tests, with loading")
    for rules in all_rules(bench):
        fight_by(bench, rules)
    for pack in "skirmish", "smac":
        seconds = bench.time("test", HERE.parent / "packs" / pack, *ONE_THREAD)
        print_time(f"command: test @{pack}", seconds)

    rules = all_rules(bench)[-1]
    job = "fight", rules.path, *rules.sides, "--runs", 5000, "--threads"
    one, every = (
        best(partial(bench.run, *job, threads), time.perf_counter)
        for threads in (1, os.cpu_count())
    )
    print_time("command: 5,000 fights on every core, by the clock", every, ("one thread", one))


def matchups(bench: Bench) -> None:
    print_title("Matchups of 4 runs and sweeps, on one thread")
    for rules in all_rules(bench):
        job = "matchups", rules.path, "--runs", 4, "--json", *ONE_THREAD
        pairs = len(json.loads(bench.run(*job))["cells"]) / 2
        singly = "a command each", pairs * rules.duel_seconds(bench)
        print_time(f"command: matchups of {rules.name}", bench.time(*job), singly)

        fight = rules.path, *rules.sides, *ONE_THREAD
        seconds = bench.time("sweep", *fight, "--vary", f"{rules.change}=40..140:10")
        singly = "a command each", 11 * bench.time("fight", *fight)
        print_time(f"command: sweep 11 values of {rules.name}", seconds, singly)


def replays(bench: Bench) -> None:
    print_title("Replays and saved states")
    path = bench.scratch / "fight.replay"
    for count in 3, 500:
        army = "--army", f"{count} Arbalist"
        fight = "fight", "@skirmish", *army, *army, "--runs", 1
        plain = "the fight", bench.time(*fight)
        print_time(
            f"command: record {2 * count} units", bench.time(*fight, "--record", path), plain
        )
        print_time(f"command: replay {2 * count} units", bench.time("replay", path), plain)

    games: dict[str, rulewright.Game] = {
        "3m": rulewright.SmacGame("3m"),
        "27m_vs_30m": rulewright.SmacGame("27m_vs_30m"),
        "a card game": rulewright.CardGame(),
        "a puzzle": rulewright.Puzzle(rulewright.load_level("@puzzles", "push")),
    }
    for name, game in games.items():
        cloning = 1 / calls_a_second(game.clone)
        print_time(f"Python:  clone {name}", cloning)
        for verb, work in ("save", game.save), ("load", partial(game.load, game.save())):
            print_time(f"Python:  {verb} {name}", 1 / calls_a_second(work), ("a clone", cloning))


def pages(bench: Bench) -> None:
    print_title("HTML pages")
    crowd = "--army", "300 Pikeman, 200 Arbalist", "--army", "800 Thornling", "--runs", 1
    jobs: dict[str, tuple[object, ...]] = {
        "a fight of 1,300 units": ("fight", "@skirmish", *crowd),
        "100 card games": ("cards", "selfplay", "--games", 100),
    }
    for rules in all_rules(bench):
        path = rules.path
        jobs[f"a fight by {rules.name}"] = "fight", path, *rules.sides, "--runs", 1
        jobs[f"matchups of {rules.name}"] = "matchups", path, "--runs", 1, *ONE_THREAD
        jobs[f"a unit of {rules.name}"] = "show", path, "--id", rules.unit
    for what, job in jobs.items():
        seconds = bench.time(*job, "--html", bench.scratch / "page.html")
        print_time(f"command: {what}", seconds, ("no page", bench.time(*job)))


def steps_a_second(name: str, **options: object) -> float:
    envs = rulewright.make_vec(name, VECTOR_SIZE, 1, **options)
    envs.reset(seed=1)
    return VECTOR_SIZE * calls_a_second(lambda: envs.step(envs.sample_legal_actions()))


def cards(bench: Bench) -> None:
    print_title("Cards")
    peer = scaled("RosettaStone", 430_000)
    for games in 100, 10_000:
        job = "cards", "selfplay", "--games", games, "--json", *ONE_THREAD
        rate = json.loads(bench.run(*job))["actions"] / bench.time(*job)
        print_rate(f"command: actions in {games:,} random games", rate, peer)
    rate = steps_a_second("cards/frontier", self_play=True)
    print_rate("Python:  actions in a vector, with observations", rate, peer)

    seconds = bench.time("cards", "selfplay", "--games", 2, "--agent", "search", *ONE_THREAD)
    print_time("command: 2 games of tree search", seconds)
    print_time("command: audit @frontier", bench.time("cards", "audit"))

    def search_games() -> None:
        game = rulewright.CardGame()
        bot = rulewright.Bot(game, "search")
        for seed in range(2):
            game.reset(seed)
            while not game.is_over:
                game.step(bot.choose(game))

    print_time("Python:  2 games of tree search", best_here(search_games), ("the command", seconds))


def solve_each(path: str, seconds: float) -> None:
    for level in rulewright.load_levels(path):
        rulewright.solve(level, seconds=seconds, shortest=False, threads=1)


def puzzles(bench: Bench) -> None:
    print_title("Puzzles")
    for path in "@puzzles", *bench.real(KEKE):
        job = "puzzle", "solve", path, "--any", "--seconds", 0.05, "--threads", 1
        seconds = bench.time(*job, accepts_findings=True)
        what = f"solve {Path(path).name}, 50 ms at most for each"
        compare(what, seconds, None, partial(solve_each, path, 0.05))
    for path in "@puzzles", *bench.real("puzzles/data/commercial/baba"):
        seconds = bench.time("puzzle", "show", path, "--allow-incomplete")
        load = partial(rulewright.load_levels, path)
        compare(f"load the levels of {Path(path).name}", seconds, None, load)
    print_rate("Python:  steps in a vector, with observations", steps_a_second("puzzle/push"))
    for path in bench.real("puzzles/data/baba-is-auto/volcano.txt"):
        rate = steps_a_second("puzzle/", levels=path)
        print_rate("Python:  the same on volcano", rate, scaled("baba-is-auto", 147_000))


def call_in_python(path: str, size: int) -> object:
    machine = rulewright.Machine(rulewright.Program(path))
    return machine.call("Kernels.Histogram", size)


def scripts(bench: Bench) -> None:
    print_title("Scripts, with loading")
    kernels = str(HERE / "scripts.rws")
    for size in 100, 500_000:
        job = "script", "run", kernels, "--call", "Kernels.Histogram"
        seconds = bench.time(*job, "--args", json.dumps({"size": size}))
        what = f"a histogram of {size:,} numbers"
        compare(what, seconds, None, partial(call_in_python, kernels, size))
    machine = rulewright.Machine(rulewright.Program(kernels))
    function = partial(machine.spawn("Kernels").Fibonacci, 1)
    print_time("Python:  one call of a function", 1 / calls_a_second(function))

    for path in kernels, *bench.real(BLUEPRINTS):
        listing = "script list", bench.time("script", "list", path, accepts_findings=True)
        for verb in "show", "audit", "compile":
            seconds = bench.time("script", verb, path, accepts_findings=True)
            print_time(f"command: script {verb} {Path(path).name}", seconds, listing)
    native = partial(rulewright.Program, kernels, native=True)
    print_time("Python:  the C compiler's time for scripts.rws", best(native))
