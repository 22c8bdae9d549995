"""A home with one building whose numbers the tests set."""

from engine.state.colony import Built
from engine.state.projects import Queue
from tests.builders.states import fresh, rules_with, with_colony, with_plenty

PLANET = Queue(0, 0)
RULES = """
[levels]
cost_rise = 170
high_from = 3
high_cost = { credits = 0, crystite = 5 }
room = 6

[planners.queues]
industry_worth = 0.25

[regions.industry]
needs = { smithore = 0.4, energy = 0.2 }

[buildings.mill]
name = "Mill"
levels = 5
cost = { credits = 10, industry = 20, smithore = 4 }
upkeep = { food = 2 }
effects = { gives.credits = 5 }
"""


def with_mill(level, rules=""):
    game = with_plenty(fresh(rules=rules_with(RULES + rules)))
    return with_colony(game, buildings=(Built("mill", 0, level=level),) if level else ())
