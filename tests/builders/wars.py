"""Constructed states with a rival in them."""

from engine.base.records import Frozen, replace
from engine.state.fleet import Fleet, Squad
from engine.state.relations import Relation
from engine.state.wars_and_treaties import relation_between, with_relation
from tests.builders.states import (
    blockaded,
    charted,
    empire,
    fresh,
    goods,
    neighbours,
    settled,
    with_empire,
    with_plenty,
)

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
        peak_census=sum(colony.census for colony in theirs),
        fleets=tuple(fleets),
    )
    game = replace(game, empires=(*game.empires, replace(rival, standing=Frozen(), queue=(), sightings=())))
    return with_relation(game, Relation(0, seat, 100 if war else 30, war))


def with_fleets(game, *fleets):
    return with_empire(game, fleets=fleets, next_id=100)


def besieged(game, system):
    """With raiders dug in at this colony."""
    band = Fleet(system, system, (Squad(game.rules.raids.ship, 1),))
    return blockaded(replace(game, raiders=(*game.raiders, band)), system)


def with_besieged_colony(game):
    system = neighbours(game)[0]
    game = settled(game, system, census=2, productivity=2)
    return besieged(game, system)


def beaten(seat, lost_census):
    """That seat has lost its home, and has 4 Census left."""
    game = with_rival(settled(fresh(), 3, census=4), systems=(2, 1))
    loser = game.empires[seat]
    taken, kept = loser.colonies
    game = game.with_empire(replace(loser, colonies=(kept,), fleets=(), peak_census=4 + lost_census))
    victor = game.empires[1 - seat]
    return game.with_empire(replace(victor, colonies=(*victor.colonies, taken)))


def theirs(game, system=1):
    return game.empires[1].colony(system)


def tension_from(game, cause):
    return relation_between(game.relations, 0, 1).causes.get(cause, 0)


def occupied(*fleets, turns=10, war=True):
    """With a restless colony of Census 5 at system 1, taken from a rival that lives at system 2."""
    game = with_fleets(settled(with_rival(systems=(2,), war=war), 1, census=5, productivity=4), *fleets)
    taken = replace(empire(game).colony(1), restless=turns, loyal_to=1)
    return game.with_empire(empire(game).with_colony(taken))


def long_war(game, turns, aggressor=0):
    """The same game so many turns into its first war."""
    war = replace(game.relations[0], began=game.turn, aggressor=aggressor)
    return replace(with_relation(game, war), turn=game.turn + turns)
