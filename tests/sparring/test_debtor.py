"""The recipe `debtor` lands on several colonies at once, and pays for the peace with a promise."""

from pathlib import Path

import pytest

from engine.api.game import Game
from engine.campaign import Campaign
from saves.player_files import scenario_game
from sparring.debtor.boats import launch
from sparring.debtor.debts import settle
from sparring.debtor.prizes import find_prizes
from sparring.debtor.swoops import Swoops
from sparring.seat import Seat


@pytest.fixture
def seat():
    return Seat(Game(Campaign(scenario_game(str(Path(__file__).with_name("border.toml")), "Test", 1))))


def names(seat, systems):
    return {system["name"] for system in seat.view["systems"] if system["id"] in systems}


def test_it_makes_a_loaded_fleet_of_each_ship(seat):
    boats, lacking = launch(seat, "reiver")
    assert [boat["units"] for boat in boats] == [{"reiver": 1, "marines": 2}] * 8
    assert not lacking[seat.home]


def test_it_would_besiege_a_small_shield_but_not_a_home(seat):
    assert names(seat, find_prizes(seat, 1)) == {"Left", "Right", "Inland"}


def test_it_waits_out_the_truce_and_then_takes_colonies_and_makes_peace(seat):
    swoops = Swoops()
    for _ in range(8):
        bound = seat.view["relations"][0]["truce"]
        swoops(seat, launch(seat, "reiver")[0])
        seat.game.end_turn()
        seat.look()
        if seat.enemies:
            break
    assert not bound and len(seat.colonies) > 1
    while seat.enemies and not settle(seat):
        seat.game.end_turn()
        seat.look()
    assert not seat.enemies
