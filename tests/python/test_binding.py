"""The package cannot drift from the headers unnoticed."""

import re
import subprocess
import sys
import unittest

import rulewright
from command import ROOT, FolderTest, run
from rulewright._native import ffi, lib

SOURCES = "".join(path.read_text() for path in (ROOT / "python/rulewright").rglob("*.py"))


class BindingTest(FolderTest):
    def test_every_name_that_the_package_uses_is_in_the_library(self):
        names = set(re.findall(r"\blib\.((?:rw|RW)_\w+)", SOURCES))
        self.assertGreater(len(names), 100)
        self.assertEqual([name for name in names if not hasattr(lib, name)], [])
        for name in set(re.findall(r'"(rw_\w+)[ *"\[]', SOURCES)):
            ffi.typeof(name)

    def compiles(self, header):
        self.write("include/rulewright/only.h", "#include <stddef.h>\n" + header)
        include, output = self.folder / "include", self.folder / "output"
        generator = ROOT / "python/generate_binding.py"
        subprocess.run([sys.executable, generator, "cc", include, output], check=True)
        words = ["cc", "-fsyntax-only", f"-I{include}", output / "layout.c"]
        return subprocess.run(words, capture_output=True, check=False).returncode == 0

    def test_a_layout_that_cffi_gets_wrong_fails_the_build(self):
        pair = "typedef struct rw_pair {\n    char small;\n    double large;\n} rw_pair;\n"
        self.assertTrue(self.compiles(pair))
        self.assertFalse(self.compiles("#pragma pack(1)\n" + pair))

    def test_there_is_one_version(self):
        self.assertEqual(run("--version").stdout, f"rulewright {rulewright.__version__}\n")
        self.assertIn(
            f'version = "{rulewright.__version__}"', (ROOT / "pyproject.toml").read_text()
        )


if __name__ == "__main__":
    unittest.main()
