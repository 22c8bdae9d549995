"""The planner of market day: it buys what is lacking and sells what is spare, at limits set by the board."""

from engine.ai.beacon import cornered_ware, kept_for_beacon
from engine.ai.planning_context import PlanningContext
from engine.base.amounts import FULL, UNIT, price_text
from engine.base.records import replace
from engine.economy.market_needs import Means, affordable, is_market_day
from engine.economy.market_orders import orders_seen, planned_order
from engine.economy.store_trades import can_trade
from engine.forecast.this_turn import forecast
from engine.orders.market_day import SealOrder
from engine.rules.wording import product_name
from engine.state.market_day import SealedOrder, Side
from engine.view.own import View


def plan_market_day(context: PlanningContext) -> None:
    view = context.view
    if not is_market_day(view) or not can_trade(view.empire):
        return
    # The other planners have given their orders, so the outlook's forecast is out of date.
    means = Means.expected(view, forecast(view))
    reserved = view.empire.governing.player_wares if context.governing else frozenset()
    for good in view.rules.wares:
        if good in reserved or good in view.empire.sealed or good not in view.market.board:
            continue
        order = means.guarded(good, _informed(view, good, planned_order(means, good)))
        side = order.side
        if side is Side.SELL and (good == cornered_ware(context) or kept_for_beacon(context, good)):
            continue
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


def _informed(view: View, good: str, order: SealedOrder) -> SealedOrder:
    """Just beats an order that informers have read on its own side, and just meets one on the other."""
    limit, keener, meaner = (order.limit, max, min) if order.side is Side.BUY else (order.limit, min, max)
    for seen in (seen for seen in orders_seen(view, good).values() if seen.units):
        if seen.side is order.side:
            limit = keener(limit, seen.limit + keener(1, -1))
        else:
            limit = meaner(limit, seen.limit)
    return replace(order, limit=limit)
