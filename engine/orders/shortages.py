"""Buying whatever the empire would run short of this turn."""

from engine.base.amounts import UNIT
from engine.base.errors import Refused
from engine.economy.statement import Statement
from engine.forecast.this_turn import Forecast, forecast
from engine.orders.order import Order
from engine.orders.store import Buy, most_to_buy
from engine.state.game import GameState
from engine.view.own import View, view_of


def _main_economy(expected: Forecast) -> Statement:
    """Returns the forecast without the blockaded colonies, which no purchase reaches."""
    return Statement(expected.view, expected.flows[:1])


def lacking(view: View, expected: Forecast) -> dict[str, int]:
    """Returns the whole units of each ware that would meet the need."""
    needs = _main_economy(expected).needs
    # The economy's own stock follows blockades and thefts. A standing order would only buy that much less.
    held = dict(zip(expected.layout.goods, expected.flows[0].sheet.stock, strict=True))
    for deal in expected.deals:
        held[deal.good] -= deal.units * UNIT
    gaps = {
        good: -((held[good] - needs[good]) // UNIT) for good in view.rules.wares if good in expected.short
    }
    return {good: gap for good, gap in gaps.items() if gap > 0}


def undersold(expected: Forecast) -> list[str]:
    """Returns the wares that a standing order will sell, though the empire then runs short of them."""
    short = _main_economy(expected).short
    return [deal.good for deal in expected.deals if deal.units < 0 and deal.good in short]


def short_behind_blockade(expected: Forecast) -> frozenset[str]:
    """Returns the goods that are short only behind a blockade."""
    return expected.short - _main_economy(expected).short


class BuyShortages(Order, frozen=True):
    """Buys what the empire would lack, ware by ware, as far as the shelves and the credits go."""

    def apply(self, game: GameState, seat: int) -> GameState:
        view, after = view_of(game, seat), game
        if not (gaps := lacking(view, forecast(view))):
            raise Refused("You are short of nothing that the Store could bring you.")
        for good, gap in gaps.items():
            if units := min(gap, most_to_buy(view_of(after, seat), good)):
                after = Buy(good, units).apply(after, seat)
        # When nothing could be bought, the refusal of one unit says why.
        return Buy(next(iter(gaps)), 1).apply(game, seat) if after is game else after
