"""Other empires' warships that stand within a jump of a colony, and whether they outweigh its own."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from engine.rules.fleets import UnitKind
from engine.state.fleet import Readiness, Squad
from engine.state.war import Sighting
from engine.units.squads import can_scout, is_warship
from engine.units.strength import strength
from engine.view.own import View
from engine.war.expected_fights import is_hostile


class Massing(NamedTuple):
    """Warships near a colony.

    `colony` is where they are, or the worst guarded beside it. `weight` is their cost.
    """

    sighting: Sighting
    colony: int
    ships: int
    guards: int
    weight: int
    outguns: bool = True


def massings(view: View) -> list[Massing]:
    """Returns the threats in sight, heaviest first. Forces bound by a treaty of peace are left out."""
    return [force for force in forces_near(view) if force.outguns]


def forces_near(view: View) -> list[Massing]:
    """Returns the same, with the forces that a colony's guard outweighs."""
    return sorted(_forces_near(view), key=lambda massing: -massing.weight)


def strengths(view: View, massing: Massing) -> tuple[int, int]:
    """Returns the strength of the force, and that of the colony's guard."""
    present = (fleet for fleet in view.empire.fleets if fleet.system == massing.colony)
    guard = (squad for fleet in present if fleet.readiness is Readiness.ACTIVE for squad in fleet.squads)
    return strength(view.designs, massing.sighting.squads), strength(view.designs, guard)


def hostile_at(view: View, system: int) -> list[Sighting]:
    """Returns the forces of enemies and raiders that are seen in a system now."""
    here = (seen for seen in view.empire.sightings if seen.system == system and seen.turn == view.turn)
    return [seen for seen in here if is_hostile(view, seen.owner)]


def is_only_exploring(view: View, massing: Massing) -> bool:
    """Returns whether its warships are no more than a party of Scouts, of an empire that is not hostile."""
    seen = massing.sighting
    if massing.weight > view.rules.fleets.explore_die * view.rules.war.scout_hull:
        return False
    armed = (view.designs[squad.design] for squad in seen.squads if is_warship(view.designs, squad))
    return all(map(can_scout, armed)) and not is_hostile(view, seen.owner)


def _forces_near(view: View) -> Iterator[Massing]:
    empire = view.empire
    guards: dict[int, list[Squad]] = {colony.system: [] for colony in empire.colonies}
    for fleet in empire.fleets:
        if fleet.system in guards and fleet.readiness is Readiness.ACTIVE:
            guards[fleet.system] += fleet.squads
    for seen in empire.sightings:
        if seen.turn < view.turn or seen.owner < 0 or view.has_pact(seen.owner):
            continue
        reach = [seen.system] if seen.system in guards else view.chart.neighbours[seen.system]
        if not (near := [system for system in reach if system in guards]):
            continue
        mobile = (squad for squad in seen.squads if view.designs[squad.design].kind is not UnitKind.BASE)
        ships, weight = _warships(view, mobile)
        if weight >= view.rules.warnings.massed:
            colony = min(near, key=lambda system: _warships(view, guards[system])[1])
            ours, our_weight = _warships(view, guards[colony])
            yield Massing(seen, colony, ships, ours, weight, weight > our_weight)


def _warships(view: View, squads: Iterable[Squad]) -> tuple[int, int]:
    """Returns the number of warships and their cost."""
    armed = [squad for squad in squads if is_warship(view.designs, squad)]
    return sum(s.count for s in armed), sum(s.count * view.designs[s.design].price for s in armed)
