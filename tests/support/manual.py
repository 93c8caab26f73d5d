"""The pages of the manual, and the code that they show."""

import re
from typing import NamedTuple

from command import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
CODE = re.compile(
    r"^```(?P<language>\w*)\n(?P<fenced>(?s:.*?))^```"
    r"|(?<=\n\n)(?P<indented>(?: {4}.*\n)+)"
    r"|`(?P<inline>[^`\n]+)`",
    re.MULTILINE,
)


class Code(NamedTuple):
    language: str  # Of a fenced block; otherwise "indented" or "inline".
    text: str


def code_on(page):
    return [
        Code(found["language"] or found.lastgroup, found[found.lastgroup])
        for found in CODE.finditer(page.read_text(encoding="utf-8"))
    ]


def blocks_on(page, language):
    return [code.text for code in code_on(page) if code.language == language]
