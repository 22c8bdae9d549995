"""Routine trades and auctions keep out of the player's way."""

from engine.attention.stakes import Weight
from engine.rules.minds import Layer
from engine.state.market import AuctionClosed, AuctionOpened
from engine.state.market_day import MarketTraded, Side
from tests.builders.market_days import price, three_empires
from tests.builders.states import home, view, with_colony, with_empire
from tests.builders.surface_page import WEST
from tui.news import stories


def is_told(units, by_default, governed=()):
    sale = MarketTraded("smithore", Side.SELL, 500, units, price(1), 100 * units, 0, by_default)
    return bool(stories(view(with_empire(three_empires(), news=(sale,), governed=frozenset(governed)))))


def test_a_small_trade_of_market_day_is_news_only_if_the_player_ordered_it():
    assert is_told(1, by_default=False) and is_told(0, by_default=False)
    assert not is_told(1, by_default=True) and not is_told(1, by_default=False, governed=[Layer.STORE])
    assert is_told(500, by_default=True)


def test_an_auction_is_marked_only_where_the_plots_are_run_by_hand():
    def marked(*governed):
        game = with_colony(three_empires(), governed=frozenset(governed))
        plot = home(game).system, home(game).sites[0].planet, WEST
        game = with_empire(game, news=(AuctionOpened(*plot), AuctionClosed(*plot, 200, 100)))
        return [story.stake.weight > Weight.SLIGHT for story in stories(view(game))]

    assert (marked(), marked(Layer.PLOTS)) == ([True, True], [False, False])
