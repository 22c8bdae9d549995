"""An immediate-mode grid of cells. Whatever falls outside a canvas is clipped."""

import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from msgspec import Struct
from textual.geometry import Offset, Region

from engine.base.figures import Figure
from tui.internals.scrolling import Viewport
from tui.look import Look
from tui.look.inks import Blend, Colour, Ink
from tui.text.safe_text import cells_of
from tui.widgets.ascii_pictures import solid
from tui.widgets.spans import Line, Span, respelt, spans_of, width_of, with_names_fitted, wrap

Align = Literal["left", "center", "right"]
DragPhase = Literal["start", "move", "end"]
Handler = Callable[[], object]
_USUAL = Look()
EIGHTHS = " ▏▎▍▌▋▊▉"
WASH = 0.3
_region = tuple.__new__  # twice as quick as calling Region


class Drag(NamedTuple):
    """One step of a drag, placed on the canvas that declared it; it may lie outside."""

    phase: DragPhase
    x: int
    y: int


class Hotspot(Struct, frozen=True):
    area: Region
    origin: Offset
    click: Handler | None
    double: Handler | None
    drag: Callable[[Drag], object] | None
    wheel: Callable[[int], object] | None


class Mark(Struct, frozen=True, eq=False):
    """The cells that show a figure. `current` says that the page's cursor is on it."""

    area: Region
    figure: Callable[[], Figure]
    current: bool


@dataclass(slots=True)
class Painting:
    """The cells that a canvas and all its parts share. A pen is an ink and whether it is bold."""

    glyphs: list[list[str]]
    pens: list[list[tuple[Colour, bool]]]
    papers: list[list[Colour]]
    look: Look
    hotspots: list[Hotspot] = field(default_factory=list)
    marks: list[Mark] = field(default_factory=list)
    viewport: Viewport | None = None


class Canvas(Struct, frozen=True):
    painting: Painting
    area: Region
    clip: Region

    @classmethod
    def blank(cls, width: int, height: int, on: Colour = Ink.PAPER, look: Look = _USUAL) -> "Canvas":
        pen: tuple[Colour, bool] = (Ink.TEXT, False)
        painting = Painting(
            [[" "] * width for _ in range(height)],
            [[pen] * width for _ in range(height)],
            [[on] * width for _ in range(height)],
            look,
        )
        return cls(painting, Region(0, 0, width, height), Region(0, 0, width, height))

    @property
    def look(self) -> Look:
        return self.painting.look

    @property
    def width(self) -> int:
        return self.area.width

    @property
    def height(self) -> int:
        return self.area.height

    @property
    def rect(self) -> Region:
        return self.area.reset_offset

    def lines(self) -> list[str]:
        """Returns the visible text, row by row."""
        left, top, right, bottom = self.clip.corners
        return ["".join(row[left:right]) for row in self.painting.glyphs[top:bottom]]

    def sub(self, x: int, y: int, width: int | None = None, height: int | None = None) -> "Canvas":
        """Returns a part of this canvas with its own origin, reaching to the edges unless a size is given."""
        left, top, whole_width, whole_height = self.area
        width = whole_width - x if width is None else width
        height = whole_height - y if height is None else height
        x, y = left + x, top + y
        area = _region(Region, (x, y, width if width > 0 else 0, height if height > 0 else 0))
        left, top, most_width, most_height = self.clip
        is_inside = (
            left <= x <= x + width <= left + most_width and top <= y <= y + height <= top + most_height
        )
        return Canvas(self.painting, area, area if is_inside else area.intersection(self.clip))

    def split_x(self, at: int) -> tuple["Canvas", "Canvas"]:
        """Returns the left and right parts; a negative `at` counts from the right."""
        at = self.width + at if at < 0 else at
        return self.sub(0, 0, width=at), self.sub(at, 0)

    def split_y(self, at: int) -> tuple["Canvas", "Canvas"]:
        """Returns the upper and lower parts; a negative `at` counts from the bottom."""
        at = self.height + at if at < 0 else at
        return self.sub(0, 0, height=at), self.sub(0, at)

    def _put(self, x: int, y: int, cells: Sequence[str], ink: Colour, on: Colour | None, bold: bool) -> None:
        x += self.area.x
        y += self.area.y
        left, top, width, height = self.clip
        # Every cell comes through here, and these are several times as quick as `max` and `min`.
        start, end, right = x if x > left else left, x + len(cells), left + width
        end = end if end < right else right
        if start >= end or not top <= y < top + height:
            return
        row = self.painting.glyphs[y]
        # Half of a wide character, overwritten or clipped, becomes a space.
        if not row[start]:
            row[start - 1] = " "
        if end < len(row) and not row[end]:
            row[end] = " "
        row[start:end] = cells[start - x : end - x]
        row[start] = row[start] or " "
        if end - x < len(cells) and not cells[end - x]:
            row[end - 1] = " "
        self.painting.pens[y][start:end] = [(ink, bold)] * (end - start)
        if on is not None:
            self.painting.papers[y][start:end] = [on] * (end - start)

    def text(
        self,
        x: int,
        y: int,
        line: Line,
        ink: Colour = Ink.TEXT,
        *,
        on: Colour | None = None,
        bold: bool = False,
        width: int | None = None,
        align: Align = "left",
    ) -> int:
        """Writes within `width` or to the edge, ending in … if cut. Returns the next column."""
        room = self.area[2] - x if width is None else width
        if not self.painting.look.ascii:
            # Most text is one run that fits.
            if type(line) is Span:
                ink, on, bold, line = line.ink or ink, line.on or on, line.bold or bold, line.text
            if type(line) is str and (spare := room - len(cells := cells_of(line))) >= 0:
                x += 0 if align == "left" else spare if align == "right" else spare // 2
                self._put(x, y, cells, ink, on, bold)
                return x + len(cells)
        runs, spare = self._runs(line, room)
        if spare < 0:
            runs, spare = self._runs(with_names_fitted(line, room), room)
        limit = x + room
        if spare > 0 and align != "left":
            x += spare if align == "right" else spare // 2
        for span, cells in runs:
            if x >= limit:
                break
            if spare < 0 and x + len(cells) >= limit:
                kept, cut = limit - x - 1, "~" if self.look.ascii else "…"
                cells = (*cells[:kept], cut) if cells[kept] or not kept else (*cells[: kept - 1], " ", cut)
            self._put(x, y, cells, span.ink or ink, span.on or on, span.bold or bold)
            x += len(cells)
        return x

    def _runs(self, line: Line, room: int) -> tuple[list[tuple[Span, tuple[str, ...]]], int]:
        """Returns each span with its cells, and the room that they leave."""
        runs, spare = [], room
        for span in respelt(line, room) if self.painting.look.ascii else spans_of(line):
            cells = cells_of(span.text)
            runs.append((span, cells))
            spare -= len(cells)
        return runs, spare

    def pair(self, x: int, y: int, label: Line, value: Line, ink: Colour, value_ink: Colour) -> None:
        """Writes a label, and a value at the right edge. If both are long, each has half of the row."""
        room = self.width - x
        spare = room - width_of(value) - 1 if width_of(value) else room
        end = self.text(x, y, label, ink, width=max(spare, room // 2))
        self.text(end + (end > x), y, value, value_ink, align="right")

    def glyphs(
        self,
        x: int,
        y: int,
        art: str,
        ink: Colour = Ink.TEXT,
        *,
        on: Colour | None = None,
        bold: bool = False,
    ) -> None:
        """Draws characters that the edge simply cuts off, as on a map."""
        self._put(x, y, cells_of(art), ink, on, bold)

    def paragraph(self, x: int, y: int, line: Line, ink: Colour = Ink.TEXT, width: int | None = None) -> int:
        """Writes wrapped text, and returns the next free row."""
        line = respelt(line, sys.maxsize) if self.look.ascii else line
        rows = wrap(line, self.width - x if width is None else width)
        for offset, row in enumerate(rows):
            self.text(x, y + offset, row, ink)
        return y + len(rows)

    def fill(self, on: Colour | None = None, glyph: str = " ", ink: Colour = Ink.TEXT) -> None:
        cells = [glyph] * self.width
        for y in range(self.height):
            self._put(0, y, cells, ink, on, False)

    def box(self, title: Line = "", note: Line = "", *, focused: bool = False, pad: int = 1) -> "Canvas":
        """Frames this canvas, and returns its inside, `pad` columns in from each side."""
        ink = Ink.FOCUS if focused else Ink.BORDER
        rule = "─" * (self.width - 2)
        self.glyphs(0, 0, f"╭{rule}╮", ink)
        self.glyphs(0, self.height - 1, f"╰{rule}╯", ink)
        self._side(0, ink)
        self._side(self.width - 1, ink)
        x = 2
        if width_of(title):
            heading = Ink.BRIGHT if focused else Ink.TEXT
            x = self.text(x, 0, [" ", *spans_of(title), " "], heading, bold=True, width=self.width - 4)
        room = self.width - x - 3
        if width_of(note) and room >= min(8, width_of(note) + 2):
            self.text(x + 1, 0, [" ", *spans_of(note), " "], Ink.DIM, width=room, align="right")
        return self.sub(1 + pad, 1, self.width - 2 - 2 * pad, self.height - 2)

    def _side(self, x: int, ink: Colour) -> None:
        """Draws one side of a frame, between its corners."""
        (left, top, _, height), clip, pen = self.area, self.clip, (ink, False)
        column, glyphs, pens = left + x, self.painting.glyphs, self.painting.pens
        if clip.x <= column < clip.right:
            for y in range(max(top + 1, clip.y), min(top + height - 1, clip.bottom)):
                if "" in glyphs[y][column : column + 2]:  # half of a wide character
                    self._put(x, y - top, "│", ink, None, False)
                else:
                    glyphs[y][column], pens[y][column] = "│", pen

    def rule(self, y: int, title: str = "") -> None:
        """Draws a dividing line, with an optional heading."""
        self.glyphs(0, y, "─" * self.width, Ink.BORDER)
        if title:
            self.text(0, y, [Span(title, Ink.DIM, bold=True), " "])

    def meter(
        self, x: int, y: int, width: int, share: float, ink: Colour = Ink.ACCENT, track: Colour = Ink.BORDER
    ) -> None:
        """Draws a bar filled to `share` (0 to 1), to the nearest eighth of a cell."""
        whole, part = divmod(round(min(1, max(0, share)) * width * 8), 8)
        if self.look.has_pixels:
            self.glyphs(x, y, ("█" * whole + EIGHTHS[part]).ljust(width)[:width], ink, on=track)
        else:
            self.glyphs(x, y, "·" * width, Ink.FAINT)
            self.glyphs(x, y, "█" * (whole + (part >= 4)), ink)

    def pixels(self, shade: Callable[[int, int], Colour | None]) -> None:
        """Paints `width` by twice `height` square pixels. Where `shade(x, y)` is None, nothing changes."""
        if not self.look.has_pixels:
            self._silhouette(shade)
            return
        pairs: set[tuple[Colour | None, Colour | None]] = set()
        for y in range(self.height):
            for x in range(self.width):
                upper, lower = shade(x, 2 * y), shade(x, 2 * y + 1)
                if lower is not None and upper != lower and (lower, upper) in pairs:
                    self._put(x, y, "▄", lower, upper, False)  # a pair of colours that is sent anyway
                elif upper is not None:
                    pairs.add((upper, lower))
                    self._put(x, y, " " if upper == lower else "▀", upper, lower, False)
                elif lower is not None:
                    self._put(x, y, "▄", lower, None, False)

    def _silhouette(self, shade: Callable[[int, int], Colour | None]) -> None:
        """Draws the pixels' shape in characters. A mere wash is no part of it."""
        inks = {
            (x, y): ink
            for x in range(self.width)
            for y in range(2 * self.height)
            if (ink := shade(x, y))
            and not (isinstance(ink, Blend) and ink.start is Ink.PAPER and ink.amount < WASH)
        }
        for y in range(self.height):
            for x in range(self.width):
                if glyph := solid(lambda *point: point in inks, x, y):
                    self._put(x, y, glyph, inks.get((x, 2 * y)) or inks[x, 2 * y + 1], None, False)

    def shows_from(self, corner: Offset) -> None:
        """Records that it shows a larger picture from this cell on, so that the terminal can scroll it."""
        self.painting.viewport = Viewport(self.clip, corner)

    def explains(
        self, rect: tuple[int, int, int, int], figure: Callable[[], Figure], *, current: bool = False
    ) -> None:
        """Records that (x, y, width, height) shows a figure, which is worked out only if the player asks."""
        if area := self.sub(*rect).clip:
            self.painting.marks.append(Mark(area, figure, current))

    def hotspot(
        self,
        rect: tuple[int, int, int, int],
        click: Handler | None = None,
        *,
        double: Handler | None = None,
        drag: Callable[[Drag], object] | None = None,
        wheel: Callable[[int], object] | None = None,
    ) -> None:
        """Makes (x, y, width, height) answer the mouse. The last one declared is on top."""
        area = self.sub(*rect).clip
        self.painting.hotspots.append(Hotspot(area, self.area.offset, click, double, drag, wheel))
