"""Calls to arms: who is called, how a computer empire answers, and what a refusal costs."""

from engine.base.records import Record, replace
from engine.diplomacy.memory import has_promised_peace, remember
from engine.diplomacy.runaways import known_sizes
from engine.rules.memory import Deed
from engine.state.bonds import is_binding, with_politics
from engine.state.game import GameState
from engine.state.leaders import character_of
from engine.state.politics import Bond, Call, CalledToArms, Excuse, Reply
from engine.state.relations import Cause, Treaty
from engine.state.wars_and_treaties import partners, provoke, relation_of, with_news_for, with_relation
from engine.view.own import View, view_of


class RefusalCost(Record, frozen=True):
    """What refusing a call would do: the bond `ends`, and the Tension rises."""

    ends: Bond
    tension: int  # with the caller
    with_members: int = 0  # with every member of the coalition, the caller too


def refusal_cost(view: View, call: Call) -> RefusalCost:
    rules = view.rules.politics
    return RefusalCost(
        call.bond, rules.calls.refusal, rules.coalitions.desertion * (call.bond is Bond.COALITION)
    )


def calls_of(game: GameState, seat: int, enemy: int) -> list[tuple[Call, int]]:
    """Returns each call that an empire makes as a war begins, with the seat that it goes to."""
    calls = [(Call(seat, enemy, Bond.ALLIANCE), ally) for ally in partners(game, seat, Treaty.ALLIANCE)]
    protector = game.politics.protector_of(seat)
    if protector is not None and relation_of(game, seat, enemy).aggressor != seat:
        calls.append((Call(seat, enemy, Bond.PROTECTION), protector))
    return calls


def summon(game: GameState, call: Call, called: int) -> tuple[GameState, bool]:
    """Makes a call, and returns whether the empire joins the war now. A person has a turn to answer."""
    if not is_binding(game, call, called):
        return game, False
    if has_promised_peace(relation_of(game, called, call.enemy), called, game.turn):
        return game, False
    if called == game.person:
        if call in game.politics.calls:
            return game, False
        game = with_politics(game, calls=(*game.politics.calls, call))
        return with_news_for(game, called, call_news(call, called, Reply.ASKED)), False
    if excuse := _excuse(game, call, called):
        return refuse(game, call, called, excuse), False
    return with_news_for(game, call.caller, call_news(call, called, Reply.ACCEPTED)), True


def refuse(game: GameState, call: Call, called: int, excuse: Excuse | None = None) -> GameState:
    """Ends the Alliance or the protection, and raises the Tension. A coalition expels the member itself."""
    if call.bond is Bond.ALLIANCE:
        relation = relation_of(game, called, call.caller)
        game = with_relation(game, replace(relation, treaties=relation.treaties - {Treaty.ALLIANCE}))
    elif call.bond is Bond.PROTECTION:
        kept = tuple(each for each in game.politics.protections if each.ward != call.caller)
        game = with_politics(game, protections=kept)
    game = provoke(game, called, call.caller, Cause.DESERTION, game.rules.politics.calls.refusal)
    game = remember(game, call.caller, called, Deed.ABANDONED, third=call.enemy)
    event = call_news(call, called, Reply.REFUSED, excuse)
    return with_news_for(with_news_for(game, call.caller, event), called, event)


def call_news(call: Call, called: int, reply: Reply, excuse: Excuse | None = None) -> CalledToArms:
    return CalledToArms(call.caller, called, call.enemy, call.bond, reply, excuse)


def _excuse(game: GameState, call: Call, called: int) -> Excuse | None:
    """Returns why a computer empire refuses. A coalition has weighed its strength before it calls."""
    hopeless = game.rules.politics.calls.hopeless
    if not hopeless or call.bond is Bond.COALITION:
        return None
    view = view_of(game, called)
    sizes = known_sizes(view)
    nerve = hopeless * character_of(game, called).faithful // 100
    if 100 * sizes.get(call.enemy, 0) >= nerve * (sizes[called] + sizes.get(call.caller, 0)):
        return Excuse.TOO_STRONG
    attacked = relation_of(game, call.caller, call.enemy).aggressor == call.caller
    return Excuse.PACT if attacked and view.has_pact(call.enemy) else None
