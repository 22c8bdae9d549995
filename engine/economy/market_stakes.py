"""What market day stands to save, against trading with the Store. No rule reads these."""

from engine.base.amounts import FULL, UNIT
from engine.economy.market_needs import Means, others_on_board
from engine.state.market_day import SealedOrder, Side
from engine.store.price_figures import asks, pays
from engine.view.own import View


def likely_price(view: View, good: str, order: SealedOrder) -> int:
    """Returns the Store's price before its spread, or the order's limit if that is better for the trader."""
    return (min if order.side is Side.BUY else max)(order.limit, view.market.stalls[good].price)


def saving(view: View, good: str, order: SealedOrder) -> int:
    """Returns the credits by which the order beats the Store, if it is filled at its likely price."""
    price = likely_price(view, good, order)
    each = (
        asks(view.counter, good).value - price
        if order.side is Side.BUY
        else price - pays(view.counter, good).value
    )
    return max(0, each) * order.units * UNIT // FULL


def stake_of_day(view: View, means: Means) -> int:
    """Returns the saving on every surplus and shortage that the board shows others could match."""
    stake = 0
    for good in view.rules.wares:
        own = means.balance(good)
        matched = sum(abs(theirs) for _, theirs in others_on_board(view, good) if theirs * own < 0)
        side, price = Side.BUY if own < 0 else Side.SELL, view.market.stalls[good].price
        stake += saving(view, good, SealedOrder(side=side, units=min(abs(own), matched), limit=price))
    return stake
