"""Runs libFuzzer on each target, after checking that its seeds load. `make fuzz` calls this."""

import argparse
import os
import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from targets import TARGETS, write

SECONDS_PER_INPUT = 20
LAST_LINES_SHOWN = 60


def prepare(target, home):
    """The fuzzer's environment, and the files of the seeds."""
    for name in "work", "seeds":
        shutil.rmtree(home / name, ignore_errors=True)
    for name in "work", "seeds", "found":
        (home / name).mkdir(parents=True, exist_ok=True)
    setup = target(home / "work")
    seeds = [write(home / "seeds" / str(number), seed) for number, seed in enumerate(setup.seeds)]
    settings = {"JOB": setup.job, "FILE": setup.file, "PATH": setup.path or setup.file}
    settings |= {"BASE": setup.base} if setup.base else {}
    return os.environ | {f"FUZZ_{name}": str(value) for name, value in settings.items()}, seeds


def fuzz(build, minutes, target):
    """Prints how it went, and says whether all was well."""
    home = build / "targets" / target.__name__
    environment, seeds = prepare(target, home)
    fuzzer = [build / "tests/rulewright_fuzzer", f"-artifact_prefix={home}/"]
    call = partial(subprocess.run, capture_output=True, text=True, errors="replace", check=False)

    finished = call([*fuzzer, *seeds], env=environment | {"FUZZ_SEEDING": "1"})
    summary = "its seeds load"
    if finished.returncode == 0 and minutes > 0:
        limits = [f"-max_total_time={max(1, round(60 * minutes))}", f"-timeout={SECONDS_PER_INPUT}"]
        finished = call([*fuzzer, *limits, home / "found", home / "seeds"], env=environment)
        summary = "".join(re.findall(r"^Done (.*)", finished.stderr, re.MULTILINE))
    if finished.returncode != 0:
        summary = "\n".join(["FAILED", *finished.stderr.splitlines()[-LAST_LINES_SHOWN:]])
    print(f"{target.__name__}: {summary}", flush=True)
    return finished.returncode == 0


def main():
    by_name = {target.__name__: target for target in TARGETS}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the build folder")
    parser.add_argument("targets", nargs="*", help="all by default; a wrong name lists them")
    parser.add_argument("--minutes", type=float, required=True, help="for each target")
    parser.add_argument("--jobs", type=int, default=1, help="targets at a time")
    given = parser.parse_args()
    if unknown := set(given.targets) - set(by_name):
        parser.error(f"there is no target {min(unknown)}; choose from {' '.join(by_name)}")

    chosen = [by_name[name] for name in given.targets or by_name]
    with ThreadPoolExecutor(given.jobs) as pool:
        passed = list(pool.map(partial(fuzz, given.build.resolve(), given.minutes), chosen))
    sys.exit(0 if all(passed) else 1)


if __name__ == "__main__":
    main()
