"""Orders that name a fleet, say what it should consist of, and build what it lacks."""

from engine.base.errors import BadData, Refused
from engine.base.field_types import NAME, Count, DesignKey, Name, Positive
from engine.base.records import Frozen, replace
from engine.fleets.reinforcing import best_batches, missing, wantable
from engine.orders.fleets import own_fleet
from engine.orders.order import Order
from engine.state.draft import Draft
from engine.state.empire import Empire
from engine.state.fleet import MOST_WANTED, Readiness
from engine.state.projects import Plan, Project, ProjectKind, Queue
from engine.units.squads import has_hull
from engine.view.own import View


class NameFleet(Order, frozen=True):
    """Names a fleet, or with no `name` takes its name away. No one else hears of it."""

    fleet: Count
    name: Name | None = None

    def change(self, view: View) -> Empire:
        fleet = own_fleet(view, self.fleet)
        try:
            name = None if self.name is None else NAME.read(self.name, {})
        except BadData as fault:
            raise Refused(f"That name cannot be used: {fault}.") from None
        for other in view.empire.fleets:
            if name and other is not fleet and (other.name or "").casefold() == name.casefold():
                raise Refused(f"Fleet {other.id} has that name.")
        return view.empire.with_fleet(replace(fleet, name=name))


class SetMakeup(Order, frozen=True):
    """Says how many of each design the fleet should have. With no `units`, it wants nothing."""

    fleet: Count
    units: Frozen[DesignKey, Positive] = Frozen()

    def change(self, view: View) -> Empire:
        fleet, able = own_fleet(view, self.fleet), wantable(view)
        for design, count in self.units.items():
            if design not in able:
                raise Refused("A make-up can hold only designs that you can build, and no bases.")
            if not 1 <= count <= MOST_WANTED:
                raise Refused(f"Each number must be from 1 to {MOST_WANTED}.")
        return view.empire.with_fleet(replace(fleet, wanted=Frozen(self.units)))


class Reinforce(Order, frozen=True):
    """Queues what the fleet lacks of its make-up at the best yards. Each unit sets out to join it."""

    fleet: Count

    def change(self, view: View) -> Empire:
        fleet = own_fleet(view, self.fleet)
        if not fleet.wanted:
            raise Refused("That fleet has no wanted make-up.")
        if fleet.readiness is Readiness.RESERVE:
            raise Refused("A fleet in reserve must wake first.")
        if not missing(view, fleet):
            raise Refused("All that it lacks is queued or on its way.")
        if not (batches := best_batches(view, fleet)):
            raise Refused("No colony that can build what it lacks has a way to it.")
        draft = Draft(view.empire)
        # Flights and troops come first, so that they are ready when their ships leave.
        for batch in sorted(batches, key=lambda batch: has_hull(view.designs[batch.design])):
            plan, queued = Plan(ProjectKind.UNIT, batch.design), draft.projects(Queue(batch.system))
            project, place = Project(draft.new_id(), plan, count=batch.count, fleet=fleet.id), len(queued)
            while place and queued[place - 1].id in view.empire.governing.projects:
                place -= 1
            draft.set_projects(Queue(batch.system), (*queued[:place], project, *queued[place:]))
        return draft.done()
