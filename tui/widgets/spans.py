"""Inked text, measured and wrapped in terminal cells. It is never markup."""

import re
from collections.abc import Sequence

from msgspec import Struct

from engine.records import replace
from tui.lettering import cells_of
from tui.theme import Colour


class Span(Struct, frozen=True):
    """A run of text. What it leaves unset comes from the call that draws it."""

    text: str
    ink: Colour | None = None
    bold: bool = False
    on: Colour | None = None


Line = str | Span | Sequence[str | Span]


def spans_of(line: Line) -> list[Span]:
    if isinstance(line, str):
        return [Span(line)]
    if isinstance(line, Span):
        return [line]
    return [Span(part) if isinstance(part, str) else part for part in line]


def width_of(line: Line) -> int:
    return sum(len(cells_of(span.text)) for span in spans_of(line))


def wrap(line: Line, width: int) -> list[list[Span]]:
    """Break at spaces and newlines; a word wider than a row is broken where the row ends."""
    rows: list[list[Span]] = [[]]
    used = 0
    for span in spans_of(line):
        for word in re.findall(r"\n| +|[^ \n]+", span.text):
            for piece in [word] if width_of(word) <= width else filter(None, cells_of(word)):
                size = width_of(piece)
                if piece == "\n" or (piece.strip() and used and used + size > width):
                    rows.append([])
                    used = 0
                if piece != "\n" and used + size <= width:
                    rows[-1].append(replace(span, text=piece))
                    used += size
                elif piece != "\n":
                    used = width
    return rows
