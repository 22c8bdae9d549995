"""The planner of an empire that is outgunned: ships and shipyards come before everything else."""

from engine.ai.budget import queue_project
from engine.ai.danger import Danger
from engine.ai.fleet_mix import on_order
from engine.ai.planning_context import PlanningContext
from engine.ai.roles import SHIPYARD, Role, role_of, strength
from engine.ai.threats import strength_under_arms, strength_wanted
from engine.ai.yard_orders import bring_forward, order_forces
from engine.base.amounts import UNIT
from engine.colonies.output import has_shipyard
from engine.rules.economy import ENERGY
from engine.state.fleet import Squad
from engine.state.projects import Plan, ProjectKind, Queue

_SHIPYARD = Plan(ProjectKind.BUILDING, SHIPYARD)


def plan_mobilising(context: PlanningContext) -> None:
    """Arms an empire that has less strength than it wants. In peace, that is the player's choice."""
    view, planner = context.view, context.planners.mobilising
    if context.governing and not view.is_at_war:
        return
    if not view.empire.colonies or strength_under_arms(view) >= strength_wanted(context):
        return
    if not _can_keep_more(context):
        return
    outlook = context.outlook
    context.is_mobilised = True
    if context.strategy and not view.is_at_war and _has_ordered_enough(context):
        return
    # In peace the rest of its income goes on growth, as usual.
    kept = 0 if view.is_at_war else outlook.income * planner.growth // 100
    outlook.spend(kept)
    order_forces(context, Danger.OUTGUNNED)
    outlook.spend(-kept)
    if not context.governing:  # it would go ahead of the player's projects
        _add_shipyard(context)


def _has_ordered_enough(context: PlanningContext) -> bool:
    """Returns whether the ships in its queues will make up what it lacks."""
    view = context.view
    ordered = (Squad(key, n) for key, n in on_order(view).items() if role_of(view.designs[key]) is Role.LINE)
    return strength_under_arms(view) + strength(view.designs, ordered) // 10 >= strength_wanted(context)


def _can_keep_more(context: PlanningContext) -> bool:
    """Returns whether the empire could pay and fuel more ships."""
    view, outlook, planner = context.view, context.outlook, context.planners.mobilising
    share = planner.upkeep_at_war if view.is_at_war else planner.upkeep_at_peace
    unfuelled = outlook.lack(ENERGY) * planner.fuel_turns > view.empire.stock.get(ENERGY, 0)
    can_pay = outlook.upkeep < outlook.income * share // 100 + _savings(context)
    # One that has a plan builds through a shortage, and leaves it to its MULEs to catch up.
    return can_pay and not (view.rules.designer.fuel and unfuelled and not context.strategy)


def _savings(context: PlanningContext) -> int:
    """Returns what the empire's spare credits could add to its income for some turns."""
    return max(0, context.outlook.spare_credits) // context.planners.arms.hoard_turns


def _add_shipyard(context: PlanningContext) -> None:
    """Queues a shipyard at the ablest colony without one, if its income could keep another busy."""
    view, planner = context.view, context.planners.mobilising
    free = [colony for colony in view.empire.colonies if not colony.blockaded]
    bare = [c for c in free if not has_shipyard(view.rules, c) and all(p.plan != _SHIPYARD for p in c.queue)]
    means = context.outlook.income + _savings(context)
    if bare and (len(free) - len(bare)) * planner.income_a_yard * UNIT < means:
        site = max(bare, key=lambda colony: min(colony.census, colony.productivity))
        why = "to build ships sooner"
        if site.productivity >= planner.least_productivity and queue_project(
            context, Queue(site.system), _SHIPYARD, why, saving_up=True
        ):
            bring_forward(context, site.system, before_units=True)
