"""A figure as a tree of its parts, and the way from it to the other figures on the screen."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial

from engine.base.figures import Figure
from tui.dialogs.dialog import Dialog
from tui.dialogs.menu import Choice, Menu
from tui.encyclopedia import excerpt_of, open_encyclopedia, topic_of
from tui.keys import bindings, key_for
from tui.look.inks import Ink
from tui.widgets.canvas import Canvas, Mark
from tui.widgets.lists import ListCursor
from tui.widgets.spans import Span, width_of

WIDTH, MOST_ROWS, LEAST_ROWS = 88, 20, 15
BELOW = 3  # a rule and two rows about the selected part
LEAST_LABEL = 24
READINGS = {"": "the sum of its parts", "multiplied": "its parts, multiplied together"}


def _tail(figure: Figure) -> int:
    """Returns the width of what follows the figure's whole number, by which values line up."""
    return len(re.sub(r"^[^.%]*", "", figure.text))


@dataclass(eq=False)
class Branch:
    figure: Figure
    parent: "Branch | None" = None
    open: bool = False

    @cached_property
    def branches(self) -> list["Branch"]:
        """Returns the figure's parts. Those that went wrong start open, so that the cause is in sight."""
        return [Branch(part, self, part.alarm) for part in self.figure.unfolded()]

    def unfold_within(self, room: int) -> None:
        """Opens whole levels of the tree for as long as they fit in this many rows."""
        while True:
            shown = [branch for _, branch in self.rows()]
            folded = [branch for branch in shown if not branch.open and branch.branches]
            added = sum(len(list(part.rows())) for branch in folded for part in branch.branches)
            if not folded or len(shown) + added > room:
                return
            for branch in folded:
                branch.open = True

    def rows(self, stem: str = "", twig: str = "") -> Iterator[tuple[str, "Branch"]]:
        yield stem + twig, self
        stem += {"├": "│ ", "╰": "  ", "": ""}[twig[:1]]
        for branch in self.branches if self.open else ():
            yield from branch.rows(stem, "╰─" if branch is self.branches[-1] else "├─")


# Inherited, Textual's own Tab would come first in the row of keys.
class Explanation(Dialog[None], inherit_bindings=False):
    BINDINGS = bindings("explanation")

    def __init__(self, marks: Sequence[Mark], index: int) -> None:
        super().__init__("")
        self._marks = marks
        self._show(index)

    def _show(self, index: int) -> None:
        self._index = index % len(self._marks)
        self._root = Branch(self._marks[self._index].figure(), open=True)
        self._root.unfold_within(LEAST_ROWS)
        self._cursor = ListCursor()
        self.heading = ["Explain", Span(f"  {self._index + 1} of {len(self._marks)}", Ink.DIM)]
        self.sheet.redraw()

    @property
    def _branches(self) -> list[Branch]:
        return [branch for _, branch in self._root.rows()]

    @property
    def _selected(self) -> Branch:
        return self._branches[self._cursor.index]

    @property
    def _topic(self) -> tuple[str, str] | None:
        """Returns the selected part's entry, or else that of the nearest figure which it is part of."""
        branch: Branch | None = self._selected
        while branch:
            if topic := topic_of(self.app, branch.figure.label):
                return topic
            branch = branch.parent
        return None

    def wanted_width(self) -> int:
        return WIDTH

    def wanted_height(self, width: int) -> int:
        return max(LEAST_ROWS, min(MOST_ROWS, self.app.size.height - 2 * BELOW - 2)) + BELOW

    def paint(self, canvas: Canvas) -> None:
        rows, key = list(self._root.rows()), f" [{key_for('explanation.look_up')}]"
        tree, below = canvas.split_y(min(len(rows) + 1, canvas.height - BELOW))
        tail = max(_tail(branch.figure) for _, branch in rows)
        values = max(width_of(branch.figure.text) - _tail(branch.figure) for _, branch in rows) + tail + 2
        for index, row in self._cursor.rows(tree, len(rows)):
            stem, branch = rows[index]
            words, mark = row.split_x(-width_of(key))
            self._paint_row(words, stem, branch, values, tail)
            row.hotspot(row.rect, partial(self._toggle, index))
            if topic := topic_of(self.app, branch.figure.label):
                mark.text(0, 0, key, Ink.ACCENT if index == self._cursor.index else Ink.FAINT)
                mark.hotspot(mark.rect, partial(open_encyclopedia, self.app, topic[0]))
        self._paint_below(below, key)

    def _paint_below(self, below: Canvas, key: str) -> None:
        """Paints the selected part in words, and as much of its entry as the tree leaves room for."""
        below.rule(0)
        room = below.sub(0, below.paragraph(0, 1, self._reading(self._selected)) + 1)
        if topic := self._topic:
            offer = [Span(f"{key} ", Ink.ACCENT, bold=True), Span(f"Encyclopedia: {topic[1]} ", Ink.DIM)]
            x = max(0, below.width - 2 - width_of(offer))
            below.hotspot((x, 0, below.text(x, 0, offer) - x, 1), self.action_look_up)
            for y, row in enumerate(excerpt_of(self.app, topic[0], room.width, max(0, room.height - 1))):
                room.text(0, y, row)
                room.hotspot((0, y, room.width, 1), self.action_look_up)

    def _paint_row(self, row: Canvas, stem: str, branch: Branch, values: int, tail: int) -> None:
        figure, root = branch.figure, branch is self._root
        words, number = row.split_x(-values)
        x = words.text(0, 0, stem[-max(2, words.width - LEAST_LABEL) :], Ink.FAINT)
        handle = ("▾ " if branch.open else "▸ ") if figure.has_parts else "  " if root else "─ "
        x = words.text(x, 0, handle, Ink.ACCENT if figure.has_parts else Ink.FAINT)
        x = words.text(x, 0, figure.label, Ink.BRIGHT if branch.open else Ink.TEXT, bold=root)
        x = words.text(x, 0, " !" * figure.alarm, Ink.BAD, bold=True)
        if figure.note and (branch.open or not figure.has_parts or figure.alarm):
            x = words.text(x + 2, 0, figure.note, Ink.DIM)
        words.glyphs(x + 1, 0, "·" * words.width, Ink.BORDER)
        ink = Ink.BAD if figure.alarm else Ink.WARN if figure.value < 0 else Ink.BRIGHT
        number.text(0, 0, figure.text + " " * (tail - _tail(figure)), ink, bold=branch.open, align="right")

    def _reading(self, branch: Branch) -> list[Span]:
        """Returns the selected row in full, since a deep one may be cut short."""
        figure = branch.figure
        how = READINGS.get(figure.note, figure.note) if figure.has_parts else figure.note
        whole = f" Part of {branch.parent.figure.label}." if branch.parent else ""
        value = Span(figure.text, Ink.BRIGHT, bold=True)
        return [Span(f"{figure.label} "), value, Span(f"{f': {how}' * bool(how)}.{whole}", Ink.DIM)]

    def _toggle(self, index: int) -> None:
        self._cursor.select(index)
        branch = self._selected
        branch.open = not branch.open and branch.figure.has_parts
        if branch.open:
            # Bring the new rows into view, as far as their heading stays there.
            last = index + len(list(branch.rows()))
            self._cursor.top = max(self._cursor.top, min(index, last - self._cursor.height))
        self.sheet.redraw()

    def action_go(self, way: str) -> None:
        self._cursor.go(way)
        self.sheet.redraw()

    def action_toggle_part(self) -> None:
        self._toggle(self._cursor.index)

    def action_open(self) -> None:
        if self._selected.open:
            self.action_go("down")
        else:
            self.action_toggle_part()

    def action_close(self) -> None:
        branch = self._selected
        if branch.open and branch.figure.has_parts:
            self.action_toggle_part()
        elif branch.parent:
            self._cursor.select(self._branches.index(branch.parent))
            self.sheet.redraw()

    def action_look_up(self) -> None:
        open_encyclopedia(self.app, self._topic[0] if self._topic else None)

    def action_step(self, step: int) -> None:
        self._show(self._index + step)

    def action_choose(self) -> None:
        figures = (mark.figure() for mark in self._marks)
        choices = [Choice(index, figure.label, figure.text) for index, figure in enumerate(figures)]
        menu = Menu("Figures on this screen", choices, self._index)
        self.app.push_screen(menu, lambda index: None if index is None else self._show(index))
