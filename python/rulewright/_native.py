"""The library, and passing values, ownership and exceptions to and from it."""

import dataclasses
import difflib
import functools
import json
import math
import operator
import os
import weakref
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

from rulewright import _ffi

ffi: Any = _ffi.ffi
# Its threads may still be running when Python exits, so it is never unloaded.
_LOAD_FLAGS = ffi.RTLD_NOW | getattr(ffi, "RTLD_NODELETE", 0)
lib: Any = ffi.dlopen(str(Path(__file__).with_name("librulewright.so")), _LOAD_FLAGS)

CData: TypeAlias = Any
StrPath: TypeAlias = str | os.PathLike[str]
Paths: TypeAlias = StrPath | Iterable[StrPath]
Progress: TypeAlias = Callable[[int, int], object]
Value = TypeVar("Value")

NULL: CData = ffi.NULL
DEFAULT_ALLOCATOR: dict[str, CData] = {"resize": NULL, "context": NULL}
SEED_LIMIT = 2**64

_USUAL_STATE_BYTES = 2**16  # A state that fits is written once, and not measured first.
_new_uncleared = ffi.new_allocator(should_clear_after_alloc=False)


def _release(destroy: Callable[[CData], None], pointer: CData, *needs: object) -> None:
    destroy(pointer)


def own(pointer: CData, destroy: Callable[[CData], None], *needs: object) -> CData:
    """A handle that destroys the object once it is dropped, and keeps `needs` until after that.

    ffi.gc would not do: the collector finalizes the members of a cycle in any order."""
    handle = ffi.cast(ffi.typeof(pointer), pointer)
    weakref.finalize(handle, _release, destroy, pointer, *needs).atexit = False
    return handle


def encode(value: StrPath) -> bytes:
    encoded = os.fspath(value).encode("utf-8", "surrogateescape")
    if b"\0" in encoded:
        raise ValueError(f"{value!r} holds a null character")
    return encoded


def decode(pointer: CData) -> str:
    """Empty for NULL."""
    return ffi.string(pointer).decode("utf-8", "replace") if pointer else ""


def decode_all(pointers: CData, count: int) -> tuple[str, ...]:
    return tuple(decode(pointers[index]) for index in range(count))


def items(pointer: CData, count: int) -> list[CData]:
    return [pointer[index] for index in range(count)]


def tally(skips: CData, count: int) -> dict[str, int]:
    return {decode(skip.name): skip.count for skip in items(skips, count)}


def one_or_many(values: Paths) -> tuple[str, ...]:
    if isinstance(values, str | os.PathLike):
        return (os.fspath(values),)
    return tuple(os.fspath(value) for value in values)


def whole(name: str, value: Any, low: int, high: int) -> int:
    """`value` as an int, if it is a whole number from `low` to `high`."""
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be an integer, not {type(value).__name__}") from None
    if not low <= number <= high:
        raise ValueError(f"{name} must be from {low} to {high}, not {number}")
    return number


def instance(name: str, value: Value, kind: type) -> Value:
    if not isinstance(value, kind):
        raise TypeError(f"{name} must be a {kind.__name__}, not {type(value).__name__}")
    return value


def as_seed(seed: Any) -> int:
    return whole("a seed", seed, 0, SEED_LIMIT - 1)


def to_fixed(value: float) -> int:
    if not abs(value) < 2**31 / lib.RW_FIXED_ONE - 1:
        raise ValueError(f"{value} is out of the engine's range")
    return int(round(value * lib.RW_FIXED_ONE))


def from_fixed(value: int) -> float:
    return float(value / lib.RW_FIXED_ONE)


def choices(wanted: object, known: Iterable[str]) -> str:
    """The end of a message about a name that is not known."""
    names = list(known)
    if nearest := difflib.get_close_matches(str(wanted), names, n=1):
        return f"did you mean {nearest[0]!r}?"
    return f"choose from {', '.join(map(repr, names))}" if names else "there are none"


def choose(what: str, wanted: Any, known: Mapping[Any, Value]) -> Value:
    if wanted not in known:
        raise ValueError(f"there is no {what} {wanted!r}; {choices(wanted, map(str, known))}")
    return known[wanted]


class Struct:
    """A C struct, with the memory that it points to."""

    def __init__(self, name: str, start: CData = None, /, **fields: object) -> None:
        self.pointer: CData = ffi.new(f"{name} *", start)
        self._kept: list[CData] = []
        self.set(**fields)

    def hold(self, needed: Value) -> Value:
        self._kept.append(needed)
        return needed

    def keep(self, ctype: str, value: object) -> CData:
        return self.hold(ffi.new(ctype, value))

    def text(self, value: StrPath) -> CData:
        return self.keep("char[]", encode(value))

    def texts(self, values: Iterable[StrPath]) -> CData:
        return self.keep("char *[]", [self.text(value) for value in values])

    def set(self, **fields: object) -> None:
        """None leaves a field as it is."""
        for name, value in fields.items():
            if value is None:
                continue
            if isinstance(value, float) and not math.isfinite(value):
                raise ValueError(f"{name} cannot be {value}")
            given = self.text(value) if isinstance(value, str | os.PathLike) else value
            try:
                setattr(self.pointer, name, given)
            except TypeError:
                raise TypeError(f"{name} cannot be the {type(value).__name__} {value!r}") from None
            except OverflowError:
                raise ValueError(f"{name} cannot be {value!r}") from None


@functools.cache
def _field_names(kind: Any) -> tuple[str, ...]:
    return tuple(field.name for field in dataclasses.fields(kind))


def record(kind: type[Value], source: CData, **given: object) -> Value:
    """A dataclass whose other fields are the struct's numbers and strings of the same names."""
    for name in _field_names(kind):  # type: ignore[arg-type]
        if name not in given:
            value = getattr(source, name)
            is_text = isinstance(value, ffi.CData)
            given[name] = (decode(value) if value else None) if is_text else value
    return kind(**given)


class Callbacks:
    """Lets C call Python. An exception cannot cross C, so it waits here to be raised again.

    Python handles signals whenever it runs, so this is also how Ctrl-C reaches a long call."""

    def __init__(self) -> None:
        self._raised: list[BaseException] = []
        self._kept: list[CData] = []

    def wrap(self, ctype: str, function: Callable[..., object]) -> CData:
        """If the function raises, C is given zero."""
        raised = self._raised
        self._kept.append(
            ffi.callback(ctype, function, onerror=lambda _, error, __: raised.append(error))
        )
        return self._kept[-1]

    def progress(self) -> dict[str, CData]:
        """An rw_progress that cancels the call on Ctrl-C."""
        report = self.wrap("bool(void *, uint64_t, uint64_t)", lambda *_: True)
        return {"report": report, "context": NULL}

    def reraise(self) -> None:
        if self._raised:
            error = self._raised[0]
            self._raised.clear()
            raise error


def capture(write: Callable[[CData], int], style: int = lib.RW_STYLE_PLAIN) -> str:
    """What a report writes to the rw_output that it is given."""
    written = bytearray()
    callbacks = Callbacks()
    append = callbacks.wrap(
        "void(void *, char *, size_t)", lambda _, text, size: written.extend(ffi.buffer(text, size))
    )
    status = write(ffi.new("rw_output *", {"write": append, "style": style}))
    callbacks.reraise()
    if status == lib.RW_ERROR_MEMORY:
        raise MemoryError
    return written.decode("utf-8", "replace")


def capture_json(write: Callable[[CData], int]) -> Any:
    return json.loads(capture(write, lib.RW_STYLE_JSON))


def saved_by(save: Callable[[CData, CData, int], int], handle: CData) -> bytes:
    """What a function writes that says how much room it needs."""
    saved = _new_uncleared("char[]", _USUAL_STATE_BYTES)
    size = save(handle, saved, len(saved))
    if size > len(saved):
        saved = _new_uncleared("char[]", size)
        size = save(handle, saved, size)
    if size == 0:
        raise MemoryError
    return bytes(ffi.buffer(saved, size))
