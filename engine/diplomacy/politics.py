"""The player's answers to calls, invitations and pleas, and what becomes of those that get none."""

from engine.diplomacy.calls import call_news, refuse
from engine.diplomacy.coalitions import leave, review_coalitions
from engine.diplomacy.protectors import review_protections, with_credits
from engine.diplomacy.treaties import take_up_arms
from engine.state.bonds import is_binding, with_politics
from engine.state.game import PLAYER, GameState
from engine.state.politics import Bond, Call, Invited, ProtectionSought, Reply
from engine.state.wars_and_treaties import with_news_for


def answer_call(game: GameState, call: Call, accept: bool) -> GameState:
    game = with_politics(game, calls=tuple(each for each in game.politics.calls if each != call))
    if accept:
        return take_up_arms(game, PLAYER, call)
    game = refuse(game, call, PLAYER)
    return leave(game, PLAYER) if call.bond is Bond.COALITION else game


def take_defaults(game: GameState) -> GameState:
    """Answers the calls that the player has left, and declines an invitation or a plea. Each is reported."""
    politics = game.politics
    if not (politics.calls or politics.invitation or politics.pleas):
        return game
    for call in politics.calls:
        if is_binding(game, call, PLAYER):
            game = take_up_arms(
                with_news_for(game, PLAYER, call_news(call, PLAYER, Reply.LAPSED)), PLAYER, call
            )
    if invitation := politics.invitation:
        game = with_news_for(game, PLAYER, Invited(invitation.host, invitation.target, Reply.LAPSED))
    for plea in politics.pleas:
        event = ProtectionSought(plea.ward, PLAYER, Reply.LAPSED, plea.fee)
        game = with_news_for(with_credits(game, plea.ward, plea.fee), PLAYER, event)
    return with_politics(game, calls=(), invitation=None, pleas=())


def review_politics(game: GameState) -> GameState:
    return review_protections(review_coalitions(game))
