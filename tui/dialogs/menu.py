"""A menu of choices."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from textual import events
from textual.geometry import Region

from tui.dialogs.dialog import Dialog
from tui.keys import bindings
from tui.look.inks import Ink
from tui.widgets.buttons import REFUSED
from tui.widgets.canvas import Canvas
from tui.widgets.list_filter import ListFilter
from tui.widgets.lists import ListCursor
from tui.widgets.spans import Line, Span, spans_of, width_of, wrap

Value = TypeVar("Value")
NOTE_WIDTH = 56
FILTERED_FROM = 6  # choices
LEAST_ROWS = 8  # of choices, however long a note is


@dataclass(frozen=True)
class Choice(Generic[Value]):
    """A choice with a `refusal` is greyed, gives that reason, and cannot be picked."""

    value: Value
    label: Line
    detail: Line = ""
    description: Line = ""
    refusal: str | None = None
    key: str = ""
    foretold: bool = False  # described even when refused, so that it can be planned for

    @property
    def note(self) -> Line:
        if not self.refusal:
            return self.description
        about = [Span(" "), *spans_of(self.description)] if self.foretold else []
        return [Span(self.refusal, Ink.WARN), *about]


class Menu(ListFilter, Dialog[Value]):
    """Answers with the value picked. A plain string among the entries is a heading."""

    BINDINGS = bindings("menu")

    def __init__(
        self, title: Line, entries: Sequence[Choice[Value] | str], start: Value | None = None
    ) -> None:
        super().__init__(title)
        self._all_entries = entries
        self._all_choices = [entry for entry in entries if isinstance(entry, Choice)]
        self._key_width = 2 * any(choice.key or choice.refusal for choice in self._all_choices)
        self._listing = Region()
        self._list(entries, start)

    def _list(self, entries: Sequence[Choice[Value] | str], start: Value | None) -> None:
        self._entries = entries
        self._choices = {row: entry for row, entry in enumerate(entries) if isinstance(entry, Choice)}
        rows = [row for row, choice in self._choices.items() if choice.value == start]
        rows += [row for row, choice in self._choices.items() if not choice.refusal]
        self._row = next(iter([*rows, *self._choices]), 0)
        self._cursor = ListCursor(self._row, count=len(entries))

    @property
    def can_filter(self) -> bool:
        return len(self._all_choices) >= FILTERED_FROM

    def refilter(self) -> None:
        """Keeps the choices that match, under their headings. A heading that matches keeps all of its own."""
        kept: list[Choice[Value] | str] = []
        heading = ""
        for entry in self._all_entries:
            if isinstance(entry, str):
                heading = entry
            elif self.passes_filter(heading, entry.label, entry.detail):
                kept += [heading, entry] if heading and heading not in kept else [entry]
        selected = self._choices.get(self._row)
        self._list(kept, selected.value if selected and not self.is_typing else None)
        self.sheet.redraw()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "back":
            return not (self.is_typing or self.filter_text)
        return self.check_filter(action) is not False

    def wanted_width(self) -> int:
        choices = self._all_choices
        rows = [width_of(choice.label) + width_of(choice.detail) + self._key_width + 6 for choice in choices]
        rows += [width_of(entry) + 6 for entry in self._all_entries if isinstance(entry, str)]
        return max([0, *rows, *(min(NOTE_WIDTH, width_of(choice.note)) for choice in choices)])

    def _note_height(self, width: int) -> int:
        return max((len(wrap(c.note, width)) for c in self._all_choices if c.note), default=0)

    def wanted_height(self, width: int) -> int:
        return self._full_height(width)

    def _full_height(self, width: int) -> int:
        note = self._note_height(width)
        return len(self._all_entries) + 1 + note + bool(note)

    def _leave_heading(self) -> None:
        """Carries the cursor past a heading, the way that it was going."""
        index = self._cursor.index
        onward = [row for row in self._choices if (row - index) * (index - self._row) >= 0]
        self._row = min(onward or self._choices, key=lambda row: abs(row - index), default=0)
        self._cursor.index = self._row
        if self._row - 1 not in self._choices:
            self._cursor.top = min(self._cursor.top, self._row - 1)

    def paint(self, canvas: Canvas) -> None:
        self._leave_heading()
        # A rule sets the note off from the keys, unless its row is needed for a choice.
        if self._note_height(canvas.width) and canvas.height >= self._full_height(canvas.width):
            canvas, closing = canvas.split_y(-1)
            closing.rule(0)
        spare = canvas.height - 1 - min(len(self._entries), LEAST_ROWS)
        listing, below = canvas.split_y(-1 - min(self._note_height(canvas.width), spare))
        self._listing = listing.area
        for index, row in self._cursor.rows(listing, len(self._entries), click=self._pick):
            entry = self._entries[index]
            if isinstance(entry, str):
                row.rule(0, entry)
                continue
            self.paint_choice(row, entry, index == self._row)
        below.rule(0)
        if self.is_typing or self.filter_text:
            self.paint_filter(below)
        if not self._entries:
            listing.text(0, 0, self.no_match(), Ink.DIM, align="center")
        if self._choices:
            end = below.paragraph(0, 1, self._choices[self._row].note)
            if end > below.height > 1:
                below.glyphs(below.width - 1, below.height - 1, "…")

    def no_match(self) -> str:
        return "Nothing matches."

    def paint_choice(self, canvas: Canvas, choice: Choice[Value], selected: bool) -> None:
        label, detail = choice.label, choice.detail
        if choice.refusal:
            label, detail = ([Span(s.text, Ink.FAINT) for s in spans_of(part)] for part in (label, detail))
        canvas.text(0, 0, REFUSED if choice.refusal else choice.key, Ink.ACCENT, bold=True)
        ink = Ink.BRIGHT if selected else Ink.TEXT
        canvas.pair(self._key_width, 0, label, detail, ink, Ink.DIM)

    def _pick(self, row: int) -> None:
        choice = self._choices.get(row)
        if choice and not choice.refusal:
            self.answer(choice.value)

    def action_go(self, way: str) -> None:
        self._cursor.go(way)
        self._leave_heading()
        self.sheet.redraw()

    def action_pick(self) -> None:
        self._pick(self._row)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        """Selects the choice under the pointer, so that its note can be read before a click takes it."""
        x, y = event.screen_offset - self.sheet.region.offset
        row = self._cursor.top + y - self._listing.y
        if self._listing.contains(x, y) and row in self._choices and row != self._row:
            self._cursor.index = self._row = row
            self.sheet.redraw()

    def on_key(self, event: events.Key) -> None:
        for row, choice in () if self.is_typing else self._choices.items():
            if choice.key == event.character:
                event.stop()
                self._cursor.select(row)
                self.sheet.redraw()
                self._pick(row)
                return
