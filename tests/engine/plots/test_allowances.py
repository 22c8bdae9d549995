"""Allowances, field time, and what others hear of assays."""

import pytest

from engine.base.errors import Refused
from engine.base.records import replace
from engine.campaign import Campaign
from engine.orders.plots import Assay, ClaimPlot, PlaceMule
from engine.plots.allowances import field_time
from engine.state.news import ForeignAssay
from tests.builders.plots import holding
from tests.builders.states import (
    colony_view,
    credits,
    empire,
    fresh,
    give,
    grid,
    home,
    passed,
    rules_with,
    settled,
    with_crystite,
    with_empire,
    with_plenty,
)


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
