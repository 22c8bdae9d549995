"""The planner of a colony's projects."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from engine.ai.budget import count_queued, pay_for_patrol, queue_project
from engine.ai.planning_context import PlanningContext
from engine.base.amounts import UNIT
from engine.colonies.output import capacity_of, in_good_order, output_of, raw_of, utilized_of
from engine.economy.growth import has_room
from engine.economy.statement import Production
from engine.orders.fleets import KeepPatrolled
from engine.plots.allowances import may_hold_more
from engine.projects.colony import needs_productivity, productivity_cost
from engine.rules.economy import BELT_MINE, CREDITS, INDUSTRY, RESEARCH
from engine.rules.effects import Effects
from engine.rules.minds import Layer
from engine.state.colony import Colony
from engine.state.projects import Plan, ProjectKind, Queue

_PRODUCTIVITY = Plan(ProjectKind.PRODUCTIVITY)


class _EffectWorths(NamedTuple):
    """What a point of each effect is worth at one colony, in credits a turn."""

    growth: int
    capacity: int
    morale: int


def plan_productivity(context: PlanningContext) -> None:
    """Queues Productivity and Propaganda, first at the colonies where they pay back soonest."""

    def payback(colony: Colony) -> int:
        cost = productivity_cost(context.view.rules, colony)
        return cost // (raw_of(context.view.at(colony)) * UNIT * context.planners.queues.output_worth // 100)

    colonies = list(context.colonies(Layer.QUEUES))
    paybacks = {colony.system: payback(colony) for colony in colonies}
    for colony in sorted(colonies, key=lambda colony: paybacks[colony.system]):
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


def plan_buildings(context: PlanningContext) -> None:
    """Queues one building, Outpost or Belt Mine at each colony whose industry would otherwise go unused."""
    for colony in filter(context.is_due, context.colonies(Layer.QUEUES)):
        busy = any(site.queue for site in colony.sites) or any(p.plan != _PRODUCTIVITY for p in colony.queue)
        if not busy and not colony.blockaded and output_of(context.view.at(colony)):
            for _, queue, plan, why in sorted(
                _candidates(context, colony), key=lambda candidate: -candidate[0]
            ):
                if queue_project(context, queue, plan, why):
                    break


def _candidates(context: PlanningContext, colony: Colony) -> Iterator[tuple[int, Queue, Plan, str]]:
    """Yields the projects that the colony could build, each with the credits a turn that it would bring."""
    view, outlook, colony_view = context.view, context.outlook, context.view.at(colony)
    rules, system, here = view.rules, colony_view.system, Queue(colony.system)
    planner = context.planners.queues
    reach = planner.patience * (
        output_of(colony_view) * planner.output_worth // 100 * UNIT
        + colony.stock.get(INDUSTRY, 0) * planner.stocked_industry // 100
    )
    closed = [planet for planet in range(len(system.planets)) if not colony.site(planet)]
    crowded = closed and not may_hold_more(colony_view)
    if crowded and rules.colonies.outpost_cost.get(INDUSTRY, 0) <= reach:
        race, kinds = rules.races[colony.race], system.planets
        best = max(closed, key=lambda p: (race.taste(kinds[p]), rules.planet_types[kinds[p]].worth))
        yield planner.outpost_gain, here, Plan(ProjectKind.OUTPOST, planet=best), "for more plots"
    for belt, size in enumerate(system.belts):
        if belt not in colony.belt_mines and reach >= rules.colonies.belt_mine_cost.get(INDUSTRY, 0):
            mine = rules.regions[BELT_MINE]
            gain = mine.amount * size * _worth(context, mine.makes) // UNIT
            yield gain, here, Plan(ProjectKind.BELT_MINE, belt=belt), "for its smithore"
    lines = {line.key: line for line in outlook.forecast.regions(colony.system)}
    built = {building.building for building in colony.buildings}
    a_census = raw_of(colony_view) * UNIT
    points = _EffectWorths(
        growth=a_census * planner.growth_worth // 100 if utilized_of(rules, colony) > 1 else 0,
        capacity=0 if has_room(colony_view, colony.race) else a_census,
        morale=UNIT if colony.morale < colony.census * planner.low_morale // 100 else 0,
    )
    for key, building in rules.buildings.items():
        if building.queue == "planet" and key not in built and building.cost.get(INDUSTRY, 0) <= reach:
            upkeep = sum(amount * _worth(context, good) for good, amount in building.upkeep.items()) // UNIT
            if (gain := _benefit(context, building.effects, lines, points) - upkeep) > planner.least_gain:
                queue = Queue(colony.system, colony.sites[0].planet)
                yield gain, queue, Plan(ProjectKind.BUILDING, key), "which should earn more than its upkeep"


def _worth(context: PlanningContext, good: str) -> int:
    planner = context.planners.queues
    fixed = {CREDITS: UNIT, INDUSTRY: planner.industry_worth, RESEARCH: planner.research_worth}
    return fixed[good] if good in fixed else context.outlook.worth(good)


def _benefit(
    context: PlanningContext, effects: Effects, lines: Mapping[str, Production], points: _EffectWorths
) -> int:
    rules, benefit = context.view.rules, 0
    for region, percent in (*effects.regions.items(), *effects.free.items()):
        if region in lines and lines[region].makes in rules.resources:
            benefit += lines[region].full * percent * _worth(context, lines[region].makes) // (100 * UNIT)
    for name, number in effects.runs.items():
        run = rules.regions[name]
        inputs = sum(amount * _worth(context, good) for good, amount in run.needs.items()) // UNIT
        product = _worth(context, run.makes) if run.makes in rules.resources else 0
        benefit += number * run.amount * (product - inputs) // UNIT
    benefit += effects.growth * points.growth + effects.capacity * points.capacity
    return benefit + effects.plots * UNIT + effects.morale * points.morale
