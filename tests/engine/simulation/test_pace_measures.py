from engine.base.records import replace
from engine.simulation.pace_measures import Pace, with_all_governed
from tests.builders.dilemmas import quiet, waiting
from tests.builders.states import with_plenty


def test_a_gap_ends_at_a_stop_or_a_card_and_not_on_market_day():
    game = with_all_governed(with_plenty(quiet()))
    pace = Pace(game, has_card=lambda view: view.turn == 8)
    for turn in range(4, 11):
        now = replace(game, turn=turn)
        pace.open_turn(waiting(now, "loan") if turn == 5 else now)
    assert pace.gaps == [2, 3, 2]
