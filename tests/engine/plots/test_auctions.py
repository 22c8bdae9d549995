"""Plots beyond the allowance, and the sealed bids for them."""

import pytest

from engine.base.errors import Refused
from engine.orders.plots import Bid, ClaimPlot
from engine.plots.allowances import allowance
from engine.plots.auctions import appraisal
from engine.state.colony import Auction
from engine.state.market import AuctionClosed, AuctionOpened
from tests.builders.plots import holding
from tests.builders.states import colony_view, credits, give, grid, home, news, passed, view, with_colony


def on_sale(**site):
    return with_colony(holding(11, **site), auction=Auction(0, 40))


@pytest.mark.parametrize(("plots", "roll", "opens"), [(11, 6, True), (11, 7, False), (10, 1, False)])
def test_now_and_then_a_plot_beyond_the_allowance_is_auctioned(plots, roll, opens):
    game = passed(holding(plots), auction=roll)
    assert bool(home(game).auction) == bool(news(game, AuctionOpened)) == opens


def test_a_plot_on_sale_cannot_be_claimed():
    with pytest.raises(Refused, match="auction"):
        give(on_sale(), ClaimPlot(0, 0, 40))


def test_speculators_bid_on_assays_but_not_on_what_only_the_colony_knows():
    def worth(**site):
        return appraisal(view(on_sale(**site)), home(on_sale(**site)).sites[0], 40).value

    assert worth(readings=grid("?", **{"0": [40]})) == 900  # 3 energy at 0.25, for 12 turns
    assert worth(readings=grid("?", **{"3": [40]})) == 1080  # 3 crystite at 0.30
    assert worth(readings=grid("?", **{"3": [39]}), mined=frozenset([39])) == worth()


def test_a_bid_is_held_so_that_it_cannot_be_spent_twice():
    game = give(on_sale(), Bid(0, 90_000), Bid(0, 95_000))
    assert credits(game) == 5000 and credits(give(game, Bid(0, 0))) == 100_000
    with pytest.raises(Refused, match="only 1000"):
        give(game, Bid(0, 100_001))


@pytest.mark.parametrize(("bid", "won"), [(900, False), (901, True)])
def test_the_higher_sealed_bid_wins_and_a_lost_one_returns(bid, won):
    game = on_sale(readings=grid("0"))
    dice = {"speculators": 41, "auction": 100}  # their bid is exactly the appraisal
    after, unbid = passed(give(game, Bid(0, bid)), **dice), passed(game, **dice)
    assert news(after, AuctionClosed) == [AuctionClosed(0, 0, 40, bid, 900)]
    assert news(after, AuctionClosed)[0].won == won
    assert (home(after).sites[0].plots[40] == "o") == won and allowance(colony_view(after)).value == 11 + won
    assert credits(unbid) - credits(after) == bid * won
