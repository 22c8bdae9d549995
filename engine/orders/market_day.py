"""Orders for market day."""

from engine.base.amounts import LIMIT, UNIT
from engine.base.errors import Refused
from engine.base.records import replace
from engine.economy.market_needs import is_market_day, next_market_day
from engine.economy.store_trades import can_trade
from engine.orders.order import Order
from engine.state.empire import Empire
from engine.state.market import WareKey
from engine.state.market_day import SealedOrder
from engine.view.own import View


class SealOrder(Order, frozen=True):
    """Gives a ware's order for this market day. With none, the ware goes back to its default order."""

    good: WareKey
    sealed: SealedOrder | None = None

    def change(self, view: View) -> Empire:
        empire, order = view.empire, self.sealed
        if not is_market_day(view):
            day = next_market_day(view)
            raise Refused(
                f"The next market day is turn {day}." if day else "This campaign has no market day."
            )
        if self.good not in view.rules.wares:
            raise Refused("The Store does not deal in that.")
        if order is None:
            return replace(empire, sealed=empire.sealed.without(self.good))
        if not 0 <= order.units <= LIMIT // UNIT:
            raise Refused("An order is for a whole number of units, from 0.")
        if order.units and not 0 < order.limit <= LIMIT:
            raise Refused("An order needs a limit above 0.")
        if order.units and not can_trade(empire):
            raise Refused("Only a colony that is not blockaded can trade.")
        return replace(
            empire, sealed=empire.sealed.having(self.good, order if order.units else SealedOrder())
        )
