"""Small original Red Alert rules, and the events of a fight under them."""

from command import FolderTest, run_json

EVEN = "100%,100%,100%,100%,100%"

# JEEP and APC are unarmed and cannot move, so they serve as targets. TRUK has no muzzle offset.
BASE = {
    "General": {"MinDamage": 1, "MaxDamage": 1000, "ProneDamage": "50%", "Gravity": 3},
    "Easy": {"BuildTime": 1},
    "Normal": {"BuildTime": 1},
    "Difficult": {"BuildTime": 1},
    "Clear": {"Track": "100%", "Wheel": "100%"},
    "Water": {"Float": "100%"},
    "SA": {"Spread": 0, "Verses": EVEN},
    "HE": {"Spread": 200, "Verses": EVEN},
    "Invisible": {"Inviso": "yes"},
    "Cannon": {"AG": "yes"},
    "Vulcan": {
        "Damage": 40,
        "ROF": 30,
        "Range": 10,
        "Speed": 100,
        "Projectile": "Invisible",
        "Warhead": "SA",
    },
    "TRUK": {"Strength": 100, "Primary": "Vulcan"},
    "JEEP": {"Strength": 400, "Armor": "light"},
    "APC": {"Strength": 400, "Armor": "heavy"},
    "E1": {"Strength": 400},
}


class RedAlertBattleTest(FolderTest):
    def rules(self, changes):
        sections = {name: BASE.get(name, {}) | changes.get(name, {}) for name in BASE | changes}
        lines = []
        for name, keys in sections.items():
            lines += [f"[{name}]", *(f"{key}={value}" for key, value in keys.items()), ""]
        return self.write("rules.ini", "\n".join(lines) + "\n")

    def fight(self, changes, first="TRUK", second="JEEP", distance=5, seed=1, layers=()):
        return run_json(
            *("fight", self.rules(changes), *layers, "--army", first, "--army", second, "--trace"),
            *("--distance", distance, "--seed", seed, "--time-limit", 90, "--allow-incomplete"),
        )

    def events(self, kind, *arguments, **options):
        return of_kind(kind, self.fight(*arguments, **options))

    def amounts(self, *arguments, **options):
        return [hit["amount"] for hit in self.events("hit", *arguments, **options)]

    def shot_gaps(self, *arguments, **options):
        ticks = [shot["tick"] for shot in self.events("launch", *arguments, **options)]
        return [later - earlier for earlier, later in zip(ticks, ticks[1:], strict=False)]

    def flight_ticks(self, *arguments, **options):
        result = self.fight(*arguments, **options)
        return of_kind("hit", result)[0]["tick"] - of_kind("launch", result)[0]["tick"]


def of_kind(kind, result):
    return [event for event in result["events"] if event["event"] == kind]
