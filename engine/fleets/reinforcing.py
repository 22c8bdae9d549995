"""What a fleet lacks of its wanted make-up, and the yards that would get that to it soonest."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction

from engine.base.amounts import UNIT
from engine.base.records import Record, replace
from engine.colonies.output import shipyard_work
from engine.fleets.joining import leaders
from engine.fleets.moving import voyage
from engine.projects.catalogue import PROJECT_RULES, priced
from engine.research.tech_levels import designs_open_to
from engine.rules.economy import INDUSTRY
from engine.rules.fleets import UnitKind
from engine.state.colony import Colony
from engine.state.fleet import Fleet, Squad
from engine.state.projects import Plan, Project, ProjectKind
from engine.units.launching import rallies
from engine.units.loading import is_only_cargo
from engine.units.squads import has_hull, size
from engine.view.own import View


class Muster(Record, frozen=True):
    """How a fleet stands in one design."""

    design: str
    wanted: int
    present: int
    coming: int  # on their way to join it
    queued: int

    @property
    def missing(self) -> int:
        return max(0, self.wanted - self.present - self.coming - self.queued)


class Batch(Record, frozen=True):
    system: int
    design: str
    count: int


def wantable(view: View) -> list[str]:
    """Returns the designs that the empire can build and that can travel, the most advanced first."""
    designs = designs_open_to(view.rules, view.empire.seat, view.empire.race)
    kinds = [UnitKind.SHIP, UnitKind.FLIGHT, UnitKind.TROOPS, UnitKind.CONVOY]
    mobile = (key for key in designs if designs[key].kind in kinds)
    return sorted(mobile, key=lambda key: (kinds.index(designs[key].kind), -designs[key].level))


def _on_order(view: View, fleet: Fleet) -> Iterator[tuple[Colony, Project]]:
    """Yields the projects that were ordered for the fleet, and those of yards that rally on it."""
    for colony in view.empire.colonies:
        draws = colony.rally is not None and colony.rally.fleet == fleet.id
        for project in colony.queue:
            if project.plan.kind is ProjectKind.UNIT:
                drawn = draws and project.fleet is None and rallies(view, str(project.plan.what))
                if drawn or project.fleet == fleet.id:
                    yield colony, project


def muster(view: View, fleet: Fleet) -> list[Muster]:
    """Returns a line for each design in the fleet's make-up."""
    fleets, coming, queued = {f.id: f for f in view.empire.fleets}, Counter[str](), Counter[str]()
    for other in fleets.values():
        for squad in other.squads if fleet.id in leaders(fleets, other) else ():
            coming[squad.design] += squad.count
    for _, project in _on_order(view, fleet):
        queued[str(project.plan.what)] += project.count
    return [Muster(key, n, fleet.count(key), coming[key], queued[key]) for key, n in fleet.wanted.items()]


def missing(view: View, fleet: Fleet) -> int:
    return sum(line.missing for line in muster(view, fleet)) if fleet.wanted else 0


def stranded(view: View, fleet: Fleet) -> dict[int, int]:
    """Returns how many flights and troops wait for the fleet, by system, with no berth on order there."""
    fleets, waiting = {f.id: f for f in view.empire.fleets}, Counter[int]()
    for other in fleets.values():
        is_elsewhere = other.system not in (fleet.system, fleet.goal)
        if is_elsewhere and other.joins == fleet.id and is_only_cargo(view.designs, other):
            waiting[other.system] += size(other.squads)
    for colony, project in _on_order(view, fleet):
        waiting[colony.system] -= max(0, _berths_added(view, str(project.plan.what))) * project.count
    return dict(+waiting)


@dataclass
class _Yard:
    colony: Colony
    backlog: int  # the industry that the player's projects there still need
    berths: int  # to spare, in the ships that it is building for the fleet


def best_batches(view: View, fleet: Fleet) -> list[Batch]:
    """Shares what is missing among the colonies, each unit to the one that would get it there soonest.

    Flights and troops cannot travel alone. They are built where the fleet lies, or else beside ships that
    will have berths for them, if they can be. What no colony can build is left out.
    """
    yards = {c.system: _Yard(c, _backlog(view, c), 0) for c in view.empire.colonies if not c.blockaded}
    for colony, project in _on_order(view, fleet):
        if colony.system in yards:
            yards[colony.system].berths += _berths_added(view, str(project.plan.what)) * project.count
    able = wantable(view)
    lines = [line for line in muster(view, fleet) if line.missing and line.design in able]
    lines.sort(key=lambda line: (not has_hull(view.designs[line.design]), -view.designs[line.design].price))
    return [batch for line in lines for batch in _shared(view, fleet, line, yards)]


def cost_of(view: View, batches: Iterable[Batch]) -> dict[str, int]:
    cost = Counter[str]()
    for batch in batches:
        cost.update({good: amount * batch.count for good, amount in view.designs[batch.design].cost.items()})
    return dict(cost)


def _berths_added(view: View, key: str) -> int:
    return view.designs[key].carries if has_hull(view.designs[key]) else -1


def _backlog(view: View, colony: Colony) -> int:
    ahead = tuple(p for p in colony.queue if not p.paused and p.id not in view.empire.governing.projects)
    costs = priced(view.rules, colony, ahead)
    return sum(max(0, cost.get(INDUSTRY, 0) - project.paid.get(INDUSTRY, 0)) for project, cost in costs)


def _shared(view: View, fleet: Fleet, line: Muster, yards: dict[int, _Yard]) -> list[Batch]:
    design, paces, trips = view.designs[line.design], {}, {}
    needs_yard = PROJECT_RULES[ProjectKind.UNIT].needs_yard(view.rules, Plan(ProjectKind.UNIT, line.design))
    for system, yard in yards.items():
        pace = (
            shipyard_work(view.at(yard.colony))
            if needs_yard
            else max(UNIT, yard.colony.stock.get(INDUSTRY, 0))
        )
        new = replace(fleet, system=system, squads=(Squad(line.design, 1),))
        if pace and (trip := voyage(view, new, fleet.goal)):
            paces[system], trips[system] = pace, len(trip.legs)
    work, counts = design.cost.get(INDUSTRY, 0), Counter[int]()

    def lateness(system: int) -> tuple[bool, Fraction, int]:
        stranded = not has_hull(design) and system != fleet.goal and yards[system].berths <= 0
        return stranded, Fraction(yards[system].backlog + work, paces[system]) + trips[system], system

    for _ in range(line.missing if paces else 0):
        counts[system := min(paces, key=lateness)] += 1
        yards[system].backlog += work
        yards[system].berths += _berths_added(view, line.design)
    return [Batch(system, line.design, count) for system, count in counts.items()]
