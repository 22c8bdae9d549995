"""Sends the terminal only the cells that differ from what it shows.

Textual sends whole rows, and names both colours again for every run of cells. A colour costs up to 17
bytes and a move of the cursor about 6, so here all the changes in one pair of colours go together.
"""

import os
from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import lru_cache
from itertools import compress, groupby
from operator import ne
from typing import NamedTuple

from rich.cells import split_graphemes
from rich.color import ColorSystem
from rich.console import Console
from rich.style import Style
from textual._compositor import ChopsUpdate, CompositorUpdate, LayoutUpdate
from textual.geometry import Size
from textual.strip import Strip

from tui.internals.scrolling import Viewport, move, scroll
from tui.text.ascii import stand_in

EFFECTS = {"bold": 1, "dim": 2, "italic": 3, "underline": 4, "reverse": 7, "strike": 9}
RESET = "\x1b[0m"
SHORTEST_MOVE = len("\x1b[C")
WORTH_ERASING = " " * len("\x1b[10X ")


class _Pen(NamedTuple):
    """The parameters of an SGR sequence. A blank has no `ink`, and any pen with its paper draws it."""

    effects: str = ""
    paper: str = "49"
    ink: str | None = "39"
    shows_on_blanks: bool = False

    def draws(self, other: "_Pen") -> bool:
        return self == other or (other.ink is None and other.paper == self.paper and not self.shows_on_blanks)


_Cell = tuple[str, _Pen]  # the second cell of a wide character is empty
_Run = tuple[int, int, int]  # a row, the first column and the one after the last
_UNKNOWN: _Cell = ("", _Pen(paper=""))


@lru_cache(maxsize=8192)
def _pen(style: Style, colours: ColorSystem) -> _Pen:
    return _Pen(
        ";".join(str(code) for effect, code in EFFECTS.items() if getattr(style, effect)),
        ";".join(style.bgcolor.downgrade(colours).get_ansi_codes(False)) if style.bgcolor else "49",
        ";".join(style.color.downgrade(colours).get_ansi_codes()) if style.color else "39",
        bool(style.underline or style.reverse or style.strike),
    )


@lru_cache(maxsize=8192)
def _cells(text: str, style: Style | None, colours: ColorSystem, ascii: bool) -> list[_Cell]:
    pen = _pen(style, colours) if style else _Pen()
    blank = (" ", pen if pen.shows_on_blanks else _Pen(paper=pen.paper, ink=None))
    if text.isascii():
        return [blank if glyph == " " else (glyph, pen) for glyph in text]
    cells: list[_Cell] = []
    for start, end, width in split_graphemes(text)[0]:
        if width:
            glyph = text[start:end]
            cells += [blank if glyph == " " else (glyph, pen), *[("", pen)] * (width - 1)]
    return [(stand_in(glyph), own) for glyph, own in cells] if ascii else cells


def _strips(update: LayoutUpdate | ChopsUpdate) -> Iterator[tuple[int, int, Strip]]:
    """Yields each strip of the update with its column and row."""
    if isinstance(update, LayoutUpdate):
        for y, strips in enumerate(update.strips, update.region.y):
            yield update.region.x, y, Strip.join(strips)
        return
    for y, first, last in update.spans:
        for end, (x, strip) in zip(update.chop_ends[y], update.chops[y].items(), strict=False):
            if strip is not None and x < last and end > first:
                yield x, y, strip


def _change_pen(held: _Pen, wanted: _Pen) -> tuple[str, _Pen]:
    """Returns the sequence, and the pen that the terminal then holds: blanks leave its ink as it was."""
    codes = []
    if held.effects != wanted.effects:
        if held.effects == "1":
            codes.append("22")
        elif held.effects:
            codes, held = ["0"], _Pen()
        codes.append(wanted.effects)
    codes += [new for old, new in ((held.paper, wanted.paper), (held.ink, wanted.ink)) if new and new != old]
    sequence = f"\x1b[{';'.join(filter(None, codes))}m" if codes else ""
    return sequence, wanted if wanted.ink else wanted._replace(ink=held.ink)


def _in_order(pens: Collection[_Pen]) -> Iterator[_Pen]:
    """Yields the pens paper by paper. Where it can, it ends a paper with an ink that begins the next."""
    papers: defaultdict[str, list[_Pen]] = defaultdict(list)
    users: defaultdict[str | None, dict[str, None]] = defaultdict(dict)  # the papers left, by ink
    for pen in pens:
        papers[pen.paper].append(pen)
        users[pen.ink][pen.paper] = None
    users[None].clear()
    ink = None
    while papers:
        # Failing that, papers keep the order in which they were met, so that a gradient needs no moves.
        paper = next(iter(users[ink] or papers))
        group = papers.pop(paper)
        for pen in group:
            users[pen.ink].pop(paper, None)
        ranks = [
            ((p.ink is None, p.ink != ink, bool(users[p.ink]), p.ink or "", p.effects), p) for p in group
        ]
        for _, pen in sorted(ranks):
            ink = pen.ink or ink
            yield pen


def erases_in_colour() -> bool:
    """Returns whether the terminal erases to the paper in use. GNU screen does not; Windows sets no TERM."""
    return os.environ.get("TERM", "xterm").startswith(("xterm", "tmux"))


def _erasing(glyphs: list[str]) -> tuple[str, int]:
    """Returns a run with its long gaps erased, and how far short of its end that leaves the cursor."""
    text, behind, left = "", 0, len(glyphs)
    for glyph, same in groupby(glyphs):
        count = len(list(same))
        left -= count
        erased = f"\x1b[{count}X" + f"\x1b[{count}C" * bool(left)
        if glyph == " " and len(erased) < count:
            text, behind = text + erased, 0 if left else count
        else:
            text += glyph * count
    return text, behind


class TerminalCells(CompositorUpdate):
    """What the terminal shows. It stands in for Textual's updates, and learns only those that are sent."""

    def __init__(self, erases: bool = False) -> None:
        self._erases = erases
        self._size = Size()
        self._ascii = False
        self._rows: list[list[_Cell]] = []
        self._update: LayoutUpdate | ChopsUpdate = ChopsUpdate([], [], [])
        self._viewport: Viewport | None = None
        self._shown_viewport: Viewport | None = None

    def forget(self) -> None:
        """Forgets what the terminal shows, after something else has drawn on it."""
        self._rows = [[_UNKNOWN] * self._size.width for _ in range(self._size.height)]

    def instead_of(
        self,
        update: LayoutUpdate | ChopsUpdate,
        size: Size,
        ascii: bool = False,
        viewport: Viewport | None = None,
    ) -> "TerminalCells":
        """Stands in for Textual's update. With `ascii`, every cell is sent in ASCII, whoever drew it.

        The `viewport` is only a hint of what may have scrolled. A wrong one leaves the picture right.
        """
        if size != self._size:
            self._size = size
            self.forget()
        self._update, self._ascii, self._viewport = update, ascii, viewport
        return self

    def render_segments(self, console: Console) -> str:
        shown = self._rows
        self._rows = self._updated(console._color_system or ColorSystem.TRUECOLOR)
        scrolling = self._scroll(shown)
        runs: defaultdict[_Pen, list[_Run]] = defaultdict(list)
        for y, old in enumerate(shown):
            if old is not self._rows[y] and old != self._rows[y]:
                for pen, run in self._changes(y, old):
                    runs[pen].append(run)
        return scrolling + self._draw(runs)

    def _updated(self, colours: ColorSystem) -> list[list[_Cell]]:
        """Returns the rows as the update leaves them. No row is ever changed in place."""
        rows, (width, height) = list(self._rows), self._size
        for x, y, strip in _strips(self._update):
            if y < height and x < width:
                cells = rows[y][:x]
                for text, style, _ in strip:
                    cells += _cells(text, style, colours, self._ascii)
                cells += rows[y][len(cells) :]
                rows[y] = cells[:width]
        return rows

    def _scroll(self, shown: list[list[_Cell]]) -> str:
        before, now, self._shown_viewport = self._shown_viewport, self._viewport, self._viewport
        if not (before and now and before.area == now.area and before.corner != now.corner):
            return ""
        # What is not known could not be drawn again after it had moved.
        rows = self._rows[now.area.y : now.area.bottom]
        if not self._size.region.contains_region(now.area) or any(_UNKNOWN in row for row in rows):
            return ""
        return scroll(shown, self._rows, now.area, now.corner - before.corner, _UNKNOWN)

    def _changes(self, y: int, old: list[_Cell]) -> Iterator[tuple[_Pen, _Run]]:
        """Yields the changed runs of a row that one pen each can draw."""
        row = self._rows[y]
        changed = list(compress(range(len(row)), map(ne, old, row)))
        start = end = changed[0]
        held = row[start][1]
        for x in changed:
            pen = row[x][1]
            joint = held if held.draws(pen) else pen if pen.draws(held) else None
            if joint and (
                x == end
                or (
                    x - end <= SHORTEST_MOVE
                    and all(glyph.isascii() and joint.draws(own) for glyph, own in row[end:x])
                )
            ):
                held = joint
            else:
                yield held, (y, start, end)
                start, held = x, pen
            end = x + 1
        yield held, (y, start, end)

    def _draw(self, runs: dict[_Pen, list[_Run]]) -> str:
        output, held = [], _Pen()
        cursor: tuple[int, int] | None = None
        for pen in _in_order(runs):
            if not held.draws(pen):
                sequence, held = _change_pen(held, pen)
                output.append(sequence)
            for y, start, end in runs[pen]:
                output.append(move(cursor, start, y))
                cells = self._rows[y]
                glyphs = [glyph for glyph, _ in cells[start:end]]
                text, behind = "".join(glyphs), 0
                if self._erases and WORTH_ERASING in text and not held.shows_on_blanks:
                    text, behind = _erasing(glyphs)
                output.append(text)
                # Terminals differ on where the cursor is after the last column, or a wide character.
                sure = end < len(cells) and all(glyph for glyph, _ in cells[start : end + 1])
                cursor = (end - behind, y) if sure else None
        return "".join(output) + RESET if output else ""
