"""Hostile fleets that meet in a lane fight."""

import pytest

from engine.fleets.sight import update_sightings
from engine.galaxy.hexes import heading_between
from engine.orders.war import Attack
from engine.state.fleet import Task
from engine.state.war import Battle
from tests.builders.met_rivals import changed
from tests.builders.states import news, passed, view
from tests.builders.voyages import CALONARA, DARON, HALORA, HOME, NOREORA, NORIS, PERA, first
from tests.builders.wars import fleet, with_fleets, with_rival
from tui.news import stories


def crossing(ours, theirs, war=True):
    game = with_rival(systems=(HALORA,), fleets=[theirs], war=war)
    return update_sightings(with_fleets(game, ours))


def head_on(ours, theirs, war=True):
    return crossing(fleet(1, DARON, ours, destination=NORIS), fleet(1, NORIS, theirs, destination=DARON), war)


def fields(game):
    return [battle.system for battle in news(game, Battle)]


@pytest.mark.parametrize(
    ("ours", "theirs", "field", "words"),
    [
        ("12 crete", "6 crete", NORIS, "drove them back"),
        ("6 crete", "12 crete", DARON, "was driven back"),
        ("2 crete", "1 convoy", NORIS, "drove them back"),
    ],
)
def test_enemies_fight_at_the_end_that_the_weaker_left(ours, theirs, field, words):
    game = passed(head_on(ours, theirs))
    assert fields(game) == [field]
    assert any(words in story.text for story in stories(view(game)))


def test_fleets_at_peace_and_unarmed_enemies_pass():
    for game in (head_on("6 crete", "6 crete", war=False), head_on("1 convoy", "1 convoy")):
        game = passed(game)
        assert (first(game).system, game.empires[1].fleet(1).system, fields(game)) == (NORIS, DARON, [])


def test_an_attack_short_of_war_catches_a_target_that_comes_the_other_way():
    game = crossing(fleet(1, DARON, "3 crete"), fleet(1, NORIS, "6 crete", destination=DARON), war=False)
    assert fields(passed(Attack(1, NORIS).apply(game, 0))) == [NORIS]


def test_enemies_meet_on_a_second_jump_too():
    ours, theirs = (
        fleet(1, HOME, "12 crete", destination=NOREORA),
        fleet(1, DARON, "6 crete", destination=PERA),
    )
    assert fields(passed(crossing(ours, theirs))) == [NOREORA]


def exploring(game, seat, units, start, end):
    heading = heading_between(game.galaxy.systems[start], game.galaxy.systems[end])
    scouts = fleet(1, start, units, task=Task.EXPLORE, heading=heading, insists=True)
    return changed(game, seat, fleets=(scouts,), explored=game.empires[seat].explored - {end}, sightings=())


def test_explorers_cannot_pass_an_enemy_in_the_lane_that_they_open():
    game = exploring(with_rival(systems=(HALORA,)), 0, "2 hermes", NORIS, CALONARA)
    warships = changed(game, 1, fleets=(fleet(1, CALONARA, "6 crete", destination=NORIS),))
    for each in (warships, exploring(game, 1, "2 hermes, 3 crete", CALONARA, NORIS)):
        assert fields(passed(each, explore=10)) == [NORIS]
