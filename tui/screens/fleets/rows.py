"""Fleets, squads and designs as rows of tables."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any

from engine.base import records
from engine.fleets.supply import most_wear
from engine.rules.fleets import Design
from engine.state.fleet import Fleet, Squad
from engine.units.squads import berths, is_posted, regrouped, size
from engine.units.strength import main_force_first
from engine.view.own import View
from tui.look.inks import Ink
from tui.screens.star_map.roster import Roster
from tui.screens.star_map.signs import berth_span, fleet_mark, strength_text, task_word
from tui.text.numbers import brief
from tui.text.summaries import force_summary, units
from tui.widgets.abridging import listed
from tui.widgets.canvas import Canvas
from tui.widgets.lists import Column, place_columns
from tui.widgets.scroll import Scroll
from tui.widgets.spans import Line, Span, width_of

FLEET_COLUMNS = (
    Column("#", 3, "right"),
    Column("Strength", 8, "right"),
    Column("Units", 5, "right", optional=True),
    Column("Forces", 18, stretch=True),
    Column("At", 10),
    Column("Orders", 23),
    Column("Supply", 6),
    Column("Stance", 10, optional=True),
    Column("Berths", 7, "right", optional=True),
)
BY_STRENGTH = 1  # the column that the list is sorted by at first
STATS = {"TL": "Tech", "DV": "Defence", "AS": "Guns", "AF": "Flak", "CV": "Berths"}
SPELT = {**STATS, "Upk": "Upkeep", "Cr": "Cost"}
GLOSS = " " + "  ".join(f"{short} {word.lower()}" for short, word in STATS.items()) + " "
UPKEEP_GLOSS = " Upkeep 1+0.5/4 is 1 credit and 0.5 energy for each 4 units "
WEAR = "Wear is harm from turns out of supply. A unit is lost past its limit."
ROOMY = 104
CURSOR = 3  # columns that a list's marker and thumb take
STAT_COLUMNS = tuple(Column(stat, 2, "right") for stat in STATS)
SQUAD_COLUMNS = (
    Column("No.", 3, "right"),
    Column("Design", 20),
    *STAT_COLUMNS,
    Column("Upk", 4, "right"),
    Column("State and abilities", 18, stretch=True),
)


def fitted(columns: Sequence[Column], lines: Sequence[Sequence[Line]], room: int) -> list[Column]:
    """Returns the columns, each about as wide as its cells, with headings in full if there is room."""
    roomy, fits = room >= ROOMY, []
    for place, column in enumerate(columns):
        title = SPELT.get(str(column.title), column.title) if roomy else column.title
        width = max(map(width_of, [title, *(line[place] for line in lines)]))
        if column.align == "left":
            width = column.width if column.stretch else min(width, column.width + 8 * roomy)
        fits.append(replace(column, title=title, width=width))
    return fits


def paint_gloss(frame: Canvas) -> None:
    """Explains the abbreviated headings on a box's lower edge or, where they are spelt out, the upkeep."""
    frame.text(2, frame.height - 1, GLOSS if frame.width - 4 < ROOMY else UPKEEP_GLOSS, Ink.DIM)


def paint_squads(frame: Canvas, inside: Canvas, view: View, squads: Sequence[Squad], scroll: Scroll) -> None:
    if any(squad.supply_level for squad in squads) and inside.height > 2:
        inside, note = inside.split_y(min(len(squads) + 1, inside.height - 1))
        note.text(0, 0, WEAR, Ink.DIM)
    # Squads that differ only in what the table does not show share a row.
    shown = regrouped(records.replace(squad, unsupplied=False, stores_used=0) for squad in squads)
    lines = [_squad_row(view, squad) for squad in main_force_first(view.designs, shown)]
    scroll.table(inside, fitted(SQUAD_COLUMNS, lines, inside.width), lines)
    paint_gloss(frame)
    scroll.paint_hint(frame)


def by_design(fleets: Iterable[Fleet]) -> Counter[str]:
    counts = Counter[str]()
    for squad in (squad for fleet in fleets for squad in fleet.squads):
        counts[squad.design] += squad.count
    return counts


def is_damaged(fleet: Fleet) -> bool:
    return any(squad.is_worn for squad in fleet.squads)


def sort_keys(roster: Roster) -> Sequence[Callable[[Fleet], Any]]:
    """Returns a sort key for each of FLEET_COLUMNS."""
    view = roster.view
    return (
        lambda fleet: (is_posted(view, fleet), fleet.id),
        lambda fleet: (bool(roster.routine(fleet)), -roster.strength(fleet)),
        lambda fleet: -size(fleet.squads),
        lambda fleet: view.designs[main_force_first(view.designs, fleet.squads)[0].design].name,
        lambda fleet: view.chart.systems[fleet.system].name,
        lambda fleet: (fleet not in roster.idle, task_word(view, fleet).text),
        lambda fleet: (fleet not in roster.doomed, fleet not in roster.wasting),
        lambda fleet: fleet.stance,
        lambda fleet: -berths(view.designs, fleet.squads),
    )


def strength_span(strength: int, ink: Ink = Ink.BRIGHT) -> Span:
    return Span(strength_text(strength), ink, bold=True) if strength else Span("-", Ink.FAINT)


def width_given(columns: Sequence[Column], title: str, room: int) -> int:
    """Returns the width that a table with a cursor gives the column of this title."""
    places = place_columns(columns, room - CURSOR)
    return next(width for index, _, width in places if columns[index].title == title)


def fleet_row(roster: Roster, fleet: Fleet, width: int = 0) -> list[Line]:
    """Returns a cell for each of FLEET_COLUMNS. Given a `width`, the forces are summed up to fit it."""
    view, orders = roster.view, [task_word(roster.view, fleet)]
    if (goal := roster.bound_for(fleet)) is not None:
        trip = roster.voyage(fleet, goal)
        when = Span(f" T{trip.arrival}" if trip else " no way", Ink.ACCENT)
        orders += [when, Span(f" {view.chart.systems[goal].name}")]
    marks = [fleet_mark(fleet), Span("×" * is_damaged(fleet), Ink.BAD, bold=True), Span(" ")]
    if fleet.name:
        marks.append(Span(f"{fleet.name} ", Ink.BRIGHT, bold=True))
    forces = (
        force_summary(view.rules, fleet.squads, width - width_of(marks))
        if width
        else units(view.rules, fleet)
    )
    if fleet.name and 0 < width < width_of([*marks, forces]):
        forces = ""
    return [
        Span(str(fleet.id), Ink.DIM),
        strength_span(roster.strength(fleet)),
        Span(str(size(fleet.squads)), Ink.DIM),
        [*marks, Span(forces)],
        view.chart.systems[fleet.system].name,
        orders,
        roster.supply(fleet),
        Span(fleet.stance, Ink.DIM),
        berth_span(view, fleet),
    ]


def stats(design: Design) -> list[Line]:
    figures = design.defence, design.anti_ship, design.anti_fighter, design.carries
    return [Span(str(design.level), Ink.DIM), *(Span(str(n), Ink.TEXT if n else Ink.FAINT) for n in figures)]


def upkeep(design: Design) -> Span:
    """Words a design's upkeep, as so much for each started group."""
    amounts = "+".join(map(brief, design.upkeep.values()))
    return Span(f"{amounts}/{design.group}" if amounts else "-", Ink.DIM)


def abilities(design: Design) -> Span:
    return Span(", ".join(ability.title() for ability in design.abilities), Ink.TEAL)


def paint_abilities(design: Design, cell: Canvas) -> None:
    names = [ability.title() for ability in design.abilities]
    shown = listed(names, cell.width)
    cell.text(0, 0, f"{len(names)} abilities" if names[1:] and shown.endswith("…") else shown, Ink.TEAL)


def _squad_row(view: View, squad: Squad) -> list[Line]:
    design = view.designs[squad.design]
    states = (
        Span("crippled " * squad.crippled, Ink.BAD),
        Span("stripped " * squad.stripped, Ink.WARN),
        Span(f"wear {squad.supply_level}/{most_wear(view, squad)} " * bool(squad.supply_level), Ink.WARN),
    )
    count = Span(str(squad.count), Ink.BRIGHT, bold=True)
    return [count, design.name, *stats(design), upkeep(design), [*states, abilities(design)]]
