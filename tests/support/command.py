"""Runs the built command as a user would."""

import csv
import json
import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
EXIT_SKIPPED = 77


def run(*arguments, **options):
    """The finished process, with its output as text."""
    words = [os.environ["RULEWRIGHT"], *map(str, arguments)]
    return subprocess.run(words, capture_output=True, encoding="utf-8", check=False, **options)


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
