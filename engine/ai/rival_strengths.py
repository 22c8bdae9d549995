"""How a planner weighs its own empire against another, from what it can see."""

from collections import Counter

from engine.ai.roles import field_fleets, strength
from engine.ai.war_map import roving
from engine.state.fleet import Readiness
from engine.view.own import View


def known_census(view: View) -> Counter[int]:
    known = Counter[int]()
    for host in view.foreign.values():
        if host.seat is not None:
            known[host.seat] += host.census
    return known


def own_strength(view: View) -> int:
    """Returns the strength of its fleets in the field, and of those that it could wake."""
    asleep = [fleet for fleet in view.empire.fleets if fleet.readiness is not Readiness.ACTIVE]
    return strength(view.designs, (s for fleet in (*field_fleets(view), *asleep) for s in fleet.squads))


def estimated_strength(view: View, seat: int) -> int:
    """Estimates an empire's strength by its fleets seen of late, or by its people if that is more."""
    since = view.turn - view.rules.planners.war.stale
    lately = (s for s in view.empire.sightings if s.owner == seat and s.turn > since)
    seen = (squad for sighting in lately for squad in roving(view, sighting))
    return max(
        strength(view.designs, seen),
        known_census(view)[seat] * view.rules.planners.diplomacy.army_per_census,
    )
