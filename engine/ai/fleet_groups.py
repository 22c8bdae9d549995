"""Splits and merges a planner's fleets, posts its patrols and loads its troops."""

from collections import Counter, defaultdict

from engine.ai.planning_context import FLEETS, PlanningContext
from engine.ai.roles import Role, fleet_role, fleets_at, fleets_for, role_of
from engine.base.records import Frozen
from engine.fleets.moving import is_slow, why_cannot_move
from engine.orders.fleets import MergeFleets, Patrol, SplitFleet, Transfer
from engine.rules.fleets import UnitKind
from engine.state.colony import Colony
from engine.state.fleet import Fleet
from engine.units.patrols import guards
from engine.units.squads import berths, cargo, is_idle, size
from engine.view.own import View
from engine.war.restless import units_to_hold


def merge_by_role(context: PlanningContext) -> None:
    """Merges the fleets in one system that have the same role."""
    for fleet in fleets_for(context.view, Role.LINE):
        _leave_behind(context, fleet)
    # A merger leaves the fleets of other roles as they were.
    for alike in [fleets_for(context.view, wanted) for wanted in (Role.LINE, Role.GUARD, Role.GARRISON)]:
        first: dict[tuple[int, int], Fleet] = {}
        for fleet in sorted(filter(context.commands, alike), key=is_idle):
            if (leader := first.setdefault((fleet.system, fleet.goal), fleet)) is not fleet:
                context.give_first(MergeFleets(fleet.id, leader.id))
    for fleet in filter(is_idle, fleets_for(context.view, Role.GUARD)):
        posts = (s for s in context.view.chart.jumps_from(fleet.system) if context.view.empire.colony(s))
        if (post := next(posts, None)) is not None:
            context.give_first(Patrol(fleet.id, post), why=f"put {FLEETS} on patrol, to keep raiders off")


def _leave_behind(context: PlanningContext, fleet: Fleet) -> None:
    """Leaves at a colony what would hold the fleet there: bases, Slow ships, and troops with no berth."""
    view = context.view
    if (is_slow(view, fleet) or why_cannot_move(view, fleet)) and view.empire.colony(fleet.system):
        staying = Counter[str]()
        for squad in fleet.squads:
            if role_of(view.designs[squad.design]) is Role.GARRISON:
                staying[squad.design] += squad.count
        context.give_first(SplitFleet(fleet.id, Frozen(staying)))


def lend_patrols(context: PlanningContext) -> None:
    """Lends a patrol to each colony too young to build its own, since raiders who meet nobody stay."""
    view, raids = context.view, context.view.rules.raids
    wanted, present = (
        raids.die + context.planners.war.spare_guards + view.turn // raids.bolder_every,
        guards(view),
    )
    coming = {fleet.goal for fleet in fleets_for(view, Role.GUARD) if fleet.destination is not None}
    bare = (
        c.system for c in view.empire.colonies if not c.blockaded and present.get(c.system, 0) * 2 < wanted
    )
    for system in [system for system in bare if system not in coming and raids.chance][
        : context.planners.war.postings
    ]:
        jumps, present = context.view.chart.jumps_from(system), guards(context.view)
        lenders = (
            (jumps[fleet.system], fleet.id, squad.design)
            for fleet in fleets_for(context.view, Role.GUARD)
            for squad in fleet.squads
            if fleet.destination is None and fleet.system in jumps and squad.count > wanted
            if present.get(fleet.system, 0) >= 2 * wanted and context.commands(fleet)
        )
        if (nearest := min(lenders, default=None)) is None:
            continue
        _, lender, design = nearest
        if context.give_first(SplitFleet(lender, Frozen({design: wanted}))):
            name = view.chart.systems[system].name
            why = f"sent {FLEETS} to patrol {name}, where raiders would meet too few ships"
            context.give_first(Patrol(context.view.empire.fleets[-1].id, system), why=why)


def garrison_for(view: View, colony: Colony) -> int:
    """Returns how many troops stay behind, so that the colony does not fall to the first ship that calls."""
    if colony.restless:
        return units_to_hold(view, colony)
    at_home = colony.system == view.empire.home
    return colony.census if at_home else colony.census // view.rules.planners.arms.garrison_census


def empty_berths(view: View, fleet: Fleet) -> int:
    return berths(view.designs, fleet.squads) - cargo(view.designs, fleet.squads)


def embark(context: PlanningContext, fleet: Fleet) -> Fleet | None:
    """Fills the berths with the troops that a colony can spare."""
    designs, port = context.view.designs, context.view.empire.colony(fleet.system)
    if port is None or (room := empty_berths(context.view, fleet)) <= 0:
        return fleet
    for garrison in fleets_at(context.view, fleet.system, Role.GARRISON):
        troops = [squad for squad in garrison.squads if designs[squad.design].kind is UnitKind.TROOPS]
        units = Counter[str]()
        spare = min(room, size(troops) - garrison_for(context.view, port))
        for squad in sorted(troops, key=lambda squad: -designs[squad.design].anti_ship):
            if (count := min(spare - units.total(), squad.count)) > 0:
                units[squad.design] += count
        if units and context.give_first(Transfer(garrison.id, fleet.id, Frozen(units))):
            room -= units.total()
    return context.view.empire.fleet(fleet.id)


def split_by_role(context: PlanningContext) -> None:
    """Splits fleets whose ships have different roles. New ships arrive in whichever fleet is idle."""
    for fleet in context.view.empire.fleets:
        if len(fleet.squads) > 1 and is_idle(fleet) and context.view.empire.colony(fleet.system):
            units: dict[Role, dict[str, int]] = defaultdict(dict)
            for squad in fleet.squads:
                alike = units[role_of(context.view.designs[squad.design])]
                alike[squad.design] = alike.get(squad.design, 0) + squad.count
            # However cheap its warships are, a fleet with troops aboard keeps them as its escort.
            landing = any(
                context.view.designs[squad.design].kind is UnitKind.TROOPS for squad in fleet.squads
            )
            for leaving in (Role.SCOUT,) if landing and context.governing else (Role.SCOUT, Role.GUARD):
                if leaving in units and leaving is not fleet_role(context.view, fleet):
                    context.give_first(SplitFleet(fleet.id, Frozen(units[leaving])))
