"""What goes wrong, and the library's own account of it."""

import warnings
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from typing import Literal

from rulewright._native import (
    DEFAULT_ALLOCATOR,
    CData,
    capture,
    decode,
    ffi,
    items,
    lib,
    own,
    record,
)

_SEVERITIES = {
    lib.RW_SEVERITY_NOTE: "note",
    lib.RW_SEVERITY_WARNING: "warning",
    lib.RW_SEVERITY_ERROR: "error",
}


@dataclass(frozen=True)
class Diagnostic:
    """A message about an input. `line` and `column` count from 1, and are 0 for a whole file."""

    severity: Literal["note", "warning", "error"]
    code: str
    message: str
    hint: str
    file: str
    line: int
    column: int


class Error(Exception):
    """The base of this package's errors. Its text is what the command would print."""

    def __init__(self, message: str, diagnostics: Iterable[Diagnostic] = ()) -> None:
        super().__init__(message)
        self.diagnostics = tuple(diagnostics)


class RulesError(Error):
    """The rules hold mistakes."""


class InputError(Error, ValueError):
    """A file or a saved state cannot be read, or belongs to other rules."""


class ArgumentError(Error, ValueError):
    """What was asked for is unknown or impossible."""


class IllegalActionError(ArgumentError):
    """An action is not legal now. Nothing was played."""


class ClosedError(Error, RuntimeError):
    """The environment has been closed."""


class RulesWarning(UserWarning):
    """The rules load, but perhaps do not say what their author meant."""


class IncompleteWarning(UserWarning):
    """Play has met a rule that is not simulated, so the result leaves it out."""


def warn_if_incomplete(skipped: Collection[str]) -> None:
    if skipped:
        message = f"the result is incomplete; skipped: {', '.join(skipped)}"
        warnings.warn(message, IncompleteWarning, stacklevel=3)


def require(status: int, message: str = "", diagnostics: Iterable[Diagnostic] = ()) -> None:
    """Raises the exception that a status stands for."""
    if status == lib.RW_OK:
        return
    if status == lib.RW_ERROR_MEMORY:
        raise MemoryError
    kinds = {
        lib.RW_ERROR_RULES: RulesError,
        lib.RW_ERROR_INPUT: InputError,
        lib.RW_ERROR_ARGUMENT: ArgumentError,
    }
    raise kinds.get(status, Error)(message or decode(lib.rw_status_text(status)), diagnostics)


class Messages:
    """The diagnostics of one call."""

    def __init__(self) -> None:
        out = ffi.new("rw_diagnostics **")
        require(lib.rw_diagnostics_create(DEFAULT_ALLOCATOR, out))
        self.handle = own(out[0], lib.rw_diagnostics_destroy)

    def read(self) -> tuple[Diagnostic, ...]:
        count = ffi.new("size_t *")
        first = lib.rw_diagnostics_items(self.handle, count)
        return tuple(
            record(Diagnostic, item, severity=_SEVERITIES[item.severity])
            for item in items(first, count[0])
        )

    def text(self) -> str:
        return capture(lambda output: lib.rw_report_diagnostics(self.handle, output)).rstrip()

    def require(self, status: int) -> None:
        """Raises if the call failed, and otherwise passes its warnings on."""
        diagnostics = self.read()
        if status != lib.RW_OK:
            require(status, self.text(), diagnostics)
        if any(each.severity != "note" for each in diagnostics):
            warnings.warn(self.text(), RulesWarning, stacklevel=4)

    def create(self, ctype: str, function: Callable[..., int], *arguments: object) -> CData:
        """Calls a function whose last parameters are the diagnostics and what it creates."""
        out = ffi.new(f"{ctype} **")
        self.require(function(*arguments, self.handle, out))
        return out[0]
