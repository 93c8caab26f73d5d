import ctypes
import ctypes.util
import json
import random
import struct
import unittest
from itertools import product

from command import run, run_capped, run_json
from mods import ModTest, catalog
from mutation import assert_survives_mutations

IMPLODED, COMPRESSED, ENCRYPTED, KEY_HAS_PLACE = 0x100, 0x200, 0x10000, 0x20000
ONE_SECTOR, CHECKSUMS = 0x1000000, 0x4000000
ZLIB, BZIP2, LZMA = 0x02, 0x10, 0x12
UNITS = "Base.SC2Data\\GameData\\UnitData.xml"
STRONGER = catalog('<CUnit id="Guard"><LifeMax value="77"/></CUnit>').encode()


def pack(path, files, flags=COMPRESSED, method=ZLIB, version=1):
    """Writes an archive with StormLib. Each file is a list of pieces."""
    storm = ctypes.CDLL(ctypes.util.find_library("storm"))
    archive, file = ctypes.c_void_p(), ctypes.c_void_p()

    def call(name, *arguments):
        function = getattr(storm, name)
        function.restype = ctypes.c_bool
        assert function(*arguments), name

    call("SFileCreateArchive", bytes(path), (version - 1) << 24, 16, ctypes.byref(archive))
    for name, pieces in files.items():
        size, time = sum(map(len, pieces)), ctypes.c_uint64(0)
        call("SFileCreateFile", archive, name.encode(), time, size, 0, flags, ctypes.byref(file))
        for piece in pieces:
            call("SFileWriteFile", file, piece, len(piece), method)
        call("SFileFinishFile", file)
    call("SFileCloseArchive", archive)
    return path


class PackedTest(ModTest):
    def packed(self, files, **manner):
        (self.folder / "My.SC2Mod").unlink(missing_ok=True)
        return pack(self.folder / "My.SC2Mod", files, **manner)

    def life(self, mod):
        shown = run_json("show", self.core(), mod, "--id", "Guard", "--field", "LifeMax")
        return shown["entries"][0]["fields"][0]

    def assert_refused(self, mod, code):
        finished = run_capped("check", self.core(), mod, "--json")
        self.assertEqual(finished.returncode, 2)
        result = json.loads(finished.stdout)
        self.assertEqual([each["code"] for each in result["diagnostics"]], [code])

    def test_values_know_their_file_inside_the_archive(self):
        mod = self.packed({UNITS.lower(): [STRONGER]})
        life = self.life(mod)
        self.assertEqual(life["value"], "77")
        self.assertEqual(life["file"], f"{mod}/Base.SC2Data/GameData/UnitData.xml")

    def test_every_manner_of_packing_gives_the_same_file(self):
        # Several sectors, of which the first are too mixed to be packed.
        noise = bytes(random.Random(1).choices(range(0x30, 0x100), k=40001))
        start = b'<?xml version="1.0" encoding="ISO-8859-1"?><!--' + noise + b"-->"
        files = {"Other": [b"text"], "Empty": [], UNITS: [start + b" " * 40000 + STRONGER]}
        layouts = 0, COMPRESSED, COMPRESSED | CHECKSUMS, COMPRESSED | ONE_SECTOR, ONE_SECTOR
        ciphers = 0, ENCRYPTED, ENCRYPTED | KEY_HAS_PLACE
        for layout, cipher, method, version in product(layouts, ciphers, (ZLIB, BZIP2), (1, 4)):
            with self.subTest(flags=hex(layout | cipher), method=method, version=version):
                mod = self.packed(files, flags=layout | cipher, method=method, version=version)
                self.assertEqual(self.life(mod)["value"], "77")

    def test_a_preface_is_passed_over(self):
        mod = self.packed({UNITS: [STRONGER]})
        preface = struct.pack("<4sIII", b"MPQ\x1b", 512, 1024, 0).ljust(1024, b"\0")
        mod.write_bytes(preface + mod.read_bytes())
        self.assertEqual(self.life(mod)["value"], "77")

    def test_other_methods_are_refused(self):
        for manner in {"method": LZMA}, {"flags": IMPLODED}:
            mod = self.packed({UNITS: [STRONGER + b" " * 3000]}, **manner)
            self.assertIn("neither zlib nor bzip2", run("check", self.core(), mod).stderr)

    def test_false_sizes_in_the_header_are_refused(self):
        mod = self.packed({UNITS: [STRONGER]})
        whole = mod.read_bytes()
        for offset, word in product(range(12, 32, 4), (0x18000002, 0x400000, 0xFFFFFFFF)):
            mod.write_bytes(whole[:offset] + struct.pack("<I", word) + whole[offset + 4 :])
            self.assert_refused(mod, "bad-archive")

    def test_a_cut_archive_and_damaged_names_are_refused(self):
        mod = self.packed({UNITS: [STRONGER]})
        whole = mod.read_bytes()
        (names,) = struct.unpack_from("<I", whole, 16)
        for content in whole[:-1], whole[:names] + bytes(4) + whole[names + 4 :]:
            mod.write_bytes(content)
            self.assert_refused(mod, "bad-archive")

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
