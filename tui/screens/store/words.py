"""Standing orders and deals, as sentences."""

from collections.abc import Iterable

from engine.base.amounts import units
from engine.rules.model import Rules
from engine.rules.wording import product_name
from engine.state.market import StandingOrder
from engine.store.trading import Deal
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
