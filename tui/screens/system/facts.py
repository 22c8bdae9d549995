"""The System screen's figures, as rows of a label and a value."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from engine.base.figures import Figure
from engine.colonies.levels import level_name, room_on
from engine.colonies.output import capacity, in_good_order, output, utilized
from engine.economy.growth import growth_chance, growth_turn, has_room, heir_of, most_census
from engine.economy.lost_colonies import may_break_away
from engine.explain import colonies
from engine.galaxy.worth import IDEAL, worth
from engine.orders.order import Order
from engine.rules.galaxy import LaneClass
from engine.rules.minds import COLONY_LAYERS
from engine.rules.wording import effects_text
from engine.state.colony import Colony
from engine.state.galaxy import NUMERALS, System
from engine.units.patrols import full_patrol, guards
from engine.units.squads import size
from engine.view.foreign import ForeignColony
from engine.view.own import View
from tui.keys import key_for
from tui.look.inks import Ink
from tui.screens.star_map.lanes import SAMPLES
from tui.screens.star_map.roster import Roster
from tui.screens.star_map.signs import bearing, brief_fleet_line, fleet_line, task_word
from tui.screens.system.menus import switch
from tui.text.summaries import forces, worth_of
from tui.widgets.spans import Line, Span, width_of


class Fact(NamedTuple):
    """A row with a label and a value. `share`, from 0 to 1, draws a meter where there is room."""

    label: Line
    value: Line = ""
    share: float | None = None
    click: Callable[[], object] | None = None
    figure: Figure | None = None
    leading: bool = False  # the figure that is explained first
    aside: bool = False  # the value gives way to a label that needs its room
    hang: str = "  "  # before each further row of a long label


def _headline(label: str, value: object, figure: Figure, share: float | None = None) -> Fact:
    return Fact(label, Span(str(value), Ink.BRIGHT, bold=True), share, figure=figure)


def _stated(figure: Figure) -> Fact:
    return _headline(figure.label, figure.text, figure)


def _detail(label: str, value: object = "") -> Fact:
    return Fact(Span(f" {label}", Ink.DIM), Span(str(value), Ink.DIM))


def _key(action: str) -> Span:
    return Span(f" {key_for(action)}", Ink.ACCENT, bold=True)


def resource_facts(view: View, system: System) -> Iterator[Fact]:
    for figure in worth_of(view, system):
        yield _stated(figure)
        for index, part in enumerate(figure.parts):
            yield _detail(part.label, "+" * (index > 0) + part.text)


def score(view: View, system: System) -> Iterator[Fact]:
    figure = worth(view.rules, view.empire.race, system)
    yield _headline("Worth", f"{figure.text}/{IDEAL}", figure, figure.value / IDEAL)._replace(leading=True)
    for part in figure.parts:
        yield _detail(part.label, f"{part.value:+}")


def traits(view: View, system: System) -> Iterator[Fact]:
    for trait in (view.rules.traits[key] for key in system.traits):
        yield Fact([Span("✦ ", Ink.VIOLET), trait.name])
        if does := effects_text(view.rules, trait.effects):
            yield _detail(does)
        if trait.productivity:
            yield _detail(f"A new colony starts with {trait.productivity} Productivity.")


def people(view: View, colony: Colony, care: int, pick_heir: Callable[[], object] | None) -> Iterator[Fact]:
    rules, colony_view = view.rules, view.at(colony)
    room = capacity(colony_view)
    most = most_census(colony_view)
    yield _headline(
        "Census", f"{colony.census} of {most}", colonies.census(colony_view), share=colony.census / most
    )
    for race, census in colony.people.items():
        yield _detail(rules.races[race].name, census)
    yield _headline("Morale", colony.morale, colonies.morale(colony_view), share=colony.morale / room.value)
    if may_break_away(colony, len(view.empire.colonies)):
        yield Fact(Span(" ! May break away", Ink.BAD), Span(f"{rules.colonies.breakaway}%", Ink.BAD))
    elif in_good_order(rules, colony):
        yield _detail("In good order")
    else:
        yield Fact(Span(" ! Out of good order", Ink.BAD))
    yield _headline(
        "Productivity",
        colony.productivity,
        colonies.productivity(colony_view),
        share=colony.productivity / room.value,
    )
    yield _stated(utilized(view.at(colony)))
    yield _stated(output(view.at(colony)))
    chance = growth_chance(view, colony, care)
    yield _stated(chance)
    yield _detail("Next roll", f"turn {growth_turn(rules, view.turn)}")
    if pick_heir:
        yield _heir(view, colony)._replace(click=pick_heir)
    elif not has_room(colony_view, colony.race):
        yield Fact(Span(" Full, with no heir", Ink.WARN))


def _heir(view: View, colony: Colony) -> Fact:
    """Returns who gets a full colony's growth now, or who is named to get it."""
    systems, key = view.chart.systems, _key("system.send_growth")
    if (heir := heir_of(view, colony)) is None:
        return Fact([key, Span(" full; heir", Ink.DIM)], Span("none", Ink.WARN))
    if heir is not colony:
        return Fact([key, Span(" full; heir", Ink.DIM)], Span(systems[heir.system].name, Ink.ACCENT))
    named = "richest" if colony.heir is None else systems[colony.heir].name
    return Fact([key, Span(" heir", Ink.DIM)], Span(named, Ink.DIM))


def governors(colony: Colony) -> list[Span]:
    state = "all" if colony.governed == COLONY_LAYERS else f"{len(colony.governed)} of {len(COLONY_LAYERS)}"
    value = Span(state, Ink.TEAL, bold=True) if colony.governed else Span("none")
    return [_key("game.governors"), Span(" Governors: "), value, Span(" ")]


def foreign_facts(view: View, foreign: ForeignColony) -> Iterator[Fact]:
    """Yields the facts of another's colony. Its people may be of a race that the owner conquered."""
    races = view.rules.races
    people = races[foreign.race]
    owner = next(
        (
            races[known_empire.race]
            for known_empire in view.known_empires
            if known_empire.seat == foreign.seat
        ),
        people,
    )
    yield Fact(Span(foreign.name, Ink(owner.hue), bold=True))
    yield _detail("An independent power" if foreign.seat is None else "A rival empire")
    yield Fact(f"{people.name} Census", Span(str(foreign.census), Ink.BRIGHT, bold=True))
    if people != owner:
        yield _detail(f"Under {owner.name} rule")
    yield Fact("")
    yield Fact(Span(owner.about, Ink.DIM), hang="")


def forces_facts(roster: Roster, system: System, toggle: Callable[[], object]) -> Iterator[Fact]:
    """Yields the patrol against raiders, and everyone else's forces."""
    view, colony = roster.view, roster.view.empire.colony(system.id)
    if (risk := roster.raid_risks.get(system.id)) is not None:
        need = full_patrol(view, system.id, colony)
        yield _headline("Patrol", f"{guards(view).get(system.id, 0)} of {need.text}", need)
        yield (
            Fact(Span(" ! Raid risk", Ink.WARN), Span(f"{risk}%", Ink.WARN))
            if risk
            else _detail("Raid risk", "none")
        )
    if colony:
        state = Span("on", Ink.GOOD, bold=True) if colony.keep_patrolled else Span("off", Ink.DIM)
        yield Fact([_key("system.keep_patrolled"), Span(" keep patrolled", Ink.DIM)], state, click=toggle)
    for sighting in roster.seen.get(system.id, ()):
        yield Fact(roster.force_name(sighting), Span(str(size(sighting.squads)), Ink.BRIGHT, bold=True))
        yield _detail(forces(view.rules, sighting.squads))


def buildings(view: View, colony: Colony, give: Callable[[Order], object]) -> Iterator[Fact]:
    for key in colony.great_works:
        name = view.rules.great_works[key].name
        yield Fact([Span("★ ", Ink.AMBER), name], Span("great work", Ink.DIM), aside=True)
    for built in colony.buildings:
        where = "in orbit" if built.planet is None else f"on {NUMERALS[built.planet]}"
        mark = Span("◇ ", Ink.FAINT) if built.off else Span("◆ ", Ink.TEAL)
        state = Span("off", Ink.WARN) if built.off else Span(where, Ink.DIM)
        name = level_name(view.rules.buildings[built.building], built.level)
        yield Fact([mark, name], state, click=partial(give, switch(colony, built)), aside=not built.off)


def rooms(view: View, colony: Colony) -> Iterator[Fact]:
    """Yields the room that each opened planet has left for levels of buildings."""
    for site in colony.sites:
        if room := room_on(view.rules, colony, site.planet):
            left = Span(f"{room.left} of {room.most}", Ink.TEXT if room.left else Ink.WARN)
            yield Fact(Span(f"Room on {NUMERALS[site.planet]}", Ink.DIM), left, figure=room.explained())


def fleets(roster: Roster, system: System, width: int | None) -> Iterator[Fact]:
    """Yields a row for each fleet if given a `width`, and otherwise lists every unit."""
    rules = roster.view.rules
    for fleet in roster.fleets_at.get(system.id, ()):
        task = task_word(roster.view, fleet)
        units = (
            brief_fleet_line(rules, fleet, width - width_of(task) - 1) if width else fleet_line(rules, fleet)
        )
        yield Fact(units, task)


def lanes(view: View, system: System, follow: Callable[[int], object]) -> Iterator[Fact]:
    def way(kind: LaneClass, name: str) -> Fact:
        return Fact([SAMPLES[kind], f" {name}"], Span(kind.value, Ink.DIM), aside=True)

    for lane in view.chart.exits[system.id]:
        beyond = lane.beyond(system.id)
        yield way(lane.kind, view.chart.systems[beyond].name)._replace(click=partial(follow, beyond))
    for unexplored_lane in view.chart.frontier.get(system.id, ()):
        yield way(unexplored_lane.kind, f"? {bearing(unexplored_lane.heading)}")
