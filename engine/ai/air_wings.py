"""Puts flights aboard the carriers that are in port."""

from engine.ai.fleet_mix import count_units
from engine.ai.planning_context import PlanningContext
from engine.ai.roles import Role, fleets_at, fleets_for
from engine.base.records import Frozen
from engine.orders.fleets import Transfer
from engine.rules.fleets import UnitKind
from engine.state.fleet import Fleet
from engine.state.projects import ProjectKind
from engine.units.squads import berths, cargo
from engine.view.own import View


def load_flights(context: PlanningContext) -> None:
    """Fills the berths of the fleets in port with their garrisons' flights, the best armed first."""
    designs = context.view.designs
    for base in fleets_for(context.view, Role.GARRISON):
        flights = count_units(s for s in base.squads if designs[s.design].kind is UnitKind.FLIGHT)
        for fleet in fleets_at(context.view, base.system, Role.LINE) if flights else ():
            room, units = _room(context.view, fleet), {}
            for key in sorted(flights, key=lambda key: -designs[key].anti_ship):
                if designs[key].anti_ship and (count := min(room, flights[key])) > 0:
                    units[key], room = count, room - count
            if units and context.give_first(Transfer(base.id, fleet.id, Frozen(units))):
                flights.subtract(units)


def flights_ashore(view: View, system: int) -> int:
    """Returns the armed flights at a colony for which the ships there, and those on order, have no berth."""
    designs, colony = view.designs, view.empire.colony(system)
    units = count_units(s for fleet in view.empire.fleets if fleet.system == system for s in fleet.squads)
    for project in colony.queue if colony else ():
        if project.plan.kind is ProjectKind.UNIT:
            units[str(project.plan.what)] += project.count
    flights = [
        n for key, n in units.items() if designs[key].kind is UnitKind.FLIGHT and designs[key].anti_ship
    ]
    return max(0, sum(flights) - sum([designs[key].carries * n for key, n in units.items()]))


def _room(view: View, fleet: Fleet) -> int:
    return berths(view.designs, fleet.squads) - cargo(view.designs, fleet.squads)
