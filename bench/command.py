"""Times whole commands, start-up included. Usage: command.py PATH_TO_RULEWRIGHT"""

import os
import subprocess
import sys
import time

TIMINGS = 5


def best_milliseconds(words: list[str]) -> float:
    timings = []
    for _ in range(TIMINGS):
        start = time.perf_counter()
        finished = subprocess.run(words, capture_output=True, text=True, check=False)
        timings.append(time.perf_counter() - start)
        if finished.returncode != 0:
            sys.exit(f"{' '.join(words)} failed:\n{finished.stderr}")
    return 1000 * min(timings)


def cases(corpus: str | None) -> dict[str, list[str]]:
    skirmish = ["--army", "6 Pikeman, 4 Arbalist", "--army", "16 Thornling, 3 Spitter"]
    found = {
        "one fight from @skirmish": ["fight", "@skirmish", *skirmish, "--runs", "1"],
        "versus, all of @skirmish": ["versus", "@skirmish"],
    }
    if corpus:
        ladder = f"{corpus}/sc2/data/5.0.14.93333"
        fight = [
            "fight",
            ladder,
            "--army",
            "10 Marine, 3 Marauder",
            "--army",
            "6 Stalker, 4 Zealot",
        ]
        red_alert = f"{corpus}/redalert/data/stock/RULES.INI"
        tanks = ["--army", "5 3TNK", "--army", "7 2TNK", "--runs", "1"]
        found |= {
            "one fight from RULES.INI": ["fight", red_alert, *tanks],
            "show 2TNK": ["show", red_alert, "--id", "2TNK"],
            "check RULES.INI": ["check", red_alert],
            "RULES.INI as YAML": ["export", red_alert, "--format", "yaml"],
            "check the ladder": ["check", ladder],
            "diff the ladder": ["diff", ladder, "--set", "Marine.LifeMax=50", "--against", ladder],
            "the ladder as YAML": ["export", ladder, "--format", "yaml"],
            "one fight from the ladder": [*fight, "--runs", "1"],
            "the same, traced": [*fight, "--trace"],
            "10,000 of them, 1 thread": [*fight, "--runs", "10000", "--threads", "1"],
            "10,000 of them, 2 threads": [*fight, "--runs", "10000", "--threads", "2"],
            "versus, all of the ladder": ["versus", ladder, "--allow-incomplete"],
        }
    return found


def main() -> None:
    print("\nMilliseconds for a whole command, by the clock")
    for title, arguments in cases(os.environ.get("RULEWRIGHT_CORPUS")).items():
        print(f"{best_milliseconds([sys.argv[1], *arguments]):9.1f}  {title}")


if __name__ == "__main__":
    main()
