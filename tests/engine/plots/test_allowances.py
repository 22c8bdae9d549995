"""Allowances, field time, auctions and what others hear of assays."""

import pytest

from engine.base.errors import Refused
from engine.base.records import replace
from engine.campaign import Campaign
from engine.orders.plots import Assay, Bid, ClaimPlot, PlaceMule
from engine.plots.allowances import allowance, field_time
from engine.plots.auctions import appraisal
from engine.state.colony import Auction
from engine.state.market import AuctionClosed, AuctionOpened
from engine.state.news import ForeignAssay
from tests.builders.states import (
    PLAINS,
    colony_view,
    empire,
    fresh,
    give,
    grid,
    home,
    news,
    passed,
    rules_with,
    settled,
    view,
    with_colony,
    with_crystite,
    with_empire,
    with_plenty,
    with_site,
)


def holding(plots, game=None, **site):
    return with_plenty(with_site(game or fresh(), terrain=PLAINS, plots=grid(".", o=range(plots)), **site))


def on_sale(**site):
    return with_colony(holding(11, **site), auction=Auction(0, 40))


def credits(game):
    return empire(game).stock["credits"]


def test_a_colony_claims_one_plot_a_turn_up_to_three_plus_its_census():
    game = passed(give(holding(10), ClaimPlot(0, 0, 30)))
    with pytest.raises(Refused, match="only 11"):
        give(game, ClaimPlot(0, 0, 31))


def test_a_hungry_colony_has_less_field_time():
    game = passed(with_plenty(fresh(), food=0), starvation=100)
    assert field_time(colony_view(fresh())).value == 24 > field_time(colony_view(game)).value
    assert field_time(colony_view(passed(with_plenty(game)))).value == 24


def test_an_assay_can_cost_the_price_of_one_smithore():
    game = holding(0, fresh(1, rules_with('options = ["assay_fee"]')))
    assert credits(game) - credits(give(game, Assay(0, 0, 21))) == 50


def test_crystite_can_show_on_installing_and_then_that_cannot_be_undone():
    campaign = Campaign(
        with_crystite(holding(0, fresh(1, rules_with('options = ["crystite_on_install"]'))), grid("2"))
    )
    campaign.give(PlaceMule(0, 0, 21, "crystite"))
    assert home(campaign.game).sites[0].readings[21] == "2" and campaign.before is None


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


@pytest.mark.parametrize("in_contact", [True, False])
def test_empires_in_contact_read_of_an_assay_and_keep_no_mark(in_contact):
    game = with_crystite(settled(holding(0), 1), grid("2"))
    mine, theirs = empire(game).colonies
    rival = replace(empire(game), seat=1, home=1, colonies=(theirs,), fleets=(), explored=frozenset([1]))
    game = with_empire(game, colonies=(mine,), explored=frozenset([0, 1] if in_contact else [0]))
    game = passed(give(replace(game, empires=(empire(game), rival)), Assay(0, 0, 21)))
    heard = [event for event in game.empires[1].news if isinstance(event, ForeignAssay)]
    assert [(event.square, event.level) for event in heard] == [(21, 2)] * in_contact
    assert game.empires[1].colonies[0].sites[0].readings == grid("?")
    assert not any(isinstance(event, ForeignAssay) for event in passed(game).empires[1].news)
