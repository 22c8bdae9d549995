"""Constructed states with a rival in them."""

from engine.base.records import Frozen, replace
from engine.state.fleet import Fleet, Squad
from engine.state.relations import Relation
from engine.state.wars_and_treaties import with_relation
from tests.builders.states import charted, empire, fresh, goods, settled, with_empire, with_plenty

PLENTY = goods(credits=1000, food=1000, energy=1000, smithore=1000)


def fleet(id, system, units, **changes):
    """`units` is like "3 crete, 2 phalanx"."""
    parts = (part.split() for part in units.split(","))
    return Fleet(id, system, tuple(Squad(design, int(count)) for count, design in parts), **changes)


def with_rival(game=None, systems=(1,), fleets=(), war=True, **colony):
    """One more empire, with a colony of Census 4 in each of `systems`. Both know the whole map."""
    game = with_plenty(charted(game or fresh()))
    own = empire(game).colonies
    for system in systems:
        game = settled(game, system, **{"census": 4, "productivity": 2, **colony})
    seat, theirs = len(game.empires), empire(game).colonies[len(own) :]
    game = with_empire(game, colonies=own, next_id=100)
    rival = replace(
        empire(game),
        seat=seat,
        name=f"Rival {seat}",
        home=systems[0],
        stock=PLENTY,
        colonies=theirs,
        fleets=tuple(fleets),
    )
    game = replace(game, empires=(*game.empires, replace(rival, standing=Frozen(), queue=(), sightings=())))
    return with_relation(game, Relation(0, seat, 100 if war else 30, war))


def with_fleets(game, *fleets):
    return with_empire(game, fleets=fleets, next_id=100)
