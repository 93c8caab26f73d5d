"""The readers of other programs' levels, on files that are written here."""

import json
import struct
import unittest
import zlib

from command import run, run_capped, run_json
from levels import LevelTest
from mutation import assert_survives_mutations

NOTHING, EDGE, BABA, ROCK, FLAG, FIRST_BLANK = 0xFFFF, 0, 1, 3, 512, 3072
TEXT_BABA, TEXT_FLAG, TEXT_IS, TEXT_YOU, TEXT_WIN = 265, 267, 769, 1035, 778
ROWS = [[TEXT_BABA, TEXT_IS, TEXT_YOU], [TEXT_FLAG, TEXT_IS, TEXT_WIN], [BABA, NOTHING, FLAG]]
DETAILS = "[general]\r\nname=First steps\r\n[tiles]\r\n"


def packed(data):
    data = zlib.compress(data)
    return struct.pack("<I", len(data)) + data


def layer(rows, facings=b"", ring=EDGE, settings=32):
    width, height = len(rows[0]) + 2, len(rows) + 2
    tiles = [ring] * width + [tile for row in rows for tile in (ring, *row, ring)] + [ring] * width
    head = struct.pack("<II", width, height) + bytes(settings) + bytes([2 if facings else 1])
    main = b"MAIN" + packed(struct.pack(f"<{len(tiles)}H", *tiles))
    return head + main + (b"DATA\1\0\0\0\0" + packed(facings) if facings else b"")


def grid(*layers, version=261):
    head = struct.pack("<8sH4sIH4sIH", b"ACHTUNG!", version, b"MAP ", 2, 0, b"LAYR", 0, len(layers))
    return head + b"".join(layers)


class CommercialTest(LevelTest):
    def level(self, data, details=DETAILS, name="one"):
        self.write(f"{name}.ld", details)
        return self.write(f"{name}.l", data)

    def test_a_level_is_read_from_either_file_and_won(self):
        path = self.level(grid(layer(ROWS)))
        result = run_json("puzzle", "replay", path.with_suffix(".ld"), "--moves", "RR")
        self.assertEqual((result["name"], result["outcome"]), ("First steps", "win"))

    def test_layers_stack_and_the_ring_is_outside_play(self):
        path = self.level(grid(layer([[BABA]], ring=ROCK), layer([[FLAG]])))
        self.assertEqual(self.objects(path), {"baba@1,1", "flag@1,1"})

    def test_facings_may_be_too_few_or_too_many(self):
        for facings in (bytes([0] * 5 + [2]), bytes([0] * 5 + [2] + [0] * 40)):
            text = run("puzzle", "convert", self.level(grid(layer([[BABA, ROCK]], facings)))).stdout
            self.assertIn("b = baba (left)\n", text)
            self.assertIn("r = rock\n", text)

    def test_an_older_version_has_shorter_settings(self):
        path = self.level(grid(layer([[BABA]], settings=25), version=256))
        self.assertEqual(self.objects(path), {"baba@1,1"})

    def test_slots_are_redefined(self):
        details = DETAILS + "object002_name=crate\nobject120_name=text_crate\nobject120_type=0\n"
        rows = [[FIRST_BLANK, TEXT_IS, TEXT_YOU, ROCK]]
        path = self.level(grid(layer(rows)), details)
        self.assertEqual(self.show(path)["active_rules"], ["crate is you"])
        self.assertIn("crate@4,1", self.objects(path))

    def test_a_folder_is_a_pack_in_the_order_of_its_numbers(self):
        for name in ("10level", "2level"):
            self.level(grid(layer(ROWS)), f"[general]\nname=Room {name}\n", name)
        self.write("world_data.txt", "[general]\n")
        self.assertEqual([each["level"] for each in self.show(self.folder)], ["2level", "10level"])
        self.assertEqual(self.show(self.folder, "--level", "room 10LEVEL")["level"], "10level")

    def test_paths_make_the_result_incomplete(self):
        path = self.level(grid(layer(ROWS)), "[general]\npaths=3\n")
        finished = run("puzzle", "replay", path, "--moves", "R")
        self.assertEqual(finished.returncode, 1)
        self.assertIn("[world-map]", finished.stderr)
        self.assertIn("[world-map]", run("puzzle", "convert", path).stderr)

    def test_a_file_that_is_cut_anywhere_says_where(self):
        data = grid(layer(ROWS, bytes(25)))
        for size in range(len(data)):
            self.level(data[:size], name=f"{size}level")
        found = self.refusals(self.folder)
        self.assertEqual(len(found), len(data))
        for each in found:
            self.assertEqual(each["code"], "level-cut")
            size = each["file"].rsplit("/", 1)[1].removesuffix("level.l")
            self.assertIn(f"ends at byte {size},", each["message"])

    def test_corrupt_files_give_the_place_and_the_cause(self):
        good = grid(layer(ROWS))
        cases = {
            "at byte 0: 'ACHTUNG!'": b"X" + good[1:],
            "at byte 8: the version": grid(layer(ROWS), version=300),
            "at byte 79: a layer's tiles cannot be unpacked": good[:-1] + bytes([good[-1] ^ 1]),
            "size differs": grid(layer(ROWS), layer([[BABA]])),
            "column 2, row 1 has the id 9999": grid(layer([[BABA, 9999]])),
            "the .ld file does not define": grid(layer([[FIRST_BLANK]])),
        }
        for cause, data in cases.items():
            with self.subTest(cause):
                (found,) = self.refusals(self.level(data))
                self.assertEqual(found["code"], "level-corrupt")
                self.assertIn(cause, found["message"])

    def test_layers_and_what_they_unpack_to_are_limited(self):
        bomb = layer([[BABA]]).split(b"MAIN")[0] + b"MAIN" + packed(bytes(1 << 25))
        for data, cause in ((grid(*[layer(ROWS)] * 17), "16 layers"), (grid(bomb), "wrong length")):
            finished = run_capped("puzzle", "show", self.level(data))
            self.assertEqual(finished.returncode, 2)
            self.assertIn(cause, finished.stderr)

    def test_damage_to_either_file_gives_a_result_or_a_message(self):
        details = DETAILS + "object120_name=text_crate\nobject120_type=0\n"
        path = self.level(
            grid(layer([*ROWS, [FIRST_BLANK, TEXT_IS, TEXT_WIN]], bytes(30))), details
        )
        for damaged in (path, path.with_suffix(".ld")):
            assert_survives_mutations(damaged, "puzzle", "replay", path, "--moves", "UDRR")

    def test_the_details_are_needed_and_checked(self):
        data = grid(layer(ROWS))
        self.assertIn("needs both", run("puzzle", "show", self.write("alone.l", data)).stderr)
        path = self.level(data, DETAILS + "object120_type=9\n")
        self.assert_refused(path, "level-corrupt", 4, "no type of word")
        self.assert_refused(self.level(data, "[tiles]\n"), "level-cut", 1, "[general]")


class KekeTest(LevelTest):
    def levels(self, *rows):
        level = {"id": 7, "name": "Hop", "ascii": "\n".join(rows), "solution": "sRr"}
        return self.write("set.json", json.dumps({"levels": [level]}, indent=1))

    def test_a_level_is_won_by_its_stored_solution(self):
        path = self.levels("_____", "_B12_", "_F13_", "_b f_", "_____")
        result = run_json("puzzle", "replay", path, "--level", 7)
        self.assertEqual((result["rules"], result["outcome"], result["steps"]), ("keke", "win", 3))

    def test_faults_give_their_places(self):
        path = self.levels("____", "_b?_", "____")
        self.assert_refused(path, "unknown-character", 6, "'?' in row 2, column 3")
        self.assert_refused(self.levels("____", "_b_", "____"), "ragged-row", 6, "row 2")
        self.assert_refused(self.levels("____", "_b._"), "level-cut", 6, "border")
        self.assert_refused(self.write("a.json", '{"levels": [\n{"id'), "bad-json", 2, "JSON")
        self.assert_refused(self.write("b.json", '{"levels":\n]'), "bad-json", 2, "JSON")
        self.assert_refused(self.write("c.json", "{}"), "level-corrupt", 1, '"levels"')

    def test_damage_gives_a_result_or_a_message(self):
        path = self.levels("_____", "_B12_", "_F13_", "_b f_", "_____")
        assert_survives_mutations(path, "puzzle", "replay", path)


class AutoTest(LevelTest):
    def test_codes_layers_and_directions(self):
        path = self.write("map.txt", "3 1\n4 67 176\n114 132 132\nDIRECTIONS\n0 0 0\n1 0 0\n")
        self.assertEqual(self.show(path)["active_rules"], ["baba is lockedup"])
        self.assertIn("baba@1,1", self.objects(path))
        self.assertIn("b = baba (up)", run("puzzle", "convert", path).stdout)

    def test_faults_give_their_places(self):
        cases = [
            ("2 2\n4 67\n4 66\n", "unknown-character", 3, "66 stands for no object"),
            ("2 2\n4 x\n4 4\n", "unknown-character", 2, "'x'"),
            ("2 2\n4\n4 4\n", "ragged-row", 2, "1 cells"),
            ("2 2\n4 4\n4", "level-cut", 3, "after 3 cells"),
            ("4000000000 2\n4", "level-too-large", 1, "128"),
        ]
        for text, *fault in cases:
            with self.subTest(text):
                self.assert_refused(self.write("map.txt", text), *fault)

    def test_damage_gives_a_result_or_a_message(self):
        path = self.write("map.txt", "3 2\n4 67 77\n114 132 135\nDIRECTIONS\n0 0 0\n1 0 0\n")
        assert_survives_mutations(path, "puzzle", "replay", path, "--moves", "RRU")


class PushToWinTest(LevelTest):
    MAP = "*******\n*11111*\n*1rtw1*\n*1etx1*\n*1A041*\n*11111*"

    def test_a_folder_is_played_by_the_classic_rules(self):
        self.write("Level1.txt", self.MAP)
        self.write("Title.txt", "Press any key")
        result = run_json("puzzle", "replay", self.folder, "--moves", "RR")
        self.assertEqual((result["rules"], result["outcome"]), ("classic", "win"))

    def test_faults_give_their_places(self):
        path = self.write("Level1.txt", self.MAP.replace("A", "Q"))
        self.assert_refused(path, "unknown-character", 5, "'Q'")
        path = self.write("Level1.txt", self.MAP.replace("A0", "A"))
        self.assert_refused(path, "ragged-row", 5, "row 5")

    def test_damage_gives_a_result_or_a_message(self):
        path = self.write("Level1.txt", self.MAP)
        assert_survives_mutations(path, "puzzle", "replay", path, "--moves", "URR")


if __name__ == "__main__":
    unittest.main()
