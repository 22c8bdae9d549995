"""The recipe `amnesty` lands on the turn that the Council votes for peace."""

from pathlib import Path

import pytest

from engine.api.game import Game, campaign_of
from engine.campaign import Campaign
from engine.state.council import HandedBack
from engine.state.war import Conquered
from saves.player_files import scenario_game
from sparring.amnesty.raids import allot, bare_colonies, declare, land
from sparring.amnesty.votes import bound, lobby
from sparring.debtor.boats import launch
from sparring.debtor.prizes import Chart
from sparring.seat import Seat
from tests.builders.politics import heard
from tests.builders.saved_games import reloaded


@pytest.fixture
def seat():
    return Seat(Game(Campaign(scenario_game(str(Path(__file__).with_name("amnesty.toml")), "Test", 1))))


def boats_of(seat):
    launch(seat, "reiver")
    return [fleet for fleet in seat.look()["fleets"] if "reiver" in fleet["units"]]


def test_it_posts_enough_boats_at_each_bare_colony(seat):
    boats, prizes = boats_of(seat), bare_colonies(seat, {1})
    posts = allot(prizes, boats, Chart(seat, boats), 1, {})
    names = {system["id"]: system["name"] for system in seat.view["systems"]}
    assert {names[system] for system in posts.values()} == {"Left", "Right"}
    for system, prize in prizes.items():
        assert prize.falls_to([boat for boat in boats if posts[boat["id"]] == system])


def test_it_carries_the_peace(seat):
    lobby(seat)
    assert bound(seat) == {1, 2}


def test_it_declares_no_war_that_the_council_would_not_end(seat):
    boats = boats_of(seat)
    seat.give("cast_vote", resolution="peace", vote="against")
    seat.look()
    assert not bound(seat)
    assert not declare(seat, boats)


def test_the_peace_hands_back_what_it_takes(seat):
    boats = boats_of(seat)
    lobby(seat)
    land(seat, boats, declare(seat, boats))
    seat.game.end_turn()
    game = campaign_of(seat.game).game
    assert len(heard(game, 0, Conquered)) == len(heard(game, 0, HandedBack)) == 2
    assert [len(empire.colonies) for empire in game.empires] == [1, 3, 1]
    assert reloaded(game) == game
