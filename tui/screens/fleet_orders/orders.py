"""The picked fleet and every order that it can be given, for the pages that command fleets."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from engine.fleets.reinforcing import best_batches
from engine.galaxy.chart import UnexploredLane
from engine.orders.fleets import Explore, Gather, MergeFleets, Mothball, MoveFleet, ReturnForRepair, Wake
from engine.orders.gathering import FillBerths
from engine.orders.makeups import NameFleet, Reinforce
from engine.orders.order import Order
from engine.orders.war import InvadeInTurn
from engine.state.fleet import Fleet, Readiness
from engine.units.squads import is_garrison, is_idle, size
from tui.dialogs.dialog import Dialog
from tui.dialogs.menu import Choice, Menu
from tui.dialogs.prompt import Prompt
from tui.keys import LiveAction, actions_of
from tui.keys.sections.shared import FLEET_ORDERS
from tui.screens.fleet_orders.briefing import Briefing
from tui.screens.fleet_orders.makeup import MakeupDialog, batches_text
from tui.screens.fleet_orders.menus import explore_menu, landing_menu, merge_menu, stance_menu
from tui.screens.fleet_orders.rally_menus import yards, yards_menu
from tui.screens.fleet_orders.target_lists import TargetsInTurn
from tui.screens.fleet_orders.targeted_orders import SETTLE, TARGETED_ORDERS, TargetedOrder
from tui.screens.fleet_orders.transfer import TransferDialog
from tui.screens.page import Page
from tui.screens.star_map.roster import Roster
from tui.session import Session
from tui.text.summaries import fleet_name

ORDER_ACTIONS = frozenset({"orders", *(order.method for order in FLEET_ORDERS)})
SIMPLE: dict[str, Callable[[int], Order]] = {
    "explore": Explore,
    "reserve": Mothball,
    "wake": Wake,
    "repair": ReturnForRepair,
    "gather": Gather,
    "fill_berths": FillBerths,
    "reinforce": Reinforce,
}
SENDINGS = {f"send('{name}')": name for name in TARGETED_ORDERS}


class FleetOrders(Page):
    """A page adds `begin`, which asks for an errand's target and hands it to `dispatch`."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._roster = Roster(self.view)

    @property
    def roster(self) -> Roster:
        if self._roster.view is not self.view:
            self._roster = Roster(self.view)
        return self._roster

    @property
    def fleet(self) -> Fleet | None:
        """Returns the picked fleet, or else one with Scouts."""
        return self.roster.picked(self.session.fleet)

    @property
    def offered(self) -> list[LiveAction]:
        """Returns the orders that can be given now, and then the key that lists them."""
        actions = {action.name: action for action in actions_of(self.screen)}
        return [
            actions[name]
            for name in (*(order.name for order in FLEET_ORDERS), "orders.list")
            if name in actions
        ]

    @property
    def own_orders(self) -> list[LiveAction]:
        """Returns those of the offered orders that would go to the picked fleet."""
        return self.offered

    @property
    def commanded(self) -> str:
        """Names whatever an order would now be for."""
        return fleet_name(self.view.rules, self.fleet) if self.fleet else ""

    def pick(self, fleet: Fleet) -> None:
        self.session.fleet = fleet.id
        self.redraw()

    def begin(self, errand: TargetedOrder) -> None:
        raise NotImplementedError

    def sent(self) -> None:
        """Runs after an order with a target has been given."""

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        roster, fleet = self.roster, self.fleet
        if action == "next_idle":
            return bool(roster.idle)
        if action not in ORDER_ACTIONS:
            return True
        if fleet is None:
            return False
        if action == "send":
            return TARGETED_ORDERS[str(parameters[0])].suits(roster, fleet)
        if action == "take_in_turn":
            return TARGETED_ORDERS["invade"].suits(roster, fleet)
        if action == "rally":
            return bool(yards(self.view))
        if action in SIMPLE:
            return not roster.refusal(SIMPLE[action](fleet.id))
        return {
            "split": size(fleet.squads) > 1 or bool(roster.alongside(fleet)),
            "merge": bool(roster.alongside(fleet)) or len(roster.fleets_at) > 1,
            "hold": not is_idle(fleet) and fleet.readiness is Readiness.ACTIVE,
        }.get(action, True)

    def why_not(self, action: str) -> str | None:
        roster, fleet = self.roster, self.fleet
        name = "invade" if action == "take_in_turn" else SENDINGS.get(action)
        if fleet and action in SIMPLE and not self.check_action(action, ()):
            return roster.refusal(SIMPLE[action](fleet.id))
        if not (fleet and name) or self.check_action("send", (name,)):
            return None
        if (errand := TARGETED_ORDERS[name]).suits(roster, fleet):
            return None
        # One reason for every star lies with the fleet, and so does the commonest for the colonies of others.
        colonies = self.view.foreign if errand.hostile else ()
        stars = colonies or self.view.chart.systems
        reasons = Counter(roster.refusal(errand.order(fleet.id, system)) for system in stars)
        return (reasons.most_common(1)[0][0] if colonies or len(reasons) == 1 else None) or errand.nowhere

    def dispatch(self, errand: TargetedOrder, fleet: Fleet, system: int) -> None:
        order = errand.order(fleet.id, system)
        if self.roster.refusal(order):
            self.give(order)
        elif errand is SETTLE and len(self.view.chart.systems[system].planets) > 1:
            menu = landing_menu(self.roster, fleet, system)
            self.app.push_screen(menu, partial(self._brief, errand, fleet, system))
        else:
            self._brief(errand, fleet, system, order)

    def _brief(self, errand: TargetedOrder, fleet: Fleet, system: int, order: Order | None) -> None:
        if order and (errand.hostile or self.roster.ambush(fleet, system) is not None):
            self.app.push_screen(Briefing(self.roster, fleet, errand.verb, system, order), self._send)
        else:
            self._send(order)

    def _send(self, order: Order | None) -> None:
        if order and self.give(order):
            self.sent()

    def _ask(self, dialog: Dialog[Order]) -> None:
        """Afterwards, picks the fleet that this one joined, or any new one that is not a garrison."""
        before = self.view.empire.next_id

        def answered(order: Order | None) -> None:
            heir = order.into if isinstance(order, MergeFleets) else before
            if not order or not self.give(order) or not (fleet := self.view.empire.fleet(heir)):
                return
            if heir != before or not is_garrison(self.view, fleet):
                self.pick(fleet)

        self.app.push_screen(dialog, answered)

    def explore_with(self, fleet: Fleet, system: int, unexplored_lane: UnexploredLane | None = None) -> None:
        self.session.fleet = fleet.id
        self._ask(explore_menu(self.roster, fleet, system, unexplored_lane))

    def action_orders(self) -> None:
        actions = [action for action in self.own_orders if action.binding.action != "orders"]
        entries = [
            Choice(a, a.binding.description.capitalize(), description=a.binding.tooltip, key=a.keys[0])
            for a in actions
        ]

        def answered(action: LiveAction | None) -> None:
            if action:
                self.call_later(action.run)

        self.app.push_screen(Menu(f"Orders for {self.commanded}", entries), answered)

    def action_next_idle(self) -> None:
        after = self.fleet.id if self.fleet else 0
        self.pick(min(self.roster.idle, key=lambda fleet: (fleet.id <= after, fleet.id)))

    def action_send(self, errand: str) -> None:
        self.begin(TARGETED_ORDERS[errand])

    def action_explore(self) -> None:
        if fleet := self.fleet:
            self.explore_with(fleet, fleet.system)

    def action_split(self) -> None:
        if self.fleet:
            self._ask(TransferDialog(self.roster, self.fleet, self.session.drafts))

    def action_merge(self) -> None:
        if self.fleet:
            self._ask(merge_menu(self.roster, self.fleet))

    def action_gather(self) -> None:
        if fleet := self.fleet:
            self.pick(fleet)
            self.give(Gather(fleet.id))

    def action_stance(self) -> None:
        if self.fleet:
            self._ask(stance_menu(self.view.rules, self.fleet))

    def order_simply(self, action: str) -> None:
        """Gives the picked fleet an order that needs nothing more to be chosen."""
        if (fleet := self.fleet) is None:
            return
        view = self.view
        order = MoveFleet(fleet.id, fleet.system) if action == "hold" else SIMPLE[action](fleet.id)
        if self.give(order) and isinstance(order, Reinforce):
            room = self.app.size.width - len(" Queued . ")
            self.say(f"Queued {batches_text(view, best_batches(view, fleet), room)}.")

    def action_hold(self) -> None:
        self.order_simply("hold")

    def action_repair(self) -> None:
        self.order_simply("repair")

    def action_reserve(self) -> None:
        self.order_simply("reserve")

    def action_wake(self) -> None:
        self.order_simply("wake")

    def action_fill_berths(self) -> None:
        self.order_simply("fill_berths")

    def action_reinforce(self) -> None:
        self.order_simply("reinforce")

    def action_makeup(self) -> None:
        def answered(orders: tuple[Order, ...] | None) -> None:
            for order in orders or ():
                if isinstance(order, Reinforce):
                    self.order_simply("reinforce")
                else:
                    self.give(order)

        if self.fleet:
            self.app.push_screen(MakeupDialog(self.view, self.fleet), answered)

    def action_rally(self) -> None:
        if self.fleet:
            self.ask(yards_menu(self.roster, self.fleet))

    def action_name_fleet(self) -> None:
        if (fleet := self.fleet) is None:
            return

        def named(name: str) -> Order:
            return NameFleet(fleet.id, name or None)

        def answered(name: str | None) -> None:
            if name is not None:
                self.give(named(name))

        hint = "Governors leave a named fleet to you. Leave it blank for no name."
        prompt = Prompt(
            f"Name fleet #{fleet.id}", fleet.name or "", lambda name: self.refusal(named(name)), hint
        )
        self.app.push_screen(prompt, answered)

    def action_take_in_turn(self) -> None:
        if (fleet := self.fleet) is None:
            return
        invade = TARGETED_ORDERS["invade"]

        def answered(systems: tuple[int, ...] | None) -> None:
            if systems and self.roster.refusal(order := InvadeInTurn(fleet.id, systems)):
                self.give(order)
            elif systems:
                self._brief(invade, fleet, systems[0], order)

        self.app.push_screen(
            TargetsInTurn(self.roster, fleet, list(invade.open_to(self.roster, fleet))), answered
        )
