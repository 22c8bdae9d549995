"""Has the governor of war lift a small blockade with ships from a patrol, when no fleet will."""

from collections.abc import Iterator, Set

from engine.ai.fleet_groups import detach
from engine.ai.planning_context import FLEETS, PlanningContext
from engine.ai.roles import Role, fleet_role, fleets_for
from engine.ai.war_map import Force, WarMap, scaled
from engine.base.records import replace
from engine.orders.fleets import Patrol
from engine.state.fleet import Fleet, Task
from engine.units.squads import size

_SHARES = 25, 50, 75  # percents of a patrol, which always keeps some ships at its post


def relieve_from_patrols(context: PlanningContext, war_map: WarMap, answered: Set[int]) -> list[int]:
    """Sends what relief it can to the blockades that no fleet has `answered`, and returns the rest."""
    blockades = (s for s, colony in war_map.colonies.items() if colony.blockaded and s not in answered)
    return [system for system in blockades if not _relieve(context, war_map, system)]


def _relieve(context: PlanningContext, war_map: WarMap, system: int) -> bool:
    view = context.view
    patrols = [f for f in fleets_for(view, Role.GUARD) if f.task is Task.PATROL and context.commands(f)]
    if any(f.destination == system and _could_lift(war_map, f, system) for f in patrols):
        return True
    jumps = view.chart.jumps_from(system)
    lenders = (f for f in patrols if f.system in jumps and _can_lend(war_map, f))
    for lender in sorted(lenders, key=lambda fleet: (jumps[fleet.system], -size(fleet.squads))):
        for ships in _parts(lender):
            if _could_lift(war_map, replace(lender, squads=ships), system, war_map.planner.overkill):
                name = view.chart.systems[system].name
                why = f"sent {FLEETS} from a patrol to relieve {name}, where the foe is outmatched"
                sent = detach(context, lender, ships)
                return sent is not None and context.give_first(Patrol(sent.id, system), why=why)
    return False


def _can_lend(war_map: WarMap, patrol: Fleet) -> bool:
    is_posted = patrol.destination is None and patrol.system in war_map.colonies
    return is_posted and patrol.system not in war_map.dangers and not war_map.stack_near(patrol.system)


def _parts(patrol: Fleet) -> Iterator[Force]:
    parts = (scaled(patrol.squads, share) for share in _SHARES)
    return (part for part in parts if 0 < size(part) < size(patrol.squads))


def _could_lift(war_map: WarMap, fleet: Fleet, system: int, edge: int | None = None) -> bool:
    planner = war_map.planner
    if war_map.view.chart.jumps_from(system).get(fleet.system, planner.farthest + 1) > planner.farthest:
        return False
    is_enough = war_map.edge(fleet.squads, war_map.opposition(system)) >= (edge or planner.to_relieve)
    return is_enough and war_map.can_pass(fleet, system)


def players_relief(context: PlanningContext, war_map: WarMap, system: int) -> Fleet | None:
    """Returns the nearest of the player's own fleets that could lift the blockade."""
    view, jumps = context.view, context.view.chart.jumps_from(system)
    own = (f for f in view.empire.fleets if fleet_role(view, f) is Role.LINE and not context.commands(f))
    able = (fleet for fleet in own if _could_lift(war_map, fleet, system))
    return min(able, key=lambda fleet: (fleet.goal != system, jumps[fleet.system]), default=None)
