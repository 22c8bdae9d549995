"""A dialog of text that scrolls."""

from collections.abc import Sequence

from tui.dialogs.dialog import Answer, Dialog
from tui.keys import bindings
from tui.look.inks import Ink
from tui.text.file_problems import fault_and_path
from tui.widgets.canvas import Canvas
from tui.widgets.lists import ListCursor, scroll_thumb
from tui.widgets.spans import Line, Span, spans_of, width_of, wrap

WIDEST = 72
MARK = "! "


def wrap_marked(line: Line, width: int) -> list[list[Span]]:
    """Wraps a line, indenting a warning's later rows clear of its mark."""
    spans = list(spans_of(line))
    if not spans or spans[0].text != MARK:
        return wrap(line, width)
    rows = wrap(spans[1:], width - len(MARK))
    return [[Span(" " * len(MARK)) if y else spans[0], *row] for y, row in enumerate(rows)]


def problem_lines(problem: object) -> list[Line]:
    """Returns a file's problem as lines: what is wrong, and then the file's path."""
    fault, path = fault_and_path(problem)
    return [Span(fault, Ink.BRIGHT), *[Span(path, Ink.DIM)] * bool(path)]


class Reader(Dialog[Answer]):
    """Shows lines, each wrapped on its own."""

    BINDINGS = bindings("reader")

    def __init__(self, title: Line, lines: Sequence[Line]) -> None:
        super().__init__(title)
        self._lines = lines
        self._scroll = ListCursor()

    def _rows(self, width: int) -> list[list[Span]]:
        return [row for line in self._lines for row in wrap_marked(line, width - 1)]

    def wanted_width(self) -> int:
        return min(WIDEST, max(map(width_of, self._lines), default=0) + 1)

    def wanted_height(self, width: int) -> int:
        return len(self._rows(width)) + 1

    def paint(self, canvas: Canvas) -> None:
        page, below = canvas.split_y(-1)
        rows, scroll = self._rows(page.width), self._scroll
        scroll.count, scroll.height = len(rows) - page.height + 1, page.height
        scroll.select(scroll.index)
        for y, row in enumerate(rows[scroll.index : scroll.index + page.height]):
            page.text(0, y, row)
        scroll_thumb(page, scroll.index, len(rows))
        page.hotspot(page.rect, wheel=scroll.move)
        below.rule(0)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "go" or self._scroll.count > 1

    def action_go(self, way: str) -> None:
        self._scroll.go(way)
        self.sheet.redraw()
