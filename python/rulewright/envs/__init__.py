"""Learning environments for every game, written once over a vector of games in C."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

import gymnasium

from rulewright.envs.gym import Env, VectorEnv

if TYPE_CHECKING:
    from rulewright.envs.zoo import AecEnv, ParallelEnv

GYMNASIUM_ID = "Rulewright-v0"

gymnasium.register(
    GYMNASIUM_ID,
    entry_point="rulewright.envs.gym:Env",
    vector_entry_point="rulewright.envs.gym:VectorEnv",
)


def _spec(arguments: Mapping[str, Any]) -> gymnasium.envs.registration.EnvSpec:
    spec = gymnasium.spec(GYMNASIUM_ID)
    return gymnasium.envs.registration.EnvSpec(
        GYMNASIUM_ID,
        spec.entry_point,
        vector_entry_point=spec.vector_entry_point,
        kwargs=dict(arguments),
    )


def make(name: str, **options: Any) -> Env:
    """A Gymnasium environment, such as "smac/3m", "cards/frontier" or "puzzle/push"."""
    env = Env(name, **options)
    env.spec = _spec({"name": name, **options})
    return env


def make_vec(name: str, num_envs: int = 1, threads: int | None = None, **options: Any) -> VectorEnv:
    """Many copies of an environment, stepped in one call. Without `threads`, on every core."""
    return VectorEnv(name, num_envs, threads, **options)


def make_parallel(name: str, **options: Any) -> "ParallelEnv":
    """A PettingZoo environment for a game whose agents act together."""
    from rulewright.envs.zoo import ParallelEnv

    return ParallelEnv(name, **options)


def make_aec(name: str, **options: Any) -> "AecEnv":
    """A PettingZoo environment for a game of turns."""
    from rulewright.envs.zoo import AecEnv

    return AecEnv(name, **options)
