"""Splits and merges a planner's fleets, and loads its troops."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping

from engine.ai.ownership import has_players_stance
from engine.ai.planning_context import PlanningContext
from engine.ai.roles import Role, field_fleets, fleet_role, fleets_at, fleets_for, role_of
from engine.ai.strongholds import strongholds
from engine.base.records import Frozen, replace
from engine.fleets.moving import is_slow, why_cannot_move
from engine.orders.fleets import MergeFleets, SplitFleet, Transfer
from engine.orders.war import SetStance
from engine.rules.fleets import UnitKind
from engine.rules.war import Stance
from engine.state.colony import Colony
from engine.state.fleet import HOSTILE_TASKS, Fleet, Squad, Task
from engine.units.patrols import full_patrol
from engine.units.squads import berths, cargo, is_idle, size
from engine.view.own import View
from engine.war.restless import units_to_hold


def merge_fleets(context: PlanningContext) -> None:
    """Merges the fleets in the field that are in one system, and likewise the garrisons.

    Those that are sent against different targets stay apart, and so do those that are bound for repairs.
    A governor also keeps Slow ships apart from what would pin them, since the player may want to move them.
    """
    for fleet in fleets_for(context.view, Role.LINE):
        _leave_behind(context, fleet)
    for alike in (field_fleets(context.view), fleets_for(context.view, Role.GARRISON)):
        together: dict[tuple[int, bool], list[Fleet]] = defaultdict(list)
        for fleet in alike:
            if fleet.task is not Task.REPAIR and context.commands(fleet):
                is_pinned = context.governing and why_cannot_move(context.view, fleet) is not None
                together[fleet.system, is_pinned].append(fleet)
        for fleets in (fleets for fleets in together.values() if fleets[1:]):
            leader = max(fleets, key=lambda f: (f.task in HOSTILE_TASKS, size(f.squads)))
            for fleet in fleets:
                if fleet is not leader and (fleet.task not in HOSTILE_TASKS or fleet.goal == leader.goal):
                    context.give_first(MergeFleets(fleet.id, leader.id))


def detach(context: PlanningContext, fleet: Fleet, squads: Iterable[Squad], why: str = "") -> Fleet | None:
    """Splits these units off, and returns the new fleet, or None if they cannot go."""
    units = Counter[str]()
    for squad in squads:
        units[squad.design] += squad.count
    if not context.give_first(SplitFleet(fleet.id, Frozen(+units)), why=why):
        return None
    new = context.view.empire.fleets[-1]
    if not has_players_stance(context.view, fleet):
        _note_stance(context, new.id)
    return new


def take_stance(context: PlanningContext, fleet: Fleet, stance: Stance, why: str) -> None:
    """Changes the fleet's stance, unless the player chose it."""
    is_free = not (context.governing and has_players_stance(context.view, fleet))
    if is_free and context.give_first(SetStance(fleet.id, stance), why=why):
        _note_stance(context, fleet.id)


def _note_stance(context: PlanningContext, fleet: int) -> None:
    if context.governing:
        empire = context.view.empire
        record = replace(empire.governing, stances=empire.governing.stances | {fleet})
        context.view = context.view.of(replace(empire, governing=record))


def patrol_wanted(view: View, colony: Colony) -> int:
    return max(1, full_patrol(view, colony.system, colony).value)


def _leave_behind(context: PlanningContext, fleet: Fleet) -> None:
    """Leaves at a colony what would hold the fleet there: bases, Slow ships, and troops with no berth."""
    view = context.view
    if (is_slow(view, fleet) or why_cannot_move(view, fleet)) and view.empire.colony(fleet.system):
        staying = [s for s in fleet.squads if role_of(view.designs[s.design]) is Role.GARRISON]
        if (left := detach(context, fleet, staying)) and context.governing and why_cannot_move(view, left):
            detach(context, left, (s for s in staying if view.designs[s.design].kind is UnitKind.SHIP))


def garrison_for(view: View, colony: Colony) -> int:
    """Returns how many troops stay behind, so that the colony does not fall to the first ship that calls."""
    if colony.restless:
        return units_to_hold(view, colony)
    if colony.system in strongholds(view):
        return colony.census
    return colony.census // view.rules.planners.arms.garrison_census


def empty_berths(view: View, fleet: Fleet) -> int:
    return berths(view.designs, fleet.squads) - cargo(view.designs, fleet.squads)


def spare_troops(view: View) -> dict[int, int]:
    """Returns the troops that each colony has beyond its garrison."""
    held = Counter[int]()
    for fleet in fleets_for(view, Role.GARRISON):
        held[fleet.system] += size(s for s in fleet.squads if view.designs[s.design].kind is UnitKind.TROOPS)
    return {c.system: held[c.system] - garrison_for(view, c) for c in view.empire.colonies if held[c.system]}


def embark(context: PlanningContext, fleet: Fleet) -> None:
    """Fills the berths with the troops that a colony can spare."""
    designs, port = context.view.designs, context.view.empire.colony(fleet.system)
    if port is None or (room := empty_berths(context.view, fleet)) <= 0:
        return
    for garrison in fleets_at(context.view, fleet.system, Role.GARRISON):
        troops = [squad for squad in garrison.squads if designs[squad.design].kind is UnitKind.TROOPS]
        units = Counter[str]()
        spare = min(room, size(troops) - garrison_for(context.view, port))
        for squad in sorted(troops, key=lambda squad: -designs[squad.design].anti_ship):
            if (count := min(spare - units.total(), squad.count)) > 0:
                units[squad.design] += count
        if units and context.give_first(Transfer(garrison.id, fleet.id, Frozen(units))):
            room -= units.total()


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
            role = fleet_role(context.view, fleet)
            if Role.SCOUT in units and role is not Role.SCOUT:
                context.give_first(SplitFleet(fleet.id, Frozen(units[Role.SCOUT])))
            if Role.GUARD in units and role is not Role.GUARD and not (landing and context.governing):
                _leave_patrol(context, fleet, units[Role.GUARD], keeps_rest=role is Role.LINE)


def _leave_patrol(context: PlanningContext, fleet: Fleet, ships: Mapping[str, int], keeps_rest: bool) -> None:
    """Splits off the cheapest ships. A fleet of the line gives up only those that the patrol lacks."""
    view, colony = context.view, context.view.empire.colony(fleet.system)
    lacking = sum(ships.values())
    if keeps_rest and colony:
        posted = sum(size(guard.squads) for guard in fleets_at(view, fleet.system, Role.GUARD))
        lacking = patrol_wanted(view, colony) - posted
    leaving = []
    for design, count in ships.items():
        if lacking > 0:
            leaving.append(Squad(design, min(count, lacking)))
            lacking -= count
    if leaving:
        detach(context, fleet, leaving)
