"""A colony's queues as one list: for each a heading, its projects, and a row that adds to it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from engine.base.amounts import units
from engine.base.figures import Figure
from engine.base.records import replace
from engine.colonies.room import room_on
from engine.economy.statement import Statement
from engine.explain.funds import most_lacking, progress
from engine.forecast.finishing_turns import Finish
from engine.projects.queue_listings import Listing, ProjectChoice, listings, queue_name, queues_at
from engine.projects.research import base_cost
from engine.research.tech_levels import DESIGN_WORKS, advances_made, next_level
from engine.rules.economy import RESEARCH
from engine.rules.model import Rules
from engine.rules.wording import goods_text
from engine.state.colony import Colony
from engine.state.projects import Project, ProjectKind, Queue
from engine.view.own import View
from tui.keys import keyed
from tui.look.inks import Ink
from tui.screens.projects.bars import least_met, paint_bar
from tui.screens.projects.finishing import when_and_why
from tui.text.long_names import short_name
from tui.text.safe_text import NAME_ROOM
from tui.widgets.canvas import Canvas
from tui.widgets.spans import Span, width_of

HEADING = -1
PLACE_WIDTH = 5
NARROWEST_BAR = 12


@dataclass(frozen=True)
class Row:
    """A row of a queue, at `place` in it. The row that adds a project has no listing, and comes last."""

    queue: Queue
    place: int
    listing: Listing | None = None
    study: str | None = None  # on the Research tab, one that is not queued

    @property
    def key(self) -> int | str | Queue | None:
        """Returns what the cursor holds on to while rows move. It never rests on a heading."""
        if self.place == HEADING:
            return None
        return self.listing.project.id if self.listing else self.study or self.queue


def rows_of(view: View, queue: Queue) -> list[Row]:
    listed = [None, *listings(view, queue), None]
    return [Row(queue, place, listing) for place, listing in enumerate(listed, HEADING)]


def rows_at(view: View, colony: Colony) -> list[Row]:
    return [row for queue in queues_at(colony) for row in rows_of(view, queue)]


def queue_title(view: View, queue: Queue) -> str:
    if queue.system is None:
        return "Empire queue"
    system = view.chart.systems[queue.system]
    name = queue_name(view, queue).replace(system.name, short_name(system.name, NAME_ROOM), 1)
    return f"{name} {'system' if queue.planet is None else 'planet'} queue"


def room_text(view: View, queue: Queue) -> str:
    """Returns the words that follow a planet queue's title, or nothing if its room has no limit."""
    colony = view.empire.colony(queue.system)
    room = room_on(view.at(colony), queue.planet) if colony else None
    return f" · room for {room.left} of {room.most} levels" if room else ""


def cost_text(rules: Rules, offer: ProjectChoice) -> str:
    if offer.plan.kind not in DESIGN_WORKS:
        return goods_text(rules, offer.cost)
    certain = offer.cost[RESEARCH]
    return f"{goods_text(rules, {RESEARCH: base_cost(certain)})}, sure at {units(certain)}"


def cost_brief(rules: Rules, offer: ProjectChoice, most: int | None = None) -> str:
    """Returns the cost with short names, in the first `most` of its resources."""
    rolled = offer.plan.kind in DESIGN_WORKS
    parts = [
        f"{units(base_cost(amount) if rolled else amount)} {kind.short or kind.name}"
        for good, kind in rules.resources.items()
        if (amount := offer.cost.get(good))
    ]
    return " ".join(parts[:most])


def _research(view: View) -> str:
    level = next_level(view, ProjectKind.ADVANCE)
    return f"TL {level}: {advances_made(view)} of {view.rules.research.per_level} designs"


@dataclass(frozen=True)
class Outlook:
    """The finishing turns. While new ones are worked out the last known are shown: faintly, if overdue."""

    view: View
    finishes: Mapping[int, Finish]
    fresh: bool
    overdue: bool
    chances: Mapping[int, Figure]  # of advances and variants, this turn

    def of(self, project: Project, lacks: str | None = None) -> Span:
        if project.paused:
            return Span("paused", Ink.WARN)
        finish = self.finishes.get(project.id)
        if finish is None:
            return Span("! will be dropped", Ink.BAD) if self.fresh else Span("…", Ink.FAINT)
        ink = Ink.BAD if finish.turn is None else Ink.GOOD if finish.turn == self.view.turn else Ink.TEXT
        words = when_and_why(self.view, replace(finish, waits_for=finish.waits_for or lacks))
        if (odds := self.chances.get(project.id)) and finish.turn != self.view.turn:
            words = words if finish.turn is None else f"sure by {words}"
            words = f"{odds.value}% now, " * bool(odds.value) + words
        return Span(words, Ink.FAINT if self.overdue else ink)


class RowPainter:
    """Sizes its columns for all the rows, so that they hold still while one is dragged."""

    def __init__(self, statement: Statement, outlook: Outlook, rows: Sequence[Row], width: int) -> None:
        self._statement, self._outlook, self._view = statement, outlook, outlook.view
        listed = [row.listing for row in rows if row.listing]
        self._names = min(width * 2 // 5, max((width_of(item.name) for item in listed), default=0) + 3)
        longest = max((width_of(self._when(item)) for item in listed), default=0)
        self._turns = max(len("this turn"), longest) + 1
        self._goods = [good for good in statement.ledger if any(item.cost.get(good) for item in listed)]

    def _when(self, listing: Listing) -> Span:
        rolled = listing.project.plan.kind in DESIGN_WORKS  # these need only research
        return self._outlook.of(listing.project, None if rolled else most_lacking(self._statement, listing))

    def paint(self, canvas: Canvas, row: Row, *, held: bool) -> None:
        if row.place == HEADING:
            title = queue_title(self._view, row.queue)
            more = (
                f" · {_research(self._view)}"
                if row.queue.system is None
                else room_text(self._view, row.queue)
            )
            canvas.rule(0, title + more)
        elif row.listing:
            self._project(canvas, row.place, row.listing, held)
        else:
            empty = "Nothing is queued. Press {projects.add} to add a project."
            words = "Add a project" if row.place else keyed(empty)
            words = "Add research, a discovery or a great work" if row.queue.system is None else words
            canvas.text(0, 0, [Span("+", Ink.ACCENT), " " * (PLACE_WIDTH - 1), words], Ink.DIM)

    def _project(self, canvas: Canvas, place: int, listing: Listing, held: bool) -> None:
        project = listing.project
        canvas.text(0, 0, Span("↕", Ink.ACCENT, bold=True) if held else Span("≡", Ink.FAINT))
        canvas.text(1, 0, str(place + 1), Ink.DIM, width=PLACE_WIDTH - 2, align="right")
        ink = Ink.DIM if project.paused else Ink.BRIGHT
        x = canvas.text(PLACE_WIDTH, 0, listing.name, ink, bold=held, width=self._names - 3)
        canvas.text(x + 1, 0, "↻" * project.repeat, Ink.ACCENT)
        bars, turns = canvas.sub(PLACE_WIDTH + self._names - 1, 0).split_x(-self._turns)
        turns.text(0, 0, self._when(listing), align="right")
        parts = progress(self._statement, listing)
        # Each resource has its own column, unless there are too many for that.
        has_columns = len(self._goods) * NARROWEST_BAR <= bars.width
        slots = self._goods if has_columns else least_met(parts, bars.width)
        for good in filter(parts.__contains__, slots):
            width = bars.width // len(slots)
            cell = bars.sub(slots.index(good) * width, 0, width)
            paint_bar(
                cell,
                self._view.rules.resources[good],
                parts[good],
                project.paused,
                project.plan.kind in DESIGN_WORKS,
            )
