"""Orders that give and answer warnings of war."""

from engine.base.amounts import LIMIT, added
from engine.base.errors import Refused
from engine.base.field_types import Seat
from engine.base.records import replace
from engine.diplomacy import warnings
from engine.diplomacy.memory import standing_ultimatum
from engine.diplomacy.treaty_chances import relation_with
from engine.orders.order import Order
from engine.rules.economy import CREDITS
from engine.state.game import GameState
from engine.state.memory import Outcome, Want
from engine.view.own import view_of
from engine.war.annexing import annex
from engine.war.war_state import WarState


class Warn(Order, frozen=True):
    """Threatens war, and names what would satisfy this empire."""

    other: Seat

    def apply(self, game: GameState, seat: int) -> GameState:
        relation = relation_with(view := view_of(game, seat), self.other)
        if reason := warnings.why_cannot_warn(view, relation):
            raise Refused(reason)
        return warnings.warn(game, self.other, warnings.ultimatum_for(view, relation))


class AnswerWarning(Order, frozen=True):
    """Defies a warning, or heeds it by paying or by ceding. A fleet is withdrawn by moving it."""

    other: Seat
    heed: bool
    cede: bool = False

    def apply(self, game: GameState, seat: int) -> GameState:
        relation = relation_with(view := view_of(game, seat), self.other)
        if (warning := standing_ultimatum(relation, self.other, game.turn, Outcome.WAITING)) is None:
            raise Refused("No warning of theirs waits for an answer.")
        if not self.heed:
            return warnings.defy(game, seat, warning)
        if reason := warnings.why_cannot_heed(view, warning, self.cede):
            raise Refused(reason)
        if self.cede and warning.system is not None:
            annex(war_state := WarState(game), self.other, seat, warning.system)
            return warnings.heed(war_state.done(), seat, warning)
        room = LIMIT - game.empires[self.other].stock.get(CREDITS, 0)
        for party, sign in ((seat, -1), (self.other, 1)):
            empire, paid = game.empires[party], {CREDITS: sign * min(room, warning.credits)}
            game = game.with_empire(replace(empire, stock=added(empire.stock, paid)))
        return warnings.heed(game, seat, replace(warning, want=Want.PAY, system=None))
