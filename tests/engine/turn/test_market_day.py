"""Market day in the turn: the board, default orders, the ledger, and round trips."""

from itertools import product

import pytest

from engine.ai.governors import govern
from engine.ai.whole_turn import play_turn
from engine.attention.concerns import ConcernKind
from engine.attention.stopping import reasons_to_stop
from engine.base.amounts import UNIT
from engine.base.errors import Refused
from engine.base.records import Frozen, replace
from engine.campaign import Campaign
from engine.economy.books import Book
from engine.economy.ledger import INCOME, OUTGOINGS
from engine.economy.market_needs import Means
from engine.economy.market_orders import limit_for
from engine.explain.economy import entry
from engine.orders.governors import Govern
from engine.orders.market_day import SealOrder
from engine.orders.store import Buy, Sell, SetStandingOrder
from engine.rules.minds import Layer
from engine.rules.upgrading import released_defaults
from engine.state.governing import Governed
from engine.state.market import StandingOrder
from engine.state.market_day import MarketTraded, OwnTrade, SealedOrder, Side
from engine.turn.market_day import hold_market
from engine.turn.phase_types import Turn
from engine.turn.phases import end_turn, foresee_economy
from engine.view.own import view_of
from tests.builders.market_days import (
    RULES,
    market_day,
    posted,
    price,
    seal,
    staying_out,
    three_empires,
    wanted_day,
)
from tests.builders.states import (
    Calm,
    ahead,
    blockaded,
    credits,
    empire,
    give,
    goods,
    news,
    passed,
    view,
    with_colony,
    with_empire,
    with_stall,
)

ORE = "smithore"


def ore(game, seat=0):
    return game.empires[seat].stock.get(ORE, 0)


def cleared(game):
    """After the clearing alone, on the stocks as they stand."""
    turn = Turn(game, Calm(game.seed, game.turn), lambda game: game)
    turn.economies = [foresee_economy(view_of(game, one.seat)) for one in game.empires]
    return hold_market(game, turn)


def by_hand(game, *orders):
    campaign = Campaign(game)
    for order in orders:
        campaign.give(order)
    return campaign.game


def test_the_board_is_posted_every_fourth_turn():
    game, days = three_empires(), []
    for _ in range(8):
        game = passed(game)
        days += [game.turn] * bool(game.market.board)
    assert days == [4, 8]
    with pytest.raises(Refused, match="The next market day is turn 12"):
        give(game, seal("buy", 1, 1))


def test_campaigns_of_the_first_release_have_no_market_day():
    assert released_defaults()["market_day"]["every"] == 0
    game = passed(three_empires(RULES.replace("every = 4", "every = 0")), 3)
    assert not game.market.board
    with pytest.raises(Refused, match="no market day"):
        give(game, seal("buy", 1, 1))


@pytest.mark.parametrize(("units", "limit"), [(-1, 1), (5, 0), (5, -1)])
def test_a_senseless_order_is_refused(units, limit):
    with pytest.raises(Refused):
        give(market_day(), seal("buy", units, limit))


def test_a_tie_goes_to_the_poorest():
    for purses, winner in (((500, 900), 0), ((900, 500), 1)):
        game = market_day(*({"credits": purse} for purse in purses))
        for seat, side in enumerate(("buy", "buy", "sell")):
            game = seal(side, 5, 1).apply(game, seat)
        assert [ore(cleared(game), seat) // UNIT - 200 for seat in (winner, 1 - winner)] == [5, 0]


def test_an_order_is_cut_to_the_goods_and_credits_in_hand_and_a_blockade_stops_it():
    game = market_day({"credits": 6, ORE: 3})
    assert ore(cleared(give(game, seal("buy", 50, 2)))) == 6 * UNIT
    assert ore(cleared(give(game, seal("sell", 50, 0.01)))) == 0
    cut_off = blockaded(give(game, seal("sell", 50, 0.01)), empire(game).home)
    assert empire(cleared(cut_off)) == replace(empire(cut_off), sealed=Frozen())


def test_default_orders_bring_a_surplus_to_a_shortage_at_the_stores_price():
    game = market_day({"food": 0})
    lack = -(-ahead(game).needs["food"] // UNIT)
    (event,) = news(after := cleared(game), MarketTraded)
    assert (event.units, event.price, event.by_default) == (lack, game.market.stalls["food"].price, True)
    assert sum(one.stock["food"] for one in after.empires) == 400 * UNIT


def test_a_default_order_keeps_back_half_as_much_again_as_a_turn_needs():
    game = staying_out(market_day(), 1, 2)
    game = seal("buy", 500, 1.2, "food").apply(game, 1)
    kept, held = ahead(game).needs["food"] * 150 // 100, empire(cleared(game)).stock["food"]
    assert kept <= held < kept + UNIT


def test_a_default_order_sells_nothing_that_is_running_down():
    game = market_day()
    game = with_colony(game, people=Frozen({empire(game).race: 60}))
    expected = ahead(game)
    assert expected.capacities()["food"] < expected.needs["food"]
    assert Means(view(game), expected, goods(food=9000)).order("food").units == 0


def test_a_default_order_never_spends_what_upkeep_needs():
    need, bought = ahead(market_day()).needs["credits"], []
    assert need > 0
    for purse in range(0, 2 * need + 500, 50):
        game = market_day({"food": 0, "credits": purse / 100})
        after = cleared(game)
        assert credits(after) >= min(purse, need)
        bought += news(after, MarketTraded)
    assert bought


def test_a_default_order_does_not_undo_the_players_trades():
    wanted = seal("buy", 500, 1.2, "food").apply(staying_out(market_day(), 1, 2), 1)
    assert news(cleared(wanted), MarketTraded)
    for order in (Buy("food", 1), SetStandingOrder("food", StandingOrder(buy_below=150 * UNIT))):
        assert not news(cleared(by_hand(wanted, order)), MarketTraded)
    assert not news(cleared(by_hand(market_day(), Sell("food", 200))), MarketTraded)
    hoard = Frozen(food=OwnTrade(1, Side.BUY, 180 * UNIT))
    assert (
        empire(cleared(replace(with_empire(wanted, own_trades=hoard), turn=40))).stock["food"] == 180 * UNIT
    )


@pytest.mark.parametrize("order", [seal("sell", 30, 0.1), seal("buy", 9, 3), seal("buy", 9, 1)])
def test_the_forecast_is_the_turn_when_only_the_store_comes(order):
    standing = SetStandingOrder(ORE, StandingOrder(sell_above=190 * UNIT))
    game = give(staying_out(market_day(), 1, 2), standing, order)
    expected, after = ahead(game), passed(game)
    assert expected.closed.empire.stock == empire(after).stock
    assert expected.ledger[ORE].closing == entry(Book(expected, None), ORE, "closing").value == ore(after)
    assert len(news(after, MarketTraded)) == 1 and not empire(after).sealed


def test_trades_between_empires_are_in_the_ledger_and_change_nothing_that_was_made():
    game = seal("sell", 20, 1).apply(give(staying_out(market_day(), 0, 1, 2), seal("buy", 20, 1)), 1)
    after = end_turn(game, Calm(game.seed, game.turn), books=(books := []))
    expected = ahead(game).ledger
    assert books[0].ledger[ORE] == replace(
        expected[ORE], bought=20 * UNIT, closing=expected[ORE].closing + 20 * UNIT
    )
    for seat, good in product((0, 1), (ORE, "credits")):
        account = books[seat].ledger[good]
        change = sum(getattr(account, e) for e in INCOME) - sum(getattr(account, e) for e in OUTGOINGS)
        assert account.opening + change == account.closing == after.empires[seat].stock[good]


def test_market_day_is_listed_and_stops_no_run():
    (concern,) = [c for c in Campaign(wanted_day()).now.concerns if c.kind is ConcernKind.MARKET_DAY]
    assert concern.listed and not reasons_to_stop([concern])


def test_the_governor_seals_orders_says_so_and_gives_way_to_the_player():
    game = govern(by_hand(market_day(), Govern(frozenset([Layer.STORE]))))
    assert any(order.units for order in empire(game).sealed.values())
    assert any("on market day" in line.deed for line in news(game, Governed))
    taken = empire(by_hand(game, seal("buy", 5, 1)))
    assert Layer.STORE in taken.governed and not taken.sealed[ORE].careful
    assert ORE not in taken.standing or taken.standing[ORE].sell_above is None


def test_rivals_ask_more_when_the_board_shows_a_shortage():
    def limit(balances):
        game = market_day()
        board = game.market.board.having("food", replace(game.market.board["food"], balances=balances))
        play_turn(replace(game, market=replace(game.market, board=board)), log=(log := []))
        return next(
            d.order.sealed.limit for d in log if isinstance(d.order, SealOrder) and d.order.good == "food"
        )

    assert limit((-90, 5, 5)) > three_empires().market.stalls["food"].price > limit((90, 5, 5))


def keenest_rivals(game, side):
    """A rival seals a large order, at the most generous limit that its planner could give."""
    extreme = replace(game.market.board[ORE], balances=(-1 if side is Side.BUY else 1,) * 3)
    limit = limit_for(
        replace(view(game), market=replace(game.market, board=Frozen({ORE: extreme}))), ORE, side
    )
    return SealOrder(ORE, SealedOrder(side, 500, limit)).apply(game, 1)


@pytest.mark.parametrize("rivals", [None, *Side])
def test_no_round_trip_pays(rivals):
    """Buys at the Store and sells on the floor, or the reverse, in amounts that move the price first."""
    start = posted(with_stall(market_day(*[{"credits": 9000, ORE: 900}] * 3), ORE, stock=400))
    start, trips = staying_out(start, 0, 1, 2), 0
    start = keenest_rivals(start, rivals) if rivals else start
    for units, limit in product((1, 10, 100, 400), (0.01, 0.8, 1, 1.2, 1.5, 9)):
        for first, back in ((Buy, "sell"), (Sell, "buy")):
            after = cleared(give(start, first(ORE, units), seal(back, units, limit)))
            trips += ore(after) == ore(start)
            assert credits(evened(after, start)) < credits(start)
        for side in ("buy", "sell"):
            assert credits(evened(cleared(give(start, seal(side, units, limit))), start)) <= credits(start)
    assert trips >= 8


def evened(game, start):
    """With the stock traded back at the Store to what it was."""
    extra = (ore(game) - ore(start)) // UNIT
    game = with_stall(game, ORE, stock=9000)
    return give(game, Sell(ORE, extra) if extra > 0 else Buy(ORE, -extra)) if extra else game


def test_moving_the_stores_price_first_does_not_move_a_rivals_limit():
    game = posted(with_stall(market_day(), ORE, stock=400))
    for order, side in product((Buy(ORE, 100), Sell(ORE, 200)), Side):
        assert limit_for(view(give(game, order)), ORE, side) == limit_for(view(game), ORE, side)
        assert price(0.75) < limit_for(view(game), ORE, side) < price(1.25)
