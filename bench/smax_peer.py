"""Prints SMAX's steps a second on one map. Usage, where jaxmarl is installed: smax_peer.py MAP

It runs whole batches of steps inside one compiled call, at the best of several batch sizes, and its
compiling is not counted.
"""

import sys
from collections.abc import Callable
from typing import Any

from timing import calls_a_second

BATCHES = 32, 512
STEPS_IN_A_CALL = 16
SECONDS = 0.5


def stepper(name: str, batch: int) -> Callable[[], None]:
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
    steps = jax.vmap(lambda each: jax.lax.scan(step, each, None, STEPS_IN_A_CALL))
    compiled = jax.jit(steps).lower(carry).compile()

    def work() -> None:
        nonlocal carry
        carry, _ = jax.block_until_ready(compiled(carry))

    return work


def steps_a_second(name: str, batch: int) -> float:
    return batch * STEPS_IN_A_CALL * calls_a_second(stepper(name, batch), SECONDS)


if __name__ == "__main__":
    print(max(steps_a_second(sys.argv[1], batch) for batch in BATCHES))
