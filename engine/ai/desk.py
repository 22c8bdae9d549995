"""Where a planner sits. It sees one empire's view and gives ordinary orders, and has nothing else."""

from collections.abc import Iterator
from functools import cached_property

from engine.ai.outlook import Outlook
from engine.errors import Refused
from engine.orders.governors import budget_in_force
from engine.orders.order import Order
from engine.records import Record
from engine.rules.minds import Layer, Mind, Temper
from engine.state.colony import Colony
from engine.state.empire import Empire
from engine.state.game import Game
from engine.state.projects import Queue
from engine.view import View, view_of


class Deed(Record, frozen=True):
    """An order that was given. `why` is a governor's line about it."""

    order: Order
    system: int | None = None
    why: str = ""
    refusal: str | None = None


class Desk:
    """A governor's desk has only the colonies' layers that are left to it, and the player's budget."""

    def __init__(self, game: Game, seat: int, mind: Mind, governing: bool = False) -> None:
        self._game, self._seat, self.governing = game, seat, governing
        self.view: View = view_of(game, seat)
        self.mind, self.temper = mind, game.rules.tempers.get(self.view.empire.race, Temper())
        self.person = game.person
        self.deeds: list[Deed] = []
        self._tried: tuple[Order, View, Empire] | None = None

    @cached_property
    def outlook(self) -> Outlook:
        """From one forecast, as the planning began. Planners keep its purse and balances up to date."""
        return Outlook(self.view, budget_in_force(self.view) if self.governing else None)

    def colonies(self, layer: Layer) -> Iterator[Colony]:
        """Each as it stands when its turn comes."""
        for system in [
            c.system for c in self.view.empire.colonies if not self.governing or layer in c.governed
        ]:
            if colony := self.view.empire.colony(system):
                yield colony

    def may_queue(self, queue: Queue) -> bool:
        """A governor adds nothing to a queue that the player has taken over."""
        colony = self.view.empire.colony(queue.system)
        return not self.governing or colony is None or Layer.QUEUES in colony.governed

    def is_due(self, colony: Colony) -> bool:
        """Colonies are replanned in rotation."""
        return (self.view.turn + colony.system) % self.mind.replans == 0

    def can(self, order: Order) -> bool:
        """For the orders that need only the view."""
        try:
            self._change(order)
        except Refused:
            return False
        return True

    def _change(self, order: Order) -> Empire:
        """An order that has just been tried is not worked out again."""
        if self._tried is None or self._tried[0] is not order or self._tried[1] is not self.view:
            self._tried = order, self.view, order.change(self.view)
        return self._tried[2]

    def give(self, order: Order, system: int | None = None, why: str = "") -> None:
        """A refusal is the planner's fault. It is noted, and the turn goes on."""
        try:
            if type(order).apply is Order.apply:
                # It changes only the empire, so the rest of the view still holds.
                self.view = self.view.of(self._change(order))
            else:
                self._game = order.apply(self.leave(), self._seat)
                colonies, self.view = len(self.view.empire.colonies), view_of(self._game, self._seat)
                if len(self.view.empire.colonies) != colonies:  # natives have joined, so forecast afresh
                    vars(self).pop("outlook", None)
        except Refused as refused:
            self.deeds.append(Deed(order, system, refusal=str(refused)))
            return
        self.deeds.append(Deed(order, system, why))

    def give_first(self, *orders: Order, why: str = "") -> bool:
        """The first that can be given, if any."""
        if order := next(filter(self.can, orders), None):
            self.give(order, why=why)
        return order is not None

    def leave(self) -> Game:
        """The game as the orders so far have left it."""
        game, empire = self._game, self.view.empire
        return game if game.empires[self._seat] is empire else game.with_empire(empire)
