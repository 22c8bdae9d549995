"""Standing orders and deals, as sentences."""

from collections.abc import Iterable, Iterator

from engine.base.amounts import price_text, units
from engine.economy.market_needs import Means, is_market_day, next_market_day, others_on_board
from engine.forecast.this_turn import Forecast
from engine.rules.model import Rules
from engine.rules.wording import product_name
from engine.state.market import StandingOrder
from engine.store.trading import Deal
from engine.view.names import name_of
from engine.view.own import View
from tui.text.typed_numbers import PRICE, number_text


def _limit(price: int | None, way: str) -> str:
    if price is None:
        return "at any price"
    whole, _, part = number_text(PRICE, price).partition(".")
    return f"at {whole}.{part:0<2} or {way}"


def band_clauses(band: StandingOrder, name: str = "") -> list[str]:
    ware, clauses = f"{name} " * bool(name), []
    if band.buy_below is not None:
        clauses.append(f"buy {ware}up to {units(band.buy_below)} {_limit(band.most_price, 'less')}")
    if band.sell_above is not None:
        clauses.append(f"sell {ware}above {units(band.sell_above)} {_limit(band.least_price, 'more')}")
    return clauses


def standing_text(rules: Rules, good: str, band: StandingOrder) -> str:
    name = product_name(rules, good)
    text = "; ".join(band_clauses(band, name)) or f"no standing order for {name}"
    return f"{text[0].upper()}{text[1:]}."


def effect_text(deals: Iterable[Deal], good: str) -> str:
    """Words what a ware's standing order will do as the turn ends."""
    done = [
        f"{'buys' if deal.units > 0 else 'sells'} {abs(deal.units)} for {units(deal.credits)} credits"
        for deal in deals
        if deal.good == good
    ]
    return f"This turn: {', '.join(done) or 'no trade'}."


def balance_text(balance: int) -> str:
    return f"{-balance} short" if balance < 0 else f"{balance} spare" if balance else "enough"


def market_day_lines(view: View, forecast: Forecast) -> Iterator[str]:
    """Yields the board and the player's orders on a market day, and otherwise the date of the next."""
    if not is_market_day(view):
        if day := next_market_day(view):
            yield f"The next is turn {day}."
        return
    means = Means.expected(view, forecast)
    for good in view.rules.wares:
        order = means.order(good)
        board = [f"you {balance_text(means.balance(good))}"]
        board += [f"{name_of(view, seat)} {balance_text(n)}" for seat, n in others_on_board(view, good)]
        terms = f"{order.side} {order.units} at {price_text(order.limit)}" if order.units else "none"
        yield f"{view.rules.resources[good].name}: {', '.join(board)}. Your order: {terms}."
