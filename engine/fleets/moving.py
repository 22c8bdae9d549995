"""Fleets find their own way along known lanes. All of this uses only what the empire knows."""

from collections.abc import Collection, Mapping
from functools import partial

from engine.base.records import Frozen, Record
from engine.fleets.routes import quickest
from engine.fleets.sight import dangers
from engine.fleets.standing_down import review_orders, stand_down
from engine.galaxy.lane_speeds import Leg
from engine.rules.fleets import UnitKind
from engine.state.draft import Draft
from engine.state.empire import Empire
from engine.state.fleet import Fleet, Task
from engine.state.fleet_news import Intercepted, MetInLane
from engine.state.news import Arrived
from engine.state.secrets import guarded
from engine.units.squads import composition
from engine.view.own import View


class Voyage(Record, frozen=True):
    """The systems entered on each turn, and the turn that opens with the fleet at the last of them."""

    legs: tuple[Leg, ...]
    arrival: int

    @property
    def route(self) -> tuple[int, ...]:
        return tuple(system for leg in self.legs for system in leg)


def is_slow(view: View, fleet: Fleet) -> bool:
    return composition(view.rules, fleet.squads).slow


def keeps_off_restricted(view: View, fleet: Fleet) -> bool:
    """Returns whether restricted lanes are closed to the fleet."""
    return is_slow(view, fleet) and not view.aids.pilots


def voyage(view: View, fleet: Fleet, destination: int) -> Voyage | None:
    legs = _legs(view, fleet, destination, dangers(view))
    return None if legs is None else Voyage(legs, view.turn + len(legs))


def _legs(view: View, fleet: Fleet, destination: int, avoided: frozenset[int]) -> tuple[Leg, ...] | None:
    if destination not in view.chart.systems:
        return None
    units, detour = composition(view.rules, fleet.squads), view.rules.fleets.detour
    route = partial(quickest, view.chart, units.slow, fleet.system, destination, avoided, detour)
    if avoided and (standing := view.barred | guarded(view.empire.secrets)):
        # Hostile natives and a secret's guards never leave, so any way round is better than a way through.
        closed = standing - {destination}
        if legs := route(closed, units.swift, view.aids):
            return legs
    return route(frozenset(), units.swift, view.aids)


def why_cannot_move(view: View, fleet: Fleet) -> str | None:
    """Returns why the fleet cannot leave its system, or None if it can."""
    units = composition(view.rules, fleet.squads)
    if UnitKind.BASE in units.kinds:
        return "A base cannot move. Split it off first."
    if units.stranded:
        return f"There is no berth for {units.stranded} of the fleet's flights and troops."
    return None


def why_cannot_travel(view: View, fleet: Fleet) -> str | None:
    """Returns why the fleet cannot travel where its orders take it, or None if it can."""
    slow = keeps_off_restricted(view, fleet)
    if fleet.destination is not None:
        if not view.chart.joins(fleet.system, fleet.destination):
            return "No explored lane leads there."
        if slow and voyage(view, fleet, fleet.destination) is None:
            return "A Slow ship cannot use a restricted lane, and there is no other way."
    for unexplored_lane in view.chart.frontier.get(fleet.goal, ()):
        if unexplored_lane.heading == fleet.heading and not unexplored_lane.admits(slow):
            return "A Slow ship cannot use a restricted lane."
    return (
        why_cannot_move(view, fleet) if fleet.destination is not None or fleet.task is Task.EXPLORE else None
    )


def next_leg(view: View, fleet: Fleet) -> Leg:
    """Returns the systems that the fleet means to enter this turn."""
    return (
        ()
        if fleet.destination is None or why_cannot_move(view, fleet)
        else _first_leg(view, fleet, dangers(view))
    )


def _first_leg(view: View, fleet: Fleet, avoided: frozenset[int]) -> Leg:
    legs = _legs(view, fleet, fleet.goal, avoided)
    return legs[0] if legs else ()


def move_fleets(view: View, barred: Collection[int] = (), met: Mapping[int, MetInLane] = Frozen()) -> Empire:
    """Moves the empire's fleets. One stops when it enters a `barred` system or has `met` foes in a lane."""
    view = view.of(review_orders(view))
    exploring = Task.EXPLORE
    under_way = [f for f in view.empire.fleets if f.destination is not None or f.task is exploring]
    if not under_way:
        return view.empire
    draft, avoided = Draft(view.empire), dangers(view)
    for fleet in under_way:
        if reason := why_cannot_travel(view, fleet):
            stand_down(draft, fleet, reason)
        elif fleet.destination is not None:
            leg = _first_leg(view, fleet, avoided) or (fleet.system,)
            if meeting := met.get(fleet.id):
                leg = (meeting.system,)
                draft.report(meeting)
            elif leg[1:] and leg[0] in barred:
                leg = leg[:1]
                draft.report(Intercepted(leg[0], fleet.id))
            fleet = fleet.reaching(leg[-1])
            if fleet.destination is None and fleet.task is Task.HOLD:
                draft.report(Arrived(fleet.system, fleet.id))
            draft.set_fleet(fleet)
    return draft.done()
