"""What the commander of an empire's fleets asks of its shipyards."""

from typing import NamedTuple

from engine.ai.planning_context import PlanningContext
from engine.ai.roles import Role, best_design, fleet_role
from engine.ai.war_map import WarMap, troop_strength
from engine.ai.ways import zeal
from engine.rules.fleets import UnitKind
from engine.state.fleet import Fleet, Squad
from engine.units.squads import berths, cargo, size, warship_cost
from engine.view.own import View
from engine.war.restless import garrison_to_hold


class WarNeeds(NamedTuple):
    """What the fleets lack, beyond what they have. Garrisons and what is on order are not counted."""

    troops: int  # units to carry, for the hardest landing in view
    berths: int  # room for those troops, and for the troops and flights that are aboard already
    warships: int  # credits' worth, to outmatch the strongest force that threatens the empire


def war_needs(context: PlanningContext) -> WarNeeds:
    view, war_map = context.view, WarMap(context)
    line = _line(view)
    squads = [squad for fleet in line for squad in fleet.squads]
    troops = troops_lacking(context)
    threat = war_map.stacks[0].cost if war_map.stacks else 0
    return WarNeeds(
        troops,
        max(0, troops + cargo(view.designs, squads) - berths(view.designs, squads)),
        max(0, threat * context.mind.margin // 100 - warship_cost(view.designs, line)),
    )


def troops_lacking(context: PlanningContext) -> int:
    """Returns the `troops` of `war_needs`, which is all that most yard orders ask."""
    designs = context.view.designs
    squads = (squad for fleet in _line(context.view) for squad in fleet.squads)
    aboard = size(squad for squad in squads if designs[squad.design].kind is UnitKind.TROOPS)
    # A conqueror lands on more than one front.
    return max(0, _army_wanted(WarMap(context)) * zeal(context) // 100 - aboard)


def _line(view: View) -> list[Fleet]:
    return [fleet for fleet in view.empire.fleets if fleet_role(view, fleet) is Role.LINE]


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
