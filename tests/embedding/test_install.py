"""What `cmake --install` leaves is enough to use the command and the library from elsewhere."""

import os
import shlex
import subprocess
import tempfile
import unittest
from pathlib import Path

from command import EXIT_SKIPPED, ROOT

BUILD = Path(os.environ["RULEWRIGHT"]).parent
DUEL = ROOT / "examples/duel.c"
A_DEATH = r"Wolf \d dies"

# Without link-time optimisation, which would compile the static library all over again.
PROJECT = f"""
cmake_minimum_required(VERSION 3.16)
project(game LANGUAGES C)
find_package(rulewright 0.1 REQUIRED)
add_link_options(-fno-lto)
foreach(form rulewright static)
  add_executable(with_${{form}} "{DUEL.as_posix()}")
  target_link_libraries(with_${{form}} PRIVATE rulewright::${{form}})
endforeach()
"""


def run(*command, **environment):
    finished = subprocess.run(
        command, capture_output=True, text=True, check=False, env=os.environ | environment
    )
    assert finished.returncode == 0, finished.stdout[-2000:] + finished.stderr[-2000:]
    return finished.stdout


class Installed(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        scratch = tempfile.TemporaryDirectory()
        cls.addClassCleanup(scratch.cleanup)
        cls.folder = Path(scratch.name)
        run("cmake", "--install", BUILD, "--prefix", cls.folder / "first")
        cls.prefix = (cls.folder / "first").rename(cls.folder / "moved")
        cls.libraries = next(cls.prefix.rglob("librulewright.a")).parent

    def test_the_command_fights(self):
        command = self.prefix / "bin/rulewright"
        report = run(command, "fight", "@skirmish", "--army", "9 Knight", "--army", "Pikeman")
        self.assertRegex(report, r"A wins +100 ")

    def test_find_package_gives_both_forms(self):
        (self.folder / "CMakeLists.txt").write_text(PROJECT, "utf-8")
        build = self.folder / "build"
        run("cmake", "-S", self.folder, "-B", build, f"-DCMAKE_PREFIX_PATH={self.prefix}")
        run("cmake", "--build", build)
        for program, is_shared in (("with_rulewright", True), ("with_static", False)):
            self.assertRegex(run(build / program), A_DEATH)
            self.assertEqual("librulewright" in run("ldd", build / program), is_shared)

    def test_pkg_config_gives_both_forms(self):
        program = self.folder / "duel"
        search = {"PKG_CONFIG_PATH": str(self.libraries / "pkgconfig")}
        shared = run("pkg-config", "--cflags", "--libs", "rulewright", **search)
        run("cc", DUEL, "-o", program, *shlex.split(shared))
        self.assertRegex(run(program, LD_LIBRARY_PATH=str(self.libraries)), A_DEATH)

        static = run("pkg-config", "--cflags", "--libs", "--static", "rulewright", **search)
        static = static.replace("-lrulewright", "-l:librulewright.a")
        run("cc", DUEL, "-o", program, "-fno-lto", *shlex.split(static))
        self.assertRegex(run(program), A_DEATH)

    def test_every_exported_name_is_ours(self):
        listing = run("nm", "--dynamic", "--defined-only", self.libraries / "librulewright.so")
        names = [line.split()[-1] for line in listing.splitlines()]
        self.assertIn("rw_world_step", names)
        self.assertEqual([name for name in names if not name.startswith("rw_")], [])

    def test_the_man_page_has_the_commands_of_groups(self):
        page = (self.prefix / "share/man/man1/rulewright.1").read_text("utf-8")
        self.assertIn(".SS puzzle solve\n", page)
        self.assertIn(r"\-\-shorter\-than", page)

    def complete(self, *words):
        script = self.prefix / "share/bash-completion/completions/rulewright"
        typing = (
            'source "$0"; COMP_WORDS=(rulewright "$@"); COMP_CWORD=$#;'
            ' _rulewright rulewright "${!#}"; echo "${COMPREPLY[@]}"'
        )
        return run("bash", "-c", typing, script, *words).split()

    def test_completion_offers_commands_then_options_and_leaves_paths_to_the_shell(self):
        self.assertEqual(self.complete("fi"), ["fight"])
        self.assertEqual(self.complete("puzzle", "so"), ["solve"])
        self.assertEqual(self.complete("puzzle", "solve", "a.levels", "--sho"), ["--shorter-than"])
        self.assertEqual(self.complete("fight", "--arm"), ["--army"])
        self.assertEqual(self.complete("fight", "rul"), [])


if __name__ == "__main__":
    if not (BUILD / "package").exists():
        print("skipped: a build with sanitizers is not for installing")
        raise SystemExit(EXIT_SKIPPED)
    unittest.main()
