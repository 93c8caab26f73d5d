"""A stand-in for SMAC's StarCraft2Env, so that changing one import is enough."""

import contextlib
import itertools
import logging
import operator
import secrets
from collections.abc import MutableSequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from rulewright import scene
from rulewright._native import NULL, Paths, as_seed, choose, decode, ffi, from_fixed, lib, whole
from rulewright.catalog import Catalog
from rulewright.errors import ClosedError, require, warn_if_incomplete
from rulewright.game import Floats, Outcome
from rulewright.smac import OPTIONS, SmacGame

_log = logging.getLogger(__name__)


class Position(NamedTuple):
    x: float
    y: float


@dataclass(frozen=True)
class UnitStatus:
    """Under the names of the game's API, though `unit_type` is a name. A dead unit is all zero."""

    tag: int
    unit_type: str = ""
    pos: Position = Position(0, 0)
    radius: float = 0
    health: float = 0
    health_max: float = 0
    shield: float = 0
    shield_max: float = 0
    energy: float = 0
    energy_max: float = 0
    weapon_cooldown: float = 0  # In game loops.


class StarCraft2Env:
    """Takes the original's options, in its order. Scores are not comparable with the real game's.

    Beyond those: `rules` names the user's own game data and mods in place of @smac, and
    `rewards_regeneration=False` turns off the original's reward for enemy shields that grow back.
    """

    def __init__(
        self,
        map_name: str = "8m",
        step_mul: int = 8,
        move_amount: float = 2,
        difficulty: str = "7",
        game_version: str | None = None,
        seed: int | None = None,
        continuing_episode: bool = False,
        obs_all_health: bool = True,
        obs_own_health: bool = True,
        obs_last_action: bool = False,
        obs_pathing_grid: bool = False,
        obs_terrain_height: bool = False,
        obs_instead_of_state: bool = False,
        obs_timestep_number: bool = False,
        state_last_action: bool = True,
        state_timestep_number: bool = False,
        reward_sparse: bool = False,
        reward_only_positive: bool = True,
        reward_death_value: float = 10,
        reward_win: float = 200,
        reward_defeat: float = 0,
        reward_negative_scale: float = 0.5,
        reward_scale: bool = True,
        reward_scale_rate: float = 20,
        replay_dir: str = "",
        replay_prefix: str = "",
        window_size_x: int = 1920,
        window_size_y: int = 1200,
        heuristic_ai: bool = False,
        heuristic_rest: bool = False,
        debug: bool = False,
        *,
        rules: Catalog | Paths = "@smac",
        rewards_regeneration: bool = True,
    ) -> None:
        options = {name: value for name, value in locals().items() if name in OPTIONS}
        if str(difficulty) != "7":
            raise ValueError(f"difficulty={difficulty!r} cannot be honoured: there is only '7'")
        if game_version is not None:
            raise ValueError(
                f"game_version={game_version!r} cannot be honoured: give that build's data as rules"
            )
        self._game: SmacGame | None = SmacGame(map_name, rules, **options)
        self._seed = None if seed is None else as_seed(seed)
        self._window = (
            whole("window_size_x", window_size_x, 2, 2**15),
            whole("window_size_y", window_size_y, 2, 2**15),
        )
        self.map_name, self.continuing_episode, self.debug = map_name, continuing_episode, debug
        self.heuristic_ai, self.heuristic_rest = heuristic_ai, heuristic_rest
        self.replay_dir, self.replay_prefix = replay_dir, replay_prefix

        shape = lib.rw_smac_describe(self._game.handle, 0)
        self.n_agents: int = shape.agent_count
        self.n_enemies: int = shape.enemy_count
        self.n_actions: int = shape.action_count
        self.episode_limit: int = shape.episode_limit
        self.shield_bits_ally = int(shape.has_ally_shields)
        self.shield_bits_enemy = int(shape.has_enemy_shields)
        self.unit_type_bits: int = shape.type_count
        self._obs_size: int = shape.observation_size
        self._state_size: int = shape.state_size

        self.battles_won = self.battles_game = self.timeouts = self.force_restarts = 0
        self._episode_count = 0
        self._episode_seed = self._played_seed = 0
        self._played: list[list[int]] = []
        self._is_fresh = self._has_warned = False

    def _open(self) -> SmacGame:
        if self._game is None:
            raise ClosedError("this environment has been closed")
        return self._game

    def _started(self) -> SmacGame:
        game = self._open()
        if self._episode_count == 0:
            raise ResetNeeded("call reset() first")
        return game

    # Playing

    def reset(self) -> tuple[list[Floats], Floats]:
        # Without a seed, each episode draws its own, so that forked workers differ.
        seed = secrets.randbits(64) if self._seed is None else self._seed
        self._episode_seed = lib.rw_batch_run_seed(seed, self._episode_count)
        self._open().reset(self._episode_seed)
        self._is_fresh = True
        self._episode_count += 1
        return self.get_obs(), self.get_state()

    def _read_actions(self, actions: Any) -> list[int]:
        given = actions.reshape(-1).tolist() if hasattr(actions, "reshape") else actions
        try:
            numbers = [operator.index(action) for action in given]
        except TypeError:
            raise TypeError(f"actions must be a sequence of integers, not {actions!r}") from None
        if len(numbers) != self.n_agents:
            raise ValueError(
                f"give {self.n_agents} actions, one for each agent, not {len(numbers)}"
            )
        return numbers

    def _play(self, game: SmacGame, actions: Any) -> list[int]:
        numbers = self._read_actions(actions)
        if self.heuristic_ai and not self.heuristic_rest:
            chosen = ffi.new("uint32_t[]", self.n_agents)
            require(lib.rw_smac_step_by_policy(game.handle, chosen))
            numbers = list(chosen)
        else:
            if self.heuristic_ai:
                numbers = [game.suggest(agent) for agent in range(self.n_agents)]
            game._take(numbers)
        if self.heuristic_ai and (
            isinstance(actions, MutableSequence) or hasattr(actions, "shape")
        ):
            for agent, number in enumerate(numbers):
                actions[agent] = number
        return numbers

    def step(self, actions: Any) -> tuple[float, bool, dict[str, Any]]:
        """With `heuristic_ai`, the heuristic's choices are written over `actions`."""
        game = self._started()
        if game.is_over:
            raise ResetNeeded("the episode is over; call reset()")
        numbers = self._play(game, actions)
        if self._is_fresh:
            self._played, self._played_seed, self._is_fresh = [], self._episode_seed, False
        self._played.append(numbers)
        reward = lib.rw_smac_reward(game.handle, 0)
        outcome = lib.rw_game_outcome(game.handle)
        progress = lib.rw_smac_progress_of(game.handle)
        info = {
            "battle_won": outcome == Outcome.FIRST_WINS,
            "dead_allies": progress.dead[0],
            "dead_enemies": progress.dead[1],
        }
        if outcome:
            self._end_episode(game, info)
        if self.debug:
            _log.debug("actions %s, reward %s, %s", numbers, reward, info)
        return reward, bool(outcome), info

    def _end_episode(self, game: SmacGame, info: dict[str, Any]) -> None:
        self.battles_game += 1
        self.battles_won += info["battle_won"]
        self.timeouts += game.is_truncated
        if game.is_truncated and self.continuing_episode:
            info["episode_limit"] = True
        if not self._has_warned and game.skipped:
            self._has_warned = True
            warn_if_incomplete(game.skipped)

    def close(self) -> None:
        self._game = None

    def seed(self) -> int | None:
        return self._seed

    # What the agents see

    def _agent(self, agent_id: int) -> int:
        return whole("agent_id", agent_id, 0, self.n_agents - 1)

    def get_obs(self) -> list[Floats]:
        values = np.empty((self.n_agents, self._obs_size), np.float32)
        lib.rw_smac_observe(self._started().handle, 0, ffi.from_buffer("float[]", values), NULL)
        return list(values)

    def get_obs_agent(self, agent_id: int) -> Floats:
        return self._started().observe(self._agent(agent_id))

    def get_state(self) -> Floats:
        return self._started().overview()

    def _masks(self) -> NDArray[np.uint8]:
        masks = np.empty((self.n_agents, self.n_actions), np.uint8)
        lib.rw_smac_observe(self._started().handle, 0, NULL, ffi.from_buffer("uint8_t[]", masks))
        return masks

    def get_avail_actions(self) -> list[list[int]]:
        return list(self._masks().tolist())

    def get_avail_agent_actions(self, agent_id: int) -> list[int]:
        return list(self._masks()[self._agent(agent_id)].tolist())

    def get_visibility_matrix(self) -> NDArray[np.bool_]:
        """For each agent, whether it sees each agent and then each enemy."""
        seen = np.empty((self.n_agents, self.n_agents + self.n_enemies), np.bool_)
        lib.rw_smac_visibility(self._started().handle, 0, ffi.from_buffer("uint8_t[]", seen))
        return seen

    def _unit(self, side: int, number: int) -> UnitStatus:
        game = self._started()
        tag = 1 + side * self.n_agents + number
        unit = lib.rw_smac_unit(game.handle, side, number)
        view = ffi.new("rw_unit_view *")
        if not lib.rw_world_view(lib.rw_smac_world(game.handle), unit, view):
            return UnitStatus(tag)
        return UnitStatus(
            tag,
            decode(lib.rw_rules_unit_name(game.rules, view.unit_type)),
            Position(from_fixed(view.position.x), from_fixed(view.position.y)),
            radius=from_fixed(view.radius),
            health=from_fixed(view.life),
            health_max=from_fixed(view.life_max),
            shield=from_fixed(view.shields),
            shield_max=from_fixed(view.shields_max),
            energy=from_fixed(view.energy),
            energy_max=from_fixed(view.energy_max),
            weapon_cooldown=view.cooldown_ticks,
        )

    def get_unit_by_id(self, a_id: int) -> UnitStatus:
        return self._unit(0, self._agent(a_id))

    @property
    def agents(self) -> dict[int, UnitStatus]:
        return {number: self._unit(0, number) for number in range(self.n_agents)}

    @property
    def enemies(self) -> dict[int, UnitStatus]:
        return {number: self._unit(1, number) for number in range(self.n_enemies)}

    # Sizes and totals

    def get_obs_size(self) -> int:
        return self._obs_size

    def get_state_size(self) -> int:
        return self._state_size

    def get_total_actions(self) -> int:
        return self.n_actions

    def get_env_info(self) -> dict[str, Any]:
        types = [f"type_{bit}" for bit in range(self.unit_type_bits)]
        ally = ["health", "energy/cooldown", "rel_x", "rel_y"] + ["shield"] * self.shield_bits_ally
        enemy = ["health", "rel_x", "rel_y"] + ["shield"] * self.shield_bits_enemy
        return {
            "state_shape": self._state_size,
            "obs_shape": self._obs_size,
            "n_actions": self.n_actions,
            "n_agents": self.n_agents,
            "episode_limit": self.episode_limit,
            "agent_features": ally + types,
            "enemy_features": enemy + types,
        }

    def get_stats(self) -> dict[str, float]:
        return {
            "battles_won": self.battles_won,
            "battles_game": self.battles_game,
            "battles_draw": self.timeouts,
            "win_rate": self.battles_won / max(self.battles_game, 1),
            "timeouts": self.timeouts,
            "restarts": self.force_restarts,
        }

    # Pictures and replays

    def render(self, mode: str = "human") -> str | NDArray[np.uint8] | None:
        """The mode "human" prints to the terminal. The others are "ansi" and "rgb_array"."""
        choose("render mode", mode, dict.fromkeys(("human", "ansi", "rgb_array")))
        game = self._started()
        if mode == "rgb_array":
            return scene.to_rgb(game._scene(None), self._window)
        if mode == "ansi":
            return game.ansi()
        print(game.ansi())
        return None

    def save_replay(self) -> Path:
        """Writes the last episode that had a step, for `rulewright replay`, and says where."""
        game = self._started()
        folder = Path(self.replay_dir or ".")
        folder.mkdir(parents=True, exist_ok=True)
        stem = f"{self.replay_prefix or self.map_name}_{datetime.now():%Y-%m-%d-%H-%M-%S}"
        path = _claim_name(folder, stem)
        follows_policy = self.heuristic_ai and not self.heuristic_rest
        try:
            game._record(path, self._played_seed, self._played, follows_policy)
        except BaseException:
            path.unlink()
            raise
        return path


def _claim_name(folder: Path, stem: str) -> Path:
    """A new, empty file, although several workers may save in the same second."""
    for number in itertools.count(1):
        path = folder / (f"{stem}.replay" if number == 1 else f"{stem}_{number}.replay")
        with contextlib.suppress(FileExistsError):
            path.touch(exist_ok=False)
            break
    return path
