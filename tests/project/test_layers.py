"""Includes follow the rows of docs/architecture.md, and the manual's links lead somewhere."""

import re
import unittest

from command import ROOT

ROW = re.compile(r"^\| (\d+) \| `(\w+)` \|", re.MULTILINE)
INCLUDE = re.compile(r'^#include "(\w+)/', re.MULTILINE)
LINK = re.compile(r"\]\(([\w./-]+)[#)]")


def rows():
    page = (ROOT / "docs/architecture.md").read_text("utf-8")
    return {folder: int(row) for row, folder in ROW.findall(page)}


def may_include(folder, other, row_of):
    if other in (folder, "rulewright"):
        return True
    return folder != "cli" and row_of[other] < row_of[folder]


class Layers(unittest.TestCase):
    def test_every_folder_has_a_row(self):
        self.assertEqual({path.name for path in (ROOT / "src").iterdir()}, set(rows()))

    def test_includes_only_go_upwards(self):
        row_of = rows()
        faults = [
            f"{path.relative_to(ROOT)} includes from {other}"
            for folder in row_of
            for path in (ROOT / "src" / folder).rglob("*.[ch]")
            for other in INCLUDE.findall(path.read_text("utf-8"))
            if not may_include(folder, other, row_of)
        ]
        self.assertEqual(faults, [])

    def test_links_lead_somewhere(self):
        faults = [
            f"{page.name}: {target}"
            for page in [ROOT / "README.md", *(ROOT / "docs").rglob("*.md")]
            for target in LINK.findall(page.read_text("utf-8"))
            if not (page.parent / target).exists()
        ]
        self.assertEqual(faults, [])


if __name__ == "__main__":
    unittest.main()
