"""The truce that follows a peace, and what breaking it costs."""

from engine.base.records import replace
from engine.diplomacy.memory import betray
from engine.rules.model import Rules
from engine.state.game import GameState
from engine.state.peace import TruceBroken, TruceEnded
from engine.state.relations import Cause, Relation
from engine.state.wars_and_treaties import contacts, provoke, relation_of, with_news_for, with_relation
from engine.view.near_winners import is_last_chance, must_be_stopped
from engine.view.own import view_of


def truce_turns(relation: Relation, turn: int) -> int:
    """Returns the turns that are left of a truce, with this one."""
    return max(0, relation.truce_until - turn + 1) if relation.truce_until else 0


def earned_truce(rules: Rules, war: Relation, turn: int) -> int:
    """Returns the turns of truce that this war has earned. Else a war of a day would buy ten of safety."""
    return rules.peace.truce if war.began is None else min(rules.peace.truce, turn - war.began + 1)


def break_truce(game: GameState, breaker: int, victim: int) -> GameState:
    """Ends a truce as a betrayal, of which everyone who knows the breaker hears."""
    relation = replace(relation_of(game, breaker, victim), truce_until=0)
    game = betray(with_relation(game, relation), breaker, victim)
    for seat in (breaker, *contacts(game, breaker)):
        game = with_news_for(game, seat, TruceBroken(breaker, victim))
        if seat not in (breaker, victim):
            game = provoke(game, breaker, seat, Cause.BROKEN, game.rules.diplomacy.distrust)
    return game


def end_truces(game: GameState) -> GameState:
    for relation in game.relations:
        if 0 < relation.truce_until <= game.turn:
            game = _ended(game, relation)
    return game


def void_truces(game: GameState, before: GameState) -> GameState:
    """Ends each truce with a side that has just come near to winning, or whose count has just begun.

    Otherwise truces that were bought a turn earlier would shield it from all who must stop it.
    """
    if not (game.census_holds or any(empire.beacon for empire in game.empires)):
        return game
    for truce in [relation for relation in game.relations if relation.truce_until]:
        for seat, other in ((truce.a, truce.b), (truce.b, truce.a)):
            if truce.overlord != seat and _alarm(game, seat, other) > _alarm(before, seat, other):
                game = _ended(game, truce, seat)
                break
    return game


def _alarm(game: GameState, seat: int, other: int) -> int:
    """Returns 1 if the other must stop this empire, and 2 if its count has begun as well."""
    view = view_of(game, other)
    return must_be_stopped(view, seat, other) + is_last_chance(view, seat, other)


def _ended(game: GameState, truce: Relation, winner: int | None = None) -> GameState:
    game = with_relation(game, replace(truce, truce_until=0))
    for seat in (truce.a, truce.b):
        game = with_news_for(game, seat, TruceEnded(truce.other(seat), winner))
    return game
