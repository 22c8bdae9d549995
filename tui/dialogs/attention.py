"""The list of what needs attention, which is also the question before a turn that would do harm."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Literal

from engine.attention.concerns import Concern, ConcernKind
from engine.view.own import View
from tui.dialogs.dialog import Dialog
from tui.dialogs.helped import Helped
from tui.keys import bindings, key_for
from tui.look.inks import Ink
from tui.news.concerns import WORDINGS, advice, sentence
from tui.news.marks import mark_of, stake_text
from tui.news.to_do import rows_of, summary
from tui.widgets.canvas import Canvas
from tui.widgets.list_filter import ListFilter
from tui.widgets.lists import ListCursor
from tui.widgets.spans import Span, width_of, wrap

NARROWEST, WIDEST = 74, 100
MARK_WIDTH = 2
MARGINS = 15  # the cursor, the mark and the name of the page


def _is_guarded(kind: ConcernKind) -> bool:
    return kind.is_harm or kind is ConcernKind.SWITCHED_OFF


class AttentionList(ListFilter, Dialog[Concern | Literal["end"]], Helped):
    """Answers with the concern to go to, or "end". `asking` is for when the player has asked to end."""

    SUBJECT = "What needs attention"
    INTRO = (
        "All that is worth a look before the turn ends, less what your governors will see to. The greatest "
        "stake comes first: ‼ marks a fiftieth of your empire's worth or more, ! a tenth of that, and · "
        "less. Lasting harm has at least !, and waste at most. Like items share a row."
    )
    BINDINGS = bindings("attention")

    def __init__(self, view: View, listed: Mapping[ConcernKind, Sequence[Concern]], asking: bool) -> None:
        super().__init__(f"End turn {view.turn}?" if asking else f"Turn {view.turn}: what needs attention")
        self._view, self._all_rows = view, rows_of(listed)
        if asking:  # what makes it ask comes first
            self._all_rows.sort(key=lambda row: (not row[0].kind.is_harm, not _is_guarded(row[0].kind)))
        # A second `n`, or one held down, must not pass a harm or any rung of the ladder.
        self._guarded = asking and any(map(_is_guarded, listed))
        self._list(self._all_rows)

    def _list(self, rows: Sequence[Sequence[Concern]]) -> None:
        self._rows, self._cursor, self._places = rows, ListCursor(count=len(rows)), [0] * len(rows)

    @property
    def can_filter(self) -> bool:
        return len(self._all_rows) > 1

    def refilter(self) -> None:
        def matches(one: Concern) -> bool:
            return self.passes_filter(summary(self._view, [one]), self._note(one), WORDINGS[one.kind].page)

        kept = [alike for row in self._all_rows if (alike := list(filter(matches, row)))]
        if kept != self._rows:
            self._list(kept)
        self.sheet.redraw()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if (allowed := self.check_filter(action)) is not None:
            return allowed
        return {
            "back": not (self.is_typing or self.filter_text),
            "agree": self._guarded,
            "end_turn": not self._guarded,
            "visit": bool(self._rows),
            "go": len(self._rows) > 1,
            "step": bool(self._rows) and len(self._rows[self._cursor.index]) > 1,
        }.get(action, True)

    def wanted_width(self) -> int:
        lines = (summary(self._view, row, WIDEST - MARGINS) for row in self._all_rows)
        return max([NARROWEST, *(width_of(line) + MARGINS for line in lines)])

    def wanted_height(self, width: int) -> int:
        return len(self._all_rows) + self._note_height(width) if self._all_rows else 3

    def _note(self, concern: Concern) -> list[Span]:
        """Returns the matter in full, and the advice."""
        return [Span(f"{sentence(self._view, concern)} ", Ink.BRIGHT), Span(advice(self._view, concern))]

    def _note_height(self, width: int) -> int:
        """Returns the height of the tallest note, with the lines above and below it."""
        notes = (self._note(concern) for row in self._all_rows for concern in row)
        return 2 + max(len(wrap(note, width)) for note in notes)

    def paint(self, canvas: Canvas) -> None:
        if not self._all_rows:
            canvas.text(0, 1, "Nothing needs your attention.", align="center")
            return
        listing, note = canvas.split_y(-self._note_height(canvas.width))
        for index, row in self._cursor.rows(listing, len(self._rows), click=self._visit):
            worst = self._rows[index][0]
            ink = Ink.BRIGHT if index == self._cursor.index else Ink.TEXT
            line: list[str | Span] = [
                mark_of(worst),
                summary(self._view, self._rows[index], row.width - MARK_WIDTH),
            ]
            page = WORDINGS[worst.kind].page
            # The name of the page gives way to what to do.
            row.pair(0, 0, line, page * (width_of([*line, page]) + 2 <= row.width), ink, Ink.DIM)
        if self._rows:
            self._paint_note(note)
        else:
            listing.text(0, 0, "Nothing matches.", Ink.DIM, align="center")
        note.rule(note.height - 1)
        if self.is_typing or self.filter_text:
            self.paint_filter(note.sub(0, note.height - 1))

    def _paint_note(self, canvas: Canvas) -> None:
        alike, place = self._rows[self._cursor.index], self._places[self._cursor.index]
        canvas.rule(0)
        if len(alike) > 1:
            back, on = key_for("attention.previous_item"), key_for("attention.next_item")
            end = canvas.text(2, 0, f" {back} {place + 1} of {len(alike)} {on} ", Ink.ACCENT)
            canvas.hotspot((2, 0, end - 2, 1), partial(self.action_step, 1))
            canvas.hotspot((2, 0, len(back) + 2, 1), partial(self.action_step, -1))
        if (stake := alike[place].stake).credits:
            canvas.text(0, 0, f" {stake_text(stake)} ", Ink.DIM, align="right")
        canvas.paragraph(0, 1, self._note(alike[place]))

    def _visit(self, row: int) -> None:
        self.answer(self._rows[row][self._places[row]])

    def action_visit(self) -> None:
        self._visit(self._cursor.index)

    def action_go(self, way: str) -> None:
        self._cursor.go(way)
        self.sheet.redraw()

    def action_step(self, step: int) -> None:
        row = self._cursor.index
        self._places[row] = (self._places[row] + step) % len(self._rows[row])
        self.sheet.redraw()

    def action_end_turn(self) -> None:
        self.answer("end")

    def action_agree(self) -> None:
        self.answer("end")
