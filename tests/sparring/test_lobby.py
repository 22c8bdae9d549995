"""The recipe `lobby` buys a truce with everyone from the Council."""

from pathlib import Path

from engine.api.game import Game
from engine.campaign import Campaign
from saves.player_files import scenario_game
from sparring.peaceful.courting import credits
from sparring.seat import ME, Seat
from sparring.truce.lobby import lobby


def test_it_buys_every_vote_for_the_peace_and_has_a_truce_with_all():
    seat = Seat(Game(Campaign(scenario_game(str(Path(__file__).with_name("chamber.toml")), "Test", 1))))
    purse = credits(seat)
    assert lobby(seat)
    assert credits(seat) < purse
    (motion,) = seat.view["council"]["agenda"]
    assert [voter["buyer"] for voter in motion["voters"] if voter["seat"] != ME] == [ME, ME]
    seat.game.end_turn()
    assert [bool(relation["truce"]) for relation in seat.look()["relations"]] == [True, True]
