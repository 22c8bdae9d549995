"""Empires meet when either finds the other's colony or forces."""

from itertools import combinations

from engine.base.records import replace
from engine.state.empire import Empire
from engine.state.game import GameState
from engine.state.relations import Met
from engine.state.wars_and_treaties import is_out, relation_between, relation_of, with_news_for, with_relation


def _has_found(finder: Empire, found: Empire) -> bool:
    present = finder.posts
    return (
        any(colony.system in finder.explored for colony in found.colonies)
        or any(sighting.owner == found.seat for sighting in finder.sightings)
        or any(fleet.system in present for fleet in found.fleets)
    )


def make_contact(game: GameState) -> GameState:
    """Brings into contact the empires that have found each other. One that is out loses its relations."""
    living = {empire.seat: empire for empire in game.empires if not is_out(empire)}
    game = replace(game, relations=tuple(r for r in game.relations if r.a in living and r.b in living))
    for one, other in combinations(living.values(), 2):
        known = relation_between(game.relations, one.seat, other.seat)
        if (not known.greeted) if known else (_has_found(one, other) or _has_found(other, one)):
            game = with_relation(game, replace(relation_of(game, one.seat, other.seat), greeted=True))
            game = with_news_for(with_news_for(game, one.seat, Met(other.seat)), other.seat, Met(one.seat))
    return game
