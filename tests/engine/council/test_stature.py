"""What the members make of a candidate's place among the empires, and of its other friends."""

import pytest

from engine.base.records import Frozen
from engine.state.council import Motion
from engine.state.relations import Treaty
from engine.state.victory import Measure
from tests.builders.council import debating, reasons, seated
from tests.builders.met_rivals import changed, related

AWE, DOUBT = "They would side with a clear leader", "Others are greater"


def stature(game):
    felt = reasons(debating(Motion(0), game=game), 2)
    return {why: points for why, points in felt.items() if why in (AWE, DOUBT)}


@pytest.mark.parametrize(
    ("census", "score", "points"),
    [
        (12, 130, {AWE: 30}),
        (20, 200, {AWE: 60}),
        (12, 90, {DOUBT: -15}),
        (5, 130, {DOUBT: -40}),
        (10, 130, {}),
    ],
)
def test_a_candidate_is_judged_by_the_worse_of_its_census_and_its_score(census, score, points):
    game = seated(census, 10, 5, 5)
    for seat, held in enumerate((score, 100)):
        game = changed(game, seat, history=Frozen({Measure.SCORE: str(held)}))
    assert stature(game) == points


def test_a_champion_is_not_measured_against_the_common_enemy():
    game = related(seated(6, 12, 5, 5), 1, 2, 100, war=True)
    assert stature(game) == {DOUBT: -40}
    assert stature(related(game, 0, 1, 100, war=True)) == {AWE: 30}


def test_allies_divide_their_regard_and_resent_an_alliance_with_their_enemy():
    game = related(related(seated(), 0, 1, 10, Treaty.ALLIANCE), 0, 2, 10, Treaty.ALLIANCE)
    felt = reasons(debating(Motion(0), game=related(game, 1, 2, 100, war=True)), 2)
    assert (felt["Allied with you, as one of 2"], felt["Their enemy is allied with you"]) == (17, -25)
