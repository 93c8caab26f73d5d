"""Every real package loads with its recorded sizes, and each dump gives the same statements."""

import re
import struct
import unittest
from collections import defaultdict

from blueprint_corpus import CORPUS, DATA, SETS, sources
from command import read_table, run, run_json


def as_single(number):
    return repr(struct.unpack("f", struct.pack("f", float(number[0])))[0])


def functions(paths):
    """The text of each function, by class and heading."""
    text = run_json("script", "show", *paths)["text"]
    found = {}
    for name, body in re.findall(r"^imported \w+ (`.*?`|\S+).*?\n(.*?)^}", text, re.M | re.S):
        for function in re.findall(r"^    [a-z ]*(?:function|event) .*?^    }", body, re.M | re.S):
            found[name, function.split("(")[0]] = function
    return found


class Reading(unittest.TestCase):
    maxDiff = 3000

    def test_sizes_with_the_engine_worked_out(self):
        recorded = defaultdict(list)
        for row in read_table(CORPUS / "census/functions.tsv"):
            name = "/".join(row["file"].split("/")[1:3])
            recorded[name].append((row["file"], row["function"], int(row["memory_bytes"])))
        self.assertEqual(sum(map(len, recorded.values())), 2377)
        for name in SETS:
            with self.subTest(name):
                listed = [
                    (row["file"].removeprefix(f"{DATA}/"), row["function"], row["code_bytes"])
                    for row in run_json("script", "list", DATA / "uasset" / name)
                ]
                self.assertEqual(sorted(listed), sorted(recorded[name]))

    def test_dumps_equal_their_packages(self):
        for name in SETS:
            expected = functions(sources(name))
            self.assertTrue(expected)
            for kind in ("json-uassetapi", "json-fmodel"):
                if not (DATA / kind / name).exists():
                    continue
                dumped = functions(sources(name, kind))
                self.assertEqual(dumped.keys(), expected.keys())
                for key, text in expected.items():
                    with self.subTest(set=name, kind=kind, function=key):
                        self.assert_same(name, kind, text, dumped[key])

    def assert_same(self, name, kind, *texts):
        if name == "games/misc423":
            # Neither library keeps the flags of a property whose type is made up.
            texts = [re.sub(r"^.*Opaque.*\n|^    function.*\n", "", t, flags=re.M) for t in texts]
        if kind == "json-fmodel":
            # FModel keeps a vector's parts in single precision.
            texts = [re.sub(r"\b\d+\.\d+(e[-+]\d+)?", as_single, text) for text in texts]
        self.assertEqual(*texts)

    def test_kismet_serializer_is_refused(self):
        for path in sorted((DATA / "json-kismetserializer").rglob("*.json.gz"))[::20]:
            finished = run("script", "list", path)
            self.assertEqual(finished.returncode, 2, path)
            self.assertIn("[lossy-dump]", finished.stderr)


if __name__ == "__main__":
    unittest.main()
