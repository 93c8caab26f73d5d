"""Includes follow the rows of docs/architecture.md, types have one home, and links lead on."""

import re
import unittest
from collections import Counter

from command import ROOT

ROW = re.compile(r"^\| (\d+) \| `(\w+)` \|", re.MULTILINE)
INCLUDE = re.compile(r'^#include "(\w+)/', re.MULTILINE)
TYPE = re.compile(r"^(?:\} |typedef (?!struct|union)[^;{]* \*?)(rw_\w+);", re.MULTILINE)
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

    def test_no_two_headers_define_one_type(self):
        headers = [*(ROOT / "src").rglob("*.h"), *(ROOT / "include").rglob("*.h")]
        names = Counter(name for path in headers for name in TYPE.findall(path.read_text("utf-8")))
        self.assertGreater(len(names), 100)
        self.assertEqual([name for name, count in names.items() if count > 1], [])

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
