"""Puzzles whose rules lie on the board as words: loading, playing and solving them."""

import enum
import functools
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from rulewright._jobs import run_job, thread_count
from rulewright._native import (
    CData,
    Paths,
    Progress,
    StrPath,
    Struct,
    as_seed,
    capture,
    choose,
    decode,
    decode_all,
    encode,
    ffi,
    instance,
    items,
    lib,
    one_or_many,
    own,
    record,
    whole,
)
from rulewright.errors import ArgumentError, Messages, require, warn_if_incomplete
from rulewright.game import Game

RuleSet = Literal["baba", "keke", "classic"]

_RULE_SETS = {
    None: lib.RW_PUZZLE_RULES_OF_FILE,
    "baba": lib.RW_PUZZLE_RULES_BABA,
    "keke": lib.RW_PUZZLE_RULES_KEKE,
    "classic": lib.RW_PUZZLE_RULES_CLASSIC,
}


class Move(enum.IntEnum):
    """A puzzle's actions. The first four are also facings."""

    RIGHT = lib.RW_MOVE_RIGHT
    UP = lib.RW_MOVE_UP
    LEFT = lib.RW_MOVE_LEFT
    DOWN = lib.RW_MOVE_DOWN
    WAIT = lib.RW_MOVE_WAIT

    @staticmethod
    def parse(letters: str) -> list["Move"]:
        """Reads letters such as "RRUW". Spaces and dashes are passed over."""
        move = ffi.new("rw_move *")
        moves = []
        for letter in "".join(letters.replace("-", "").split()):
            if not letter.isascii() or not lib.rw_move_parse(letter.encode(), move):
                raise ArgumentError(f"{letter!r} is no move; use R, U, L, D, or W to wait")
            moves.append(Move(move[0]))
        return moves


@dataclass(frozen=True)
class _LevelSources:
    paths: tuple[str, ...]
    text: str | None
    rules: RuleSet | None

    def load(self) -> CData:
        rules = choose("rule set", self.rules, _RULE_SETS)
        definition = Struct("rw_levels_def", text=self.text, rules=rules)
        definition.set(paths=definition.texts(self.paths), path_count=len(self.paths))
        levels = Messages().create("rw_levels", lib.rw_levels_load, definition.pointer)
        return own(levels, lib.rw_levels_destroy)


def _level_again(sources: _LevelSources, index: int) -> "Level":
    return Level(sources, sources.load(), index)


class Level:
    """A constant level. Its size includes the border; `kinds` names an observation's planes."""

    def __init__(self, sources: _LevelSources, levels: CData, index: int) -> None:
        self._sources, self._levels, self._index = sources, levels, index
        self.handle = lib.rw_levels_at(levels, index)
        info = lib.rw_level_describe(self.handle)
        self.id, self.name, self.author = decode(info.id), decode(info.name), decode(info.author)
        self.rules = decode(lib.rw_puzzle_rules_name(info.rules))
        self.width: int = info.width
        self.height: int = info.height
        self.solutions = decode_all(info.solutions, info.solution_count)
        kinds = (lib.rw_level_kind(self.handle, number) for number in range(info.kind_count))
        self.kinds = tuple(decode(kind.name) for kind in kinds)

    def __reduce__(self) -> tuple[object, tuple[_LevelSources, int]]:
        return _level_again, (self._sources, self._index)

    def __repr__(self) -> str:
        return f"<Level {self.id}, {self.width} by {self.height}>"

    def is_border(self, x: int, y: int) -> bool:
        place = whole("x", x, 0, self.width - 1), whole("y", y, 0, self.height - 1)
        return bool(lib.rw_level_is_border(self.handle, *place))


def load_levels(
    *paths: StrPath, text: str | None = None, rules: RuleSet | None = None
) -> list[Level]:
    """Every level in these files, folders and "@puzzles", and in `text`."""
    sources = _LevelSources(one_or_many(paths), text, rules)
    levels = sources.load()
    return [Level(sources, levels, index) for index in range(lib.rw_levels_count(levels))]


def load_level(paths: Paths, id: str | None = None, *, rules: RuleSet | None = None) -> Level:
    """The level with this id or display name, or else the only one."""
    levels = load_levels(*one_or_many(paths), rules=rules)
    messages = Messages()
    wanted = ffi.NULL if id is None else encode(id)
    found = lib.rw_levels_find(levels[0]._levels, wanted, messages.handle)
    messages.require(lib.RW_OK if found else lib.RW_ERROR_ARGUMENT)
    return next(level for level in levels if level.handle == found)


@dataclass(frozen=True)
class Piece:
    """Names are "baba", or "text_baba" for the word. `y` grows downwards."""

    name: str
    x: int
    y: int
    facing: Move
    is_you: bool


class Puzzle(Game):
    """A level in play: a game for one agent, whose actions are the moves."""

    def __init__(self, level: Level, *, seed: int = 1, step_limit: int | None = None) -> None:
        self.level = instance("level", level, Level)
        limit = 0 if step_limit is None else whole("step_limit", step_limit, 1, 2**32 - 1)
        definition = Struct("rw_puzzle_def", seed=as_seed(seed), step_limit=limit)
        out = ffi.new("rw_puzzle **")
        require(lib.rw_puzzle_create(level.handle, definition.pointer, out))
        create = functools.partial(Puzzle, level, seed=seed, step_limit=step_limit)
        super().__init__(lib.rw_puzzle_game(out[0]), level, create)
        planes = self.observation_shape[0] // (level.height * level.width)
        self.observation_shape = (planes, level.height, level.width)

    @property
    def _puzzle(self) -> CData:
        return lib.rw_puzzle_of_game(self.handle)

    def _look(self) -> CData:
        view = ffi.new("rw_puzzle_view *")
        require(lib.rw_puzzle_look(self._puzzle, view))
        return view

    def play(self, moves: str) -> None:
        """Plays letters such as "RRUW", until they run out or the game is over."""
        for move in Move.parse(moves):
            if self.is_over:
                break
            require(lib.rw_puzzle_step(self._puzzle, move))
        warn_if_incomplete(self.skipped)

    @property
    def ending(self) -> str:
        """Such as "open", "win" or "infinite-loop"."""
        return decode(lib.rw_puzzle_outcome_name(lib.rw_puzzle_describe(self._puzzle).outcome))

    @property
    def pieces(self) -> list[Piece]:
        view = self._look()
        return [
            record(Piece, piece, name=decode(piece.kind.name), facing=Move(piece.facing))
            for piece in items(view.pieces, view.piece_count)
        ]

    @property
    def rules(self) -> list[str]:
        """Those in force, such as "baba is you"."""
        view = self._look()
        return [decode(rule.text) for rule in items(view.rules, view.rule_count)]

    @property
    def skipped(self) -> dict[str, int]:
        if not lib.rw_puzzle_is_incomplete(self._puzzle):
            return {}
        status = lib.rw_puzzle_describe(self._puzzle)
        return {decode(status.missing_word) or "the world map": 1}

    def ansi(self, viewer: int | None = None) -> str:
        return capture(
            lambda output: lib.rw_report_puzzle(self._puzzle, output), lib.RW_STYLE_COLOR
        )

    def text(self) -> str:
        """The position in plain words, for a language model."""
        level = self.level
        places: dict[str, list[str]] = {}
        for piece in self.pieces:
            is_word = piece.name.startswith("text_")
            name = f"the word {piece.name.removeprefix('text_').upper()}" if is_word else piece.name
            places.setdefault(name + " (you)" * piece.is_you, []).append(f"({piece.x}, {piece.y})")
        inside = ((x, y) for y in range(1, level.height - 1) for x in range(1, level.width - 1))
        if blocked := [f"({x}, {y})" for x, y in inside if level.is_border(x, y)]:
            places["blocked"] = blocked

        moves = ", ".join(f"{move.value} {move.name.lower()}" for move in Move)
        lines = [
            f"Places are (x, y): x runs right from 1 to {level.width - 2}, "
            f"and y runs down from 1 to {level.height - 2}.",
            "Rules in force:",
            *(f"- {rule.upper()}" for rule in self.rules),
            "On the board:",
            *(f"- {name}: {', '.join(places[name])}" for name in sorted(places)),
            f"The level is over: {self._verdict()}." if self.is_over else f"Actions: {moves}.",
        ]
        return "\n".join(lines)

    def _verdict(self) -> str:
        if self.ending != "open":
            return self.ending
        return "out of moves" if self.is_truncated else "nothing is YOU"


@dataclass(frozen=True)
class Solution:
    """`moves` is None unless the level is solved, and none has fewer than `at_least`. `reason` says
    why the answer says no more than it does."""

    level: str
    result: Literal["solved", "unsolvable", "unknown"]
    moves: str | None
    is_shortest: bool
    at_least: int
    is_incomplete: bool
    reason: str
    states: int
    seconds: float


def solve(
    level: Level,
    *,
    seconds: float = 10,
    after: str | None = None,
    without: str | Iterable[str] = (),
    shortest: bool = True,
    memory_bytes: int | None = None,
    seed: int = 1,
    threads: int | None = None,
    progress: Progress | None = None,
) -> Solution:
    """Finds the shortest solution, or proves that there is none, within `seconds` of CPU time.

    `after` gives moves to make first, and `without` rules such as "rock is win" not to rely on."""
    instance("level", level, Level)
    if not seconds > 0:
        raise ValueError(f"seconds must be above 0, not {seconds}")
    banned = one_or_many(without)
    definition = Struct("rw_solve_def", lib.rw_solve_defaults(), **{"from": after})
    definition.set(
        levels=definition.keep("rw_level *[]", [definition.hold(level).handle]),
        level_count=1,
        without=definition.texts(banned),
        without_count=len(banned),
        takes_any=not shortest,
        seconds=seconds,
        memory_bytes=memory_bytes,
        seed=as_seed(seed),
        threads=thread_count(threads),
    )
    result = run_job("rw_solve_result", lib.rw_solve, definition, progress)
    answer = result.answers[0]
    if answer.is_incomplete:
        warn_if_incomplete([decode(answer.reason)])
    return record(
        Solution, answer, level=level.id, result=decode(lib.rw_answer_type_name(answer.type))
    )
