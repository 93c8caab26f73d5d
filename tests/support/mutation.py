"""Seeded damage to a good file, for property tests: any input gives a result or a message."""

import random
import re

from command import run_capped

WORD = re.compile(rb"[A-Za-z_]+")
NUMBER = re.compile(rb"[0-9]+")
LINE = re.compile(rb"[^\n]*\n")
BYTE = re.compile(rb".", re.DOTALL)
FOUR_BYTES = re.compile(rb".{4}", re.DOTALL)

EDGE_NUMBERS = b"0 -1 0.0001 65536 2147483647 4294967296 1e99 99999999999999999999".split()
EDGE_INTEGERS = [b"\0\0\0\0", b"\xff\xff\xff\xff", b"\xff\xff\xff\x7f", b"\0\0\1\0"]
MARKS = [bytes([mark]) for mark in b"\0\xff\r\n\t \"'\\,:=&*-.[]{}()<>"]


def mutate(data, chance):
    """`data` with one part replaced, dropped or doubled, or with its end cut off."""
    pattern, replacements = chance.choice(
        [(WORD, None), (LINE, None), (NUMBER, EDGE_NUMBERS), (NUMBER, EDGE_NUMBERS),
         (BYTE, MARKS), (BYTE, None), (FOUR_BYTES, EDGE_INTEGERS)]
    )  # fmt: skip
    parts = list(pattern.finditer(data))
    if not parts or chance.random() < 0.05:
        return data[: chance.randrange(len(data) + 1)]
    part = chance.choice(parts)
    replacements = replacements or [b"", part[0] * 2, chance.choice(parts)[0]]
    return data[: part.start()] + chance.choice(replacements) + data[part.end() :]


def mutations(data, count, seed=1):
    """`count` copies of the bytes, each with one to three changes."""
    chance = random.Random(seed)
    for _ in range(count):
        copy = data
        for _ in range(chance.randint(1, 3)):
            copy = mutate(copy, chance)
        yield copy


def assert_survives_mutations(path, *arguments, count=60, seed=1):
    """Damages the scratch file at `path` in `count` ways, and runs the command on each.

    The command must accept the file as it is, and refuse at least one of the copies.
    """
    original = path.read_bytes()
    clean = run_capped(*arguments)
    assert clean.returncode == 0, clean.stderr
    refusals = 0
    for number, copy in enumerate(mutations(original, count, seed)):
        path.write_bytes(copy)
        try:
            finished = run_capped(*arguments)
        except AssertionError as fault:
            raise AssertionError(f"mutation {number} of {path.name}: {fault}") from None
        assert finished.returncode == 0 or finished.stdout or finished.stderr, "a silent refusal"
        refusals += finished.returncode != 0
    path.write_bytes(original)
    assert refusals > 0, f"the command does not seem to read {path.name}"
