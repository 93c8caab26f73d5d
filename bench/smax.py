"""SMAC steps through Python, beside SMAX from `jaxmarl`.

Both take random legal actions against their scripted enemies, with observations, masks, rewards and
resets, on one core, and count CPU time. SMAX plays a simpler game: no armor, no separate shields,
no missiles and no paths.
"""

import os
import subprocess
import sys
import time
import venv
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import rulewright
from jobs import VECTOR_SIZE
from timing import Bench, Peer, calls_a_second, print_rate, print_title

MAPS = "3m", "2s3z", "27m_vs_30m"
PEER = "jaxmarl==0.2.0"
SECONDS = 0.4
WARM_UP_STEPS = 100  # Until the episodes no longer run in step with each other.


@contextmanager
def one_core() -> Iterator[None]:
    """For child processes too, so that JAX starts no more threads than it can use."""
    if sys.platform != "linux":
        yield
        return
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {max(cores)})
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)


def install_peer(folder: Path) -> Path | None:
    python = folder / "bin" / "python"
    if not python.exists():
        print(f"Installing {PEER} into {folder}", file=sys.stderr)
        venv.create(folder, with_pip=True)
    pip = "-m", "pip", "install", "--quiet", "--disable-pip-version-check", PEER
    if subprocess.run([python, *pip], check=False).returncode == 0:
        return python
    print(f"{PEER} cannot be installed, so SMAX is left out", file=sys.stderr)
    return None


def time_peer(python: Path, name: str) -> Peer:
    words = python, Path(__file__).with_name("smax_peer.py"), name
    with one_core():
        printed = subprocess.check_output(words, env={**os.environ, "JAX_PLATFORMS": "cpu"})
    return "SMAX", float(printed.splitlines()[-1])


def time_ours(name: str, threads: int, clock: Callable[[], float]) -> float:
    # As in SMAX, a reset is part of the step that ends an episode, and is not counted as another.
    envs = rulewright.make_vec(f"smac/{name}", VECTOR_SIZE, threads, autoreset_mode="SameStep")
    envs.reset(seed=1)

    def step() -> None:
        envs.step(envs.sample_legal_actions())

    for _ in range(WARM_UP_STEPS):
        step()
    return VECTOR_SIZE * calls_a_second(step, SECONDS, clock)


def smax(bench: Bench) -> None:
    python = install_peer(bench.smax_folder) if bench.smax_folder else None
    print_title("SMAC steps")
    for name in MAPS:
        ours = time_ours(name, 1, time.process_time)
        print_rate(f"Python:  {name}", ours, time_peer(python, name) if python else None)
        two = time_ours(name, 2, time.perf_counter)
        print_rate(f"Python:  {name} on two threads, by the clock", two, ("one thread", ours))
