"""An empire's standing orders at the Store, as a phase of the turn and of the forecast."""

from collections.abc import Mapping, Sequence

from engine.base.records import Frozen, replace
from engine.state.empire import Empire
from engine.state.market import Traded
from engine.store.trading import Deal, Trades, fill
from engine.view.own import View


def can_trade(empire: Empire) -> bool:
    """Returns whether the empire has a colony that is not blockaded."""
    return any(not colony.blockaded for colony in empire.colonies)


def standing_trades(view: View, stock: Frozen[str, int], most: Mapping[str, int] | None = None) -> Trades:
    empire = view.empire
    return fill(view.counter, empire.standing if empire.standing and can_trade(empire) else {}, stock, most)


def traded(empire: Empire, trades: Trades, expected: Sequence[Deal] | None = None) -> Empire:
    """Returns the empire after the trades. `expected` has the forecast's trades, where they may differ."""
    if not trades.deals:
        return empire
    foreseen = [deal.goods for deal in (trades.deals if expected is None else expected)]
    news = (
        Traded(deal.good, abs(deal.units), deal.credits, deal.units < 0, moved=deal.goods not in foreseen)
        for deal in trades.deals
    )
    return replace(empire, stock=trades.stock).with_news(*news)
