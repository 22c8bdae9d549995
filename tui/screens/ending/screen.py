"""The verdict and its reason, each empire's score by its parts, and their histories."""

from textual.app import ComposeResult
from textual.screen import ModalScreen

from engine.chronicle.replay import Replay
from engine.state.victory import FinalScore, ScorePart, Verdict
from engine.victory.history import values_of
from engine.victory.score import parts_scored
from engine.view.own import View
from tui.dialogs.dialog import Sheet
from tui.dialogs.helped import Helped
from tui.keys import bindings, key_for
from tui.look.inks import Ink
from tui.screens.chronicle.borders import MARKS, STAND_INS
from tui.screens.chronicle.replay import ReplayScreen
from tui.screens.ending.banner import banner_height, paint_banner
from tui.screens.reports.charts import MEASURES
from tui.text.ways_to_win import has_won, verdict_reason, verdict_word
from tui.widgets.buttons import paint_switch
from tui.widgets.canvas import Canvas
from tui.widgets.chart import Series, line_chart
from tui.widgets.footer import KeyFooter
from tui.widgets.lists import Cell, Column, ListCursor, table
from tui.widgets.scroll import TABLE_FRAME
from tui.widgets.spans import Span, fitting, width_of

# A short heading and a full one.
SOURCES = {
    ScorePart.CENSUS: ("Census", "Census"),
    ScorePart.PRODUCTIVITY: ("Prod", "Productivity"),
    ScorePart.ADVANCES: ("Adv", "Advances"),
    ScorePart.PLOTS: ("Plots", "Plots"),
    ScorePart.BUILDINGS: ("Built", "Buildings"),
    ScorePart.GREAT_WORKS: ("Works", "Great works"),
    ScorePart.WEALTH: ("Wealth", "Wealth"),
}
WIDE, LEAST_CHART = 110, 9


def _ink(view: View, standing: FinalScore) -> Ink:
    """Returns the hue of the empire's race, as on the map, or grey if it is out or was never met."""
    races = view.rules.races
    known = {view.empire.seat: view.empire.race} | {
        known_empire.seat: known_empire.race for known_empire in view.known_empires
    }
    named = (key for key, race in races.items() if standing.name.startswith(race.name))
    race = known.get(standing.seat) or next(named, None)
    return Ink(races[race].hue) if race else Ink.GREY


def _named(view: View, standing: FinalScore, briefly: bool = False) -> Span:
    name = standing.name.partition(" ")[0] if briefly else standing.name
    text, plain = (f"{marks[standing.seat]} {name}" for marks in (MARKS, STAND_INS))
    return Span(text, _ink(view, standing), bold=True, stand_in=plain)


class Ending(ModalScreen[str | None], Helped):
    """Answers with the campaign's action that leaves it, or None to play on."""

    SUBJECT = "The verdict"
    INTRO = (
        "The standings show each empire's score, and the points by part, on the turn of the verdict. "
        "★ marks a winner, and 'out' gives the turn on which an empire fell. "
        "The chart shows every empire's history, with the selected one on top."
    )
    BINDINGS = bindings("ending")

    def __init__(self, view: View, verdict: Verdict, replay: Replay) -> None:
        super().__init__()
        self._view, self._verdict, self._replay = view, verdict, replay
        self._sheet, self._measure = Sheet(self._paint), 0
        self._cursor = ListCursor([one.seat for one in verdict.standings].index(view.empire.seat))

    def compose(self) -> ComposeResult:
        yield self._sheet
        yield KeyFooter()

    def _paint(self, canvas: Canvas) -> None:
        view, verdict = self._view, self._verdict
        wanted = len(verdict.standings) + TABLE_FRAME
        top, rest = canvas.split_y(banner_height(canvas.height - wanted - LEAST_CHART))
        paint_banner(top, verdict_word(view, verdict), verdict_reason(view, verdict), has_won(view, verdict))
        standings, chart = rest.split_y(max(0, min(wanted, rest.height - LEAST_CHART)))
        self._paint_standings(standings.box("Standings", f"points on turn {verdict.turn}", pad=0))
        self._paint_chart(chart)

    def _paint_standings(self, canvas: Canvas) -> None:
        sources = parts_scored(self._view.rules)
        headings = [SOURCES[source][canvas.width >= WIDE] for source in sources]
        standings = self._verdict.standings
        columns = [
            Column("    Empire", 12, stretch=True),
            Column("Score", 5, "right"),
            *(
                Column(
                    heading,
                    max(len(heading), *(len(str(one.points.get(source, 0))) for one in standings)),
                    "right",
                )
                for source, heading in zip(sources, headings, strict=True)
            ),
        ]
        table(canvas, columns, [self._cells(standing) for standing in standings], self._cursor)

    def _cells(self, standing: FinalScore) -> list[Cell]:
        mark = Span("★ " if standing.seat in self._verdict.winners else "  ", Ink.AMBER, bold=True)
        note = Span("you" * (standing.seat == self._view.empire.seat), Ink.DIM)
        if standing.out_on is not None:
            note = Span(f"out {standing.out_on}", Ink.BAD)

        def paint_name(cell: Canvas) -> None:
            names = ([mark, _named(self._view, standing, briefly)] for briefly in (False, True))
            name = fitting(cell.width - width_of(note) - bool(note.text), *names)
            cell.pair(0, 0, name, note, Ink.TEXT, Ink.DIM)

        return [
            paint_name,
            Span(str(standing.score), Ink.BRIGHT, bold=True),
            *(str(standing.points.get(source, 0)) for source in parts_scored(self._view.rules)),
        ]

    def _paint_chart(self, canvas: Canvas) -> None:
        view, measure = self._view, list(MEASURES)[self._measure]
        chosen = self._verdict.standings[self._cursor.index]
        marks = STAND_INS if canvas.look.ascii else MARKS
        lines = [
            Series(values_of(view.histories[one.seat], measure), _ink(view, one), marks[one.seat])
            for one in sorted(self._verdict.standings, key=lambda one: one is chosen)
        ]
        title = [f"{MEASURES[measure].text} by turn"]
        latest = [_named(view, chosen), *(Span(f" {value}") for value in lines[-1].values[-1:])]
        line_chart(canvas.box(title, latest), lines, view.turn - 1, from_zero=True)
        keys, titles = (
            key_for("ending.previous_chart", "ending.next_chart"),
            [t.text for t in MEASURES.values()],
        )
        paint_switch(
            canvas.sub(2, canvas.height - 1, canvas.width - 4), keys, titles, self._measure, self._show
        )

    def _show(self, measure: int) -> None:
        self._measure = measure % len(MEASURES)
        self._sheet.redraw()

    def action_measure(self, step: int) -> None:
        self._show(self._measure + step)

    def action_go(self, way: str) -> None:
        self._cursor.go(way)
        self._sheet.redraw()

    def action_replay(self) -> None:
        if self.is_active:
            self.app.push_screen(ReplayScreen(self._view, self._replay))

    def action_close(self, leaving: bool) -> None:
        self._answer("leave" if leaving else None)

    def action_title_screen(self) -> None:
        self._answer("title_screen")

    def _answer(self, action: str | None) -> None:
        if self.is_active:
            self.dismiss(action)
