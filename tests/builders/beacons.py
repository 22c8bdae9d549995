"""Beacons at each point of their story."""

from engine.base.records import replace
from engine.state.beacon import Beacon
from tests.builders.states import goods, rules_with, with_empire
from tests.builders.wars import with_rival

# Round numbers, so that sums worked by hand survive a retuning.
_COST = "{ food = 100, energy = 100, smithore = 100, crystite = 100 }"
SMALL_BEACON = f"""
beacon.power.energy = 300
beacon.demand_turns = 5
beacon_stages.footing = {{ discoveries = 1, cost = {_COST} }}
beacon_stages.spire = {{ discoveries = 1, cost = {_COST} }}
beacon_stages.lens = {{ discoveries = 2, cost = {_COST} }}
"""


def small_beacons(game):
    return replace(game, rules=rules_with(SMALL_BEACON))


def with_beacon(game, seat=0, stages=1, **changes):
    """The empire has so many stages at its home."""
    empire = game.empires[seat]
    return game.with_empire(replace(empire, beacon=Beacon(empire.home, stages, **changes)))


def raising(discoveries):
    """The player has the first stage, and nothing queued."""
    game = with_beacon(small_beacons(with_rival(war=False)))
    return with_empire(game, studies=tuple(game.rules.studies)[:discoveries])


def lit(game, seat=0, held=0, energy=2000):
    """The empire has a finished Beacon at its home, this much energy, and enough of the rest."""
    game = with_beacon(game, seat, len(game.rules.beacon_stages), held=held)
    stock = goods(credits=500, food=500, smithore=50, energy=energy)
    return game.with_empire(replace(game.empires[seat], stock=stock))
