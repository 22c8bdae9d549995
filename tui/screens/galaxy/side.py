"""The panel beside the map: the selected system, the fleets, and the picked fleet's orders."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial

from engine.base.amounts import units as exactly
from engine.colonies.output import output
from engine.economy.colony_sites import site_payback
from engine.galaxy.worth import worth
from engine.plots.finds import best_find, find_worth
from engine.rules.model import Rules
from engine.state.fleet import Fleet
from engine.state.galaxy import System
from engine.units.foreign_trade import convoy_gain
from engine.units.strength import main_force_first
from tui.keys import LiveAction, key_for, keyed
from tui.look.inks import Ink
from tui.screens.star_map.beacons import beacon_lines
from tui.screens.star_map.holders import COLONY_MARK
from tui.screens.star_map.hostility import hostility
from tui.screens.star_map.map_tiles import NAME_WIDTH
from tui.screens.star_map.overlays import worth_span
from tui.screens.star_map.roster import Roster
from tui.screens.star_map.secrets import secret_lines
from tui.screens.star_map.signs import (
    BELT,
    BLOCKADE_MARK,
    SHIPS_MARK,
    brief_fleet_line,
    fleet_number,
    task_word,
    with_strength,
    worlds_sign,
)
from tui.text.numbers import counted
from tui.text.paybacks import gain_text, repay_text
from tui.text.summaries import fleet_name, force_summary, worth_of
from tui.widgets.buttons import paint_buttons, paint_orders
from tui.widgets.canvas import Canvas, Handler
from tui.widgets.lists import ListCursor
from tui.widgets.planets import paint_planet
from tui.widgets.spans import Line, Span, width_of, wrap
from tui.widgets.stars import star_mark

PORTRAIT_ROWS = 4
PORTRAITS_FROM = 14  # rows of the system's box
FULL_LIST_FROM = 16  # rows of the fleets' box, from which the picked one's units are spelt out
PLACES_FROM = 44  # columns of a fleet's row, from which every row has its place
TASK_WIDTH = 11
CAPTION_NAME = 26  # columns, for the picked fleet under a map that stands alone


def _pair(label: str, value: object) -> list[Span]:
    return [Span(f"{label} ", Ink.DIM), Span(f"{value}  ", Ink.BRIGHT, bold=True)]


@lru_cache(maxsize=256)
def _design(rules: Rules, fleet: Fleet) -> str:
    return rules.designs[main_force_first(rules.designs, fleet.squads)[0].design].name.split()[0]


def _numbered(rules: Rules, fleet: Fleet, width: int, digits: int = 0) -> list[Span]:
    """Names a fleet with its number. Where room is short, its mark gives way to the name."""
    number = [fleet_number(fleet), Span(" " * (digits - len(str(fleet.id))))]
    room = width - width_of(number)
    marked, bare = brief_fleet_line(rules, fleet, room), fleet_name(rules, fleet, room)
    design = _design(rules, fleet)
    is_tight = width_of(marked) > room or (design in bare and design not in marked[-1].text)
    return [*number, Span(bare)] if is_tight else [*number, *marked]


def _tidings(roster: Roster, system: System, width: int) -> Iterator[Line]:
    """Yields who lives in the system and what is there, the most important first."""
    view = roster.view
    if colony := view.empire.colony(system.id):
        made = output(view.at(colony)).text
        yield [COLONY_MARK, " ", *_pair("Census", colony.census), *_pair("Output", made)]
        if colony.blockaded:
            yield [BLOCKADE_MARK, Span(" Blockaded", Ink.BAD)]
        aids = ("Jump gate", view.aids.gates), ("Lane sling", view.aids.slings)
        if working := [name for name, systems in aids if system.id in systems]:
            yield Span(f"  {', '.join(working)}", Ink.ACCENT)
    elif foreign := view.foreign.get(system.id):
        holder = roster.holders[system.id]
        yield [holder.emblem, Span(f" {foreign.name}", holder.ink, bold=True)]
        trade = _pair("Trade", f"{exactly(convoy_gain(view, system.id))} Cr") if foreign.trade else []
        yield ["  ", *_pair("Census", foreign.census), *trade]
        if system.id in view.hostile_natives:
            yield hostility(view, system.id)
    else:
        payback = site_payback(view, system.id)
        ink = Ink.BAD if payback.turns is None else Ink.TEXT
        yield [Span("Unsettled ", Ink.DIM), Span(gain_text(payback), ink)]
        yield Span(f"  {repay_text(payback)}", Ink.DIM)
    yield from beacon_lines(view, system.id)
    yield from secret_lines(view, system.id)
    if (seen := roster.seen.get(system.id, ())) and (ours := roster.strength_at(system.id)):
        yield [*with_strength(SHIPS_MARK, ours), " yours"]
    for sighting in seen:
        line = roster.force_line(sighting)
        yield line if width_of(line) <= width else roster.force_title(sighting)
    if not colony and (find := best_find(view, system.id)):
        yield Span(find_worth(view, find).label, Ink.PINK)
    if unexplored := len(view.chart.frontier.get(system.id, ())):
        yield Span(f"? {counted(unexplored, 'unexplored lane')}", Ink.DIM)
    for trait in system.traits:
        yield Span(view.rules.traits[trait].name, Ink.TEAL)
    if system.belts:
        sizes = " and ".join(map(str, system.belts))
        yield Span(f"{BELT} Belt{'s' * (len(system.belts) > 1)} of size {sizes}", Ink.SAND)


def paint_system(
    canvas: Canvas, roster: Roster, system: System, inspect: Handler, pick: Callable[[Fleet], object]
) -> None:
    view, rules = roster.view, roster.view.rules
    box = canvas.box([star_mark(rules, system), f" {system.name}"], rules.importances[system.importance].name)
    canvas.hotspot(canvas.rect, inspect)
    if canvas.height >= PORTRAITS_FROM:
        faces, box = box.split_y(PORTRAIT_ROWS)
        for planet in range(len(system.planets)):
            face = faces.sub(planet * (2 * PORTRAIT_ROWS + 1), 0, 2 * PORTRAIT_ROWS)
            # Shading would double the bytes of every step from star to star.
            paint_planet(face, rules, system, planet, view.empire.colony(system.id), smooth=False)
    else:
        box.text(0, 0, worlds_sign(view, system, box.look), align="right")
    end = box.text(0, 0, [Span("Worth ", Ink.DIM), worth_span(roster.score(system.id))])
    box.explains((0, 0, end, 1), partial(worth, rules, view.empire.race, system), current=True)
    box.text(0, 1, [span for figure in worth_of(view, system) for span in _pair(figure.label, figure.text)])
    if not view.empire.colony(system.id) and system.id not in view.foreign:
        payback = site_payback(view, system.id)
        box.explains((0, 2, box.width, 1), lambda: payback.gain)
        box.explains((0, 3, box.width, 1), lambda: payback.figure)
    y = 2
    for line in _tidings(roster, system, box.width):
        box.text(0, y, line)
        y += 1
    for fleet in (fleet for fleet in roster.listed if fleet.system == system.id):
        box.text(0, y, _numbered(rules, fleet, box.width))
        box.hotspot((0, y, box.width, 1), partial(pick, fleet))
        y += 1
    if y > box.height:
        edge = canvas.sub(0, canvas.height - 1, canvas.width - 2)
        edge.text(0, 0, f" {y - box.height} more ", Ink.DIM, align="right")


def paint_caption(
    row: Canvas, roster: Roster, system: System, picked: Fleet | None, inspect: Handler, step: Handler
) -> None:
    """Stands in for the panel, in one row: the selected system and its forces, then the picked fleet."""
    view, room = roster.view, row.width - 2
    row.fill(Ink.PANEL)
    row.hotspot(row.rect, inspect)
    if picked:
        key = Span(f"  {key_for('galaxy.next_fleet')} ", Ink.ACCENT, bold=True)
        line = [key, *_numbered(view.rules, picked, CAPTION_NAME), Span(" "), task_word(view, picked)]
        room -= width_of(line)
        row.text(1 + room, 0, line)
        row.hotspot((1 + room, 0, width_of(line), 1), step)
    holder, colony = (
        roster.holders.get(system.id),
        view.empire.colony(system.id) or view.foreign.get(system.id),
    )
    mark = holder.emblem if holder else star_mark(view.rules, system)
    ours = roster.strength_at(system.id)
    facts = [
        *[with_strength(SHIPS_MARK, ours)] * bool(ours),
        *map(roster.force_figure, roster.seen.get(system.id, ())),
        _pair("Census", colony.census) if colony else _pair("Worth", roster.score(system.id)),
    ]
    name = [mark, Span(f" {system.name} ", Ink.BRIGHT, bold=True)]
    row.text(1, 0, [*name, *(span for fact in facts for span in (Span(" "), *fact))], width=room)


def paint_fleets(
    canvas: Canvas,
    roster: Roster,
    picked: Fleet | None,
    cursor: ListCursor,
    pick: Callable[[Fleet], object],
    actions: Sequence[LiveAction],
) -> None:
    view, fleets = roster.view, roster.listed
    if picked is None:
        advice = keyed("You have no fleets. Build ships in Projects (key {game.open_projects}).")
        canvas.box("Fleets").paragraph(0, 0, advice, Ink.DIM)
        return

    def step(by: int) -> None:
        pick(fleets[(cursor.index + by) % len(fleets)])

    box, cursor.index = canvas.box("Fleets", pad=0), fleets.index(picked)
    paint_buttons(
        canvas.sub(0, 0, canvas.width - 2), [(key_for("galaxy.next_fleet"), "next ", partial(step, 1))]
    )
    about = wrap(roster.orders(picked), box.width - 2)
    # A tall box keeps its rows steady from fleet to fleet; a low one gives all that it can to the list.
    about_rows = min(5, box.height // 4) if canvas.height >= FULL_LIST_FROM else min(3, len(about))
    if canvas.height >= FULL_LIST_FROM:
        about += _strength_rows(roster, picked, box.width - 2, about_rows - len(about))
    listing, below = box.split_y(-1 - about_rows - max(2, min(4, box.height // 4)))
    digits = len(str(max(fleet.id for fleet in fleets)))
    for index, row in cursor.rows(listing, len(fleets), click=lambda index: pick(fleets[index])):
        _paint_fleet(row, roster, fleets[index], digits)
    listing.hotspot(listing.rect, wheel=step)
    below = below.sub(1, 0, below.width - 2)
    at = f"{picked.id} at {view.chart.systems[picked.system].name}"
    below.rule(0, f"Fleet {at}" if width_of(f"Fleet {at}") <= below.width else f"#{at}")
    if len(about) > about_rows:
        about[about_rows - 1 :] = [[span for line in about[about_rows - 1 :] for span in (*line, Span(" "))]]
    for y, line in enumerate(about, 1):
        below.text(0, y, line)
    paint_orders(below.sub(0, 1 + about_rows), actions)


def _strength_rows(roster: Roster, fleet: Fleet, width: int, most: int) -> list[list[Span]]:
    """Returns a fleet's strength, and the fullest account of its units that fits in so many rows."""
    for room in range(max(1, most) * width, 0, -width // 2):
        force = force_summary(roster.view.rules, fleet.squads, room)
        if len(rows := wrap(Span(f"Strength {roster.strength(fleet)}: {force}", Ink.DIM), width)) <= most:
            return rows
    return []


def _paint_fleet(row: Canvas, roster: Roster, fleet: Fleet, digits: int) -> None:
    view = roster.view
    task, place = task_word(view, fleet), Span(view.chart.systems[fleet.system].name, Ink.DIM)
    row.text(0, 0, task, align="right")
    room = row.width - width_of(task) - 1
    if row.width >= PLACES_FROM:
        room = row.width - TASK_WIDTH - NAME_WIDTH - 1
        row.text(room + 1, 0, place, width=NAME_WIDTH)
    else:
        # The place tells like fleets apart, but is not worth the name of the design or the count of the rest.
        left = min(room, row.width - TASK_WIDTH + 1) - width_of(place) - 1
        name = fleet_name(view.rules, fleet, left - width_of("# ▲ ") - digits)
        if _design(view.rules, fleet) in name and not name.endswith("+"):
            room = left
            row.text(room + 1, 0, place)
    row.text(0, 0, _numbered(view.rules, fleet, room, digits), width=room)
