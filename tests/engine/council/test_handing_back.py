"""A Council's peace hands back what was taken in a war begun since its agenda was fixed."""

import pytest

from engine.base.records import replace
from engine.council.handing_back import own_colonies_owed
from engine.state.council import Ballot, HandedBack, Motion, Vote
from tests.builders.council import MEETS, ambushed, counted, debating, enacted, met
from tests.builders.met_rivals import changed, pair
from tests.builders.politics import heard
from tests.builders.states import rules_with, view

FIXED = MEETS - 8  # the last turn on which the agenda was open


def colonies(game):
    return [len(game.empires[seat].colonies) for seat in (0, 2)]


@pytest.mark.parametrize("resolution", ["peace", "ceasefire"])
def test_the_colony_goes_back_calm_and_both_sides_are_told(resolution):
    before = ambushed()
    system, game = before.empires[0].colonies[-1].system, enacted(resolution, before)
    assert colonies(game) == [1, 2] and not pair(game, 0, 2).war
    assert not game.empires[2].colony(system).restless
    assert heard(game, 0, HandedBack) == [HandedBack(system, 2, resolution)]
    assert heard(game, 2, HandedBack) == [HandedBack(system, 0, resolution, ours=False)]


def test_the_conquests_of_an_older_war_stand():
    assert [colonies(enacted("peace", ambushed(began))) for began in (FIXED, FIXED + 1)] == [[2, 1], [1, 2]]


def test_a_calm_colony_stays_and_so_does_an_empires_last():
    assert colonies(enacted("peace", ambushed(restless=0))) == [2, 1]
    game = ambushed()
    assert colonies(enacted("peace", changed(game, 0, colonies=game.empires[0].colonies[1:]))) == [1, 1]


def test_the_rules_can_let_conquests_stand():
    game = replace(ambushed(), rules=rules_with("resolutions.peace.hands_back = false"))
    assert colonies(enacted("peace", game)) == [2, 1]


@pytest.mark.parametrize(
    ("resolution", "target", "vote", "owed"),
    [
        ("peace", None, Vote.AGAINST, 1),
        ("peace", None, Vote.DEFY, 0),
        ("ceasefire", 0, Vote.DEFY, 0),
        ("ceasefire", 2, Vote.AGAINST, 1),
        ("ceasefire", 3, Vote.FOR, 0),
    ],
)
def test_the_tally_foretells_it_and_a_defier_keeps_its_prize_and_its_war(resolution, target, vote, owed):
    ballots = Ballot(0, vote), Ballot(2, Vote.FOR), Ballot(3, Vote.FOR)
    game = debating(Motion(1, resolution, target, ballots), game=ambushed())
    assert len(list(own_colonies_owed(view(game), counted(game)))) == owed
    assert colonies(met(game)) == [2 - owed, 1 + owed]
    assert pair(met(game), 0, 2).war == (not owed)
