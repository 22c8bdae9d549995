"""The replay: the borders from the first turn to the last, beside the charts."""

from collections import Counter
from functools import partial

from textual.app import ComposeResult
from textual.screen import ModalScreen
from textual.timer import Timer

from engine.chronicle.reading import values_until, year_of
from engine.chronicle.replay import Replay, Territories
from engine.view.own import View
from tui.chronicle.chapters import chapters, opening
from tui.dialogs.dialog import Sheet
from tui.dialogs.helped import Helped
from tui.keys import bindings, key_for
from tui.look.inks import Ink
from tui.screens.chronicle.borders import MARKS, STAND_INS, emblem, hue_of, paint_borders
from tui.screens.reports.charts import MEASURES
from tui.screens.reports.headlines import INKS
from tui.widgets.buttons import paint_buttons
from tui.widgets.canvas import Canvas, Drag, Handler
from tui.widgets.chart import Series, line_chart, mark_turn
from tui.widgets.footer import KeyFooter
from tui.widgets.lists import Cell, Column, table
from tui.widgets.spans import Span, wrap

STEP_SECONDS = 0.2
LINGER = 5  # steps, on a turn with a turning point, so that it can be read
LEAST_SIDE, LEAST_CHART, TALL = 34, 7, 30


class ReplayScreen(ModalScreen[None], Helped):
    SUBJECT = "The replay"
    INTRO = (
        "The map shows who held each system as each turn ended, with no fog. The chart marks that turn, "
        "and the table gives each empire's figure on it. Below are the latest turning points. "
        "Click or drag on the track to go to a turn."
    )
    BINDINGS = bindings("replay")

    def __init__(self, view: View, replay: Replay) -> None:
        super().__init__()
        self._view, self._replay, self._turn = view, replay, replay.first
        self._passages = [passage for chapter in chapters(view) for passage in chapter.passages]
        self._turning_points = {passage.turn: passage.tone for passage in self._passages}
        self._sheet, self._measure, self._waiting = Sheet(self._paint), 0, 0
        self._timer: Timer | None = None  # only while it plays, so that a still screen sends nothing

    def compose(self) -> ComposeResult:
        yield self._sheet
        yield KeyFooter()

    def on_mount(self) -> None:
        self.action_play()

    def on_screen_suspend(self) -> None:
        self._pause()

    def _paint(self, canvas: Canvas) -> None:
        view, territories = self._view, self._replay.on(self._turn)
        upper, lower = canvas.split_y(-8 if canvas.height >= TALL else -5)
        chart_side = max(LEAST_SIDE, canvas.width * 2 // 5)
        left, side = upper.split_x(-chart_side)
        when = f"Turn {self._turn}, year {year_of(view, self._turn)}" if self._turn else "The start"
        note = f"kept from turn {self._replay.first + 1}" if self._replay.first else ""
        entries = [entry for passage in self._passages for entry in passage.entries]
        named = [entry.system for entry in entries if entry.turn == self._turn and entry.system is not None]
        paint_borders(left.box(when, note, pad=0), view, territories, named)
        chart, standings = side.split_y(max(LEAST_CHART, side.height - len(territories.empires) - 3))
        self._paint_chart(chart)
        self._paint_standings(standings.box(pad=0), territories)
        self._paint_story(lower)

    def _values(self, seat: int, turn: int) -> tuple[int, ...]:
        return values_until(self._view, self._view.histories[seat], list(MEASURES)[self._measure], turn)

    def _paint_chart(self, canvas: Canvas) -> None:
        view, last = self._view, self._replay.last
        marks = STAND_INS if canvas.look.ascii else MARKS
        lines = [
            Series(self._values(empire.seat, last), hue_of(view, empire), marks[empire.seat])
            for empire in reversed(self._replay.empires)
        ]
        inside = canvas.box(list(MEASURES.values())[self._measure].text, pad=0)
        line_chart(inside, lines, last, from_zero=True)
        mark_turn(inside, lines, last, self._turn)
        onward = key_for("replay.next_chart"), "next chart ", self.action_next_chart
        paint_buttons(canvas.sub(2, 0, canvas.width - 4), [onward])

    def _paint_standings(self, canvas: Canvas, territories: Territories) -> None:
        held = Counter(territories.holders.values())
        values = {e.seat: sum(self._values(e.seat, self._turn)[-1:]) for e in territories.empires}
        ranked = sorted(territories.empires, key=lambda empire: (-values[empire.seat], -held[empire.seat]))
        own = territories.empires[self._view.empire.seat]
        if ranked.index(own) >= (room := canvas.height - 1):
            ranked[room - 1] = own
        heading = list(MEASURES.values())[self._measure].text.split()[-1].capitalize()
        columns = [
            Column("  Empire", 8, stretch=True),
            Column("Stars", 5, "right"),
            Column(heading, max(len(heading), *(len(str(value)) for value in values.values())), "right"),
        ]
        rows: list[list[Cell]] = [
            [
                [emblem(self._view, empire), " ", Span("You" if empire is own else empire.name)],
                [str(held[empire.seat] or "-")],
                [str(values[empire.seat] or "-")],
            ]
            for empire in ranked
        ]
        table(canvas, columns, rows)

    def _paint_story(self, canvas: Canvas) -> None:
        words, track = canvas.box().split_y(-1)
        past = [one for one in self._passages if one.turn <= self._turn]
        inks = [INKS[one.tone] if one.turn == past[-1].turn else Ink.DIM for one in past]
        told = [
            [Span(f"Turn {one.turns}: ", Ink.DIM), Span(one.text, ink)]
            for one, ink in zip(past, inks, strict=True)
        ]
        rows: list[list[Span]] = []
        for line in reversed([[Span(opening(self._view))], *told]):
            if len(more := wrap(line, words.width)) + len(rows) > words.height and rows:
                break
            rows[:0] = more
        for y, row in enumerate(rows):
            words.text(0, y, row)
        self._paint_track(track)
        ended = self._turn == self._replay.last
        word = "pause " if self._timer else "again " if ended else "play "
        buttons: list[tuple[str, str, Handler]] = [
            (key_for("replay.step_back"), "back ", partial(self.action_step, -1)),
            (key_for("replay.play"), word.ljust(6), self.action_play),
            (key_for("replay.step_on"), "on ", partial(self.action_step, 1)),
        ]
        paint_buttons(canvas.sub(2, canvas.height - 1, canvas.width - 4), buttons)

    def _paint_track(self, canvas: Canvas) -> None:
        first, span, end = (
            self._replay.first,
            self._replay.last - self._replay.first,
            max(1, canvas.width - 1),
        )

        def column(turn: int) -> int:
            return round((turn - first) * end / (span or 1))

        def follow(drag: Drag) -> None:
            self._go_to(first + round(drag.x * span / end))

        canvas.glyphs(0, 0, "─" * canvas.width, Ink.BORDER)
        canvas.glyphs(0, 0, "━" * column(self._turn), Ink.ACCENT)
        for turn, tone in self._turning_points.items():
            canvas.glyphs(column(turn), 0, "┼", INKS[tone])
        canvas.glyphs(column(self._turn), 0, "●", Ink.BRIGHT, bold=True)
        canvas.hotspot(canvas.rect, drag=follow, wheel=self.action_step)

    def _pause(self) -> None:
        if self._timer:
            self._timer.stop()
        self._timer = None
        self._sheet.redraw()

    def _go_to(self, turn: int) -> None:
        self._turn = max(self._replay.first, min(turn, self._replay.last))
        self._pause()

    def _advance(self) -> None:
        if self._timer is None:
            return
        if self._waiting:
            self._waiting -= 1
        elif self._turn + 1 >= self._replay.last:
            self._go_to(self._replay.last)
        else:
            self._turn += 1
            self._waiting = LINGER * (self._turn in self._turning_points)
            self._sheet.redraw()

    def action_play(self) -> None:
        if self._timer or self._replay.first == self._replay.last:
            self._pause()
            return
        if self._turn == self._replay.last:
            self._turn = self._replay.first
        self._waiting, self._timer = 0, self.set_interval(STEP_SECONDS, self._advance)
        self._sheet.redraw()

    def action_step(self, turns: int) -> None:
        self._go_to(self._turn + turns)

    def action_leap(self, way: int) -> None:
        """Goes to the next turning point, or the one before, or else to that end of the replay."""
        ahead = [turn for turn in self._turning_points if (turn - self._turn) * way > 0]
        end = self._replay.last if way > 0 else self._replay.first
        self._go_to(min([*ahead, end], key=lambda turn: abs(turn - self._turn)))

    def action_wind(self, to_end: bool) -> None:
        self._go_to(self._replay.last if to_end else self._replay.first)

    def action_next_chart(self) -> None:
        self._measure = (self._measure + 1) % len(MEASURES)
        self._sheet.redraw()

    def action_back(self) -> None:
        if self.is_active:
            self.dismiss()
