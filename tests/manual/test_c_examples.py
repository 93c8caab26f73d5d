"""Compiles and runs each piece of C in the manual, given what its page takes for granted."""

import os
import re
import subprocess
import sys
import unittest
from pathlib import Path

from command import EXIT_SKIPPED, ROOT, FolderTest
from manual import PAGES, blocks_on

LIBRARY = Path(os.environ["RULEWRIGHT"]).parent / "package/librulewright.so"
KNIGHT = "class Knight : Unit { event OnHit(damage: int, out taken: int) { taken = damage - 2 } }"

# For each page: what comes before its statements, and what is true after them.
SETTINGS = {
    "puzzles.md": ("", "puzzle && rw_game_tick(rw_puzzle_game(puzzle)) == 0"),
    "replays.md": (
        """
        rw_levels *levels;
        rw_puzzle *puzzle;
        const char *path = "@puzzles";
        rw_levels_load(&(rw_levels_def){.paths = &path, .path_count = 1}, diagnostics, &levels);
        rw_puzzle_create(rw_levels_at(levels, 0), &(rw_puzzle_def){0}, &puzzle);
        rw_game *game = rw_puzzle_game(puzzle);
        """,
        "size > 0",
    ),
    "script-host.md": (
        'rw_script_program *program; rw_script_machine *machine; const char *path = "knight.rws";',
        "arguments[1] == 5",
    ),
}
PROGRAM = """
#include <stdlib.h>
{includes}
{definitions}
int main(void)
{{
    rw_diagnostics *diagnostics;
    rw_diagnostics_create((rw_allocator){{0}}, &diagnostics);
    {before}
    {statements}
    size_t message_count;
    rw_diagnostics_items(diagnostics, &message_count);
    return message_count == 0 && ({check}) ? 0 : 1;
}}
"""


def program_for(block, before, check):
    """All up to the last brace that starts a line stands outside of main."""
    definitions, statements = re.fullmatch(r"(.*^\};?\n)?(.*)", block, re.S | re.M).groups("")
    headers = sorted((ROOT / "include").glob("rulewright/*.h"))
    includes = "".join(f"#include <rulewright/{header.name}>\n" for header in headers)
    return PROGRAM.format(
        includes=includes,
        definitions=definitions,
        before=before,
        statements=statements,
        check=check,
    )


class Examples(FolderTest):
    def test_each_runs(self):
        self.write("knight.rws", KNIGHT)
        examples = [(page.name, block) for page in PAGES for block in blocks_on(page, "c")]
        self.assertEqual({name for name, _ in examples}, SETTINGS.keys())
        for name, block in examples:
            with self.subTest(name):
                source = self.write("example.c", program_for(block, *SETTINGS[name]))
                flags = "-std=c11", "-Werror", f"-I{ROOT}/include", f"-Wl,-rpath,{LIBRARY.parent}"
                program = self.folder / "example"
                subprocess.run(["cc", *flags, source, LIBRARY, "-o", program], check=True)
                subprocess.run([program], cwd=self.folder, check=True)


if __name__ == "__main__":
    if not LIBRARY.exists():
        print("skipped: this build has no shared library")
        sys.exit(EXIT_SKIPPED)
    unittest.main()
