"""The recipe `ransom` builds far from its rivals, and pays an attacker in cash for a full truce."""

from pathlib import Path

from engine.api.game import Game
from engine.campaign import Campaign
from saves.player_files import scenario_game
from sparring.recipes import RECIPES
from sparring.seat import Seat
from sparring.truce.ransom import pay_ransom, safest_colony
from sparring.truce.truces import TRUCE


def _attacked(folder: Path, purse: int = 9000, stages: int = 3) -> Seat:
    text = Path(__file__).with_name("siege.toml").read_text(encoding="utf-8")
    text = text.replace("stages = 3", f"stages = {stages}")
    path = folder / "siege.toml"
    path.write_text(text.replace("credits = 9000", f"credits = {purse}"), encoding="utf-8")
    return Seat(Game(Campaign(scenario_game(str(path), "Test", 1))))


def test_the_site_is_the_colony_farthest_from_a_rival(tmp_path):
    seat = _attacked(tmp_path)
    names = {colony["system"]: colony["name"] for colony in seat.view["colonies"]}
    assert names[safest_colony(seat)] == "Refuge"


def test_it_buys_a_full_truce_from_an_attacker_and_promises_nothing(tmp_path):
    seat = _attacked(tmp_path, stages=2)
    assert pay_ransom(seat, 1, set())
    (relation,) = seat.look()["relations"]
    assert (relation["war"], relation["truce"], relation["contracts"]) == (False, TRUCE, [])


def test_no_purse_buys_it_a_truce_once_the_beacon_is_lit(tmp_path):
    seat = _attacked(tmp_path)
    RECIPES["ransom"]()(seat)
    assert seat.look()["relations"][0]["war"]


def test_it_pays_nothing_toward_a_ransom_that_it_cannot_meet(tmp_path):
    seat = _attacked(tmp_path, purse=5, stages=2)
    assert not pay_ransom(seat, 1, set())
    assert seat.look()["stock"]["credits"] == 5
    assert seat.enemies == {1}
