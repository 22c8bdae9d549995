"""How a computer empire deals in goods.

It never sells under the Store's price nor pays over it, and takes the better for itself of the price now and
the price as the turn opened. So no round trip pays, through the Store or from one partner to another.
Nor does it sell under a ware's opening value, or a glut made one turn would empty its stores the next.
"""

from collections.abc import Mapping

from engine.base.amounts import FULL, LIMIT, UNIT, added, subtracted, units
from engine.base.errors import Refused
from engine.base.records import replace
from engine.economy.store_trades import can_trade
from engine.rules.economy import CREDITS
from engine.rules.wording import product_name
from engine.state.game import GameState
from engine.state.relations import Bargain, Haggled, Relation, Treaty
from engine.state.wars_and_treaties import relation_of, with_news_for, with_relation
from engine.store.prices import price_history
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


def is_short(view: View, needs: Mapping[str, int], good: str) -> bool:
    """Returns whether the empire holds less than a turn's need, which a partner's traders can tell."""
    return view.empire.stock.get(good, 0) < needs.get(good, 0)


def terms(
    view: View, needs: Mapping[str, int], buyer: int, good: str, most: int, buyer_short: bool = False
) -> Bargain | None:
    """Returns the best that this empire will do on up to `most` units, as the buyer or else as the seller.

    `needs` is what it is forecast to need in a turn.
    """
    if not can_trade(view.empire):
        return None
    rules, stall = view.rules.diplomacy.bargains, view.market.stalls[good]
    held, need = view.empire.stock.get(good, 0), needs.get(good, 0)
    prices = [stall.price, *price_history(stall)[-1:]]
    if buyer == view.empire.seat:
        price = min(prices)
        budget = view.empire.stock.get(CREDITS, 0) * rules.share // 100
        count = min(most, (need * rules.plenty - held) // UNIT, budget * FULL // (UNIT * max(1, price)))
        credits = count * price * UNIT // FULL
    else:
        count = min(most, (held - need * rules.reserve) * rules.share // (100 * UNIT))
        pinched = held - count * UNIT < need * rules.plenty
        markup = 100 + rules.own_need * pinched + rules.buyers_need * buyer_short
        credits = -(-count * max(*prices, view.rules.wares[good].price) * markup * UNIT // (100 * FULL))
    return Bargain(buyer, good, count, credits) if count > 0 else None


def satisfies(bargain: Bargain, best: Bargain, seat: int) -> bool:
    """Returns whether the bargain is as good for that empire as its own best terms."""
    spared = best.credits - bargain.credits
    return bargain.units == best.units and (spared >= 0 if bargain.buyer == seat else spared <= 0)


def strike_bargain(game: GameState, one: int, other: int, bargain: Bargain) -> GameState:
    """Carries out a bargain. Goods and credits change hands at once, so nothing can be promised twice."""
    game = with_relation(game, replace(relation_of(game, one, other), dealt=True, bargain=None))
    for seat, partner in ((one, other), (other, one)):
        empire = game.empires[seat]
        game = game.with_empire(replace(empire, stock=added(empire.stock, _gains(bargain, seat))))
        game = with_news_for(game, seat, Haggled(partner, bargain, struck=True))
    return game


def put_to(game: GameState, seat: int, by: int, bargain: Bargain | None) -> GameState:
    """Leaves the terms for that empire to answer."""
    game = with_relation(game, replace(relation_of(game, seat, by), bargain=bargain))
    return with_news_for(game, seat, Haggled(by, bargain))


def _gains(bargain: Bargain, seat: int) -> dict[str, int]:
    bought = {bargain.good: bargain.units * UNIT, CREDITS: -bargain.credits}
    return bought if seat == bargain.buyer else subtracted({}, bought)
