"""What the fuzzer can be aimed at: one target for each kind of file, seeded from the tests' own.

Each function prepares an empty folder, and says what to do there.
"""

import json
import shutil
from dataclasses import dataclass
from pathlib import Path

from blueprint import Blueprint, Var, mappings
from cards.test_limits import POSITION
from command import ROOT, run
from formats.levels.test_foreign_levels import PushToWinTest
from formats.sc2.test_packed import BZIP2, COMPRESSED, ENCRYPTED, ONE_SECTOR, STRONGER, UNITS, pack
from formats.unreal.test_dumps import fmodel_dump, uassetapi_dump
from formats.unreal.test_packages import chest
from mods import CORE, catalog
from tools.test_script_compile import HEADER

TESTS = ROOT / "tests"
SAMPLES = TESTS / "samples"
FIXTURES = TESTS / "same_bits/fixtures"
GAME_DATA = "Base.SC2Data/GameData"

RULE_TEST = """
tests:
  Two against one:
    given: {armies: [2 Pikeman + Drill, Knight], set: {Knight.life: 32}, time_limit: 9s}
    when: [{wait: 0.1s}, {attack: B1, by: A}, {unit: A1, life: 31}]
    expect:
      - {event: hit, by: A, on: B Knight, amount: 5..7}
      - {unit: B, alive: 0}
"""


@dataclass
class Setup:
    job: str  # A name in fuzzer.c.
    file: Path  # Takes each input.
    seeds: list  # Bytes, texts, or paths of files.
    path: Path | None = None  # Loaded in place of the file.
    base: Path | None = None


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    content = content.read_bytes() if isinstance(content, Path) else content
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def yaml(folder):
    pack_as_one_file = run("export", "@skirmish", "--format", "yaml").stdout
    with_override = "# --set Red.life=2\nunits: {Red: {life: 1}, Blue: {parent: Red}}"
    seeds = [pack_as_one_file, with_override, SAMPLES / "battle-1.yaml"]
    return Setup("rules", folder / "rules.yaml", seeds)


def scenarios(folder):
    return Setup("rules", folder / "a.yaml", [FIXTURES / "scenarios.yaml"], base="@skirmish")


def cards(folder):
    write(folder / "cards.rws", SAMPLES / "card-rules-1.rws")
    seed = (SAMPLES / "card-rules-1.yaml").read_text("utf-8") + POSITION
    return Setup("rules", write(folder / "cards.yaml", seed), [seed], folder)


def card_scripts(folder):
    cards(folder)
    return Setup("rules", folder / "cards.rws", [SAMPLES / "card-rules-1.rws"], folder)


def redalert(folder):
    seeds = [TESTS / "formats/redalert/rules.ini", FIXTURES / "rules.ini"]
    return Setup("rules", folder / "rules.ini", seeds)


def redalert_map(folder):
    rules = TESTS / "formats/redalert/rules.ini"
    seed = "[Basic]\nName=Mine\n[Digest]\n1=AAAA\n; --set 2TNK.Cost=1\n" + rules.read_text("utf-8")
    return Setup("rules", folder / "my.mpr", [seed], base=rules)


def core_layer(folder):
    write(folder / "core.sc2mod" / GAME_DATA / "UnitData.xml", catalog(CORE))
    return folder / "core.sc2mod"


def part_of_mod(folder, name):
    sample = TESTS / "formats/sc2/Sample.SC2Mod"
    mod = shutil.copytree(sample, folder / sample.name)
    return Setup("rules", mod / name, [sample / name], mod, core_layer(folder))


def sc2(folder):
    return part_of_mod(folder, f"{GAME_DATA}/UnitData.xml")


def sc2_includes(folder):
    return part_of_mod(folder, f"{GAME_DATA}.xml")


def sc2_dependencies(folder):
    return part_of_mod(folder, "DocumentInfo")


def sc2_packed(folder):
    files = {UNITS: [STRONGER + b" " * 5000]}
    manners = {}, {"method": BZIP2}, {"flags": COMPRESSED | ENCRYPTED}, {"flags": ONE_SECTOR}
    seeds = [pack(folder / str(number), files, **each) for number, each in enumerate(manners)]
    return Setup("rules", folder / "My.SC2Mod", seeds, base=core_layer(folder))


def level_text(folder):
    seeds = [ROOT / "packs/puzzles/shore.levels", FIXTURES / "yard.levels"]
    return Setup("levels", folder / "my.levels", seeds)


def part_of_level(folder, suffix):
    sample = TESTS / "formats/levels/three-moves"
    for each in ".l", ".ld":
        write(folder / f"one{each}", sample.with_suffix(each))
    return Setup("levels", folder / f"one{suffix}", [sample.with_suffix(suffix)])


def level_grid(folder):
    return part_of_level(folder, ".l")


def level_details(folder):
    return part_of_level(folder, ".ld")


def keke_levels(folder):
    level = {"id": 1, "name": "One", "ascii": "_____\n_B12_\n_F13_\n_b f_\n_____", "solution": "rr"}
    return Setup("levels", folder / "set.json", [json.dumps({"levels": [level]})])


def other_levels(folder):
    by_numbers = "3 2\n4 67 77\n114 132 135\nDIRECTIONS\n0 0 0\n1 0 0\n"
    return Setup("levels", folder / "Level1.txt", [by_numbers, PushToWinTest.MAP])


def script_text(folder):
    return Setup("scripts", folder / "a.rws", sorted(TESTS.glob("script/programs/*.rws")))


def packages(folder):
    engines = "4.13", "4.20", "4.27", "5.3", "5.7"
    seeds = [chest().write(folder, engine).read_bytes() for engine in engines]
    return Setup("scripts", folder / "BP_Chest.uasset", seeds)


def part_of_cooked_game(folder, name):
    stats = [Var("Power", "Int", 6), Var("Speed", "Float", 0.5)]
    unit = Blueprint("BP_Unit", "GameUnit", [Var("Stats", ("Struct", "Stats"), stats)])
    for package in unit, chest():
        package.write(folder, "5.1", cooked=True, unversioned_values=True)
    write(folder / "game.usmap", mappings({"Stats": stats, "GameUnit": []}))
    write(folder / "game.h", HEADER)
    return Setup("scripts", folder / name, [folder / name], folder)


def cooked_exports(folder):
    return part_of_cooked_game(folder, "BP_Chest.uexp")


def mapping_files(folder):
    return part_of_cooked_game(folder, "game.usmap")


def headers(folder):
    return part_of_cooked_game(folder, "game.h")


def dumps(folder):
    texts = [json.dumps(dump) for dump in (uassetapi_dump(), fmodel_dump())]
    return Setup("scripts", folder / "BP_Lamp.json", texts)


def script_states(folder):
    without_checksum = (SAMPLES / "scripts-1.state").read_bytes()[:-8]
    return Setup("script-state", folder / "a.state", [without_checksum], SAMPLES / "scripts-1.rws")


def script_tests(folder):
    examples = ROOT / "examples/scripts"
    write(folder / "door.rws", examples / "door.rws")
    return Setup("script-tests", folder / "tests.yaml", [examples / "door-tests.yaml"])


def rule_tests(folder):
    return Setup("rule-tests", folder / "a.test.yaml", [RULE_TEST, "Pikeman.life=1.5..3:0.5\n"])


def results(folder):
    return Setup("results", folder / "job.results", [SAMPLES / "series-1.results"])


def stored(folder, tick):
    """The seeds are the replays in `folder`, and the state of each at a tick."""
    replays = sorted(folder.glob("*.replay"))
    for replay in replays:
        rules = folder.glob(f"{replay.stem}.yaml")
        run("replay", replay, *rules, "--at", tick, "--save", replay.with_suffix(".state"))
    states = [replay.with_suffix(".state") for replay in replays]
    return Setup("stored", folder / "input", replays + states, folder)


def stored_battles(folder):
    for name in "battle-1", "scenario-1":
        write(folder / f"{name}.replay", SAMPLES / f"{name}.replay")
        write(folder / f"{name}.yaml", SAMPLES / "battle-1.yaml")
    return stored(folder, 40)


def stored_puzzles(folder):
    for replay in SAMPLES.glob("puzzle-*.replay"):
        write(folder / replay.name, replay)
    return stored(folder, 3)


def stored_cards(folder):
    run("cards", "selfplay", "--games", 1, "--record", folder / "cards.replay")
    return stored(folder, 40)


TARGETS = [
    yaml, scenarios, cards, card_scripts, redalert, redalert_map,
    sc2, sc2_includes, sc2_dependencies, sc2_packed,
    level_text, level_grid, level_details, keke_levels, other_levels,
    script_text, packages, cooked_exports, mapping_files, headers, dumps,
    script_states, script_tests, rule_tests, results, stored_battles, stored_puzzles, stored_cards,
]  # fmt: skip
