"""Market day, as a script sees it."""

from typing import Any

from engine.base.amounts import FULL
from engine.economy.market_needs import Means, is_market_day, next_market_day, others_on_board
from engine.economy.market_orders import orders_seen
from engine.forecast.this_turn import Forecast
from engine.state.market_day import SealedOrder
from engine.view.names import name_of
from engine.view.own import View


def market_day_table(view: View, forecast: Forecast) -> dict[str, Any]:
    means = Means.expected(view, forecast) if is_market_day(view) else None
    return {
        "turn": next_market_day(view),
        "wares": {good: _ware(means, good) for good in view.rules.wares} if means else {},
        "last": {
            good: {"price": floor.price / FULL, "units": floor.volume}
            for good, floor in view.market.floors.items()
            if floor.volume
        },
    }


def _ware(means: Means, good: str) -> dict[str, Any]:
    view, order = means.view, means.order(good)
    return {
        "balance": means.balance(good),
        "others": [{"name": name_of(view, seat), "balance": n} for seat, n in others_on_board(view, good)],
        "order": _terms(order),
        "seen": [{"name": name_of(view, s), "order": _terms(o)} for s, o in orders_seen(view, good).items()],
    }


def _terms(order: SealedOrder) -> dict[str, Any] | None:
    if not order.units:
        return None
    return {
        "side": str(order.side),
        "units": order.units,
        "limit": order.limit / FULL,
        "careful": order.careful,
    }
