"""The order that answers a dilemma."""

from engine.base.errors import Refused
from engine.base.field_types import Key, hint
from engine.dilemmas.settling import settle, waiting_case, why_cannot_pay
from engine.economy.books import with_hand_trade
from engine.orders.order import Order
from engine.rules.dilemmas import DilemmaKey
from engine.state.game import GameState
from engine.view.own import View, view_of


class AnswerDilemma(Order, frozen=True):
    """Answers the dilemma that waits. Naming the `dilemma` guards against answering another."""

    answer: Key
    dilemma: DilemmaKey | None = None

    def apply(self, game: GameState, seat: int) -> GameState:
        if (case := waiting_case(view := view_of(game, seat))) is None:
            raise Refused("No dilemma waits for an answer.")
        if self.dilemma not in (None, case.dilemma):
            raise Refused(f"The dilemma that waits is {case.dilemma!r}.")
        answers = game.rules.dilemmas[case.dilemma].answers
        if self.answer not in answers:
            raise Refused(f"It has no answer {self.answer!r}; {hint(self.answer, answers)}")
        if reason := why_cannot_pay(view, case, answers[self.answer]):
            raise Refused(reason)
        game = settle(game, seat, case, self.answer)
        return game.with_empire(with_hand_trade(view.empire, game.empires[seat]))

    def reveals(self, before: View, after: View) -> bool:
        case = waiting_case(before)
        return case is not None and before.rules.dilemmas[case.dilemma].answers[self.answer].chance > 0
