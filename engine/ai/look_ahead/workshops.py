"""Builds shipyards for their workshops, which give more industry than a young colony's people can make."""

from engine.ai.budget import queue_project
from engine.ai.planning_context import PlanningContext
from engine.ai.roles import SHIPYARD
from engine.ai.yard_orders import bring_forward
from engine.colonies.output import has_shipyard, output_of
from engine.state.projects import Plan, ProjectKind, Queue

_SHIPYARD = Plan(ProjectKind.BUILDING, SHIPYARD)


def plan_workshops(context: PlanningContext) -> None:
    view, rules = context.view, context.view.rules.look_ahead
    if context.strategy is None or view.turn < rules.yards_from:
        return
    for colony in view.empire.colonies:
        is_begun = has_shipyard(view.rules, colony) or any(p.plan == _SHIPYARD for p in colony.queue)
        if is_begun or colony.blockaded or output_of(view.at(colony)) < rules.yard_output:
            continue
        if queue_project(context, Queue(colony.system), _SHIPYARD, "for its industry"):
            bring_forward(context, colony.system, before_units=True)
