"""From an environment's name to its game. This is all that differs between the games."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from rulewright._native import Paths, choose
from rulewright.cards import CardGame, CardSet
from rulewright.catalog import Catalog, load
from rulewright.game import Game
from rulewright.puzzles import Level, Puzzle, RuleSet, load_level, load_levels
from rulewright.smac import SmacGame

_ANY_COUNT = -(2**31), 2**31


@dataclass(frozen=True)
class Task:
    game: Game
    agent_names: list[str]
    bounds: tuple[float, float]  # Of an observation's values.
    has_agent_axis: bool = False  # Observations and actions have a row for each agent.
    self_play: bool = False
    opponent: str | None = None
    render_modes: tuple[str, ...] = ("ansi", "rgb_array")


def _smac(scenario: str, *, self_play: bool = False, **options: Any) -> Task:
    game = SmacGame(scenario, self_play=self_play, **options)
    sides = [game.side_of(agent) for agent in range(game.agent_count)]
    names = [f"ally_{number}" for number in range(sides.count(0))]
    names += [f"enemy_{number}" for number in range(sides.count(1))]
    return Task(game, names, (-1, 1), has_agent_axis=True, self_play=self_play)


def _puzzle(
    id: str,
    *,
    levels: Level | Paths = "@puzzles",
    rules: RuleSet | None = None,
    step_limit: int | None = 200,
) -> Task:
    if isinstance(levels, Level) and rules not in (None, levels.rules):
        raise ValueError(f"{levels} has the rules {levels.rules!r}; give {rules!r} to load_level")
    level = levels if isinstance(levels, Level) else load_level(levels, id or None, rules=rules)
    game = Puzzle(level, step_limit=step_limit)
    return Task(game, ["player_0"], (0, 1), render_modes=("ansi", "rgb_array", "text"))


def _cards(
    pack: str,
    *,
    rules: Catalog | Paths | None = None,
    decks: Sequence[str] | None = None,
    position: str | None = None,
    native: bool = False,
    opponent: str | None = None,
    self_play: bool = False,
) -> Task:
    if self_play and opponent is not None:
        raise ValueError("with self_play there is no opponent")
    game = CardGame(CardSet(f"@{pack}" if rules is None else rules, native), decks, position)
    bot = None if self_play else opponent or "random"
    return Task(game, ["player_0", "player_1"], _ANY_COUNT, self_play=self_play, opponent=bot)


_FAMILIES: dict[str, Callable[..., Task]] = {"smac": _smac, "cards": _cards, "puzzle": _puzzle}


def open_task(name: str, options: dict[str, Any]) -> Task:
    if not isinstance(name, str) or "/" not in name:
        raise ValueError(f"an environment has a name such as 'smac/3m', not {name!r}")
    family, _, member = name.partition("/")
    return choose("family of environments", family, _FAMILIES)(member, **options)


def environments() -> list[str]:
    """The names of the built-in environments."""
    scenarios = load("@smac").entries("scenario")
    return [
        *(f"smac/{id}" for id, fields in scenarios.items() if "army" in fields["first"]),
        "cards/frontier",
        *(f"puzzle/{level.id}" for level in load_levels("@puzzles")),
    ]
