"""What fights come to. Every list of rows here goes straight into pandas.DataFrame."""

from dataclasses import dataclass, field
from typing import NamedTuple

from rulewright._native import CData, capture, decode, decode_all, items, lib, record, tally


class Interval(NamedTuple):
    """A proportion, with its 95% interval."""

    estimate: float
    low: float
    high: float


@dataclass(frozen=True)
class Squad:
    unit: str
    count: int
    mean_survivors: float


@dataclass(frozen=True)
class DamageSource:
    """`weapon` is None for the unit's behaviours."""

    unit: str
    weapon: str | None
    mean_damage: float
    mean_friendly_damage: float
    mean_kills: float


@dataclass(frozen=True)
class Side:
    wins: int
    win_rate: Interval
    squads: list[Squad]
    sources: list[DamageSource]
    costs: dict[str, float]


@dataclass(frozen=True)
class FightResult:
    """Times are in game seconds. Printing it gives the command's report."""

    runs: int
    seed: int
    wins: tuple[int, int]
    draws: int
    sides: tuple[Side, Side] = field(repr=False)
    mean_seconds: float
    shortest_seconds: float
    longest_seconds: float
    hash: int
    layers: tuple[str, ...]
    skipped: dict[str, int]
    report: str = field(repr=False)

    def __str__(self) -> str:
        return self.report


@dataclass(frozen=True)
class Duel:
    """One attacker against one passive target. `weapon` is None if it cannot attack that, and the
    last two numbers are None if the target never dies."""

    attacker: str
    target: str
    weapon: str | None
    first_attack_damage: float
    attacks_to_kill: int | None
    seconds_to_kill: float | None
    skipped: dict[str, int]


def _read_side(side: CData) -> Side:
    return Side(
        wins=side.wins,
        win_rate=Interval(side.win_rate.estimate, side.win_rate.low, side.win_rate.high),
        squads=[record(Squad, each) for each in items(side.squads, side.squad_count)],
        sources=[record(DamageSource, each) for each in items(side.sources, side.source_count)],
        costs={decode(each.resource): each.amount for each in items(side.costs, side.cost_count)},
    )


def read_fight(result: CData) -> FightResult:
    return record(
        FightResult,
        result,
        wins=tuple(side.wins for side in result.sides),
        sides=tuple(map(_read_side, result.sides)),
        layers=decode_all(result.layers, result.layer_count),
        skipped=tally(result.skipped, result.skip_count),
        report=capture(lambda output: lib.rw_report_fight(result, output)).rstrip(),
    )


def read_duel(row: CData) -> Duel:
    return record(
        Duel,
        row,
        attacks_to_kill=row.attacks_to_kill or None,
        seconds_to_kill=row.seconds_to_kill if row.attacks_to_kill else None,
        skipped=tally(row.skipped, row.skip_count),
    )
