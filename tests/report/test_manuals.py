"""The pages that must keep up with the code."""

import re
import unittest

from command import ROOT, run

# A code is the last plain word in quotes before a message's text, or is handed to a helper.
REPORT = re.compile(r'(?:RW_ERROR|RW_WARNING|RW_NOTE|rw_report)\([^;"]*"([a-z][a-z0-9-]*)",')
HANDED_ON = re.compile(r'\w\([^;"{}]*,\s+"([a-z]+(?:-[a-z0-9]+)+)"[,)]')
ROW = re.compile(r"^\| `([a-z0-9-]+)` \|", re.MULTILINE)


def text_of(path):
    return path.read_text(encoding="utf-8")


class ManualTest(unittest.TestCase):
    def test_generated_pages_are_current(self):
        for name, options in (("reference.md", []), ("rules.schema.json", ["--schema"])):
            with self.subTest(name):
                is_current = text_of(ROOT / "docs" / name) == run("reference", *options).stdout
                self.assertTrue(is_current, "run 'make docs'")

    def test_every_code_has_an_entry_and_every_entry_a_code(self):
        code = "".join(map(text_of, (ROOT / "src").rglob("*.c")))
        used = set(REPORT.findall(code)) | set(HANDED_ON.findall(code))
        pages = [ROOT / "docs/diagnostics.md", *(ROOT / "docs/messages").glob("*.md")]
        general = set(ROW.findall("".join(map(text_of, pages))))
        red_alert = set(ROW.findall(text_of(ROOT / "docs/redalert.md")))
        self.assertEqual(used - general - red_alert, set())
        self.assertEqual(general - used, set())


if __name__ == "__main__":
    unittest.main()
