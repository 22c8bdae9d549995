"""Who is at war with whom, and what raises Tension."""

from collections.abc import Iterable

from engine.base.field_types import MOST_SMALL
from engine.base.records import replace
from engine.rules.fleets import CONVOY
from engine.state.empire import Empire
from engine.state.game import GameState
from engine.state.news import News
from engine.state.relations import Cause, Relation, Treaty

MOST_TENSION = 100
PACTS = frozenset({Treaty.NON_AGGRESSION, Treaty.ALLIANCE})  # the treaties that forbid attacks


def is_out(empire: Empire) -> bool:
    return not empire.colonies and not any(fleet.count(CONVOY) for fleet in empire.fleets)


def relation_between(relations: Iterable[Relation], one: int, other: int) -> Relation | None:
    """Returns the relation of two empires.

    It is None for two that have not met, and for raiders and natives.
    """
    for relation in relations:
        if (relation.a == one and relation.b == other) or (relation.a == other and relation.b == one):
            return relation
    return None


def at_war(relations: Iterable[Relation], one: int, other: int) -> bool:
    relation = relation_between(relations, one, other)
    return relation is not None and relation.war


def has_treaty(relations: Iterable[Relation], one: int, other: int, *treaties: Treaty) -> bool:
    """Returns whether the two have any of these treaties."""
    relation = relation_between(relations, one, other)
    return relation is not None and not relation.treaties.isdisjoint(treaties)


def with_relation(game: GameState, relation: Relation) -> GameState:
    others = (r for r in game.relations if (r.a, r.b) != (relation.a, relation.b))
    return replace(game, relations=tuple(sorted((*others, relation), key=lambda r: (r.a, r.b))))


def relation_of(game: GameState, one: int, other: int) -> Relation:
    """Returns the relation of two empires, or the one that they would have on meeting."""
    met = Relation(min(one, other), max(one, other), game.rules.diplomacy.first_tension)
    return relation_between(game.relations, one, other) or met


def enemies_of(relations: Iterable[Relation], seat: int) -> set[int]:
    return {r.other(seat) for r in relations if r.war and seat in (r.a, r.b)}


def contacts(game: GameState, seat: int) -> list[int]:
    return [r.other(seat) for r in game.relations if seat in (r.a, r.b)]


def hearers_of(game: GameState, one: int, other: int) -> list[int]:
    """Returns the two, and then every empire that has met them both."""
    return [one, other, *sorted(set(contacts(game, one)).intersection(contacts(game, other)))]


def partners(game: GameState, seat: int, treaty: Treaty) -> list[int]:
    return [r.other(seat) for r in game.relations if seat in (r.a, r.b) and treaty in r.treaties]


def overlord_of(relations: Iterable[Relation], seat: int) -> int | None:
    """Returns the empire to which this one pays tribute, if it is a tributary."""
    bonds = (r for r in relations if r.overlord not in (None, seat) and seat in (r.a, r.b))
    return next((bond.overlord for bond in bonds), None)


def tributaries_of(relations: Iterable[Relation], seat: int) -> list[int]:
    return [relation.other(seat) for relation in relations if relation.overlord == seat]


def with_news_for(game: GameState, seat: int, *events: News) -> GameState:
    return game.with_empire(game.empires[seat].with_news(*events))


def provoke(game: GameState, one: int, other: int, cause: Cause, points: int) -> GameState:
    """Raises (or lowers) the Tension between two empires, who have met if they had not."""
    relation = relation_of(game, one, other)
    tension = min(MOST_TENSION - relation.is_bound, max(0, relation.tension + points))
    # Held to what a save can hold, however long the campaign.
    so_far = min(MOST_SMALL, max(-MOST_SMALL, relation.causes.get(cause, 0) + tension - relation.tension))
    return with_relation(
        game, replace(relation, tension=tension, causes=relation.causes.having(cause, so_far))
    )
