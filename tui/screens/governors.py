"""Which layers are left to governors, their budget, and what they did this turn."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from engine.orders.governors import Govern, SetBudget, budget_in_force
from engine.rules.minds import COLONY_LAYERS, EMPIRE_LAYERS, Layer
from engine.state.colony import Colony
from tui.dialogs.dialog import Dialog
from tui.dialogs.governor_news import GovernorNews
from tui.dialogs.helped import Helped
from tui.keys import bindings
from tui.look.inks import Ink
from tui.news.story import system_name
from tui.screens.page import Page
from tui.widgets.canvas import Canvas, Drag
from tui.widgets.lists import ListCursor
from tui.widgets.spans import Span

LOCAL = tuple(layer for layer in Layer if layer in COLONY_LAYERS)
WIDE = tuple(layer for layer in Layer if layer in EMPIRE_LAYERS)
DUTIES = {
    Layer.PLOTS: "Plots: assays, claims and bids for land, and outfits the MULEs.",
    Layer.SLIDERS: "Sliders: splits the labour, and keeps clear of shortages.",
    Layer.QUEUES: "Queues: adds the buildings and ships that the budget can pay for.",
    Layer.KITCHEN: "Kitchen: sends out the away teams and sets the menu.",
    Layer.STORE: "Store: buys what you lack, and sells what you can spare.",
    Layer.RESEARCH: "Research: keeps the empire's queue filled.",
    Layer.EXPANSION: "Expansion: builds Scouts and convoys, to explore and settle.",
    Layer.WAR: "War: commands the warships, and sues for peace when outmatched.",
}
# The rows that stay above the list of colonies, and what the first switch of each does.
EVERYTHING, BUDGET, EMPIRE, COLONIES = range(4)
PINNED = (
    ("Everything", "Every layer, everywhere. An order of your own takes its layer back."),
    ("Budget", "Their share of what upkeep, meals, kept patrols and your projects leave."),
    ("Empire", "The four layers that belong to no one colony."),
    ("Colonies", "Every layer of every colony. The switches beside it set a column."),
)
CELL, STEP, WIDTH, LEAST_DEEDS, MOST_DEEDS = 14, 5, 92, 4, 8


@dataclass(frozen=True)
class Switch:
    """A switch for some layers: a colony's own at each of `colonies`, and the others for the empire."""

    layers: tuple[Layer, ...]
    colonies: Sequence[Colony] = ()

    def states(self, wide: frozenset[Layer]) -> set[bool]:
        local = [layer for layer in self.layers if layer in COLONY_LAYERS]
        return {layer in colony.governed for colony in self.colonies for layer in local} | {
            layer in wide for layer in self.layers if layer in EMPIRE_LAYERS
        }

    def order(self, on: bool) -> Govern:
        layers = frozenset(self.layers) if self.colonies else EMPIRE_LAYERS.intersection(self.layers)
        return Govern(layers, tuple(colony.system for colony in self.colonies), on)


class Governors(Dialog[bool], Helped):
    """Gives its orders at once, through the page beneath. Answers True to run."""

    SUBJECT = "Governors"
    INTRO = (
        "Hand parts of the empire to governors, who act as each turn opens. [x] is governed, and [-] "
        "partly. The budget is their share of the spare credits; this turn's meals and the patrols that are "
        "already on are paid for outside it. An order of your own takes a layer back. What holds a "
        "governor up is listed first, above what they did."
    )
    BINDINGS = bindings("governors")

    def __init__(self, page: Page) -> None:
        super().__init__("Governors")
        self._page, self._deeds, self._gesture = page, GovernorNews(page.view), object()
        colonies, colony = page.view.empire.colonies, page.session.colony
        self._cursor = ListCursor(colonies.index(colony) if colony else 0, count=len(colonies))
        self._pinned: int | None = None if colony else EMPIRE
        self._column = LOCAL.index(page.LAYER) + 1 if page.LAYER else 0
        if page.empire_layer:
            self._pinned, self._column = EMPIRE, WIDE.index(page.empire_layer) + 1

    @property
    def _row(self) -> int:
        return len(PINNED) + self._cursor.index if self._pinned is None else self._pinned

    @property
    def _budget(self) -> int:
        return budget_in_force(self._page.view)

    def _switches(self, row: int) -> list[Switch]:
        """Returns a row's switches, the one for the whole row first."""
        colonies = self._page.view.empire.colonies
        if row in (EVERYTHING, BUDGET):
            return [Switch((*LOCAL, *WIDE), colonies)]
        layers = WIDE if row == EMPIRE else LOCAL
        where = {EMPIRE: (), COLONIES: colonies}.get(row, colonies[row - len(PINNED) :][:1])
        return [Switch(layers, where), *(Switch((layer,), where) for layer in layers)]

    @property
    def _selected(self) -> Switch:
        return self._switches(self._row)[: self._column + 1][-1]

    def wanted_width(self) -> int:
        return WIDTH

    def wanted_height(self, width: int) -> int:
        return len(PINNED) + self._cursor.count + self._deeds.height(MOST_DEEDS) + 5

    def paint(self, canvas: Canvas) -> None:
        count = self._cursor.count
        spare = canvas.height - len(PINNED) - count - 5
        top, rest = canvas.split_y(len(PINNED) + 1)
        listing, below = rest.split_y(-4 - max(self._deeds.height(LEAST_DEEDS), spare))
        for row, (name, _) in enumerate(PINNED):
            band = top.sub(0, row, height=1)
            if row == self._pinned:
                band.fill(Ink.SELECTED)
                band.glyphs(0, 0, "▸", Ink.ACCENT)
            self._paint_row(band.sub(2, 0, band.width - 3), row, name)
        top.rule(len(PINNED))
        for index, band in self._cursor.rows(listing, count, focused=self._pinned is None):
            colony = self._page.view.empire.colonies[index]
            self._paint_row(band, len(PINNED) + index, system_name(self._page.view, colony.system))
        below.rule(0)
        below.text(0, 1, self._about())
        whole = self._switches(self._row)[0]
        home = whole.colonies[0].system if self._pinned is None else None
        self._deeds.paint(below.sub(0, 2, height=below.height - 3), whole.layers, home)
        below.rule(below.height - 1)

    def _paint_row(self, band: Canvas, row: int, name: str) -> None:
        first = band.width - CELL * len(LOCAL) + 1
        if row == BUDGET:
            band.text(4, 0, name, Ink.BRIGHT, bold=True)
            band.hotspot(band.rect, partial(self._select, row))
            self._paint_budget(band.sub(first, 0))
            return
        for column, switch in enumerate(self._switches(row)):
            cell = band.sub(first + CELL * (column - 1), 0, CELL - 1) if column else band.sub(0, 0, first - 1)
            states = switch.states(self._page.view.empire.governed)
            mark, ink = ("[x]", Ink.GOOD) if states == {True} else ("[ ]", Ink.FAINT)
            mark, ink = ("[-]", Ink.WARN) if len(states) > 1 else (mark, ink)
            label = Span(f" {switch.layers[0]}", Ink.TEXT if True in states else Ink.DIM)
            label = label if column else Span(f" {name}", Ink.BRIGHT, bold=row < len(PINNED))
            if row == self._row and switch.layers == self._selected.layers:
                cell.text(0, 0, [Span(f"<{mark[1]}>", Ink.PAPER, True, Ink.ACCENT), label], bold=True)
            else:
                cell.text(0, 0, [Span(mark, ink), label])
            cell.hotspot(cell.rect, partial(self._click, row, column))
            if row >= len(PINNED) and not column:
                # A colony's name only selects it, so that the mouse can read its deeds.
                cell.hotspot((len(mark), 0, cell.width, 1), partial(self._select, row))

    def _paint_budget(self, canvas: Canvas) -> None:
        track, figure = canvas.split_x(-5)
        last = max(1, track.width - 1)
        knob = round(self._budget * last / 100)
        track.glyphs(0, 0, "─" * track.width, Ink.FAINT)
        track.text(0, 0, [Span("━" * knob, Ink.AMBER), Span("●", Ink.BRIGHT)])
        figure.text(0, 0, f"{self._budget}%", Ink.BRIGHT, bold=True, align="right")

        def drag(step: Drag) -> None:
            if step.phase == "start":
                self._select(BUDGET)
            self._set_budget(round(step.x * 100 / last / STEP) * STEP)

        track.hotspot(track.rect, drag=drag)

    def _about(self) -> str:
        if len(layers := self._selected.layers) == 1:
            return DUTIES[layers[0]]
        if self._pinned is None:
            return "Every layer of this colony. A governor first acts as the next turn opens."
        return PINNED[self._pinned][1]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return {
            "switch": self._row != BUDGET,
            "row": self._row != BUDGET,
            "column": self._row >= COLONIES and self._column > 0,
            "read_on": self._deeds.scroll.hidden > 0,
        }.get(action, True)

    def _select(self, row: int) -> None:
        row = max(0, min(row, len(PINNED) + self._cursor.count - 1))
        self._pinned = row if row < len(PINNED) else None
        self._cursor.select(row - len(PINNED))
        self._deeds.scroll.top, self._gesture = 0, object()

    def _click(self, row: int, column: int) -> None:
        self._select(row)
        self._column = column
        self.action_switch()

    def _flip(self, switch: Switch) -> None:
        self._page.give(switch.order(switch.states(self._page.view.empire.governed) != {True}))
        self.sheet.redraw()

    def _set_budget(self, percent: int) -> None:
        self._page.give(SetBudget(max(0, min(percent, 100))), self._gesture)

    def action_switch(self) -> None:
        self._flip(self._selected)

    def action_row(self) -> None:
        self._flip(self._switches(self._row)[0])

    def action_column(self) -> None:
        self._flip(self._switches(COLONIES)[self._column])

    def action_everything(self) -> None:
        self._flip(self._switches(EVERYTHING)[0])

    def action_across(self, step: int) -> None:
        if self._row == BUDGET:
            self._set_budget(self._budget + step * STEP)
        elif self._row != EVERYTHING:
            self._column = max(0, min(self._column + step, len(LOCAL)))
        self.sheet.redraw()

    def action_go(self, way: str) -> None:
        rows = ListCursor(self._row, count=len(PINNED) + self._cursor.count, height=self._cursor.height)
        rows.go(way)
        self._select(rows.index)
        self.sheet.redraw()

    def action_read_on(self, step: int) -> None:
        self._deeds.scroll.turn_page(step)
        self.sheet.redraw()

    def action_run(self) -> None:
        self.answer(True)
