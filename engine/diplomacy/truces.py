"""The truce that follows a peace, and what breaking it costs."""

from engine.base.records import replace
from engine.diplomacy.memory import betray
from engine.rules.model import Rules
from engine.state.game import GameState
from engine.state.peace import TruceBroken, TruceEnded
from engine.state.relations import Cause, Relation
from engine.state.wars_and_treaties import contacts, provoke, relation_of, with_news_for, with_relation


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
            game = with_relation(game, replace(relation, truce_until=0))
            for seat in (relation.a, relation.b):
                game = with_news_for(game, seat, TruceEnded(relation.other(seat)))
    return game
