"""Timing work, and printing each figure beside its peer's, as rows.c does for the library."""

import os
import resource
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

TIMINGS = int(os.environ.get("RULEWRIGHT_TIMINGS", 5))
ENOUGH_SECONDS = 1.0
SLICE_SECONDS = 0.1
PEERS_YARDSTICK = 270

Peer = tuple[str, float] | None


@dataclass(frozen=True)
class Bench:
    command: Path
    corpus: Path | None
    scratch: Path
    smax_folder: Path | None

    def real(self, relative: str) -> list[str]:
        """That path in the corpus, or none without one."""
        return [str(self.corpus / relative)] if self.corpus else []

    def write(self, name: str, text: str) -> str:
        path = self.scratch / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return str(path)

    def run(self, *arguments: object, accepts_findings: bool = False) -> str:
        return run(self.command, *arguments, accepts_findings=accepts_findings)

    def time(self, *arguments: object, accepts_findings: bool = False) -> float:
        """The CPU seconds of the command, from start to exit."""
        return best(lambda: self.run(*arguments, accepts_findings=accepts_findings))


def run(*words: object, accepts_findings: bool = False) -> str:
    finished = subprocess.run(list(map(str, words)), capture_output=True, check=False)
    if finished.returncode not in (0, int(accepts_findings)):
        sys.exit(f"{' '.join(finished.args)} failed:\n{finished.stderr.decode()[-2000:]}")
    return finished.stdout.decode()


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def best(work: Callable[[], object], clock: Callable[[], float] = children_seconds) -> float:
    """The shortest of several timings, which is the least disturbed. Long work has fewer."""
    timings: list[float] = []
    while len(timings) < TIMINGS and sum(timings) < ENOUGH_SECONDS:
        start = clock()
        work()
        timings.append(clock() - start)
    return min(timings)


def best_here(work: Callable[[], object]) -> float:
    return best(work, time.process_time)


def calls_a_second(
    work: Callable[[], object],
    seconds: float = SLICE_SECONDS,
    clock: Callable[[], float] = time.process_time,
) -> float:
    """For work that is too short to time by itself."""

    def one_slice() -> float:
        calls, start = 0, clock()
        while (spent := clock() - start) < seconds:
            batch = 1 + calls // 4  # Reading the clock takes longer than some calls.
            for _ in range(batch):
                work()
            calls += batch
        return calls / spent

    return max(one_slice() for _ in range(TIMINGS))


def scaled(name: str, rate: float) -> Peer:
    """A peer's rate on its own machine, as it would be on this one."""
    yardstick = float(os.environ.get("RULEWRIGHT_YARDSTICK", PEERS_YARDSTICK))
    return name, rate * yardstick / PEERS_YARDSTICK


def print_title(title: str) -> None:
    print(f"\n{title}", flush=True)


def _number(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def _print_row(what: str, unit: str, ours: float, peer: Peer, is_cost: bool) -> None:
    row = f"  {what:<58} {_number(ours):>11} {unit:<3}"
    if peer:
        name, theirs = peer
        ratio = theirs / ours if is_cost else ours / theirs
        row += f" {ratio:7.2f}x  {name}: {_number(theirs)}"
    print(row.rstrip(), flush=True)


def print_rate(what: str, rate: float, peer: Peer = None) -> None:
    _print_row(what, "/s", rate, peer, is_cost=False)


def print_cost(what: str, unit: str, cost: float, peer: Peer = None) -> None:
    _print_row(what, unit, cost, peer, is_cost=True)


def print_time(what: str, seconds: float, peer: Peer = None) -> None:
    unit, scale = ("ms", 1e3) if seconds >= 1e-3 else ("us", 1e6)
    print_cost(what, unit, seconds * scale, peer and (peer[0], peer[1] * scale))
