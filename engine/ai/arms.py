"""The planner of shipbuilding: fleets, troops, shipyards and depots."""

from engine.ai.desk import Desk
from engine.ai.expansion import sites
from engine.ai.marshalling import empty_berths, garrison_for
from engine.ai.ordering import on_order, order
from engine.ai.roles import Merit, Role, best_design, fleets_for
from engine.ai.yards import SHIPYARD, has_yard, yard
from engine.economy.output import output_of
from engine.fleets.supply import supplied
from engine.fleets.units import berths
from engine.rules.fleets import DEPOT, UnitKind
from engine.state.colony import Colony
from engine.state.projects import Plan, Queue, WorkKind
from engine.view import View

# Percents of its income that an empire will pay in upkeep.
_AT_PEACE, _AT_WAR, _WHILE_SETTLING, _MOST = 36, 52, 25, 65
_DEPOT_OUTPUT, _YARD_OUTPUT = 2, 9  # the least at which a colony gets one
_BUILDERS, _BATCH = 6, 16  # colonies that build at once, and the credits in each order
_CREDITS_A_BERTH, _FIRST_BERTHS, _MOST_BERTHS, _TROOPS_AT_ONCE = 8, 60, 90, 6
_SHIPYARD, _DEPOT = Plan(WorkKind.BUILDING, SHIPYARD), Plan(WorkKind.BUILDING, DEPOT)


def plan_arms(desk: Desk) -> None:
    view, outlook = desk.view, desk.outlook
    if not view.empire.colonies:
        return
    at_war = view.is_at_war
    if not any(
        desk.may_queue(Queue(c.system)) for c in view.empire.colonies if has_yard(c) or c is yard(view)
    ):
        name = view.chart.systems[yard(view).system].name
        desk.hold_up(
            f"cannot build ships at {name}, whose queues you run. Hand those over, or build ships yourself"
        )
    if at_war:
        share = _AT_WAR
    else:
        share = _WHILE_SETTLING if view.turn < desk.mind.first_war and sites(view) else _AT_PEACE
    hoard = max(0, outlook.purse) // 30
    affordable = outlook.income * share * desk.mind.arms * desk.temper.arms // 100**3 + hoard
    eager = at_war or desk.mind.arms > 100 or outlook.is_rich or not outlook.saving
    most = outlook.income * _MOST // 100 + hoard * max(0, desk.mind.industry - 100) // 100
    if eager and outlook.upkeep < min(most, affordable):
        _build_forces(desk)
    elif at_war:
        desk.hold_up(
            "builds no more warships, since upkeep takes all the income that it dares spend. Earn more"
        )
    if at_war:
        _fill_berths(desk)
    if view.turn % desk.mind.replans == 0:
        if at_war or view.turn >= desk.mind.first_war - view.rules.colonies.year:
            _raise_garrisons(desk)
        _build_bases(desk)


def _build_forces(desk: Desk) -> None:
    """Ships wherever there is industry to spare, berths among them, and troops to fill those."""
    view = desk.view
    line = [squad for fleet in fleets_for(view, Role.LINE) for squad in fleet.squads]
    worth, room = sum(view.designs[s.design].price * s.count for s in line), berths(view.designs, line)
    soldiers = {key for key, design in view.designs.items() if design.kind is UnitKind.TROOPS}
    troops = sum(s.count for f in view.empire.fleets for s in f.squads if s.design in soldiers)
    troops += sum(p.count for c in view.empire.colonies for p in c.queue if p.plan.what in soldiers)
    troops -= sum(garrison_for(colony, view.empire.home) for colony in view.empire.colonies)
    for colony in sorted(view.empire.colonies, key=lambda c: (not has_yard(c), -c.productivity))[:_BUILDERS]:
        if not _can_build(desk, colony):
            continue
        queue, slips = Queue(colony.system), has_yard(colony)
        if slips and troops < room and (design := best_design(view, Role.GARRISON)):
            count = min(_TROOPS_AT_ONCE, room - troops)
            troops += order(desk, queue, Plan(WorkKind.UNIT, design), "to fill the berths", count)
        carrying = slips and room < _MOST_BERTHS and room * _CREDITS_A_BERTH < worth + _FIRST_BERTHS
        merit: Merit = "berths" if carrying else "numbers" if desk.mind.swarms else "guns"
        if design := best_design(view, Role.LINE, merit, anywhere=not slips):
            price, carries = view.designs[design].price, view.designs[design].carries
            built = order(desk, queue, Plan(WorkKind.UNIT, design), "for the fleet", max(1, _BATCH // price))
            worth, room = worth + built * price, room + built * carries


def _can_build(desk: Desk, colony: Colony) -> bool:
    """A shipyard takes two orders at a time. Another colony takes one, and only if the empire is rich."""
    queued = sum(project.plan.kind is WorkKind.UNIT for project in colony.queue)
    if colony.blockaded:
        return False
    return queued < 2 if has_yard(colony) else not queued and desk.outlook.is_rich and colony.productivity > 2


def _fill_berths(desk: Desk) -> None:
    """Troops are raised at the front, wherever a fleet lies with room for them."""
    view = desk.view
    if (design := best_design(view, Role.GARRISON)) is None:
        return
    for fleet in fleets_for(view, Role.LINE):
        if fleet.destination is not None:
            continue
        colony, room = view.empire.colony(fleet.system), empty_berths(view, fleet)
        queue, plan = Queue(fleet.system), Plan(WorkKind.UNIT, design)
        if colony and colony.productivity and room > 2 and not on_order(desk, queue, plan):
            order(desk, queue, plan, "to fill the berths", min(room, _TROOPS_AT_ONCE), saving_up=True)


def _raise_garrisons(desk: Desk) -> None:
    view = desk.view
    if (design := best_design(view, Role.GARRISON)) is None:
        return
    held, plan = {fleet.system for fleet in fleets_for(view, Role.GARRISON)}, Plan(WorkKind.UNIT, design)
    for colony in view.empire.colonies:
        queue, count = Queue(colony.system), garrison_for(colony, view.empire.home)
        if count and colony.system not in held and colony.productivity and not on_order(desk, queue, plan):
            order(desk, queue, plan, "as a garrison", count)


def _build_bases(desk: Desk) -> None:
    """A depot where supply does not reach a frontier, and more shipyards for a rich empire."""
    view = desk.view
    if any(project.plan in (_DEPOT, _SHIPYARD) for c in view.empire.colonies for project in c.queue):
        return
    if not any(map(has_yard, view.empire.colonies)):
        order(desk, Queue(yard(view).system), _SHIPYARD, "since the empire has none", saving_up=True)
        return
    reached = supplied(view)
    outputs = {colony.system: output_of(view.estate(colony)) for colony in view.empire.colonies}
    for colony in sorted(view.empire.colonies, key=lambda c: -outputs[c.system]):
        queue, made = Queue(colony.system), outputs[colony.system]
        cut_off = made >= _DEPOT_OUTPUT and colony.system not in reached and _is_frontier(view, colony.system)
        if cut_off and order(desk, queue, _DEPOT, "to supply the frontier"):
            return
        effort, outlook = desk.mind.industry, desk.outlook
        thriving = made * effort >= _YARD_OUTPUT * 100 and outlook.purse * effort > 200 * outlook.income
        if thriving and order(desk, queue, _SHIPYARD, "to build ships sooner"):
            return


def _is_frontier(view: View, system: int) -> bool:
    unexplored, beside = view.chart.frontier, view.chart.neighbours[system]
    return system in unexplored or any(other in view.foreign or other in unexplored for other in beside)
