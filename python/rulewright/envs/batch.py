"""A vector of games in C, with the checks and the state that every kind of environment shares."""

import functools
import secrets
import threading
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

import numpy as np
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from rulewright._jobs import thread_count
from rulewright._native import (
    NULL,
    SEED_LIMIT,
    Callbacks,
    CData,
    Struct,
    as_seed,
    choose,
    ffi,
    lib,
    own,
    whole,
)
from rulewright.envs.frames import Frame, FramePool
from rulewright.envs.tasks import open_task
from rulewright.errors import ClosedError, InputError, require, warn_if_incomplete
from rulewright.game import Floats, Game, Mask, as_actions, read_bot
from rulewright.puzzles import Puzzle

Picture: TypeAlias = str | NDArray[np.uint8]
Seeds: TypeAlias = int | Iterable[int] | None

_STATE_VERSION = 1


@dataclass(frozen=True)
class State:
    """All that fixes an environment's future, later episodes too. Pickle it to store it."""

    games: tuple[bytes, ...]
    luck: tuple[tuple[int, int], ...]
    version: int = _STATE_VERSION

    def __repr__(self) -> str:
        return f"<State of {len(self.games)} games>"


def _restore(create: Callable[[], "Batch"], state: State | None) -> "Batch":
    batch = create()
    if state:
        batch.set_state(state)
    return batch


class Batch:
    """Its calls release the interpreter lock, so a lock of its own keeps other threads out."""

    def __init__(
        self,
        name: str,
        count: int = 1,
        threads: int | None = 1,
        restart: int = lib.RW_RESTART_NEVER,
        /,
        *,
        render_mode: str | None = None,
        illegal_actions: Literal["raise", "pass"] = "raise",
        **options: Any,
    ) -> None:
        self.count = whole("num_envs", count, 1, lib.RW_VECTOR_LIMIT)
        self.task = task = open_task(name, options)
        if render_mode is not None:
            choose("render mode", render_mode, dict.fromkeys(task.render_modes))
        self.render_mode = render_mode
        options.update(render_mode=render_mode, illegal_actions=illegal_actions)
        self._create = functools.partial(Batch, name, count, threads, restart, **options)

        self._callbacks = Callbacks()
        opponent = None if task.opponent is None else read_bot(task.opponent)
        treatments = {"raise": False, "pass": True}
        definition = Struct(
            "rw_vector_def",
            game=task.game.handle,
            count=self.count,
            threads=thread_count(threads),
            restart=restart,
            opponent=opponent,
            replaces_illegal=choose("treatment of illegal actions", illegal_actions, treatments),
            progress=self._callbacks.progress(),
        )
        out = ffi.new("rw_game_vector **")
        self._require(lib.rw_vector_create(definition.pointer, out))
        self._handle: CData = own(out[0], lib.rw_vector_destroy, task.game.handle, self._callbacks)

        self.seat_count: int = lib.rw_vector_seat_count(self._handle)
        self.seats = (self.count, self.seat_count) if task.has_agent_axis else (self.count,)
        has_finals = restart == lib.RW_RESTART_SAME_STEP
        layout = self.seats, task.game.observation_shape, task.game.action_count, has_finals
        self._frames = FramePool(*layout)
        self._actions = np.empty(self.seats, np.int64)
        self._action_buffer = ffi.from_buffer("int64_t[]", self._actions)
        self._refusal = ffi.new("rw_vector_refusal *")
        self._lock = threading.RLock()
        self._is_seeded = self._has_warned = False
        self._steps = 0

    is_ready = False

    def __reduce__(self) -> tuple[Callable[..., "Batch"], tuple[object, ...]]:
        return _restore, (self._create, self.get_state() if self.is_ready else None)

    def _require(self, status: int) -> None:
        if status != lib.RW_OK:
            self.is_ready = False
            self._callbacks.reraise()
            require(status)

    def _open(self) -> CData:
        if self._handle is None:
            raise ClosedError("this environment has been closed")
        return self._handle

    def _ready(self) -> CData:
        if not self.is_ready:
            self._open()
            raise ResetNeeded("call reset() first")
        return self._handle

    def close(self) -> None:
        with self._lock:
            if self.is_ready:
                self._warn_if_incomplete()
            self._handle, self.is_ready = None, False
            self._frames.clear()

    # Playing

    def _read_seeds(self, seed: Seeds) -> list[int] | None:
        if seed is None and self._is_seeded:
            return None
        if isinstance(seed, Iterable):
            seeds = [as_seed(each) for each in seed]
            if len(seeds) != self.count:
                raise ValueError(f"give one seed or {self.count}, not {len(seeds)}")
            return seeds
        first = secrets.randbits(64) if seed is None else as_seed(seed)
        return [(first + index) % SEED_LIMIT for index in range(self.count)]

    def reset(self, seed: Seeds, chosen: Any = None) -> Frame:
        """As in Gymnasium, game `i` takes the seed plus `i`."""
        with self._lock:
            handle = self._open() if chosen is None else self._ready()
            marks = None if chosen is None else np.asarray(chosen)
            if marks is not None and (marks.dtype != np.bool_ or marks.shape != (self.count,)):
                raise ValueError(f"reset_mask must be {self.count} bools")
            seeds = self._read_seeds(seed) or NULL
            self._require(
                lib.rw_vector_reset(handle, seeds, NULL if marks is None else marks.tolist())
            )
            self.is_ready = self._is_seeded = True
            return self.look()

    def look(self) -> Frame:
        with self._lock:
            handle = self._ready()
            frame = self._frames.take()
            lib.rw_vector_look(handle, frame.pointer)
            return frame

    def step(self, actions: Any, shape: tuple[int, ...]) -> Frame:
        """`shape` is the one that the caller's actions must have."""
        with self._lock:
            handle = self._ready()
            given = as_actions(actions, shape)
            # Asking every game takes long, so this is done ever more rarely.
            if self._steps & (self._steps - 1) == 0:
                self._warn_if_incomplete()
            self._actions[...] = given
            frame = self._frames.take()
            status = lib.rw_vector_step(handle, self._action_buffer, frame.pointer, self._refusal)
            if status == lib.RW_ERROR_ARGUMENT:
                raise self._explain_refusal(given)
            self._require(status)
            self._steps += 1
            return frame

    def _explain_refusal(self, actions: NDArray[np.integer[Any]]) -> Exception:
        index, seat = self._refusal.game, self._refusal.seat
        where = f" in environment {index}" if self.count > 1 else ""
        if self._refusal.is_over:
            return ResetNeeded(f"the episode{where} is over; call reset()")
        with self.borrow(index) as game:
            agent = game.acting[0] if game.takes_turns else seat
            return game._refuse(agent, int(actions.reshape(self.count, -1)[index, seat]), where)

    def choose_actions(self, function: Callable[[CData, CData], None]) -> NDArray[np.int64]:
        with self._lock:
            function(self._ready(), self._action_buffer)
            return self._actions.copy()

    def masks(self) -> Mask | None:
        """None until a reset."""
        with self._lock:
            if not self.is_ready:
                return None
            masks = np.empty((*self.seats, self.task.game.action_count), np.int8)
            buffer = ffi.from_buffer("uint8_t[]", masks)
            lib.rw_vector_look(self._handle, ffi.new("rw_vector_frame *", {"masks": buffer}))
            return masks

    def overview(self) -> Floats:
        with self._lock:
            handle = self._ready()
            if self.task.game.overview_size == 0:
                raise NotImplementedError("this game has no state beyond its observations")
            values = np.empty((self.count, self.task.game.overview_size), np.float32)
            lib.rw_vector_overview(handle, ffi.from_buffer("float[]", values))
            return values

    # Single games

    @contextmanager
    def borrow(self, index: int) -> Iterator[Game]:
        """One of the games, to be read and not changed."""
        with self._lock:
            pointer = lib.rw_vector_game(self._ready(), whole("index", index, 0, self.count - 1))
            yield self.task.game._over(pointer)

    def clone(self, index: int) -> Game:
        with self.borrow(index) as game:
            return game.clone()

    def render(self, index: int) -> Picture | None:
        with self.borrow(index) as game:
            if self.render_mode == "text" and isinstance(game, Puzzle):
                return game.text()
            viewer = None if self.task.opponent is None else 0
            if self.render_mode == "ansi":
                return game.ansi(viewer)
            return game.rgb_array(viewer) if self.render_mode else None

    def skipped(self) -> dict[str, int]:
        counts: Counter[str] = Counter()
        for index in range(self.count):
            with self.borrow(index) as game:
                counts.update(game.skipped)
        return dict(counts)

    def _warn_if_incomplete(self) -> None:
        if not self._has_warned and (skipped := self.skipped()):
            self._has_warned = True
            warn_if_incomplete(skipped)

    # The state

    def _luck(self, index: int) -> tuple[int, int]:
        luck = lib.rw_vector_luck_of(self._handle, index)
        return luck.episodes, luck.samples

    def get_state(self) -> State:
        with self._lock:
            games = []
            for index in range(self.count):
                with self.borrow(index) as game:
                    games.append(game.save())
            return State(tuple(games), tuple(map(self._luck, range(self.count))))

    def _as_state(self, state: State | Game | bytes) -> State:
        if isinstance(state, Game | bytes):
            saved = state.save() if isinstance(state, Game) else state
            return State((saved,) * self.count, tuple(map(self._luck, range(self.count))))
        if not isinstance(state, State):
            raise TypeError(f"a state is a State, a Game or its bytes, not {type(state).__name__}")
        if state.version != _STATE_VERSION:
            raise InputError("this state was saved by a later release")
        if len(state.games) != self.count:
            raise InputError(f"this state holds {len(state.games)} games, not {self.count}")
        return state

    def set_state(self, state: State | Game | bytes) -> Frame:
        with self._lock:
            handle = self._open()
            state = self._as_state(state)
            loaded = []
            for saved, luck in zip(state.games, state.luck, strict=True):
                game = self.task.game.clone()
                game.load(saved)
                loaded.append((game, tuple(map(as_seed, luck))))
            self.is_ready = False
            for index, (game, streams) in enumerate(loaded):
                self._require(lib.rw_vector_put(handle, index, game.handle, streams))
            self.is_ready = self._is_seeded = True
            return self.look()
