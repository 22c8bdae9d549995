"""The Overview's panel of what most needs the player: the top of the attention list."""

from collections.abc import Sequence
from functools import partial

from engine.attention.concerns import Concern, ConcernKind
from engine.attention.ranking import attention_list
from engine.campaign import Moment
from tui.keys import keyed
from tui.look.inks import Ink
from tui.news.concerns import advice, summary
from tui.screens.empire.panel import Panel
from tui.widgets.canvas import Canvas
from tui.widgets.spans import Line, Span, width_of

INDENT = 4  # the cursor and the mark


def _mark(kind: ConcernKind) -> Span:
    if kind.is_harm:
        return Span("‼", Ink.BAD, bold=True)
    return Span("!", Ink.WARN, bold=True) if kind <= ConcernKind.LEAN else Span("·", Ink.DIM)


class NeedsPanel(Panel):
    needs: list[Sequence[Concern]]
    _shown = 1

    @property
    def count(self) -> int:
        return min(len(self.needs), self._shown)

    def read(self, now: Moment) -> None:
        self.needs = list(attention_list(now.concerns).values())

    def visit(self) -> None:
        self.page.post_message(self.page.ConcernWanted(self.needs[self.cursor.index][0]))

    def _lines(self, index: int, room: int, advised: bool) -> list[Line]:
        """Returns a need's rows. Advice that does not fit beside it has a second row, if it is `advised`."""
        alike = self.needs[index]
        told = Span(summary(self.view, alike, room), Ink.TEXT if index else Ink.BRIGHT, bold=not index)
        remedy = Span(advice(self.view, alike[0]), Ink.DIM if index else Ink.ACCENT)
        if width_of([told, " ", remedy]) <= room:
            return [[told, " ", remedy]]
        return [told, remedy] if advised else [told]

    def wanted_height(self, width: int) -> int:
        return max(
            1, sum(len(self._lines(index, width - INDENT - 3, True)) for index in range(len(self.needs)))
        )

    def paint(self, canvas: Canvas) -> None:
        edges = 2 * self.boxed
        height, room = canvas.height - 1 - self.boxed, canvas.width - edges - INDENT - 1
        every = self.wanted_height(canvas.width) <= height or height >= 8
        entries: list[list[Line]] = []
        for index in range(len(self.needs)):
            if (spare := height - sum(map(len, entries))) > 0:
                entries.append(self._lines(index, room, every or not index)[:spare])
        self._shown, more = len(entries), len(self.needs) - len(entries)
        self.catch_up()
        note = keyed(f"{more} more: {{game.attention}} lists all") if more else ""
        body, y = self.frame(canvas, "Needs you, worst first", note), 0
        if more:
            listing = partial(self.page.call_later, self.page.screen.run_action, "attention")
            canvas.hotspot((canvas.width - width_of(note) - 3, 0, width_of(note) + 2, 1), listing)
        if not entries:
            body.text(2, 0, keyed("Nothing needs you. {game.end_turn} ends the turn."), Ink.DIM)
        for index, lines in enumerate(entries):
            entry = body.sub(0, y, height=len(lines))
            if self.focused and index == self.cursor.index:
                entry.fill(Ink.SELECTED)
                entry.glyphs(0, 0, "▸", Ink.ACCENT)
            entry.text(2, 0, _mark(self.needs[index][0].kind))
            for offset, line in enumerate(lines):
                entry.text(INDENT, offset, line, width=room)
            entry.hotspot(entry.rect, partial(self.clicked, index))
            y += len(lines)
