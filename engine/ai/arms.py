"""The planner of shipbuilding: fleets, troops, shipyards and depots."""

from engine.ai.desk import Desk
from engine.ai.expansion import SHIPYARD, has_yard, sites, yard
from engine.ai.ordering import on_order, order
from engine.ai.roles import Role, best_design, fleets_for, role
from engine.economy.output import output
from engine.fleets.supply import supplied
from engine.fleets.units import berths
from engine.rules.fleets import UnitKind
from engine.state.projects import Plan, Queue, WorkKind

# Percents of its income that an empire will pay in upkeep.
_AT_PEACE, _AT_WAR, _WHILE_SETTLING = 36, 52, 25
_YARD_OUTPUT = 9
_SHIPYARD, _DEPOT = Plan(WorkKind.BUILDING, SHIPYARD), Plan(WorkKind.BUILDING, "depot")


def plan_arms(desk: Desk) -> None:
    view, outlook = desk.view, desk.outlook
    if not view.empire.colonies:
        return
    at_war = any(relation.war for relation in view.relations)
    share = (
        _AT_WAR
        if at_war
        else _WHILE_SETTLING
        if sites(view) and view.turn < desk.mind.first_war
        else _AT_PEACE
    )
    hoard = max(0, outlook.purse) // 30
    affordable = outlook.income * share * desk.mind.arms * desk.temper.arms // 100**3 + hoard
    eager = at_war or desk.mind.arms > 100 or not outlook.saving
    if eager and outlook.upkeep < min(outlook.income * 13 // 20, affordable):
        _build_forces(desk)
    if view.turn % desk.mind.replans == 0:
        if at_war or view.turn >= desk.mind.first_war - view.rules.colonies.year:
            _raise_garrisons(desk)
        _build_bases(desk)


def _build_forces(desk: Desk) -> None:
    """A berth for every eight credits of ships, and troops for every berth."""
    view = desk.view
    line = [squad for fleet in fleets_for(view, Role.LINE) for squad in fleet.squads]
    worth, room = sum(view.designs[s.design].price * s.count for s in line), berths(view.designs, line)
    yards = [colony for colony in view.empire.colonies if has_yard(colony)] or [yard(view)]
    ports = {colony.system for colony in yards}
    at_hand = (f for f in view.empire.fleets if f.system in ports or role(view, f) is Role.LINE)
    troops = sum(s.count for f in at_hand for s in f.squads if view.designs[s.design].kind is UnitKind.TROOPS)
    for colony in yards:
        queue = Queue(colony.system)
        if colony.blockaded or any(project.plan.kind is WorkKind.UNIT for project in colony.queue):
            continue
        if troops < room + colony.census and (design := best_design(view, Role.GARRISON)):
            troops += order(
                desk,
                queue,
                Plan(WorkKind.UNIT, design),
                "to fill the berths",
                count=min(4, room + colony.census - troops),
            )
        design = best_design(view, Role.LINE, "berths" if room * 8 < worth else "guns")
        if design and (
            built := order(
                desk,
                queue,
                Plan(WorkKind.UNIT, design),
                "for the fleet",
                count=max(1, 14 // view.designs[design].price),
            )
        ):
            worth, room = (
                worth + built * view.designs[design].price,
                room + built * view.designs[design].carries,
            )


def _raise_garrisons(desk: Desk) -> None:
    """So that a colony does not fall to the first ship that calls."""
    view, design = desk.view, best_design(desk.view, Role.GARRISON)
    held = {f.system for f in view.empire.fleets if role(view, f) is Role.GARRISON}
    for colony in view.empire.colonies if design else ():
        queue, plan = Queue(colony.system), Plan(WorkKind.UNIT, design)
        if colony.system not in held and colony.productivity and not on_order(desk, queue, plan):
            order(desk, queue, plan, "as a garrison", count=1 + colony.census // 2)


def _build_bases(desk: Desk) -> None:
    """A depot where supply does not reach a frontier, and more shipyards for a rich empire."""
    view, reached = desk.view, supplied(desk.view)
    if any(
        on_order(desk, Queue(c.system), plan) for c in view.empire.colonies for plan in (_DEPOT, _SHIPYARD)
    ):
        return
    if not any(map(has_yard, view.empire.colonies)):
        order(desk, Queue(yard(view).system), _SHIPYARD, "since the empire has none", saving_up=True)
        return
    for colony in sorted(view.empire.colonies, key=lambda c: -output(view.estate(c)).value):
        made, beyond = (
            output(view.estate(colony)).value,
            [x.beyond(colony.system) for x in view.chart.exits[colony.system]],
        )
        frontier = colony.system in view.chart.frontier or any(
            s in view.foreign or s in view.chart.frontier for s in beyond
        )
        if (
            made >= 2
            and frontier
            and colony.system not in reached
            and order(desk, Queue(colony.system), _DEPOT, "to supply the frontier")
        ):
            return
        if (
            made >= _YARD_OUTPUT
            and desk.outlook.purse > 2 * desk.outlook.income
            and order(desk, Queue(colony.system), _SHIPYARD, "to build ships sooner")
        ):
            return
