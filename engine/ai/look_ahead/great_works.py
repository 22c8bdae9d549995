"""Pays for a great work only from what is left over, since the empire's queue is otherwise funded first."""

from engine.ai.planning_context import PlanningContext
from engine.orders.projects import PauseProject
from engine.state.projects import Project, ProjectKind


def set_work_aside(context: PlanningContext) -> None:
    """Pauses the great work before the planners run, so that they count its credits as spare."""
    if (work := _great_work(context)) and not work.paused:
        context.give(PauseProject(work.id))


def resume_work(context: PlanningContext) -> None:
    """Resumes the great work for a turn in which the planners have left enough of the credits unspent."""
    if (
        context.strategy is None
        or context.is_mobilised
        or not ((work := _great_work(context)) and work.paused)
    ):
        return
    outlook, share = context.outlook, context.view.rules.look_ahead.left_over
    if outlook.spare_credits * 100 >= (outlook.cash + outlook.income) * share:
        context.give(PauseProject(work.id, paused=False))


def _great_work(context: PlanningContext) -> Project | None:
    return next((p for p in context.view.empire.queue if p.plan.kind is ProjectKind.GREAT_WORK), None)
