from engine.ai.governors import govern
from engine.orders.governors import Govern
from engine.rules.minds import Layer
from engine.state.projects import Queue
from tests.builders.states import empire, fresh, give, queued, rules_with, settled, with_plenty

# Industry earns less than the smithore that it uses.
THANKLESS = rules_with("""
minds.standard.replans = 1
planners.sliders.busy_industry = 0.01
planners.sliders.idle_industry = 0.01
""")


def industry_share(game):
    game = govern(give(game, Govern(frozenset([Layer.SLIDERS]), (1,))))
    return empire(game).colony(1).shares["industry"]


def test_a_colony_with_no_shipyard_keeps_some_labour_on_a_project_that_waits_for_industry():
    game = settled(with_plenty(fresh(1, THANKLESS)), 1, census=3, productivity=2)
    assert industry_share(game) == 0
    busy = queued(game, Queue(1), "unit", "convoy")
    assert industry_share(busy) >= THANKLESS.planners.sliders.least_change
