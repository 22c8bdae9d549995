"""The System screen's figures, as rows of a label and a value."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.economy.growth import growth_chance, growth_turn
from engine.economy.output import output, utilized
from engine.figures import Figure
from engine.galaxy.systems import capacity, raw
from engine.state.colony import Colony
from engine.state.galaxy import System
from engine.view import View
from tui.screens.galaxy.lanes import INKS, SAMPLES
from tui.screens.galaxy.roster import bearing, fleet_line, task_word
from tui.theme import Ink
from tui.widgets.spans import Line, Span


class Fact(NamedTuple):
    """`share` (0 to 1) draws a meter, where there is room."""

    label: Line
    value: Line = ""
    share: float | None = None
    figure: Figure | None = None


def _headline(label: str, value: object, share: float | None = None) -> Fact:
    return Fact(label, Span(str(value), Ink.BRIGHT, bold=True), share)


def _stated(figure: Figure) -> Fact:
    return _headline(figure.label, figure.text)._replace(figure=figure)


def _detail(label: str, value: object = "") -> Fact:
    return Fact(Span(f" {label}", Ink.DIM), Span(str(value), Ink.DIM))


def worth(view: View, system: System) -> Iterator[Fact]:
    for figure in capacity(view.rules, system), raw(view.rules, system):
        yield _stated(figure)
        for index, part in enumerate(figure.parts):
            yield _detail(part.label, "+" * (index > 0) + part.text)


def people(view: View, colony: Colony, care: int) -> Iterator[Fact]:
    rules, system = view.rules, view.chart.systems[colony.system]
    room = capacity(rules, system)
    yield _headline("Census", f"{colony.census} of {room.text}", share=colony.census / room.value)
    for race, census in colony.people.items():
        yield _detail(rules.races[race].name, census)
    yield _headline("Morale", colony.morale, share=colony.morale / room.value)
    yield _headline("Productivity", colony.productivity, share=colony.productivity / room.value)
    yield _stated(utilized(view.estate(colony)))
    yield _stated(output(view.estate(colony)))
    chance = growth_chance(view, colony, care)
    yield _stated(chance)
    if colony.census < room.value:
        yield _detail("Next roll", f"turn {growth_turn(rules, view.turn)}")
    else:
        yield _detail(chance.note.capitalize())


def holdings(view: View, system: System) -> Iterator[Fact]:
    colony = view.empire.colony(system.id)
    for built in colony.buildings if colony else ():
        where = "in orbit" if built.planet is None else system.planet_name(built.planet)
        yield Fact([Span("◆ ", Ink.TEAL), view.rules.buildings[built.building].name], Span(where, Ink.DIM))
    for fleet in view.empire.fleets:
        if fleet.system == system.id:
            yield Fact(fleet_line(view.rules, fleet), task_word(fleet))


def lanes(view: View, system: System) -> Iterator[Fact]:
    chart = view.chart
    ways = [(lane.kind, chart.systems[lane.beyond(system.id)].name) for lane in chart.exits[system.id]]
    ways += [(stub.kind, f"? {bearing(stub.heading)}") for stub in chart.frontier.get(system.id, ())]
    for kind, name in ways:
        yield Fact([Span(SAMPLES[kind], INKS[kind]), f" {name}"], Span(kind.value, Ink.DIM))
