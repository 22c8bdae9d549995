"""Fleets find their own way along known lanes. All of this uses only what the empire knows."""

from collections.abc import Collection

from engine.fleets.routes import Leg, Pace, quickest
from engine.fleets.sight import dangers
from engine.fleets.units import stranded
from engine.records import Record, replace
from engine.rules.fleets import Ability, UnitKind
from engine.state.draft import Draft
from engine.state.empire import Empire
from engine.state.fleet import Fleet, Task
from engine.state.fleet_news import Intercepted, StoodDown
from engine.state.news import Arrived
from engine.view import View


class Voyage(Record, frozen=True):
    """The systems entered on each turn, and the turn that opens with the fleet at the last of them."""

    legs: tuple[Leg, ...]
    arrival: int

    @property
    def route(self) -> tuple[int, ...]:
        return tuple(system for leg in self.legs for system in leg)


def is_slow(view: View, fleet: Fleet) -> bool:
    return any(Ability.SLOW in view.designs[squad.design].abilities for squad in fleet.squads)


def voyage(view: View, fleet: Fleet, destination: int) -> Voyage | None:
    if destination not in view.chart.systems:
        return None
    pace = Pace(is_slow(view, fleet), dangers(view), view.rules.fleets.detour)
    legs = quickest(view.chart, pace, fleet.system, destination)
    return None if legs is None else Voyage(legs, view.turn + len(legs))


def anchor(view: View, fleet: Fleet) -> str | None:
    """Why the fleet cannot leave its system."""
    if any(view.designs[squad.design].kind is UnitKind.BASE for squad in fleet.squads):
        return "A base cannot move. Split it off first."
    if extra := stranded(view.designs, fleet.squads):
        return f"There is no berth for {extra} of the fleet's flights and troops."
    return None


def hindrance(view: View, fleet: Fleet) -> str | None:
    """Why the fleet cannot travel where its orders take it."""
    if fleet.destination is not None:
        if not view.chart.joins(fleet.system, fleet.destination):
            return "No explored lane leads there."
        if is_slow(view, fleet) and voyage(view, fleet, fleet.destination) is None:
            return "A Slow ship cannot use a restricted lane, and there is no other way."
    stubs = view.chart.frontier.get(fleet.goal, ())
    if any(stub.heading == fleet.heading and not stub.admits(is_slow(view, fleet)) for stub in stubs):
        return "A Slow ship cannot use a restricted lane."
    return anchor(view, fleet) if fleet.destination is not None or fleet.task is Task.EXPLORE else None


def stand_down(draft: Draft, fleet: Fleet, reason: str) -> None:
    draft.set_fleet(fleet.holding())
    draft.report(StoodDown(fleet.system, fleet.id, reason))


def next_leg(view: View, fleet: Fleet) -> Leg:
    """The systems that the fleet means to enter this turn."""
    trip = None if fleet.destination is None or anchor(view, fleet) else voyage(view, fleet, fleet.goal)
    return trip.legs[0] if trip and trip.legs else ()


def move_fleets(view: View, barred: Collection[int] = ()) -> Empire:
    """A fleet goes no further this turn once it enters a `barred` system."""
    under_way = [f for f in view.empire.fleets if f.destination is not None or f.task is Task.EXPLORE]
    if not under_way:
        return view.empire
    draft = Draft(view.empire)
    for fleet in under_way:
        if reason := hindrance(view, fleet):
            stand_down(draft, fleet, reason)
        elif fleet.destination is not None:
            leg = next_leg(view, fleet) or (fleet.system,)
            if leg[1:] and leg[0] in barred:
                leg = leg[:1]
                draft.report(Intercepted(leg[0], fleet.id))
            fleet = replace(fleet, system=leg[-1]).bound(fleet.goal)
            if fleet.destination is None and fleet.task is Task.HOLD:
                draft.report(Arrived(fleet.system, fleet.id))
            draft.set_fleet(fleet)
    return draft.done()
