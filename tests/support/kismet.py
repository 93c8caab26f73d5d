"""Kismet bytecode for tests. An expression is a tuple: a token's name, then its operands.

A string among a function's statements is a label, and jumps name their labels.
"""

import struct

# E expression, * the rest as a list, O object, P property, N name, J label, S and W strings,
# R a vector's real, K the size of the last operand, C and D the count of items or pairs,
# and otherwise a number as `struct` spells it.
TOKENS = {
    "LocalVariable": (0x00, "P"),
    "InstanceVariable": (0x01, "P"),
    "DefaultVariable": (0x02, "P"),
    "Return": (0x04, "E"),
    "Jump": (0x06, "J"),
    "JumpIfNot": (0x07, "JE"),
    "Assert": (0x09, "HBE"),
    "Nothing": (0x0B, ""),
    "NothingInt32": (0x0C, "i"),
    "Let": (0x0F, "PEE"),
    "BitFieldConst": (0x11, "PB"),
    "ClassContext": (0x12, "EKPE"),
    "MetaCast": (0x13, "OE"),
    "LetBool": (0x14, "EE"),
    "EndParmValue": (0x15, ""),
    "Self": (0x17, ""),
    "Skip": (0x18, "KE"),
    "Context": (0x19, "EKPE"),
    "Context_FailSilent": (0x1A, "EKPE"),
    "VirtualFunction": (0x1B, "N*", 0x16),
    "FinalFunction": (0x1C, "O*", 0x16),
    "IntConst": (0x1D, "i"),
    "FloatConst": (0x1E, "f"),
    "StringConst": (0x1F, "S"),
    "ObjectConst": (0x20, "O"),
    "NameConst": (0x21, "N"),
    "RotationConst": (0x22, "RRR"),
    "VectorConst": (0x23, "RRR"),
    "ByteConst": (0x24, "B"),
    "IntZero": (0x25, ""),
    "IntOne": (0x26, ""),
    "True": (0x27, ""),
    "False": (0x28, ""),
    "EmptyText": (0x29, "B"),
    "LocalizedText": (0x29, "BEEE"),
    "PlainText": (0x29, "BE"),
    "TableText": (0x29, "BOEE"),
    "NoObject": (0x2A, ""),
    "TransformConst": (0x2B, "R" * 10),
    "IntConstByte": (0x2C, "B"),
    "NoInterface": (0x2D, ""),
    "DynamicCast": (0x2E, "OE"),
    "StructConst": (0x2F, "OC*", 0x30),
    "SetArray": (0x31, "E*", 0x32),
    "PropertyConst": (0x33, "P"),
    "UnicodeStringConst": (0x34, "W"),
    "Int64Const": (0x35, "q"),
    "UInt64Const": (0x36, "Q"),
    "DoubleConst": (0x37, "d"),
    "Cast": (0x38, "BE"),
    "CastToInterface": (0x38, "BOE"),
    "SetSet": (0x39, "EC*", 0x3A),
    "SetMap": (0x3B, "ED*", 0x3C),
    "SetConst": (0x3D, "PC*", 0x3E),
    "MapConst": (0x3F, "PPD*", 0x40),
    "Vector3fConst": (0x41, "fff"),
    "StructMemberContext": (0x42, "PE"),
    "LetMulticastDelegate": (0x43, "EE"),
    "LetDelegate": (0x44, "EE"),
    "LocalVirtualFunction": (0x45, "N*", 0x16),
    "LocalFinalFunction": (0x46, "O*", 0x16),
    "LocalOutVariable": (0x48, "P"),
    "DeprecatedOp4A": (0x4A, ""),
    "InstanceDelegate": (0x4B, "N"),
    "PushExecutionFlow": (0x4C, "J"),
    "PopExecutionFlow": (0x4D, ""),
    "ComputedJump": (0x4E, "E"),
    "PopExecutionFlowIfNot": (0x4F, "E"),
    "Breakpoint": (0x50, ""),
    "InterfaceContext": (0x51, "E"),
    "ObjToInterfaceCast": (0x52, "OE"),
    "EndOfScript": (0x53, ""),
    "CrossInterfaceCast": (0x54, "OE"),
    "InterfaceToObjCast": (0x55, "OE"),
    "WireTracepoint": (0x5A, ""),
    "SkipOffsetConst": (0x5B, "J"),
    "AddMulticastDelegate": (0x5C, "EE"),
    "ClearMulticastDelegate": (0x5D, "E"),
    "Tracepoint": (0x5E, ""),
    "LetObj": (0x5F, "EE"),
    "LetWeakObjPtr": (0x60, "EE"),
    "BindDelegate": (0x61, "NEE"),
    "RemoveMulticastDelegate": (0x62, "EE"),
    "CallMulticastDelegate": (0x63, "O*", 0x16),
    "LetValueOnPersistentFrame": (0x64, "PE"),
    "ArrayConst": (0x65, "PC*", 0x66),
    "SoftObjectConst": (0x67, "E"),
    "CallMath": (0x68, "O*", 0x16),
    "SwitchOfTwo": (0x69, "HiEEiEEiEE"),
    "InstrumentationEvent": (0x6A, "B"),
    "InlineEvent": (0x6A, "BN"),
    "ArrayGetByRef": (0x6B, "EE"),
    "ClassSparseDataVariable": (0x6C, "P"),
    "FieldPathConst": (0x6D, "E"),
    "EntryPoint": (0x1D, "J"),  # An IntConst that holds a label of the ubergraph.
    "Transaction": (0x70, ""),
}

SELF = ("Self",)
NOTHING = ("Nothing",)


def expression(value):
    """Takes plain Python values for constants."""
    if isinstance(value, bool):
        return (str(value),)
    tokens = {int: "IntConst", float: "FloatConst", str: "StringConst"}
    return (tokens[type(value)], value) if type(value) in tokens else value


def local(name):
    return ("LocalVariable", name)


def out(name):
    return ("LocalOutVariable", name)


def member(name):
    """Of this class, or as "Owner.Name"."""
    return ("InstanceVariable", name)


def let(place, value):
    return ("Let", None, place, value)


def on(holder, guarded):
    return ("Context", holder, None, guarded)


def call(name, *arguments):
    """By name, or exactly "Owner.Name"."""
    return ("FinalFunction" if "." in name else "VirtualFunction", name, *arguments)


def math(name, *arguments):
    return ("CallMath", f"KismetMathLibrary.{name}", *arguments)


def array_call(name, *arguments):
    library = ("ObjectConst", "Default__KismetArrayLibrary")
    return on(library, call(f"KismetArrayLibrary.{name}", *arguments))


def print_string(text):
    color = ("StructConst", "LinearColor", 0.0, 0.5, 1.0, 1.0)
    return ("CallMath", "KismetSystemLibrary.PrintString", SELF, text, True, True, color, 2.0)


class Assembler:
    """Writes one function's code. `package` encodes names, objects and properties."""

    def __init__(self, package, function, labels):
        self.package = package
        self.function = function
        self.labels = labels

    def operand(self, kind, value):
        """Its bytes on disk, and its size once loaded."""
        if kind == "E":
            return self.encode(value)
        if kind == "O":
            return struct.pack("<i", self.package.index(value)), 8
        if kind == "P":
            return self.package.property_path(value, self.function), 8
        if kind == "N":
            return self.package.name(value), 12
        if kind in "SW":
            data = (value + "\0").encode("latin-1" if kind == "S" else "utf-16-le")
        elif kind == "J":
            data = struct.pack("<I", value if isinstance(value, int) else self.labels.get(value, 0))
        else:
            real = "d" if self.package.ue5 else "f"
            data = struct.pack("<" + (real if kind == "R" else kind), value)
        return data, len(data)

    def encode(self, node):
        name, *operands = expression(node)
        code, layout, *closer = TOKENS[name]
        parts = [(bytes([code]), 1)]
        for kind in layout:
            if kind == "*":
                parts += [*map(self.encode, operands), (bytes(closer), 1)]
            elif kind == "K":
                parts.append(self.operand("I", self.encode(operands[-1])[1]))
            elif kind in "CD":
                parts.append(self.operand("i", len(operands) // (2 if kind == "D" else 1)))
            else:
                parts.append(self.operand(kind, operands.pop(0)))
        return b"".join(data for data, _ in parts), sum(size for _, size in parts)

    def assemble(self, statements):
        """Notes where the labels lie, so jumps are right the second time."""
        code, offset = b"", 0
        for statement in statements:
            if isinstance(statement, str):
                self.labels[statement] = offset
            else:
                data, size = self.encode(statement)
                code += data
                offset += size
        return code, offset
