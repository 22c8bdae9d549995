"""The tabs of the Fleets page: the empire's fleets, others' forces, and designs."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from engine.economy.upkeep import unit_upkeep
from engine.figures import total
from engine.rules.economy import CREDITS
from engine.state.fleet import Fleet
from engine.state.war import Sighting
from tui.keys import key_for
from tui.numbers import brief
from tui.screens.fleets import rows
from tui.screens.fleets.odds import ODDS_ROWS, Oddsmaker
from tui.screens.fleets.orders import FleetOrders
from tui.screens.galaxy.legend import paint_buttons, paint_switch
from tui.screens.galaxy.roster import Roster, berth_span, fleet_line
from tui.screens.galaxy.side import paint_orders
from tui.summaries import forces, owner_name, seen_when
from tui.theme import Ink
from tui.widgets.canvas import Canvas
from tui.widgets.lists import Cell, Column, ListCursor, table
from tui.widgets.scroll import TABLE_FRAME, Scroll
from tui.widgets.spans import Line, Span

WIDE, SIDE = 112, 32
FILTERS: dict[str, Callable[[Roster, Fleet], bool]] = {
    "all": lambda roster, fleet: True,
    "idle": lambda roster, fleet: fleet in roster.idle,
    "damaged": lambda roster, fleet: rows.is_damaged(fleet),
    "out of supply": lambda roster, fleet: fleet in roster.wasting,
}


class Tab:
    TITLE: ClassVar[str]

    def __init__(self, page: FleetOrders) -> None:
        self.page, self.cursor, self.scroll = page, ListCursor(), Scroll()

    def paint(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def go(self, way: str) -> None:
        self.cursor.go(way)

    @property
    def place(self) -> int | None:
        """The system that the cursor stands for."""
        return None

    def locate(self) -> None:
        if (system := self.place) is not None:
            self.page.session.select(system)
            self.page.show("Galaxy")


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
        everyone, least = page.view.empire.fleets, canvas.height * 11 // 20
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
        if canvas.width >= WIDE:
            lower, side = lower.split_x(-SIDE)
            self._paint_totals(side)
        if fleet not in listed or fleet is None:
            advice = (
                "No fleet is like that."
                if everyone
                else "You have no fleets. Build ships in Projects (key 3)."
            )
            box.text(1, 0, advice, Ink.DIM)
            lower.box()
            return
        self.cursor.index = listed.index(fleet)
        lines = [rows.fleet_row(page.roster, fleet) for fleet in listed]
        table(
            box,
            rows.FLEET_COLUMNS,
            lines,
            self.cursor,
            click=self._pick,
            double=self.locate,
            sort=self.sort_by,
        )
        box.hotspot(box.rect, wheel=lambda step: self._pick(self.cursor.index + step))
        self._paint_fleet(lower, fleet)

    def _paint_fleet(self, canvas: Canvas, fleet: Fleet) -> None:
        roster, view = self.page.roster, self.page.view
        note: Line = [
            f"{fleet.stance} · berths ",
            berth_span(view, fleet),
            " · supply ",
            roster.supply(fleet),
        ]
        box = canvas.box(f"#{fleet.id} at {view.chart.systems[fleet.system].name}", note)
        box.text(0, 0, roster.orders(fleet), Ink.BRIGHT)
        listing, below = box.sub(0, 1).split_y(-2 - (box.height > 12))
        self.scroll.table(listing, rows.SQUAD_COLUMNS, [rows.squad_row(view, s) for s in fleet.squads])
        self.scroll.paint_hint(canvas)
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


class KnownTab(Tab):
    TITLE = "Known forces"
    COLUMNS = (
        Column("Whose", 18),
        Column("At", 11),
        Column("Seen", 10),
        Column("Units", 5, "right"),
        Column("Forces", 16, stretch=True),
    )

    def __init__(self, page: FleetOrders) -> None:
        super().__init__(page)
        self._odds = Oddsmaker(page.view, page, page.redraw)

    @property
    def listed(self) -> list[Sighting]:
        """The freshest first."""
        return sorted(self.page.view.empire.sightings, key=lambda s: (-s.turn, s.owner, s.system))

    @property
    def place(self) -> int | None:
        listed = self.listed
        return listed[min(self.cursor.index, len(listed) - 1)].system if listed else None

    def _row(self, sighting: Sighting) -> list[Cell]:
        roster, view = self.page.roster, self.page.view
        ink = Ink.DIM if sighting.turn < view.turn else Ink.TEXT
        return [
            [roster.force_mark(sighting), Span(f" {owner_name(view, sighting.owner)}", ink)],
            Span(view.chart.systems[sighting.system].name, ink),
            Span(seen_when(view, sighting.turn).removeprefix("on "), ink),
            Span(str(rows.size(sighting.squads)), ink, bold=True),
            Span(forces(view.rules, sighting.squads), ink),
        ]

    def paint(self, canvas: Canvas) -> None:
        page, view, listed = self.page, self.page.view, self.listed
        if not listed:
            advice = "You have seen no one else's forces. Fleets and colonies see one jump around them."
            canvas.box("Known forces", focused=True).paragraph(0, 0, advice, Ink.DIM)
            return
        most = max(len(sighting.squads) for sighting in listed)
        upper, lower = canvas.split_y(-min(most + TABLE_FRAME + ODDS_ROWS + 2, canvas.height * 2 // 3))
        box = upper.box("Known forces", f"{len(listed)} seen", focused=True, pad=0)
        table(box, self.COLUMNS, [self._row(s) for s in listed], self.cursor, double=self.locate)
        sighting, (middle, bottom) = listed[self.cursor.index], lower.split_y(-ODDS_ROWS - 2)
        title = f"{owner_name(view, sighting.owner)} at {view.chart.systems[sighting.system].name}"
        squads = [rows.squad_row(view, squad) for squad in sighting.squads]
        self.scroll.table(
            middle.box(title, f"seen {seen_when(view, sighting.turn)}"), rows.SQUAD_COLUMNS, squads
        )
        self.scroll.paint_hint(middle)
        if fleet := page.fleet:
            if self._odds.view is not view:
                self._odds = Oddsmaker(view, page, page.redraw)
            left, right = bottom.split_x(bottom.width * 11 // 20)
            self._odds.paint(left.box(f"Odds for #{fleet.id}"), fleet, sighting.system)
            box = right.box(f"#{fleet.id} at {view.chart.systems[fleet.system].name}")
            box.sub(0, 0, height=2).paragraph(0, 0, fleet_line(view.rules, fleet))
            box.text(0, 2, page.roster.arrival(fleet, sighting.system).capitalize(), Ink.DIM)
            paint_orders(box.sub(0, 3), page.offered)
