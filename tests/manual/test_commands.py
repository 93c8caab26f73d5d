"""Runs every command that the README, the manual and --help show, and fails on any that it cannot.

Each page's commands run in order in one folder, which holds stand-ins for the reader's files.
"""

import os
import pty
import re
import shlex
import subprocess
import tempfile
import threading
import unittest
from pathlib import Path

from command import ROOT, run
from manual import PAGES, blocks_on, code_on

CORPUS = os.environ.get("RULEWRIGHT_CORPUS")

LADDER = "sc2/data/5.0.14.93333"
FROM_THE_CORPUS = {
    "sc2": LADDER,
    "StarCraftII": "sc2/data/4.10.0.75689",
    "2s3z.SC2Map": "sc2/data/smac/2s3z.SC2Map",
    "rules.ini": "redalert/data/stock/RULES.INI",
    "aftrmath.ini": "redalert/data/stock/AFTRMATH.INI",
    "Data/Worlds/baba": "puzzles/data/commercial/baba",
}
FROM_THE_PROJECT = {
    "packs": "packs",
    "examples": "examples",
    "my.levels": "packs/puzzles/shore.levels",
    "new.yaml": "packs/skirmish",
    "old.yaml": "packs/skirmish",
    "my.yaml": "packs/skirmish",
}
SCRIPTS = """
class BP_Shop { function Price(Count: int): int { return 30 * Count } }
class BP_Door {
    function Open() { }
    event ReceiveBeginPlay() { Open() }
}
"""
WRITTEN = {
    "My.SC2Mod/Base.SC2Data/GameData/UnitData.xml": (
        '<Catalog><CUnit id="Marine"><LifeMax value="55"/></CUnit></Catalog>'
    ),
    "my.mpr": "[Basic]\nName=Mine\n[2TNK]\nCost=900\n",
    "mine.yaml": "units: {Pikeman: {life: 90}}",
    "patch.yaml": "cards: {FieldGun: {attack: 3}}",
    "my_cards/cards.yaml": "cards: {Recruit: {type: infantry, cost: 1, attack: 1, defense: 1}}",
    "MyGame/Content/game.rws": SCRIPTS,
    "MyGame/Source/Game.h": "UCLASS() class AGame : public AActor { UFUNCTION() void Begin(); };",
    "mine.levels": blocks_on(ROOT / "docs/puzzles.md", "levels")[0],
    "shop-tests.yaml": (
        "sources: [MyGame]\ntests: [{name: a, steps: [{call: BP_Shop.Price, args: {Count: 1}}]}]"
    ),
}
RECORD = "fight @skirmish --army '3 Pikeman' --army '5 Thornling' --runs 1 --record"
MADE = {
    "duel.replay": [f"{RECORD} duel.replay"],
    "one.replay": [f"{RECORD} one.replay", f"{RECORD} two.replay"],
    "here.state": ["replay duel.replay --save here.state", "replay duel.replay --save there.state"],
}

# These build or install the project, so another test or CI itself runs them.
RUN_ELSEWHERE = {
    r"pip (install|wheel) \.": "tests/python/test_install.py",
    r"scripts/setup\.sh build": "Makefile",
    r"\.ci/run": ".ci/run",
}

# Indented blocks of CMake, YAML or output, and the diagram of the architecture.
NO_COMMANDS = re.compile(r"\s*(\w+\(|\w+:\n|#|\[|[0-9.]+s |\S+:\d+:|.*-->)")
MENTION = re.compile(r"rulewright( [a-z]+){1,2}")
INLINE_COMMAND = re.compile(r"(rulewright|replay) (?!results |levels ).*[ .@].*|(make|pip) .+")
LAUNCHER = re.compile(r"(\w+=\S+ )*(mpirun -n \d+ |srun )?(build/)?")
SMALLER = {"--runs": "4", "--games": "20", "--threads": "1"}


def command_lines(code):
    """The commands in one piece of code, without prompts and output."""
    text = re.sub(r"\\\n\s*", "", code.text)
    lines = [line.strip() for line in text.splitlines()]
    if code.language == "inline" and MENTION.fullmatch(text):
        return [f"{text} --help"]
    if code.language == "inline":
        is_command = INLINE_COMMAND.fullmatch(text) and not re.search(r"\b[A-Z]{4,}\b(?!=)", text)
        return [re.sub("^replay", "rulewright replay", text)] if is_command else []
    if code.language not in ("sh", "console", "indented") or (
        code.language == "indented" and NO_COMMANDS.match(text)
    ):
        return []
    if lines[0].startswith("$ "):
        return [line[2:] for line in lines if line.startswith("$ ")]
    return [line for line in lines if line and not line.startswith("#")]


def help_examples(*group):
    text = run(*group, "--help").stdout
    yield text.split("Example:\n")[1].splitlines()[0].strip()
    for name in re.findall(rf"^  {' '.join([*group, ''])}([a-z]+) +[A-Z]", text, re.MULTILINE):
        yield from help_examples(*group, name)


def made_smaller(words):
    """The same job, with no more work than it takes to show that it runs."""
    words = [SMALLER.get(before, word) for before, word in zip(["", *words], words, strict=False)]
    if words[0] in ("matchups", "sweep") and "--runs" not in words:
        words += ["--runs", "4"]
    if words[:2] == ["matchups", "sc2/"]:
        words += ["--units", "Marine,Marauder,Zealot"]
    return words + ["--any"] * (words[:2] == ["puzzle", "solve"])


def what_is_made(words):
    """The targets of a call of make, and the options that it gives to CMake."""
    return {word for word in words if "=" not in word}, set(re.findall(r"-D\S+", " ".join(words)))


def is_made_by_ci(words):
    targets, options = what_is_made(words)
    script = (ROOT / ".ci/run").read_text(encoding="utf-8").replace("\\\n", "")
    calls = re.findall(r"^(?:\w+=\S* )*make (.*)", script, re.MULTILINE)
    return any(
        targets == its_targets and options <= its_options
        for its_targets, its_options in (what_is_made(shlex.split(call)) for call in calls)
    )


def play_and_quit(words, folder):
    """The exit code of a game in the terminal."""
    ours, theirs = pty.openpty()
    environment = {**os.environ, "TERM": "xterm"}
    command = [os.environ["RULEWRIGHT"], *words]
    with subprocess.Popen(
        command, stdin=theirs, stdout=theirs, cwd=folder, env=environment
    ) as game:
        os.close(theirs)
        patience = threading.Timer(120, game.kill)
        patience.start()
        try:
            while os.read(ours, 65536):
                os.write(ours, b"q")
        except OSError:  # How Linux says that the other end has closed.
            pass
        patience.cancel()
    os.close(ours)
    return game.returncode


class Reader:
    """Someone who follows one page."""

    def __init__(self, folder):
        self.folder = folder
        self.blocks = {"yaml": [], "rws": []}
        links = {name: ROOT / path for name, path in FROM_THE_PROJECT.items()}
        if CORPUS:
            links |= {name: Path(CORPUS, path) for name, path in FROM_THE_CORPUS.items()}
        for name, target in links.items():
            self.place(name).symlink_to(target)
        for name, text in WRITTEN.items():
            self.place(name).write_text(text, encoding="utf-8")

    def place(self, name):
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        return self.folder / name

    def save_examples(self, words):
        """A page's rules.yaml is all its YAML so far, and any other of its files the last block."""
        for word in words:
            blocks = self.blocks.get(word.rpartition(".")[2])
            if blocks and word not in FROM_THE_PROJECT and word != "shop-tests.yaml":
                text = "---\n".join(blocks if word == "rules.yaml" else blocks[-1:])
                self.place(word).write_text(text, encoding="utf-8")

    def follow(self, line):
        line = line[LAUNCHER.match(line).end() :]
        program, *words = shlex.split(re.split(r" [>|]", line)[0], comments=True)
        if program == "rulewright":
            self.run_ours(made_smaller(words))
        elif program == "make":
            assert is_made_by_ci(words), ".ci/run does not run this"
        else:
            runners = [path for start, path in RUN_ELSEWHERE.items() if re.match(start, line)]
            assert runners, "there is no way to run this"
            assert all((ROOT / path).exists() for path in runners)

    def run_ours(self, words):
        if not CORPUS and {word.rstrip("/") for word in words} & FROM_THE_CORPUS.keys():
            raise unittest.SkipTest("RULEWRIGHT_CORPUS is not set")
        self.save_examples(words)
        for name in MADE.keys() & words:
            for line in [] if (self.folder / name).exists() else MADE[name]:
                run(*shlex.split(line), cwd=self.folder)
        if "play" in words[:2] and "--help" not in words:
            assert play_and_quit(words, self.folder) == 0
            return
        finished = run(*words, cwd=self.folder)
        finds_a_change = words[0] == "replay" and "--set" in words
        assert finished.returncode == int(finds_a_change), finished.stderr + finished.stdout[-2000:]


class Commands(unittest.TestCase):
    def reader(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        return Reader(Path(folder.name))

    def test_the_pages(self):
        count = 0
        for page in PAGES:
            if page.name == "tutorial.md":  # test_tutorial.py also checks what each prints.
                continue
            reader = self.reader()
            for code in code_on(page):
                reader.blocks.get(code.language, []).append(code.text)
                for line in command_lines(code):
                    count += 1
                    with self.subTest(page.name, line=line):
                        reader.follow(line)
        self.assertGreater(count, 80)

    def test_the_examples_of_help(self):
        reader = self.reader()
        lines = list(dict.fromkeys(help_examples()))
        self.assertGreater(len(lines), 20)
        for line in lines:
            with self.subTest(line):
                reader.follow(line)


if __name__ == "__main__":
    unittest.main()
