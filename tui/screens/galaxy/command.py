"""The fleets' half of the Galaxy page: choosing an order's target on the map."""

from engine.galaxy.chart import UnexploredLane
from engine.state.fleet import Fleet, Task
from engine.units.squads import is_idle
from engine.view.own import View
from tui.keys import LiveAction, keyed
from tui.look.inks import Ink
from tui.screens.fleet_orders.orders import ORDER_ACTIONS, SENDINGS, FleetOrders
from tui.screens.fleet_orders.targeted_orders import MOVE, SETTLE, TARGETED_ORDERS, TRADE, TargetedOrder
from tui.screens.star_map.signs import brief_fleet_line, fleet_number
from tui.session import Session
from tui.text.long_names import short_name
from tui.text.safe_text import NAME_ROOM
from tui.widgets.buttons import paint_button
from tui.widgets.canvas import Canvas
from tui.widgets.spans import Span, width_of


class FleetCommand(FleetOrders):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._errand: tuple[TargetedOrder, View] | None = None
        self._by_hand = False  # the player picked the fleet, and has not sent it since

    def select(self, system: int) -> None:
        self.session.select(system)
        self.redraw()

    @property
    def errand(self) -> TargetedOrder | None:
        """Returns the order that a target is being chosen for. Any change to the game calls it off."""
        return self._errand[0] if self._errand and self._errand[1] is self.view else None

    @property
    def unhinted(self) -> list[str]:
        """Returns the actions that get no button. With no convoy, those that need one only say so."""
        if SETTLE.fleets(self.roster):
            return []
        return [f"send('{name}')" for name, errand in TARGETED_ORDERS.items() if errand.by_convoy]

    @property
    def offered(self) -> list[LiveAction]:
        unhinted = self.unhinted
        return [action for action in super().offered if action.binding.action not in unhinted]

    @property
    def own_orders(self) -> list[LiveAction]:
        """Leaves out the orders whose keys work here only by finding another fleet than the picked one."""
        can_take = super().check_action
        unfit = [action for action, name in SENDINGS.items() if not can_take("send", (name,))]
        unfit += ["explore"] * (not can_take("explore", ()))
        return [action for action in self.offered if action.binding.action not in unfit]

    def enter(self) -> None:
        self._errand = None

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        roster, fleet, errand = self.roster, self.fleet, self.errand
        if action == "confirm":
            return bool(errand and fleet and not roster.refusal(errand.order(fleet.id, self.session.system)))
        if action in ("cancel", "inspect"):
            return (errand is not None) == (action == "cancel")
        if (action == "step_fleet" or action in ORDER_ACTIONS) and fleet is None:
            return False
        if errand and (action in ORDER_ACTIONS or action == "next_idle"):
            return False
        if action == "explore":
            return bool(self.view.chart.unexplored_lanes) and self._explorer() is not None
        # These two find a convoy for themselves, or say how to get one.
        if action == "send" and (wanted := TARGETED_ORDERS[str(parameters[0])]).by_convoy:
            return wanted is TRADE or len(self.view.chart.systems) > len(roster.holders)
        return super().check_action(action, parameters)

    def _paint_errand(
        self, canvas: Canvas, errand: TargetedOrder, fleet: Fleet, actions: dict[str, LiveAction]
    ) -> None:
        canvas.fill(Ink.SELECTED)
        canvas.hotspot(canvas.rect, self.redraw)  # the stars beneath take no clicks
        canvas, target = canvas.sub(1, 0, canvas.width - 2), self.view.chart.systems[self.session.system]
        title = Span(f"{errand.verb} {short_name(target.name, NAME_ROOM)}  ", Ink.BRIGHT, bold=True)
        room = canvas.width - width_of([title, fleet_number(fleet)])
        canvas.text(0, 0, [title, fleet_number(fleet), *brief_fleet_line(self.view.rules, fleet, room)])
        refusal = self.roster.refusal(errand.order(fleet.id, target.id))
        trip = self.roster.arrival(fleet, target.id).capitalize()
        if errand is MOVE and target.id == fleet.system:
            trip = "Move the cursor to a star, or click one."
        elif errand is SETTLE and fleet.task is Task.TRADE:
            trip += ". Its trade ends."
        elif not errand.hostile and self.roster.ambush(fleet, target.id) is not None:
            trip += ". ! Hostile forces"
        elif target.id not in self.roster.supplied:
            trip += ". ! Out of supply"
        canvas.text(0, 1, refusal or trip, Ink.WARN)
        x = 0
        for name in ("confirm", "cancel"):
            if name in actions:
                x += paint_button(canvas.sub(x, 2), actions[name]) + 2

    def pick(self, fleet: Fleet) -> None:
        if self.errand and fleet not in self.errand.fleets(self.roster):
            self._errand = None
        self.session.fleet, self._by_hand = fleet.id, True
        self.select(self.session.system if self.errand else fleet.system)

    def _explorer(self) -> Fleet | None:
        able = self.roster.explorers
        return min(able, key=lambda fleet: (fleet.id != self.session.fleet, not is_idle(fleet)), default=None)

    def _explore(self, unexplored_lane: UnexploredLane | None) -> None:
        if fleet := self._explorer():
            self._errand = None
            self.explore_with(
                fleet, unexplored_lane.system if unexplored_lane else self.session.system, unexplored_lane
            )
        else:
            self.say(
                keyed("Exploring takes Scouts. Build some in Projects (key {game.open_projects})."), Ink.WARN
            )

    def begin(self, errand: TargetedOrder) -> None:
        """Takes a fleet that can do it, and the selected star or else the likeliest that will do."""
        able = errand.fleets(self.roster)
        if not able:
            self.say(
                keyed("That order needs a convoy. Build one in Projects (key {game.open_projects})."),
                Ink.WARN,
            )
            return
        wanted = self.fleet if self._by_hand or not errand.by_convoy else None
        fleet = next((fleet for fleet in able if fleet == wanted), able[0])
        target: int | None = self.session.system
        if self.roster.refusal(errand.order(fleet.id, self.session.system)):
            target = next(errand.open_to(self.roster, fleet), None)
        if target is None:
            self.say(errand.nowhere, Ink.WARN)
            return
        self.session.fleet, self._errand = fleet.id, (errand, self.view)
        self.select(target)

    def sent(self) -> None:
        self._by_hand = False
        self.action_cancel()

    def action_step_fleet(self, step: int) -> None:
        if fleet := self.fleet:
            fleets = self.errand.fleets(self.roster) if self.errand else self.roster.listed
            self.pick(fleets[(fleets.index(fleet) + step) % len(fleets)])

    def action_explore(self) -> None:
        self._explore(None)

    def action_confirm(self) -> None:
        if self.errand and self.fleet:
            self.dispatch(self.errand, self.fleet, self.session.system)

    def action_cancel(self) -> None:
        self._errand = None
        self.redraw()
