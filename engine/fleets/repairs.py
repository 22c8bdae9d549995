"""Where a worn fleet can be repaired, and the projects that do it."""

from collections.abc import Callable, Iterator
from operator import itemgetter

from engine.base.records import cache_last, replace
from engine.fleets.moving import voyage
from engine.projects.catalogue import PROJECT_RULES
from engine.projects.kind import Slot
from engine.projects.queue_listings import LARGEST_BATCH
from engine.state.colony import Colony
from engine.state.draft import Draft
from engine.state.fleet import Fleet, Task
from engine.state.projects import Plan, Project, ProjectKind, Queue
from engine.view.own import View

_REFIT = PROJECT_RULES[ProjectKind.REFIT]
_Merit = tuple[int, bool]  # the least is the best


def nearest_repairs(view: View, fleet: Fleet) -> int | None:
    """Returns the nearest of the colonies that can repair the most of this fleet.

    For a sound fleet, any colony will do. One with no Productivity makes no industry, and is the last resort.
    """
    worn = any(squad.is_worn for squad in fleet.squads)
    mended: dict[frozenset[str], int] = {}  # colonies differ in this only by their shipyards

    def rank(colony: Colony) -> _Merit:
        if not worn:
            return 0, not colony.productivity
        yards = view.rules.shipyards.intersection([built.building for built in colony.buildings])
        if yards not in mended:
            mended[yards] = len(list(_possible_repairs(view, fleet, colony)))
        return -mended[yards], not colony.productivity

    # The fewest turns in which it could come out of a gate.
    gates, rings = view.aids.gates, view.chart.ripple_from(fleet.system).rings()
    to_gates = (away for away, ring in rings if not gates.isdisjoint(ring)) if gates else iter(())
    by_gate = 1 + (next(to_gates, 2 * len(view.chart.systems)) + 1) // 2
    best: tuple[_Merit, int, int] | None = None
    # Nothing betters a colony with industry for a sound fleet, so the search for one need not go far.
    for merit, away, system in _by_merit(view, fleet.system, rank, None if worn else (0, False)):
        # Without gates no fleet makes more than two jumps a turn, so most colonies need no route.
        if best and (merit, view.turn + (0 if gates else (away + 1) // 2)) >= best[:2]:
            break
        if best and view.turn + min((away + 1) // 2, by_gate + (system not in gates)) > best[1]:
            if view.turn + min((away + 1) // 2, by_gate) > best[1]:
                break
        elif trip := voyage(view, fleet, system):
            found = merit, trip.arrival, system
            best = min(best or found, found)
    return best and best[2]


def _by_merit(
    view: View, start: int, rank: Callable[[Colony], _Merit], top: _Merit | None
) -> Iterator[tuple[_Merit, int, int]]:
    """Yields each colony's merit, jumps and system, the best and nearest first. None ranks above `top`."""
    colonies, places = view.empire.colonies, _places(view.empire.colonies)
    rest = []
    for away, ring in view.chart.ripple_from(start).rings():
        for place in sorted([places[system] for system in ring if system in places]):
            ranked = rank(colonies[place]), away, colonies[place].system
            if ranked[0] == top:
                yield ranked
            else:
                rest.append(ranked)
    yield from sorted(rest, key=itemgetter(0))


@cache_last(lambda colonies: None)
def _places(colonies: tuple[Colony, ...]) -> dict[int, int]:
    return {colony.system: place for place, colony in enumerate(colonies)}


def sent_for_repair(view: View, fleet: Fleet) -> Fleet | None:
    """Returns the fleet with orders to go for repairs, or None if no colony in reach can help it."""
    colony = view.empire.colony(nearest_repairs(view, fleet))
    if colony is None or not any(_possible_repairs(view, fleet, colony)):
        return None
    return replace(fleet.holding(), task=Task.REPAIR).bound(colony.system)


def _possible_repairs(view: View, fleet: Fleet, colony: Colony) -> Iterator[Plan]:
    """Yields the repairs that this colony could take on, if the fleet were there."""
    if any(squad.is_worn for squad in fleet.squads):
        docked = view.of(replace(view.empire, fleets=(replace(fleet, system=colony.system),)))
        for plan in _REFIT.plans(docked, colony, Queue(colony.system)):
            if not _REFIT.obstacle(Slot(docked, Queue(colony.system), plan, 0, colony)):
                yield plan


def queue_repairs(view: View, draft: Draft, fleet: Fleet) -> bool:
    """Queues the repairs that the fleet needs where it is, and returns whether it needs any."""
    colony, queue = draft.colonies.get(fleet.system), Queue(fleet.system)
    plans = list(_possible_repairs(view, fleet, colony)) if colony else []
    for plan in plans:
        projects = draft.projects(queue)
        ahead = sum(project.count for project in projects if project.plan == plan)
        if (count := _REFIT.waiting(Slot(view, queue, plan, ahead, colony)) or 0) > 0:
            batch = Project(draft.new_id(), plan, count=min(count, LARGEST_BATCH))
            draft.set_projects(queue, (*projects, batch))
    return bool(plans)
