"""Battles that start from given units, as a bot sees them in the middle of a game."""

import functools
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from rulewright._native import (
    CData,
    Paths,
    Struct,
    choose,
    decode,
    encode,
    ffi,
    from_fixed,
    instance,
    lib,
    one_or_many,
    own,
    to_fixed,
    whole,
)
from rulewright.catalog import Catalog, as_catalog
from rulewright.errors import ArgumentError, Messages, require, warn_if_incomplete
from rulewright.game import Game, Outcome

_VITALS = "life", "shields", "energy"
_TICKS_BETWEEN_INTERRUPTS = 32


@dataclass(frozen=True, slots=True)
class Unit:
    """Places are in cells and times in game seconds. A vital of None is what a new unit has.

    `buffs` names behaviours, or maps each to the time that it has left."""

    type: str
    x: float
    y: float
    life: float | None = None
    shields: float | None = None
    energy: float | None = None
    cooldown: float = 0
    buffs: Sequence[str] | Mapping[str, float] = ()


class Rules:
    """What these units can bring into play, compiled once for any number of battles and threads.

    `upgrades` lists each side's. `buffs` are those that units will start with."""

    def __init__(
        self,
        catalog: Catalog | Paths,
        units: Iterable[str],
        upgrades: tuple[Iterable[str], Iterable[str]] = ((), ()),
        buffs: Iterable[str] = (),
        abilities: bool = True,
    ) -> None:
        self.catalog = as_catalog(catalog)
        if len(upgrades) != 2 or any(isinstance(side, str) for side in upgrades):
            raise ValueError("upgrades must be two lists, one for each side")
        units, buffs = one_or_many(units), one_or_many(buffs)
        research = [one_or_many(side) for side in upgrades]
        self._arguments = self.catalog, units, research, buffs, abilities

        wanted = Struct("rw_rules_def", without_abilities=not abilities)
        wanted.set(
            units=wanted.texts(units),
            unit_count=len(units),
            behaviors=wanted.texts(buffs),
            behavior_count=len(buffs),
            research=[(wanted.texts(side), len(side)) for side in research],
        )
        self.handle = compile_rules(self.catalog, wanted)
        self.ticks_per_second: int = lib.rw_rules_ticks_per_second(self.handle)
        self._types = {name: lib.rw_rules_unit_type(self.handle, encode(name)) for name in units}
        self._buffs = {name: lib.rw_rules_behavior(self.handle, encode(name)) for name in buffs}
        self._vitals = [lib.rw_rules_vital(self.handle, encode(name)) for name in _VITALS]

    def __reduce__(self) -> tuple[type["Rules"], tuple[object, ...]]:
        return Rules, self._arguments

    def _ticks(self, seconds: float) -> int:
        if not 0 <= seconds <= lib.RW_SECONDS_LIMIT:
            raise ValueError(f"a time must be from 0 to {lib.RW_SECONDS_LIMIT} s, not {seconds}")
        return round(seconds * self.ticks_per_second)


def compile_rules(catalog: Catalog, wanted: Struct) -> CData:
    compiled = Messages().create("rw_rules", lib.rw_rules_compile, catalog.handle, wanted.pointer)
    return own(compiled, lib.rw_rules_destroy)


def skipped_in(world: CData, catalog: Catalog) -> dict[str, int]:
    skipped = catalog.missing
    skip = ffi.new("rw_skip *")
    index = 0
    while lib.rw_world_skipped(world, index, skip):
        skipped[decode(skip.name)] = skip.count
        index += 1
    return skipped


class Battle(Game):
    """Two armies on an open field, which fight unless they are told otherwise.

    Its agents are the armies' units in order, and a step lasts half a game second. The actions are
    fight, stop, north, south, east, west, and then an attack on each unit of the other army."""

    def __init__(
        self,
        rules: Rules,
        first: Iterable[Unit],
        second: Iterable[Unit],
        *,
        seed: int = 1,
        time_limit: int = 3600,
    ) -> None:
        self.rules = instance("rules", rules, Rules)
        self._armies = tuple(
            tuple(instance("a unit", unit, Unit) for unit in army) for army in (first, second)
        )
        definition = Struct(
            "rw_world_def",
            lib.rw_world_default_def(),
            scatter=0,
            time_limit_seconds=whole("time_limit", time_limit, 1, lib.RW_SECONDS_LIMIT),
        )
        for army, units in zip(definition.pointer.armies, self._armies, strict=True):
            whole("the size of an army", len(units), 1, lib.RW_ARMY_LIMIT)
            squads = [(choose("compiled unit", unit.type, rules._types), 1) for unit in units]
            places = [(to_fixed(unit.x), to_fixed(unit.y)) for unit in units]
            army.squads, army.squad_count = definition.keep("rw_squad[]", squads), len(units)
            army.places = definition.keep("rw_point[]", places)

        out = ffi.new("rw_world **")
        status = lib.rw_world_create(rules.handle, definition.pointer, out)
        require(status, "these units cannot start a battle, or not so far out")
        create = functools.partial(Battle, rules, *self._armies, time_limit=time_limit)
        super().__init__(lib.rw_world_game(out[0]), rules.handle, create)
        self.reset(seed)

    @property
    def _world(self) -> CData:
        return lib.rw_world_of_game(self.handle)

    def reset(self, seed: int) -> None:
        """Goes back to the given units, with other luck."""
        super().reset(seed)
        self._may_have_orders = False
        world = self._world
        for side, units in enumerate(self._armies):
            for index, unit in enumerate(units):
                self._condition(world, lib.rw_world_army_unit(world, side, index), unit)

    def _condition(self, world: CData, entity: CData, unit: Unit) -> None:
        rules = self.rules
        # Buffs come first, since they may move a vital's maximum.
        buffs = unit.buffs
        for name in one_or_many(buffs) if buffs else ():
            ticks = max(rules._ticks(buffs[name]), 1) if isinstance(buffs, Mapping) else 0
            buff = choose("compiled buff", name, rules._buffs)
            require(lib.rw_world_apply_behavior(world, entity, buff, ticks))
        for vital, value in zip(rules._vitals, (unit.life, unit.shields, unit.energy), strict=True):
            if value is None:
                continue
            if value < 0 or (value == 0 and vital == rules._vitals[0]):
                raise ArgumentError(f"{unit} must have life, and no vital below 0")
            require(lib.rw_world_set_vital(world, entity, vital, to_fixed(value)))
        if unit.cooldown:
            require(lib.rw_world_set_cooldown(world, entity, rules._ticks(unit.cooldown)))

    def _take(self, numbers: list[int]) -> None:
        self._may_have_orders = True
        super()._take(numbers)

    def load(self, state: bytes) -> None:
        self._may_have_orders = True
        super().load(state)

    def advance(self, seconds: float) -> None:
        """Lets game time pass, or until the battle is decided. Units keep their last orders."""
        left = self.rules._ticks(seconds)
        while left > 0 and not self.is_over:
            require(lib.rw_game_advance(self.handle, min(left, _TICKS_BETWEEN_INTERRUPTS)))
            left -= _TICKS_BETWEEN_INTERRUPTS
        warn_if_incomplete(self.skipped)

    def play_out(self) -> Outcome:
        """Every unit fights from here on, whatever it was told before."""
        if self._may_have_orders:
            return super().play_out()
        # This comes to the same while all are fighting already, and lets Ctrl-C in.
        self.advance(lib.RW_SECONDS_LIMIT)
        return self.outcome

    @property
    def seconds(self) -> float:
        return self.tick / self.rules.ticks_per_second

    @property
    def skipped(self) -> dict[str, int]:
        return skipped_in(self._world, self.rules.catalog)

    def survivors(self, side: int) -> list[Unit]:
        """The side's living units, with any that were created since the start.

        `buffs` names those that the rules were compiled with, and not the time that is left."""
        side = whole("side", side, 0, 1)
        world, view, found = self._world, ffi.new("rw_unit_view *"), []
        entity = lib.rw_world_next_unit(world, (0, 0))
        while lib.rw_world_view(world, entity, view):
            if view.side == side and view.number > 0:
                found.append(self._read_unit(world, entity, view))
            entity = lib.rw_world_next_unit(world, entity)
        return found

    def _read_unit(self, world: CData, entity: CData, view: CData) -> Unit:
        rules = self.rules
        buffs = rules._buffs.items()
        return Unit(
            decode(lib.rw_rules_unit_name(rules.handle, view.unit_type)),
            x=from_fixed(view.position.x),
            y=from_fixed(view.position.y),
            life=from_fixed(view.life),
            shields=from_fixed(view.shields),
            energy=from_fixed(view.energy),
            cooldown=view.cooldown_ticks / rules.ticks_per_second,
            buffs=tuple(name for name, buff in buffs if lib.rw_world_stacks(world, entity, buff)),
        )
