"""Orders that bring forces together: joining at a distance, filling berths and rally points."""

from engine.base.errors import Refused
from engine.base.field_types import Count, SystemId
from engine.base.records import replace
from engine.fleets.joining import NO_WAY, leaders, meeting_place, record_handover
from engine.fleets.moving import why_cannot_move
from engine.orders.fleets import MergeFleets, own_fleet
from engine.orders.order import Order, own_colony
from engine.state.colony import Rally
from engine.state.draft import Draft
from engine.state.empire import Empire
from engine.state.fleet import Readiness, Squad, Task
from engine.units.launching import is_strangers
from engine.units.loading import boarding, free_berths, handed
from engine.units.squads import is_idle, regrouped, stranded, without, without_stranded
from engine.view.own import View
from engine.war.garrisons import enough_to_hold
from engine.war.restless import garrison_needed


class JoinFleet(Order, frozen=True):
    """Merges `fleet` into `into`: at once if they are together, and otherwise when it has caught up."""

    fleet: Count
    into: Count

    def change(self, view: View) -> Empire:
        fleet, into = own_fleet(view, self.fleet), own_fleet(view, self.into)
        if fleet is into:
            raise Refused("A fleet cannot join itself.")
        if fleet.system == into.system:
            return MergeFleets(fleet.id, into.id).change(view)
        if fleet.readiness is not Readiness.ACTIVE or into.readiness is Readiness.RESERVE:
            raise Refused("A fleet in reserve must wake first.")
        if fleet.id in leaders({f.id: f for f in view.empire.fleets}, into):
            raise Refused("That fleet is on its way to join this one.")
        if reason := why_cannot_move(view, fleet):
            raise Refused(reason)
        if (place := meeting_place(view, fleet, into)) is None:
            raise Refused(NO_WAY)
        return view.empire.with_fleet(replace(fleet.holding(), task=Task.JOIN, joins=into.id).bound(place))


class JoinFleets(Order, frozen=True):
    """Has each of `fleets` join `into`, which may be among them. If one cannot, none does."""

    fleets: tuple[Count, ...]
    into: Count

    def change(self, view: View) -> Empire:
        if not (joining := [id for id in dict.fromkeys(self.fleets) if id != self.into]):
            raise Refused("Name the fleets that are to join it.")
        into = own_fleet(view, self.into)
        if set(joining).intersection(leaders({f.id: f for f in view.empire.fleets}, into)):
            view = view.of(view.empire.with_fleet(into.holding()))  # it leads now
        for id in joining:
            try:
                view = view.of(JoinFleet(id, self.into).change(view))
            except Refused as refused:
                raise Refused(f"Fleet {id}: {refused}") from None
        return view.empire


class FillBerths(Order, frozen=True):
    """Loads the idle flights and troops in its system, but for the garrison that a restless colony needs."""

    fleet: Count

    def change(self, view: View) -> Empire:
        fleet, designs = own_fleet(view, self.fleet), view.designs
        if not free_berths(designs, fleet):
            raise Refused("That fleet has no empty berths.")
        here = (f for f in view.empire.fleets if (f.system, f.readiness) == (fleet.system, fleet.readiness))
        givers = [f for f in here if is_idle(f) and stranded(designs, f.squads)]
        if not givers:
            raise Refused("No flights or troops are waiting here.")
        colony, draft = view.empire.colony(fleet.system), Draft(view.empire)
        # A giver with berths of its own keeps what it can carry.
        spare = {f.id: without(f.squads, without_stranded(designs, f.squads)) for f in givers}
        ashore = regrouped(squad for squads in spare.values() for squad in squads)
        staying = enough_to_hold(designs, ashore, garrison_needed(view.rules, colony) if colony else 0)
        if not (wanted := boarding(designs, fleet, without(ashore, staying))):
            raise Refused("The colony is restless, and needs the troops that are here.")
        for giver in givers:
            going = _shared(wanted, spare[giver.id])
            wanted, (giver, fleet) = without(wanted, going), handed(giver, draft.fleets[fleet.id], going)
            record_handover(draft, giver, fleet)
        return draft.done()


def _shared(one: tuple[Squad, ...], other: tuple[Squad, ...]) -> tuple[Squad, ...]:
    """Returns the units that are in both."""
    return without(one, (squad for squad in without(one, other) if squad.count > 0))


class SetRallyPoint(Order, frozen=True):
    """Sends the ships that these colonies build to `system`, or to join `into`. With neither, they stay."""

    systems: tuple[SystemId, ...]
    system: SystemId | None = None
    into: Count | None = None

    def change(self, view: View) -> Empire:
        if not self.systems:
            raise Refused("Name the colonies whose ships are to rally.")
        if self.system is not None and self.into is not None:
            raise Refused("A rally point is a system or a fleet, and not both.")
        goal = self.system if self.into is None else own_fleet(view, self.into).system
        if self.system is not None and is_strangers(view, self.system):
            raise Refused("Ships cannot rally at someone else's colony.")
        draft = Draft(view.empire)
        for colony in (own_colony(view, system) for system in self.systems):
            if goal is not None and not (
                goal in view.chart.systems and view.chart.joins(colony.system, goal)
            ):
                raise Refused(f"No explored lane leads there from {view.chart.systems[colony.system].name}.")
            stays = goal is None or self.system == colony.system
            draft.set_colony(replace(colony, rally=None if stays else Rally(self.system, self.into)))
        return draft.done()
