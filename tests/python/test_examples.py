"""The examples and the manual's code do what they say."""

import os
import re
import subprocess
import sys
import unittest

from command import ROOT, FolderTest
from manual import PAGES, blocks_on

# NumPy's threads would only wait for each other while other tests have the cores.
ONE_THREAD = {**os.environ, "OPENBLAS_NUM_THREADS": "1"}


class ExamplesTest(FolderTest):
    def printed_by(self, path):
        words = [sys.executable, "-W", "error", path]
        return subprocess.check_output(words, cwd=self.folder, env=ONE_THREAD, text=True)

    def test_the_learner_goes_from_losing_to_winning(self):
        shares = re.findall(r"won (\d+)%", self.printed_by(ROOT / "examples/learn_3m.py"))
        self.assertLess(int(shares[0]), 10)
        self.assertGreaterEqual(int(shares[-1]), 90)

    def test_the_bot_knows_when_to_run(self):
        printed = self.printed_by(ROOT / "examples/should_i_fight.py")
        self.assertEqual(re.findall(r": (\w+);", printed), ["run", "fight"])

    def test_the_manual(self):
        programs = {page.name: blocks_on(page, "python") for page in PAGES}
        self.assertGreater(len(programs["python.md"]), 5)
        for name, blocks in programs.items():
            if blocks:
                with self.subTest(name):
                    self.printed_by(self.write("page.py", "\n".join(blocks)))


if __name__ == "__main__":
    unittest.main()
