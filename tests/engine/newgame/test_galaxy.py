from collections import Counter

import pytest

from engine.base.dice import Dice
from engine.colonies.output import output
from engine.forecast.this_turn import forecast
from engine.galaxy.star_names import star_name
from engine.galaxy.worth import capacity, raw
from engine.newgame.galaxy import make_galaxy
from engine.newgame.game_checks import check_game
from engine.newgame.lanes import headings
from engine.newgame.setup import Setup
from engine.rules.loading import default_rules
from engine.state.fleet import Heading
from tests.builders.states import charted, empire, fresh, generated, goods, home, view


@pytest.mark.parametrize("size", [20, 100, 700])
def test_a_galaxy_has_its_size_and_is_connected(size):
    game = charted(generated(size, size, rivals=0))
    check_game(game)
    assert len(view(game).chart.jumps_from(0)) == len({system.name for system in game.galaxy.systems}) == size


def test_a_repeated_direction_leads_two_hexes_out():
    assert headings([1, 6, 6]) == [Heading(1), Heading(6), Heading(6, far=True)]


def test_the_standard_home():
    game = fresh()
    colony, system = home(game), game.galaxy.systems[empire(game).home]
    assert (capacity(game.rules, system).value, raw(game.rules, system).value) == (8, 4)
    assert (colony.census, colony.morale, colony.productivity) == (8, 7, 6)
    assert output(view(game).at(colony)).value == 24
    assert len(view(game).chart.unexplored_lanes) == 3


def test_a_campaign_opens_with_one_turns_production():
    assert empire(fresh()).stock["credits"] == 3000  # output 24, and 6 from the convoy
    assert home(fresh()).stock == goods(industry=36)  # output 24, and 12 from the shipyard


def test_no_first_turn_has_a_shortage():
    assert not any(forecast(view(generated(seed, 20, rivals=0))).short for seed in range(60))


def test_dice_are_fair_and_keyed():
    faces = Counter(Dice(1, turn).rolls("test", 3).die(10) for turn in range(5000))
    assert sorted(faces) == list(range(1, 11)) and all(420 < count < 580 for count in faces.values())
    rolls = [
        Dice(*key).rolls(*purpose).die(10**9)
        for key in ((1, 1), (1, 2), (2, 1))
        for purpose in ("a", "b", "a1")
    ]
    assert len(set(rolls)) == len(rolls)


@pytest.mark.slow
def test_no_seat_is_always_the_first_to_be_given_a_home():
    """Systems are numbered as they are laid, and the first home laid is the most exposed."""
    galaxies = (make_galaxy(Setup(default_rules(), seed, 40, rivals=3)) for seed in range(60))
    firsts = Counter(min(range(4), key=lambda seat: made.starts[seat].home) for made in galaxies)
    assert all(6 <= firsts[seat] <= 24 for seat in range(4))  # 15 each, within 2.7 deviations


def test_no_star_gets_a_name_that_would_spoil_the_map():
    rolls = Dice(1).rolls("names")
    names = {star_name(rolls, ()) for _ in range(10_000)}
    assert "Anuth" in names and names.isdisjoint({"Anus", "Isis", "Perinea"})
