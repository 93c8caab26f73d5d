"""Gymnasium's environments, single and vector."""

from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode
from numpy.typing import NDArray

from rulewright._native import choose, lib
from rulewright.envs import spaces
from rulewright.envs.batch import Batch, Picture, Seeds, State
from rulewright.envs.frames import Frame
from rulewright.game import Floats, Game, Mask, Outcome

Info = dict[str, Any]

_RENDER_FPS = 8
_RESTARTS = {
    AutoresetMode.NEXT_STEP: lib.RW_RESTART_NEXT_STEP,
    AutoresetMode.SAME_STEP: lib.RW_RESTART_SAME_STEP,
    AutoresetMode.DISABLED: lib.RW_RESTART_NEVER,
}


def metadata_of(batch: Batch) -> dict[str, Any]:
    return {"render_modes": list(batch.task.render_modes), "render_fps": _RENDER_FPS}


def _check_options(options: Info | None, *known: str) -> Info:
    for name in options or {}:
        choose("reset option", name, dict.fromkeys(known))
    return options or {}


class Env(gymnasium.Env[Floats, Any]):
    """One game. In a battle the agent commands a whole side, with a row for each unit."""

    metadata = {"render_modes": ["ansi", "rgb_array", "text"], "render_fps": _RENDER_FPS}

    def __init__(self, name: str, **options: Any) -> None:
        self._batch = Batch(name, **options)
        self._rows = self._batch.seats[1:]
        self.metadata = metadata_of(self._batch)
        self.render_mode = self._batch.render_mode
        self.observation_space = spaces.observation_space(self._batch.task, self._rows)
        self.action_space = spaces.action_space(self._batch.task, self._rows, self._batch.masks)

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        spaces.follow(self.action_space, self._batch.masks)

    def _view(self, frame: Frame) -> tuple[Floats, Info]:
        info = {"action_mask": frame.masks[0].copy(), "outcome": Outcome(frame.outcomes.item())}
        if self._batch.task.self_play:
            info["side_rewards"] = frame.side_rewards[0].copy()
        if self._batch.task.game.takes_turns:
            info["agent"] = frame.agents.item()
        return frame.observations[0].copy(), info

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Floats, Info]:
        _check_options(options)
        view = self._view(self._batch.reset(seed))
        super().reset(seed=None if seed is None else int(seed))
        return view

    def step(self, action: Any) -> tuple[Floats, float, bool, bool, Info]:
        frame = self._batch.step(action, self._rows)
        observation, info = self._view(frame)
        ending = frame.terminated.item(), frame.truncated.item()
        return observation, frame.rewards.item(), *ending, info

    def render(self) -> Any:
        return self._batch.render(0)

    def close(self) -> None:
        self._batch.close()

    def action_masks(self) -> Mask:
        mask: Mask = self._batch.look().masks[0].copy()
        return mask

    def sample_legal_actions(self) -> Any:
        """Drawn from the environment's seed."""
        return self._batch.choose_actions(lib.rw_vector_sample)[0]

    def suggest_actions(self) -> Any:
        """What the game's own policy would do."""
        return self._batch.choose_actions(lib.rw_vector_suggest)[0]

    def state(self) -> Floats:
        """SMAC's global state, for a critic."""
        values: Floats = self._batch.overview()[0]
        return values

    def get_state(self) -> State:
        return self._batch.get_state()

    def set_state(self, state: State | Game | bytes) -> tuple[Floats, Info]:
        """Returns what `reset` does."""
        return self._view(self._batch.set_state(state))

    def clone_game(self) -> Game:
        """A copy of the game as it stands, to search or to look into."""
        return self._batch.clone(0)

    @property
    def skipped(self) -> dict[str, int]:
        """What play has met and not simulated."""
        return self._batch.skipped()


class VectorEnv(gymnasium.vector.VectorEnv[Floats, Any, NDArray[Any]]):
    """Many copies of Env. A step is one call into C, and the same on any number of threads."""

    def __init__(
        self,
        name: str,
        num_envs: int = 1,
        threads: int | None = None,
        *,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        **options: Any,
    ) -> None:
        mode = AutoresetMode(autoreset_mode)
        self._batch = batch = Batch(name, num_envs, threads, _RESTARTS[mode], **options)
        self._has_finals = mode == AutoresetMode.SAME_STEP
        self.num_envs = batch.count
        self.metadata = {**metadata_of(batch), "autoreset_mode": mode}
        self.render_mode = batch.render_mode
        self.single_observation_space = spaces.observation_space(batch.task, batch.seats[1:])
        self.single_action_space = spaces.action_space(batch.task, batch.seats[1:])
        self.observation_space = spaces.observation_space(batch.task, batch.seats)
        self.action_space = spaces.action_space(batch.task, batch.seats, batch.masks)

        # Gymnasium marks the environments that have each key, which here is all of them.
        self._everywhere = np.ones(batch.count, np.bool_)
        self._everywhere.flags.writeable = False

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        spaces.follow(self.action_space, self._batch.masks)

    def _info(self, frame: Frame) -> Info:
        info: Info = {"action_mask": frame.masks, "outcome": frame.outcomes}
        info["_action_mask"] = info["_outcome"] = self._everywhere
        if self._batch.task.self_play:
            info.update(side_rewards=frame.side_rewards, _side_rewards=self._everywhere)
        if self._batch.task.game.takes_turns:
            info.update(agent=frame.agents, _agent=self._everywhere)
        return info

    def reset(self, *, seed: Seeds = None, options: Info | None = None) -> tuple[Floats, Info]:
        """With options={"reset_mask": bools}, only those environments start again."""
        frame = self._batch.reset(seed, _check_options(options, "reset_mask").get("reset_mask"))
        if isinstance(seed, int):
            super().reset(seed=seed)
        return frame.observations, self._info(frame)

    def step(
        self, actions: Any
    ) -> tuple[Floats, Floats, NDArray[np.bool_], NDArray[np.bool_], Info]:
        frame = self._batch.step(actions, self._batch.seats)
        info = self._info(frame)
        if self._has_finals:
            ended = frame.terminated | frame.truncated
            info.update(final_obs=frame.final_observations, _final_obs=ended)
            info.update(
                final_info={"outcome": frame.outcomes, "_outcome": ended}, _final_info=ended
            )
        return frame.observations, frame.rewards, frame.terminated, frame.truncated, info

    def render(self) -> tuple[Any, ...] | None:
        pictures: list[Picture | None] = [self._batch.render(i) for i in range(self.num_envs)]
        return tuple(pictures) if self.render_mode else None

    def close_extras(self, **options: Any) -> None:
        self._batch.close()

    def action_masks(self) -> Mask:
        return self._batch.look().masks

    def sample_legal_actions(self) -> NDArray[np.int64]:
        """Drawn from the environments' seeds."""
        return self._batch.choose_actions(lib.rw_vector_sample)

    def suggest_actions(self) -> NDArray[np.int64]:
        """What the game's own policy would do."""
        return self._batch.choose_actions(lib.rw_vector_suggest)

    def state(self) -> Floats:
        """SMAC's global state, for a critic."""
        return self._batch.overview()

    def get_state(self) -> State:
        return self._batch.get_state()

    def set_state(self, state: State | Game | bytes) -> tuple[Floats, Info]:
        """Returns what `reset` does. A single game is given to every environment."""
        frame = self._batch.set_state(state)
        return frame.observations, self._info(frame)

    def clone_game(self, index: int) -> Game:
        """A copy of one game as it stands, to search or to look into."""
        return self._batch.clone(index)

    @property
    def skipped(self) -> dict[str, int]:
        """What play has met and not simulated."""
        return self._batch.skipped()
