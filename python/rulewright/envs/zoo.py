"""PettingZoo's environments: parallel for battles, and turn-based for cards."""

from typing import Any

import gymnasium
import numpy as np
import pettingzoo
from gymnasium.error import ResetNeeded

from rulewright._native import choose
from rulewright.envs import spaces
from rulewright.envs.batch import Batch, State
from rulewright.envs.frames import Frame
from rulewright.envs.gym import Info, metadata_of
from rulewright.game import Floats, Game, Outcome

Observation = dict[str, Any]
Space = gymnasium.spaces.Space[Any]


class _Agents:
    """What the two kinds share. An observation holds "observation" and "action_mask"."""

    agents: list[str]

    def _open(self, name: str, options: dict[str, Any]) -> None:
        self._batch = batch = Batch(name, **options)
        task = batch.task
        self.metadata = {**metadata_of(batch), "name": name, "is_parallelizable": False}
        self.render_mode = batch.render_mode
        self.possible_agents = list(task.agent_names)
        self.agents = []
        self._numbers = {agent: number for number, agent in enumerate(task.agent_names)}
        self._sides = [task.game.side_of(number) for number in self._numbers.values()]
        self.observation_spaces: dict[str, Space] = {}
        self.action_spaces: dict[str, Space] = {}
        for agent, number in self._numbers.items():
            self.observation_spaces[agent] = gymnasium.spaces.Dict(
                observation=spaces.observation_space(task, ()),
                action_mask=gymnasium.spaces.Box(0, 1, (task.game.action_count,), np.int8),
            )
            seat = 0 if task.game.takes_turns else number
            self.action_spaces[agent] = spaces.action_space(task, (), batch.masks, seat)
        if task.game.overview_size > 0:
            self.state_space = spaces.state_space(task)

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        for space in self.action_spaces.values():
            spaces.follow(space, self._batch.masks)

    def _rewards(self, frame: Frame) -> dict[str, float]:
        rewards = frame.side_rewards[0].tolist()
        return {agent: rewards[self._sides[number]] for agent, number in self._numbers.items()}

    def _infos(self, frame: Frame) -> dict[str, Info]:
        outcome = Outcome(frame.outcomes.item())
        return {agent: {"outcome": outcome} for agent in self._numbers}

    def _endings(self, frame: Frame) -> tuple[dict[str, bool], dict[str, bool]]:
        return (
            dict.fromkeys(self._numbers, frame.terminated.item()),
            dict.fromkeys(self._numbers, frame.truncated.item()),
        )

    def observation_space(self, agent: str) -> Space:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Space:
        return self.action_spaces[agent]

    def render(self) -> Any:
        return self._batch.render(0)

    def close(self) -> None:
        self._batch.close()

    def state(self) -> Floats:
        values: Floats = self._batch.overview()[0]
        return values

    def get_state(self) -> State:
        return self._batch.get_state()

    def clone_game(self) -> Game:
        """A copy of the game as it stands, to search or to look into."""
        return self._batch.clone(0)

    @property
    def skipped(self) -> dict[str, int]:
        """What play has met and not simulated."""
        return self._batch.skipped()


class ParallelEnv(_Agents, pettingzoo.ParallelEnv[str, Observation, int]):
    """As in SMAC, a dead agent stays until the end, and shares its side's reward."""

    def __init__(self, name: str, **options: Any) -> None:
        self._open(name, options)
        if self._batch.task.game.takes_turns:
            raise ValueError(f"{name} is a game of turns; use make_aec")

    def _view(self, frame: Frame) -> tuple[dict[str, Observation], dict[str, Info]]:
        self.agents = [] if frame.outcomes.item() else list(self.possible_agents)
        shape = self._batch.task.game.observation_shape
        rows = frame.observations.reshape(-1, *shape).copy()
        masks = frame.masks.reshape(len(rows), -1).copy()
        observations = {
            agent: {"observation": rows[number], "action_mask": masks[number]}
            for agent, number in self._numbers.items()
        }
        return observations, self._infos(frame)

    def reset(
        self, seed: int | None = None, options: Info | None = None
    ) -> tuple[dict[str, Observation], dict[str, Info]]:
        return self._view(self._batch.reset(seed))

    def step(
        self, actions: dict[str, int]
    ) -> tuple[
        dict[str, Observation], dict[str, float], dict[str, bool], dict[str, bool], dict[str, Info]
    ]:
        if not isinstance(actions, dict):
            raise TypeError(f"actions must be a dict by agent, not {type(actions).__name__}")
        if not self.agents:
            self._batch.look()
            raise ResetNeeded("the episode is over; call reset()")
        if actions.keys() != self._numbers.keys():
            raise ValueError(f"give an action for each of {self.agents}, not for {list(actions)}")
        frame = self._batch.step([actions[agent] for agent in self._numbers], (len(actions),))
        observations, infos = self._view(frame)
        return observations, self._rewards(frame), *self._endings(frame), infos

    def set_state(
        self, state: State | Game | bytes
    ) -> tuple[dict[str, Observation], dict[str, Info]]:
        """Returns what `reset` does."""
        return self._view(self._batch.set_state(state))


class AecEnv(_Agents, pettingzoo.AECEnv[str, Observation, int | None]):
    """An agent may act several times in a row, as its turn goes on."""

    def __init__(self, name: str, **options: Any) -> None:
        self._open(name, {"self_play": True, **options} if name.startswith("cards/") else options)
        task = self._batch.task
        if not task.game.takes_turns or task.opponent:
            raise ValueError(
                "make_aec is for a game of turns without a bot; for agents that act together, use "
                "make_parallel and pettingzoo.utils.parallel_to_aec"
            )

    def _take_in(self, frame: Frame) -> None:
        self.rewards = self._rewards(frame)
        self.terminations, self.truncations = self._endings(frame)
        self.infos = self._infos(frame)
        self.agent_selection = self.possible_agents[frame.agents.item()]

    def _begin(self, frame: Frame) -> None:
        self.agents = list(self.possible_agents)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        vars(self).pop("_skip_agent_selection", None)  # PettingZoo's, from an episode's end.
        self._take_in(frame)

    def reset(self, seed: int | None = None, options: Info | None = None) -> None:
        self._begin(self._batch.reset(seed))

    def set_state(self, state: State | Game | bytes) -> None:
        self._begin(self._batch.set_state(state))

    def observe(self, agent: str) -> Observation:
        number = choose("agent", agent, self._numbers)
        with self._batch.borrow(0) as game:
            return {"observation": game.observe(number), "action_mask": game.action_mask(number)}

    def step(self, action: int | None) -> None:
        with self._batch.borrow(0) as game:
            is_over = game.is_over
        if not self.agents:
            raise ResetNeeded("the episode is over; call reset()")
        if is_over:
            self._was_dead_step(action)
            return
        actor = self.agent_selection
        self._take_in(self._batch.step(action, ()))
        self._cumulative_rewards[actor] = 0
        self._accumulate_rewards()
