import pytest

from engine.ai.governors import govern
from engine.base.records import replace
from engine.orders.governors import Govern
from engine.rules.minds import Layer
from engine.state.projects import ProjectKind, Queue
from tests.builders.states import empire, give, home, queued, with_empire, with_plenty
from tests.builders.voyages import HOME, fielding, worn
from tests.builders.wars import fleet


@pytest.mark.parametrize(("governors_own", "place"), [(True, 0), (False, 1)])
def test_a_refit_goes_ahead_of_a_governors_project_but_not_of_the_players(governors_own, place):
    game = with_plenty(fielding(worn(fleet(1, HOME, "2 crete"), crippled=True)))
    game = queued(queued(game, Queue(HOME), "unit", "convoy"), Queue(HOME), "refit", "crete")
    game = give(game, Govern(frozenset([Layer.QUEUES]), (HOME,)))
    own = frozenset([home(game).queue[0].id] * governors_own)
    game = with_empire(game, governing=replace(empire(game).governing, projects=own))
    assert [project.plan.kind for project in home(govern(game)).queue].index(ProjectKind.REFIT) == place
