from engine.state.fleet import Fleet, Squad
from tests.builders.states import empire, fresh, neighbours, view
from tui.screens.star_map.signs import berth_span


def test_troops_lack_berths_only_away_from_a_colony():
    game, troops = fresh(), (Squad("marines", 4),)
    assert berth_span(view(game), Fleet(9, empire(game).home, troops)).text == "ashore"
    assert berth_span(view(game), Fleet(9, neighbours(game)[0], troops)).text == "4/0!"
