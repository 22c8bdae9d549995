"""A script gets the odds of a defence that the System page shows."""

import pytest

from engine.api.game import Game
from engine.campaign import Campaign
from engine.war.odds import defence_odds
from tests.builders.attention import at_the_front, seeing
from tests.builders.states import empire, view
from tui.commands.report import report_json
from tui.screens.fleet_orders.odds import chance_span


def test_the_api_and_the_report_give_the_pages_odds():
    game = seeing(at_the_front("3 crete"), "3 crete")
    (table,) = Game(Campaign(game)).defence_odds()
    assert (table["system"], table["seen"]) == (empire(game).home, game.turn)
    assert f"{table['win']:.0%}" == chance_span(defence_odds(view(game), table["system"])).text
    assert 0 < table["win"] < 1 and table["win"] + table["draw"] + table["lose"] == pytest.approx(1)
    assert 0 < table["our_losses"] <= 3 * game.rules.designs["crete"].cost["credits"] / 100
    assert report_json(Campaign(game))["defence_odds"] == [table]


def test_a_colony_with_no_guard_or_no_threat_has_no_entry():
    for game in seeing(at_the_front(), "1 crete"), at_the_front("1 crete"):
        assert Game(Campaign(game)).defence_odds() == []
