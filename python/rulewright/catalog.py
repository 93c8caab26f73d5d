"""Loading rules, asking what they say, and the jobs that the command does with them."""

import json
import os
from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass, field, replace
from typing import Any, Literal, TypeAlias, TypedDict

import numpy as np
from typing_extensions import Unpack

from rulewright._jobs import run_job, thread_count
from rulewright._native import (
    CData,
    Paths,
    Progress,
    StrPath,
    Struct,
    as_seed,
    capture,
    capture_json,
    choose,
    decode_all,
    ffi,
    instance,
    items,
    lib,
    one_or_many,
    own,
    record,
    tally,
    to_fixed,
    whole,
)
from rulewright.errors import Diagnostic, Messages, require, warn_if_incomplete
from rulewright.fights import Duel, FightResult, read_duel, read_fight

Army: TypeAlias = str | Mapping[str, int]

_FORMATS = {
    lib.RW_FORMAT_YAML: "yaml",
    lib.RW_FORMAT_SC2: "sc2",
    lib.RW_FORMAT_RED_ALERT: "redalert",
}
_EXPORTS = {"csv": lib.RW_EXPORT_CSV, "tsv": lib.RW_EXPORT_TSV, "yaml": lib.RW_EXPORT_YAML}


class LoadOptions(TypedDict, total=False):
    """`text` is a layer of YAML over the paths, and `set` changes values as --set does. The others
    state the roles of Red Alert's files."""

    text: str
    set: Mapping[str, object]
    base: StrPath
    expansion: StrPath
    multiplayer: StrPath
    maps: Paths


@dataclass(frozen=True)
class Sources:
    """All that is needed to load a catalog, also in another process or after the caller has
    changed what it passed."""

    paths: tuple[str, ...]
    text: str | None = None
    overrides: tuple[str, ...] = ()
    base: StrPath | None = None
    expansion: StrPath | None = None
    multiplayer: StrPath | None = None
    maps: tuple[str, ...] = ()
    scenario: str | None = None

    @staticmethod
    def of(paths: Paths, options: LoadOptions, scenario: str | None = None) -> "Sources":
        for name in options:
            choose("option", name, LoadOptions.__annotations__)
        layers = one_or_many(paths)
        if not layers and not options.keys() - {"set"}:
            raise TypeError("name the rules to load, such as '@skirmish'")
        changes = instance("set", options.get("set") or {}, Mapping)
        return Sources(
            layers,
            text=options.get("text"),
            overrides=tuple(f"{path}={_spell(value)}" for path, value in changes.items()),
            base=options.get("base"),
            expansion=options.get("expansion"),
            multiplayer=options.get("multiplayer"),
            maps=one_or_many(options.get("maps") or ()),
            scenario=scenario,
        )

    def definition(self) -> Struct:
        definition = Struct("rw_catalog_def", scenario=self.scenario)
        definition.set(
            paths=definition.texts(self.paths),
            path_count=len(self.paths),
            base=self.base,
            expansion=self.expansion,
            multiplayer=self.multiplayer,
            maps=definition.texts(self.maps),
            map_count=len(self.maps),
            overrides=definition.texts(self.overrides),
            override_count=len(self.overrides),
        )
        if self.text is not None:
            layer = {"name": definition.text("<text>"), "text": definition.text(self.text)}
            definition.set(texts=definition.keep("rw_text_layer *", layer), text_count=1)
        return definition


def _spell(value: object) -> str:
    """As --set takes it, which knows neither exponents nor Python's quotes."""
    if isinstance(value, bool | np.bool_ | None):
        return str(value).lower()
    if isinstance(value, float | np.floating):
        return np.format_float_positional(value, trim="-")
    if isinstance(value, Mapping):
        raise TypeError(f"set each key by itself, as 'ID.FIELD.KEY'; not {value!r}")
    if isinstance(value, Iterable) and not isinstance(value, str):
        spelled = map(_spell, value)
        return ",".join(sorted(spelled) if isinstance(value, Set) else spelled) or "none"
    return str(value)


def _spell_army(army: Army) -> str:
    if isinstance(army, Mapping):
        return ", ".join(f"{count} {unit}" for unit, count in army.items() if count != 0)
    if not isinstance(army, str):
        raise TypeError(f"an army is text such as '8 Marine', or a mapping; not {army!r}")
    return army


def _spell_ids(ids: str | Iterable[str] | None) -> str | None:
    return None if ids is None else ",".join(one_or_many(ids))


@dataclass(frozen=True)
class Written:
    """A value as its file has it."""

    text: str
    file: str
    line: int


class Catalog:
    """Loaded rules. They are constant, so threads may share them; a pickle loads them again."""

    def __init__(self, sources: Sources) -> None:
        messages = Messages()
        definition = sources.definition()
        loaded = messages.create("rw_catalog", lib.rw_catalog_load, definition.pointer)
        self.handle = own(loaded, lib.rw_catalog_destroy)
        self.sources = sources
        self.diagnostics = messages.read()

    def __reduce__(self) -> tuple[type["Catalog"], tuple[Sources]]:
        return Catalog, (self.sources,)

    def __repr__(self) -> str:
        return f"<Catalog of {', '.join(self.layers)}>"

    @property
    def format(self) -> str:
        """Whose files lie at the bottom: "yaml", "sc2" or "redalert"."""
        return _FORMATS[lib.rw_catalog_format(self.handle)]

    @property
    def layers(self) -> tuple[str, ...]:
        count = ffi.new("size_t *")
        return decode_all(lib.rw_catalog_layers(self.handle, count), count[0])

    @property
    def missing(self) -> dict[str, int]:
        """Declared dependencies that were not given. While there are any, play is incomplete."""
        count = ffi.new("size_t *")
        return tally(lib.rw_catalog_missing(self.handle, count), count[0])

    def get(self, kind: str, id: str, path: str) -> Written | None:
        """The value in force, in the source's own names: get("Unit", "Marine", "LifeMax").

        None if no layer writes it, as for a field that is left at its default."""
        lookup = Struct("rw_lookup", kind=kind, id=id, path=path)
        out = ffi.new("rw_written *")
        return (
            record(Written, out) if lib.rw_catalog_get(self.handle, lookup.pointer, out) else None
        )

    def show(self, id: str, field: str | None = None) -> list[dict[str, Any]]:
        """Each entry with this id, as `show --json` gives it: values, origins and links."""
        definition = Struct("rw_show_def", id=os.fspath(id), field=field)
        shown = Messages().create("rw_show_result", lib.rw_show, self.handle, definition.pointer)
        result = own(shown, lib.rw_show_result_destroy, self.handle)
        return list(capture_json(lambda output: lib.rw_report_show(result, output))["entries"])

    def diff(self, after: "Catalog") -> dict[str, Any]:
        """What changes from these rules to `after`, as `diff --json` gives it."""
        instance("after", after, Catalog)
        definition = Struct("rw_diff_def", before=self.handle, after=after.handle)
        out = ffi.new("rw_diff_result **")
        require(lib.rw_diff(definition.pointer, out))
        result = own(out[0], lib.rw_diff_result_destroy, self.handle, after.handle)
        return dict(capture_json(lambda output: lib.rw_report_diff(result, output)))

    def entries(self, kind: str) -> dict[str, dict[str, Any]]:
        """The fields of every entry of one kind, by id, in the source's names and units."""
        kinds = json.loads(self._export(lib.RW_EXPORT_JSON, kind, is_raw=False))
        return dict(next(iter(kinds.values()), {}))

    def export(
        self, format: Literal["csv", "tsv", "yaml"], only: str | None = None, raw: bool = False
    ) -> str:
        return self._export(choose("format", format, _EXPORTS), only, raw)

    def _export(self, format: int, only: str | None, is_raw: bool) -> str:
        definition = Struct("rw_export_def", format=format, only=only, is_raw=is_raw)
        messages = Messages()

        def write(output: CData) -> int:
            status = lib.rw_export(self.handle, definition.pointer, messages.handle, output)
            messages.require(status)
            return int(status)

        return capture(write)

    def for_scenario(self, scenario: str) -> "Catalog":
        """These rules with what a scenario adds: its file, or @smac's own over StarCraft II's."""
        adds_something = self.format == "sc2" or os.path.isfile(scenario)
        if not adds_something or self.sources.scenario == scenario:
            return self
        return Catalog(replace(self.sources, scenario=scenario))

    def fight(
        self,
        first: Army | None = None,
        second: Army | None = None,
        *,
        scenario: StrPath | None = None,
        runs: int = 100,
        seed: int = 1,
        threads: int | None = None,
        distance: float | None = None,
        time_limit: int | None = None,
        abilities: bool = True,
        record: StrPath | None = None,
        progress: Progress | None = None,
    ) -> FightResult:
        """Plays two armies, such as "8 Marine + Stimpack" or {"Zergling": 20}, or a scenario.

        `distance` is in cells and `time_limit` in game seconds. `record` is where to write a replay
        of the first run. `progress` is called on this thread, ten times a second and at the end,
        with the runs done and the runs in all."""
        definition = Struct("rw_fight_def", lib.rw_fight_default_def(), scenario=scenario)
        catalog = self
        if scenario is None and first is not None and second is not None:
            definition.set(armies=[definition.text(_spell_army(army)) for army in (first, second)])
        elif scenario is not None and first is None and second is None and distance is None:
            catalog = self.for_scenario(os.fspath(scenario))
        else:
            raise TypeError("give two armies, or else a scenario, which has its own places")

        if time_limit is not None:
            definition.set(
                time_limit_seconds=whole("time_limit", time_limit, 1, lib.RW_SECONDS_LIMIT)
            )
        sources = definition.hold(catalog.sources.definition())
        definition.set(
            runs=whole("runs", runs, 1, 10**9),
            seed=as_seed(seed),
            threads=thread_count(threads),
            distance=None if distance is None else to_fixed(distance),
            without_abilities=not abilities,
            record_path=record,
            recorded_rules=sources.pointer,
        )
        played = run_job("rw_fight_result", lib.rw_fight, definition, progress, catalog.handle)
        result = read_fight(played)
        warn_if_incomplete(result.skipped)
        return result

    def versus(
        self,
        attackers: str | Iterable[str] | None = None,
        targets: str | Iterable[str] | None = None,
        *,
        seed: int = 1,
        threads: int | None = None,
        progress: Progress | None = None,
    ) -> list[Duel]:
        """What each attacker does to each target that stands still. None stands for every unit."""
        definition = Struct(
            "rw_versus_def",
            attackers=_spell_ids(attackers),
            targets=_spell_ids(targets),
            seed=as_seed(seed),
            threads=thread_count(threads),
        )
        result = run_job("rw_versus_result", lib.rw_versus, definition, progress, self.handle)
        warn_if_incomplete(tally(result.skipped, result.skip_count))
        return [read_duel(row) for row in items(result.rows, result.row_count)]


def load(*paths: StrPath, **options: Unpack[LoadOptions]) -> Catalog:
    """Loads files, folders and "@packs" as layers, later over earlier."""
    return Catalog(Sources.of(paths, options))


def as_catalog(rules: Catalog | Paths, scenario: str | None = None) -> Catalog:
    if not isinstance(rules, Catalog):
        return Catalog(Sources.of(rules, {}, scenario))
    return rules if scenario is None else rules.for_scenario(scenario)


@dataclass(frozen=True)
class CheckResult:
    """Printing it gives the command's report."""

    errors: int
    warnings: int
    notes: int
    is_incomplete: bool
    diagnostics: list[Diagnostic]
    report: str = field(repr=False)

    def __str__(self) -> str:
        return self.report


def check(
    *paths: StrPath,
    ignore: str | Iterable[str] = (),
    all_layers: bool = False,
    **options: Unpack[LoadOptions],
) -> CheckResult:
    """Finds the mistakes in the last layer. They are the result, so they raise nothing."""
    rules = Sources.of(paths, options).definition()
    ignored = one_or_many(ignore)
    definition = Struct("rw_check_def", rules=rules.pointer[0], lists_base=all_layers)
    definition.set(ignored=definition.texts(ignored), ignored_count=len(ignored))
    messages = Messages()
    summary = ffi.new("rw_check_summary *")
    status = lib.rw_check(definition.pointer, messages.handle, summary)
    if status not in (lib.RW_OK, lib.RW_ERROR_RULES):
        messages.require(status)
    totals = capture(lambda output: lib.rw_report_check(summary, messages.handle, output))
    report = f"{messages.text()}\n{totals}".strip()
    return record(CheckResult, summary, diagnostics=list(messages.read()), report=report)
