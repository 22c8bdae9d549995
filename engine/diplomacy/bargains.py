"""Checks on a bargain of one ware for credits."""

from engine.base.amounts import FULL, LIMIT, UNIT, subtracted, units
from engine.base.errors import Refused
from engine.base.records import replace
from engine.economy.store_trades import can_trade
from engine.rules.economy import CREDITS
from engine.rules.wording import product_name
from engine.state.relations import Bargain, Relation, Treaty
from engine.view.own import View

MOST_UNITS = 10_000


def check_open(view: View, relation: Relation) -> None:
    """Raises Refused."""
    if Treaty.TRADE not in relation.treaties:
        raise Refused("Deals in goods need a Trade treaty.")
    if not can_trade(view.empire):
        raise Refused("Only a colony that is not blockaded can deal.")
    if relation.dealt:
        raise Refused("You can make only one deal with each empire a turn.")


def check_means(view: View, bargain: Bargain) -> None:
    """Raises Refused, unless this empire can keep its side."""
    for good, gain in _gains(bargain, view.empire.seat).items():
        held = view.empire.stock.get(good, 0)
        if held + gain < 0:
            raise Refused(f"You have only {units(held)} {product_name(view.rules, good)}.")
        if held + gain > LIMIT:
            raise Refused("Your stock cannot hold that much.")


def within_means(view: View, bargain: Bargain) -> Bargain:
    """Returns the bargain cut to what this empire can sell or pay for, but to no less than one unit."""
    stock, count = view.empire.stock, bargain.units
    if bargain.buyer != view.empire.seat:
        count = stock.get(bargain.good, 0) // UNIT
    elif bargain.credits:
        count = bargain.units * stock.get(CREDITS, 0) // bargain.credits
    count = max(1, min(count, bargain.units))
    return replace(bargain, units=count, credits=bargain.credits * count // bargain.units)


def list_price(view: View, good: str, count: int) -> int:
    """Returns the credits that so many units come to at the Store's price."""
    return view.market.stalls[good].price * count * UNIT // FULL


def _gains(bargain: Bargain, seat: int) -> dict[str, int]:
    bought = {bargain.good: bargain.units * UNIT, CREDITS: -bargain.credits}
    return bought if seat == bargain.buyer else subtracted({}, bought)
