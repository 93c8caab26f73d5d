"""Runs the built command as a user would."""

import csv
import functools
import json
import os
import re
import resource
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
EXIT_SKIPPED = 77
EXIT_CODES = (0, 1, 2)
SANITIZED_SLOWDOWN = 10


def run(*arguments, **options):
    """The finished process, with its output as text."""
    words = [os.environ["RULEWRIGHT"], *map(str, arguments)]
    return subprocess.run(words, capture_output=True, encoding="utf-8", check=False, **options)


@functools.cache
def is_sanitized():
    return re.search(rb"__[at]san_init", Path(os.environ["RULEWRIGHT"]).read_bytes()) is not None


def run_capped(*arguments, megabytes=512, seconds=10, **options):
    """Like `run`, given that the command ends by itself within caps on memory and CPU time.

    The sanitizers reserve terabytes of addresses, so under them only time is capped.
    """
    caps = {resource.RLIMIT_CPU: seconds * (SANITIZED_SLOWDOWN if is_sanitized() else 1)}
    if not is_sanitized():
        caps[resource.RLIMIT_AS] = megabytes << 20

    def set_caps():
        for kind, cap in caps.items():
            resource.setrlimit(kind, (cap, cap))

    finished = run(*arguments, preexec_fn=set_caps, errors="replace", **options)
    has_fault = re.search("Sanitizer|runtime error:|out of memory", finished.stderr)
    assert finished.returncode in EXIT_CODES and not has_fault, (
        f"exit {finished.returncode}: {finished.stderr[-2000:]}"
    )
    return finished


def run_json(*arguments, code=0):
    """What the command prints with --json, given that it exits with `code`."""
    finished = run(*arguments, "--json")
    assert finished.returncode == code, f"exit {finished.returncode}: {finished.stderr[:2000]}"
    return json.loads(finished.stdout)


def corpus_or_skip():
    """The folder of real files. Without one, the program says so and exits as skipped."""
    corpus = os.environ.get("RULEWRIGHT_CORPUS")
    if not corpus:
        print("skipped: RULEWRIGHT_CORPUS is not set")
        sys.exit(EXIT_SKIPPED)
    return Path(corpus)


def read_table(path):
    with open(path, encoding="utf-8", newline="") as table:
        return list(csv.DictReader(table, delimiter="\t"))


class FolderTest(unittest.TestCase):
    """Gives each test an empty folder to write files in."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path
