"""The examples in docs/rules.md, each laid over those before it, load and fight."""

import re
import unittest

from command import ROOT, FolderTest, run

EXAMPLES = re.findall(
    r"```yaml\n(.*?)```", (ROOT / "docs/rules.md").read_text(encoding="utf-8"), re.DOTALL
)


def units_in(example):
    section = re.search(r"^units:\n((?: .*\n|\n)*)", example, re.MULTILINE)
    return re.findall(r"^  (\w+):", section[1], re.MULTILINE) if section else []


class Manual(FolderTest):
    def test_every_example_fights(self):
        self.assertTrue(EXAMPLES)
        layers = []
        for number, example in enumerate(EXAMPLES):
            layers.append(self.write(f"{number}.yaml", example))
            army = ", ".join(f"3 {unit}" for unit in units_in(example))
            with self.subTest(example):
                finished = run("fight", *layers, "--army", army, "--army", "4 Wolf", "--trace")
                self.assertEqual((finished.returncode, finished.stderr), (0, ""))
                self.assertRegex(finished.stdout, r"A\d+ \w+ hits B\d+ Wolf")


if __name__ == "__main__":
    unittest.main()
