"""The shortcuts of the forecast and the look-ahead give what running every listed phase gives."""

from itertools import islice

import pytest

from engine.forecast import look_ahead
from engine.forecast.look_ahead import next_by_phases, turns_ahead
from engine.state.fleet_news import Perished
from tests.builders.foreseeable import bidding_narrowly, varied_games
from tests.builders.states import ahead


def figures(forecast):
    """Returns each economy's date, accounts, funding and finished projects."""
    return [
        (forecast.view.turn, flow.accounts, flow.funded.tolist(), flow.finished.tolist())
        for flow in forecast.flows
    ]


@pytest.mark.slow
def test_quiet_turns_in_arrays_are_the_turns_that_the_phases_give(monkeypatch):
    by_phases, turns = [], 10
    monkeypatch.setattr(look_ahead, "next_by_phases", lambda f: by_phases.append(f) or next_by_phases(f))
    for number, game in enumerate(varied_games()):
        slow = ahead(game)
        for quick in islice(turns_ahead(slow), 1, turns + 1):
            slow = next_by_phases(slow)
            assert figures(quick) == figures(slow), f"game {number}, turn {slow.view.turn}"
    in_arrays = turns * len(varied_games()) - len(by_phases)
    assert in_arrays >= 200 and len(by_phases) >= 200


def test_a_bid_that_might_win_is_not_brought_back_by_a_later_turn_s_prices():
    forecast = ahead(bidding_narrowly())
    bought = returned = 0
    for _ in range(8):
        bought += forecast.ledger["energy"].bought
        returned += forecast.ledger["credits"].recovered
        forecast = next_by_phases(forecast)
    assert bought and not returned


def test_the_warning_of_perishing_fleets_is_what_the_phase_of_supply_takes():
    losing = 0
    for game in varied_games():
        for forecast in islice(turns_ahead(ahead(game)), 5):
            lost = [event for event in forecast.closed.empire.news if isinstance(event, Perished)]
            assert forecast.perishing == lost
            losing += bool(lost)
    assert losing >= 20
