"""The planner of the buildings that make no goods, and whose worth lies in where they stand."""

from collections.abc import Callable, Iterator

from engine.ai.budget import queue_project
from engine.ai.planning_context import PlanningContext
from engine.ai.roles import best_shipyard
from engine.diplomacy.natives import courted
from engine.economy.building_gains import todays_prices, worth_of
from engine.economy.ruling import capital_saving
from engine.orders.colonies import SwitchBuilding
from engine.rules.economy import Building
from engine.rules.effects import ColonyEffect
from engine.rules.galaxy import LaneClass
from engine.rules.minds import Layer
from engine.state.projects import Plan, ProjectKind, Queue

# Yields the systems where one more would be of use, the best first.
_Sites = Callable[[PlanningContext, Building], Iterator[int]]


def plan_installations(context: PlanningContext) -> None:
    """Queues each such building that the empire has discovered, one at a time, where it does most good."""
    view, rules = context.view, context.view.rules
    if view.turn % context.planners.installations.every or not view.empire.colonies:
        return
    for key in [key for study in view.empire.studies for key in rules.studies[study].buildings]:
        building, plan = rules.buildings[key], Plan(ProjectKind.BUILDING, key)
        if building.queue != "system" or any(p.plan == plan for c in view.empire.colonies for p in c.queue):
            continue
        if building.effects.survey and not context.governing:  # a governed colony's switches are the player's
            _close_spent_surveys(context, key, building)
        able = {c.system for c in context.colonies(Layer.QUEUES) if c.productivity and not c.blockaded}
        for effect, (sites, why) in _SITES.items():
            for system in sites(context, building) if getattr(building.effects, effect) else ():
                if system in able and queue_project(context, Queue(system), plan, why, saving_up=True):
                    break


def _gates(context: PlanningContext, building: Building) -> Iterator[int]:
    """The first gate goes at the chief shipyard, and each later one far from all the others."""
    view, yard = context.view, best_shipyard(context.view).system
    gates = list(view.colonies_with("gate"))
    away = {
        colony.system: min(view.chart.jumps_from(gate).get(colony.system, 0) for gate in gates or [yard])
        for colony in view.empire.colonies
    }
    far = [system for system, jumps in away.items() if jumps >= context.planners.installations.gate_jumps]
    if far and view.relations:
        yield from sorted(far, key=lambda system: -away[system]) if gates else [yard]


def _slings(context: PlanningContext, building: Building) -> Iterator[int]:
    """A sling goes at the chief shipyard or a gate, if a minor lane leaves it."""
    view = context.view
    for system in best_shipyard(view).system, *view.colonies_with("gate"):
        if any(lane.kind is LaneClass.MINOR for lane in view.chart.exits[system]):
            yield system


def _surveys(context: PlanningContext, building: Building) -> Iterator[int]:
    view, reach = context.view, building.effects.survey
    taken = {
        lane
        for at, far in view.colonies_with("survey").items()
        for lane in view.chart.unexplored_within(at, far)
    }
    lanes = {
        c.system: len(set(view.chart.unexplored_within(c.system, reach)) - taken)
        for c in view.empire.colonies
    }
    least = context.planners.installations.survey_lanes
    yield from sorted((system for system in lanes if lanes[system] >= least), key=lambda s: -lanes[s])


def _close_spent_surveys(context: PlanningContext, key: str, building: Building) -> None:
    for system in context.view.colonies_with("survey"):
        if not context.view.chart.unexplored_within(system, building.effects.survey):
            context.give_first(SwitchBuilding(system, key, None, True))


def _docks(context: PlanningContext, building: Building) -> Iterator[int]:
    """A dock goes where worn ships have gathered, or at the chief shipyard in a war."""
    view = context.view
    for fleet in view.empire.fleets:
        if sum(squad.count for squad in fleet.squads if squad.is_worn) >= building.effects.mends:
            yield fleet.system
    if view.is_at_war:
        yield best_shipyard(view).system


def _capitals(context: PlanningContext, building: Building) -> Iterator[int]:
    view, prices = context.view, todays_prices(context.view)
    upkeep, cost = worth_of(building.upkeep, prices), worth_of(building.cost, prices)
    gains = {colony.system: capital_saving(view, colony.system) - upkeep for colony in view.empire.colonies}
    paying = (system for system, gain in gains.items() if gain * context.planners.buildings.repays >= cost)
    yield from sorted(paying, key=lambda system: -gains[system])


def _missions(context: PlanningContext, building: Building) -> Iterator[int]:
    view = context.view
    unreached = {system for system, host in view.foreign.items() if host.seat is None} - courted(view)
    for colony in view.empire.colonies if unreached else ():
        jumps = view.chart.jumps_from(colony.system)
        if any(jumps[system] <= building.effects.courting for system in unreached if system in jumps):
            yield colony.system


_SITES: dict[ColonyEffect, tuple[_Sites, str]] = {
    "gate": (_gates, "to join the far colonies to the shipyard"),
    "sling": (_slings, "to speed the ships that leave"),
    "survey": (_surveys, "to chart the lanes around"),
    "mends": (_docks, "to mend ships free"),
    "capital": (_capitals, "to lower the cost of ruling"),
    "courting": (_missions, "to win over the natives nearby"),
}
