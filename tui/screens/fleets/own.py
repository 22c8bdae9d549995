"""The Fleets tab: the empire's fleets, and the picked one's units and orders."""

from collections.abc import Callable
from functools import partial

from engine.base.figures import total
from engine.colonies.upkeep import unit_upkeep
from engine.rules.economy import CREDITS
from engine.state.fleet import Fleet
from tui.keys import key_for, keyed
from tui.look.inks import Ink
from tui.screens.fleet_orders.orders import FleetOrders
from tui.screens.fleets import rows
from tui.screens.fleets.tabs import WIDE, Tab
from tui.screens.star_map.roster import Roster
from tui.screens.star_map.signs import berth_span
from tui.text.numbers import brief
from tui.widgets.buttons import paint_buttons, paint_orders, paint_switch
from tui.widgets.canvas import Canvas
from tui.widgets.lists import Cell, Column, table
from tui.widgets.scroll import TABLE_FRAME, Scroll
from tui.widgets.spans import Line, Span

SIDE = 32
LEAST_CARD, CARD_FRAME = 9, 7  # rows of the picked fleet's box: the least, and those that list no squad
FILTERS: dict[str, Callable[[Roster, Fleet], bool]] = {
    "all": lambda roster, fleet: True,
    "idle": lambda roster, fleet: fleet in roster.idle,
    "damaged": lambda roster, fleet: rows.is_damaged(fleet),
    "out of supply": lambda roster, fleet: fleet in roster.wasting,
}


class OwnTab(Tab):
    TITLE = "Fleets"

    def __init__(self, page: FleetOrders) -> None:
        super().__init__(page)
        self.filter = self.column = 0
        self._totals = Scroll()

    @property
    def listed(self) -> list[Fleet]:
        roster, wanted = self.page.roster, list(FILTERS.values())[self.filter]
        fleets = (fleet for fleet in roster.view.empire.fleets if wanted(roster, fleet))
        return sorted(fleets, key=rows.sort_keys(roster)[self.column])

    @property
    def place(self) -> int | None:
        return fleet.system if (fleet := self.page.fleet) else None

    def go(self, way: str) -> None:
        super().go(way)
        self._pick(self.cursor.index)

    def _pick(self, index: int) -> None:
        if listed := self.listed:
            self.scroll.top = 0
            self.page.pick(listed[max(0, min(index, len(listed) - 1))])

    def show_only(self, index: int) -> None:
        self.filter = index % len(FILTERS)

    def sort_by(self, column: int) -> None:
        self.column = column % len(rows.FLEET_COLUMNS)

    def paint(self, canvas: Canvas) -> None:
        page, listed, fleet = self.page, self.listed, self.page.fleet
        everyone = page.view.empire.fleets
        if beside := canvas.width >= WIDE + SIDE:
            canvas, side = canvas.split_x(-SIDE)
            self._paint_totals(side)
        # The same for every fleet, so that the list holds still.
        most = max((len(each.squads) for each in everyone), default=0)
        least = max(LEAST_CARD, min(most + CARD_FRAME, canvas.height * 9 // 20))
        upper, lower = canvas.split_y(max(5, min(len(everyone) + TABLE_FRAME, canvas.height - least)))
        units = sum(rows.by_design(everyone).values())
        rations = f" · {brief(page.view.empire.rations)} rations" if page.view.empire.rations else ""
        box = upper.box(
            "Fleets", f"{len(listed)} of {len(everyone)} · {units} units{rations}", focused=True, pad=0
        )
        edge = upper.sub(2, upper.height - 1, upper.width - 4)
        paint_switch(edge, key_for("fleets.filter"), list(FILTERS), self.filter, self.show_only)
        order = f"sort by {rows.FLEET_COLUMNS[self.column].title} "
        paint_buttons(edge, [(key_for("fleets.sort"), order, partial(self.sort_by, self.column + 1))])
        if canvas.width >= WIDE and not beside:
            lower, side = lower.split_x(-SIDE)
            self._paint_totals(side)
        if fleet not in listed or fleet is None:
            none = keyed("You have no fleets. Build ships in Projects (key {game.open_projects}).")
            box.text(1, 0, "No fleet is like that." if everyone else none, Ink.DIM)
            lower.box()
            return
        self.cursor.index = listed.index(fleet)
        lines = [rows.fleet_row(page.roster, fleet) for fleet in listed]
        columns = rows.fitted(rows.FLEET_COLUMNS, lines, box.width)
        table(box, columns, lines, self.cursor, click=self._pick, double=self.locate, sort=self.sort_by)
        box.hotspot(box.rect, wheel=lambda step: self._pick(self.cursor.index + step))
        self._paint_fleet(lower, fleet)

    def _paint_fleet(self, canvas: Canvas, fleet: Fleet) -> None:
        roster, view = self.page.roster, self.page.view
        berths = berth_span(view, fleet)
        cargo: list[str | Span] = [" · berths ", berths] if berths.text != "-" else []
        note: Line = [fleet.stance, *cargo, " · supply ", roster.supply(fleet)]
        box = canvas.box(f"#{fleet.id} at {view.chart.systems[fleet.system].name}", note)
        box.text(0, 0, roster.orders(fleet), Ink.BRIGHT)
        listing, below = box.sub(0, 1).split_y(-2 - (box.height > 12))
        rows.paint_squads(canvas, listing, view, fleet.squads, self.scroll)
        if below.height > 2:
            below.rule(0)
        paint_orders(below.sub(0, below.height - 2), self.page.offered)

    def _paint_totals(self, canvas: Canvas) -> None:
        view = self.page.view
        counts = rows.by_design(view.empire.fleets).most_common()
        box = canvas.box("All forces")
        lines: list[list[Cell]] = [
            [Span(str(n), Ink.BRIGHT, True), view.designs[key].name] for key, n in counts
        ]
        self._totals.table(box, (Column("No.", 4, "right"), Column("Design", 8, stretch=True)), lines)
        costs = [figure for good, figure in unit_upkeep(view.rules, view.empire.fleets) if good == CREDITS]
        bill = total("Upkeep of units", *costs)
        end = canvas.text(2, canvas.height - 1, f" upkeep {bill.text} Cr ", Ink.DIM)
        canvas.explains((2, canvas.height - 1, end - 2, 1), lambda: bill)
