"""The examples in the manual, so that tests prove what it shows."""

import re
from pathlib import Path
from textwrap import dedent
from typing import NamedTuple

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
MANUALS = ROOT / "tests" / "manuals"  # the examples of each release, as it printed them


class Block(NamedTuple):
    language: str
    text: str
    line: int


def blocks(page):
    text = page.read_text(encoding="utf-8")
    fenced = re.finditer(r"^ *```(\w*)[^\n]*\n(.*?)^ *```$", text, re.DOTALL | re.MULTILINE)
    return [Block(found[1], dedent(found[2]), text.count("\n", 0, found.start()) + 1) for found in fenced]


def examples(page, language):
    return [block.text for block in blocks(ROOT / "docs" / page) if block.language == language]
