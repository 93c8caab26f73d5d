"""Compares rules with the YAML pack that is exported from them."""

import json

from command import FolderTest, run


def outcome(rules, armies):
    sides = ["--army", armies[0], "--army", armies[1]]
    finished = run("fight", *rules, *sides, "--runs", 2, "--time-limit", 60, "--json")
    result = json.loads(finished.stdout)
    assert "hash" in result, finished.stderr[:2000]
    return result["hash"], result["skipped"]


class PackTest(FolderTest):
    def export(self, *rules):
        finished = run("export", *rules, "--format", "yaml", "--allow-incomplete")
        self.assertEqual(finished.returncode, 0, finished.stderr)
        return self.write("pack.yaml", finished.stdout)

    def assert_plays_alike(self, rules, *fights):
        """Also asserts that the pack loads without a word."""
        pack = self.export(*rules)
        self.assertEqual(run("export", pack, "--only", "settings").stderr, "")
        for armies in fights:
            with self.subTest(armies):
                self.assertEqual(outcome([pack], armies), outcome(rules, armies))
        return pack
