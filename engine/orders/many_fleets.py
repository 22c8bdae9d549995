"""Giving one order to several fleets."""

from collections.abc import Callable
from enum import StrEnum

from engine.base.errors import Refused
from engine.base.field_types import Count, SystemId
from engine.orders.fleets import Explore, Mothball, MoveFleet, Patrol, ReturnForRepair, Wake, own_fleet
from engine.orders.gathering import FillBerths
from engine.orders.makeups import Reinforce
from engine.orders.order import Order
from engine.orders.war import Attack, Bombard, Invade, SetStance
from engine.rules.war import Stance
from engine.state.empire import Empire
from engine.state.fleet import Target
from engine.view.own import View


class Command(StrEnum):
    MOVE = "move"
    PATROL = "patrol"
    ATTACK = "attack"
    BOMBARD = "bombard"
    INVADE = "invade"
    HOLD = "hold"
    EXPLORE = "explore"
    REPAIR = "repair"
    MOTHBALL = "mothball"
    WAKE = "wake"
    STANCE = "stance"
    FILL_BERTHS = "fill_berths"
    REINFORCE = "reinforce"


HOSTILE_COMMANDS = frozenset({Command.ATTACK, Command.BOMBARD, Command.INVADE})
_PLAIN: dict[Command, Callable[[int], Order]] = {
    Command.EXPLORE: Explore,
    Command.REPAIR: ReturnForRepair,
    Command.MOTHBALL: Mothball,
    Command.WAKE: Wake,
    Command.FILL_BERTHS: FillBerths,
    Command.REINFORCE: Reinforce,
}
_AIMED: dict[Command, Callable[[int, int], Order]] = {
    Command.MOVE: MoveFleet,
    Command.PATROL: Patrol,
    Command.ATTACK: Attack,
    Command.INVADE: Invade,
}


class CommandFleets(Order, frozen=True):
    """Gives each fleet the same order, and passes over those that cannot take it.

    A fleet that cannot bombard or invade escorts those that can, with orders to attack.
    """

    fleets: tuple[Count, ...]
    command: Command
    system: SystemId | None = None
    target: Target = Target.PRODUCTIVITY
    stance: Stance | None = None

    def change(self, view: View) -> Empire:
        return self.outcome(view)[0]

    def outcome(self, view: View) -> tuple[Empire, dict[int, str]]:
        """Returns the empire after the order, and why each fleet that was passed over could not take it."""
        orders = {id: self._order(view, id) for id in self.fleets}
        if not orders:
            raise Refused("Name the fleets that are to take the order.")
        refusals = {}
        for id, order in orders.items():
            try:
                view = view.of(order.change(view))
            except Refused as refused:
                refusals[id] = str(refused)
        if len(refusals) == len(orders):
            raise Refused(next(iter(refusals.values())))
        if self.command in HOSTILE_COMMANDS and self.system is not None:
            for id in list(refusals):
                try:
                    view = view.of(Attack(id, self.system).change(view))
                    del refusals[id]
                except Refused as refused:
                    refusals[id] = str(refused)
        return view.empire, refusals

    def _order(self, view: View, id: int) -> Order:
        fleet = own_fleet(view, id)
        if self.command in _PLAIN:
            return _PLAIN[self.command](id)
        if self.command is Command.HOLD:
            return MoveFleet(id, fleet.system)
        if self.command is Command.STANCE:
            if self.stance is None:
                raise Refused("That order needs a stance.")
            return SetStance(id, self.stance)
        if self.system is None:
            raise Refused("That order needs a system.")
        if self.command is Command.BOMBARD:
            return Bombard(id, self.system, self.target)
        return _AIMED[self.command](id, self.system)
