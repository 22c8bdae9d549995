"""One ware clears at the one price that trades most."""

import random

from engine.state.market_day import Side, Stand
from engine.store.clearing import clear, deal_of
from tests.builders.market_days import price, three_empires
from tests.builders.states import view, with_stall

ORE = "smithore"


def counter(shelf=0, good=ORE):
    return view(with_stall(three_empires(), good, stock=shelf, price=price(1))).counter


def cleared(*orders, shelf=0):
    stands = [Stand(Side(side), n, price(limit), seat=seat) for seat, (side, n, limit) in enumerate(orders)]
    return clear(counter(shelf), ORE, stands, 4)


def traded(floor):
    return [s.traded for s in sorted((s for s in floor.stands if s.seat is not None), key=lambda s: s.seat)]


def test_the_price_is_the_one_that_trades_most():
    floor, _ = cleared(("buy", 10, 1.2), ("buy", 10, 0.9), ("sell", 5, 0.8), ("sell", 10, 1.1))
    assert (floor.price, traded(floor)) == (price(1.1), [10, 0, 5, 5])


def test_of_the_prices_that_trade_most_it_takes_the_nearest_to_the_stores():
    assert cleared(("buy", 5, 1.2), ("sell", 5, 0.8))[0].price == price(1)
    assert cleared(("buy", 5, 0.9), ("sell", 5, 0.8))[0].price == price(0.9)


def test_a_buyer_who_is_outbid_sets_the_least_that_the_winner_pays():
    floor, _ = cleared(("buy", 5, 2), ("buy", 5, 3), ("sell", 5, 0.8))
    assert (floor.price, traded(floor)) == (price(2), [0, 5, 5])


def test_limits_that_do_not_meet_trade_nothing_and_leave_the_store_alone():
    floor, market = cleared(("buy", 5, 0.9), ("sell", 5, 1.1), shelf=50)
    assert (floor.volume, market) == (0, counter(50).market)


def test_the_store_offers_only_what_it_holds_and_shelves_what_it_buys():
    floor, market = cleared(("buy", 50, 9), shelf=3)
    assert (traded(floor), market.stalls[ORE].stock) == ([3], 0)
    floor, market = cleared(("sell", 7, 0.01))
    assert (traded(floor), market.stalls[ORE].stock) == ([7], 7)
    assert floor.price < price(0.75)


def test_the_stores_price_moves_with_the_volume_and_never_past_the_clearing_price():
    def after(units):
        return cleared(("buy", units, 1.2), ("sell", units, 1.2))[1].stalls[ORE].price

    step = 1 + 0.02 / 3
    assert [round(after(units) / price(1), 4) for units in (1, 10)] == [round(step, 4), round(step**10, 4)]
    assert after(1000) == price(1.2)


def test_no_price_trades_more_and_nobody_trades_beyond_a_limit():
    dice, busy = random.Random(1), 0
    for _ in range(300):
        orders = [
            (dice.choice(list(Side)), dice.randint(1, 20), dice.randint(80, 120) / 100) for _ in range(6)
        ]
        floor, _ = cleared(*orders)
        most = max(
            min(
                sum(n for side, n, limit in orders if side is Side.BUY and limit >= at),
                sum(n for side, n, limit in orders if side is Side.SELL and limit <= at),
            )
            for _, _, at in orders
        )
        assert floor.volume == most == sum(s.traded for s in floor.stands if s.side is Side.SELL)
        for stand in (stand for stand in floor.stands if stand.traded):
            assert stand.limit >= floor.price if stand.side is Side.BUY else stand.limit <= floor.price
        busy += bool(most)
    assert busy > 200


def test_the_store_never_deals_better_than_on_any_other_day():
    for good, units in ((good, units) for good in (ORE, "crystite") for units in (1, 7, 200, 5000)):
        store = counter(200 * (good == ORE), good)
        floor, _ = clear(store, good, [Stand(Side.SELL, units, 1, seat=0)], 4)
        sale = deal_of(good, floor.stands[0], floor)
        assert sale.units == -units and sale.credits <= store.selling(good, units).credits
        floor, _ = clear(store, good, [Stand(Side.BUY, units, price(1000), seat=0)], 4)
        purchase, usual = deal_of(good, floor.stands[0], floor), store.buying(good, units)
        assert purchase.units == usual.units and purchase.credits >= usual.credits
