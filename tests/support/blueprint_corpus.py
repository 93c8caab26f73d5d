"""The real Blueprints of the corpus. Importing this skips a test program if there is none."""

from command import corpus_or_skip

CORPUS = corpus_or_skip() / "blueprints"
DATA = CORPUS / "data"
SETS = sorted(f"{path.parent.name}/{path.name}" for path in DATA.glob("uasset/*/*"))
WITH_MADE_UP_TYPES = ("games/misc423", "games/misc425a")


def sources(name, kind="uasset"):
    """A set's files and mappings: its dumps of that kind, and the packages that have none."""
    paths = []
    for package in sorted((DATA / "uasset" / name).rglob("*.u[am]*")):
        dump = (DATA / kind / package.relative_to(DATA / "uasset")).with_suffix(".json.gz")
        paths.append(dump if dump.exists() else package)
    return [*paths, *DATA.glob(f"usmap/{name.split('/')[1]}.usmap")]
