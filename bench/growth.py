"""How the command's time and memory grow, on generated inputs of a usual size and ten times that.

The baseline is ten times the cost of the usual size, so a ratio under 1 is worse than linear. What
the command takes to start is left out of both.
"""

import math
from collections.abc import Callable

from timing import Bench, print_cost, print_time, print_title, run

Job = tuple[object, ...]
GROWTH = 10


def units(bench: Bench, count: int) -> Job:
    armies = "--army", f"{count // 2} Arbalist", "--army", f"{count // 2} Thornling"
    return "fight", "@skirmish", *armies, "--runs", 1, "--time-limit", 15, "--threads", 1


def unit_yaml(number: int) -> str:
    weapon = f"{{id: W{number}, range: 4, effect: {{id: E{number}, type: damage, amount: 9}}}}"
    return f"  U{number}: {{life: {20 + number % 50}, speed: 2, weapons: [{weapon}]}}\n"


def yaml_file(bench: Bench, count: int) -> str:
    return bench.write("units.yaml", "units:\n" + "".join(map(unit_yaml, range(count))))


def yaml_entries(bench: Bench, count: int) -> Job:
    return "check", yaml_file(bench, count)


def exported_entries(bench: Bench, count: int) -> Job:
    return "export", yaml_file(bench, count), "--format", "yaml"


def changed_entries(bench: Bench, count: int) -> Job:
    changes = "".join(f"  E{number}: {{amount: 10}}\n" for number in range(count))
    path = yaml_file(bench, count)
    return "diff", path, bench.write("patch.yaml", "effects:\n" + changes), "--against", path


def yaml_layers(bench: Bench, count: int) -> Job:
    for layer in range(count):
        text = "units:\n" + "".join(unit_yaml(10 * layer + number) for number in range(20))
        bench.write(f"layers{count}/{layer:05}.yaml", text)
    return "check", bench.scratch / f"layers{count}"


def sc2_mod(bench: Bench, name: str, numbers: range) -> str:
    records = "".join(
        f'<CUnit id="U{number}"><LifeStart value="40"/><LifeMax value="40"/>'
        f'<WeaponArray index="0" Link="W{number}"/></CUnit>\n'
        f'<CWeaponLegacy id="W{number}"><Effect value="E{number}"/></CWeaponLegacy>\n'
        f'<CEffectDamage id="E{number}"><Amount value="6"/></CEffectDamage>\n'
        for number in numbers
    )
    bench.write(f"{name}/Base.SC2Data/GameData/UnitData.xml", f"<Catalog>{records}</Catalog>")
    return str(bench.scratch / name)


def xml_entries(bench: Bench, count: int) -> Job:
    return "check", sc2_mod(bench, "core.sc2mod", range(count))


def xml_layers(bench: Bench, count: int) -> Job:
    mods = [
        sc2_mod(bench, f"M{layer}.SC2Mod", range(100 * layer, 100 * layer + 200))
        for layer in range(1, count)
    ]
    return "check", sc2_mod(bench, "core.sc2mod", range(200)), *mods


def pairs_in_versus(bench: Bench, count: int) -> Job:
    return "versus", yaml_file(bench, math.isqrt(count)), "--threads", 1, "--json"


def pairs_in_matchups(bench: Bench, count: int) -> Job:
    path = yaml_file(bench, math.isqrt(count))
    return "matchups", path, "--runs", 4, "--count", 1, "--threads", 1, "--json"


def rule_tests(bench: Bench, count: int) -> Job:
    test = "{given: {armies: [Knight, Thornling]}, expect: {winner: A}}"
    tests = "".join(f"  Test {number}: {test}\n" for number in range(count))
    return "test", bench.write("many.test.yaml", f'rules: "@skirmish"\ntests:\n{tests}')


def functions(bench: Bench, count: int) -> Job:
    text = "".join(
        f"    function F{number}(size: int): int {{\n"
        f"        var sum = 0\n"
        f"        for i in 0..size {{ sum += F{number // 2}(i) + {number} }}\n"
        f"        return sum\n"
        f"    }}\n"
        for number in range(count)
    )
    return "script", "compile", bench.write("many.rws", f"class Many {{\n{text}}}\n")


def cards(bench: Bench, count: int) -> Job:
    card = "{type: infantry, faction: ironmark, cost: 2, attack: 1, defense: 3, target: enemy_unit}"
    handler = "event OnPlayedFromHand(target: BaseCardObject)"
    body = f"{{ {handler} {{ cardFunction.DamageCard(target, 2, cardID) }} }}"
    entries = "".join(f"  C{number}: {card}\n" for number in range(count))
    classes = "".join(f"class C{number} : BaseCardObject {body}\n" for number in range(count))
    layers = bench.write("cards.yaml", "cards:\n" + entries), bench.write("cards.rws", classes)
    return "cards", "selfplay", "@frontier", *layers, "--games", 10, "--threads", 1


def level_area(bench: Bench, cells: int) -> Job:
    side = math.isqrt(cells)
    rows = ["B=1.R=2".ljust(side, "."), "." * side, "b".ljust(side, ".")]
    rows += [("r.." * side)[row % 3 :][:side] for row in range(side - len(rows))]
    legend = "b = baba", "B = BABA", "r = rock", "R = ROCK", "= = IS", "1 = YOU", "2 = PUSH"
    lines = ["rulewright levels 1", "legend:", *(f"  {line}" for line in legend)]
    lines += ["map:", *(f"  {row}" for row in rows)]
    path = bench.write("wide.levels", "\n".join(lines) + "\n")
    return "puzzle", "replay", path, "--moves", "DDRRUULL" * 2500


SUBJECTS: list[tuple[str, Callable[[Bench, int], Job], int]] = [
    ("units in a fight", units, 1000),
    ("YAML units, checked", yaml_entries, 1000),
    ("YAML units, exported", exported_entries, 1000),
    ("YAML units, all changed in a diff", changed_entries, 1000),
    ("YAML layers", yaml_layers, 50),
    ("XML units, checked", xml_entries, 1000),
    ("XML layers", xml_layers, 5),
    ("pairs in versus", pairs_in_versus, 2500),
    ("pairs in matchups", pairs_in_matchups, 2500),
    ("rule tests", rule_tests, 300),
    ("functions, transpiled", functions, 1000),
    ("scripted cards", cards, 500),
    ("cells of a level", level_area, 1500),
]


def measure(bench: Bench, job: Job) -> tuple[float, float]:
    """Seconds and megabytes. Python's own children would start out as large as Python."""
    record = bench.scratch / "kilobytes"
    run("time", "--quiet", "--format=%M", f"--output={record}", bench.command, *job)
    return bench.time(*job), int(record.read_text()) / 1024


def growth(bench: Bench) -> None:
    print_title("Growth: ten times the usual size, beside ten times the usual cost")
    idle_seconds, idle_megabytes = measure(bench, ("--version",))
    for what, generate, size in SUBJECTS:
        usual_seconds, usual_megabytes = measure(bench, generate(bench, size))
        seconds, megabytes = measure(bench, generate(bench, GROWTH * size))
        what = f"command: {GROWTH * size:,} {what}"
        print_time(
            what, seconds - idle_seconds, ("linear", GROWTH * (usual_seconds - idle_seconds))
        )
        linear = "linear", GROWTH * (usual_megabytes - idle_megabytes)
        print_cost(what, "MB", megabytes - idle_megabytes, linear)
