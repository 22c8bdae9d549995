"""Sends the terminal only the cells that differ from what it shows.

Textual sends whole rows, and names both colours again for every run of cells.
"""

import os
from collections.abc import Iterator
from functools import lru_cache

from rich.cells import split_graphemes
from rich.color import ColorSystem
from rich.console import Console
from rich.style import Style
from textual._compositor import ChopsUpdate, CompositorUpdate, LayoutUpdate
from textual.geometry import Size
from textual.strip import Strip

from tui.internals.pens import UNKNOWN, Cell, Pen, pen_for
from tui.internals.scrolling import Viewport, scroll
from tui.internals.strokes import Strokes
from tui.text.ascii import stand_in


@lru_cache(maxsize=8192)
def _cells(text: str, style: Style | None, colours: ColorSystem, ascii: bool) -> list[Cell]:
    pen = pen_for(style, colours) if style else Pen()
    blank = (" ", pen if pen.shows_on_blanks else Pen(paper=pen.paper, ink=None))
    if text.isascii():
        return [blank if glyph == " " else (glyph, pen) for glyph in text]
    cells: list[Cell] = []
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


def erases_in_colour() -> bool:
    """Returns whether the terminal erases to the paper in use. GNU screen does not; Windows sets no TERM."""
    return os.environ.get("TERM", "xterm").startswith(("xterm", "tmux"))


class TerminalCells(CompositorUpdate):
    """What the terminal shows. It stands in for Textual's updates, and learns only those that are sent."""

    def __init__(self, erases: bool = False) -> None:
        self._erases = erases
        self._size = Size()
        self._ascii = False
        self._rows: list[list[Cell]] = []
        self._update: LayoutUpdate | ChopsUpdate = ChopsUpdate([], [], [])
        self._viewport: Viewport | None = None
        self._shown_viewport: Viewport | None = None

    def forget(self) -> None:
        """Forgets what the terminal shows, after something else has drawn on it."""
        self._rows = [[UNKNOWN] * self._size.width for _ in range(self._size.height)]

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
        return scrolling + Strokes(shown, self._rows, self._erases).text()

    def _updated(self, colours: ColorSystem) -> list[list[Cell]]:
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

    def _scroll(self, shown: list[list[Cell]]) -> str:
        before, now, self._shown_viewport = self._shown_viewport, self._viewport, self._viewport
        if not (before and now and before.area == now.area and before.corner != now.corner):
            return ""
        # What is not known could not be drawn again after it had moved.
        rows = self._rows[now.area.y : now.area.bottom]
        if not self._size.region.contains_region(now.area) or any(UNKNOWN in row for row in rows):
            return ""
        return scroll(shown, self._rows, now.area, now.corner - before.corner)
