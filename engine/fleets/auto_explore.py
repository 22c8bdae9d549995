"""Which lane explorers try next: the nearest that they can come back from alive."""

from collections.abc import Iterator
from functools import cache
from itertools import islice

from engine.base.records import replace
from engine.fleets.barred_lanes import open_jumps
from engine.fleets.moving import Voyage, keeps_off_restricted, voyage
from engine.fleets.repairs import nearest_repairs
from engine.fleets.sight import dangers
from engine.fleets.supply import onward_reach, turns_left
from engine.galaxy.chart import UnexploredLane
from engine.galaxy.lane_speeds import is_restricted
from engine.state.fleet import Fleet, Task
from engine.state.war import RAIDERS
from engine.state.wars_and_treaties import enemies_of
from engine.units.strength import strength
from engine.view.own import View

_CONSIDERED = 24  # lanes, since each takes two routes to judge


def next_lane(view: View, fleet: Fleet) -> Fleet | None:
    """Returns the fleet with orders for its chosen lane or else the nearest, if one is in range."""
    onward, left = onward_reach(view), turns_left(view, fleet)
    settled = {colony.system for colony in view.empire.colonies}
    safe = onward.keys() | settled

    def exposed(trip: Voyage | None) -> int:
        return sum([leg[-1] not in safe for leg in trip.legs]) if trip else 0

    def way_back(system: int) -> Voyage | None:
        yard = nearest_repairs(view, there := replace(fleet, system=system))
        return None if yard is None else voyage(view, there, yard)

    def lasts(unexplored_lane: UnexploredLane, turns: int) -> bool:
        fed_beyond = onward.get(unexplored_lane.system, 0) > 0 and not is_restricted(
            unexplored_lane.kind, view.aids.pilots
        )
        spare = turns - (not fed_beyond) - (unexplored_lane.system not in safe)
        if spare < 0 or (out := voyage(view, fleet, unexplored_lane.system)) is None:
            return False
        spare -= exposed(out)
        return spare >= 0 and exposed(way_back(unexplored_lane.system)) <= spare

    @cache
    def is_adrift() -> bool:
        """Returns whether the fleet has no way to any colony, so that no lane is worse than another."""
        ports = (system for system in view.chart.jumps_from(fleet.system) if system in settled)
        return not any(voyage(view, fleet, port) for port in ports)

    def in_range(unexplored_lane: UnexploredLane) -> bool:
        if _is_barred_by_force(view, fleet, unexplored_lane.system):
            return False
        if left is not None and lasts(unexplored_lane, left):
            return True
        return (left is None or is_adrift()) and voyage(view, fleet, unexplored_lane.system) is not None

    for unexplored_lane in islice(_lanes(view, fleet), _CONSIDERED):
        if (
            fleet.insists and (unexplored_lane.system, unexplored_lane.heading) == (fleet.goal, fleet.heading)
        ) or in_range(unexplored_lane):
            return replace(fleet, task=Task.EXPLORE, heading=unexplored_lane.heading, resumes=False).bound(
                unexplored_lane.system
            )
    return None


def _is_barred_by_force(view: View, fleet: Fleet, system: int) -> bool:
    """Returns whether the way to that system meets hostile forces that were last seen to be stronger."""
    if not (hostile := dangers(view)) or (trip := voyage(view, fleet, system)) is None:
        return False
    held, owners = hostile.intersection(trip.route), {RAIDERS, *enemies_of(view.relations, view.empire.seat)}
    foes = (seen for seen in view.empire.sightings if seen.system in held and seen.owner in owners)
    return any(strength(view.designs, seen.squads) > strength(view.designs, fleet.squads) for seen in foes)


def _lanes(view: View, fleet: Fleet) -> Iterator[UnexploredLane]:
    chart, slow, hostile = view.chart, keeps_off_restricted(view, fleet), dangers(view)
    yield from (
        unexplored_lane
        for unexplored_lane in chart.frontier.get(fleet.goal, ())
        if unexplored_lane.heading == fleet.heading
    )
    # Counting the jumps from home too keeps Scouts from following one chain of lanes ever outward.
    from_fleet, from_home = open_jumps(view, fleet.system), chart.jumps_from(view.empire.home)
    ends = (system for system in from_fleet if system in chart.frontier and system not in view.barred)
    ranked = sorted(ends, key=lambda end: (end in hostile, from_fleet[end] + from_home.get(end, 0)))
    unexplored = [
        unexplored_lane
        for system in ranked
        for unexplored_lane in chart.frontier[system]
        if unexplored_lane.admits(slow)
    ]
    # Parties spread out: a lane that one elsewhere is trying comes last.
    others = (f for f in view.empire.fleets if f.task is Task.EXPLORE and f.system != fleet.system)
    tried = {(other.goal, other.heading) for other in others}
    yield from sorted(
        unexplored[:_CONSIDERED],
        key=lambda unexplored_lane: (unexplored_lane.system, unexplored_lane.heading) in tried,
    )
