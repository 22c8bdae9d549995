"""The list of projects to add from, with the gain, the limit and the finishing turn of each."""

from asyncio import to_thread

from engine.base.records import replace
from engine.campaign import Moment
from engine.explain.offers import WeighedOffer, weigh
from engine.forecast.finishing_turns import last_foreseen
from engine.forecast.prospects import SHIPYARD, Prospect
from engine.orders.projects import AddProject
from engine.projects.queue_listings import ProjectChoice, offers
from engine.rules.wording import product_name
from engine.state.projects import Plan, Queue
from tui.dialogs.menu import Choice, Menu
from tui.keys import bindings, key_for
from tui.look.inks import Ink
from tui.screens.projects.adding import shortlist
from tui.screens.projects.gains import description, gain_text
from tui.screens.projects.rows import cost_brief, queue_title, room_text
from tui.widgets.abridging import abridged, keeping_number
from tui.widgets.buttons import REFUSED, paint_buttons
from tui.widgets.canvas import Canvas
from tui.widgets.lists import GAP, Column, place_columns
from tui.widgets.spans import Line, Span, fitting, spans_of, width_of

MARK = 2  # cells before a name, for the mark of a refusal
CURSOR = 3  # cells of a row that the cursor and the scroll bar take
LIMIT, DONE = Column("Limit", 8), Column("Done", 5, "right")
LEAST_GAIN, WIDEST_GAIN = 22, 36


class AddMenu(Menu[ProjectChoice]):
    """Each finishing turn takes a look ahead of its own, so they fill in from a thread, nearest first."""

    BINDINGS = bindings("add_project")

    def __init__(self, now: Moment, queue: Queue, at: int) -> None:
        view = now.view
        self._now, self._queue, self._at = now, queue, at
        weighed = weigh(now.forecast, queue, shortlist(view, offers(view, queue, at)))
        self._offers = [(each, self._choice(each)) for each in weighed]
        self._weighed = {each.offer.plan: each for each in weighed}
        self._obsolete = sum(each.successor is not None for each in weighed)
        self._prospects: dict[Plan, Prospect] = {}
        self._shows_obsolete = self._working = False
        super().__init__(
            f"Add to the {queue_title(view, queue)}{room_text(view, queue)}", self._grouped(True)
        )
        self._list(self._grouped(False), None)

    def _choice(self, weighed: WeighedOffer) -> Choice[ProjectChoice]:
        view, offer = self._now.view, weighed.offer
        gain, about = gain_text(view, weighed), description(view, weighed)
        return Choice(offer, offer.name, gain, about, offer.obstacle, foretold=True)

    def _grouped(self, obsolete: bool) -> list[Choice[ProjectChoice] | str]:
        groups: dict[str, list[Choice[ProjectChoice]]] = {}
        for weighed, choice in self._offers:
            if obsolete or weighed.successor is None:
                groups.setdefault(weighed.offer.heading, []).append(choice)
        entries: list[Choice[ProjectChoice] | str] = []
        for heading, choices in groups.items():
            entries += [heading, *choices]
        return entries

    def refilter(self) -> None:
        """Lists what matches. A design that is asked for by name is found even if it is obsolete."""
        self._all_entries = self._grouped(self._shows_obsolete or bool(self.filter_text))
        super().refilter()

    def no_match(self) -> str:
        """Names another queue that offers what was typed, since each takes its own kinds of project."""
        view = self._now.view
        for queue, _ in view.empire.queues():
            if queue != self._queue and queue.system in (None, self._at):
                for offer in shortlist(view, offers(view, queue, self._at)):
                    if self.passes_filter(offer.heading, offer.name):
                        return f"{offer.name} goes in the {queue_title(view, queue)}."
        return super().no_match()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "obsolete":
            return bool(self._obsolete) and not self.is_typing
        return super().check_action(action, parameters)

    def action_obsolete(self) -> None:
        self._shows_obsolete = not self._shows_obsolete
        self.refilter()

    def _columns(self, room: int | None = None) -> list[Column]:
        """Returns the columns. Where room is short the cost gives way first, and then the name."""
        rules, choices = self._now.view.rules, self._all_choices
        name = max((width_of(choice.label) for choice in choices), default=0)
        cost = max((width_of(cost_brief(rules, choice.value)) for choice in choices), default=0)
        gain = max([LEAST_GAIN, *(min(WIDEST_GAIN, width_of(choice.detail)) for choice in choices)])
        if room is not None:
            room -= LIMIT.width + DONE.width + 4 * GAP
            if name + cost + LEAST_GAIN > room:
                cost = max(width_of(cost_brief(rules, choice.value, most=1)) for choice in choices)
                cost = min(cost, max(room - name - LEAST_GAIN, room // 4))
            name, gain = min(name, room - cost - LEAST_GAIN), LEAST_GAIN
        title = "Gain" if self._queue.planet is None else "Gain, credits a turn"
        return [Column("", name), Column("Cost", cost), Column(title, gain, stretch=True), LIMIT, DONE]

    def wanted_width(self) -> int:
        return CURSOR + MARK + sum(column.width + GAP for column in self._columns()) - GAP

    def wanted_height(self, width: int) -> int:
        return super().wanted_height(width) + 1

    def paint(self, canvas: Canvas) -> None:
        header, body = canvas.split_y(1)
        columns = self._columns(canvas.width - CURSOR - MARK)
        self._places = [
            (columns[i], x, width) for i, x, width in place_columns(columns, canvas.width - CURSOR - MARK)
        ]
        self._paint_cells(header.sub(2, 0), [Span(str(column.title), Ink.DIM) for column in columns])
        super().paint(body)
        if self._obsolete and not (self.is_typing or self.filter_text):
            words = f"{'hide' if self._shows_obsolete else 'show'} {self._obsolete} obsolete "
            button = key_for("add_project.obsolete"), words, self.action_obsolete
            paint_buttons(body.sub(0, self._listing.height, height=1), [button])
        if not self._working and self._next_to_foresee():
            self._working = True
            self.run_worker(self._foresee())

    def paint_choice(self, canvas: Canvas, choice: Choice[ProjectChoice], selected: bool) -> None:
        rules, offer = self._now.view.rules, choice.value
        ink = Ink.DIM if self._weighed[offer.plan].successor else Ink.BRIGHT if selected else Ink.TEXT
        cost = fitting(self._places[1][2], cost_brief(rules, offer), cost_brief(rules, offer, most=1))
        cells: list[Line] = [
            Span(keeping_number(offer.name, self._places[0][2]), ink),
            [Span(s.text, Ink.DIM) for s in spans_of(cost)],
            [replace(s, text=abridged(s.text, self._places[2][2])) for s in spans_of(choice.detail)],
        ]
        if choice.refusal:
            canvas.text(0, 0, REFUSED)
            cells = [[Span(span.text, Ink.FAINT) for span in spans_of(cell)] for cell in cells]
        self._paint_cells(canvas, cells if choice.refusal else [*cells, *self._outlook(offer)])

    def _paint_cells(self, canvas: Canvas, cells: list[Line]) -> None:
        for cell, (column, x, width) in zip(cells, self._places, strict=False):
            canvas.text(MARK + x, 0, cell, width=width, align=column.align)

    def _outlook(self, offer: ProjectChoice) -> tuple[Span, Span]:
        """Returns the limit and the finishing turn."""
        view = self._now.view
        if good := self._weighed[offer.plan].unobtainable:
            return Span(product_name(view.rules, good), Ink.BAD), Span("never", Ink.BAD)
        if (known := self._prospects.get(offer.plan)) is None:
            return Span(""), Span("…", Ink.FAINT)
        if known.limit is None:
            limit = Span("none", Ink.FAINT)
        elif known.limit == SHIPYARD:
            limit = Span(SHIPYARD, Ink.WARN)
        else:
            limit = Span(product_name(view.rules, known.limit), Ink(view.rules.resources[known.limit].hue))
        if known.turn is None:
            return limit, Span(f">{last_foreseen(view)}", Ink.BAD)
        return limit, Span("now", Ink.GOOD) if known.turn == view.turn else Span(str(known.turn))

    def _next_to_foresee(self) -> ProjectChoice | None:
        """Returns the offer on show, nearest to the cursor, whose finishing turn is not known."""
        shown = range(self._cursor.top, self._cursor.top + self._cursor.height)
        waiting = {
            row: choice.value
            for row, choice in self._choices.items()
            if row in shown and not choice.refusal and choice.value.plan not in self._prospects
            if not self._weighed[choice.value.plan].unobtainable
        }
        return waiting[min(waiting, key=lambda row: abs(row - self._row))] if waiting else None

    async def _foresee(self) -> None:
        await self.sheet.wait_for_refresh()
        while offer := self._next_to_foresee():
            self._prospects[offer.plan] = await to_thread(
                self._now.prospect, AddProject(self._queue, offer.plan)
            )
            self.sheet.redraw()
        self._working = False
