"""The planner of shipbuilding: fleets, troops, shipyards and depots."""

from engine.ai.budget import count_queued, queue_project
from engine.ai.expansion import colony_sites
from engine.ai.fleet_groups import empty_berths, garrison_for
from engine.ai.planning_context import PlanningContext
from engine.ai.roles import SHIPYARD, Merit, Role, best_design, best_shipyard, fleets_for
from engine.base.amounts import UNIT
from engine.colonies.output import has_shipyard, output_of
from engine.fleets.supply import supplied
from engine.rules.economy import ENERGY, INDUSTRY
from engine.rules.fleets import DEPOT, UnitKind
from engine.state.colony import Colony
from engine.state.projects import Plan, ProjectKind, Queue
from engine.units.squads import berths
from engine.view.own import View

_SHIPYARD, _DEPOT = Plan(ProjectKind.BUILDING, SHIPYARD), Plan(ProjectKind.BUILDING, DEPOT)


def plan_shipbuilding(context: PlanningContext) -> None:
    view, outlook, planner = context.view, context.outlook, context.planners.arms
    if not view.empire.colonies:
        return
    at_war = view.is_at_war
    if not any(
        context.may_queue(Queue(c.system))
        for c in view.empire.colonies
        if has_shipyard(view.rules, c) or c is best_shipyard(view)
    ):
        name = view.chart.systems[best_shipyard(view).system].name
        context.hold_up(
            f"cannot build ships at {name}, whose queues you run. Hand those over, or build ships yourself"
        )
    if at_war:
        share = planner.at_war
    else:
        share = (
            planner.while_settling
            if view.turn < context.mind.first_war and colony_sites(view)
            else planner.at_peace
        )
    hoard = max(0, outlook.spare_credits) // planner.hoard_turns
    affordable = outlook.income * share * context.mind.arms * context.temper.arms // 100**3 + hoard
    eager = at_war or context.mind.arms > 100 or outlook.is_rich or not outlook.saving
    most = outlook.income * planner.most // 100 + hoard * max(0, context.mind.industry - 100) // 100
    if eager and view.rules.designer.fuel and outlook.is_short_of(ENERGY):
        context.hold_up("builds no more warships, since it could not fuel them. Put more MULEs on Energy")
    elif eager and outlook.upkeep < min(most, affordable):
        _build_forces(context)
    elif at_war:
        context.hold_up(
            "builds no more warships, since upkeep takes all the income that it dares spend. Earn more"
        )
    if at_war:
        _fill_berths(context)
    if view.turn % context.mind.replans == 0:
        if at_war or view.turn >= context.mind.first_war - view.rules.colonies.year:
            _raise_garrisons(context)
        _build_depots_and_shipyards(context)


def _build_forces(context: PlanningContext) -> None:
    """Queues warships wherever there is industry to spare, some with berths, and troops to fill those."""
    view, planner = context.view, context.planners.arms
    line = [squad for fleet in fleets_for(view, Role.LINE) for squad in fleet.squads]
    worth, room = sum(view.designs[s.design].price * s.count for s in line), berths(view.designs, line)
    soldiers = {key for key, design in view.designs.items() if design.kind is UnitKind.TROOPS}
    troops = sum(s.count for f in view.empire.fleets for s in f.squads if s.design in soldiers)
    troops += sum(p.count for c in view.empire.colonies for p in c.queue if p.plan.what in soldiers)
    troops -= sum(garrison_for(view, colony) for colony in view.empire.colonies)
    ranked = sorted(view.empire.colonies, key=lambda c: (not has_shipyard(view.rules, c), -c.productivity))
    for colony in ranked if context.outlook.is_rich else ranked[: planner.builders]:
        if not _can_build(context, colony):
            continue
        queue, at_yard = Queue(colony.system), has_shipyard(view.rules, colony)
        if at_yard and troops < room and (design := best_design(view, Role.GARRISON)):
            count = min(planner.troops_at_once, room - troops)
            troops += queue_project(
                context, queue, Plan(ProjectKind.UNIT, design), "to fill the berths", count
            )
        carrying = (
            at_yard
            and room < planner.most_berths
            and room * planner.credits_a_berth < worth + planner.first_berths
        )
        merit: Merit = "berths" if carrying else "numbers" if context.mind.swarms else "guns"
        if design := best_design(view, Role.LINE, merit, anywhere=not at_yard):
            price, carries = view.designs[design].price, view.designs[design].carries
            count = max(1, _batch(context, colony) // price)
            built = queue_project(context, queue, Plan(ProjectKind.UNIT, design), "for the fleet", count)
            worth, room = worth + built * price, room + built * carries


def _batch(context: PlanningContext, colony: Colony) -> int:
    """Returns the credits in one order for ships. A rich empire orders enough to keep its industry busy."""
    planner = context.planners.arms
    idle = colony.stock.get(INDUSTRY, 0) * planner.rich_batch // (100 * UNIT)
    return max(planner.batch, idle if context.outlook.is_rich else 0)


def _can_build(context: PlanningContext, colony: Colony) -> bool:
    """Returns whether the colony can take another order for ships.

    Without a shipyard it takes one at most.
    """
    queued = sum(project.plan.kind is ProjectKind.UNIT for project in colony.queue)
    if colony.blockaded:
        return False
    if has_shipyard(context.view.rules, colony):
        return queued < context.planners.arms.yard_orders
    return (
        not queued
        and context.outlook.is_rich
        and colony.productivity >= context.planners.arms.least_productivity
    )


def _fill_berths(context: PlanningContext) -> None:
    """Raises troops at any colony where a fleet lies with room for them."""
    view, planner = context.view, context.planners.arms
    if (design := best_design(view, Role.GARRISON)) is None:
        return
    for fleet in fleets_for(view, Role.LINE):
        if fleet.destination is not None:
            continue
        colony, room = view.empire.colony(fleet.system), empty_berths(view, fleet)
        queue, plan = Queue(fleet.system), Plan(ProjectKind.UNIT, design)
        if (
            colony
            and colony.productivity
            and room >= planner.least_berths
            and not count_queued(context, queue, plan)
        ):
            queue_project(
                context, queue, plan, "to fill the berths", min(room, planner.troops_at_once), saving_up=True
            )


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


def _build_depots_and_shipyards(context: PlanningContext) -> None:
    """Queues a depot where supply does not reach a frontier, and more shipyards for a rich empire."""
    view, planner = context.view, context.planners.arms
    if any(project.plan in (_DEPOT, _SHIPYARD) for c in view.empire.colonies for project in c.queue):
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
        thriving = (
            made * effort >= planner.yard_output * 100
            and outlook.spare_credits * effort > 100 * planner.yard_turns * outlook.income
        )
        if thriving and queue_project(context, queue, _SHIPYARD, "to build ships sooner"):
            return


def _is_frontier(view: View, system: int) -> bool:
    unexplored, beside = view.chart.frontier, view.chart.neighbours[system]
    return system in unexplored or any(other in view.foreign or other in unexplored for other in beside)
