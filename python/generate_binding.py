"""Writes the package's view of the library from the public headers, when it is built.

Usage: generate_binding.py COMPILER INCLUDE_FOLDER OUTPUT_FOLDER [HEADER_OF_THE_PACKAGE...]

  _ffi.py      the declarations, for cffi
  layout.c     compiles only if cffi and the compiler agree on every size, offset and constant
  exports.map  the functions that the shared library offers
"""

import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from cffi import FFI

LINE_MARKER = re.compile(r'#(?:line)? \d+ "(.*)"')
NUMBER_MACRO = re.compile(r"#define RW_\w+ \d+\s*$")
INLINE_FUNCTION = re.compile(r"^static inline .*?^}", re.MULTILINE | re.DOTALL)


def including(headers: list[Path]) -> str:
    return "".join(f'#include "{header.absolute().as_posix()}"\n' for header in headers)


def read_declarations(compiler: str, include: Path, headers: list[Path]) -> str:
    """The preprocessed headers, without the system's own and without function bodies."""
    command = [compiler, "-std=c11", "-E", "-dD", f"-I{include}", "-x", "c", "-"]
    text = subprocess.check_output(command, input=including(headers), encoding="utf-8")
    ours = {header.absolute().parts[-2:] for header in headers}
    lines = []
    is_ours = False
    for line in text.splitlines():
        if marker := LINE_MARKER.match(line):
            is_ours = Path(marker[1]).parts[-2:] in ours
        elif is_ours and (not line.startswith("#") or NUMBER_MACRO.match(line)):
            lines.append(line)
    return INLINE_FUNCTION.sub("", "\n".join(lines))


def layout_facts(ffi: Any, declarations: str) -> Iterator[str]:
    """What cffi takes to be true, as C expressions."""
    for name in sorted(re.findall(r"^} (rw_\w+);", declarations, re.MULTILINE)) + [
        f"struct {tag}" for tag in re.findall(r"^struct (rw_\w+) {", declarations, re.MULTILINE)
    ]:
        kind = ffi.typeof(name)
        yield f"sizeof({name}) == {ffi.sizeof(kind)}"
        if kind.kind == "enum":
            yield from (f"{key} == {value}" for key, value in kind.relements.items())
            continue
        for member, field in kind.fields:
            yield f"offsetof({name}, {member}) == {field.offset}"
            yield f"sizeof((({name} *)0)->{member}) == {ffi.sizeof(field.type)}"


def main(compiler: str, include: Path, output: Path, *own_headers: Path) -> None:
    headers = [*sorted(include.glob("rulewright/*.h")), *own_headers]
    declarations = read_declarations(compiler, include, headers)
    ffi = FFI()
    ffi.cdef(declarations)
    ffi.set_source("rulewright._ffi", None)
    output.mkdir(parents=True, exist_ok=True)
    (output / "_ffi.py").unlink(missing_ok=True)  # Or cffi would leave an equal file looking old.
    ffi.emit_python_code(str(output / "_ffi.py"))

    facts = layout_facts(ffi, declarations)
    checks = "".join(f'_Static_assert({fact}, "cffi disagrees");\n' for fact in facts)
    (output / "layout.c").write_text(including(headers) + checks, encoding="utf-8")

    functions = sorted(set(re.findall(r"\b(rw_\w+)\((?!\*)", declarations)))
    exports = "".join(f"    {name};\n" for name in functions)
    (output / "exports.map").write_text(f"{{\n  global:\n{exports}  local: *;\n}};\n")


if __name__ == "__main__":
    main(sys.argv[1], *map(Path, sys.argv[2:]))
