"""Whether market day deserves the player's notice. Otherwise it is only a part of the Store."""

from engine.attention.stakes import Scale, Weight
from engine.economy.market_needs import Means, is_market_day
from engine.economy.market_stakes import saving, stake_of_day
from engine.forecast.this_turn import Forecast
from engine.rules.minds import Layer
from engine.state.market_day import MarketTraded, SealedOrder
from engine.state.news import News
from engine.view.own import View


def is_worth_having(view: View, gain: int) -> bool:
    """Returns whether a gain over trading with the Store matters to an empire of this size."""
    return Scale(view).stake(gain).weight > Weight.SLIGHT


def board_shows_a_gain(view: View, forecast: Forecast) -> bool:
    return is_market_day(view) and is_worth_having(view, stake_of_day(view, Means.expected(view, forecast)))


def is_idle_trade(view: View, event: News) -> bool:
    """Returns whether it is a trade of market day that the player did not order, and that gained little."""
    if not (isinstance(event, MarketTraded) and (event.by_default or Layer.STORE in view.empire.governed)):
        return False
    made = SealedOrder(side=event.side, units=event.units, limit=view.market.stalls[event.good].price)
    return bool(event.units) and not is_worth_having(view, saving(view, event.good, made))
