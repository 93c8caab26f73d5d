"""Seeded damage to each sort of rule file gives a result or a message, and never a crash."""

import shutil
import unittest

from command import ROOT, run, run_capped
from mods import ModTest
from mutation import assert_survives_mutations, mutations

FORMATS = ROOT / "tests/formats"
ONE_RUN = ("--runs", 1, "--threads", 1, "--time-limit", 20)


class DamagedRules(ModTest):
    def copy(self, source):
        copy = shutil.copytree if source.is_dir() else shutil.copy
        copy(source, self.folder / source.name)
        return self.folder / source.name

    def test_our_yaml(self):
        rules = self.write("rules.yaml", run("export", "@skirmish", "--format", "yaml").stdout)
        armies = ("--army", "Knight", "--army", "Arbalist")
        assert_survives_mutations(rules, "check", rules, count=30)
        assert_survives_mutations(rules, "fight", rules, *armies, *ONE_RUN, count=20, seed=2)

    def test_red_alert(self):
        rules = self.copy(FORMATS / "redalert/rules.ini")
        patch = self.write("my.mpr", rules.read_bytes())
        assert_survives_mutations(rules, "check", rules, count=40)
        for copy in mutations(patch.read_bytes(), 20, seed=2):
            patch.write_bytes(copy)
            run_capped("diff", rules, patch, "--against", rules)

    def test_each_file_of_a_mod(self):
        mod = self.copy(FORMATS / "sc2/Sample.SC2Mod")
        layers = (self.core(), mod)
        for path in sorted(path for path in mod.rglob("*") if path.is_file()):
            assert_survives_mutations(path, "check", *layers, count=15)
        units = mod / "Base.SC2Data/GameData/UnitData.xml"
        armies = ("--army", "Piper + Drill", "--army", "Drummer")
        assert_survives_mutations(units, "fight", *layers, *armies, *ONE_RUN, count=40, seed=2)


if __name__ == "__main__":
    unittest.main()
