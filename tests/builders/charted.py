"""Games in which part of the galaxy is known already."""

from engine.base.records import replace
from engine.galaxy.chart import chart_of
from tests.builders.states import fresh


def charted(count, game=None):
    """A game that has explored the `count` systems nearest to home."""
    game = game or fresh()
    empire = game.empires[0]
    everything = chart_of(game.galaxy, frozenset(system.id for system in game.galaxy.systems))
    nearest = list(everything.jumps_from(empire.home))[:count]
    return game.with_empire(replace(empire, explored=frozenset(nearest)))
