"""Python's values as a script's, and back."""

import functools
import itertools
import numbers
import struct
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np

from rulewright._native import CData, choose, decode, encode, ffi, lib, whole

if TYPE_CHECKING:
    from rulewright.scripts import Machine

_RANGES = {
    lib.RW_SCRIPT_BYTE: (0, 255),
    lib.RW_SCRIPT_INT: (-(2**31), 2**31 - 1),
    lib.RW_SCRIPT_INT64: (-(2**63), 2**63 - 1),
}
_REALS = lib.RW_SCRIPT_FLOAT, lib.RW_SCRIPT_DOUBLE
_STRINGS = lib.RW_SCRIPT_STRING, lib.RW_SCRIPT_NAME, lib.RW_SCRIPT_TEXT
_LISTS = lib.RW_SCRIPT_ARRAY, lib.RW_SCRIPT_SET


@dataclass(frozen=True)
class Opaque:
    """A class, delegate or dispatcher, which only scripts can use."""


@dataclass(frozen=True)
class Variable:
    name: str
    type: "Type"
    is_input: bool
    is_output: bool
    has_default: bool


class Types(dict[CData, "Type"]):
    """Those of one program, each read when it is first needed."""

    def __missing__(self, pointer: CData) -> "Type":
        return self.setdefault(pointer, Type(pointer, self))

    def variables(self, variable_at: Any, owner: CData) -> list[Variable]:
        infos = (variable_at(owner, index) for index in itertools.count())
        return [
            Variable(
                decode(each.name), self[each.type], each.is_input, each.is_output, each.has_default
            )
            for each in itertools.takewhile(lambda info: info.name, infos)
        ]


def _hashable(value: Any) -> Any:
    if isinstance(value, dict | list):
        return tuple(map(_hashable, value.values() if isinstance(value, dict) else value))
    return value


class Type:
    def __init__(self, pointer: CData, types: Types) -> None:
        self.pointer, self._types = pointer, types
        self._info = lib.rw_script_type_describe(pointer)
        self.kind: int = self._info.kind

    @functools.cached_property
    def _fields(self) -> dict[str, "Type"]:
        fields = self._types.variables(lib.rw_script_field_at, self.pointer)
        return {field.name: field.type for field in fields}

    @functools.cached_property
    def _entries(self) -> dict[str, int]:
        entries: dict[str, int] = {}
        value = ffi.new("rw_script_value *")
        for index in itertools.count():
            if not (name := lib.rw_script_entry_at(self.pointer, index, value)):
                break
            entries[decode(name)] = value[0]
        return entries

    def _item_types(self) -> Iterator["Type"]:
        if self.kind == lib.RW_SCRIPT_STRUCT:
            return iter(self._fields.values())
        pointers = self._info.item, self._info.value or self._info.item
        return itertools.cycle(self._types[pointer] for pointer in pointers)

    def release(self, machine: "Machine", value: int) -> None:
        lib.rw_script_release(machine.handle, self.pointer, value)

    def read(self, machine: "Machine", value: int) -> Any:
        """`value` is only borrowed."""
        if self.kind in _RANGES:
            return next((name for name, each in self._entries.items() if each == value), value)
        if self.kind == lib.RW_SCRIPT_BOOL:
            return bool(value)
        if self.kind in _REALS:
            return struct.unpack("d", struct.pack("q", value))[0]
        if self.kind in _STRINGS:
            return decode(lib.rw_script_string(machine.handle, value))
        if self.kind == lib.RW_SCRIPT_OBJECT:
            return machine._object(value)
        if self.kind not in (*_LISTS, lib.RW_SCRIPT_MAP, lib.RW_SCRIPT_STRUCT):
            return Opaque() if value else None

        is_struct = self.kind == lib.RW_SCRIPT_STRUCT
        count = len(self._fields) if is_struct else lib.rw_script_item_count(machine.handle, value)
        items = [
            item.read(machine, lib.rw_script_item(machine.handle, value, index))
            for index, item in zip(range(count), self._item_types(), strict=False)
        ]
        if self.kind == lib.RW_SCRIPT_MAP:
            return dict(zip(map(_hashable, items[::2]), items[1::2], strict=True))
        return dict(zip(self._fields, items, strict=True)) if is_struct else items

    def write(self, machine: "Machine", value: Any, name: str) -> int:
        """A value to release or hand over. `name` is what to call it in a message."""
        if self.kind in _RANGES:
            if isinstance(value, str) and self._entries:
                return choose(f"{decode(self._info.name)} for {name} called", value, self._entries)
            return whole(name, value, *_RANGES[self.kind])
        if self.kind == lib.RW_SCRIPT_BOOL and isinstance(value, bool | np.bool_):
            return int(value)
        if self.kind in _REALS and isinstance(value, numbers.Real):
            real = ffi.cast("float" if self.kind == lib.RW_SCRIPT_FLOAT else "double", float(value))
            return int(struct.unpack("q", struct.pack("d", float(real)))[0])
        if self.kind in _STRINGS and isinstance(value, str):
            return int(lib.rw_script_new_string(machine.handle, encode(value)))
        if self.kind == lib.RW_SCRIPT_OBJECT:
            return machine._number_of(value, name)
        if value is None and self.kind in (lib.RW_SCRIPT_CLASS, lib.RW_SCRIPT_DELEGATE):
            return 0
        return self._build(machine, self._list_items(machine, value, name))

    def _list_items(self, machine: "Machine", value: Any, name: str) -> list[tuple[Any, str]]:
        is_mapping = isinstance(value, Mapping)
        is_list = isinstance(value, Iterable) and not isinstance(value, Mapping | str | bytes)
        if self.kind in _LISTS and is_list:
            return [(item, f"an item of {name}") for item in value]
        if self.kind == lib.RW_SCRIPT_MAP and (is_mapping or is_list):
            names = f"a key of {name}", f"a value of {name}"
            pairs = value.items() if is_mapping else value
            return [each for pair in pairs for each in zip(pair, names, strict=True)]
        if self.kind == lib.RW_SCRIPT_STRUCT and is_list:
            value = list(value)
            whole(f"the length of {name}", len(value), len(self._fields), len(self._fields))
            return [
                (item, f"{name}.{field}") for item, field in zip(value, self._fields, strict=True)
            ]
        if self.kind == lib.RW_SCRIPT_STRUCT and is_mapping:
            for field in value:
                choose(f"field of {name} called", field, self._fields)
            defaults = self._build(machine, [])
            whole_value = {**self.read(machine, defaults), **value}
            self.release(machine, defaults)
            return [(item, f"{name}.{field}") for field, item in whole_value.items()]
        kind = ffi.string(ffi.cast("rw_script_kind", self.kind)).removeprefix("RW_SCRIPT_").lower()
        raise TypeError(f"{name} is of the type {kind}, so it cannot be {value!r}")

    def _build(self, machine: "Machine", items: list[tuple[Any, str]]) -> int:
        written = write_all(machine, self._item_types(), items)
        return int(lib.rw_script_new(machine.handle, self.pointer, written, len(written)))


def write_all(machine: "Machine", types: Iterable[Type], items: list[tuple[Any, str]]) -> list[int]:
    """Writes each value, which comes with its name, or else none of them."""
    written: list[tuple[Type, int]] = []
    try:
        for (item, name), item_type in zip(items, types, strict=False):
            written.append((item_type, item_type.write(machine, item, name)))
    except BaseException:
        for item_type, value in written:
            item_type.release(machine, value)
        raise
    return [value for _, value in written]
