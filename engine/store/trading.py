"""Buying and selling, a unit at a time."""

from collections.abc import Mapping

from engine.base.amounts import FULL, LIMIT, UNIT, added
from engine.base.records import Frozen, Record, replace
from engine.rules.economy import CREDITS
from engine.rules.model import Rules
from engine.state.market import Market, StandingOrder

_PER_HUNDREDTH = FULL // UNIT


class Deal(Record, frozen=True):
    """A trade at the Store. `units` is above 0 for a purchase, and `credits` go the other way."""

    good: str
    units: int
    credits: int
    price: int  # the Store's, afterwards

    @property
    def goods(self) -> dict[str, int]:
        """Returns what the trader gains and loses."""
        return {self.good: self.units * UNIT, CREDITS: -self.credits if self.units > 0 else self.credits}


class OwnTerms(Record, frozen=True):
    """What an empire's effects change in its everyday trade with the Store."""

    markup: int = 0  # points added to the spread when it buys
    markdown: int = 0  # and when it sells
    guarantee: int = 0  # percent of a shipped ware's opening price


class Trader(Record, frozen=True):
    """The market, with what it takes to trade there."""

    rules: Rules
    market: Market
    empires: int
    surcharge: int = 0  # points that embargoes add to the spread
    terms: OwnTerms = OwnTerms()

    @property
    def spread(self) -> int:
        return min(100, self.rules.store.spread + self.surcharge)

    @property
    def markup(self) -> int:
        # With some spread each way, no round trip makes a profit.
        return max(1, self.spread + self.terms.markup)

    @property
    def markdown(self) -> int:
        return min(100, max(1, self.spread + self.terms.markdown))

    @property
    def on_the_floor(self) -> "Trader":
        """Returns the Store as it comes to market day, where no empire has terms of its own."""
        return replace(self, terms=OwnTerms())

    def guaranteed(self, good: str) -> int:
        """Returns the least that the Store pays for a unit."""
        ware = self.rules.wares[good]
        return ware.price * self.terms.guarantee // 100 if ware.shipped else 0

    def bounds(self, good: str) -> tuple[int, int]:
        store, opening = self.rules.store, self.rules.wares[good].price
        floor, ceiling = -(-opening // store.floor), min(opening * store.ceiling, LIMIT)
        if cap := self.market.cap:
            ceiling = max(floor, min(ceiling, opening * cap // 100))
        return floor, ceiling

    def asking(self, price: int) -> int:
        return -(-price * (100 + self.markup) // 100)

    def bidding(self, price: int) -> int:
        return price * (100 - self.markdown) // 100

    def buying(self, good: str, units: int, budget: int = LIMIT, most_price: int | None = None) -> Deal:
        """Returns the purchase of as many of `units` as the shelf, the budget and the price allow."""
        stall, ceiling = self.market.stalls[good], self.bounds(good)[1]
        price, bought, owed, most = stall.price, 0, 0, min(units, stall.stock)
        depth, impact = self._depth, self.rules.store.impact
        while (wanted := most - bought) > 0:
            each = self.asking(price)
            # At the ceiling the price moves no more, so the rest go at once.
            lot = min(wanted if price >= ceiling else 1, (budget * _PER_HUNDREDTH - owed) // each)
            if not lot or (most_price is not None and each > most_price):
                break
            bought, owed = bought + lot, owed + lot * each
            price = max(price, min(ceiling, -(-price * (depth + impact) // depth)))
        return Deal(good, bought, -(-owed // _PER_HUNDREDTH), price)

    def selling(self, good: str, units: int, least_price: int | None = None) -> Deal:
        """Returns the sale of as many of `units` as fetch the price.

        Each lot is paid at the price after it.
        """
        price, floor = self.market.stalls[good].price, self.bounds(good)[0]
        sold, earned, depth, impact = 0, 0, self._depth, self.rules.store.impact
        bulk, paid, least = self.rules.wares[good].lot, 100 - self.markdown, self.guaranteed(good)
        # Planners run this loop for thousands of units a turn, so it calls nothing.
        while (left := units - sold) > 0:
            lot = bulk if bulk < left else left
            lower = price * depth * bulk // (depth * bulk + impact * lot)
            if lower < floor:
                lower = floor if floor < price else price
            each = lower * paid // 100
            each = each if each > least else least
            if least_price is not None and each < least_price:
                break
            lot = left if lower == price else lot
            sold, earned, price = sold + lot, earned + lot * each, lower
        return Deal(good, -sold, earned // _PER_HUNDREDTH, price)

    def after(self, deal: Deal) -> "Trader":
        stall = self.market.stalls[deal.good]
        stock = 0 if self.rules.wares[deal.good].shipped else min(stall.stock - deal.units, LIMIT // UNIT)
        stalls = self.market.stalls.having(deal.good, replace(stall, price=deal.price, stock=stock))
        return replace(self, market=replace(self.market, stalls=stalls))

    @property
    def _depth(self) -> int:
        return 100 * self.empires


class Trades(Record, frozen=True):
    stock: Frozen[str, int]
    counter: Trader
    deals: tuple[Deal, ...]


def fill(
    counter: Trader,
    orders: Mapping[str, StandingOrder],
    stock: Frozen[str, int],
    most: Mapping[str, int] | None = None,
) -> Trades:
    """Carries out standing orders: the sales first, so that they can pay for the purchases.

    `most` is the trader's share of each ware, when the shelves are shared with others.
    """
    deals = []
    for selling in (True, False):
        for good in (good for good in counter.rules.wares if good in orders):
            order, held = orders[good], stock.get(good, 0)
            if selling and order.sell_above is not None:
                deal = counter.selling(good, (held - order.sell_above) // UNIT, order.least_price)
            elif not selling and order.buy_below is not None:
                lacking = min(-((held - order.buy_below) // UNIT), (LIMIT - held) // UNIT)
                lacking = lacking if most is None else min(lacking, most.get(good, 0))
                deal = counter.buying(good, lacking, stock.get(CREDITS, 0), order.most_price)
            else:
                continue
            if deal.units and stock.get(CREDITS, 0) + deal.goods[CREDITS] <= LIMIT:
                stock, counter = added(stock, deal.goods), counter.after(deal)
                deals.append(deal)
    return Trades(stock, counter, tuple(deals))
