"""Every queue in the empire as one list, in the order of funding."""

from collections.abc import Callable

from engine.economy.statement import Statement
from engine.explain.funds import Progress, progress
from engine.projects.queue_listings import listings, queue_name
from engine.research.tech_levels import DESIGN_WORKS
from engine.rules.minds import Layer
from engine.state.galaxy import NUMERALS
from engine.view.own import View
from tui.look.inks import Ink
from tui.screens.projects.bars import paint_bar
from tui.screens.projects.finishing import when
from tui.screens.projects.rows import Outlook, Row
from tui.widgets.canvas import Canvas
from tui.widgets.spans import Span

GOVERNED = "◆"
DONE_WIDTH, BAR_WIDTH = 15, 18


def all_rows(view: View, passes: Callable[..., bool]) -> list[Row]:
    """Returns a row for each project and each empty queue that passes the filter."""
    rows = []
    for queue, projects in view.empire.queues():
        name = queue_name(view, queue)
        if not projects and passes(name, "empty"):
            rows.append(Row(queue, 0))
        listed = enumerate(listings(view, queue) if projects else ())
        rows += [
            Row(queue, place, item)
            for place, item in listed
            if passes(name, item.name, "paused" * item.project.paused)
        ]
    return rows


def _shares_met(part: Progress) -> tuple[float, float]:
    return (part.paid + part.funded) / part.cost, part.paid / part.cost


class AllQueuesPainter:
    def __init__(self, statement: Statement, outlook: Outlook, width: int) -> None:
        self._statement, self._outlook, self._view = statement, outlook, outlook.view
        self._places, self._names = width // 5, min(36, width * 3 // 8)
        self._last: Row | None = None

    def paint_header(self, canvas: Canvas) -> None:
        canvas.text(0, 0, "Queue", Ink.DIM)
        canvas.text(self._places + 2, 0, "Project", Ink.DIM)
        canvas.text(self._places + self._names, 0, "Least paid", Ink.DIM)
        canvas.text(0, 0, "Done", Ink.DIM, align="right")

    def paint(self, canvas: Canvas, row: Row, *, held: bool) -> None:
        """Paints the next row. A queue is named only on the first of its rows that is on show."""
        if self._last is None or self._last.queue != row.queue:
            canvas.text(0, 0, self._place(row), width=self._places - 1)
        self._last, canvas = row, canvas.sub(self._places, 0)
        if row.listing is None:
            canvas.text(0, 0, [Span("+ ", Ink.ACCENT), "empty"], Ink.FAINT)
            return
        project = row.listing.project
        grip = Span("↕ ", Ink.ACCENT, bold=True) if held else Span("≡ ", Ink.FAINT)
        name = Span(row.listing.name, Ink.ACCENT if held else Ink.DIM if project.paused else Ink.TEXT, held)
        canvas.text(0, 0, [grip, name, Span(" ↻" * project.repeat, Ink.ACCENT)], width=self._names - 1)
        bars, done = canvas.sub(self._names, 0).split_x(-DONE_WIDTH)
        words = self._outlook.of(project)
        if not project.paused and (finish := self._outlook.finishes.get(project.id)):
            words = Span(when(self._view, finish), words.ink)
        done.text(0, 0, words, align="right")
        parts = progress(self._statement, row.listing)
        ranked = sorted(parts, key=lambda good: _shares_met(parts[good]))
        slots = max(1, bars.width // BAR_WIDTH)
        for slot, good in enumerate(ranked[:slots]):
            cell = bars.sub(slot * (bars.width // slots), 0, bars.width // slots)
            kind = self._view.rules.resources[good]
            paint_bar(cell, kind, parts[good], project.paused, project.plan.kind in DESIGN_WORKS)

    def _place(self, row: Row) -> list[Span]:
        queue, empire = row.queue, self._view.empire
        if queue.planet is not None and self._last and self._last.queue.system == queue.system:
            return [Span(f"  planet {NUMERALS[queue.planet]}", Ink.DIM)]
        colony = empire.colony(queue.system)
        governed = Layer.QUEUES in colony.governed if colony else Layer.RESEARCH in empire.governed
        return [
            Span("! " * bool(colony and colony.blockaded), Ink.BAD),
            Span(queue_name(self._view, queue), Ink.BRIGHT, bold=True),
            Span(f" {GOVERNED}" * governed, Ink.TEAL),
        ]
