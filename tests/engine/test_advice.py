import pytest

from engine.advice import cheapest_cure, sliders_ahead
from engine.api.game import Game
from engine.base.errors import Refused
from engine.campaign import Campaign
from engine.economy.growth import growth_chance
from engine.forecast.shortage_lines import shortage_lines
from engine.orders.shortages import BuyShortages
from engine.orders.sliders import LockShare, SetShare
from tests.builders.states import (
    charted,
    fresh,
    home,
    neighbours,
    short_of_food_with_room,
    with_colony,
    with_plenty,
    with_stall,
    with_stock,
)
from tests.builders.wars import with_besieged_colony

HOME = home(fresh()).system


def short_of_smithore():
    """Industry needs 9.6 at an even share, and so 4.8 at a quarter of that share.

    The locks leave only Agriculture to take its labour, which makes no goods.
    """
    return with_colony(with_plenty(fresh(), smithore=4.8), locks=frozenset({"commerce", "research"}))


def test_the_mark_is_where_the_square_root_of_the_share_outgrows_the_stock():
    ahead = sliders_ahead(Campaign(with_plenty(fresh(), smithore=9.6)).now, HOME)
    assert shortage_lines(ahead["industry"]) == [(26, 1, "smithore")]


def test_the_marks_agree_with_the_forecast_at_each_share():
    campaign = Campaign(with_stock(fresh(), smithore=11, energy=14, credits=6))
    campaign.give(LockShare(HOME, "agriculture"))
    seen = set()
    for region, by_share in sliders_ahead(campaign.now, HOME).items():
        for share, short in by_share.items() if region != "agriculture" else ():
            assert campaign.preview(SetShare(HOME, region, share)).forecast.short == short
            seen |= short
    assert len(seen) >= 2


def test_the_cure_is_a_purchase_while_that_is_cheap_and_a_slider_when_it_is_dear():
    cheap = cheapest_cure(
        Campaign(with_stall(short_of_smithore(), "smithore", price=100_000, stock=50)).now, HOME
    )
    assert (cheap.order, cheap.ends, cheap.goods["smithore"]) == (BuyShortages(), ("smithore",), 500)
    campaign = Campaign(with_stall(short_of_smithore(), "smithore", stock=0))
    dear = cheapest_cure(campaign.now, HOME)
    assert isinstance(dear.order, SetShare)
    campaign.give(dear.order)
    assert campaign.view.empire.colony(HOME).shares["industry"] == 6
    assert not campaign.forecast.short
    assert cheapest_cure(campaign.now, HOME) is None


def test_a_slight_shortage_is_not_cured_by_giving_one_region_most_of_the_labour():
    campaign = Campaign(with_stall(with_plenty(fresh(), energy=14), "energy", stock=0))
    assert not campaign.preview(SetShare(HOME, "commerce", 99)).forecast.short
    cure = cheapest_cure(campaign.now, HOME)
    assert cure.ends == ("energy",) and cure.order.share <= 25 + 75 // 2


def test_a_shelf_too_thin_to_end_a_shortage_is_offered_when_nothing_else_would():
    game = with_colony(short_of_smithore(), locks=frozenset(home(fresh()).shares))
    cure = cheapest_cure(Campaign(with_stall(game, "smithore", stock=2)).now, HOME)
    assert (cure.ends, cure.leaves, cure.goods["smithore"]) == ((), ("smithore",), 200)
    assert cheapest_cure(Campaign(with_stall(game, "smithore", stock=0)).now, HOME) is None


def test_a_script_reads_the_books_and_takes_the_cure():
    game = Game(Campaign(charted(short_of_smithore())))
    assert game.books()["ledger"]["smithore"]["opening"] == 4.8
    assert game.books()["cover"]["smithore"] == 0
    found = game.shortages(HOME)
    assert {"region": "industry", "share": 7, "side": 1, "good": "smithore"} in found["marks"]
    game.give(**found["cure"]["order"])
    assert game.books()["short"] == []
    with pytest.raises(Refused):
        game.shortages(neighbours(fresh())[0])
    (apart,) = Game(Campaign(with_besieged_colony(fresh()))).books()["blockaded"]
    assert apart["system"] == neighbours(fresh())[0]


def test_a_cure_says_what_it_costs_in_growth_if_there_is_room_to_grow():
    full = with_stall(with_plenty(fresh(), food=16), "food", stock=0)
    cure = cheapest_cure(Campaign(full).now, HOME)
    assert (cure.order, cure.growth) == (SetShare(HOME, "agriculture", 0), None)
    roomy = short_of_food_with_room()
    cure = cheapest_cure(Campaign(roomy).now, HOME)
    fed = Campaign(with_plenty(roomy))
    chances = [
        growth_chance(each.view, home(each.game), each.forecast.care[HOME]).value
        for each in (fed.now, fed.now.after(cure.order))
    ]
    assert cure.order.region == "agriculture" and list(cure.growth) == chances and chances[1] < chances[0]
    assert Game(Campaign(charted(roomy))).shortages(HOME)["cure"]["growth"] == chances
