"""Forces at everyday work, which a map or a list can leave out."""

from enum import StrEnum

from engine.galaxy import worth
from engine.state.fleet import Fleet, Readiness, Task
from engine.state.war import Sighting
from engine.units.patrols import full_patrol, is_guard
from engine.units.squads import is_garrison, is_warship, size
from engine.view.own import View


class Routine(StrEnum):
    PATROL = "patrol"
    TRADE = "trade"
    GARRISON = "garrison"


def routine(view: View, fleet: Fleet) -> Routine | None:
    """Returns the fleet's everyday work, if it has any. More than two full patrols make an army."""
    if fleet.readiness is not Readiness.ACTIVE:
        return None
    if fleet.task is Task.TRADE:
        return Routine.TRADE
    if fleet.task is Task.PATROL:
        wanted = full_patrol(view, fleet.goal, view.empire.colony(fleet.goal)).value
        return Routine.PATROL if size(fleet.squads) <= 2 * wanted else None
    if is_garrison(view, fleet):
        return Routine.GARRISON
    return Routine.PATROL if is_guard(view, fleet) else None


def is_home_guard(view: View, seen: Sighting) -> bool:
    """Returns whether a force is at its owner's colony, with no more warships than patrol such a place."""
    host = view.foreign.get(seen.system)
    if host is None or host.owner != seen.owner:
        return False
    warships = size(squad for squad in seen.squads if is_warship(view.designs, squad))
    return warships <= host.census + worth.capacity(view.rules, view.chart.systems[seen.system]).value
