"""The odds of defending a colony."""

from engine.war.odds import defence_odds
from tests.builders.attention import at_the_front, seeing
from tests.builders.states import empire, view


def odds(game):
    return defence_odds(view(game), empire(game).home)


def test_the_guard_is_weighed_against_the_force_within_a_jump():
    strong, weak = (odds(seeing(at_the_front(f"{a} crete"), f"{b} crete")) for a, b in ((6, 1), (1, 6)))
    assert strong.won > strong.trials // 2 and weak.lost > weak.trials // 2


def test_there_are_no_odds_without_a_guard_or_a_threat():
    assert odds(seeing(at_the_front(), "1 crete")) is None and odds(at_the_front("1 crete")) is None
