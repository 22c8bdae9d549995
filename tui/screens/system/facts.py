"""The System screen's figures, as rows of a label and a value."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from engine.base.figures import Figure
from engine.galaxy.worth import IDEAL, worth
from engine.rules.galaxy import LaneClass
from engine.rules.races import Race
from engine.rules.wording import effects_text
from engine.state.galaxy import System
from engine.view.foreign import ForeignColony
from engine.view.own import View
from tui.keys import key_for
from tui.look.inks import Ink
from tui.screens.star_map.lanes import SAMPLES
from tui.screens.star_map.secrets import wormholes_at
from tui.screens.star_map.signs import bearing
from tui.text.summaries import worth_of
from tui.widgets.spans import Line, Span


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
    heading: bool = False  # it opens a section


def headline(label: str, value: object, figure: Figure, share: float | None = None) -> Fact:
    return Fact(label, Span(str(value), Ink.BRIGHT, bold=True), share, figure=figure)


def stated(figure: Figure) -> Fact:
    return headline(figure.label, figure.text, figure)


def detail(label: str, value: object = "") -> Fact:
    return Fact(Span(f" {label}", Ink.DIM), Span(str(value), Ink.DIM))


def key_span(action: str) -> Span:
    return Span(f" {key_for(action)}", Ink.ACCENT, bold=True)


def resource_facts(view: View, system: System) -> Iterator[Fact]:
    for figure in worth_of(view, system):
        yield stated(figure)
        for index, part in enumerate(figure.parts):
            yield detail(part.label, "+" * (index > 0) + part.text)


def score(view: View, system: System) -> Iterator[Fact]:
    figure = worth(view.rules, view.empire.race, system)
    yield headline("Worth", f"{figure.text}/{IDEAL}", figure, figure.value / IDEAL)._replace(leading=True)
    for part in figure.parts:
        yield detail(part.label, f"{part.value:+}")


def traits(view: View, system: System) -> Iterator[Fact]:
    for trait in (view.rules.traits[key] for key in system.traits):
        yield Fact([Span("✦ ", Ink.VIOLET), trait.name])
        if does := effects_text(view.rules, trait.effects):
            yield detail(does)
        if trait.productivity:
            yield detail(f"A new colony starts with {trait.productivity} Productivity.")


def foreign_facts(view: View, foreign: ForeignColony) -> Iterator[Fact]:
    """Yields the facts of another's colony. Its people may be of a race that the owner conquered."""
    people, owner = view.rules.races[foreign.race], _ruler(view, foreign)
    yield Fact(Span(foreign.name, Ink(owner.hue), bold=True))
    yield detail("An independent power" if foreign.seat is None else "A rival empire")
    yield Fact(f"{people.name} Census", Span(str(foreign.census), Ink.BRIGHT, bold=True))
    if people != owner:
        yield detail(f"Under {owner.name} rule")


def ruler_facts(view: View, foreign: ForeignColony) -> list[Fact]:
    return [Fact(""), Fact(Span(_ruler(view, foreign).about, Ink.DIM), hang="")]


def _ruler(view: View, foreign: ForeignColony) -> Race:
    rulers = (known.race for known in view.known_empires if known.seat == foreign.seat)
    return view.rules.races[next(rulers, foreign.race)]


def lanes(view: View, system: System, follow: Callable[[int], object]) -> Iterator[Fact]:
    def way(kind: LaneClass, name: str) -> Fact:
        return Fact([SAMPLES[kind], f" {name}"], Span(kind.value, Ink.DIM), aside=True)

    for lane in view.chart.exits[system.id]:
        beyond = lane.beyond(system.id)
        name = view.chart.systems[beyond].name + ", by wormhole" * (
            lane in wormholes_at(view.chart, system.id)
        )
        yield way(lane.kind, name)._replace(click=partial(follow, beyond))
    for unexplored_lane in view.chart.frontier.get(system.id, ()):
        yield way(unexplored_lane.kind, f"? {bearing(unexplored_lane.heading)}")
