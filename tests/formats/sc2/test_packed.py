import ctypes
import ctypes.util
import json
import unittest

from command import run, run_capped, run_json
from mods import ModTest, catalog
from mutation import assert_survives_mutations

COMPRESSED = 0x200
ZLIB = 2
UNITS = "Base.SC2Data\\GameData\\UnitData.xml"
STRONGER = catalog('<CUnit id="Guard"><LifeMax value="77"/></CUnit>').encode()


def pack(path, files):
    """Writes an archive with StormLib. Each file is a list of pieces."""
    storm = ctypes.CDLL(ctypes.util.find_library("storm"))
    archive, file = ctypes.c_void_p(), ctypes.c_void_p()

    def call(name, *arguments):
        function = getattr(storm, name)
        function.restype = ctypes.c_bool
        assert function(*arguments), name

    call("SFileCreateArchive", bytes(path), 0, 16, ctypes.byref(archive))
    for name, pieces in files.items():
        size, time = sum(map(len, pieces)), ctypes.c_uint64(0)
        call(
            "SFileCreateFile", archive, name.encode(), time, size, 0, COMPRESSED, ctypes.byref(file)
        )
        for piece in pieces:
            call("SFileWriteFile", file, piece, len(piece), ZLIB)
        call("SFileFinishFile", file)
    call("SFileCloseArchive", archive)
    return path


class PackedTest(ModTest):
    def packed(self, files):
        return pack(self.folder / "My.SC2Mod", files)

    def assert_refused(self, mod, code):
        finished = run_capped("check", self.core(), mod, "--json")
        self.assertEqual(finished.returncode, 2)
        result = json.loads(finished.stdout)
        self.assertEqual([each["code"] for each in result["diagnostics"]], [code])

    def test_values_know_their_file_inside_the_archive(self):
        mod = self.packed({UNITS.lower(): [STRONGER]})
        shown = run_json("show", self.core(), mod, "--id", "Guard", "--field", "LifeMax")
        (life,) = shown["entries"][0]["fields"]
        self.assertEqual(life["value"], "77")
        self.assertEqual(life["file"], f"{mod}/Base.SC2Data/GameData/UnitData.xml")

    def test_includes_and_dependencies_are_read(self):
        needs = b"<DocInfo><Dependencies><Value>bnet:Far/1/2</Value></Dependencies></DocInfo>"
        includes = b'<Includes><Catalog path="More/Mine.xml"/></Includes>'
        files = {"DocumentInfo": [needs], "Base.SC2Data\\GameData.xml": [includes]}
        mod = self.packed({**files, "Base.SC2Data\\More\\Mine.xml": [STRONGER]})
        self.assertEqual(
            run_json("export", self.core(), mod, code=1)["Unit"]["Guard"]["LifeMax"], 77
        )
        self.assertIn("depends on Far", run("check", self.core(), mod).stderr)

    def test_a_file_that_is_no_archive_is_refused(self):
        self.assert_refused(self.write("My.SC2Mod", "text" * 100), "bad-archive")

    def test_a_damaged_file_is_refused(self):
        mod = self.packed({UNITS: [STRONGER + b" " * 3000]})
        content = mod.read_bytes()
        start = 32  # The table of its sectors comes right after the header.
        mod.write_bytes(content[:start] + b"\xff" * 8 + content[start + 8 :])
        self.assert_refused(mod, "bad-archive")

    def test_any_damage_gives_a_result_or_a_message(self):
        mod = self.packed({UNITS: [STRONGER]})
        assert_survives_mutations(mod, "check", self.core(), mod, count=30)

    def test_the_unpacked_size_has_a_limit(self):
        self.assert_refused(self.packed({UNITS: [b" " * 2**20] * 257}), "too-large")


if __name__ == "__main__":
    unittest.main()
