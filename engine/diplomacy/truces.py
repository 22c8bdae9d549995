"""The truce that follows a peace, and what breaking it costs."""

from engine.base.records import replace
from engine.diplomacy.memory import betray
from engine.rules.model import Rules
from engine.state.game import GameState
from engine.state.peace import TruceBroken, TruceEnded
from engine.state.relations import Cause, Relation
from engine.state.wars_and_treaties import contacts, provoke, relation_of, with_news_for, with_relation
from engine.view.near_winners import must_be_stopped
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
    """Ends each truce with a side that has just come near to winning, since it was not made on those terms.

    Otherwise truces that were bought a turn earlier would shield it from all who must stop it.
    """
    if not (game.census_holds or any(empire.beacon for empire in game.empires)):
        return game
    for truce in [
        relation for relation in game.relations if relation.truce_until and relation.overlord is None
    ]:
        for seat, other in ((truce.a, truce.b), (truce.b, truce.a)):
            now, earlier = (must_be_stopped(view_of(each, other), seat, other) for each in (game, before))
            if now and not earlier:
                game = _ended(game, truce, seat)
                break
    return game


def _ended(game: GameState, truce: Relation, winner: int | None = None) -> GameState:
    game = with_relation(game, replace(truce, truce_until=0))
    for seat in (truce.a, truce.b):
        game = with_news_for(game, seat, TruceEnded(truce.other(seat), winner))
    return game
