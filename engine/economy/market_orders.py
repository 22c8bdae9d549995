"""The order that a planner gives on market day, and what informers learn of others' orders."""

from engine.base.amounts import UNIT
from engine.economy.market_needs import Means, others_on_board
from engine.state.market_day import SealedOrder, Side
from engine.view.own import View


def planned_order(means: Means, good: str) -> SealedOrder:
    """Returns a careful order that buys what is lacking, or sells what is spare."""
    balance = means.balance(good)
    balance = balance if balance > 0 else min(balance, -_to_stock_up(means, good))
    side = Side.SELL if balance > 0 else Side.BUY
    return means.guarded(
        good, SealedOrder(side, abs(balance), limit_for(means.view, good, side), careful=True)
    )


def watched_seats(view: View, good: str) -> list[int]:
    """Returns the empires whose orders this one's informers read: those with most to trade."""
    informers = view.bonus("informers")
    return [seat for seat, _ in others_on_board(view, good)[:informers]] if informers else []


def orders_seen(view: View, good: str) -> dict[int, SealedOrder]:
    """Returns the sealed orders for a ware that the empire's informers have read, by seat."""
    orders = {seat: view.foreign_view.sealed_order(seat, good) for seat in watched_seats(view, good)}
    return {seat: order for seat, order in orders.items() if order is not None}


def _to_stock_up(means: Means, good: str) -> int:
    """Returns the units to buy ahead, short of what the empire's own standing order would sell again."""
    wanted, band = means.wanted(good), means.view.empire.standing.get(good)
    if band and band.sell_above is not None:
        wanted = min(wanted, band.sell_above)
    return max(0, wanted - means.stock.get(good, 0)) // UNIT


def limit_for(view: View, good: str, side: Side) -> int:
    """Returns a limit that is higher when the board shows more shortage than surplus.

    It lies inside the spread of the posted price, so that moving the Store's price first fools nobody.
    """
    posting, rules = view.market.board[good], view.rules.market_day
    scarcity = -rules.haggles * sum(posting.balances) // max(1, sum(map(abs, posting.balances)))
    share = scarcity + (rules.concedes if side is Side.BUY else -rules.concedes)
    price = posting.price + posting.price * view.rules.store.spread * share // 10_000
    return min(max(price, view.counter.bidding(posting.price) + 1), view.counter.asking(posting.price) - 1)
