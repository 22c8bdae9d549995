"""The planner of a colony's Productivity, Propaganda and patrols."""

from engine.ai.budget import count_queued, pay_for_patrol, queue_project
from engine.ai.planning_context import PlanningContext
from engine.base.amounts import UNIT
from engine.colonies.output import capacity_of, in_good_order, raw_of
from engine.orders.fleets import KeepPatrolled
from engine.orders.projects import MoveProject
from engine.projects.colony import needs_productivity, productivity_cost
from engine.rules.minds import Layer
from engine.state.colony import Colony
from engine.state.projects import Plan, ProjectKind, Queue

_PRODUCTIVITY = Plan(ProjectKind.PRODUCTIVITY)


def plan_productivity(context: PlanningContext) -> None:
    """Queues Productivity and Propaganda, first at the colonies where they pay back soonest."""

    def payback(colony: Colony) -> int:
        cost = productivity_cost(context.view.rules, colony)
        return cost // (raw_of(context.view.at(colony)) * UNIT * context.planners.queues.output_worth // 100)

    colonies = list(context.colonies(Layer.QUEUES))
    paybacks = {colony.system: payback(colony) for colony in colonies}
    if context.mind.reorders:
        colonies.sort(key=lambda colony: paybacks[colony.system])
    for colony in colonies:
        queue = Queue(colony.system)
        if colony.blockaded:
            context.hold_up("builds nothing at a blockaded colony until its blockade is lifted")
            continue
        if not in_good_order(context.view.rules, colony) and not count_queued(
            context, queue, Plan(ProjectKind.PROPAGANDA)
        ):
            queue_project(
                context, queue, Plan(ProjectKind.PROPAGANDA), "to restore good order", saving_up=True
            )
        pays = context.outlook.is_rich or paybacks[colony.system] <= context.planners.queues.payback
        if pays and needs_productivity(colony) and not count_queued(context, queue, _PRODUCTIVITY):
            why = "since some of its people have no work"
            if not queue_project(
                context,
                queue,
                _PRODUCTIVITY,
                why,
                saving_up=paybacks[colony.system] <= context.planners.queues.saves_for,
            ):
                context.outlook.saving |= colony.productivity < capacity_of(context.view.at(colony))


def plan_refits(context: PlanningContext) -> None:
    """Puts each refit ahead of its own projects, since a whole fleet waits for a little work."""
    for colony in context.colonies(Layer.QUEUES) if context.mind.reorders else ():
        place = 0
        for index, project in enumerate(colony.queue):
            if project.plan.kind is ProjectKind.REFIT:
                if place < index:
                    why = "put a refit ahead of its own projects, since ships are waiting for it"
                    context.give(MoveProject(project.id, place), colony.system, why)
                place += 1
            elif not context.owns(project):
                place = index + 1


def plan_patrols(context: PlanningContext) -> None:
    if Layer.WAR in context.mind.ignores or not context.view.rules.raids.chance:
        return
    for colony in context.colonies(Layer.QUEUES):
        if colony.system in context.view.empire.governing.unpatrolled:
            continue
        if not colony.keep_patrolled and colony.productivity and context.outlook.spare_credits >= 0:
            if context.governing and not pay_for_patrol(context, colony):
                context.lack_credits("more projects")
                continue
            why = "will keep a full patrol, to rule out raids"
            context.give(KeepPatrolled(colony.system), colony.system, why)
