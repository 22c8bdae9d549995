"""Tech Levels, what an empire can build, and what its research costs."""

from collections.abc import Mapping
from functools import lru_cache

from engine.base.records import cache_last
from engine.colonies.effects import colony_view_of
from engine.colonies.output import output_of
from engine.galaxy.chart import Chart
from engine.rules.fleets import Design
from engine.rules.model import Rules
from engine.state.colony import Colony
from engine.state.projects import ProjectKind
from engine.state.sources import Sources
from engine.view.own import View

DESIGN_WORKS = ProjectKind.ADVANCE, ProjectKind.VARIANT


def tech_level(view: View) -> int:
    """Returns the Tech Level of the empire's latest advance."""
    return -(-view.empire.advances // view.rules.research.per_level)


def next_level(view: View, kind: ProjectKind) -> int:
    """Returns the Tech Level of the next advance or variant. An empire's first designs fill TL 0."""
    if kind is ProjectKind.VARIANT:
        return tech_level(view)
    return view.empire.advances // view.rules.research.per_level + 1


def advances_made(view: View) -> int:
    """Returns the advances made at the Tech Level that is being researched."""
    return view.empire.advances % view.rules.research.per_level


def own_designs(view: View) -> dict[str, Design]:
    """Returns the designs that the empire has researched, the oldest first."""
    return {key: design for key, design in view.designs.items() if design.seat == view.empire.seat}


def buildable(view: View) -> Mapping[str, Design]:
    return designs_open_to(view.rules, view.empire.seat, view.empire.race)


@lru_cache(maxsize=32)
def designs_open_to(rules: Rules, seat: int, race: str) -> Mapping[str, Design]:
    """Returns what an empire can build: everyone's designs, its race's up to TL 0, its own and any bought."""
    given = {
        key: design
        for key, design in rules.designs.items()
        if design.seat is None and (design.race is None or (design.race == race and design.level <= 0))
    }
    return given | {
        key: design for key, design in rules.designs.items() if design.seat == seat or seat in design.licensed
    }


def total_output(view: View) -> int:
    """Returns the empire's output, which is at least 1 so that no advance is free."""
    return _total_output(
        view.empire.seat, view.rules.without_designs, view.chart, view.empire.colonies, view.held_sources
    )


@cache_last(lambda seat, *_: seat)
def _total_output(seat: int, rules: Rules, chart: Chart, colonies: tuple[Colony, ...], held: Sources) -> int:
    return max(1, sum([output_of(colony_view_of(rules, chart.systems[c.system], c, held)) for c in colonies]))
