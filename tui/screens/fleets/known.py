"""The Known forces tab: what has been seen of others, and the picked fleet's odds against it."""

from engine.fleets.moving import why_cannot_move
from engine.state.fleet import Fleet
from engine.state.war import Sighting
from engine.units.squads import size
from engine.view.names import name_of
from tui.look.inks import Ink
from tui.screens.fleet_orders.odds import ODDS_ROWS, OddsWorker
from tui.screens.fleets import rows
from tui.screens.fleets.tabs import WIDE, FilteredOrders, Tab
from tui.screens.star_map.signs import fleet_mark
from tui.text.summaries import force_summary, forces, seen_when
from tui.widgets.buttons import paint_orders
from tui.widgets.canvas import Canvas
from tui.widgets.list_filter import NO_MATCH
from tui.widgets.lists import Column, table
from tui.widgets.scroll import TABLE_FRAME
from tui.widgets.spans import Line, Span

ODDS_WIDTH, ODDS_BOX = 56, ODDS_ROWS + 2


class KnownTab(Tab):
    TITLE = "Known forces"
    COLUMNS = (
        Column("Whose", 18),
        Column("At", 11),
        Column("Seen", 10),
        Column("Strength", 8, "right"),
        Column("Units", 5, "right", optional=True),
        Column("Forces", 20, stretch=True),
    )

    def __init__(self, page: FilteredOrders) -> None:
        super().__init__(page)
        self._odds = OddsWorker(page.view, page, page.redraw)

    @property
    def listed(self) -> list[Sighting]:
        """Returns the sightings, the freshest first, and of those the strongest."""
        page = self.page
        seen = (
            s for s in page.view.empire.sightings if not page.filter_text or page.passes_filter(*self._row(s))
        )
        return sorted(seen, key=lambda s: (-s.turn, -page.roster.strength(s), s.owner, s.system))

    @property
    def place(self) -> int | None:
        listed = self.listed
        return listed[min(self.cursor.index, len(listed) - 1)].system if listed else None

    def _row(self, sighting: Sighting, width: int = 0) -> list[Line]:
        roster, view, squads = self.page.roster, self.page.view, sighting.squads
        ink = Ink.DIM if sighting.turn < view.turn else Ink.TEXT
        return [
            [roster.force_mark(sighting), Span(f" {name_of(view, sighting.owner)}", ink)],
            Span(view.chart.systems[sighting.system].name, ink),
            Span(seen_when(view, sighting.turn).removeprefix("on "), ink),
            rows.strength_span(roster.strength(sighting), ink),
            Span(str(size(squads)), Ink.DIM),
            Span(force_summary(view.rules, squads, width) if width else forces(view.rules, squads), ink),
        ]

    def paint(self, canvas: Canvas) -> None:
        page, view, listed = self.page, self.page.view, self.listed
        if not listed:
            advice = "You have seen no one else's forces. Fleets and colonies see one jump around them."
            canvas.box("Known forces", focused=True).paragraph(
                0, 0, NO_MATCH if view.empire.sightings else advice, Ink.DIM
            )
            return
        beside, most = canvas.width >= WIDE + ODDS_WIDTH, max(len(each.squads) for each in listed)
        wanted = 2 * ODDS_BOX if beside else most + TABLE_FRAME + ODDS_BOX
        below = max(min(wanted, canvas.height * 2 // 3), canvas.height - len(listed) - TABLE_FRAME)
        upper, lower = canvas.split_y(-below)
        box = upper.box("Known forces", f"{len(listed)} seen", focused=True, pad=0)
        columns = rows.fitted(self.COLUMNS, [self._row(sighting) for sighting in listed], box.width)
        width = rows.width_given(columns, "Forces", box.width)
        table(
            box, columns, [self._row(sighting, width) for sighting in listed], self.cursor, double=self.locate
        )
        middle, rest = lower.split_x(-ODDS_WIDTH) if beside else lower.split_y(-ODDS_BOX)
        sighting = listed[self.cursor.index]
        title = f"{name_of(view, sighting.owner)} at {view.chart.systems[sighting.system].name}"
        inside = middle.box(title, f"seen {seen_when(view, sighting.turn)}")
        rows.paint_squads(middle, inside, view, sighting.squads, self.scroll)
        if fleet := page.fleet:
            odds, ours = rest.split_y(ODDS_BOX) if beside else rest.split_x(rest.width * 11 // 20)
            self._paint_odds(odds, ours, fleet, sighting.system)

    def _paint_odds(self, odds: Canvas, ours: Canvas, fleet: Fleet, system: int) -> None:
        page, view = self.page, self.page.view
        if self._odds.view is not view:
            self._odds = OddsWorker(view, page, page.redraw)
        box = odds.box(f"Odds for fleet #{fleet.id}")
        held = why_cannot_move(view, fleet) if fleet.system != system else None
        if held:
            box.paragraph(0, 0, f"This fleet cannot go there. {held}", Ink.DIM)
        else:
            self._odds.paint(box, fleet, system)
        box = ours.box(f"#{fleet.id} at {view.chart.systems[fleet.system].name}")
        box.text(0, 0, [fleet_mark(fleet), " Strength ", rows.strength_span(page.roster.strength(fleet))])
        box.text(0, 1, force_summary(view.rules, fleet.squads, box.width))
        box.text(0, 2, "" if held else page.roster.arrival(fleet, system).capitalize(), Ink.DIM)
        paint_orders(box.sub(0, 3), page.offered)
