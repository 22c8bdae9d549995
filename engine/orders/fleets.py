"""Orders for fleets."""

from engine.base.errors import Refused
from engine.base.field_types import Count, DesignKey, Positive, Small, SystemId
from engine.base.records import Frozen, replace
from engine.fleets.auto_explore import next_lane
from engine.fleets.joining import record_handover
from engine.fleets.moving import keeps_off_restricted, why_cannot_travel
from engine.fleets.repairs import sent_for_repair
from engine.fleets.standing_orders import dock, out_of_lanes, queue_patrol
from engine.orders.order import Order, own_colony
from engine.rules.fleets import CONVOY
from engine.state.draft import Draft
from engine.state.empire import Empire
from engine.state.fleet import Fleet, Heading, Readiness, Squad, Task
from engine.units.squads import (
    exploring_bonus,
    in_friendly_space,
    is_garrison,
    is_idle,
    is_warship,
    picked,
    regrouped,
    stranded,
    without,
)
from engine.view.own import View


def own_fleet(view: View, id: int) -> Fleet:
    if fleet := view.empire.fleet(id):
        return fleet
    raise Refused("You have no such fleet.")


def bound_for(view: View, fleet: Fleet, system: int, task: Task, planet: int | None = None) -> Fleet:
    if fleet.readiness is not Readiness.ACTIVE:
        raise Refused("That fleet is in reserve, and takes a turn to wake.")
    fleet = _unhindered(view, replace(fleet.holding(), task=task, planet=planet).bound(system))
    if planet is not None and not 0 <= planet < len(view.chart.systems[system].planets):
        raise Refused("That system has no such planet.")
    return fleet


def _unhindered(view: View, fleet: Fleet) -> Fleet:
    if reason := why_cannot_travel(view, fleet):
        raise Refused(reason)
    return fleet


def _has_means(view: View, fleet: Fleet) -> bool:
    """Returns whether the fleet has the units that its task takes."""
    if fleet.task is Task.EXPLORE:
        return exploring_bonus(view.rules, fleet) > 0
    if fleet.task in (Task.COLONISE, Task.TRADE):
        return fleet.count(CONVOY) > 0
    return fleet.task in (Task.HOLD, Task.REPAIR, Task.JOIN) or any(
        is_warship(view.designs, s) for s in fleet.squads
    )


def _convoy_for(view: View, id: int, system: int, task: Task, planet: int | None = None) -> Empire:
    fleet = own_fleet(view, id)
    if not fleet.count(CONVOY):
        raise Refused("That order needs a convoy.")
    for other in view.empire.fleets:
        if other.task is task and other.id != id and other.goal == system:
            raise Refused(f"Another convoy has orders to {task} there.")
    return view.empire.with_fleet(bound_for(view, fleet, system, task, planet))


class MoveFleet(Order, frozen=True):
    """Sends a fleet to a system. Sent to the one where it is, it holds there."""

    fleet: Count
    system: SystemId

    def change(self, view: View) -> Empire:
        return view.empire.with_fleet(bound_for(view, own_fleet(view, self.fleet), self.system, Task.HOLD))


class Explore(Order, frozen=True):
    """Explores one lane of `system` first, or else the nearest, and then goes on exploring."""

    fleet: Count
    system: SystemId | None = None
    heading: Heading | None = None

    def change(self, view: View) -> Empire:
        fleet = own_fleet(view, self.fleet)
        if not exploring_bonus(view.rules, fleet):
            raise Refused("Only a fleet with healthy Scouts can explore.")
        system = fleet.system if self.system is None else self.system
        fleet = bound_for(view, fleet, system, Task.EXPLORE)
        if self.system is None and self.heading is None:
            if (nearest := next_lane(view, fleet)) is None:
                raise Refused(out_of_lanes(view))
            return view.empire.with_fleet(nearest)
        unexplored = [
            lane for lane in view.chart.frontier.get(system, ()) if self.heading in (None, lane.heading)
        ]
        if not unexplored:
            raise Refused("There is no unexplored lane there.")
        lane = max(unexplored, key=lambda lane: lane.admits(keeps_off_restricted(view, fleet)))
        return view.empire.with_fleet(_unhindered(view, replace(fleet, heading=lane.heading, insists=True)))


class Colonise(Order, frozen=True):
    """Lands on `planet`, or else on the best type."""

    fleet: Count
    system: SystemId
    planet: Small | None = None

    def change(self, view: View) -> Empire:
        if view.empire.colony(self.system) or self.system in view.foreign:
            raise Refused("That system is settled already.")
        return _convoy_for(view, self.fleet, self.system, Task.COLONISE, self.planet)


class Trade(Order, frozen=True):
    fleet: Count
    system: SystemId

    def change(self, view: View) -> Empire:
        if not (view.empire.colony(self.system) or view.welcomes_convoys(self.system)):
            raise Refused(
                "These natives are hostile. Pay their toll or win their favour first."
                if self.system in view.barred
                else "A convoy can trade only at a colony of yours, with natives, or under a Trade treaty."
            )
        return _convoy_for(view, self.fleet, self.system, Task.TRADE)


class Patrol(Order, frozen=True):
    """Stands guard in a system, and is not counted among the idle fleets."""

    fleet: Count
    system: SystemId

    def change(self, view: View) -> Empire:
        fleet = bound_for(view, own_fleet(view, self.fleet), self.system, Task.PATROL)
        if not _has_means(view, fleet):
            raise Refused("That order needs armed ships.")
        return view.empire.with_fleet(fleet)


class ReturnForRepair(Order, frozen=True):
    """Goes to the nearest colony that can mend it, queues the repairs there, and holds."""

    fleet: Count

    def change(self, view: View) -> Empire:
        fleet = own_fleet(view, self.fleet)
        if not any(squad.is_worn for squad in fleet.squads):
            raise Refused("That fleet needs no repairs.")
        if (sent := sent_for_repair(view, fleet)) is None:
            raise Refused("No colony within its reach can repair it.")
        draft = Draft(view.empire)
        if sent.destination is None:
            dock(view, draft, sent)
        else:
            draft.set_fleet(bound_for(view, fleet, sent.goal, Task.REPAIR))
        return draft.done()


class KeepPatrolled(Order, frozen=True):
    """The colony orders ships whenever it is short of a full patrol. Turning it off cancels none."""

    system: SystemId
    on: bool = True

    def change(self, view: View) -> Empire:
        colony, draft = replace(own_colony(view, self.system), keep_patrolled=self.on), Draft(view.empire)
        draft.set_colony(colony)
        if self.on:
            queue_patrol(view, draft, colony)
        return draft.done()


class SplitFleet(Order, frozen=True):
    """Splits these units off, the most worn first, as a new fleet that holds."""

    fleet: Count
    units: Frozen[DesignKey, Positive]

    def change(self, view: View) -> Empire:
        fleet = own_fleet(view, self.fleet)
        leaving = _chosen(fleet, self.units)
        if not without(fleet.squads, leaving):
            raise Refused("Some units must stay behind.")
        empire = view.empire
        new = replace(fleet.holding(), id=empire.next_id, squads=(), name=None, wanted=Frozen())
        empire = replace(empire, fleets=(*empire.fleets, new), next_id=new.id + 1)
        return _handed(view.of(empire), fleet, new, leaving)


class MergeFleets(Order, frozen=True):
    """Merges `fleet` into `into`, whose orders it takes on."""

    fleet: Count
    into: Count

    def change(self, view: View) -> Empire:
        fleet, into = _alongside(view, self.fleet, self.into)
        return _handed(view, fleet, into, fleet.squads)


class Transfer(Order, frozen=True):
    """Moves units, the most worn first, from `fleet` to `into`. This is how to load and unload."""

    fleet: Count
    into: Count
    units: Frozen[DesignKey, Positive]

    def change(self, view: View) -> Empire:
        fleet, into = _alongside(view, self.fleet, self.into)
        return _handed(view, fleet, into, _chosen(fleet, self.units))


def _alongside(view: View, one: int, other: int) -> tuple[Fleet, Fleet]:
    fleet, into = own_fleet(view, one), own_fleet(view, other)
    if fleet is into or fleet.system != into.system:
        raise Refused("That order needs two fleets in one system.")
    if fleet.readiness is not into.readiness:
        raise Refused("A fleet in reserve cannot merge with one that is not.")
    return fleet, into


def _chosen(fleet: Fleet, units: Frozen[str, int]) -> tuple[Squad, ...]:
    if not units or any(not 0 < count <= fleet.count(design) for design, count in units.items()):
        raise Refused("The fleet does not have those units.")
    return picked(fleet, units)


def _handed(view: View, fleet: Fleet, into: Fleet, squads: tuple[Squad, ...]) -> Empire:
    """Hands units over. `into` must be able to keep its orders, and `fleet` gives up any that it cannot."""
    rest = replace(fleet, squads=without(fleet.squads, squads))
    joined = _unhindered(view, replace(into, squads=regrouped((*into.squads, *squads))))
    in_space = not view.empire.colony(fleet.system)
    if in_space and _unberthed(view, rest, joined) > _unberthed(view, fleet, into):
        raise Refused("Flights and troops need berths, except at a colony of yours.")
    if rest.squads and (not _has_means(view, rest) or why_cannot_travel(view, rest)):
        rest = rest.holding()
    draft = Draft(view.empire)
    record_handover(draft, rest, joined)
    return draft.done()


def _unberthed(view: View, *fleets: Fleet) -> int:
    return sum(stranded(view.designs, fleet.squads) for fleet in fleets)


class Mothball(Order, frozen=True):
    """Puts a fleet into reserve, where it costs less and does nothing."""

    fleet: Count

    def change(self, view: View) -> Empire:
        fleet = own_fleet(view, self.fleet)
        if fleet.readiness is Readiness.RESERVE:
            raise Refused("That fleet is in reserve already.")
        if not any(view.rules.designs[squad.design].upkeep and not squad.stripped for squad in fleet.squads):
            raise Refused("That fleet costs nothing to keep.")
        if fleet.system not in in_friendly_space(view):
            raise Refused("A fleet can go into reserve only at or next to one of your colonies.")
        return view.empire.with_fleet(replace(fleet.holding(), readiness=Readiness.RESERVE))


class Wake(Order, frozen=True):
    fleet: Count

    def change(self, view: View) -> Empire:
        fleet = own_fleet(view, self.fleet)
        if fleet.readiness is not Readiness.RESERVE:
            raise Refused("That fleet is not in reserve.")
        return view.empire.with_fleet(replace(fleet, readiness=Readiness.WAKING))


class Gather(Order, frozen=True):
    """Every idle fleet in its system joins this one. Convoys go their own ways, and a garrison stays put."""

    fleet: Count

    def change(self, view: View) -> Empire:
        into = own_fleet(view, self.fleet)
        here = (f for f in view.empire.fleets if (f.system, f.readiness) == (into.system, into.readiness))
        idle = (fleet for fleet in here if fleet is not into and is_idle(fleet))
        joining = [fleet for fleet in idle if not fleet.count(CONVOY) and not is_garrison(view, fleet)]
        if not joining:
            raise Refused("No idle fleet is here to join it.")
        for fleet in joining:
            view = view.of(MergeFleets(fleet.id, into.id).change(view))
        return view.empire
