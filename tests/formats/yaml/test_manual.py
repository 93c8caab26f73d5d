"""The examples in the manual, each laid over those before it on its page, load and fight."""

import re
import unittest

from command import ROOT, FolderTest, run


def examples_in(page, language):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    return re.findall(f"```{language}\n(.*?)```", text, re.DOTALL)


def units_in(example):
    section = re.search(r"^units:\n((?: .*\n|\n)*)", example, re.MULTILINE)
    return re.findall(r"^  (\w+):", section[1], re.MULTILINE) if section else []


class Manual(FolderTest):
    def fight_examples(self, page, enemy):
        examples = examples_in(page, "yaml")
        self.assertTrue(examples)
        scripts = [self.write("spells.rws", script) for script in examples_in(page, "rws")]
        layers = []
        for number, example in enumerate(examples):
            layers.append(self.write(f"{number}.yaml", example))
            army = ", ".join(f"3 {unit}" for unit in units_in(example))
            with self.subTest(example):
                sides = ("--army", army, "--army", f"4 {enemy}")
                finished = run("fight", *layers, *scripts, *sides, "--trace")
                self.assertEqual((finished.returncode, finished.stderr), (0, ""))
                self.assertRegex(finished.stdout, rf"A\d+ \w+ hits B\d+ {enemy}")

    def test_the_examples_of_rules_fight(self):
        self.fight_examples("rules.md", "Wolf")

    def test_the_examples_of_abilities_fight(self):
        self.fight_examples("abilities.md", "Ogre")


if __name__ == "__main__":
    unittest.main()
