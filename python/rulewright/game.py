"""What every game can do, and the computer players for any of them."""

import enum
import functools
from collections.abc import Callable, Sequence
from typing import Any, SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import NDArray
from typing_extensions import Self

from rulewright import scene
from rulewright._native import (
    DEFAULT_ALLOCATOR,
    CData,
    as_seed,
    decode,
    encode,
    ffi,
    instance,
    lib,
    own,
    saved_by,
    whole,
)
from rulewright.errors import IllegalActionError, Messages, require, warn_if_incomplete

Floats: TypeAlias = NDArray[np.float32]
Mask: TypeAlias = NDArray[np.int8]

_SPECTATOR = 2**32 - 1
_MOST_LISTED = 20


class Outcome(enum.IntEnum):
    """A lone player is the first side, and loses when the second wins."""

    UNDECIDED = lib.RW_OUTCOME_UNDECIDED
    FIRST_WINS = lib.RW_OUTCOME_FIRST_WINS
    SECOND_WINS = lib.RW_OUTCOME_SECOND_WINS
    DRAW = lib.RW_OUTCOME_DRAW


def as_actions(actions: Any, shape: tuple[int, ...]) -> NDArray[np.integer[Any]]:
    array = np.asarray(actions)
    if array.dtype.kind not in "iu":
        raise TypeError(f"actions must be integers, not {array.dtype.name}")
    if array.shape != shape:
        raise ValueError(f"actions must have the shape {shape}, not {array.shape}")
    return array


def _restore(create: Callable[[], "Game"], state: bytes) -> "Game":
    game = create()
    game.load(state)
    return game


class Game:
    """One game in progress. It belongs to one thread at a time, and can be copied and pickled."""

    takes_turns = False

    def __init__(self, pointer: CData, needs: object, create: Callable[[], "Game"]) -> None:
        """Takes over `pointer`, which `needs` must outlive. `create` makes another like it."""
        self.handle = own(pointer, lib.rw_game_destroy, needs)
        self._needs = needs
        self._create = create
        shape = lib.rw_game_describe(pointer)
        self.agent_count: int = shape.agent_count
        self.action_count: int = shape.action_count
        self.observation_shape: tuple[int, ...] = (shape.observation_size,)
        self.overview_size: int = shape.overview_size

    def _over(self, handle: CData) -> Self:
        """The same wrapper for a clone of this game."""
        other = object.__new__(type(self))
        other.__dict__.update(self.__dict__, handle=handle)
        return other

    def clone(self) -> Self:
        out = ffi.new("rw_game **")
        require(lib.rw_game_clone(self.handle, out))
        return self._over(own(out[0], lib.rw_game_destroy, self._needs))

    def __copy__(self) -> Self:
        return self.clone()

    def __deepcopy__(self, memo: object) -> Self:
        return self.clone()

    def __reduce__(self) -> tuple[Callable[..., "Game"], tuple[object, ...]]:
        return _restore, (self._create, self.save())

    def _agent(self, agent: int) -> int:
        return whole("agent", agent, 0, self.agent_count - 1)

    def _agent_or_acting(self, agent: int | None) -> int:
        if agent is None and self.agent_count > 1 and not self.takes_turns:
            raise TypeError("name an agent: in this game they act together")
        return next(iter(self.acting), 0) if agent is None else self._agent(agent)

    # Playing

    def reset(self, seed: int) -> None:
        """The same seed and actions give the same game, bit for bit."""
        require(lib.rw_game_reset(self.handle, as_seed(seed)))

    @property
    def acting(self) -> list[int]:
        """The agents that have a decision to make. Below, None stands for the only one."""
        agents = ffi.new("uint32_t[]", self.agent_count)
        return list(agents[0 : lib.rw_game_list_acting(self.handle, agents)])

    def legal_actions(self, agent: int | None = None) -> list[int]:
        actions = ffi.new("uint32_t[]", self.action_count)
        count = lib.rw_game_list_legal(self.handle, self._agent_or_acting(agent), actions)
        return sorted(ffi.unpack(actions, count))

    def action_mask(self, agent: int | None = None) -> Mask:
        mask = np.empty(self.action_count, np.int8)
        legal = ffi.from_buffer("uint8_t[]", mask)
        lib.rw_game_legal_actions(self.handle, self._agent_or_acting(agent), legal)
        return mask

    def action_name(self, action: int, agent: int | None = None) -> str:
        """What a legal action would do now, in a few words."""
        number = whole("action", action, 0, self.action_count - 1)
        label = lib.rw_game_name_action(self.handle, self._agent_or_acting(agent), number)
        return decode(label.text)

    def suggest(self, agent: int | None = None) -> int:
        """What the game's own policy would do."""
        return int(lib.rw_game_suggest(self.handle, self._agent_or_acting(agent)))

    def _refuse(self, agent: int, action: int, where: str = "") -> IllegalActionError:
        legal = self.legal_actions(agent)
        listed = ", ".join(map(str, legal[:_MOST_LISTED])) + ", ..." * (len(legal) > _MOST_LISTED)
        return IllegalActionError(
            f"action {action} is not legal for agent {agent}{where}; it may take {listed or 0}"
        )

    def step(self, actions: SupportsIndex | Sequence[int] | NDArray[np.integer[Any]]) -> None:
        """Takes one action where one agent acts, and otherwise one for each agent."""
        given = np.asarray(actions)
        if self.takes_turns or (self.agent_count == 1 and given.ndim == 0):
            self._take([as_actions(given, ()).item()] * self.agent_count)
        else:
            self._take(as_actions(given, (self.agent_count,)).tolist())
        if self.is_over:
            warn_if_incomplete(self.skipped)

    def _take(self, numbers: list[int]) -> None:
        """The step itself, given an action for every agent."""
        if self.is_over:
            raise IllegalActionError("the game is over")
        assert len(numbers) == self.agent_count
        in_range = [
            each if 0 <= each < self.action_count else self.action_count for each in numbers
        ]
        status = lib.rw_game_step(self.handle, in_range)
        if status == lib.RW_ERROR_ARGUMENT:
            is_legal = functools.partial(lib.rw_game_is_legal, self.handle)
            agent = next(each for each in self.acting if not is_legal(each, in_range[each]))
            raise self._refuse(agent, numbers[agent])
        require(status)

    def play_out(self) -> Outcome:
        """Plays a battle to its end, with the game's own policy for every agent."""
        require(lib.rw_game_play_out(self.handle), "only a battle can play itself; use a Bot")
        warn_if_incomplete(self.skipped)
        return self.outcome

    # How things stand

    @property
    def tick(self) -> int:
        """Ticks in a battle, and otherwise steps."""
        return int(lib.rw_game_tick(self.handle))

    @property
    def outcome(self) -> Outcome:
        return Outcome(lib.rw_game_outcome(self.handle))

    @property
    def is_over(self) -> bool:
        return bool(lib.rw_game_outcome(self.handle))

    @property
    def is_truncated(self) -> bool:
        """Whether it is over only because a limit on its length cut it short."""
        return bool(lib.rw_game_is_truncated(self.handle))

    @property
    def skipped(self) -> dict[str, int]:
        """What play has met and not simulated."""
        return {}

    def side_of(self, agent: int) -> int:
        return int(lib.rw_game_side_of(self.handle, self._agent(agent)))

    def reward(self, agent: int = 0) -> float:
        """What the last step earned."""
        return float(lib.rw_game_reward(self.handle, self._agent(agent)))

    def observe(self, agent: int | None = None) -> Floats:
        values = np.empty(self.observation_shape, np.float32)
        buffer = ffi.from_buffer("float[]", values)
        lib.rw_game_observe(self.handle, self._agent_or_acting(agent), buffer)
        return values

    def overview(self) -> Floats:
        """A view of the whole game, as a learner's critic takes. Empty if the game has none."""
        values = np.empty(self.overview_size, np.float32)
        lib.rw_game_overview(self.handle, ffi.from_buffer("float[]", values))
        return values

    def _scene(self, viewer: int | None) -> list[scene.Figure]:
        return scene.read_scene(self.handle, _SPECTATOR if viewer is None else self._agent(viewer))

    def ansi(self, viewer: int | None = None) -> str:
        """A picture for a terminal. Without a viewer, nothing is hidden."""
        return scene.to_ansi(self._scene(viewer))

    def rgb_array(self, viewer: int | None = None) -> NDArray[np.uint8]:
        return scene.to_rgb(self._scene(viewer))

    # The state

    @property
    def hash(self) -> int:
        """Covers everything that can affect the future, and is the same on every platform."""
        return int(lib.rw_game_hash(self.handle))

    @property
    def search_key(self) -> int:
        """Equal for one position however it was reached."""
        return int(lib.rw_game_search_key(self.handle))

    def redeal(self, viewer: int, seed: int) -> None:
        """Draws afresh all that `viewer` cannot know, future luck included."""
        require(lib.rw_game_redeal(self.handle, self._agent(viewer), as_seed(seed)))

    def save(self) -> bytes:
        """The state, as bytes that any platform and any later release can load."""
        return saved_by(lib.rw_game_save, self.handle)

    def load(self, state: bytes) -> None:
        """Refuses a state that is damaged or from other rules, and then changes nothing."""
        if not isinstance(state, bytes | bytearray):
            raise TypeError(f"a saved state is bytes, not {type(state).__name__}")
        stored = {"bytes": ffi.from_buffer(state), "size": len(state), "name": ffi.NULL}
        messages = Messages()
        messages.require(lib.rw_game_load(self.handle, stored, messages.handle))


def read_bot(name: str) -> CData:
    definition = ffi.new("rw_bot_def *")
    messages = Messages()
    messages.require(lib.rw_bot_read(encode(name), messages.handle, definition))
    return definition


class Bot:
    """A computer player for a game and its clones. It does not see the cards that are hidden.

    `name` is "policy", "random", "greedy", "search" or, with its simulations, "search:200"."""

    def __init__(self, game: Game, name: str = "search", seed: int = 1) -> None:
        instance("game", game, Game)
        out = ffi.new("rw_bot **")
        definition = read_bot(name)
        require(lib.rw_bot_create(game.handle, definition[0], DEFAULT_ALLOCATOR, out))
        self._handle = own(out[0], lib.rw_bot_destroy, game.handle)
        self._create = game._create
        lib.rw_bot_seed(self._handle, as_seed(seed))

    def choose(self, game: Game, agent: int | None = None) -> int:
        if instance("game", game, Game)._create is not self._create:
            raise ValueError("a bot plays only the game that it was made for, and its clones")
        action = ffi.new("uint32_t *")
        status = lib.rw_bot_choose(self._handle, game.handle, game._agent_or_acting(agent), action)
        require(status, "that agent has no decision to make")
        return int(action[0])
