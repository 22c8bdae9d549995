"""Clearing one ware on market day, at the one price that trades most."""

from collections.abc import Iterator, Sequence

from engine.base.amounts import FULL, UNIT
from engine.base.records import replace
from engine.state.market import Market
from engine.state.market_day import Floor, Side, Stand
from engine.store.trading import Deal, Trader


def clear(counter: Trader, good: str, orders: Sequence[Stand], turn: int) -> tuple[Floor, Market]:
    """Returns the floor, and the market that it leaves. Of orders with one limit, the first fills first."""
    buys, sells = ([order for order in orders if order.side is side] for side in (Side.BUY, Side.SELL))
    bids = sorted([*buys, *_store_bids(counter, good, _units(sells))], key=lambda bid: -bid.limit)
    offers = sorted([*sells, *_store_offers(counter, good, _units(buys))], key=lambda offer: offer.limit)
    volume = _most_traded(bids, offers)
    bids, offers = _filled(bids, volume), _filled(offers, volume)
    stall = counter.market.stalls[good]
    price = _one_price(stall.price, bids, offers) if volume else stall.price
    store_bid, store_offer = _store_stands(counter, good, bids, offers)
    moved = Deal(good, store_offer.traded - store_bid.traded, 0, _moved(counter, good, price, volume))
    stands = [stand for stand in (*bids, *offers) if stand.seat is not None]
    stands += [store_bid, store_offer] if store_offer.units else [store_bid]
    return Floor(turn, price, stall.price, moved.price, tuple(stands)), counter.after(moved).market


def deal_of(good: str, stand: Stand, floor: Floor) -> Deal:
    """Returns what an order came to. The total is rounded against the trader, as at the Store."""
    total = stand.traded * floor.price * UNIT
    if stand.side is Side.BUY:
        return Deal(good, stand.traded, -(-total // FULL), floor.after)
    return Deal(good, -stand.traded, total // FULL, floor.after)


def _units(stands: Sequence[Stand]) -> int:
    return sum(stand.units for stand in stands)


def _store_bids(counter: Trader, good: str, units: int) -> Iterator[Stand]:
    """Yields the Store's bids, which fall lot by lot as on any day, so that no dump pays better here."""
    while units > 0:
        deal = counter.selling(good, min(units, counter.rules.wares[good].lot))
        lot = units if deal.price == counter.market.stalls[good].price else -deal.units
        yield Stand(Side.BUY, lot, counter.bidding(deal.price))
        counter, units = counter.after(deal), units - lot


def _store_offers(counter: Trader, good: str, units: int) -> Iterator[Stand]:
    """Yields what is on the Store's shelf, at prices that rise unit by unit as on any day."""
    units = min(units, counter.market.stalls[good].stock)
    while units > 0:
        price, deal = counter.market.stalls[good].price, counter.buying(good, 1)
        lot = units if deal.price == price else 1
        yield Stand(Side.SELL, lot, counter.asking(price))
        counter, units = counter.after(deal), units - lot


def _most_traded(bids: Sequence[Stand], offers: Sequence[Stand]) -> int:
    """Returns the most units that any one price would trade. Both sides come with their keenest first."""
    most = supply = reached = 0
    demand = _units(bids)
    for bid in reversed(bids):
        while reached < len(offers) and offers[reached].limit <= bid.limit:
            supply, reached = supply + offers[reached].units, reached + 1
        most, demand = max(most, min(demand, supply)), demand - bid.units
    return most


def _filled(stands: Sequence[Stand], volume: int) -> list[Stand]:
    filled = []
    for stand in stands:
        filled.append(replace(stand, traded=min(volume, stand.units)))
        volume -= filled[-1].traded
    return filled


def _one_price(store_price: int, bids: Sequence[Stand], offers: Sequence[Stand]) -> int:
    """Returns the price nearest the Store's that suits all who trade, and that nobody left out would beat."""
    lowest = max([o.limit for o in offers if o.traded] + [b.limit for b in bids if not b.traded])
    highest = min([b.limit for b in bids if b.traded] + [o.limit for o in offers if not o.traded])
    return min(max(store_price, lowest), highest)


def _store_stands(
    counter: Trader, good: str, bids: Sequence[Stand], offers: Sequence[Stand]
) -> tuple[Stand, Stand]:
    """Returns the Store's many bids as one, and its offers as one, each at its first price."""
    stall = counter.market.stalls[good]
    bought, sold = (sum(s.traded for s in side if s.seat is None) for side in (bids, offers))
    return (
        Stand(Side.BUY, bought, counter.bidding(counter.selling(good, 1).price), bought),
        Stand(Side.SELL, stall.stock, counter.asking(stall.price), sold),
    )


def _moved(counter: Trader, good: str, price: int, volume: int) -> int:
    """Returns the Store's price, moved toward `price` as far as that volume would move it on any day."""
    stall = counter.market.stalls[good]
    if price <= stall.price:
        return max(price, counter.selling(good, volume).price)
    steps = volume // counter.rules.wares[good].lot
    stocked = counter.market.stalls.having(good, replace(stall, stock=steps))
    return min(
        price, replace(counter, market=replace(counter.market, stalls=stocked)).buying(good, steps).price
    )
