import pytest

from engine.ai.governors import govern
from engine.base.records import Frozen, replace
from engine.orders.governors import Govern
from engine.orders.sliders import SetShares
from engine.rules.minds import Layer
from engine.state.projects import Queue
from tests.builders.states import empire, fresh, give, queued, rules_with, settled, with_empire, with_plenty

# Industry earns less than the smithore that it uses.
THANKLESS = rules_with("""
minds.standard.replans = 1
planners.sliders.busy_industry = 0.01
planners.sliders.idle_industry = 0.01
""")


def industry_share(game):
    game = govern(give(game, Govern(frozenset([Layer.SLIDERS]), (1,))))
    return empire(game).colony(1).shares["industry"]


def governors_own(game):
    """The colony's projects count as queued by a governor."""
    ids = frozenset(project.id for project in empire(game).colony(1).queue)
    return with_empire(game, governing=replace(empire(game).governing, projects=ids))


def test_a_colony_with_no_shipyard_keeps_some_labour_on_a_project_that_waits_for_industry():
    game = settled(with_plenty(fresh(1, THANKLESS)), 1, census=3, productivity=2)
    assert industry_share(game) == 0
    busy = queued(game, Queue(1), "unit", "convoy")
    assert industry_share(governors_own(busy)) >= THANKLESS.planners.sliders.least_change


@pytest.mark.parametrize("turn", [1, 2, 3])
def test_a_governor_at_once_gives_the_players_project_an_even_share_of_labour(turn):
    rules = replace(THANKLESS, minds=fresh().rules.minds)  # it looks at a colony every third turn
    game = replace(settled(with_plenty(fresh(1, rules)), 1, census=3, productivity=2), turn=turn)
    game = give(game, SetShares((1,), Frozen(dict.fromkeys(rules.sliders, 33) | {"industry": 1})))
    busy = queued(game, Queue(1), "unit", "convoy")
    assert industry_share(busy) == 100 // len(rules.sliders)
    assert industry_share(governors_own(busy)) <= rules.planners.sliders.least_change
