"""A generated campaign in which the player has met its rivals."""

from functools import cache

from engine.base.records import replace
from engine.state.relations import Relation
from engine.state.wars_and_treaties import between, with_relation
from tests.builders.states import generated, goods


@cache
def strangers():
    """Every empire is human, so that no manner counts."""
    game = generated(3, 60)
    return replace(game, empires=tuple(replace(each, race="human") for each in game.empires))


def related(game=None, a=0, b=1, tension=30, *treaties, **more):
    return with_relation(
        game or strangers(), Relation(a, b, tension, treaties=frozenset(treaties), greeted=True, **more)
    )


def pair(game, a=0, b=1):
    return between(game.relations, a, b)


def changed(game, seat, **changes):
    return game.with_empire(replace(game.empires[seat], **changes))


def stocked(game, seat, **units):
    return changed(game, seat, stock=goods(**units))


def finding(game, *systems):
    return changed(game, 0, explored=game.empires[0].explored | {*systems})
