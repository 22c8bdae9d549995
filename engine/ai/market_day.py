"""The planner of market day: it buys what is lacking and sells what is spare, at limits set by the board."""

from engine.ai.planning_context import PlanningContext
from engine.base.amounts import FULL, UNIT, price_text
from engine.base.records import replace
from engine.economy.market_needs import Means, affordable, is_market_day
from engine.forecast.this_turn import forecast
from engine.orders.market_day import SealOrder
from engine.rules.wording import product_name
from engine.state.market_day import SealedOrder, Side
from engine.view.own import View


def plan_market_day(context: PlanningContext) -> None:
    view = context.view
    if not is_market_day(view):
        return
    # The other planners have given their orders, so the outlook's forecast is out of date.
    means = Means.expected(view, forecast(view))
    reserved = view.empire.governing.player_wares if context.governing else frozenset()
    for good in view.rules.wares:
        if good in reserved or good in view.empire.sealed or good not in view.market.board:
            continue
        balance = means.balance(good)
        balance = balance if balance > 0 else min(balance, -_to_stock_up(means, good))
        side = Side.SELL if balance > 0 else Side.BUY
        order = means.guarded(
            good, SealedOrder(side, abs(balance), limit_for(view, good, side), careful=True)
        )
        if side is Side.BUY and context.governing:
            order = replace(
                order, units=min(order.units, affordable(context.outlook.spare_credits, order.limit))
            )
            context.outlook.spend(order.units * order.limit * UNIT // FULL)
        if order.units:
            bound, reason = (
                ("less", "the coming turns will need")
                if side is Side.BUY
                else ("more", "the empire can spare")
            )
            terms = f"{order.units} {product_name(view.rules, good)} at {price_text(order.limit)} or {bound}"
            context.give(SealOrder(good, order), why=f"will {side} {terms} on market day, which {reason}")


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
