"""The recipe `scarecrow` keeps its guard in reserve until an enemy's fleet is near, and buys no peace."""

from pathlib import Path

from engine.api.game import Game
from engine.campaign import Campaign
from saves.player_files import scenario_game
from sparring.recipes import RECIPES
from sparring.seat import Seat
from sparring.truce.scarecrow import stand_guard


def _guarded() -> Seat:
    return Seat(Game(Campaign(scenario_game(str(Path(__file__).with_name("nest.toml")), "Test", 1))))


def _upkeep(seat: Seat) -> float:
    return seat.game.books()["ledger"]["credits"]["upkeep"]


def test_it_wakes_only_the_guard_that_is_near_an_enemy():
    seat = _guarded()
    awake = _upkeep(seat)
    stand_guard(seat, {"hydra"}, near=0)
    assert awake - _upkeep(seat) == 9  # 120 flights cost 12, and a quarter of that in reserve
    seat.view["sightings"] = [{"owner": 1, "system": seat.home, "strength": 1000}]
    stand_guard(seat, {"hydra"}, near=0)
    assert awake - _upkeep(seat) == 3  # the 40 that are a jump away stay in reserve


def test_it_researches_its_hulls_and_buys_no_peace():
    seat = _guarded()
    RECIPES["scarecrow"]()(seat)
    assert "Advance, TL 1" in [project["name"] for project in seat.look()["projects"]]
    assert seat.enemies == {1}
