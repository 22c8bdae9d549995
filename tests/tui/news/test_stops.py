"""The words for each reason that stops a run, and the place that it leads to."""

import pytest

from engine.attention.places import Place
from engine.attention.stopping import reasons_to_stop
from engine.base.records import replace
from engine.campaign import Moment
from engine.state.colony import Auction
from engine.state.news import Finished
from engine.state.relations import Treaty, WarBegun
from engine.state.victory import Ascendant
from tests.builders.met_rivals import related
from tests.builders.states import fresh, with_colony, with_empire, with_plenty
from tests.builders.wars import with_fleets, with_rival
from tui.news.stops import reason

RIVAL = Place("Diplomacy", what="Rival 1")


def calm(*news):
    """It is turn 2, since a run on turn 1 also stops for the first hand of discoveries."""
    game = replace(with_rival(fresh(), war=False), turn=2)
    return with_empire(with_fleets(with_plenty(game)), news=news)


@pytest.mark.parametrize(
    ("make", "text", "place"),
    [
        (lambda: with_plenty(calm(), food=0), "Ending this turn would do harm.", Place("Economy", 0)),
        (lambda: related(calm(WarBegun(1)), 0, 1, 100, war=True), "You are at war with Rival 1.", RIVAL),
        (
            lambda: related(calm(), 0, 1, 100, war=True, offer=Treaty.ARMISTICE),
            "You are offered an armistice.",
            RIVAL,
        ),
        (
            lambda: related(calm(), 0, 1, 50, offer=Treaty.NON_AGGRESSION),
            "A tense neighbour offers non-aggression.",
            RIVAL,
        ),
        (
            lambda: replace(calm(Ascendant((1,), 60, 100)), turn=24),
            "Rival 1 holds 60 of the galaxy's 100 Census.",
            Place("Diplomacy"),
        ),
        (lambda: calm(Finished("Advance", None)), "The empire's queue is empty.", Place("Projects")),
        (lambda: calm(Finished("Convoy", 0)), "{home} has nothing to build.", Place("Projects", 0)),
        (
            lambda: with_colony(calm(), auction=Auction(0, 3)),
            "A plot at {home} is up for auction.",
            Place("Surface", 0, 0, 3),
        ),
    ],
)
def test_a_reason_is_worded_and_leads_to_the_very_thing(make, text, place):
    now = Moment(make())
    reasons = [reason(now.view, concern) for concern in reasons_to_stop(now.concerns)]
    assert reasons == [(text.format(home=now.view.chart.systems[0].name), place)]
