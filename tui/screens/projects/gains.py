"""What a building on offer would earn, in words."""

from dataclasses import dataclass

from engine.base.figures import Figure
from engine.economy.building_gains import appraise_offer, todays_prices
from engine.state.projects import Plan, Queue
from engine.view.own import View
from tui.look.inks import Ink
from tui.widgets.spans import Span


@dataclass(frozen=True)
class Gain:
    """The appraisal of one level at today's prices."""

    a_turn: Figure
    outlay: Figure
    turns: int | None  # to repay the outlay
    figure: Figure

    @property
    def brief(self) -> Span:
        if self.turns is None:
            return Span(f"{self.a_turn.text} a turn", Ink.DIM)
        return Span(f"+{self.a_turn.text} a turn, repays in {self.turns}", Ink.GOOD)

    @property
    def parts(self) -> str:
        listed = ", ".join(
            f"{part.label[0].lower()}{part.label[1:]} ({_signed(part)})" for part in self.a_turn.parts
        )
        return f"Its cost is worth {self.outlay.text} credits." + f" Each turn: {listed}." * bool(listed)


def _signed(figure: Figure) -> str:
    return "+" * (figure.value > 0) + figure.text


def gain_of(view: View, queue: Queue, plan: Plan) -> Gain | None:
    """Returns the gain of a building on a planet. Those in orbit are not built to earn."""
    if queue.planet is None or (level := appraise_offer(view, queue, plan)) is None:
        return None
    prices = todays_prices(view)
    return Gain(
        level.gain(prices), level.outlay(prices), level.turns_to_repay(prices), level.explained(prices)
    )
