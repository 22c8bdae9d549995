"""The strength that an empire wants under arms, against the fleets that it has seen or suspects."""

from collections import defaultdict

from engine.ai.planning_context import PlanningContext
from engine.ai.roles import Role, fleet_role, role_of, strength
from engine.base.amounts import UNIT
from engine.fleets.met_designs import remembered
from engine.state.fleet import Squad, Task
from engine.state.wars_and_treaties import enemies_of
from engine.view.own import View


def strength_wanted(context: PlanningContext) -> int:
    """Returns the strength to match all its enemies, or its best armed neighbour, or an unseen one."""
    view, mind, planner = context.view, context.mind, context.planners.mobilising
    enemies, known = enemies_of(view.relations, view.empire.seat), remembered_strengths(view)
    fighting = sum([force for seat, force in known.items() if seat in enemies])
    watched = max([force for seat, force in known.items() if not view.is_ally(seat)], default=0)
    seen = max(fighting, watched * planner.at_peace // 100)
    suspected = mind.suspicion * (view.turn - planner.suspects_from)
    # A poor empire that armed against shadows would never grow.
    bearable = context.outlook.income * planner.most_suspected // (100 * UNIT)
    return max(seen * mind.vigilance // 100, min(suspected, bearable), _planned_strength(context))


def _planned_strength(context: PlanningContext) -> int:
    plan, muster = context.strategy, context.view.rules.look_ahead.muster
    return plan.strength if plan and plan.effort_on(context.view.turn, muster) is plan.course else 0


def remembered_strengths(view: View) -> dict[int, int]:
    forces: dict[int, list[Squad]] = defaultdict(list)
    for met in view.empire.met_designs:
        if met.owner not in view.empire.known_out and role_of(view.designs[met.design]) is not Role.SCOUT:
            forces[met.owner].append(Squad(met.design, (remembered(view, met) + 50) // 100))
    return {seat: strength(view.designs, squads) // 10 for seat, squads in forces.items()}


def strength_under_arms(view: View) -> int:
    """Returns the strength of the fleets that could campaign, awake or not."""
    fleets = (
        fleet
        for fleet in view.empire.fleets
        if (role := fleet_role(view, fleet)) is Role.LINE
        or (role is Role.GUARD and fleet.task is not Task.PATROL)
    )
    return strength(view.designs, (squad for fleet in fleets for squad in fleet.squads)) // 10
