"""The planner of war. Fleets take the missions that they are equal to, and the rest gather at the front."""

from engine.ai.air_wings import load_flights
from engine.ai.assignments import Assignments
from engine.ai.fleet_groups import embark, merge_fleets
from engine.ai.missions import list_missions
from engine.ai.mustering import Muster
from engine.ai.ownership import courted
from engine.ai.patrol_posts import lend_patrols, post_lookouts, post_patrols, recall_lookouts
from engine.ai.patrol_relief import players_relief, relieve_from_patrols
from engine.ai.planning_context import PlanningContext
from engine.ai.readiness import rest_fleet, set_stances, supply_front, wake_reserve
from engine.ai.roles import Role, field_fleets, fleet_role
from engine.ai.strongholds import staked_beacon
from engine.ai.war_map import WarMap, cost_of
from engine.state.fleet import HOSTILE_TASKS


def plan_war(context: PlanningContext) -> None:
    if not context.view.empire.colonies:
        return
    post_patrols(context)
    lend_patrols(context)
    merge_fleets(context)
    # Loading comes after the merging, which puts ashore all that an overfull fleet holds.
    if not context.strategy:
        load_flights(context)
    for fleet in filter(context.commands, field_fleets(context.view)):
        embark(context, fleet)
    if context.strategy:  # a planned war needs its army most
        load_flights(context)
    war_map = WarMap(context)
    assignments = Assignments(context, war_map, list_missions(context, war_map))
    muster = _command_fleets(assignments)
    front = muster.front
    wake_reserve(context, muster.watch)
    if front is not None:
        post_lookouts(context, war_map, front)
        supply_front(context, war_map, front)
    elif context.governing:
        recall_lookouts(context, war_map)
    set_stances(context, war_map, assignments.edges)
    if context.governing:
        answered = {mission.system for mission in assignments.taken.values()}
        _explain_waiting(assignments, relieve_from_patrols(context, war_map, answered))


def _command_fleets(assignments: Assignments) -> Muster:
    """Gives every fleet in the field its orders, and returns the muster of those that have no mission."""
    context, view = assignments.context, assignments.view
    costs = {fleet.id: cost_of(view, fleet.squads) for fleet in field_fleets(view) if context.commands(fleet)}
    fleets = sorted((f for f in field_fleets(view) if f.id in costs), key=lambda fleet: -costs[fleet.id])
    whole, planner, unassigned = sum(costs.values()), assignments.planner, []
    assignments.main = fleets[0].id if fleets else None
    for fleet in fleets:
        is_large = costs[fleet.id] * planner.strikers >= whole or costs[fleet.id] >= planner.wing
        if not assignments.assign(fleet, is_large or fleet is fleets[0] or fleet.task in HOSTILE_TASKS):
            unassigned.append(fleet.id)
    muster = Muster(assignments, fleets[0] if fleets else None)
    if fleets and muster.map.enemies and (main := context.view.empire.fleet(fleets[0].id)):
        muster.send_transports_back(main)
    for id in unassigned:
        if idle := context.view.empire.fleet(id):
            muster.gather(idle)
            if muster.watch is not None and idle.system == idle.goal == muster.point:
                rest_fleet(context, idle, muster.watch)
    return muster


def _explain_waiting(assignments: Assignments, blockades: list[int]) -> None:
    context, view = assignments.context, assignments.context.view
    line = [fleet for fleet in view.empire.fleets if fleet_role(view, fleet) is Role.LINE]
    if not all(map(context.commands, line)):
        context.hold_up(
            "leaves alone the warships that have your orders or lie in reserve. "
            "To give it one, wake it or order it to hold, and hand war back"
        )
    for system in sorted(courted(view)):
        context.hold_up(
            f"leaves {view.chart.systems[system].name} in peace, since you are courting its people"
        )
    if blockades:
        _explain_blockades(context, assignments.map, blockades)
    elif assignments.map.enemies and not assignments.taken:
        if (site := staked_beacon(view)) is not None:
            name = view.chart.systems[site].name
            context.hold_up(
                f"keeps its fleets near the Beacon at {name}. To strike farther, send them yourself"
            )
        else:
            context.hold_up(
                "knows of no enemy colony within reach that its fleets could take. "
                "It needs more warships and troops, or a depot nearer the enemy"
            )


def _explain_blockades(context: PlanningContext, war_map: WarMap, blockades: list[int]) -> None:
    reliefs = {system: players_relief(context, war_map, system) for system in blockades}
    if None in reliefs.values():
        context.hold_up("has no fleet near and strong enough to lift every blockade. It needs more warships")
    for system, fleet in reliefs.items():
        if fleet and fleet.goal != system:
            name, port = (context.view.chart.systems[place].name for place in (system, fleet.system))
            context.hold_up(
                f"cannot lift the blockade of {name}, but your own fleet at {port} could. Send it there"
            )


def outmatches(context: PlanningContext, ours: int, theirs: int) -> bool:
    return ours * context.temper.boldness > theirs * context.mind.margin
