"""The recipe `hornets` guards its Beacon with flights, and pays for no peace once that is far along."""

from pathlib import Path

from engine.api.game import Game
from engine.campaign import Campaign
from saves.player_files import scenario_game
from sparring.recipes import RECIPES
from sparring.seat import Seat
from sparring.truce.hornets import lay_up


def _guarded() -> Seat:
    return Seat(Game(Campaign(scenario_game(str(Path(__file__).with_name("nest.toml")), "Test", 1))))


def _upkeep(seat: Seat) -> float:
    return seat.game.books()["ledger"]["credits"]["upkeep"]


def test_it_counts_the_flights_at_home_and_lays_up_every_garrison():
    seat = _guarded()
    awake = _upkeep(seat)
    assert lay_up(seat, "hydra", awake=False) == 80
    assert awake - _upkeep(seat) == 9  # 120 flights cost 12, and a quarter of that in reserve


def test_it_researches_its_flight_and_buys_no_peace():
    seat = _guarded()
    RECIPES["hornets"]()(seat)
    names = [project["name"] for project in seat.look()["projects"]]
    assert "Advance, TL 1" in names
    assert seat.enemies == {1}
