"""A system's own defence, and the others' forces that could reach it in one jump."""

from typing import NamedTuple

from engine.rules.fleets import UnitKind
from engine.state.fleet import Readiness
from engine.state.secrets import guarded
from engine.state.war import NATIVES, RAIDERS, Sighting
from engine.units.strength import strength
from engine.view.own import View
from engine.war.expected_fights import is_hostile_at


class Force(NamedTuple):
    """Strengths in space and on the ground."""

    space: int
    ground: int


class Threat(NamedTuple):
    sighting: Sighting
    force: Force
    hostile: bool


def defence(view: View, system: int) -> Force:
    """Returns the strength of the empire's active units in a system."""
    fleets = (f for f in view.empire.fleets if f.system == system and f.readiness is Readiness.ACTIVE)
    squads = [squad for fleet in fleets for squad in fleet.squads]
    return Force(strength(view.designs, squads), strength(view.designs, squads, troops=True))


def threats_to(view: View, system: int) -> list[Threat]:
    """Returns the armed forces last seen within a jump of a system, hostile and strongest first.

    Peaceful natives, bases and forces bound by a treaty attack nobody. Troops need ships to come in.
    """
    reach, threats = {system, *view.chart.neighbours[system]}, []
    lairs = guarded(view.empire.secrets) - {system}
    for seen in view.empire.sightings:
        if seen.owner == RAIDERS and seen.system in lairs:
            continue  # a secret's guards never leave it
        hostile = is_hostile_at(view, seen.system, seen.owner)
        if seen.system not in reach or (seen.owner == NATIVES and not hostile) or view.has_pact(seen.owner):
            continue
        mobile = [squad for squad in seen.squads if view.designs[squad.design].kind is not UnitKind.BASE]
        force = Force(strength(view.designs, mobile), strength(view.designs, mobile, troops=True))
        if force.space:
            threats.append(Threat(seen, force, hostile))
    return sorted(threats, key=lambda threat: (not threat.hostile, -threat.force.space))
