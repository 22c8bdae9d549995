"""Inked text, measured and wrapped in terminal cells. It is never markup."""

import re
from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct

from engine.base.records import replace
from tui.look.inks import Colour, Ink
from tui.text.ascii import SEPARATOR
from tui.text.long_names import squeezed
from tui.text.safe_text import cells_of


class Span(Struct, frozen=True):
    """A run of text. What it leaves unset comes from the call that draws it."""

    text: str
    ink: Colour | None = None
    bold: bool = False
    on: Colour | None = None
    stand_in: str = ""  # its text in ASCII, where the table's would be mistaken for something else


Line = str | Span | Sequence[str | Span]
_BECOMES = re.compile(r"(?<=\S)( ?)→\1(?=[-+−\d])")
_CUT_SHORT = re.compile(r"(?<=\w)…")


def spans_of(line: Line) -> list[Span]:
    if isinstance(line, str):
        return [Span(line)]
    if isinstance(line, Span):
        return [line]
    return [Span(part) if isinstance(part, str) else part for part in line]


def width_of(line: Line) -> int:
    if type(line) is str:
        return len(cells_of(line))
    if type(line) is Span:
        return len(cells_of(line.text))
    width = 0
    for part in spans_of(line):
        width += len(cells_of(part.text))
    return width


def fitting(width: int, *wordings: Line) -> Line:
    """Returns the first wording that fits, or else the last."""
    return next((line for line in wordings if width_of(line) <= width), wordings[-1])


def with_names_fitted(line: Line, room: int) -> list[Span]:
    """Returns the line with its long names cut, as far as it takes to fit."""
    spans = spans_of(line)
    texts = [span.text for span in spans]
    if (fitted := squeezed(texts, width_of(spans) - room)) is texts:
        return spans
    return [replace(span, text=text) for span, text in zip(spans, fitted, strict=True)]


def thin_bar(share: float, length: int, ink: Colour) -> list[Span]:
    """Returns a thin bar filled to `share`, from 0 to 1."""
    filled = round(length * min(1, share))
    return [Span("━" * filled, ink), Span("─" * (length - filled), Ink.BORDER)]


def respelt(line: Line, room: int) -> list[Span]:
    """Rewords a line for ASCII, where `74% > 60%` would mislead. It grows only if `room` allows."""
    spans = spans_of(line)
    texts = [span.stand_in or SEPARATOR.sub(" | ", span.text) for span in spans]
    longer = [_CUT_SHORT.sub("...", _BECOMES.sub(r"\1->\1", text)) for text in texts]
    if width_of(longer) > room:
        texts = [_CUT_SHORT.sub("~", text) for text in texts]
        longer = [_BECOMES.sub(lambda arrow: "-->" if arrow[1] else ">", text) for text in texts]
    return [replace(span, text=text, stand_in="") for span, text in zip(spans, longer, strict=True)]


def _words(line: Line) -> list[list[Span]]:
    """Returns each word, gap and newline. A word may change its ink part way."""
    words: list[list[Span]] = []
    for span in spans_of(line):
        for text in re.findall(r"\n| +|[^ \n]+", span.text):
            if not words or text[0] in " \n" or words[-1][-1].text[0] in " \n":
                words.append([])
            words[-1].append(replace(span, text=text))
    return words


def wrap(line: Line, width: int) -> list[list[Span]]:
    """Breaks a line at spaces and newlines. A word wider than a row is broken where the row ends."""
    return [list(row) for row in _wrapped(tuple(spans_of(line)), width)]


@lru_cache(maxsize=512)
def _wrapped(line: tuple[Span, ...], width: int) -> list[list[Span]]:
    rows: list[list[Span]] = [[]]
    used = 0
    for word in _words(line):
        letters = ([replace(span, text=cell)] for span in word for cell in cells_of(span.text) if cell)
        for piece in [word] if width_of(word) <= width else letters:
            text, size = piece[0].text, width_of(piece)
            if text == "\n" or (text.strip() and used and used + size > width):
                rows.append([])
                used = 0
            if text != "\n" and used + size <= width:
                rows[-1] += piece
                used += size
            elif text != "\n":
                used = width
    return rows


def gauge(part: int, whole: int, length: int, ink: Ink) -> list[Span]:
    """Returns a bar that is empty only for nothing, and full only for the whole."""
    # The glyph is shorter than its cell, so that the bars of adjacent rows stay apart.
    filled = min(length, max(1, part * length // whole)) if part > 0 < whole else 0
    return [Span("■" * filled, ink), Span("·" * (length - filled), Ink.FAINT)]
