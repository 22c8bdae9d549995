"""Orders for the Store."""

from engine.base.amounts import LIMIT, UNIT, added, units
from engine.base.errors import Refused
from engine.base.field_types import Count
from engine.base.records import replace
from engine.economy.store_trades import can_trade
from engine.orders.order import Order
from engine.rules.economy import CREDITS
from engine.rules.wording import product_name
from engine.state.empire import Empire
from engine.state.game import GameState
from engine.state.market import StandingOrder, WareKey
from engine.store.trading import Deal
from engine.view.own import View, view_of


def _check_ware(view: View, good: str) -> str:
    if good not in view.rules.wares:
        raise Refused("The Store does not deal in that.")
    return product_name(view.rules, good)


class _Trade(Order, frozen=True):
    good: WareKey
    units: Count

    def deal(self, view: View) -> Deal:
        """Returns what this order would come to. Raises Refused."""
        name = _check_ware(view, self.good)
        if not can_trade(view.empire):
            raise Refused("Only a colony that is not blockaded can trade.")
        if self.units < 1:
            raise Refused("The Store deals in whole units, from 1.")
        deal = self._quote(view, name)
        if any(view.empire.stock.get(good, 0) + gain > LIMIT for good, gain in deal.goods.items()):
            raise Refused("Your stock cannot hold that much.")
        return deal

    def _quote(self, view: View, name: str) -> Deal:
        raise NotImplementedError

    def apply(self, game: GameState, seat: int) -> GameState:
        view = view_of(game, seat)
        deal = self.deal(view)
        empire = replace(view.empire, stock=added(view.empire.stock, deal.goods))
        return replace(game.with_empire(empire), market=view.counter.after(deal).market)


class Buy(_Trade, frozen=True):
    def _quote(self, view: View, name: str) -> Deal:
        shelf, credits = view.market.stalls[self.good].stock, view.empire.stock.get(CREDITS, 0)
        if view.rules.wares[self.good].shipped:
            raise Refused(f"The Store ships its {name} away, and sells none.")
        if shelf < self.units:
            raise Refused(
                f"The Store has only {shelf} {name}." if shelf else f"The Store has sold out of {name}."
            )
        deal = view.counter.buying(self.good, self.units)
        if deal.units < self.units or deal.credits > credits:
            raise Refused(f"That costs {units(deal.credits)} credits, and you have {units(credits)}.")
        return deal


class Sell(_Trade, frozen=True):
    def _quote(self, view: View, name: str) -> Deal:
        if (held := view.empire.stock.get(self.good, 0)) < self.units * UNIT:
            raise Refused(f"You have only {units(held)} {name}.")
        return view.counter.selling(self.good, self.units)


def most_to_buy(view: View, good: str) -> int:
    budget = view.empire.stock.get(CREDITS, 0)
    return view.counter.buying(good, LIMIT, budget).units if can_trade(view.empire) else 0


def most_to_sell(view: View, good: str) -> int:
    return view.empire.stock.get(good, 0) // UNIT if can_trade(view.empire) else 0


class SetStandingOrder(Order, frozen=True):
    """An empty band ends the standing order."""

    good: WareKey
    band: StandingOrder = StandingOrder()

    def change(self, view: View) -> Empire:
        name, band, standing = _check_ware(view, self.good), self.band, view.empire.standing
        limits = band.buy_below, band.sell_above, band.most_price, band.least_price
        if any(limit is not None and not 0 <= limit <= LIMIT for limit in limits) or 0 in limits[2:]:
            raise Refused("A stock cannot be below 0, and a price must be above 0.")
        if band.buy_below is not None and view.rules.wares[self.good].shipped:
            raise Refused(f"The Store ships its {name} away, and sells none.")
        if band.buy_below is not None and band.sell_above is not None and band.buy_below > band.sell_above:
            raise Refused(
                "That would buy back what it had just sold: sell above at least what you buy up to."
            )
        idle = band.buy_below is None and band.sell_above is None
        return replace(
            view.empire, standing=standing.without(self.good) if idle else standing.having(self.good, band)
        )
