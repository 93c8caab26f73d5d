"""What a pack of our own keeps of the rules that it is written from."""

import unittest

from command import run_json
from exports import PackTest


class Writing(PackTest):
    def test_a_formula_keeps_the_field_that_settings_also_have(self):
        text = "settings: {missing: [Lost]}\nformulas: {Wound: {type: vital, missing: true}}"
        pack = run_json("export", self.export(self.write("rules.yaml", text)), "--allow-incomplete")
        self.assertIs(pack["formula"]["Wound"]["missing"], True)
        self.assertEqual([each["missing"] for each in pack["settings"].values()], [["Lost"]])


if __name__ == "__main__":
    unittest.main()
