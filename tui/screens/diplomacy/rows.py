"""A box of rows that scrolls, which is how most of the page is laid out."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from engine.base.figures import Figure
from tui.look.inks import Ink
from tui.widgets.canvas import Canvas, Handler
from tui.widgets.scroll import Scroll
from tui.widgets.spans import Line, Span, width_of, wrap


class Row(NamedTuple):
    """Words, which wrap, and a `value` at the right edge. `current` marks the figure to explain first."""

    words: Line = ""
    value: Line = ""
    indent: int = 0
    figure: Callable[[], Figure] | None = None
    click: Handler | None = None
    current: bool = False


def heading(words: str, ink: Ink = Ink.BRIGHT) -> Span:
    return Span(words, ink, bold=True)


def signed(points: int, good: int = 1) -> Span:
    """Returns points with their sign. `good` is the sign that favours the player."""
    return Span(f"{points:+}" if points else "0", Ink.TEAL if points * good >= 0 else Ink.ORANGE)


def part_rows(figure: Figure, good: int = 1, indent: int = 2) -> list[Row]:
    return [Row(part.label, signed(part.value, good), indent) for part in figure.parts]


def spaced(groups: Iterable[Sequence[Row]], gap: bool = True) -> list[Row]:
    """Returns the groups' rows, with an empty one between groups if `gap` is set."""
    rows: list[Row] = []
    for group in filter(None, groups):
        rows += [Row(), *group] if rows and gap else group
    return rows


def _lines(row: Row, width: int) -> list[list[Span]]:
    taken = width_of(row.value) + 1 if width_of(row.value) else 0
    return wrap(row.words, max(1, width - row.indent - taken))


def _fitted(rows: Sequence[Row], width: int) -> Iterator[Row]:
    """Moves a value that takes over half of the width under its words, if they do not fit beside it."""
    for row in rows:
        if 2 * width_of(row.value) > width and len(_lines(row, width)) > 1:
            yield row._replace(value="")
            yield row._replace(words=row.value, value="", indent=row.indent + 2)
        else:
            yield row


def height_of(rows: Sequence[Row], width: int) -> int:
    return sum(len(_lines(row, width)) for row in _fitted(rows, width))


def paint_rows(canvas: Canvas, rows: Sequence[Row]) -> int:
    """Returns the next free row."""
    y = 0
    for row in _fitted(rows, canvas.width):
        lines = _lines(row, canvas.width)
        area = canvas.sub(row.indent, y, height=len(lines))
        for offset, line in enumerate(lines):
            area.text(0, offset, line)
        area.text(0, 0, row.value, align="right")
        if row.figure:
            area.explains(area.rect, row.figure, current=row.current)
        if row.click:
            area.hotspot(area.rect, row.click)
        y += len(lines)
    return y


def paint_groups(frame: Canvas, title: Line, groups: Sequence[Sequence[Row]], scroll: Scroll) -> None:
    """Paints groups of rows in a box. They stand apart if there is room, and scroll if need be."""
    inside, rows = frame.box(title), spaced(groups)
    if height_of(rows, inside.width) > inside.height:
        rows = spaced(groups, gap=False)
    paint_rows(scroll.sheet(inside, height_of(rows, inside.width)), rows)
    scroll.paint_hint(frame)
