"""Stops a rival's fleets that would blunder into an enemy's stack."""

from engine.ai.planning_context import PlanningContext
from engine.ai.roles import Role, fleet_role
from engine.ai.war_map import WarMap
from engine.fleets.moving import voyage
from engine.orders.fleets import MoveFleet
from engine.state.fleet import HOSTILE_TASKS


def hold_back(context: PlanningContext) -> None:
    """Halts each fleet whose next jumps lead into a stack that would crush it, unless it was sent to fight.

    A route goes round known foes only if the way round is short, and convoys and Scouts plan no further.
    """
    view = context.view
    if context.governing or not view.is_at_war:
        return
    war_map = WarMap(context)
    if not (stacks := {stack.system: stack.squads for stack in war_map.enemy_stacks}):
        return
    for fleet in view.empire.fleets:
        if fleet.destination is None or fleet.task in HOSTILE_TASKS or fleet.system in stacks:
            continue
        if stacks.keys().isdisjoint(_within_two_jumps(war_map, fleet.system)):
            continue
        trip = voyage(view, fleet, fleet.destination)
        for stop in trip.legs[0] if trip and trip.legs else ():
            joins_others = fleet_role(view, fleet) is Role.LINE and stop == fleet.destination
            if stop in stacks and not joins_others:
                if war_map.edge(fleet.squads, stacks[stop]) < war_map.planner.to_stay:
                    context.give_first(MoveFleet(fleet.id, fleet.system))
                break


def _within_two_jumps(war_map: WarMap, system: int) -> set[int]:
    beside = war_map.view.chart.neighbours
    return {far for near in beside[system] for far in (near, *beside[near])}
