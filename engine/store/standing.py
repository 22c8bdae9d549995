"""An empire's standing orders at the Store, as a phase of the turn and of the forecast."""

from engine.records import Frozen, replace
from engine.state.empire import Empire
from engine.state.market import Traded
from engine.store.trading import Trades, fill
from engine.view import View


def can_trade(empire: Empire) -> bool:
    """Blockaded colonies cannot."""
    return any(not colony.blockaded for colony in empire.colonies)


def standing_trades(view: View, stock: Frozen[str, int]) -> Trades:
    empire = view.empire
    return fill(view.counter, empire.standing if empire.standing and can_trade(empire) else {}, stock)


def traded(empire: Empire, trades: Trades) -> Empire:
    if not trades.deals:
        return empire
    news = (Traded(deal.good, abs(deal.units), deal.credits, sold=deal.units < 0) for deal in trades.deals)
    return replace(empire, stock=trades.stock).told(*news)
