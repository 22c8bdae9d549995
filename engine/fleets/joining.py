"""Fleets that are on their way to join another, or to a rally point."""

from collections import ChainMap
from collections.abc import Iterator, Mapping

from engine.base.records import replace
from engine.fleets.moving import voyage, why_cannot_move, why_cannot_travel
from engine.fleets.standing_down import review_orders, stand_down
from engine.rules.fleets import UnitKind
from engine.state.colony import Rally
from engine.state.draft import Draft
from engine.state.empire import Empire
from engine.state.fleet import HOSTILE_TASKS, MOST_WANTED, Fleet, Readiness, Task
from engine.state.fleet_news import CaughtUp
from engine.state.news import Arrived
from engine.units.loading import boarding, handed, is_only_cargo
from engine.units.patrols import is_guard
from engine.units.squads import can_scout, composition, has_hull, is_idle, size
from engine.view.own import View

NO_WAY = "No lane that it can use leads to the fleet that it is to join."


def leaders(fleets: Mapping[int, Fleet], fleet: Fleet) -> Iterator[int]:
    """Yields the fleet that this one is joining, then the one that that is joining, and so on."""
    seen = {fleet.id}
    while fleet.joins is not None and fleet.joins in fleets and fleet.joins not in seen:
        fleet = fleets[fleet.joins]
        seen.add(fleet.id)
        yield fleet.id


def meeting_place(view: View, fleet: Fleet, leader: Fleet) -> int | None:
    """Returns the first of the leader's stops that the fleet can reach in time, or else its last.

    It waits where it is rather than reach the leader's target first, and alone. None means no way.
    """
    trip = voyage(view, leader, leader.goal) if leader.destination is not None else None
    stops = [leg[-1] for leg in trip.legs] if trip and trip.legs else [leader.system]
    for turns, stop in enumerate(stops, 1):
        way = voyage(view, fleet, stop)
        if way and turns == len(stops):
            return fleet.system if leader.task in HOSTILE_TASKS and len(way.legs) < turns > 1 else stop
        if way and len(way.legs) <= turns:
            return stop
    return leader.system if voyage(view, fleet, leader.system) else None


def steer_joiners(view: View) -> Empire:
    """Aims each joining fleet afresh, since the one that it follows may have new orders."""
    if not _has_joiners(view):
        return view.empire
    view = view.of(review_orders(view))
    draft = Draft(view.empire)
    for fleet in _joiners(draft):
        steer(view, draft, fleet)
    return draft.done()


def join_fleets(view: View) -> Empire:
    """Merges the joining fleets that have arrived, and aims the rest."""
    if not _has_joiners(view):
        return view.empire
    draft = Draft(view.empire)
    for id in [fleet.id for fleet in _joiners(draft)]:
        if (fleet := draft.fleets.get(id)) and fleet.task is Task.JOIN:
            _arrive(view, draft, fleet)
    for fleet in _joiners(draft):
        if is_only_cargo(view.designs, fleet):
            _take_passage(view, draft, fleet)
    return steer_joiners(view.of(draft.done()))


def _has_joiners(view: View) -> bool:
    return Task.JOIN in [fleet.task for fleet in view.empire.fleets]


def _joiners(draft: Draft) -> list[Fleet]:
    """Returns the joining fleets. One that others follow comes before them."""
    joining = [fleet for fleet in draft.fleets.values() if fleet.task is Task.JOIN]
    return sorted(joining, key=lambda fleet: len(list(leaders(draft.fleets, fleet))))


def steer(view: View, draft: Draft, fleet: Fleet) -> None:
    if fleet.joins is None:
        return
    if (leader := draft.fleets.get(fleet.joins)) is None:
        stand_down(draft, fleet, "The fleet that it was to join is gone.")
    elif leader.readiness is Readiness.RESERVE:
        stand_down(draft, fleet, "The fleet that it was to join is in reserve.")
    elif is_only_cargo(view.designs, fleet):
        draft.set_fleet(fleet.bound(fleet.system))  # it waits for berths
    elif reason := why_cannot_move(view, fleet):
        stand_down(draft, fleet, reason)
    elif (place := meeting_place(view, fleet, leader)) is None:
        stand_down(draft, fleet, NO_WAY)
    else:
        draft.set_fleet(fleet.bound(place))


def _arrive(view: View, draft: Draft, fleet: Fleet) -> None:
    if fleet.joins is not None:
        leader = draft.fleets.get(fleet.joins)
    elif fleet.destination is not None:
        return
    elif (leader := _rallied(view, draft, fleet.system)) is None:
        draft.set_fleet(fleet.holding())
        draft.report(Arrived(fleet.system, fleet.id))
        return
    if not leader or leader is fleet or (leader.system, leader.readiness) != (fleet.system, fleet.readiness):
        return
    rest, joined = handed(fleet, leader, tuple(s for s in fleet.squads if has_hull(view.designs[s.design])))
    # Flights and troops that have no berth would hold the fleet in port, so they wait at the colony.
    left_ashore = fleet.system in draft.colonies and not is_only_cargo(view.designs, joined)
    rest, joined = handed(
        rest, joined, boarding(view.designs, joined, rest.squads) if left_ashore else rest.squads
    )
    if reason := why_cannot_travel(view, joined):
        stand_down(draft, fleet, f"It would hold back the fleet that it was to join. {reason}")
    elif count := size(fleet.squads) - size(rest.squads):
        draft.report(CaughtUp(fleet.system, leader.id, count))
        record_handover(draft, rest, joined)


def _rallied(view: View, draft: Draft, system: int) -> Fleet | None:
    """Returns the largest idle fleet of ships there that is neither a colony's guard nor only Scouts."""

    def takes(fleet: Fleet) -> bool:
        kinds = composition(view.rules, fleet.squads).kinds
        if UnitKind.SHIP not in kinds or kinds & {UnitKind.BASE, UnitKind.CONVOY}:
            return False
        scouts = all(can_scout(view.designs[squad.design]) for squad in fleet.squads)
        return is_idle(fleet) and fleet.readiness is Readiness.ACTIVE and not scouts

    takers = filter(takes, draft.fleets.at(system))
    return max(takers, key=lambda fleet: (not is_guard(view, fleet), size(fleet.squads)), default=None)


def _take_passage(view: View, draft: Draft, waiting: Fleet) -> None:
    """Puts waiting flights and troops aboard ships that are bound for the same fleet."""
    if (leader := waiting.joins) is None or leader not in draft.fleets:
        return
    for ships in draft.fleets.at(waiting.system):
        if ships.joins == leader and (aboard := boarding(view.designs, ships, waiting.squads)):
            waiting, ships = handed(waiting, ships, aboard)
            draft.set_fleet(ships)
            draft.set_fleet(waiting)
            if not waiting.squads:
                succeed(draft, waiting, leader)
                return


def record_handover(draft: Draft, giver: Fleet, taker: Fleet) -> None:
    """Sets two fleets as they are after units have passed. The taker succeeds a giver that is left empty."""
    draft.set_fleet(taker)
    draft.set_fleet(giver)
    if not giver.squads:
        succeed(draft, giver, taker.id)


def succeed(draft: Draft, gone: Fleet, heir: int) -> None:
    """Hands on all that pointed at a fleet that has merged: followers, ships on order and rally points.

    Its heir takes its name if it has none, and adds its make-up to its own.
    """
    taker = draft.fleets[heir]
    if gone.id in leaders(ChainMap({gone.id: gone}, draft.fleets), taker):
        taker = taker.holding()  # it would be following itself
    wanted = taker.wanted
    for design, count in gone.wanted.items():
        wanted = wanted.having(design, min(MOST_WANTED, wanted.get(design, 0) + count))
    draft.set_fleet(replace(taker, name=taker.name or gone.name, wanted=wanted))
    for follower in [fleet for fleet in draft.fleets.values() if fleet.joins == gone.id]:
        draft.set_fleet(replace(follower, joins=heir))
    for colony in list(draft.colonies.values()):
        if colony.rally and colony.rally.fleet == gone.id:
            colony = replace(colony, rally=Rally(fleet=heir))
            draft.set_colony(colony)
        if colony.queue and gone.id in [project.fleet for project in colony.queue]:
            queue = tuple(replace(p, fleet=heir) if p.fleet == gone.id else p for p in colony.queue)
            draft.set_colony(replace(colony, queue=queue))
