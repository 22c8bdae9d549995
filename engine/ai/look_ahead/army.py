"""Raises the troops and troopships for a planned war first, since warships alone take no colony."""

from engine.ai.budget import queue_project
from engine.ai.danger import is_losing
from engine.ai.fleet_groups import garrison_for, spare_troops
from engine.ai.fleet_mix import in_the_line
from engine.ai.planning_context import PlanningContext
from engine.ai.roles import Role, best_design, best_shipyard
from engine.ai.yard_orders import bring_forward
from engine.colonies.output import has_shipyard
from engine.rules.fleets import UnitKind
from engine.rules.look_ahead import Course
from engine.state.colony import Colony
from engine.state.projects import Plan, ProjectKind, Queue
from engine.view.own import View


def plan_army(context: PlanningContext) -> None:
    """Orders one batch at a time, at the best shipyard, until the fleets carry the army that it wants."""
    view, plan, rules = context.view, context.strategy, context.view.rules.look_ahead
    if plan is None or plan.effort_on(view.turn, rules.muster) is not Course.STRIKE:
        return
    if not view.empire.colonies or is_losing(view) or (port := best_shipyard(view)).blockaded:
        return
    troops = best_design(view, Role.GARRISON)
    ferry = best_design(view, Role.LINE, "berths", anywhere=not has_shipyard(view.rules, port))
    if not (troops and ferry and (carries := view.designs[ferry].carries)):
        return
    if any(project.plan.what == ferry and project.plan.kind is ProjectKind.UNIT for project in port.queue):
        return
    census = sum([host.census for host in view.foreign.values() if host.seat == plan.target])
    lacking = rules.least_army + census * rules.army // 100 - troops_aboard(view)
    if (ferries := min(lacking, rules.army_batch) // carries) <= 0:
        return
    waiting = spare_troops(view).get(port.system, -garrison_for(view, port))
    waiting += sum([project.count for project in port.queue if project.plan.what == troops])
    # Each goes to the front of the queue, so the troops end up first and no troopship sails empty.
    if _order(context, port, ferry, ferries, "to carry troops") and ferries * carries > waiting:
        _order(context, port, troops, ferries * carries - waiting, "to fill the berths")


def troops_aboard(view: View) -> int:
    units = in_the_line(view)
    return sum([count for key, count in units.items() if view.designs[key].kind is UnitKind.TROOPS])


def _order(context: PlanningContext, port: Colony, design: str, count: int, why: str) -> int:
    plan, spare = Plan(ProjectKind.UNIT, design), context.outlook.spare_credits
    context.outlook.spare_credits = max(1, spare)  # the army is saved up for, whatever else is promised
    queued = queue_project(context, Queue(port.system), plan, why, count, saving_up=True)
    context.outlook.spare_credits += spare - max(1, spare)
    if queued:
        bring_forward(context, port.system, before_units=True)
    return queued
