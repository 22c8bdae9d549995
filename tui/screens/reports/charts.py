"""The Charts tab: the player's own history, the score, and the ways to win."""

from functools import partial

from engine.base.figures import Figure
from engine.state.victory import Measure, Way
from engine.victory.history import measures, values_of
from engine.victory.score import score
from engine.victory.ways import progress
from engine.view.own import View
from tui.keys import keyed
from tui.look.inks import Ink
from tui.screens.page import Page
from tui.screens.tab import Tab
from tui.text.ways_to_win import goals, verdict_text
from tui.widgets.canvas import Canvas
from tui.widgets.chart import Series, line_chart, sparkline
from tui.widgets.lists import ListCursor
from tui.widgets.spans import Line, Span, thin_bar, wrap

MEASURES = {
    Measure.SCORE: Span("Score", Ink.ACCENT),
    Measure.CENSUS: Span("Census", Ink.GREEN),
    Measure.COLONIES: Span("Colonies", Ink.TEAL),
    Measure.OUTPUT: Span("Output", Ink.ORANGE),
    Measure.FLEET_WORTH: Span("Fleet worth", Ink.RED),
    Measure.ADVANCES: Span("Advances", Ink.VIOLET),
    Measure.WEALTH: Span("Wealth", Ink.AMBER),
}
NAME_WIDTH, VALUE_WIDTH, LEAST_SIDE, MOST_SIDE = 12, 7, 28, 50
GRAND_WIDTH, UPPER, LEAST_STRIP = 150, 28, 10  # for a strip of small charts under the large one


class ChartsTab(Tab):
    TITLE = "Charts"

    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self._cursor = ListCursor()

    def paint(self, canvas: Canvas, bar: Canvas) -> None:
        paint_charts(canvas, self.view, self._cursor)

    def action_go(self, way: str) -> None:
        self._cursor.go(way)
        self.redraw()


def paint_charts(canvas: Canvas, view: View, cursor: ListCursor) -> None:
    measure = list(MEASURES)[cursor.index]
    if canvas.width >= GRAND_WIDTH and canvas.height >= UPPER + LEAST_STRIP:
        canvas, strip = canvas.split_y(max(UPPER, canvas.height * 2 // 3))
        _paint_others(strip, view, measure, cursor)
    side, main = canvas.split_x(min(MOST_SIDE, max(LEAST_SIDE, canvas.width * 3 // 10)))
    listing, below = side.split_y(len(MEASURES) + 2)
    _paint_measures(listing.box("Measures", "now", focused=True, pad=0), view, cursor)
    points, chart = score(view.rules, view.empire), main
    rows = _aim_rows(view, side.width - 4)
    if below.height >= len(points.parts) + len(rows) + 4:
        below, aims = below.split_y(min(below.height - len(rows) - 2, 2 * len(points.parts) + 1))
    else:
        rows = _aim_rows(view, main.width - 4)
        chart, aims = main.split_y(-len(rows) - 2)
    _paint_score(below, points)
    inside = aims.box("The verdict" if view.verdict else "To win")
    for y, (row, _) in enumerate(rows):
        inside.text(0, y, row, Ink.DIM)
    ways = [way for _, way in rows]
    for way in filter(None, dict.fromkeys(ways)):
        inside.explains((0, ways.index(way), inside.width, ways.count(way)), partial(progress, view, way))
    if not view.verdict and inside.height > len(rows) + 1:
        last = view.rules.victory.last_turn
        track = inside.sub(0, inside.height - 1)
        x = track.text(0, 0, f"Turn {view.turn} of {last}  ")
        track.text(x, 0, thin_bar(view.turn / last, track.width - x, Ink.AMBER))
    inside = chart.box(MEASURES[measure], "by turn")
    _paint_history(inside, view, measure)
    if not view.empire.history:
        inside.text(0, inside.height // 2, "The chart begins when you end the turn.", Ink.DIM, align="center")


def _aim_rows(view: View, width: int) -> list[tuple[Line, Way | None]]:
    """Returns the rows of the verdict, or else of each goal, with the way that it describes."""
    if view.verdict:
        text = verdict_text(view, view.verdict) + keyed(" {reports.end_screen} shows the standings.")
        return [(row, None) for row in wrap(text, width)]
    return [(row, way) for way, goal in goals(view).items() for row in wrap(goal, width)]


def _paint_history(canvas: Canvas, view: View, measure: Measure) -> None:
    if values := values_of(view.empire.history, measure):
        line = Series(values, MEASURES[measure].ink or Ink.ACCENT)
        line_chart(canvas, [line], view.turn - 1, from_zero=True)


def _paint_others(canvas: Canvas, view: View, selected: Measure, cursor: ListCursor) -> None:
    """Paints the other charts. The first takes the selected one's place, so that the rest keep theirs."""
    first, *rest = listed = list(MEASURES)
    for place, usual in enumerate(rest):
        measure = first if usual is selected else usual
        left, right = (canvas.width * edge // len(rest) for edge in (place, place + 1))
        frame = canvas.sub(left, 0, right - left)
        _paint_history(frame.box(MEASURES[measure], pad=0), view, measure)
        frame.hotspot(frame.rect, partial(cursor.select, listed.index(measure)))


def _paint_measures(canvas: Canvas, view: View, cursor: ListCursor) -> None:
    now, listed = measures(view), list(MEASURES.items())
    for index, row in cursor.rows(canvas, len(listed)):
        measure, title = listed[index]
        room, values = row.width - NAME_WIDTH - VALUE_WIDTH, values_of(view.empire.history, measure)
        spread = values[:: -max(1, len(values) // max(1, room))][::-1]
        row.text(0, 0, title.text)
        row.text(NAME_WIDTH, 0, Span(sparkline(spread, room), title.ink))
        row.text(0, 0, str(now[measure]), Ink.BRIGHT, align="right")


def _paint_score(canvas: Canvas, points: Figure) -> None:
    inside = canvas.box("Score", points.text)
    canvas.explains((0, 0, canvas.width, 1), lambda: points, current=True)
    room, most = inside.width - NAME_WIDTH - VALUE_WIDTH, max(1, *(part.value for part in points.parts))
    pitch = 2 if inside.height >= 2 * len(points.parts) - 1 else 1
    for index, part in enumerate(points.parts):
        y = index * pitch
        inside.text(0, y, part.label)
        inside.text(0, y, part.text, Ink.BRIGHT, align="right")
        inside.text(NAME_WIDTH + 1, y, thin_bar(part.value / most, room, Ink.ACCENT))
        inside.explains((0, y, inside.width, 1), partial(points.parts.__getitem__, index))
