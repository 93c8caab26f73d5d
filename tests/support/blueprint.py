"""Writes original Blueprint packages for tests, as any engine from 4.13 to 5.7 lays them out.

    door = Blueprint("BP_Door", members=[Var("Width", "Int", 3)])
    door.function("Twice", [Var("Result", "Int", flags=OUT)],
                  let(out("Result"), math("Add_IntInt", member("Width"), member("Width"))))
    door.write(folder, engine="4.27")

A type is a kind such as "Int", or a tuple such as ("Array", "Int") or ("Object", "Actor"). Names
that end in "_C", or start with "S_" or "E_", are other packages'; the rest are the engine's.
"""

import struct
from dataclasses import dataclass, field

from kismet import NOTHING, Assembler

LOCAL, IN, OUT, RESULT, REF, CONST_REF = 0, 0x80, 0x180, 0x580, 0x8000180, 0x8000182
EVENT, STATIC = 0x800, 0x2000

UE4_VERSIONS = {13: 505, 14: 508, 15: 510, 16: 513, 17: 513, 18: 514, 19: 516, 20: 516, 21: 517}
UE4_VERSIONS |= {22: 517, 23: 517, 24: 518, 25: 518, 26: 519, 27: 522}
UE5_VERSIONS = {0: 1004, 1: 1008, 2: 1009, 3: 1009, 4: 1012, 5: 1013, 6: 1017, 7: 1018}
ENGINES = [f"4.{minor}" for minor in UE4_VERSIONS] + [f"5.{minor}" for minor in UE5_VERSIONS]

NUMBERS = {"Byte": "B", "Int": "i", "Int64": "q", "Float": "f", "Double": "d"}
CONTAINERS = ("Array", "Set", "Map")
WITH_TARGET = ("Object", "Interface", "Struct", "Byte", "Delegate", "MulticastDelegate")


def pack(layout, *values):
    return struct.pack("<" + layout, *values)


def string(text):
    if text.isascii():
        return pack("i", len(text) + 1) + text.encode() + b"\0"
    units = (text + "\0").encode("utf-16-le")
    return pack("i", -len(units) // 2) + units


def parts_of(kind):
    return (kind, None) if isinstance(kind, str) else kind


@dataclass
class Var:
    """A struct's default is a list of Vars, and a map's a dict."""

    name: str
    type: object
    default: object = None
    flags: int = IN


@dataclass
class Export:
    name: str
    kind: str
    outer: object = None
    parent: object = None
    variables: list = field(default_factory=list)
    code: list = field(default_factory=list)
    flags: int = 0

    @property
    def key(self):
        return f"{self.outer}.{self.name}" if self.outer else self.name


class Package:
    """The tables and the encoding that every kind of asset shares."""

    def __init__(self, name):
        self.package_name = name
        self.exports = []

    def name(self, text):
        return pack("ii", self.names.setdefault(text, len(self.names)), 0)

    def add_import(self, key, class_name, outer, name):
        row = self.name("/Script/CoreUObject") + self.name(class_name) + pack("i", outer)
        row += self.name(name)
        row += self.name("None") if not self.cooked and self.ue4 >= 520 else b""
        self.imports[key] = row + (bytes(4) if self.ue5 else b"")

    def index(self, key):
        keys = [export.key for export in self.all_exports]
        if key is None or key in keys:
            return keys.index(key) + 1 if key else 0
        if key not in self.imports:
            owner, _, name = key.rpartition(".")
            plain = name.removeprefix("Default__")
            is_asset = plain.endswith("_C") or plain.startswith(("S_", "E_", "T_"))
            home = f"/Game/{plain.removesuffix('_C')}" if is_asset else "/Script/Engine"
            kinds = {"S_": "UserDefinedStruct", "E_": "UserDefinedEnum", "T_": "Texture2D"}
            kind = "BlueprintGeneratedClass" if is_asset else "Class"
            if key.startswith("/"):
                self.add_import(key, "Package", 0, key)
            elif owner:
                self.add_import(key, "Function", self.index(owner), name)
            else:
                kind = plain if plain != name else kinds.get(name[:2], kind)
                self.add_import(key, kind, self.index(home), name)
        return -1 - list(self.imports).index(key)

    def reference(self, key):
        return pack("i", self.index(key))

    def property_path(self, path, function):
        """Takes "Owner.Name", or a name that `function` or else its class declares."""
        if path is None:
            return bytes(8 if self.version >= (4, 25) else 4)
        owner, _, name = path.rpartition(".")
        is_local = any(variable.name == name for variable in function.variables)
        owner = owner or (function.key if is_local else function.outer)
        if self.version < (4, 25):
            return self.reference(f"{owner}.{name}")
        return pack("i", 1) + self.name(name) + self.reference(owner)

    def nested(self, variable):
        kind, *inner = parts_of(variable.type)
        names = (variable.name, f"{variable.name}_Value")
        pairs = zip(names, inner, strict=False) if kind in CONTAINERS else []
        return [Var(name, each, flags=0) for name, each in pairs]

    def type_tail(self, variable, write_nested):
        kind, target, *_ = parts_of(variable.type)
        if kind == "Bool":
            return bytes(6 if self.version >= (4, 25) else 2)
        if kind == "Class":
            return self.reference("Class") + self.reference(target)
        if kind in WITH_TARGET:
            return self.reference(target)
        return b"".join(map(write_nested, self.nested(variable)))

    def declaration(self, variable):
        data = self.name(parts_of(variable.type)[0] + "Property") + self.name(variable.name)
        data += bytes(4 if self.cooked else 8) + pack("iiQH", 1, 0, variable.flags, 0)
        return data + self.name("None") + b"\0" + self.type_tail(variable, self.declaration)

    def value(self, of_type, value):
        kind, *inner = parts_of(of_type)
        if kind in CONTAINERS:
            data = (b"" if kind == "Array" else bytes(4)) + pack("i", len(value))
            for item in value:
                data += self.value(inner[0], item)
                data += self.value(inner[1], value[item]) if kind == "Map" else b""
            return data
        if kind == "Struct" and inner[0] == "Vector":
            return pack("ddd" if self.ue5 else "fff", *value)
        if kind == "Struct":
            return self.block(value, is_object=False)
        if isinstance(value, str) and kind in ("Name", "Byte"):
            return self.name(value)
        writers = {"Str": string, "Object": self.reference, "Class": self.reference}
        return writers[kind](value) if kind in writers else pack(NUMBERS.get(kind, "?"), value)

    def type_tree(self, of_type):
        kind, *inner = parts_of(of_type)
        if kind in CONTAINERS:
            subtrees = list(map(self.type_tree, inner))
        else:
            named = inner[0] if kind in ("Struct", "Byte") else None
            subtrees = [self.name(named) + bytes(4)] if named else []
        return self.name(kind + "Property") + pack("i", len(subtrees)) + b"".join(subtrees)

    def tag(self, variable):
        kind, *inner = parts_of(variable.type)
        data = b"" if kind == "Bool" else self.value(variable.type, variable.default)
        if self.ue5 >= 1012:
            flags = 0x10 if variable.default is True else 0
            label = self.type_tree(variable.type) + pack("iB", len(data), flags)
            return self.name(variable.name) + label + data
        label = self.name(kind + "Property") + pack("ii", len(data), 0)
        if kind in ("Struct", "Byte"):
            label += self.name(inner[0] or "None") + bytes(16 if kind == "Struct" else 0)
        elif kind == "Bool":
            label += pack("?", variable.default)
        elif kind == "Array" or (kind in CONTAINERS and self.ue4 >= 509):
            label += b"".join(self.name(parts_of(each)[0] + "Property") for each in inner)
        return self.name(variable.name) + label + b"\0" + data

    def block(self, variables, is_object=True):
        """Unversioned values go by position, so `variables` must then be in slot order."""
        given = [variable for variable in variables if variable.default is not None]
        if not self.unversioned_values:
            control = b"\0" if is_object and self.ue5 >= 1011 else b""
            return control + b"".join(map(self.tag, given)) + self.name("None")
        fragments = [1 if each.default is None else 1 << 9 for each in variables] + [0x100]
        values = b"".join(self.value(each.type, each.default) for each in given)
        return pack(f"{len(fragments)}H", *fragments) + values

    def property_exports(self, owner, variables):
        for variable in variables:
            kind = parts_of(variable.type)[0] + "Property"
            export = Export(variable.name, kind, owner.key, variables=[variable])
            yield export
            yield from self.property_exports(export, self.nested(variable))

    def children(self, key):
        return [each.key for each in self.all_exports if each.outer == key and key]

    def body(self, export, labels):
        if export.name.startswith("Default__"):
            return self.block(export.variables) + bytes(4)
        data = self.block([]) + bytes(4)
        if self.version < (4, 18):
            siblings = [*self.children(export.outer), None]
            data += self.reference(export.outer and siblings[siblings.index(export.key) + 1])
        if export.kind == "UserDefinedEnum":
            width = "q" if self.version >= (4, 15) else "B"
            entries = (
                self.name(each.name) + pack(width, each.default) for each in export.variables
            )
            return data + pack("i", len(export.variables)) + b"".join(entries)
        if export.kind.endswith("Property"):
            variable = export.variables[0]
            data += pack("iQ", 1, variable.flags) + self.name("None")
            data += b"\0" if self.version >= (4, 23) else b""
            return data + self.type_tail(
                variable, lambda v: self.reference(f"{export.key}.{v.name}")
            )

        children = self.children(export.key)
        data += self.reference(export.parent)
        if self.version < (4, 18):
            data += self.reference(children[0] if children else None)
        else:
            data += pack("i", len(children)) + b"".join(map(self.reference, children))
        if self.version >= (4, 25):
            data += pack("i", len(export.variables))
            data += b"".join(map(self.declaration, export.variables))
        code, size = Assembler(self, export, labels).assemble(export.code)
        self.code_sizes[export.name] = size
        return data + pack("ii", size, len(code)) + code + self.tail(export)

    def tail(self, export):
        """What follows the members and the code."""
        return pack("I", export.flags) + self.block(export.variables, is_object=False)

    def export_row(self, export, size, offset):
        row = self.reference(export.kind) + self.reference(export.parent)
        row += bytes(4 if self.ue4 >= 508 else 0) + self.reference(export.outer)
        row += self.name(export.name) + pack("Iqq" if self.ue4 >= 511 else "Iii", 0, size, offset)
        rest = 24 + 16 * (self.ue5 < 1005) + 4 * (self.ue5 >= 1006) + 4 * (self.ue5 >= 1003)
        rest += 20 * (self.ue4 >= 507) + 16 * (self.ue5 >= 1010 and not self.unversioned_values)
        return row + bytes(rest)

    def summary(self, size, names_at, imports_at, exports_at):
        customs = {
            0x375EC13C: 4 if self.version >= (4, 25) else 2 if self.version >= (4, 15) else 1,
            0xCFFC743F: 29 if self.version >= (4, 18) else 0,
            0x9C54D522: 30 if self.version >= (4, 25) else 21 if self.version >= (4, 23) else 0,
        }
        ue4, ue5, customs = (self.ue4, self.ue5, customs) if self.versioned else (0, 0, {})
        data = pack("Iiii", 0x9E2A83C1, -8 if self.ue5 else -7, 0, ue4)
        data += (pack("i", ue5) if self.ue5 else b"") + bytes(4)
        data += bytes(20) + pack("i", size) if self.ue5 >= 1016 else b""
        data += pack("i", len(customs)) + b"".join(pack("I12xi", *row) for row in customs.items())
        data += pack("i", size) if self.ue5 < 1016 else b""
        flags = 0x80000000 * self.cooked | 0x2000 * self.unversioned_values
        data += string("None") + pack("Iii", flags, len(self.names), names_at)
        data += bytes(8 if self.ue5 >= 1008 else 0)
        data += string("") if not self.cooked and self.ue4 >= 516 else b""
        counts = (len(self.all_exports), exports_at, len(self.imports), imports_at)
        return data + bytes(8) + pack("5i", *counts, size)

    def encode(self):
        """The header, and the exports' bytes."""
        self.names, self.imports, self.code_sizes, labels = {}, {}, {}, {}
        self.all_exports = list(self.exports)
        for export in self.exports if self.version < (4, 25) else []:
            if export.kind != "UserDefinedEnum" and not export.name.startswith("Default__"):
                self.all_exports += self.property_exports(export, export.variables)
        for _ in range(2):
            bodies = [self.body(export, labels) for export in self.all_exports]
        row_bytes = sum(len(self.export_row(export, 0, 0)) for export in self.all_exports)
        names = b"".join(string(name) + bytes(4) for name in self.names)
        imports = b"".join(self.imports.values())

        names_at = len(self.summary(0, 0, 0, 0))
        exports_at = names_at + len(names) + len(imports)
        offset = exports_at + row_bytes
        header = self.summary(offset, names_at, names_at + len(names), exports_at) + names + imports
        for export, body in zip(self.all_exports, bodies, strict=True):
            header += self.export_row(export, len(body), offset)
            offset += len(body)
        return header, b"".join(bodies)

    def write(self, folder, engine="4.27", cooked=False, versioned=True, unversioned_values=False):
        """Returns the path of the .uasset. A cooked package also gets a .uexp."""
        major, minor = self.version = tuple(map(int, engine.split(".")))
        self.ue4, self.ue5 = (UE4_VERSIONS[minor], 0) if major == 4 else (522, UE5_VERSIONS[minor])
        self.cooked, self.versioned, self.unversioned_values = cooked, versioned, unversioned_values
        header, data = self.encode()
        folder.mkdir(parents=True, exist_ok=True)
        path = folder / f"{self.package_name}.uasset"
        path.write_bytes(header if cooked else header + data)
        if cooked:
            path.with_suffix(".uexp").write_bytes(data + header[:4])
        return path


class Blueprint(Package):
    """`inherited` gives defaults for its parents' members. Its functions share their labels."""

    def __init__(self, name, parent="Actor", members=(), inherited=(), interfaces=(), flags=0):
        super().__init__(name)
        self.class_name = f"{name}_C"
        self.interfaces = interfaces
        kind = "BlueprintGeneratedClass"
        self.exports += [
            Export(self.class_name, kind, None, parent, list(members), flags=flags),
            Export(
                f"Default__{self.class_name}", self.class_name, variables=[*members, *inherited]
            ),
        ]

    def function(self, name, variables, *code, flags=0):
        """`variables` are its parameters, and then its locals with the flags LOCAL."""
        results = [("LocalOutVariable", each.name) for each in variables if each.flags == RESULT]
        ending = [("Return", results[0] if results else NOTHING), ("EndOfScript",)]
        export = Export(name, "Function", self.class_name, None, variables, [*code, *ending], flags)
        self.exports.append(export)
        return self

    def tail(self, export):
        if export.kind == "Function":
            return pack("I", export.flags) + bytes(8)
        data = pack("iIi", 0, export.flags, 0) + self.name("None") + bytes(4)
        data += pack("i", len(self.interfaces))
        data += b"".join(self.reference(interface) + bytes(8) for interface in self.interfaces)
        return data + bytes(4) + self.name("None") + bytes(4) + self.reference(self.exports[1].name)


def user_struct(name, fields):
    package = Package(name)
    package.exports.append(Export(name, "UserDefinedStruct", variables=fields))
    return package


def user_enum(name, entries):
    """`entries` maps names to numbers."""
    package = Package(name)
    variables = [Var(f"{name}::{entry}", "Byte", number) for entry, number in entries.items()]
    package.exports.append(Export(name, "UserDefinedEnum", variables=variables))
    return package


def mappings(types):
    """A .usmap's bytes. `types` maps each native class or struct to its Vars of plain types."""
    codes = {"Byte": 0, "Bool": 1, "Int": 2, "Float": 3, "Name": 5, "Double": 7, "Str": 10}
    names = [*types, *(variable.name for variables in types.values() for variable in variables)]
    data = pack("i", len(names)) + b"".join(pack("B", len(name)) + name.encode() for name in names)
    data += pack("ii", 0, len(types))
    for name, variables in types.items():
        data += pack("iiHH", names.index(name), -1, len(variables), len(variables))
        for slot, variable in enumerate(variables):
            data += pack("HBiB", slot, 1, names.index(variable.name), codes[variable.type])
    return pack("HBBII", 0x30C4, 0, 0, len(data), len(data)) + data
