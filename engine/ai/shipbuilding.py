"""The planner of shipbuilding: fleets, troops, shipyards and depots."""

from functools import cache

from engine.ai.beacon_fuel import fuelled_beside_beacon
from engine.ai.budget import count_queued, queue_project
from engine.ai.danger import Danger, danger_to, is_losing
from engine.ai.expansion import colony_sites
from engine.ai.fleet_groups import empty_berths, garrison_for, spare_troops
from engine.ai.fleet_mix import best_kits, likely_foe
from engine.ai.planning_context import PlanningContext
from engine.ai.readiness import lacks_fuel
from engine.ai.roles import SHIPYARD, Role, best_design, best_shipyard, fleets_for
from engine.ai.war_needs import war_needs
from engine.ai.yard_orders import order_forces
from engine.colonies.output import has_shipyard, output_of
from engine.fleets.supply import supplied
from engine.orders.projects import CancelProject
from engine.rules.economy import ENERGY
from engine.rules.fleets import DEPOT
from engine.rules.war import HullClass
from engine.state.projects import Plan, ProjectKind, Queue
from engine.units.squads import has_troops
from engine.view.own import View

_SHIPYARD, _DEPOT = Plan(ProjectKind.BUILDING, SHIPYARD), Plan(ProjectKind.BUILDING, DEPOT)


def plan_last_stand(context: PlanningContext) -> None:
    """Has an empire that is losing order ships before it buys anything else, and drop its great work."""
    view = context.view
    if not is_losing(view):
        return
    for project in view.empire.queue:
        if project.plan.kind is ProjectKind.GREAT_WORK and context.owns(project):
            context.give_first(CancelProject(project.id), why="gave up a great work, to pay for the war")
    outlook, share = context.outlook, context.planners.arms.last_stand
    if outlook.upkeep < outlook.income * share // 100 + _hoard(context) and _has_fuel(context):
        order_forces(context, Danger.LOSING)


def _hoard(context: PlanningContext) -> int:
    """Returns the upkeep that the empire's savings could bear, beyond what its income does."""
    return max(0, context.outlook.spare_credits) // context.planners.arms.hoard_turns


def _has_fuel(context: PlanningContext) -> bool:
    if context.strategy and context.view.is_at_war:
        return True
    if context.governing and not context.view.is_at_war and lacks_fuel(context):
        return False
    return not (context.view.rules.designer.fuel and context.outlook.is_short_of(ENERGY))


def _outlasts_a_lean_season(context: PlanningContext) -> bool:
    """Returns whether a lean season's energy would pay the upkeep. If not, MULEs stop and people starve."""
    rules, outlook = context.view.rules, context.outlook
    if not rules.designer.fuel or ENERGY not in rules.lean.goods:
        return True
    return outlook.forecast.ledger[ENERGY].upkeep * 100 <= outlook.made[ENERGY] * rules.lean.yields


def plan_shipbuilding(context: PlanningContext) -> None:
    view, outlook, planner = context.view, context.outlook, context.planners.arms
    if not view.empire.colonies:
        return
    at_war, danger = view.is_at_war, danger_to(view)
    if not any(
        context.may_queue(Queue(c.system))
        for c in view.empire.colonies
        if has_shipyard(view.rules, c) or c is best_shipyard(view)
    ):
        name = view.chart.systems[best_shipyard(view).system].name
        context.hold_up(
            f"cannot build ships at {name}, whose queues you run. Hand those over, or build ships yourself"
        )
    if danger is not Danger.NONE:
        share = planner.at_war
    else:
        share = (
            planner.while_settling
            if view.turn < context.mind.first_war and colony_sites(view)
            else planner.at_peace
        )
    # In peace the player's savings are for the player to spend, and a fleet bought with them must be fed.
    is_thrifty = context.governing and danger is Danger.NONE
    hoard = 0 if is_thrifty else _hoard(context)
    affordable = outlook.income * share * context.mind.arms * context.temper.arms // 100**3 + hoard
    eager = danger is not Danger.NONE or context.mind.arms > 100 or outlook.is_rich or not outlook.saving
    most = outlook.income * planner.most // 100 + hoard * max(0, context.mind.industry - 100) // 100
    if eager and not (_has_fuel(context) and (not is_thrifty or _outlasts_a_lean_season(context))):
        context.hold_up("builds no more warships, since it could not fuel them. Put more MULEs on Energy")
    elif eager and outlook.upkeep < min(most, affordable):
        order_forces(context, danger)
    elif at_war:
        order_forces(context, danger, warships=False)
        context.hold_up(
            "builds no more warships, since upkeep takes all the income that it dares spend. Earn more"
        )
    if at_war:
        _fill_berths(context)
    if view.turn % context.mind.replans == 0:
        if at_war or view.turn >= context.mind.first_war - view.rules.colonies.year:
            _raise_garrisons(context)
        _build_depots_and_shipyards(context, danger)


def _fill_berths(context: PlanningContext) -> None:
    """Orders troops where a fleet lies with empty berths, or flights once the campaign has troops enough."""
    view, planner = context.view, context.planners.arms
    needs = cache(lambda: war_needs(context))
    for fleet in fleets_for(view, Role.LINE):
        colony = view.empire.colony(fleet.system) if fleet.destination is None else None
        if not (colony and colony.productivity) or (room := empty_berths(view, fleet)) < planner.least_berths:
            continue
        design = best_design(view, Role.GARRISON)
        if has_troops(view.designs, fleet) and not needs().troops:
            wing = best_kits(context, likely_foe(context), anywhere=True).get(HullClass.CARRIER)
            design = wing.flight if wing else design
        elif spare_troops(view).get(fleet.system, 0) >= room:
            continue
        queue, plan = Queue(fleet.system), Plan(ProjectKind.UNIT, design)
        if design is None or count_queued(context, queue, plan):
            continue
        if count := fuelled_beside_beacon(context, design, min(room, planner.troops_at_once)):
            queue_project(context, queue, plan, "to fill the berths", count, saving_up=True)


def _raise_garrisons(context: PlanningContext) -> None:
    view = context.view
    if (design := best_design(view, Role.GARRISON)) is None:
        return
    held, plan = {fleet.system for fleet in fleets_for(view, Role.GARRISON)}, Plan(ProjectKind.UNIT, design)
    for colony in view.empire.colonies:
        queue, count = Queue(colony.system), garrison_for(view, colony)
        if (
            count
            and colony.system not in held
            and colony.productivity
            and not count_queued(context, queue, plan)
        ):
            queue_project(context, queue, plan, "as a garrison", count)


def _build_depots_and_shipyards(context: PlanningContext, danger: Danger) -> None:
    """Queues a depot where supply does not reach a frontier, and more shipyards if rich or in danger."""
    view, planner = context.view, context.planners.arms
    begun = sum(project.plan in (_DEPOT, _SHIPYARD) for c in view.empire.colonies for project in c.queue)
    if begun >= (1 if danger is Danger.NONE else planner.yards_at_once):
        return
    if not any(has_shipyard(view.rules, colony) for colony in view.empire.colonies):
        queue_project(
            context, Queue(best_shipyard(view).system), _SHIPYARD, "since the empire has none", saving_up=True
        )
        return
    reached = supplied(view)
    outputs = {colony.system: output_of(view.at(colony)) for colony in view.empire.colonies}
    for colony in sorted(view.empire.colonies, key=lambda c: -outputs[c.system]):
        queue, made = Queue(colony.system), outputs[colony.system]
        cut_off = (
            made >= planner.depot_output
            and colony.system not in reached
            and _is_frontier(view, colony.system)
        )
        if cut_off and queue_project(context, queue, _DEPOT, "to supply the frontier"):
            return
        effort, outlook = context.mind.industry, context.outlook
        if danger is not Danger.NONE:
            effort = max(effort, planner.war_effort)
        rich = outlook.spare_credits * effort > 100 * planner.yard_turns * outlook.income
        thriving = made * effort >= planner.yard_output * 100 and rich
        if thriving and queue_project(context, queue, _SHIPYARD, "to build ships sooner"):
            return


def _is_frontier(view: View, system: int) -> bool:
    unexplored, beside = view.chart.frontier, view.chart.neighbours[system]
    return system in unexplored or any(other in view.foreign or other in unexplored for other in beside)
