"""A C++ game fetches the library with every option off, and needs nothing but libyaml."""

import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

PROJECT = f"""
cmake_minimum_required(VERSION 3.18)
project(game LANGUAGES C CXX)
include(FetchContent)
FetchContent_Declare(rulewright GIT_REPOSITORY "${{URL}}" GIT_TAG release)
FetchContent_MakeAvailable(rulewright)
add_executable(game "{ROOT.as_posix()}/examples/arena.c" headers.cpp)
target_compile_options(game PRIVATE -Wall -Wpedantic -Werror)
target_link_libraries(game PRIVATE rulewright::rulewright)
"""


def run(*command):
    finished = subprocess.run(command, capture_output=True, text=True, check=False)
    assert finished.returncode == 0, finished.stdout[-2000:] + finished.stderr[-2000:]
    return finished.stdout


def options_in_manual():
    return re.findall(r"`(RULEWRIGHT_WITH_\w+)`", (ROOT / "docs/embedding.md").read_text("utf-8"))


def publish(folder):
    """A repository of the sources as they now are, committed or not. Returns its URL."""
    for part in ("cmake", "docs", "include", "packs", "src"):
        shutil.copytree(ROOT / part, folder / part)
    shutil.copy(ROOT / "CMakeLists.txt", folder)
    git = ("git", "-C", folder, "-c", "user.name=test", "-c", "user.email=")
    run(*git, "init", "--initial-branch=release")
    run(*git, "add", ".")
    run(*git, "commit", "--no-gpg-sign", "--message=Release")
    return folder.as_uri()


class MinimalBuild(unittest.TestCase):
    def test_it_builds_runs_and_links_only_libyaml(self):
        headers = sorted((ROOT / "include/rulewright").glob("*.h"))
        source = "".join(f"#include <rulewright/{header.name}>\n" for header in headers)
        source += "rw_world_def linked_as_c() { return rw_world_default_def(); }\n"
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            (folder / "CMakeLists.txt").write_text(PROJECT, "utf-8")
            (folder / "headers.cpp").write_text(source, "utf-8")
            build = folder / "build"
            options = [f"-D{option}=OFF" for option in options_in_manual()]
            options.append(f"-DURL={publish(folder / 'repository')}")
            run("cmake", "-S", folder, "-B", build, "-G", "Unix Makefiles", *options)
            run("cmake", "--build", build, "-j", str(os.cpu_count()))

            self.assertIn("the Ogre has 55 life", run(build / "game"))
            link = (build / "CMakeFiles/game.dir/link.txt").read_text("utf-8")
            libraries = set(re.findall(r"(?:-l|/lib)(\w+)", re.sub(r"\S*/(?=lib\w+\.)", "/", link)))
            self.assertEqual(libraries - {"m", "dl", "pthread"}, {"rulewright", "yaml"})


if __name__ == "__main__":
    if "sanitized" in os.environ.get("RULEWRIGHT", ""):
        print("skipped: this makes a build of its own, which the sanitizers have no part in")
        raise SystemExit(77)
    unittest.main()
