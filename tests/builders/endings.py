"""A campaign that ends with the next turn."""

from engine.base.records import Frozen, replace
from engine.state.victory import FinalScore, ScorePart, Verdict, Way
from tests.builders.states import generated, with_stock

LAST_TURN = replace(with_stock(generated(systems=24, rivals=2), credits=90_000, food=50, energy=50), turn=120)


def finished(ours, theirs, name="Test"):
    """That campaign with a verdict on these scores, the player's and the first rival's."""
    scores = [
        FinalScore(seat, LAST_TURN.empires[seat].name, Frozen({ScorePart.CENSUS: points}))
        for seat, points in enumerate((ours, theirs, 0))
    ]
    standings = tuple(sorted(scores, key=lambda one: -one.score))
    verdict = Verdict(120, Way.SCORE, standings, (standings[0].seat,))
    return replace(
        LAST_TURN, name=name, origin=replace(LAST_TURN.origin, name=name), turn=121, verdict=verdict
    )
