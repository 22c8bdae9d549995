"""Orders for a colony as a whole."""

from engine.base.errors import BadData, Refused
from engine.base.field_types import NAME, BuildingKey, Name, Small, SystemId
from engine.base.records import put, replace
from engine.colonies.levels import level_of, with_level
from engine.orders.order import Order, own_colony
from engine.rules.commons import Commons
from engine.state.draft import Draft
from engine.state.empire import Empire
from engine.view.own import View


class MoveColony(Order, frozen=True):
    """Moves a colony in the order in which queues are funded. `place` counts from 0, the first."""

    system: SystemId
    place: Small

    def change(self, view: View) -> Empire:
        colony = own_colony(view, self.system)
        others = [other for other in view.empire.colonies if other is not colony]
        if not 0 <= self.place <= len(others):
            raise Refused("That is past the end of the list.")
        return replace(view.empire, colonies=(*others[: self.place], colony, *others[self.place :]))


class SetHeir(Order, frozen=True):
    """Names the colony that gets this one's growth once it is full. With none, the richest with room does."""

    system: SystemId
    heir: SystemId | None = None

    def change(self, view: View) -> Empire:
        colony = own_colony(view, self.system)
        if self.heir is not None and own_colony(view, self.heir) is colony:
            raise Refused("A colony cannot be its own heir.")
        return view.empire.with_colony(replace(colony, heir=self.heir))


class SwitchBuilding(Order, frozen=True):
    """A building that is off does nothing and costs nothing."""

    system: SystemId
    building: BuildingKey
    planet: Small | None = None
    off: bool = True

    def change(self, view: View) -> Empire:
        colony = own_colony(view, self.system)
        for place, built in enumerate(colony.buildings):
            if (built.building, built.planet) == (self.building, self.planet):
                buildings = put(colony.buildings, place, replace(built, off=self.off))
                return view.empire.with_colony(replace(colony, buildings=buildings))
        raise Refused("No such building stands there.")


class Demolish(Order, frozen=True):
    """Pulls down the top level of a building on a planet, to make room. It returns nothing."""

    system: SystemId
    building: BuildingKey
    planet: Small

    def change(self, view: View) -> Empire:
        colony = own_colony(view, self.system)
        if not (level := level_of(colony, self.building, self.planet)):
            raise Refused("No such building stands there.")
        return view.empire.with_colony(with_level(colony, self.building, self.planet, level - 1))


class Rename(Order, frozen=True):
    """Names a system on this empire's charts. No one else hears of it."""

    system: SystemId
    name: Name

    def change(self, view: View) -> Empire:
        if self.system not in view.chart.systems:
            raise Refused("You have not explored that system.")
        if self.system in view.foreign:
            raise Refused("That system is not yours to name.")
        try:
            name = NAME.read(self.name, {})
        except BadData as fault:
            raise Refused(f"That name cannot be used: {fault}.") from None
        if name == view.chart.systems[self.system].name:
            return view.empire
        for other in view.chart.systems.values():
            if other.id != self.system and other.name.casefold() == name.casefold():
                raise Refused(f"There is a system called {other.name} already.")
        return replace(view.empire, names=view.empire.names.having(self.system, name))


class SetCommons(Order, frozen=True):
    """Puts colonies on short commons or full commons, or has them feast, until another order."""

    systems: tuple[SystemId, ...]
    commons: Commons

    def change(self, view: View) -> Empire:
        draft = Draft(view.empire)
        for system in self.systems:
            draft.set_colony(replace(own_colony(view, system), commons=self.commons))
        return draft.done()
