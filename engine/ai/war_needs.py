"""What the commander of an empire's fleets asks of its shipyards."""

from typing import NamedTuple

from engine.ai.planning_context import PlanningContext
from engine.ai.roles import Role, fleet_role
from engine.rules.fleets import UnitKind
from engine.state.wars_and_treaties import enemies_of
from engine.units.squads import berths, is_warship, size, warship_cost


class WarNeeds(NamedTuple):
    """What the fleets lack, beyond what they have. Garrisons and what is on order are not counted."""

    troops: int  # units to carry, for the hardest landing in view
    berths: int  # room for those troops, and for the troops and flights that are aboard already
    warships: int  # credits' worth, to outmatch the strongest force that threatens the empire


def war_needs(context: PlanningContext) -> WarNeeds:
    view, planner = context.view, context.planners.war
    line = [fleet for fleet in view.empire.fleets if fleet_role(view, fleet) is Role.LINE]
    squads = [squad for fleet in line for squad in fleet.squads]
    aboard, flights = (
        size(squad for squad in squads if view.designs[squad.design].kind is kind)
        for kind in (UnitKind.TROOPS, UnitKind.FLIGHT)
    )
    enemies = enemies_of(view.relations, view.empire.seat)
    hardest = max((h.census for h in view.foreign.values() if h.seat in enemies or not enemies), default=0)
    army = max(aboard, 2 * hardest * planner.to_invade // 100)
    seen = (s.squads for s in view.empire.sightings if s.owner >= 0 and not view.has_pact(s.owner))
    threat = max(
        (sum(s.count * view.designs[s.design].price for s in f if is_warship(view.designs, s)) for f in seen),
        default=0,
    )
    return WarNeeds(
        army - aboard,
        max(0, army + flights - berths(view.designs, squads)),
        max(0, threat * context.mind.margin // 100 - warship_cost(view.designs, line)),
    )
