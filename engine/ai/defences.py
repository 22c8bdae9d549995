"""The planners of garrisons for restless colonies, and of defences where a foe is near."""

from collections import Counter

from engine.ai.budget import count_queued, queue_project
from engine.ai.planning_context import PlanningContext
from engine.ai.roles import Role, best_design, fleet_role
from engine.ai.strongholds import strongholds
from engine.ai.yard_orders import bring_forward
from engine.base.records import Frozen
from engine.colonies.defenders import defences_building
from engine.colonies.levels import level_of
from engine.orders.fleets import SplitFleet
from engine.rules.fleets import UnitKind
from engine.state.colony import Colony
from engine.state.fleet import Fleet, Squad
from engine.state.projects import Plan, ProjectKind, Queue
from engine.units.strength import strength
from engine.view.own import View
from engine.war.border_threats import is_only_exploring, massings
from engine.war.fronts import front_lanes
from engine.war.restless import garrison_at, garrison_needed


def plan_garrisons(context: PlanningContext) -> None:
    """Lands troops at each restless colony from the fleets there, and raises any that are still lacking."""
    for colony in [colony for colony in context.view.empire.colonies if colony.restless]:
        needed = garrison_needed(context.view.rules, colony)
        for fleet in [fleet for fleet in context.view.empire.fleets if fleet.system == colony.system]:
            if fleet_role(context.view, fleet) is not Role.GARRISON and context.commands(fleet):
                _land_garrison(context, fleet, needed)
        if (lacking := needed - garrison_at(context.view, colony.system)) > 0:
            _raise_garrison(context, colony, lacking)


def _land_garrison(context: PlanningContext, fleet: Fleet, needed: int) -> None:
    """Splits off the fewest troops that make up the garrison, the weakest first."""
    view, designs = context.view, context.view.designs
    ashore = (
        f for f in view.empire.fleets if f.system == fleet.system and fleet_role(view, f) is Role.GARRISON
    )
    garrison, landing = [squad for each in ashore for squad in each.squads], Counter[str]()
    troops = (squad for squad in fleet.squads if designs[squad.design].kind is UnitKind.TROOPS)
    for squad in sorted(troops, key=lambda squad: designs[squad.design].anti_ship):
        for _ in range(squad.count):
            if strength(designs, garrison, troops=True) >= needed:
                break
            garrison.append(Squad(squad.design, 1, crippled=squad.crippled))
            landing[squad.design] += 1
    if landing:
        why = f"landed a garrison at {view.chart.systems[fleet.system].name}, which is restless"
        context.give_first(SplitFleet(fleet.id, Frozen(landing)), why=why)


def _raise_garrison(context: PlanningContext, colony: Colony, lacking: int) -> None:
    view, design = context.view, best_design(context.view, Role.GARRISON)
    if design is None or colony.restless < context.planners.defences.least_restless:
        return
    queue, plan = Queue(colony.system), Plan(ProjectKind.UNIT, design)
    if not colony.productivity or not context.may_queue(queue):
        name = view.chart.systems[colony.system].name
        context.hold_up(f"cannot raise a garrison at {name}, which is restless. Send troops there")
    elif not count_queued(context, queue, plan):
        hundred = max(1, strength(view.designs, [Squad(design, 100)], troops=True))
        count = -(-lacking * 100 // hundred)
        why = "to garrison a restless colony"
        if queue_project(context, queue, plan, why, count, saving_up=True) and not context.governing:
            bring_forward(context, colony.system, before_units=True)


def plan_defences(context: PlanningContext) -> None:
    """Queues a level of defences at the strongholds and at the chokepoints, if they are under threat."""
    view, planner = context.view, context.planners.defences
    key = defences_building(view.rules)
    if key is None or view.turn % context.mind.replans or not view.relations:
        return
    exposed, plan, home = _under_threat(view), Plan(ProjectKind.BUILDING, key), view.empire.home
    if not exposed:
        return
    wanted = {
        system: planner.chokepoint for system in sorted(exposed) if _is_chokepoint(view, system, exposed)
    }
    reasons = dict.fromkeys(wanted, "to hold a chokepoint under threat")
    for held in reversed(strongholds(view)):
        if not exposed.isdisjoint({held, *view.chart.neighbours[held]}):
            wanted = {held: planner.home} | {system: n for system, n in wanted.items() if system != held}
            reasons[held] = f"since the {'home' if held == home else 'Beacon'} is under threat"
    for system, levels in wanted.items():
        colony, queue = view.empire.colony(system), Queue(system)
        if colony is None or colony.blockaded or colony.restless or not colony.productivity:
            continue
        # Where walls count for less, it takes more of them to stand as well.
        counts = 100 + view.at(colony).bonus("walls")
        levels = min(-(-levels * 100 // counts), view.rules.buildings[key].levels) if counts > 0 else 0
        if level_of(colony, key, None) < levels and not count_queued(context, queue, plan):
            queue_project(context, queue, plan, reasons[system])


def _under_threat(view: View) -> set[int]:
    """Returns the colonies that border an enemy's, or whose guard another empire's warships outweigh."""
    ends = {end for lane in front_lanes(view) for end in (lane.a, lane.b) if end not in view.foreign}
    return ends | {massing.colony for massing in massings(view) if not is_only_exploring(view, massing)}


def _is_chokepoint(view: View, system: int, exposed: set[int]) -> bool:
    """Returns whether the colony stands before the home, or before several colonies that are still safe."""
    beside = view.chart.neighbours[system]
    behind = sum(other not in exposed and view.empire.colony(other) is not None for other in beside)
    return view.empire.home in beside or behind >= view.rules.planners.defences.behind
