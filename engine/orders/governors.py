"""Orders for the player's governors."""

from engine.base.errors import Refused
from engine.base.field_types import Percent, SystemId
from engine.base.records import replace
from engine.orders.order import Order, own_colony
from engine.rules.minds import COLONY_LAYERS, EMPIRE_LAYERS, Layer
from engine.state.draft import Draft
from engine.state.empire import Empire
from engine.view.own import View


def budget_in_force(view: View) -> int:
    """Returns the governors' budget: the percent that the empire has set, or else the rules'."""
    return view.rules.governors.budget if view.empire.budget is None else view.empire.budget


class Govern(Order, frozen=True):
    """Hands these layers to governors, or takes them back. A colony's layers need `systems`.

    A governor first acts as the next turn opens.
    """

    layers: frozenset[Layer]
    systems: tuple[SystemId, ...] = ()
    on: bool = True

    def change(self, view: View) -> Empire:
        local, wide = self.layers & COLONY_LAYERS, self.layers & EMPIRE_LAYERS
        if self.layers != local | wide:
            raise Refused("No governor conducts diplomacy.")
        if local and not self.systems:
            raise Refused("Name the colonies to be governed.")
        draft = Draft(replace(view.empire, governed=self._switched(view.empire.governed, wide)))
        for system in self.systems:
            colony = draft.colonies.get(system) or own_colony(view, system)
            draft.set_colony(replace(colony, governed=self._switched(colony.governed, local)))
        return draft.done()

    def _switched(self, governed: frozenset[Layer], layers: frozenset[Layer]) -> frozenset[Layer]:
        return governed | layers if self.on else governed - layers


class SetBudget(Order, frozen=True):
    """The percent that governors may spend of the credits that upkeep and queued projects leave."""

    percent: Percent

    def change(self, view: View) -> Empire:
        if not 0 <= self.percent <= 100:
            raise Refused("A budget is from 0% to 100%.")
        return replace(view.empire, budget=self.percent)
