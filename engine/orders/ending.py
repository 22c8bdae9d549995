"""Ending a campaign whose result is no longer in doubt."""

from engine.base.errors import Refused
from engine.orders.order import Order
from engine.state.game import PLAYER, GameState
from engine.victory.foregone import foregone_result
from engine.victory.verdict import concede
from engine.view.own import View, view_of


class EndCampaign(Order, frozen=True):
    def apply(self, game: GameState, seat: int) -> GameState:
        view = view_of(game, seat)
        if view.verdict:
            raise Refused("The campaign already has its verdict.")
        if seat != PLAYER or (result := foregone_result(view)) is None:
            raise Refused("The campaign can be ended only while its result is no longer in doubt.")
        return concede(game, result.won)

    def reveals(self, before: View, after: View) -> bool:
        return True
