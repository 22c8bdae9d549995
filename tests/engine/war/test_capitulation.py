"""When a beaten empire gives up."""

import pytest

from engine.base.errors import Refused
from engine.newgame.game_checks import check_game
from engine.orders.war import Capitulate
from engine.state.war import Capitulated, MayCapitulate
from tests.builders.states import empire, fresh, give, news, passed
from tests.builders.wars import beaten


@pytest.mark.parametrize(("lost", "gives_in"), [(2, True), (1, False)])
def test_a_rival_that_has_lost_its_home_and_a_third_of_its_census_capitulates(lost, gives_in):
    game = passed(beaten(1, lost))
    assert bool(empire(game).colony(1)) == bool(news(game, Capitulated)) == gives_in
    check_game(game)


def test_the_player_is_asked_and_never_forced():
    game = passed(beaten(0, 8))
    assert news(game, MayCapitulate) and empire(game).colonies
    assert not empire(give(game, Capitulate())).colonies
    with pytest.raises(Refused, match="lost its home"):
        give(fresh(), Capitulate())
