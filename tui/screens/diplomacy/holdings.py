"""What is known of a party's colonies and forces."""

from engine.base.amounts import units
from engine.units.foreign_trade import convoy_gain
from engine.view.own import View
from tui.look.inks import Ink
from tui.screens.diplomacy.parties import Party
from tui.text.summaries import force_summary
from tui.widgets.canvas import Canvas
from tui.widgets.lists import Cell, Column
from tui.widgets.scroll import Scroll
from tui.widgets.spans import Span
from tui.widgets.stars import star_mark

TITLE, NOTE = "Known colonies and forces", "trade is a convoy's credits a turn"
FRAME = 9  # cells around a box's title and note
COLUMNS = (
    Column("System", 16),
    Column("Census", 6, "right"),
    Column("Trade", 5, "right"),
    Column("Seen", 4, "right"),
    Column("Forces", 24, stretch=True),
)


def colonies_of(view: View, party: Party) -> list[int]:
    """Returns the party's known colonies, the largest first."""
    if party.relation is None:
        return [party.id]
    theirs = (system for system, host in view.foreign.items() if host.seat == party.id)
    return sorted(theirs, key=lambda system: -view.foreign[system].census)


def paint_holdings(canvas: Canvas, scroll: Scroll, view: View, party: Party) -> None:
    """Paints the party's colonies, and then wherever else its forces were seen."""
    colonies = colonies_of(view, party)
    seen = {
        sighting.system: sighting
        for sighting in view.empire.sightings
        if (
            sighting.owner == party.id
            if party.relation
            else sighting.owner < 0 and sighting.system == party.id
        )
    }
    inside, none = (
        canvas.box(TITLE, NOTE if canvas.width >= len(TITLE + NOTE) + FRAME else ""),
        Span("·", Ink.FAINT),
    )

    def row(system: int) -> list[Cell]:
        star, sighting = view.chart.systems[system], seen.get(system)
        host = view.foreign[system] if system in colonies else None
        squads = sighting.squads if sighting else ()
        return [
            [star_mark(view.rules, star), Span(f" {star.name}", None if host else Ink.DIM)],
            str(host.census) if host else none,
            units(convoy_gain(view, system)) if host and host.trade else none,
            ("now" if sighting.turn >= view.turn else Span(f"T{sighting.turn}", Ink.DIM))
            if sighting
            else none,
            lambda cell: cell.text(0, 0, force_summary(view.rules, squads, cell.width)),
        ]

    if systems := dict.fromkeys([*colonies, *sorted(seen, key=lambda system: -seen[system].turn)]):
        scroll.table(inside, COLUMNS, [row(system) for system in systems])
        scroll.paint_hint(canvas)
    else:
        inside.text(0, 0, "You have found none of them yet.", Ink.DIM)
