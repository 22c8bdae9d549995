"""What the commander of an empire's fleets asks of its shipyards."""

from typing import NamedTuple

from engine.ai.planning_context import PlanningContext
from engine.ai.roles import Role, best_design, fleet_role
from engine.ai.war_map import WarMap, troop_strength
from engine.ai.ways import zeal
from engine.rules.fleets import UnitKind
from engine.state.fleet import Squad
from engine.units.squads import berths, size, warship_cost
from engine.war.restless import garrison_to_hold


class WarNeeds(NamedTuple):
    """What the fleets lack, beyond what they have. Garrisons and what is on order are not counted."""

    troops: int  # units to carry, for the hardest landing in view
    berths: int  # room for those troops, and for the troops and flights that are aboard already
    warships: int  # credits' worth, to outmatch the strongest force that threatens the empire


def war_needs(context: PlanningContext) -> WarNeeds:
    view, war_map = context.view, WarMap(context)
    line = [fleet for fleet in view.empire.fleets if fleet_role(view, fleet) is Role.LINE]
    squads = [squad for fleet in line for squad in fleet.squads]
    aboard, flights = (
        size(squad for squad in squads if view.designs[squad.design].kind is kind)
        for kind in (UnitKind.TROOPS, UnitKind.FLIGHT)
    )
    army = max(
        aboard, _army_wanted(war_map) * zeal(context) // 100
    )  # a conqueror lands on more than one front
    threat = war_map.stacks[0].cost if war_map.stacks else 0
    return WarNeeds(
        army - aboard,
        max(0, army + flights - berths(view.designs, squads)),
        max(0, threat * context.mind.margin // 100 - warship_cost(view.designs, line)),
    )


def _army_wanted(war_map: WarMap) -> int:
    """Returns the troops that would take and hold the largest colony of an enemy or, in peace, of anyone."""
    view, enemies = war_map.view, war_map.enemies
    targets = (system for system, host in view.foreign.items() if host.seat in enemies or not enemies)
    hardest = max(targets, key=lambda system: view.foreign[system].census, default=None)
    if hardest is None or (design := best_design(view, Role.GARRISON)) is None:
        return 0
    wanted = war_map.troops_needed(hardest, war_map.planner.siege_turns)
    if enemies:
        wanted += garrison_to_hold(view.rules, view.foreign[hardest].census) * war_map.planner.garrisons
    return -(-wanted * 100 // max(1, troop_strength(view, [Squad(design, 100)])))
