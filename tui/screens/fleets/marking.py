"""Marking several fleets, and giving them all one order."""

from collections.abc import Sequence

from engine.orders.gathering import JoinFleets
from engine.orders.many_fleets import Command, CommandFleets
from engine.orders.order import Order
from engine.state.fleet import Fleet
from engine.units.squads import is_idle
from tui.keys import keyed
from tui.look.inks import Ink
from tui.screens.fleet_orders.briefing import Briefing
from tui.screens.fleet_orders.menus import leader_menu, stance_menu
from tui.screens.fleet_orders.orders import ORDER_ACTIONS, SENDINGS, FleetOrders
from tui.screens.fleet_orders.targeted_orders import TARGETED_ORDERS, TargetedOrder
from tui.session import Session
from tui.text.numbers import counted

# The actions and errands that marked fleets can take together.
COMMANDS = {
    "hold": Command.HOLD,
    "explore": Command.EXPLORE,
    "repair": Command.REPAIR,
    "reserve": Command.MOTHBALL,
    "wake": Command.WAKE,
    "fill_berths": Command.FILL_BERTHS,
    "reinforce": Command.REINFORCE,
}
ERRANDS = {TARGETED_ORDERS[name]: Command(name) for name in ("move", "patrol", "attack", "bombard", "invade")}


class MarkedOrders(FleetOrders):
    """While any fleet is marked, the keys of the orders are for all the marked fleets."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.marks: set[int] = set()

    @property
    def marked(self) -> list[Fleet]:
        """Returns the marked fleets that still exist, the strongest first."""
        return [fleet for fleet in self.roster.listed if fleet.id in self.marks] if self.marks else []

    @property
    def _ids(self) -> tuple[int, ...]:
        return tuple(fleet.id for fleet in self.marked)

    @property
    def commanded(self) -> str:
        return counted(len(self.marked), "marked fleet") if self.marked else super().commanded

    def toggle_marks(self, fleets: Sequence[Fleet]) -> None:
        ids = {fleet.id for fleet in fleets}
        self.marks = self.marks - ids if ids <= self.marks else self.marks | ids
        self.redraw()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action not in ORDER_ACTIONS or not (marked := self.marked):
            return super().check_action(action, parameters)
        if action == "send":
            errand = TARGETED_ORDERS[str(parameters[0])]
            return errand in ERRANDS and any(errand.suits(self.roster, fleet) for fleet in marked)
        if action == "hold" and all(map(is_idle, marked)):
            return False
        if action in COMMANDS:
            return not self.roster.refusal(CommandFleets(self._ids, COMMANDS[action]))
        return action in ("orders", "stance") or (action == "merge" and len(self.view.empire.fleets) > 1)

    def why_not(self, action: str) -> str | None:
        if not self.marked:
            return super().why_not(action)
        if action in COMMANDS:
            return self.roster.refusal(CommandFleets(self._ids, COMMANDS[action]))
        if action in SENDINGS and TARGETED_ORDERS[SENDINGS[action]] in ERRANDS:
            return None if self.check_action("send", (SENDINGS[action],)) else "No marked fleet can do that."
        if action in SENDINGS or (action in ORDER_ACTIONS and not self.check_action(action, ())):
            return keyed("That order is for one fleet. Unmark them with {fleets.mark_none} first.")
        return None

    def party(self, errand: TargetedOrder) -> list[Fleet]:
        """Returns the fleets that an errand is for. The first is one that can run it."""
        if marked := self.marked:
            return sorted(marked, key=lambda fleet: not errand.suits(self.roster, fleet))
        return [self.fleet] if self.fleet else []

    def dispatch(self, errand: TargetedOrder, fleet: Fleet, system: int) -> None:
        if not self.marked:
            super().dispatch(errand, fleet, system)
            return
        order = CommandFleets(self._ids, ERRANDS[errand], system)
        ambushed = any(self.roster.ambush(each, system) is not None for each in self.marked)
        if (errand.hostile or ambushed) and not self.roster.refusal(order):
            left_out = order.outcome(self.view)[1]
            first, *others = (each for each in self.party(errand) if each.id not in left_out)
            self.app.push_screen(
                Briefing(self.roster, first, errand.verb, system, order, others), self._give_all
            )
        else:
            self._give_all(order)

    def _give_all(self, order: Order | None) -> None:
        """Gives the order, and says which fleets could not take it."""
        view = self.view
        if not (order and self.give(order) and isinstance(order, CommandFleets)):
            return
        left_out = order.outcome(view)[1]
        done = f"{counted(len(order.fleets) - len(left_out), 'fleet')} took the order."
        if left_out:
            numbers = ", ".join(f"#{id}" for id in left_out)
            self.say(f"{done} Not {numbers}: {next(iter(left_out.values()))}", Ink.WARN)
        else:
            self.say(done)

    def order_simply(self, action: str) -> None:
        if self.marked:
            self._give_all(CommandFleets(self._ids, COMMANDS[action]))
        else:
            super().order_simply(action)

    def action_explore(self) -> None:
        if self.marked:
            self.order_simply("explore")
        else:
            super().action_explore()

    def action_stance(self) -> None:
        if marked := self.marked:
            self.app.push_screen(stance_menu(self.view.rules, *marked), self._give_all)
        else:
            super().action_stance()

    def action_merge(self) -> None:
        def answered(order: Order | None) -> None:
            if isinstance(order, JoinFleets) and self.give(order):
                self.marks = set()
                if leader := self.view.empire.fleet(order.into):
                    self.pick(leader)

        if marked := self.marked:
            self.app.push_screen(leader_menu(self.roster, marked), answered)
        else:
            super().action_merge()

    def action_mark_none(self) -> None:
        self.toggle_marks(self.marked)
