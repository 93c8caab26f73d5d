"""Run a game's rules without the game. The manual is docs/python.md."""

from rulewright.battle import Battle, Rules, Unit
from rulewright.cards import CardGame, CardSet
from rulewright.catalog import Catalog, CheckResult, check, load
from rulewright.envs import make, make_aec, make_parallel, make_vec
from rulewright.envs.batch import State
from rulewright.envs.gym import Env, VectorEnv
from rulewright.envs.starcraft2 import StarCraft2Env
from rulewright.envs.tasks import environments
from rulewright.errors import (
    ArgumentError,
    ClosedError,
    Diagnostic,
    Error,
    IllegalActionError,
    IncompleteWarning,
    InputError,
    RulesError,
    RulesWarning,
)
from rulewright.fights import Duel, FightResult
from rulewright.game import Bot, Game, Outcome
from rulewright.puzzles import Level, Move, Puzzle, Solution, load_level, load_levels, solve
from rulewright.scripts import HaltedError, Machine, Object, Program
from rulewright.smac import SmacGame

__version__ = "0.1.0"

__all__ = [
    "ArgumentError",
    "Battle",
    "Bot",
    "CardGame",
    "CardSet",
    "Catalog",
    "CheckResult",
    "ClosedError",
    "Diagnostic",
    "Duel",
    "Env",
    "Error",
    "FightResult",
    "Game",
    "HaltedError",
    "IllegalActionError",
    "IncompleteWarning",
    "InputError",
    "Level",
    "Machine",
    "Move",
    "Object",
    "Outcome",
    "Program",
    "Puzzle",
    "Rules",
    "RulesError",
    "RulesWarning",
    "SmacGame",
    "Solution",
    "StarCraft2Env",
    "State",
    "Unit",
    "VectorEnv",
    "check",
    "environments",
    "load",
    "load_level",
    "load_levels",
    "make",
    "make_aec",
    "make_parallel",
    "make_vec",
    "solve",
]
