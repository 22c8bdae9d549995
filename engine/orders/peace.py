"""Orders that end a tributary's bond."""

from engine.base.errors import Refused
from engine.base.field_types import Seat
from engine.diplomacy.treaties import declare_war
from engine.diplomacy.treaty_chances import relation_with
from engine.diplomacy.tributaries import set_free
from engine.orders.order import Order
from engine.state.game import GameState
from engine.state.peace import Grievance, WarCause
from engine.view.own import View, view_of


class Rise(Order, frozen=True):
    """Stops paying tribute, which begins a war of independence."""

    other: Seat

    def apply(self, game: GameState, seat: int) -> GameState:
        if relation_with(view_of(game, seat), self.other).overlord != self.other:
            raise Refused("You are not that empire's tributary.")
        return declare_war(game, seat, self.other, seat, WarCause(Grievance.INDEPENDENCE))

    def reveals(self, before: View, after: View) -> bool:
        return True


class FreeTributary(Order, frozen=True):
    other: Seat

    def apply(self, game: GameState, seat: int) -> GameState:
        if relation_with(view_of(game, seat), self.other).overlord != seat:
            raise Refused("That empire is not your tributary.")
        return set_free(game, seat, self.other)
