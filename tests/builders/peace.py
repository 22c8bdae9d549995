"""Wars about to be lost, truces and tributaries."""

from engine.base.records import replace
from engine.diplomacy.treaties import sign
from engine.state.fleet import Task
from engine.state.peace import Settlement
from engine.state.relations import Relation, Treaty
from engine.state.wars_and_treaties import relation_of, with_relation
from engine.war.threats import note_threats
from tests.builders.states import empire
from tests.builders.wars import fleet, with_rival


def between(game, one=0, other=1):
    return relation_of(game, one, other)


def with_war(game, **changes):
    return with_relation(game, replace(between(game), **changes))


def at_the_gates(game=None, system=None, units="30 crete, 40 marines"):
    """Rival 1 has a force bound for the player's home, which is there unless `system` says otherwise."""
    game = game or with_rival()
    home = empire(game).home
    force = fleet(1, home if system is None else system, units, task=Task.INVADE, against=frozenset({0}))
    return note_threats(game.with_empire(replace(game.empires[1], fleets=(force.bound(home),))))


def with_third(game):
    """With a second rival, at peace with the other two."""
    return with_relation(with_rival(game, systems=(2,), war=False), Relation(1, 2, 30))


def in_truce(game=None):
    return sign(game or with_rival(), 0, 1, Treaty.ARMISTICE)


def bonded(overlord, game=None):
    """One of the player and Rival 1 is the other's tributary, and their truce is over."""
    game = sign(game or with_rival(), 0, 1, Treaty.ARMISTICE, Settlement(overlord, tributary=True))
    return with_war(game, truce_until=0)
