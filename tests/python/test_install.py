"""Each way to install works in a clean environment, away from the checkout.

Each compiles the whole library. The wheel is built as a user's is; the other two differ only in
where the sources come from, so they go without optimising."""

import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from command import EXIT_SKIPPED, ROOT, FolderTest, run_json

CLEAN = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
UNOPTIMISED = {
    "SKBUILD_CMAKE_BUILD_TYPE": "Debug",
    "SKBUILD_CMAKE_DEFINE": "CMAKE_C_FLAGS_DEBUG=-O0",
}
ARMIES = "6 Pikeman", "9 Thornling"
PROGRAM = f"""
import rulewright, sys
assert rulewright.__file__.startswith(sys.prefix)
for name in "smac/3m", "cards/frontier", "puzzle/push":
    env = rulewright.make(name, render_mode="rgb_array")
    env.reset(), env.step(env.sample_legal_actions()), env.render()
rulewright.make_parallel("smac/3m").reset()
print(format(rulewright.load("@skirmish").fight(*{ARMIES}).hash, "016x"))
"""


def call(*words, cwd, **variables):
    finished = subprocess.run(
        words, cwd=cwd, env=CLEAN | variables, capture_output=True, text=True, check=False
    )
    assert finished.returncode == 0, f"{words}\n{finished.stdout[-3000:]}{finished.stderr[-3000:]}"
    return finished.stdout


class InstallTest(FolderTest):
    def setUp(self):
        super().setUp()
        self.programs = self.folder / "venv/bin"
        call(sys.executable, "-m", "venv", self.folder / "venv", cwd=self.folder)

        # A copy of the sources as they are now, so that it can be gone by the time they are used.
        self.sources = Path(tempfile.mkdtemp(dir=self.folder))
        listed = call("git", "ls-files", "-coz", "--exclude-standard", cwd=ROOT)
        for name in listed.split("\0"):
            if (ROOT / name).is_file():
                (self.sources / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(ROOT / name, self.sources / name)

    def pip(self, *words, cwd, **variables):
        call(self.programs / "pip", *words, cwd=cwd, **variables)

    def fights_as_the_checkout_does(self):
        shutil.rmtree(self.sources)
        words = "fight", "@skirmish", "--army", ARMIES[0], "--army", ARMIES[1]
        expected = run_json(*words)["hash"]
        self.assertEqual(
            call(self.programs / "python", "-c", PROGRAM, cwd=self.folder).strip(), expected
        )
        self.assertIn(
            expected, call(self.programs / "rulewright", *words, "--json", cwd=self.folder)
        )

    def test_a_wheel(self):
        self.pip("wheel", "--no-deps", self.sources, cwd=self.folder)
        (wheel,) = self.folder.glob("rulewright-*-py3-none-*.whl")
        self.pip("install", wheel, cwd=self.folder)
        self.fights_as_the_checkout_does()
        self.assertTrue(list(self.folder.glob("venv/lib/*/site-packages/rulewright/py.typed")))

    def test_a_folder(self):
        self.pip("install", ".", cwd=self.sources, **UNOPTIMISED)
        self.fights_as_the_checkout_does()

    def test_a_repository(self):
        author = "-c", "user.name=Rulewright", "-c", "user.email=", "-c", "commit.gpgsign=false"
        for words in ["init"], ["add", "."], [*author, "commit", "-m", "The sources"]:
            call("git", *words, cwd=self.sources)
        self.pip("install", f"git+{self.sources.as_uri()}", cwd=self.folder, **UNOPTIMISED)
        self.fights_as_the_checkout_does()


if __name__ == "__main__":
    if not (ROOT / ".git").exists():
        print("skipped: it lists the sources with git")
        sys.exit(EXIT_SKIPPED)
    unittest.main()
