"""Running Blueprints and script text, with Python functions as their host."""

import functools
import re
import threading
from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

from rulewright._native import (
    DEFAULT_ALLOCATOR,
    NULL,
    CData,
    StrPath,
    Struct,
    as_seed,
    choose,
    decode,
    encode,
    ffi,
    instance,
    items,
    lib,
    one_or_many,
    own,
    saved_by,
    tally,
    whole,
)
from rulewright._script_values import Type, Types, Variable, write_all
from rulewright.errors import ArgumentError, Error, Messages, require, warn_if_incomplete

Host: TypeAlias = Mapping[str, Callable[..., object]]

_DECLARATION = re.compile(r"(?:(?P<owner>[^.(]+)\.)?(?P<name>[^.(]+)(?P<signature>\(.*)", re.DOTALL)
_RESULT = "ReturnValue"


class HaltedError(Error):
    """A call went past one of the machine's limits, or met a fault."""


class _Running(threading.local):
    def __init__(self) -> None:
        self.machines: list[Machine] = []  # Those whose calls C is in, the innermost last.


_running = _Running()


def _callback(ctype: str, function: Callable[..., object]) -> CData:
    """An exception halts the script, and is raised again by whatever called that."""
    return ffi.callback(
        ctype, function, onerror=lambda _, error, __: _running.machines[-1]._fail(error)
    )


_PRINT = _callback(
    "void(void *, char *)", lambda _, text: _running.machines[-1].printed.append(decode(text))
)

# Running any Python at all lets Ctrl-C in.
_POLL = _callback("bool(void *, uint64_t, uint64_t)", lambda *_: True)


def _answer(function: Callable[..., object], has_owner: bool, call: CData) -> None:
    machine = _running.machines[-1]
    variables = machine.program._arguments(call.function)
    inputs = [machine._object(call.self)] if has_owner else []
    inputs += [
        each.type.read(machine, call.arguments[index])
        for index, each in enumerate(variables)
        if each.is_input
    ]
    returned = function(*inputs)

    places = {each.name or _RESULT: index for index, each in enumerate(variables) if each.is_output}
    if len(places) < 2:
        returned = dict.fromkeys(places, returned)
    caller = decode(lib.rw_script_function_name(call.function))
    if not isinstance(returned, Mapping):
        raise TypeError(f"{caller} must return a dict of {', '.join(places)}, not {returned!r}")
    for name, value in returned.items():
        index = choose(f"output of {caller} called", name, places)
        written = variables[index].type.write(machine, value, f"{caller}'s {name}")
        lib.rw_script_output(call, index, written)


class Program:
    """Scripts from files, folders and `text`, linked with a host. Threads may share it.

    `host` maps declarations such as "Roll(sides: int): int" to functions. One with an owner, such
    as "Card.Hit(damage: int)", is given the object first. `engine` is the version of Unreal, for
    packages that record none. With `native`, the scripts run as C, which needs a compiler."""

    def __init__(
        self,
        *paths: StrPath,
        text: str | None = None,
        host: Host | None = None,
        engine: str | None = None,
        native: bool = False,
    ) -> None:
        out = ffi.new("rw_script_program **")
        require(lib.rw_script_program_create(DEFAULT_ALLOCATOR, out))
        self._callbacks: list[CData] = []
        self.handle = own(out[0], lib.rw_script_program_destroy)
        self._types = Types()
        self._variables: dict[CData, list[Variable]] = {}

        sources = Struct("rw_script_sources", engine=engine)
        sources.set(paths=sources.texts(one_or_many(paths)), path_count=len(paths))
        if text is not None:
            file = sources.text("Script.rws"), sources.text(text), len(encode(text))
            sources.set(files=sources.keep("rw_script_file *", file), file_count=1)
        messages = Messages()
        messages.require(lib.rw_script_read(self.handle, sources.pointer, messages.handle))
        self._link(host or {}, native)

    def _link(self, host: Host, native: bool) -> None:
        offer = Struct("rw_script_host", function_count=len(host))
        offer.set(functions=offer.keep("rw_script_host_function[]", len(host)))
        rows = items(offer.pointer.functions, len(host))
        for row, (declaration, function) in zip(rows, host.items(), strict=True):
            parts = _DECLARATION.fullmatch(declaration)
            if not parts:
                raise ValueError(
                    f"{declaration!r} is no declaration such as 'Roll(sides: int): int'"
                )
            if not callable(function):
                raise TypeError(f"the host's {declaration} must be a function, not {function!r}")
            for field, part in parts.groupdict().items():
                setattr(row, field, offer.text(part.strip()) if part else NULL)
            answer = functools.partial(_answer, function, bool(parts["owner"]))
            self._callbacks.append(_callback("void(rw_script_call *)", answer))
            row.call = self._callbacks[-1]

        messages = Messages()
        status = lib.rw_script_link(self.handle, offer.pointer, messages.handle)
        if status == lib.RW_OK and native:
            status = lib.rw_script_compile_native(self.handle, messages.handle)
        messages.require(status)

    def _class(self, name: str) -> CData:
        for spelling in name, f"{name}_C":
            if found := lib.rw_script_find_class(self.handle, encode(spelling)):
                return found
        raise ArgumentError(f"there is no class {name!r}")

    def _member(self, of_class: CData, name: str) -> tuple[CData, Type]:
        if member := lib.rw_script_find_member(of_class, encode(name)):
            return member, self._types[lib.rw_script_member_type(member)]
        raise AttributeError(f"{decode(lib.rw_script_class_name(of_class))} has no member {name!r}")

    def _arguments(self, function: CData) -> list[Variable]:
        if function not in self._variables:
            self._variables[function] = self._types.variables(lib.rw_script_argument_at, function)
        return self._variables[function]


class Object:
    """One of a machine's objects. Its members and functions are its attributes."""

    __slots__ = "_machine", "_number"
    _machine: "Machine"
    _number: int

    def __init__(self, machine: "Machine", number: int) -> None:
        object.__setattr__(self, "_machine", machine)
        object.__setattr__(self, "_number", number)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Object):
            return NotImplemented
        return other._machine is self._machine and other._number == self._number

    def __hash__(self) -> int:
        return self._number

    def __reduce__(self) -> tuple[type["Object"], tuple["Machine", int]]:
        return Object, (self._machine, self._number)

    def __repr__(self) -> str:
        of_class = lib.rw_script_class_of(self._machine.handle, self._number)
        name = decode(lib.rw_script_class_name(of_class)) if of_class else "destroyed object"
        return f"<{name} {self._number}>"

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        machine = self._machine
        of_class = machine._class_of(self)
        if member := lib.rw_script_find_member(of_class, encode(name)):
            value = lib.rw_script_get(machine.handle, self._number, member)
            return machine.program._types[lib.rw_script_member_type(member)].read(machine, value)
        if function := lib.rw_script_find_function(of_class, encode(name)):
            return lambda *given, **named: machine._run(
                function, lambda: self._number, given, named
            )
        raise AttributeError(f"{self} has no member or function {name!r}")

    def __setattr__(self, name: str, value: object) -> None:
        machine = self._machine
        member, member_type = machine.program._member(machine._class_of(self), name)
        written = member_type.write(machine, value, name)
        require(lib.rw_script_set(machine.handle, self._number, member, written))


class Machine:
    """All that changes as a program runs. It belongs to one thread at a time.

    `limits` may set a call's `depth`, `calls`, `loops` and `nesting`, and `heap_bytes`."""

    def __init__(self, program: Program, seed: int = 1, **limits: int) -> None:
        self.program = instance("program", program, Program)
        self.printed: list[str] = []
        self._limits = limits
        self._error: BaseException | None = None

        defaults = lib.rw_script_machine_defaults()
        definition = Struct("rw_script_machine_def", defaults, seed=as_seed(seed), print=_PRINT)
        definition.set(progress={"report": _POLL})
        for name, value in limits.items():
            field = choose("limit", name, dict(ffi.typeof("rw_script_limits").fields))
            most = 2 ** (8 * ffi.sizeof(field.type)) - 1
            setattr(definition.pointer.limits, name, whole(name, value, 1, most))
        out = ffi.new("rw_script_machine **")
        status = lib.rw_script_machine_create(program.handle, definition.pointer, out)
        require(status, "a machine cannot have these limits")
        self.handle = own(out[0], lib.rw_script_machine_destroy, program.handle)

    # Objects

    def spawn(self, class_name: str, /, **members: object) -> Object:
        of_class = self.program._class(class_name)
        found = [self.program._member(of_class, name) for name in members]
        types = [member_type for _, member_type in found]
        values = write_all(self, types, [(value, name) for name, value in members.items()])
        number = self._spawn(of_class)
        for (member, _), value in zip(found, values, strict=True):
            require(lib.rw_script_set(self.handle, number, member, value))
        return Object(self, number)

    def _spawn(self, of_class: CData) -> int:
        if number := lib.rw_script_spawn(self.handle, of_class):
            return int(number)
        raise MemoryError

    def destroy(self, doomed: Object) -> None:
        lib.rw_script_destroy_object(self.handle, self._number_of(doomed, "the object"))

    def find(self, original: Object) -> Object | None:
        """This machine's copy of an object, after cloning or loading."""
        return self._object(original._number)

    def _object(self, number: int) -> Object | None:
        return Object(self, number) if lib.rw_script_class_of(self.handle, number) else None

    def _number_of(self, value: object, name: str) -> int:
        if value is None:
            return 0
        if not isinstance(value, Object) or value._machine is not self:
            raise TypeError(f"{name} must be an object of this machine or None, not {value!r}")
        return value._number

    def _class_of(self, living: Object) -> CData:
        if of_class := lib.rw_script_class_of(self.handle, living._number):
            return of_class
        raise ArgumentError("this object has been destroyed")

    # Running

    def call(self, name: str, /, *given: object, **named: object) -> Any:
        """Calls "Class.Function" on a new object, unless it is static.

        One output is returned as it is, and several as a dict, with the result as "ReturnValue"."""
        class_name, _, function_name = name.rpartition(".")
        if not class_name:
            raise ArgumentError(f"a function is named as 'Class.Function', not as {name!r}")
        of_class = self.program._class(class_name)
        function = lib.rw_script_find_function(of_class, encode(function_name))
        if not function:
            raise ArgumentError(f"{class_name} has no function {function_name!r}")
        if lib.rw_script_function_is_static(function):
            return self._run(function, lambda: 0, given, named)
        return self._run(function, lambda: self._spawn(of_class), given, named)

    def _match(
        self, function: CData, given: tuple[object, ...], named: dict[str, object]
    ) -> dict[str, object]:
        caller = decode(lib.rw_script_function_name(function))
        inputs = {each.name: each for each in self.program._arguments(function) if each.is_input}
        values = dict(zip(inputs, given, strict=False))
        is_complete = all(
            name in values or name in named or each.has_default for name, each in inputs.items()
        )
        if len(given) > len(inputs) or named.keys() - (inputs.keys() - values) or not is_complete:
            raise TypeError(f"{caller} takes ({', '.join(inputs)}), each once")
        return values | named

    def _run(
        self,
        function: CData,
        receiver: Callable[[], int],
        given: tuple[object, ...],
        named: dict[str, object],
    ) -> Any:
        """`receiver` is asked only once the arguments are accepted, since it may spawn."""
        variables = self.program._arguments(function)
        values = self._match(function, given, named)
        arguments = ffi.new("rw_script_value[]", len(variables) + 1)
        try:
            for index, each in enumerate(variables):
                if each.is_input and each.name in values:
                    arguments[index] = each.type.write(self, values[each.name], each.name)
                else:
                    arguments[index] = lib.rw_script_parameter_default(function, index)
                    lib.rw_script_retain(self.handle, each.type.pointer, arguments[index])
            self._enter(lib.rw_script_run, function, receiver(), arguments)
            outputs = {
                each.name or _RESULT: each.type.read(self, arguments[index])
                for index, each in enumerate(variables)
                if each.is_output
            }
        finally:
            for index, each in enumerate(variables):
                each.type.release(self, arguments[index])
        return outputs if len(outputs) > 1 else next(iter(outputs.values()), None)

    def advance(self, seconds: float) -> None:
        """Moves the clock on, and resumes the latent calls and timers that fall due."""
        self._between_calls()
        if not 0 <= seconds < float("inf"):
            raise ValueError(f"the clock cannot move on by {seconds} s")
        self._enter(lib.rw_script_advance, seconds)

    def _enter(self, run: Callable[..., int], *arguments: object) -> None:
        before = self.skipped
        _running.machines.append(self)
        try:
            status = run(self.handle, *arguments)
        finally:
            _running.machines.pop()

        error, self._error = self._error, None
        if error:
            raise error
        skipped = {name: count for name, count in self.skipped.items() if count != before.get(name)}
        if status == lib.RW_ERROR_CANCELLED:
            raise HaltedError(f"the call was halted: {', '.join(skipped)}")
        require(status)
        warn_if_incomplete(skipped)

    def _fail(self, error: BaseException) -> None:
        self._error = self._error or error
        lib.rw_script_halt(self.handle, b"an exception in Python")

    def _tallied(self, which: int) -> dict[str, int]:
        count = ffi.new("size_t *")
        return tally(lib.rw_script_tallied(self.handle, which, count), count[0])

    @property
    def skipped(self) -> dict[str, int]:
        """Functions that nobody has, and halts. While there are any, results are incomplete."""
        return self._tallied(lib.RW_SCRIPT_SKIPPED)

    @property
    def warnings(self) -> dict[str, int]:
        """What Unreal warns of and carries on from, such as a bad index."""
        return self._tallied(lib.RW_SCRIPT_WARNINGS)

    # The state

    def _between_calls(self) -> None:
        if self in _running.machines:
            raise Error("a host function cannot do this to the machine that is calling it")

    @property
    def hash(self) -> int:
        return int(lib.rw_script_hash(self.handle))

    def clone(self) -> "Machine":
        self._between_calls()
        twin = Machine(self.program, **self._limits)
        require(lib.rw_script_copy(twin.handle, self.handle))
        return twin

    def __copy__(self) -> "Machine":
        return self.clone()

    def __deepcopy__(self, memo: object) -> "Machine":
        return self.clone()

    def save(self) -> bytes:
        self._between_calls()
        return saved_by(lib.rw_script_save, self.handle)

    def load(self, state: bytes) -> None:
        """Refuses a state that is damaged or another program's, and then changes nothing."""
        self._between_calls()
        status = lib.rw_script_restore(self.handle, ffi.from_buffer(state), len(state))
        require(status, "this state is damaged, or was saved by another program")
