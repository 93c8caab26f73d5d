"""The arrays that steps fill."""

import sys

import numpy as np

from rulewright._native import ffi

_MOST_KEPT = 3
_FIELDS = dict(ffi.typeof("rw_vector_frame").fields)


class Frame:
    """An rw_vector_frame. Each array has a row for each game."""

    def __init__(
        self, seats: tuple[int, ...], observation: tuple[int, ...], actions: int, has_finals: bool
    ) -> None:
        count = seats[0]
        self.observations = np.empty(seats + observation, np.float32)
        self.masks = np.empty((*seats, actions), np.int8)
        self.agents = np.empty(count, np.int32)
        self.rewards = np.empty(count, np.float32)
        self.side_rewards = np.empty((count, 2), np.float32)
        self.terminated = np.empty(count, np.bool_)
        self.truncated = np.empty(count, np.bool_)
        self.outcomes = np.empty(count, np.int8)
        if has_finals:
            self.final_observations = np.zeros(seats + observation, np.float32)

        arrays = dict(vars(self))
        self._arrays = tuple(arrays.values())
        self._buffers = {
            name: ffi.from_buffer(_FIELDS[name].type, arrays.pop(name)) for name in list(arrays)
        }
        self.pointer = ffi.new("rw_vector_frame *", self._buffers)
        self._own_references = self._count_references()

    def _count_references(self) -> int:
        return sum(map(sys.getrefcount, self._arrays))

    @property
    def is_held(self) -> bool:
        """Whether anything else has one of the arrays, or a view or tensor of one."""
        return self._count_references() != self._own_references


class FramePool:
    """Uses a frame again only once the caller has let go of it. So a usual loop allocates nothing,
    and an observation that is kept never changes."""

    def __init__(
        self, seats: tuple[int, ...], observation: tuple[int, ...], actions: int, has_finals: bool
    ) -> None:
        self._layout = seats, observation, actions, has_finals
        self._frames: list[Frame] = []

    def take(self) -> Frame:
        for frame in self._frames:
            if not frame.is_held:
                return frame
        self._frames = [*self._frames[1 - _MOST_KEPT :], Frame(*self._layout)]
        return self._frames[-1]

    def clear(self) -> None:
        self._frames = []
