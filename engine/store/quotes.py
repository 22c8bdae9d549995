"""The Store's figures, with their parts."""

from engine.amounts import FULL, UNIT
from engine.figures import Figure, Unit, count
from engine.store.prices import price_history
from engine.store.trading import Counter, Deal


def price_move(counter: Counter, good: str) -> int:
    """In whole percents, since the last turn opened."""
    stall = counter.market.stalls[good]
    earlier = price_history(stall)[-2:]
    return round(100 * (stall.price - earlier[0]) / earlier[0]) if earlier and earlier[0] else 0


def dearness(counter: Counter, good: str) -> int:
    """The price, in whole percents of the opening price."""
    return 100 * counter.market.stalls[good].price // max(1, counter.rules.wares[good].price)


def price(counter: Counter, good: str) -> Figure:
    floor, ceiling = counter.bounds(good)
    ware = counter.rules.wares[good]
    parts = (
        Figure("Opening price", ware.price, Unit.PRICE),
        Figure("Floor", floor, Unit.PRICE),
        Figure("Ceiling", ceiling, Unit.PRICE),
        Figure("Most that it moves between turns", counter.rules.store.most_move, Unit.PERCENT),
    )
    note = "wanders, and sags with each sale" if ware.shipped else "follows demand, supply and each trade"
    return Figure("Price", counter.market.stalls[good].price, Unit.PRICE, parts, note)


def asks(counter: Counter, good: str) -> Figure:
    """For the next unit."""
    now = price(counter, good)
    return Figure(
        "The Store asks", counter.asking(now.value), Unit.PRICE, (now, _spread(counter)), "marked up"
    )


def pays(counter: Counter, good: str) -> Figure:
    """For the next unit."""
    after = Figure("Price after the sale", counter.selling(good, 1).price, Unit.PRICE)
    return Figure(
        "The Store pays", counter.bidding(after.value), Unit.PRICE, (after, _spread(counter)), "marked down"
    )


def average(deal: Deal) -> Figure:
    parts = Figure("Credits", deal.credits), count("Units", abs(deal.units))
    return Figure(
        "Average price", deal.credits * FULL // (UNIT * abs(deal.units)), Unit.PRICE, parts, "divided"
    )


def _spread(counter: Counter) -> Figure:
    return Figure("Spread", counter.rules.store.spread, Unit.PERCENT)
