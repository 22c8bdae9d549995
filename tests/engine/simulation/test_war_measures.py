"""The measures of how long wars take, and of what they are fought with."""

from engine.base.records import replace
from engine.simulation.war_measures import capitulations, hull_costs
from engine.state.war import Capitulated
from tests.builders.attention import at_the_front


def test_a_capitulation_counts_once_from_the_start_of_its_war():
    game = at_the_front()
    before = replace(game, turn=50, relations=(replace(game.relations[0], began=32),))
    after = replace(before, empires=tuple(e.with_news(Capitulated(1, 0)) for e in before.empires))
    assert capitulations(before, after) == [18]
    assert capitulations(before, before) == []


def test_patrols_count_as_light_and_carriers_only_as_far_as_flights_fill_them():
    game = at_the_front("7 macedon", "1 zeus", "2 argo, 4 hydra, 4 militia", "5 hydra", "3 argo, 1 convoy")
    assert hull_costs(game) == {"light": 7, "heavy": 12, "carrier": 4 + 6 // 2, "flight": 5}
