"""The causes for which an empire can go to war."""

from collections.abc import Iterator

from engine.base.errors import Refused
from engine.diplomacy.memory import incidents
from engine.rules.memory import Deed
from engine.state.peace import Grievance, WarCause
from engine.state.relations import Relation
from engine.view.near_winners import must_be_stopped
from engine.view.own import View

_GRIEVANCES = {
    Deed.BROKEN_TREATY: Grievance.BETRAYAL,
    Deed.BETRAYAL: Grievance.BETRAYAL,
    Deed.BROKEN_DEAL: Grievance.BETRAYAL,
    Deed.ABANDONED: Grievance.BETRAYAL,
    Deed.FLEET_AT_BORDER: Grievance.FLEET,
    Deed.ATTACKED: Grievance.ATTACKS,
    Deed.COLONY_TAKEN: Grievance.LOST_COLONY,
    Deed.COVETED_SYSTEM: Grievance.COVETED,
    Deed.CORNERED_MARKET: Grievance.MARKET,
    Deed.EMBARGO: Grievance.MARKET,
    Deed.TOO_LARGE: Grievance.TOO_LARGE,
    Deed.THREATENED: Grievance.THREATS,
    Deed.DEFIED: Grievance.DEMAND,
}


def grievances(view: View, relation: Relation) -> list[WarCause]:
    """Returns this empire's real causes for war on the other, one of each kind, the weightiest first."""
    found: dict[Grievance, WarCause] = {}
    for cause in _causes(view, relation):
        found.setdefault(cause.grievance, cause)
    # A refused demand is seldom the root of a quarrel.
    return sorted(found.values(), key=lambda cause: cause.grievance is Grievance.DEMAND)


def _causes(view: View, relation: Relation) -> Iterator[WarCause]:
    seat = view.empire.seat
    other = relation.other(seat)
    theirs = [system for system, host in view.foreign.items() if host.seat == other]
    if must_be_stopped(view, other, seat):
        beacon = view.foreign_view.beacons.get(other)
        yield WarCause(Grievance.NEAR_VICTORY, beacon.system if beacon else None)
    if view.empire.home in theirs:
        yield WarCause(Grievance.LOST_COLONY, view.empire.home)
    for incident in incidents(relation, seat, view.turn):
        if grievance := _GRIEVANCES.get(incident.kind):
            yield WarCause(grievance, incident.system, incident.third)
    ours = {colony.system for colony in view.empire.colonies}
    for system in sorted(theirs):
        if not ours.isdisjoint(view.chart.neighbours[system]):
            yield WarCause(Grievance.BORDERS, system)


def stated_cause(view: View, relation: Relation, grievance: Grievance | None) -> WarCause:
    """Returns the cause of this kind or, if none is named, the weightiest. Raises Refused."""
    real = [*grievances(view, relation), WarCause(Grievance.NONE)]
    if cause := next((cause for cause in real if grievance in (None, cause.grievance)), None):
        return cause
    raise Refused(f"You have no such grievance. Give one of: {', '.join(c.grievance for c in real)}.")
