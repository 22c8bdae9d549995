"""Raiders, and the patrols that keep them away."""

import pytest

from engine.base.records import put, replace
from engine.orders.fleets import MoveFleet
from engine.state.fleet import Readiness
from engine.state.war import Battle, Raided
from engine.units.patrols import full_patrol, raid_risks
from tests.builders.states import (
    charted,
    empire,
    fresh,
    give,
    home,
    news,
    passed,
    rules_with,
    settled,
    view,
    with_plenty,
)
from tests.builders.wars import fleet, with_fleets


def test_a_full_patrol_is_capacity_plus_census():
    systems = put(
        fresh().galaxy.systems, 1, replace(fresh().galaxy.systems[1], importance="minor", traits=("nebula",))
    )
    game = charted(replace(fresh(), galaxy=replace(fresh().galaxy, systems=systems)))
    assert (full_patrol(view(game), 0, home(game)).value, full_patrol(view(game), 1, None).value) == (16, 5)


@pytest.mark.parametrize(
    ("guard", "risk"),
    [
        (fleet(1, 0, "16 macedon"), 0),
        (fleet(1, 0, "15 macedon, 9 hydra, 9 militia, 1 convoy"), 10),
        (fleet(1, 0, "16 macedon", readiness=Readiness.RESERVE), 10),
    ],
)
def test_only_a_full_patrol_of_active_armed_ships_rules_out_a_raid(guard, risk):
    assert raid_risks(view(with_fleets(fresh(), guard))) == {0: risk}


def test_a_patrol_can_be_measured_by_income_and_then_flights_count():
    game = fresh(1, rules_with('options = ["patrol_by_income"]'))
    assert full_patrol(view(game), 0, home(game)).value == 8 + 4 + 6 + 6
    assert raid_risks(view(with_fleets(game, *empire(game).fleets, fleet(9, 0, "18 hydra")))) == {0: 0}


@pytest.mark.parametrize(("roll", "raided"), [(10, True), (11, False)])
def test_raiders_destroy_a_lone_convoy_one_turn_in_ten(roll, raided):
    game = with_fleets(charted(fresh()), fleet(1, 0, "16 macedon"), fleet(2, 1, "1 convoy"))
    game = passed(game, raid=roll, battle=6)
    assert bool(game.raiders) == raided == (empire(game).fleet(2) is None)


def test_raiders_that_win_stay_steal_blockade_and_grow_until_they_are_cleared():
    game = with_fleets(with_plenty(settled(fresh(), 1, census=2)), fleet(1, 0, "16 crete"))
    game = passed(game, raid=1)
    (raided,) = news(game, Raided)
    assert raided.stolen["credits"] == 100_000 * 2 // 10 // 10 and empire(game).colony(1).morale == 1
    assert empire(game).colony(1).blockaded
    game = passed(game, 6)
    assert game.raiders[0].count("macedon") == raided.ships + 2
    game = passed(give(game, MoveFleet(1, 1)))
    assert not game.raiders and not empire(game).colony(1).blockaded


def test_raiders_that_do_not_win_leave():
    game = passed(fresh(), raid=1)
    assert len(news(game, Battle)) == 1 and not game.raiders and not news(game, Raided)
