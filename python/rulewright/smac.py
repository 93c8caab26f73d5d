"""A scenario as a game, played by agents as in the StarCraft Multi-Agent Challenge."""

import functools
from typing import Any

import numpy as np

from rulewright._native import Paths, StrPath, Struct, choose, ffi, lib, to_fixed, whole
from rulewright.battle import compile_rules, skipped_in
from rulewright.catalog import Catalog, as_catalog
from rulewright.errors import Messages, require
from rulewright.game import Game

# The rest of rw_smac_def keeps the names that StarCraft2Env gives its options.
_OWN_FIELDS = {"has_agents", "records_events", "allocator"}
OPTIONS = {
    name: field.type for name, field in ffi.typeof("rw_smac_def").fields if name not in _OWN_FIELDS
}


def _define(self_play: bool, options: dict[str, Any]) -> Struct:
    definition = Struct("rw_smac_def", lib.rw_smac_default_def(), has_agents=[True, self_play])
    for name, value in options.items():
        choose("option", name, OPTIONS)
        if name in ("step_mul", "episode_limit") and value is not None:
            value = whole(name, value, 1, 2**31 - 1)
        elif name == "move_amount":
            value = to_fixed(value)
        definition.set(**{name: value.item() if isinstance(value, np.generic) else value})
    return definition


class SmacGame(Game):
    """The agents are the first side's units and, with `self_play`, then the second's.

    `rules` is @smac, or the user's own game data and mods. `options` are StarCraft2Env's
    `step_mul`, `move_amount`, `obs_*`, `state_*` and `reward_*`, with `episode_limit` and
    `rewards_regeneration`."""

    def __init__(
        self,
        scenario: str,
        rules: Catalog | Paths = "@smac",
        *,
        self_play: bool = False,
        **options: Any,
    ) -> None:
        self.scenario = scenario
        self.definition = _define(self_play, options)
        self.catalog = as_catalog(rules, scenario)
        self.rules = compile_rules(self.catalog, Struct("rw_rules_def", scenario=scenario))
        out = ffi.new("rw_game **")
        status = lib.rw_smac_create(self.rules, self.definition.pointer, out)
        require(status, "move_amount is not from 0 to 100 cells, or the episode is far too long")
        create = functools.partial(SmacGame, scenario, self.catalog, self_play=self_play, **options)
        super().__init__(out[0], self.rules, create)

    @property
    def skipped(self) -> dict[str, int]:
        return skipped_in(lib.rw_smac_world(self.handle), self.catalog)

    def _record(self, path: StrPath, seed: int, steps: list[list[int]], by_policy: bool) -> None:
        """Writes the replay of an episode that was played from `seed`."""
        episode = Struct(
            "rw_smac_episode",
            catalog=self.catalog.handle,
            scenario=self.scenario,
            task=self.definition.pointer[0],
            seed=seed,
            step_count=len(steps),
        )
        if not by_policy:
            episode.set(actions=episode.keep("uint32_t[]", [each for row in steps for each in row]))
        sources = self.catalog.sources.definition()
        recording = Struct("rw_recording_def", path=path, rules=sources.pointer)
        messages = Messages()
        messages.require(lib.rw_smac_record(episode.pointer, recording.pointer[0], messages.handle))
