"""The recipe `eve` has its votes bought a turn before the Council meets."""

from pathlib import Path

from engine.api.game import Game
from engine.campaign import Campaign
from saves.player_files import scenario_game
from sparring.recipes import RECIPES
from sparring.seat import ME, Seat
from sparring.truce.lobby import lobby


def _two_turns_before_the_meeting(folder: Path) -> Seat:
    text = Path(__file__).with_name("chamber.toml").read_text(encoding="utf-8")
    path = folder / "chamber.toml"
    path.write_text(text.replace("meets = 50", "meets = 52"), encoding="utf-8")
    return Seat(Game(Campaign(scenario_game(str(path), "Test", 1))))


def test_only_the_eve_of_the_meeting_is_the_turn_for_the_spire(tmp_path):
    seat = _two_turns_before_the_meeting(tmp_path)
    ready = []
    for _ in range(3):
        ready.append(lobby(seat, early=1))
        seat.game.end_turn()
        seat.look()
    assert ready == [False, True, False]


def test_it_owns_every_vote_as_the_turn_of_the_meeting_opens(tmp_path):
    seat, player = _two_turns_before_the_meeting(tmp_path), RECIPES["eve"]()
    for _ in range(2):
        player(seat)
        seat.game.end_turn()
        seat.look()
    (motion,) = seat.view["council"]["agenda"]
    assert [voter["buyer"] for voter in motion["voters"] if voter["seat"] != ME] == [ME, ME]
