"""The tests that are written in YAML beside the packs."""

import unittest

from command import ROOT, run


class Packs(unittest.TestCase):
    def test_they_pass(self):
        finished = run("test", ROOT / "packs")
        self.assertEqual((finished.returncode, finished.stderr), (0, ""), finished.stdout)


if __name__ == "__main__":
    unittest.main()
