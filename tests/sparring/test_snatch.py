"""The recipe `snatch` takes bare colonies, and ends the war on the next turn."""

from pathlib import Path

import pytest

from engine.api.game import Game
from engine.campaign import Campaign
from saves.player_files import scenario_game
from sparring.seat import Seat
from sparring.snatch.census import would_win
from sparring.snatch.parties import SHIPS, TROOPS, muster
from sparring.snatch.strikes import Strikes
from sparring.snatch.targets import find_targets
from sparring.snatch.truces import make_peace


@pytest.fixture
def seat():
    return Seat(Game(Campaign(scenario_game(str(Path(__file__).with_name("border.toml")), "Test", 1))))


def names(seat, systems):
    return {system["name"] for system in seat.view["systems"] if system["id"] in systems}


def test_it_loads_its_ships_and_divides_them_into_parties(seat):
    assert [party["units"] for party in muster(seat, "reiver")] == [{"reiver": SHIPS, "marines": TROOPS}] * 2


def test_it_passes_over_colonies_with_a_shield(seat):
    assert names(seat, find_targets(seat)) == {"Left", "Right"}


def test_it_takes_two_colonies_in_one_turn_and_then_makes_peace_and_garrisons_them(seat):
    Strikes()(seat, "reiver")
    seat.game.end_turn()
    seat.look()
    assert names(seat, seat.colonies) == {"Haven", "Left", "Right"} and seat.enemies
    make_peace(seat)
    assert not seat.enemies and seat.view["relations"][0]["truce"]
    muster(seat, "reiver")
    ashore = {fleet["system"] for fleet in seat.view["fleets"] if fleet["units"].keys() == {"marines"}}
    assert names(seat, ashore) == {"Left", "Right"}


@pytest.mark.parametrize(
    ("census", "early", "late"),
    [((60, 20, 10), True, True), ((54, 30, 30), False, True), ((53, 30, 10), False, False)],
)
def test_it_knows_a_winning_census(census, early, late):
    figures = dict(enumerate(census))
    assert (would_win(figures, by_lead=False), would_win(figures, by_lead=True)) == (early, late)
