"""Concerns about warships that have no orders."""

from collections.abc import Iterator

from engine.attention.concerns import Concern, ConcernKind
from engine.attention.stakes import Scale
from engine.rules.fleets import UnitKind
from engine.rules.minds import Layer
from engine.state.fleet import Fleet, Readiness, Squad
from engine.units.squads import can_scout, is_garrison, is_idle, is_warship, size
from engine.view.own import View
from engine.war.expected_fights import besieged, is_hostile


def idle_war_fleets(view: View) -> Iterator[Concern]:
    """Yields each idle fleet whose warships cost more than a convoy, with their number.

    A fleet that holds a siege, guards the Beacon or faces an enemy of half its worth is at work.
    """
    if Layer.WAR in view.empire.governed:
        return
    scale, beacon = Scale(view), view.empire.beacon
    posts = {*besieged(view), *([beacon.system] if beacon else [])}
    for fleet in filter(is_idle, view.empire.fleets):
        if fleet.readiness is not Readiness.ACTIVE or fleet.system in posts or is_garrison(view, fleet):
            continue
        armed = _warships(view, fleet.squads)
        worth = scale.units(armed)
        scouts_only = all(can_scout(view.designs[squad.design]) for squad in armed)
        if worth > scale.convoy and not scouts_only and 2 * _enemy_beside(scale, fleet) < worth:
            yield Concern(ConcernKind.WAR_FLEET, fleet.system, fleet=fleet.id, amount=size(armed))


def _warships(view: View, squads: tuple[Squad, ...]) -> list[Squad]:
    armed = (squad for squad in squads if is_warship(view.designs, squad))
    return [squad for squad in armed if view.designs[squad.design].kind is not UnitKind.BASE]


def _enemy_beside(scale: Scale, fleet: Fleet) -> int:
    view = scale.view
    near = {fleet.system, *view.chart.neighbours[fleet.system]}
    return sum(
        scale.units(_warships(view, seen.squads))
        for seen in view.empire.sightings
        if seen.turn == view.turn and seen.system in near and is_hostile(view, seen.owner)
    )
