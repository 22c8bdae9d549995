"""The Store's figures, with their parts."""

from engine.base.amounts import FULL, UNIT
from engine.base.figures import Figure, Unit, count
from engine.base.records import replace
from engine.rules.store import Ware
from engine.store.prices import price_history
from engine.store.trading import Deal, Trader


def price_move(counter: Trader, good: str) -> int:
    """Returns how far the price has moved since the last turn opened, in whole percents."""
    stall = counter.market.stalls[good]
    earlier = price_history(stall)[-2:]
    return round(100 * (stall.price - earlier[0]) / earlier[0]) if earlier and earlier[0] else 0


def percent_of_opening(counter: Trader, good: str) -> int:
    """Returns the price, in whole percents of the opening price."""
    return 100 * counter.market.stalls[good].price // max(1, counter.rules.wares[good].price)


def price(counter: Trader, good: str) -> Figure:
    floor, ceiling = counter.bounds(good)
    ware = counter.rules.wares[good]
    limits = {
        "Opening price": ware.price,
        "Floor": floor,
        "Lowest that it wanders": ware.low,
        "Highest that it wanders": ware.high,
        "Ceiling": None if ware.high else ceiling,
    }
    parts = [Figure(label, value, Unit.PRICE) for label, value in limits.items() if value]
    parts.append(Figure("Most that it moves between turns", counter.rules.store.most_move, Unit.PERCENT))
    note = "follows demand, supply and each trade"
    if ware.shipped:
        note = f"wanders, and sags a step for each {lot_text(ware)} sold"
    return Figure("Price", counter.market.stalls[good].price, Unit.PRICE, tuple(parts), note)


def lot_text(ware: Ware) -> str:
    """Names the quantity that moves the price by a whole step."""
    return "unit" if ware.lot == 1 else f"{ware.lot} units"


def price_move_figure(counter: Trader, good: str) -> Figure:
    stall = counter.market.stalls[good]
    then = [Figure("Price as last turn opened", old, Unit.PRICE) for old in price_history(stall)[-2:][:1]]
    parts = *then, Figure("Price now", stall.price, Unit.PRICE)
    return Figure("Move", price_move(counter, good), Unit.PERCENT, parts, "every empire's trades included")


def asks(counter: Trader, good: str) -> Figure:
    """Returns what the Store asks for the next unit."""
    now = price(counter, good)
    return Figure(
        "The Store asks",
        counter.asking(now.value),
        Unit.PRICE,
        (now, _spread(counter, counter.markup)),
        "marked up",
    )


def pays(counter: Trader, good: str) -> Figure:
    """Returns what the Store pays for the next unit."""
    after = Figure("Price after the next unit", counter.selling(good, 1).price, Unit.PRICE)
    parts = after, _spread(counter, counter.markdown)
    usual = Figure("The Store pays", counter.bidding(after.value), Unit.PRICE, parts, "marked down")
    if (least := counter.guaranteed(good)) <= usual.value:
        return usual
    parts = replace(usual, label="It would pay"), Figure("Guaranteed to you", least, Unit.PRICE)
    return Figure(usual.label, least, Unit.PRICE, parts, "the higher")


def average(deal: Deal) -> Figure:
    parts = Figure("Credits", deal.credits), count("Units", abs(deal.units))
    return Figure(
        "Average price", deal.credits * FULL // (UNIT * abs(deal.units)), Unit.PRICE, parts, "divided"
    )


def _spread(counter: Trader, points: int) -> Figure:
    usual = Figure("Usual spread", counter.rules.store.spread, Unit.PERCENT)
    changes = {"Embargoes": counter.spread - usual.value, "Your own terms": points - counter.spread}
    parts = [Figure(label, change, Unit.PERCENT) for label, change in changes.items() if change]
    return Figure("Spread", points, Unit.PERCENT, (usual, *parts) if parts else ())
