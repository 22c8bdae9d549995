"""The planner of buildings, Outposts and Belt Mines, which chooses by how soon each repays its cost."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from engine.ai.budget import may_afford, queue_project
from engine.ai.industry_needs import industry_wanted, is_too_slow, lack_of_industry
from engine.ai.planning_context import PlanningContext
from engine.base.amounts import UNIT, portion, units
from engine.colonies.effects import ColonyView
from engine.colonies.levels import level_cost, level_of
from engine.colonies.output import has_shipyard, output_of
from engine.colonies.room import room_on
from engine.economy.building_gains import (
    Appraisal,
    Prices,
    appraise,
    todays_prices,
    with_queued_levels,
    worth_of,
)
from engine.orders.colonies import SwitchBuilding
from engine.plots.allowances import may_hold_more
from engine.research.studies import locked_buildings
from engine.rules.economy import BELT_MINE, CREDITS, INDUSTRY
from engine.rules.minds import Layer
from engine.state.colony import Colony
from engine.state.empire import queues_of
from engine.state.projects import Plan, ProjectKind, Queue
from engine.view.own import View


class _Candidate(NamedTuple):
    turns: int  # to repay its cost
    queue: Queue
    plan: Plan
    cost: Mapping[str, int]
    why: str
    appraisal: Appraisal | None = None


def plan_buildings(context: PlanningContext) -> None:
    """Fills the colonies' queues, first with whatever repays soonest anywhere in the empire."""
    outlook, planner = context.outlook, context.planners.buildings
    due = [c for c in context.colonies(Layer.QUEUES) if context.is_due(c) and not c.blockaded]
    if not context.governing:  # a governor throws switches only for a lean season
        for colony in due:
            _set_switches(context, colony)
    kept = 0 if outlook.is_rich else max(0, outlook.spare_credits) * (100 - planner.share) // 100
    best = {colony.system: found for colony in due if (found := _candidates(context, colony.system))}
    while best:
        system = min(best, key=lambda system: _rank(context, best[system][0]))
        choice = best[system].pop(0)
        price = choice.cost.get(CREDITS, 0)
        # A sum that the budget cannot meet at all goes on to `queue_project`, which reports it.
        leaves_too_little = 0 <= outlook.spare_credits - price < kept and choice.turns > planner.bargain
        if not leaves_too_little and _still_pays(context, choice) and _queue(context, choice):
            best[system] = _candidates(context, system)
        if not best[system]:
            del best[system]


def plan_bargains(context: PlanningContext) -> None:
    """Has a rival with a plan buy what repays soonest at its best colonies, before all that repays later.

    Otherwise Productivity and convoys take each turn's credits, and it never has enough for an Exchange.
    """
    view, outlook, rules = context.view, context.outlook, context.view.rules.look_ahead
    if context.strategy is None or context.is_mobilised or outlook.is_rich or view.turn < rules.bargains_from:
        return
    advance = max(0, outlook.income)  # what it queued earlier can wait for a turn
    outlook.spend(-advance)
    for colony in sorted(view.empire.colonies, key=lambda c: -output_of(view.at(c)))[
        : rules.bargain_colonies
    ]:
        if context.is_due(colony) and not (colony.blockaded or any(site.queue for site in colony.sites)):
            found = _candidates(context, colony.system)
            if found and found[0].turns <= rules.bargain:
                _queue(context, found[0])
    outlook.spend(advance)


def _queue(context: PlanningContext, choice: _Candidate) -> bool:
    if not queue_project(context, choice.queue, choice.plan, choice.why):
        return False
    if appraisal := choice.appraisal:  # so that one surplus is not spent at every colony
        for good, amount in (*appraisal.uses.items(), *appraisal.upkeep.items()):
            context.outlook.need[good] += amount
    return True


def _still_pays(context: PlanningContext, choice: _Candidate) -> bool:
    """Returns whether a level still earns, after the needs of those that were queued before it."""
    return choice.appraisal is None or choice.appraisal.net(_prices(context)) > 0


def _prices(context: PlanningContext, wants_industry: bool = True) -> Prices:
    """Returns what the empire expects goods to be worth. Unwanted industry is worth what it converts to."""
    rules, prices = context.view.rules, todays_prices(context.view)
    prices |= {good: context.outlook.worth(good) for good in rules.wares}
    if not wants_industry:
        converts = rules.resources[INDUSTRY].converts
        prices[INDUSTRY] = UNIT // converts if converts else 0
    return prices


def _candidates(context: PlanningContext, system: int) -> list[_Candidate]:
    """Returns what is worth queueing at a colony and within reach of its industry, the best first."""
    view, planner, queues = context.view, context.planners.buildings, context.planners.queues
    colony = view.empire.colony(system)
    assert colony is not None
    queued = [p for _, projects in queues_of(colony) for p in projects]
    if sum(p.plan.kind is not ProjectKind.PRODUCTIVITY for p in queued) >= planner.depth:
        return []
    if is_too_slow(context, colony) or not (output := output_of(view.at(colony))):
        return []
    a_turn = output * queues.output_worth // 100 * UNIT
    a_turn += colony.stock.get(INDUSTRY, 0) * queues.stocked_industry // 100
    a_turn += view.at(colony).bonus("gives", INDUSTRY) if context.strategy else 0
    reach, backlog = queues.patience * a_turn, industry_wanted(context, colony)
    if backlog > reach * planner.backlog // 100:
        return []
    longest = planner.repays_when_rich if context.outlook.is_rich else planner.repays
    if context.strategy and any(project.paused for project in view.empire.queue):
        longest = min(longest, view.rules.look_ahead.before_works)  # the great work is the better use
    longest = longest * 100 // (100 + _lost_by_building(view.at(colony)))
    planned, openings = with_queued_levels(colony), list(_openings(context, colony))
    possible = list(_next_levels(context, colony, planned))
    costs = [level_cost(view.rules.without_designs, key, level) for _, key, level in possible]
    if not any(may_afford(context, cost) for cost in (*costs, *(opening.cost for opening in openings))):
        return []
    levels = [(queue, appraise(view, planned, key, queue.planet, level)) for queue, key, level in possible]
    # Where a shipyard's workshops stand idle, the industry in a cost is worth only what it converts to.
    outlay = _prices(context, backlog >= view.at(colony).bonus("gives", INDUSTRY))
    found = [*openings, *_rated(context, levels, outlay, wants_industry=False)]
    wanted = backlog + sum(c.cost.get(INDUSTRY, 0) for c in found if c.turns <= longest)
    if wanted > reach:
        found = [*openings, *_rated(context, levels, outlay, wants_industry=True)]
    worthwhile = (c for c in found if c.turns <= longest and c.cost.get(INDUSTRY, 0) <= reach)
    return sorted(worthwhile, key=lambda choice: _rank(context, choice))


def _rank(context: PlanningContext, choice: _Candidate) -> int:
    """Returns what projects are sorted by. One who ignores their order takes them as they are listed."""
    return choice.turns if context.mind.reorders else 0


def _lost_by_building(colony_view: ColonyView) -> int:
    """Returns the percentages of output that a project costs a colony which does better when it is idle."""
    sliders = colony_view.rules.sliders
    return max(0, sum(colony_view.bonus("idle", key) - colony_view.bonus("busy", key) for key in sliders))


def _next_levels(
    context: PlanningContext, colony: Colony, planned: Colony
) -> Iterator[tuple[Queue, str, int]]:
    """Yields the cheapest level that each building could have next, on a planet with room for it."""
    view, rules = context.view, context.view.rules
    rooms = {site.planet: room_on(view.at(colony), site.planet) for site in colony.sites}
    planets = [planet for planet, room in rooms.items() if room is None or room.left]
    halted = {built.building for built in colony.buildings if built.off}
    halted |= {str(p.plan.what) for site in colony.sites for p in site.queue if p.paused}
    locked = locked_buildings(rules, view.empire.studies)
    for key, building in rules.buildings.items() if planets else ():
        if building.queue == "planet" and key not in halted and key not in locked:
            level, planet = min((level_of(planned, key, planet) + 1, planet) for planet in planets)
            if level <= building.levels:
                yield Queue(colony.system, planet), key, level
    for key in [key for study in view.empire.studies for key in rules.studies[study].buildings]:
        if _specialises(view, colony, key) and not level_of(planned, key, None):
            yield Queue(colony.system), key, 1


def _specialises(view: View, colony: Colony, key: str) -> bool:
    """Returns whether it is a system's building that earns, and would not starve a shipyard."""
    building = view.rules.buildings[key]
    # The planner of installations places capitals, one at a time, since each lessens what the next saves.
    if building.queue != "system" or not building.is_appraised or building.effects.capital:
        return False
    return building.effects.regions.get(INDUSTRY, 0) >= 0 or not has_shipyard(view.rules, colony)


def _rated(
    context: PlanningContext, levels: list[tuple[Queue, Appraisal]], outlay: Prices, wants_industry: bool
) -> Iterator[_Candidate]:
    prices = _prices(context, wants_industry)
    for queue, level in levels:
        if (gain := level.net(prices)) > context.planners.queues.least_gain:
            turns = -(-worth_of(level.cost, outlay) // gain)
            which = f"level {level.level}, " * (level.level > 1)
            why = f"{which}which should earn {units(gain)} a turn and repay in {turns} turns"
            yield _Candidate(turns, queue, Plan(ProjectKind.BUILDING, level.building), level.cost, why, level)


def _openings(context: PlanningContext, colony: Colony) -> Iterator[_Candidate]:
    """Yields an Outpost if the colony has run out of plots or of room, and a mine for each free belt."""
    view, rules, prices = context.view, context.view.rules, _prices(context)
    colony_view, here = view.at(colony), Queue(colony.system)
    system, queued = colony_view.system, [project.plan for project in colony.queue]

    closed = [planet for planet in range(len(system.planets)) if not colony.site(planet)]
    full = all((room := room_on(view.at(colony), site.planet)) and not room.left for site in colony.sites)
    opening = any(plan.kind is ProjectKind.OUTPOST for plan in queued)
    gain, cost = context.planners.queues.outpost_gain, rules.colonies.outpost_cost
    if closed and gain and not opening and (full or not may_hold_more(colony_view)):
        race, kinds = rules.races[colony.race], system.planets
        best = max(closed, key=lambda p: (race.taste(kinds[p]), rules.planet_types[kinds[p]].worth))
        why = "for more room to build" if full else "for more plots"
        yield _Candidate(
            worth_of(cost, prices) // gain, here, Plan(ProjectKind.OUTPOST, planet=best), cost, why
        )
    for belt, size in enumerate(system.belts):
        plan, mine = Plan(ProjectKind.BELT_MINE, belt=belt), rules.regions[BELT_MINE]
        made, cost = mine.amount * size, rules.colonies.belt_mine_cost
        gain = made * prices.get(mine.makes, 0) // UNIT - worth_of(portion(mine.needs, made), prices)
        if gain > 0 and belt not in colony.belt_mines and plan not in queued:
            yield _Candidate(worth_of(cost, prices) // gain, here, plan, cost, "for its smithore")


def _set_switches(context: PlanningContext, colony: Colony) -> None:
    """Runs a building that turns goods into other goods only while that earns more than it costs."""
    view, prices = context.view, _prices(context, lack_of_industry(context, colony) > 0)
    for built in colony.buildings:
        building = view.rules.buildings[built.building]
        if building.queue == "planet" and (building.effects.gives or building.effects.runs):
            gain = appraise(view, colony, built.building, built.planet, built.level).net(prices)
            if (gain < 0) != built.off and not building.is_shipyard:
                context.give(SwitchBuilding(colony.system, built.building, built.planet, gain < 0))
