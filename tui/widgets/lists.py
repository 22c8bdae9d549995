"""A scrolling list's cursor, and a table of columns."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from tui.look.inks import Ink
from tui.widgets.canvas import Align, Canvas, Handler
from tui.widgets.spans import Line


def scroll_thumb(canvas: Canvas, top: int, count: int) -> None:
    """Shows in the last column which part of `count` rows is in view."""
    height = canvas.height
    if count > height > 0:
        size = max(1, height * height // count)
        start = round(top * (height - size) / (count - height))
        canvas.sub(canvas.width - 1, start, 1, size).fill(glyph="▐", ink=Ink.FAINT)


@dataclass
class ListCursor:
    """The selected row of a list. It learns the list's length and height when it is drawn."""

    index: int = 0
    top: int = 0
    count: int = 0
    height: int = 1

    def select(self, index: int) -> None:
        self.index = max(0, min(index, self.count - 1))

    def move(self, step: int) -> None:
        self.select(self.index + step)

    def go(self, way: str) -> None:
        """Follows one of the keys up, down, pageup, pagedown, home and end."""
        page = max(1, self.height - 1)
        steps = {
            "up": -1,
            "down": 1,
            "pageup": -page,
            "pagedown": page,
            "home": -self.count,
            "end": self.count,
        }
        self.move(steps[way])

    def rows(
        self,
        canvas: Canvas,
        count: int,
        *,
        focused: bool = True,
        click: Callable[[int], object] | None = None,
        double: Handler | None = None,
    ) -> list[tuple[int, Canvas]]:
        """Draws the marker, highlight and thumb, and returns each visible row's index and canvas.

        A click selects a row and then calls `click`. The wheel moves the cursor.
        """
        self.count, self.height = count, canvas.height
        self.select(self.index)
        self.top = max(0, min(self.top, self.index, count - self.height), self.index - self.height + 1)

        def press(index: int) -> None:
            self.select(index)
            if click:
                click(index)

        canvas.hotspot(canvas.rect, wheel=self.move)
        rows = []
        for index in range(self.top, min(count, self.top + self.height)):
            row = canvas.sub(0, index - self.top, canvas.width - (count > self.height), 1)
            if index == self.index:
                row.fill(Ink.SELECTED if focused else None)
                row.glyphs(0, 0, "▸", Ink.ACCENT if focused else Ink.FAINT)
            row.hotspot(row.rect, partial(press, index), double=double)
            rows.append((index, row.sub(2, 0, canvas.width - 3)))
        scroll_thumb(canvas, self.top, count)
        return rows


@dataclass(frozen=True)
class Column:
    """A table's column. `width` is the least it needs. Where room is short, optional ones go, last first."""

    title: Line
    width: int
    align: Align = "left"
    stretch: bool = False
    optional: bool = False


Cell = Line | Callable[[Canvas], object]
GAP = 2


def place_columns(columns: Sequence[Column], room: int) -> list[tuple[int, int, int]]:
    """Returns the index, left edge and width of each column that is shown."""
    shown = dict(enumerate(columns))

    def spare() -> int:
        return room + GAP - sum(column.width + GAP for column in shown.values())

    for index in reversed(range(len(columns))):
        if spare() < 0 and columns[index].optional:
            del shown[index]
    extra = spare() // max(1, sum(column.stretch for column in shown.values()))
    places, x = [], 0
    for index, column in shown.items():
        width = max(1, column.width + extra * column.stretch)
        places.append((index, x, width))
        x += width + GAP
    return places


def table(
    canvas: Canvas,
    columns: Sequence[Column],
    rows: Sequence[Sequence[Cell]],
    cursor: ListCursor | None = None,
    *,
    focused: bool = True,
    click: Callable[[int], object] | None = None,
    double: Handler | None = None,
    sort: Callable[[int], object] | None = None,
) -> None:
    """Draws a header and rows. A cell is text, or a function that draws on the cell's canvas."""
    header, body = canvas.split_y(1)
    if cursor:
        header = header.sub(2, 0, canvas.width - 3)
        visible = cursor.rows(body, len(rows), focused=focused, click=click, double=double)
    else:
        visible = [(y, body.sub(0, y, height=1)) for y in range(min(len(rows), body.height))]
    for place, x, width in place_columns(columns, header.width):
        column = columns[place]
        header.text(x, 0, column.title, Ink.DIM, width=width, align=column.align)
        if sort:
            header.hotspot((x, 0, width, 1), partial(sort, place))
        for index, row in visible:
            cell = rows[index][place]
            if callable(cell):
                cell(row.sub(x, 0, width))
            else:
                row.text(x, 0, cell, width=width, align=column.align)
