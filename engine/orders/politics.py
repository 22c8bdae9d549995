"""Orders for coalitions, calls to arms and protectors."""

from engine.base.errors import Refused
from engine.base.field_types import Amount, Seat
from engine.diplomacy import coalitions, protectors
from engine.diplomacy.politics import answer_call
from engine.diplomacy.treaty_chances import relation_with
from engine.economy.store_trades import can_trade
from engine.orders.order import Order, check_credits
from engine.rules.economy import CREDITS
from engine.state.bonds import is_binding, with_politics
from engine.state.game import GameState
from engine.state.politics import Bond, Subsidised
from engine.state.wars_and_treaties import at_war, with_news_for
from engine.view.own import View, view_of


class _Public(Order, frozen=True):
    """An order that other empires answer, and so cannot be undone."""

    def reveals(self, before: View, after: View) -> bool:
        return True


class JoinCoalition(_Public, frozen=True):
    """Joins the coalition against an empire. If there is none, it asks all who know it to found one."""

    against: Seat

    def apply(self, game: GameState, seat: int) -> GameState:
        relation_with(view := view_of(game, seat), self.against)
        if reason := coalitions.why_cannot_join(view, self.against):
            raise Refused(reason)
        invitation = view.politics.invitation
        if (
            invitation
            and invitation.target == self.against
            and not view.politics.coalition_against(self.against)
        ):
            if coalitions.why_cannot_join(view_of(game, invitation.host), self.against, asked=True):
                raise Refused("They no longer seek a coalition.")
            return coalitions.admit(game, self.against, (invitation.host, seat))
        return coalitions.invite_person(
            coalitions.draw_together(game, seat, self.against), seat, self.against
        )


class InviteToCoalition(_Public, frozen=True):
    """Asks all who know the target to join. A computer empire answers at once."""

    def apply(self, game: GameState, seat: int) -> GameState:
        if (coalition := game.politics.coalition_of(seat)) is None:
            raise Refused("You are in no coalition.")
        return coalitions.recruit(game, seat, coalition.target)


class DeclineCoalition(Order, frozen=True):
    def apply(self, game: GameState, seat: int) -> GameState:
        if view_of(game, seat).politics.invitation is None:
            raise Refused("Nobody has asked you into a coalition.")
        return with_politics(game, invitation=None)


class LeaveCoalition(Order, frozen=True):
    def apply(self, game: GameState, seat: int) -> GameState:
        if game.politics.coalition_of(seat) is None:
            raise Refused("You are in no coalition.")
        if any(call.bond is Bond.COALITION for call in view_of(game, seat).politics.calls):
            raise Refused("The coalition has called you to war. Answer the call, or refuse it.")
        return coalitions.leave(game, seat)


class RallyCoalition(_Public, frozen=True):
    """Goes to war with the coalition's target, and calls the other members."""

    def apply(self, game: GameState, seat: int) -> GameState:
        if reason := coalitions.why_cannot_rally(view_of(game, seat)):
            raise Refused(reason)
        return coalitions.rally(game, seat)


class Subsidise(Order, frozen=True):
    """Sends credits to a fellow member that is at war with the coalition's target."""

    other: Seat
    credits: Amount

    def apply(self, game: GameState, seat: int) -> GameState:
        relation_with(view := view_of(game, seat), self.other)
        coalition = view.politics.coalition_of(seat)
        if not (
            coalition
            and self.other in coalition.members
            and at_war(game.relations, self.other, coalition.target)
        ):
            raise Refused("A subsidy goes to a member of your coalition that is at war with its target.")
        if self.credits <= 0:
            raise Refused("A subsidy must be more than 0 credits.")
        if not can_trade(view.empire):
            raise Refused("Only a colony that is not blockaded can send a subsidy.")
        check_credits(self.credits, view.empire.stock.get(CREDITS, 0))
        for each, change in ((seat, -self.credits), (self.other, self.credits)):
            game = protectors.with_credits(game, each, change)
            game = with_news_for(game, each, Subsidised(seat, self.other, self.credits))
        return game


class AnswerCall(Order, frozen=True):
    """Answers or refuses an empire's call to arms. Without `against`, it is for all that empire's calls."""

    other: Seat
    accept: bool
    against: Seat | None = None

    def apply(self, game: GameState, seat: int) -> GameState:
        waiting = view_of(game, seat).politics.calls
        calls = [call for call in waiting if call.caller == self.other and self.against in (None, call.enemy)]
        if not calls:
            raise Refused("No such call to arms awaits your answer.")
        for call in calls:
            if is_binding(game, call, seat):
                game = answer_call(game, call, self.accept)
        return game


class SeekProtection(_Public, frozen=True):
    other: Seat

    def apply(self, game: GameState, seat: int) -> GameState:
        if reason := protectors.why_cannot_seek(view_of(game, seat), self.other):
            raise Refused(reason)
        return protectors.seek_protection(game, seat, self.other)


class AnswerPlea(Order, frozen=True):
    """Takes a small empire under protection, or declines to."""

    other: Seat
    accept: bool

    def apply(self, game: GameState, seat: int) -> GameState:
        view = view_of(game, seat)
        if not (plea := next((each for each in view.politics.pleas if each.ward == self.other), None)):
            raise Refused("They have not asked for your protection.")
        game = with_politics(game, pleas=tuple(each for each in game.politics.pleas if each != plea))
        if not self.accept:
            return protectors.with_credits(game, plea.ward, plea.fee)
        if relation_with(view, self.other).war or view.politics.are_opposed(seat, self.other):
            raise Refused("They stand against you.")
        return protectors.protect(game, seat, plea)
