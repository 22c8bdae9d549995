"""The Overview's panel of what most needs the player: the top of the attention list."""

from collections.abc import Sequence
from functools import partial

from engine.attention.concerns import Concern
from engine.attention.ranking import attention_list
from engine.campaign import Moment
from tui.keys import keyed
from tui.look.inks import Ink
from tui.news.marks import mark_of, stake_text
from tui.news.to_do import rows_of, summary
from tui.screens.empire.panel import Panel
from tui.widgets.canvas import Canvas
from tui.widgets.spans import Line, Span, width_of

INDENT = 4  # the cursor and the mark


class NeedsPanel(Panel):
    needs: list[Sequence[Concern]]
    _shown = 1

    @property
    def count(self) -> int:
        return min(len(self.needs), self._shown)

    def read(self, now: Moment) -> None:
        self.needs = rows_of(attention_list(now.concerns))

    def visit(self) -> None:
        self.page.post_message(self.page.ConcernWanted(self.needs[self.cursor.index][0]))

    def _lines(self, index: int, room: int, weighed: bool) -> list[Line]:
        """Returns a need's row and, if it is `weighed`, another for what is at stake."""
        alike = self.needs[index]
        told = Span(summary(self.view, alike, room), Ink.TEXT if index else Ink.BRIGHT, bold=not index)
        stake = alike[0].stake
        return [told, Span(stake_text(stake), Ink.DIM)] if weighed and stake.credits else [told]

    @property
    def wanted_height(self) -> int:
        """Returns the rows that it could fill."""
        return max(1, len(self.needs) * (1 + self.boxed))

    def paint(self, canvas: Canvas) -> None:
        height, room = canvas.height - 1 - self.boxed, canvas.width - 2 * self.boxed - INDENT
        listed = range(min(len(self.needs), max(0, height)))
        entries = [self._lines(index, room, index < height - len(listed)) for index in listed]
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
            entry.text(2, 0, mark_of(self.needs[index][0]))
            for offset, line in enumerate(lines):
                entry.text(INDENT, offset, line, width=room)
            entry.hotspot(entry.rect, partial(self.clicked, index))
            y += len(lines)
