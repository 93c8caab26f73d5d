"""Times SMAC steps through Python, beside SMAX from `jaxmarl`, in one run.

Both sides take random legal actions against their scripted enemies, with observations, masks,
rewards and resets, on one core, and count CPU time. SMAX runs whole batches of steps inside one
compiled call, at the best of several batch sizes, and its compiling is not counted. It plays a
simpler game: no armour, no separate shields, no missiles and no paths.

Run it with a Python that has rulewright; `make bench-smax` does. jaxmarl is installed into a
scratch environment, which is kept only if --scratch names it.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
import venv
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

MAPS = ("3m", "2s3z", "27m_vs_30m")
PEER = "jaxmarl==0.2.0"
PEER_BATCHES = (32, 512)
PEER_STEPS_IN_A_CALL = 16
OUR_BATCH = 256
ROUNDS = 5


def rate(work: Callable[[], int], seconds: float, clock: Callable[[], float]) -> float:
    """Steps a second. `work` returns how many it made."""
    steps, start = 0, clock()
    while (spent := clock() - start) < seconds:
        steps += work()
    return steps / spent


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


def peer_work(name: str, batch: int) -> Callable[[], int]:
    import jax
    import jax.numpy as jnp
    from jaxmarl.environments.smax import HeuristicEnemySMAX, map_name_to_scenario

    env = HeuristicEnemySMAX(scenario=map_name_to_scenario(name))

    def step(carry: Any, _: None) -> tuple[Any, Any]:
        key, _, state = carry
        key, choice_key, step_key = jax.random.split(key, 3)
        available = env.get_avail_actions(state)
        masks = jnp.stack([available[agent] for agent in env.agents])
        chosen = jnp.argmax(jax.random.uniform(choice_key, masks.shape) + masks, axis=-1)
        actions = dict(zip(env.agents, chosen, strict=True))
        seen, state, rewards, _, _ = env.step(step_key, state, actions)
        return (key, {agent: seen[agent] for agent in env.agents}, state), rewards[env.agents[0]]

    def start(key: Any) -> Any:
        seen, state = env.reset(key)
        return key, {agent: seen[agent] for agent in env.agents}, state

    carry = jax.jit(jax.vmap(start))(jax.random.split(jax.random.PRNGKey(1), batch))
    steps = jax.vmap(lambda each: jax.lax.scan(step, each, None, PEER_STEPS_IN_A_CALL))
    compiled = jax.jit(steps).lower(carry).compile()

    def work() -> int:
        nonlocal carry
        carry, _ = jax.block_until_ready(compiled(carry))
        return batch * PEER_STEPS_IN_A_CALL

    return work


def time_peer_here(name: str, seconds: float) -> float:
    rates = []
    for batch in PEER_BATCHES:
        work = peer_work(name, batch)
        work()
        rates += [rate(work, seconds / 2, time.process_time) for _ in range(2)]
    return max(rates)


def install_peer(folder: Path) -> Path:
    python = folder / ("Scripts" if os.name == "nt" else "bin") / "python"
    if not python.exists():
        print(f"Installing {PEER} into {folder}", file=sys.stderr)
        venv.create(folder, with_pip=True)
    pip = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", PEER]
    subprocess.run([python, *pip], check=True)
    return python


def time_peer(python: Path, name: str, seconds: float) -> float:
    words = [str(python), __file__, name, "--as-peer", f"--seconds={seconds}"]
    with one_core():
        printed = subprocess.check_output(words, env={**os.environ, "JAX_PLATFORMS": "cpu"})
    return float(json.loads(printed.splitlines()[-1]))


def our_work(name: str, threads: int) -> Callable[[], int]:
    import rulewright

    # As in SMAX, a reset is part of the step that ends an episode, and is not counted as another.
    envs = rulewright.make_vec(f"smac/{name}", OUR_BATCH, threads, autoreset_mode="SameStep")
    envs.reset(seed=1)

    def work() -> int:
        envs.step(envs.sample_legal_actions())
        return OUR_BATCH

    for _ in range(100):  # Until the episodes no longer run in step with each other.
        work()
    return work


def time_ours(name: str, seconds: float) -> tuple[float, float]:
    """Steps in a second of CPU time, and how much sooner two threads are done than one."""
    single, double = our_work(name, 1), our_work(name, 2)
    timings = (single, time.process_time), (single, time.perf_counter), (double, time.perf_counter)
    rounds = [
        [rate(work, seconds / ROUNDS, clock) for work, clock in timings] for _ in range(ROUNDS)
    ]
    per_core, one_thread, two_threads = map(max, zip(*rounds, strict=True))
    return per_core, two_threads / one_thread


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("maps", nargs="*", default=MAPS)
    parser.add_argument("--scratch", type=Path, help="where to install jaxmarl, and leave it")
    parser.add_argument("--seconds", type=float, default=3, help="of each timing")
    parser.add_argument("--as-peer", action="store_true", help=argparse.SUPPRESS)
    given = parser.parse_args()
    if given.as_peer:
        print(json.dumps(time_peer_here(given.maps[0], given.seconds)))
        return

    with tempfile.TemporaryDirectory() as temporary:
        python = install_peer(given.scratch or Path(temporary))
        print(f"{'steps a second':<16}{'ours':>10}{'SMAX':>10}{'ratio':>8}{'2 threads':>11}")
        for name in given.maps:
            ours, scaling = time_ours(name, given.seconds)
            peer = time_peer(python, name, given.seconds)
            row = f"{name:<16}{ours:>10,.0f}{peer:>10,.0f}{ours / peer:>7.1f}x{scaling:>10.2f}x"
            print(row, flush=True)


if __name__ == "__main__":
    main()
