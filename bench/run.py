"""Times every feature through C, the command and Python. `make bench` builds all and runs this.

Times are of the CPU, unless a row says otherwise. Each ratio says how many times as fast, or as
small, ours is as the peer or baseline that is named after it.

  RULEWRIGHT_CORPUS     the folder of real game data; without it, only our own packs are timed
  RULEWRIGHT_YARDSTICK  this machine's score, to scale the peers that were timed on one of 270
  RULEWRIGHT_TIMINGS    how many timings to take the best of
"""

import argparse
import os
import subprocess
import tempfile
import warnings
from pathlib import Path

import growth
import jobs
import smax
import untuned
from timing import Bench, run

PARTS = [
    jobs.startup,
    jobs.inspecting,
    jobs.fights,
    jobs.matchups,
    jobs.replays,
    jobs.pages,
    jobs.cards,
    jobs.puzzles,
    jobs.scripts,
    untuned.armies,
    untuned.mods,
    untuned.levels,
    growth.growth,
    smax.smax,
]


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("build", type=Path, help="the build folder")
    parser.add_argument("parts", nargs="*", help="all by default; a wrong name lists them")
    parser.add_argument("--smax", help="where to install jaxmarl and keep it; else it is left out")
    given = parser.parse_args()

    library = given.build / "bench" / "rulewright_bench"
    in_c = run(library, "--list").split()
    in_python = {part.__name__: part for part in PARTS}
    names = list(dict.fromkeys([*in_c, *in_python]))
    if unknown := set(given.parts) - set(names):
        parser.error(f"there is no part {min(unknown)}; choose from {' '.join(names)}")

    corpus = os.environ.get("RULEWRIGHT_CORPUS")
    if not corpus:
        print("RULEWRIGHT_CORPUS is not set, so only our own packs are timed.", flush=True)
    warnings.simplefilter("ignore", UserWarning)  # Real data has quirks and rules that we skip.
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(
            given.build / "rulewright",
            Path(corpus) if corpus else None,
            Path(scratch),
            Path(given.smax) if given.smax else None,
        )
        for name in given.parts or names:
            if name in in_c:
                subprocess.run([library, name], check=True)
            if name in in_python:
                in_python[name](bench)


if __name__ == "__main__":
    main()
