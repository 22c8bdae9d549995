"""Orders for fleets."""

from engine.errors import Refused
from engine.fleets.exploring import steer_explorer
from engine.fleets.units import in_friendly_space, picked, regrouped, scouts
from engine.kinds import Count, DesignKey, Positive, Small, SystemId
from engine.orders.order import Order
from engine.records import Frozen, replace
from engine.rules.fleets import CONVOY
from engine.state.draft import Draft
from engine.state.empire import Empire
from engine.state.fleet import Fleet, Heading, Readiness, Task
from engine.view import View


def own_fleet(view: View, id: int) -> Fleet:
    if fleet := view.empire.fleet(id):
        return fleet
    raise Refused("You have no such fleet.")


def bound_for(view: View, fleet: Fleet, system: int, task: Task, planet: int | None = None) -> Fleet:
    if fleet.readiness is not Readiness.ACTIVE:
        raise Refused("That fleet is in reserve, and takes a turn to wake.")
    if view.chart.route(fleet.system, system) is None:
        raise Refused("No explored lane leads there.")
    if planet is not None and not 0 <= planet < len(view.chart.systems[system].planets):
        raise Refused("That system has no such planet.")
    destination = None if system == fleet.system else system
    return replace(fleet, task=task, destination=destination, heading=None, planet=planet)


def _convoy_for(view: View, id: int, system: int, task: Task, planet: int | None = None) -> Empire:
    fleet = own_fleet(view, id)
    if not fleet.count(CONVOY):
        raise Refused("That takes a convoy.")
    for other in view.empire.fleets:
        if other.id != id and other.task is task and other.goal == system:
            raise Refused(f"Another convoy has orders to {task} there.")
    return view.empire.with_fleet(bound_for(view, fleet, system, task, planet))


class MoveFleet(Order, frozen=True):
    """Sent to the system where it is, a fleet holds there."""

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
        if not scouts(view.rules, fleet):
            raise Refused("Only a fleet with Scouts can explore.")
        system = fleet.system if self.system is None else self.system
        fleet = bound_for(view, fleet, system, Task.EXPLORE)
        if self.system is not None or self.heading is not None:
            stubs = [
                stub for stub in view.chart.frontier.get(system, ()) if self.heading in (None, stub.heading)
            ]
            if not stubs:
                raise Refused("There is no unexplored lane there.")
            fleet = replace(fleet, heading=stubs[0].heading)
        fleet = steer_explorer(view.chart, view.empire.home, fleet)
        if fleet.task is not Task.EXPLORE:
            raise Refused("Every lane is explored.")
        return view.empire.with_fleet(fleet)


class Colonise(Order, frozen=True):
    """Lands on `planet`, or else on the most promising."""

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
                "A convoy can trade only at a colony of yours, with natives, or under a Trade treaty."
            )
        return _convoy_for(view, self.fleet, self.system, Task.TRADE)


class SplitFleet(Order, frozen=True):
    """These units leave as a new fleet, which holds."""

    fleet: Count
    units: Frozen[DesignKey, Positive]

    def change(self, view: View) -> Empire:
        fleet = own_fleet(view, self.fleet)
        if not self.units or any(
            not 0 < count <= fleet.count(design) for design, count in self.units.items()
        ):
            raise Refused("The fleet does not have those units.")
        leaving = picked(fleet, self.units)
        staying = regrouped((*fleet.squads, *(replace(squad, count=-squad.count) for squad in leaving)))
        if not staying:
            raise Refused("Some units must stay behind.")
        rest = replace(fleet, squads=staying)
        lost_its_means = not (scouts(view.rules, rest) if rest.task is Task.EXPLORE else rest.count(CONVOY))
        draft = Draft(
            view.empire.with_fleet(replace(rest, task=Task.HOLD, heading=None) if lost_its_means else rest)
        )
        detached = Fleet(draft.new_id(), fleet.system, leaving, readiness=fleet.readiness)
        draft.fleets[detached.id] = detached
        return draft.done()


class MergeFleets(Order, frozen=True):
    """`fleet` joins `into`, and takes on its orders."""

    fleet: Count
    into: Count

    def change(self, view: View) -> Empire:
        fleet, into = own_fleet(view, self.fleet), own_fleet(view, self.into)
        if fleet is into or fleet.system != into.system:
            raise Refused("Only two fleets in one system can merge.")
        if fleet.readiness is not into.readiness:
            raise Refused("A fleet in reserve cannot merge with one that is not.")
        draft = Draft(view.empire.with_fleet(replace(into, squads=regrouped((*into.squads, *fleet.squads)))))
        del draft.fleets[fleet.id]
        return draft.done()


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
        return view.empire.with_fleet(
            Fleet(fleet.id, fleet.system, fleet.squads, readiness=Readiness.RESERVE)
        )


class Wake(Order, frozen=True):
    fleet: Count

    def change(self, view: View) -> Empire:
        fleet = own_fleet(view, self.fleet)
        if fleet.readiness is not Readiness.RESERVE:
            raise Refused("That fleet is not in reserve.")
        return view.empire.with_fleet(replace(fleet, readiness=Readiness.WAKING))
