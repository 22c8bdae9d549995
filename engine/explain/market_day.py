"""The figures of market day, with their parts."""

from engine.base.amounts import UNIT
from engine.base.figures import Figure, Unit, count
from engine.economy.market_needs import Means
from engine.state.market_day import Floor


def balance_figure(means: Means, good: str) -> Figure:
    balance = means.balance(good)
    parts = [
        Figure("Stock as the turn ends", means.stock.get(good, 0)),
        Figure("A turn's need", means.needs[good]),
    ]
    if balance < 0:
        return Figure(
            "Short", -balance * UNIT, parts=tuple(parts), note="the need less the stock, rounded up"
        )
    parts.append(Figure("Share of the need that is kept", means.view.rules.market_day.keeps, Unit.PERCENT))
    parts.append(Figure("Kept for queued projects", means.promised(good)))
    note = "none if you use more than you make, or a lean season is near"
    return Figure("To spare", balance * UNIT, parts=tuple(parts), note=note)


def floor_figure(floor: Floor) -> Figure:
    parts = count("Units traded", floor.volume), Figure("The Store's price", floor.before, Unit.PRICE)
    return Figure("Clearing price", floor.price, Unit.PRICE, parts, "trades most, and is nearest the Store's")
