"""A table or a sheet of text with no cursor."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from tui.keys import key_for
from tui.look.inks import Ink
from tui.widgets.canvas import Canvas
from tui.widgets.lists import Cell, Column, scroll_thumb, table

TABLE_FRAME = 3  # the rows of a box and a heading


@dataclass
class Scroll:
    """Scrolls when it has too many rows. With `spread`, it spaces them out when there is room."""

    spread: bool = False
    top: int = 0
    hidden: int = 0
    height: int = 1

    def move(self, step: int) -> None:
        self.top = max(0, min(self.top + step, self.hidden))

    def turn_page(self, step: int) -> None:
        self.move(step * self.height)

    def paint_hint(self, frame: Canvas, section: str = "lists") -> None:
        """Paints the key that shows the rest on a box's lower edge. A click on it does the same."""
        if self.hidden:
            rest, y = self.hidden - self.top, frame.height - 1
            key = key_for(f"{section}.scroll_{'down' if rest else 'up'}")
            hint = f" {key} ↓ {rest} more " if rest else f" {key} ↑ "
            x = frame.width - 2 - len(hint)
            frame.text(x, y, hint, Ink.ACCENT)
            frame.hotspot((x, y, len(hint), 1), partial(self.move, self.height if rest else -self.hidden))

    def sheet(self, canvas: Canvas, rows: int) -> Canvas:
        """Returns a canvas of `rows` rows, seen through this one."""
        self.height, self.hidden = canvas.height, max(0, rows - canvas.height)
        self.move(0)
        canvas.hotspot(canvas.rect, wheel=self.move)
        return canvas.sub(0, -self.top, height=rows)

    def table(self, canvas: Canvas, columns: Sequence[Column], rows: Sequence[Sequence[Cell]]) -> None:
        if self.spread and canvas.height > 2 * len(rows):
            rows = [line for row in rows for line in (row, [""] * len(columns))]
        self.height = max(1, canvas.height - 1)
        self.hidden = max(0, len(rows) - self.height)
        self.move(0)
        table(canvas.sub(0, 0, canvas.width - bool(self.hidden)), columns, rows[self.top :])
        scroll_thumb(canvas.sub(0, 1), self.top, len(rows))
        canvas.hotspot(canvas.rect, wheel=self.move)
