"""Orders for a colony's sliders."""

from engine.base.errors import Refused
from engine.base.field_types import Count, Percent, RegionKey, SystemId
from engine.base.records import Frozen, replace
from engine.colonies.sliders import moved, share_range, weighted
from engine.orders.order import Order, own_colony
from engine.state.colony import Colony
from engine.state.draft import Draft
from engine.state.empire import Empire
from engine.view.own import View


def _colony_with_slider(view: View, system: int, region: str) -> Colony:
    colony = own_colony(view, system)
    if region not in colony.shares:
        raise Refused("That region has no slider.")
    return colony


class SetShare(Order, frozen=True):
    system: SystemId
    region: RegionKey
    share: Percent

    def change(self, view: View) -> Empire:
        colony = _colony_with_slider(view, self.system, self.region)
        name = view.rules.regions[self.region].name
        lowest, highest = share_range(colony.shares, colony.locks, self.region)
        if self.region in colony.locks:
            raise Refused(f"{name} is locked.")
        if lowest == highest != self.share:
            raise Refused(f"The locks on the other sliders hold {name} at {lowest}%.")
        if not lowest <= self.share <= highest:
            raise Refused(f"{name} can be from {lowest}% to {highest}%.")
        shares = moved(view.rules, colony.shares, colony.locks, self.region, self.share)
        return view.empire.with_colony(replace(colony, shares=shares))


class LockShare(Order, frozen=True):
    system: SystemId
    region: RegionKey
    locked: bool = True

    def change(self, view: View) -> Empire:
        colony = _colony_with_slider(view, self.system, self.region)
        locks = colony.locks | {self.region} if self.locked else colony.locks - {self.region}
        return view.empire.with_colony(replace(colony, locks=locks))


class SetShares(Order, frozen=True):
    """Gives several colonies a preset's split, or another colony's. Locked sliders stay as they are."""

    systems: tuple[SystemId, ...]
    weights: Frozen[RegionKey, Count]

    def change(self, view: View) -> Empire:
        draft = Draft(view.empire)
        if any(region not in view.rules.sliders or weight < 0 for region, weight in self.weights.items()):
            raise Refused("Only regions with a slider can have a share, and none can be below 0.")
        for system in self.systems:
            colony = draft.colonies.get(system) or own_colony(view, system)
            shares = weighted(view.rules, colony.shares, colony.locks, self.weights)
            draft.colonies[system] = replace(colony, shares=shares)
        return draft.done()
