"""What the Overview's panels have in common: a frame, and rows that lead somewhere."""

from collections.abc import Callable, Sequence

from engine.campaign import Moment
from engine.view.own import View
from tui.look.inks import Ink
from tui.screens.page import Page
from tui.widgets.canvas import Canvas
from tui.widgets.lists import Column, ListCursor, place_columns
from tui.widgets.spans import Line, Span, spans_of, width_of

Places = list[tuple[int, int, int]]


class Panel:
    """In a small window a panel is not `boxed`, and one rule holds its title and its columns' headings."""

    def __init__(self, page: Page, focus: Callable[["Panel"], None]) -> None:
        self.page, self._focus = page, focus
        self.cursor = ListCursor()
        self.focused = self.boxed = False
        self._read: Moment | None = None

    @property
    def view(self) -> View:
        return self.page.view

    @property
    def count(self) -> int:
        """Returns the number of rows that the cursor can be on."""
        raise NotImplementedError

    def catch_up(self) -> None:
        """Reads the game again if it has changed, so that moving the cursor works nothing out."""
        if (now := self.page.session.campaign.now) is not self._read:
            self._read = now
            self.read(now)
        self.cursor.count = self.count
        self.cursor.select(self.cursor.index)

    def read(self, now: Moment) -> None:
        raise NotImplementedError

    def visit(self) -> None:
        """Goes to what the cursor is on."""
        raise NotImplementedError

    def clicked(self, index: int) -> None:
        self.cursor.select(index)
        self._focus(self)
        self.visit()

    def frame(self, canvas: Canvas, title: Line, note: Line = "") -> Canvas:
        """Draws the box or the rule, and returns the room for the rows."""
        if self.boxed:
            return canvas.box(title, note, focused=self.focused, pad=0)
        canvas.glyphs(0, 0, "─" * canvas.width, Ink.FOCUS if self.focused else Ink.BORDER)
        end = canvas.text(1, 0, [" ", *spans_of(title), " "], Ink.BRIGHT, bold=True)
        if 0 < width_of(note) <= canvas.width - end - 4:
            canvas.text(
                end, 0, [" ", *spans_of(note), " "], Ink.DIM, width=canvas.width - end - 1, align="right"
            )
        return canvas.sub(0, 1)

    def frame_table(
        self, canvas: Canvas, title: Line, note: Line, columns: Sequence[Column]
    ) -> tuple[Canvas, Canvas, Places]:
        """Returns the row of headings, the room for the rows, and where each column lies.

        Without a box, the title takes the place of the first heading.
        """
        body = self.frame(canvas, title, note if self.boxed else "")
        header, body = body.split_y(1) if self.boxed else (canvas.sub(0, 0, height=1), body)
        header = header.sub(2, 0, header.width - 3)
        places = place_columns(columns, header.width)
        for place, x, width in places[not self.boxed :]:
            column = columns[place]
            start = x + width - width_of(column.title) if column.align == "right" else x
            if self.boxed or start > width_of(title):
                header.text(start - 1, 0, [Span(" "), *spans_of(column.title)], Ink.DIM)
                header.glyphs(start + width_of(column.title), 0, " ")
        return header, body, places

    def rows(self, canvas: Canvas) -> list[tuple[int, Canvas]]:
        shown = self.cursor.rows(canvas, self.count, focused=self.focused, click=self.clicked)
        if not self.focused:  # four cursors at once would leave the player guessing
            canvas.glyphs(0, self.cursor.index - self.cursor.top, " ")
        return shown
