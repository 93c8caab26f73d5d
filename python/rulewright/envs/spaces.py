"""Action spaces whose samples are legal, so that `env.step(env.action_space.sample())` works."""

from collections.abc import Callable
from typing import Any

import numpy as np
from gymnasium import spaces

from rulewright.envs.tasks import Task
from rulewright.game import Mask

Masks = Callable[[], Mask | None]


class _Legal(spaces.Space[Any]):
    """A copy or a pickle of the space no longer follows the game."""

    masks: Masks | None = None
    index: int | None = None  # Of its own among the masks' rows.

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "masks": None}

    def sample(self, mask: Any = None, probability: Any = None) -> Any:
        is_free = mask is None and probability is None
        legal = self.masks() if is_free and self.masks else None
        if legal is None:
            return super().sample(mask, probability)
        rows = legal.reshape(-1, legal.shape[-1])
        rows = rows if self.index is None else rows[self.index]
        draws = np.where(rows, self.np_random.random(rows.shape), -1)
        return draws.argmax(axis=-1).reshape(self.shape)[()]


class LegalDiscrete(_Legal, spaces.Discrete[np.int64]):
    pass


class LegalMultiDiscrete(_Legal, spaces.MultiDiscrete[np.int64]):
    pass


def action_space(
    task: Task, shape: tuple[int, ...], masks: Masks | None = None, index: int | None = None
) -> spaces.Space[Any]:
    count = task.game.action_count
    space = LegalMultiDiscrete(np.full(shape, count)) if shape else LegalDiscrete(count)
    space.masks, space.index = masks, index
    return space


def observation_space(task: Task, rows: tuple[int, ...]) -> spaces.Space[Any]:
    return spaces.Box(*task.bounds, rows + task.game.observation_shape, np.float32)


def state_space(task: Task) -> spaces.Box:
    return spaces.Box(-np.inf, np.inf, (task.game.overview_size,), np.float32)


def follow(space: spaces.Space[Any], masks: Masks) -> None:
    """Ties a space that was copied to the game that was copied with it."""
    assert isinstance(space, _Legal)
    space.masks = masks
