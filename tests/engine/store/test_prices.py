from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.base.amounts import LIMIT
from engine.base.dice import Dice
from engine.base.errors import Refused
from engine.base.records import Frozen, replace
from engine.forecast.finishing_turns import finishing_turns
from engine.orders.plots import PlaceMule, SellMule
from engine.orders.store import Buy, Sell, SetStandingOrder, most_to_buy
from engine.rules.loading import default_rules
from engine.state.market import StandingOrder, Traded
from engine.state.projects import Queue
from engine.store.prices import burn_stock, mule_price, next_price, price_history
from tests.builders.states import (
    PLAINS,
    ahead,
    blockaded,
    credits,
    empire,
    fresh,
    give,
    grid,
    home,
    news,
    passed,
    queued,
    rules_with,
    settled,
    view,
    with_colony,
    with_plenty,
    with_site,
    with_stall,
    with_stock,
)

STOCKED = ("food", "energy", "smithore")


def with_corral(game, mules):
    return replace(game, market=replace(game.market, mules=mules))


def price(game, good):
    return game.market.stalls[good].price


def bare(game=None):
    return with_plenty(with_site(game or fresh(), terrain=PLAINS, plots=grid(".")))


def test_opening_prices():
    assert [price(fresh(), good) for good in STOCKED] == [300_000, 250_000, 500_000]


def test_the_store_sells_above_its_price_reprices_after_each_unit_and_rounds_against_the_trader():
    game = with_plenty(fresh())
    bought, sold = give(game, Buy("smithore", 2)), give(game, Sell("smithore", 2))
    assert credits(game) - credits(bought) == 110  # 1.08 × (0.50 + 0.51) is 1.0908
    assert credits(sold) - credits(game) == 89  # 0.92 × (0.4902 + 0.4806) is 0.8931
    assert (price(bought, "smithore"), bought.market.stalls["smithore"].stock) == (520_200, 8)
    assert price(sold, "smithore") < 500_000 and sold.market.stalls["smithore"].stock == 12


@pytest.mark.parametrize(
    ("game", "orders", "reason"),
    [
        (fresh(), [Buy("food", 10), Buy("food", 1)], "sold out"),
        (fresh(), [Buy("food", 11)], "only 10"),
        (fresh(), [Buy("crystite", 1)], "sells none"),
        (fresh(), [Sell("credits", 1)], "does not deal"),
        (fresh(), [Sell("food", 0)], "whole units"),
        (with_stock(fresh(), food=3.9), [Sell("food", 2), Sell("food", 2)], "only 1.9"),
        (with_stock(fresh(), credits=0.6), [Buy("smithore", 1), Buy("food", 1)], "you have 0.06"),
        (with_plenty(blockaded(fresh(), 0)), [Sell("food", 1)], "blockaded"),
        (with_corral(bare(), 0), [PlaceMule(0, 0, 21, "food")], "no MULEs left"),
        (with_stock(bare(), credits=1.2), [PlaceMule(0, 0, 21, "food")], "costs 1.25"),
        (blockaded(bare(), 0), [PlaceMule(0, 0, 21, "food")], "blockaded"),
        (bare(), [SellMule(0, 0, 21)], "No MULE"),
        (fresh(), [SetStandingOrder("food", StandingOrder(buy_below=500, sell_above=400))], "buy back"),
    ],
)
def test_an_impossible_trade_says_why(game, orders, reason):
    with pytest.raises(Refused, match=reason):
        give(game, *orders)


def test_the_most_on_offer_can_be_bought_and_no_more():
    game = with_stock(fresh(), credits=2)
    most = most_to_buy(view(game), "smithore")
    assert most == 3 and credits(give(game, Buy("smithore", most))) >= 0
    with pytest.raises(Refused):
        give(game, Buy("smithore", most + 1))


def test_a_billion_units_trade_without_a_billion_steps():
    game = give(with_stock(fresh(), energy=10**9), Sell("energy", 10**9))
    assert price(game, "energy") == -(-250_000 // 3) and credits(game) < LIMIT


def counter_at(price, shelf):
    game = with_stall(
        fresh(1, rules_with("store = {demand_turns = 3, most_move = 50, floor = 5, ceiling = 8}")),
        "smithore",
        price=price,
        stock=shelf,
    )
    return view(game).counter


@pytest.mark.parametrize(
    ("start", "shelf", "need", "held", "after"),
    [
        (500_000, 30, 40, 90, 500_000),  # supply is three turns' need
        (900_000, 30, 40, 90, 700_000),  # half way back to 0.50
        (3_000_000, 0, 40, 30, 3_500_000),  # a quarter of the demand: half way to 0.50 × 4^1.5
        (200_000, 390, 40, 90, 150_000),  # a glut: half way to the floor, a fifth of 0.50
        (500_000, 0, 500, 0, 750_000),  # at most 50% a turn
        (4_000_000, 0, 500, 0, 4_000_000),  # eight times the opening price
    ],
)
def test_a_price_follows_demand_over_supply(start, shelf, need, held, after):
    assert next_price(counter_at(start, shelf), "smithore", [need * 100], [held * 100]) == after


def test_a_hoard_does_not_cheapen_what_others_lack():
    counter, needs = counter_at(1_000_000, 0), [1000, 3000]
    enough, hoard, shared = ([3000, 0], [900_000, 0], [3000, 9000])
    assert next_price(counter, "smithore", needs, hoard) == next_price(counter, "smithore", needs, enough)
    assert next_price(counter, "smithore", needs, hoard) > 1_000_000
    assert next_price(counter, "smithore", needs, shared) == 750_000


def test_crystite_wanders_between_its_bounds():
    history = price_history(passed(fresh(), 60).market.stalls["crystite"])
    assert len(history) == 61 and 150_000 <= min(history) < 270_000 < 330_000 < max(history) <= 450_000


@pytest.mark.parametrize(("sold", "after"), [(1, 299_960), (75, 297_029), (150, 294_117), (151, 294_077)])
def test_crystite_sags_2_percent_for_each_150_units_and_is_shipped_away(sold, after):
    game = give(with_plenty(fresh(), crystite=200), Sell("crystite", sold))
    assert price(game, "crystite") == after and game.market.stalls["crystite"].stock == 0


@pytest.mark.parametrize(("census", "start", "after"), [(8, 2, 4), (8, 90, 70), (200, 5, 15)])
def test_the_shelf_moves_a_quarter_of_the_way_to_a_tenth_of_the_need(census, start, after):
    # 200 Census eat 400 food and use 50; a small galaxy gets the least stock of 10.
    game = with_colony(with_stall(fresh(), "food", stock=start), people=Frozen(human=census))
    assert passed(game, events=6).market.stalls["food"].stock == after


def round_trip_gain(before, after, good):
    assert empire(after).stock.get(good, 0) == empire(before).stock.get(good, 0)
    return credits(after) - credits(before)


@pytest.mark.parametrize("rules", [default_rules, cache(rules_with)], ids=["today", "first"])
@settings(max_examples=100)
@given(st.sampled_from(STOCKED), st.integers(34, 400), st.lists(st.integers(-150, 150), max_size=6))
def test_no_round_trip_profits_within_a_turn(rules, good, percent, trades):
    opening = fresh(1, rules())
    start = with_stall(
        with_plenty(opening, credits=10**5), good, price=price(opening, good) * percent // 100, stock=1000
    )
    game = start
    for units in (*trades, -sum(trades)):
        game = give(game, Buy(good, units) if units > 0 else Sell(good, -units)) if units else game
    assert round_trip_gain(start, game, good) <= 0


@pytest.mark.slow
@settings(max_examples=150)
@given(
    st.sampled_from(STOCKED), st.integers(50, 3000), st.integers(-200, 200).filter(bool), st.integers(1, 12)
)
def test_no_round_trip_profits_across_two_turns_of_still_prices(good, need, units, empires):
    game = with_stall(fresh(1, default_rules()), good, stock=200)
    held, counter = 100_000, replace(view(game).counter, empires=empires)

    def priced(counter, price):
        return counter.after(replace(counter.buying(good, 0), price=price))

    # Let the price come to rest at this need.
    for _ in range(200):
        counter = priced(counter, next_price(counter, good, [need * 100], [held]))
    first = counter.buying(good, units) if units > 0 else counter.selling(good, -units)
    counter = counter.after(first)
    counter = priced(counter, next_price(counter, good, [need * 100], [held + units * 100]))
    second = counter.selling(good, units) if units > 0 else counter.buying(good, -units)
    assert first.units + second.units == 0
    assert first.goods["credits"] + second.goods["credits"] <= 0


def test_hoarding_smithore_makes_mules_dear_and_then_stops_them():
    hoarding = calm = with_corral(with_plenty(fresh(), smithore=20), 0)
    for _ in range(4):
        if shelf := hoarding.market.stalls["smithore"].stock:
            hoarding = give(hoarding, Buy("smithore", shelf))
        hoarding, calm = passed(hoarding), passed(calm)
        assert mule_price(calm.rules, hoarding.market).value > mule_price(calm.rules, calm.market).value
    assert hoarding.market.mules == hoarding.market.building == 0 < calm.market.mules


def test_a_mule_costs_twice_smithore_plus_its_outfit_and_a_refit_only_the_outfit():
    game = with_stall(bare(), "smithore", price=800_000)
    placed = give(game, PlaceMule(0, 0, 21, "energy"))
    refitted = give(placed, PlaceMule(0, 0, 21, "food"))
    assert (credits(game) - credits(placed), credits(placed) - credits(refitted)) == (160 + 50, 25)
    assert placed.market.mules == refitted.market.mules == game.market.mules - 1


def test_selling_a_mule_back_never_pays_even_at_the_lowest_price():
    game = with_stall(bare(), "smithore", price=view(fresh()).counter.bounds("smithore")[0])
    sold = give(game, PlaceMule(0, 0, 21, "food"), SellMule(0, 0, 21))
    assert credits(sold) < credits(game) and sold.market.mules == game.market.mules
    assert home(sold).sites[0].plots[21] == "o"


@pytest.mark.parametrize(
    ("rules", "ready", "smithore"),
    [("", [0, 2], 1), ("mules.delayed = false", [2, 2], 1), ("mules.smithore = 0", [0, 5], 5)],
)
def test_the_store_builds_mules_from_two_smithore_each_in_a_turn(rules, ready, smithore):
    game = with_corral(
        with_stall(fresh(1, rules_with(f"store.restock = 0\n{rules}")), "smithore", stock=5), 0
    )
    assert [passed(game, turns, events=6).market.mules for turns in (1, 2)] == ready
    assert passed(game, 2, events=6).market.stalls["smithore"].stock == smithore


def test_a_fire_burns_one_branchs_share():
    game, lost = burn_stock(with_stall(settled(fresh(), 1), "food", stock=30), Dice(1, 1).rolls("fire"))
    assert lost == {"food": 1500, "energy": 500, "smithore": 500} and game.market.stalls["food"].stock == 15


def test_a_fire_in_a_warehouse_takes_all_of_the_stock():
    game = with_stall(settled(fresh(1, rules_with("store.warehouses = 2")), 1), "food", stock=30)
    game, lost = burn_stock(game, Dice(1, 1).rolls("fire"))  # two branches, so both are warehouses
    assert lost == {"food": 3000, "energy": 1000, "smithore": 1000}
    assert not any(stall.stock for stall in game.market.stalls.values())


def test_a_standing_order_sells_above_its_band_while_the_price_holds():
    game = with_plenty(fresh(), smithore=100.5)
    all_of_it = give(game, SetStandingOrder("smithore", StandingOrder(sell_above=4000)))
    choosy = give(game, SetStandingOrder("smithore", StandingOrder(sell_above=4000, least_price=400_000)))
    assert ahead(all_of_it).ledger["smithore"].sold == 6000
    assert ahead(choosy).ledger["smithore"].sold == 700  # 0.92 × 0.50 ÷ 1.02⁷ is the last over 0.40
    assert news(passed(choosy), Traded) == [
        Traded("smithore", 7, ahead(choosy).ledger["credits"].bought, sold=True)
    ]


def test_a_standing_order_buys_before_the_economy_and_with_what_sales_brought():
    game = give(
        with_stock(fresh(), food=12.5, smithore=50),
        SetStandingOrder("food", StandingOrder(buy_below=1800)),
        SetStandingOrder("smithore", StandingOrder(sell_above=1000)),
    )
    assert ahead(game).ledger["food"].bought == 600 and not ahead(game).hungry
    assert not ahead(with_stock(blockaded(game, 0), smithore=50)).deals


def test_finishing_turns_count_on_standing_orders_at_todays_prices():
    game = queued(
        with_colony(with_plenty(fresh()), stock=Frozen()), Queue(), "great_work", "seed_vault", system=0
    )
    game = with_plenty(game, credits=10, crystite=50, smithore=50)
    selling = give(game, SetStandingOrder("smithore", StandingOrder(sell_above=1000)))
    (slow,), (quick,) = (finishing_turns(ahead(g)).values() for g in (game, selling))
    assert quick.turn < slow.turn


def test_an_empire_with_nothing_at_all_can_sell_its_way_back():
    game = with_colony(
        with_site(with_stock(fresh()), plots=grid(".")), stock=Frozen(), productivity=0, buildings=()
    )
    game = with_colony(game, people=Frozen(human=1), morale=1)
    game = give(game, SetStandingOrder("energy", StandingOrder(sell_above=0)))
    while credits(game) < 200 and game.turn < 30:
        game = passed(game)
    assert home(give(game, PlaceMule(0, 0, 21, "energy"))).sites[0].plots[21] == "E"
