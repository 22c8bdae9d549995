"""What every order has in common."""

from engine.base.amounts import units
from engine.base.errors import Refused
from engine.base.records import Record, tag_of
from engine.state.colony import Colony
from engine.state.empire import Empire
from engine.state.game import GameState
from engine.view.own import View, view_of


class Order(Record, frozen=True, tag_field="order", tag=tag_of):
    def apply(self, game: GameState, seat: int) -> GameState:
        """Returns the game with this order given by that empire.

        Raises Refused, and then nothing has changed.
        """
        return game.with_empire(self.change(view_of(game, seat)))

    def change(self, view: View) -> Empire:
        """Returns the empire after the order. Most orders need only its view, and change only that empire."""
        raise NotImplementedError

    def reveals(self, before: View, after: View) -> bool:
        """Returns whether the order showed something hidden, and so cannot be undone."""
        return False


def own_colony(view: View, system: int) -> Colony:
    if colony := view.empire.colony(system):
        return colony
    raise Refused("You have no colony there.")


def check_credits(cost: int, credits: int) -> None:
    if cost > credits:
        raise Refused(f"That costs {units(cost)} credits, and you have {units(credits)}.")
