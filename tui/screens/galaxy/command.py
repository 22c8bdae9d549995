"""The fleets' half of the Galaxy page: the picked fleet, and the orders given to it from the map."""

from collections.abc import Callable
from functools import cache

from engine.fleets.units import is_idle, scouts
from engine.galaxy.chart import Stub
from engine.orders.fleets import Mothball, MoveFleet, Wake
from engine.orders.order import Order
from engine.state.fleet import Fleet, Readiness, Task
from tui.dialogs.menu import Menu
from tui.keys import Action
from tui.screens.galaxy.errands import MOVE, NO_CONVOY, SETTLE, TRADE, Errand
from tui.screens.galaxy.menus import explore_menu, landing_menu, merge_menu, split_menu
from tui.screens.galaxy.roster import Roster, fleet_line
from tui.screens.galaxy.side import paint_button
from tui.screens.page import Page
from tui.session import Session
from tui.theme import Ink
from tui.widgets.canvas import Canvas
from tui.widgets.spans import Span

FLEET_ORDERS = ("explore", "move", "settle", "trade", "split", "merge", "hold", "reserve", "wake")


class FleetCommand(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._errand: Errand | None = None
        self._fleet: int | None = None
        self._by_hand = False  # the player picked the fleet, and has not sent it since
        self._roster = Roster(self.view)
        self._refusal: Callable[[Order], str | None] = cache(self.refusal)

    def select(self, system: int) -> None:
        self.session.select(system)
        self.redraw()

    @property
    def roster(self) -> Roster:
        if self._roster.view is not self.view:
            self._roster, self._refusal, self._errand = Roster(self.view), cache(self.refusal), None
        return self._roster

    @property
    def fleet(self) -> Fleet | None:
        """The picked fleet, or else one with Scouts."""
        return min(
            self.view.empire.fleets,
            key=lambda fleet: (fleet.id != self._fleet, not scouts(self.view.rules, fleet)),
            default=None,
        )

    @property
    def errand(self) -> Errand | None:
        """What a target is being chosen for. Any change to the game calls it off."""
        return self._errand if self._roster.view is self.view else None

    def enter(self) -> None:
        self._errand = None

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        roster, fleet, errand = self.roster, self.fleet, self.errand
        if action == "confirm":
            return bool(errand and fleet and not self._refusal(errand.order(fleet.id, self.session.system)))
        if action in ("cancel", "inspect"):
            return (errand is not None) == (action == "cancel")
        if action not in FLEET_ORDERS:
            return action != "step_fleet" or fleet is not None
        if errand or fleet is None:
            return False
        return {
            "explore": bool(self.view.chart.stubs) and self._explorer() is not None,
            "move": len(self.view.chart.systems) > 1 and fleet.readiness is Readiness.ACTIVE,
            "reserve": not self._refusal(Mothball(fleet.id)),
            "wake": not self._refusal(Wake(fleet.id)),
            "settle": len(self.view.chart.systems) > len(roster.settled) + len(self.view.foreign),
            "split": sum(squad.count for squad in fleet.squads) > 1,
            "merge": sum(other.readiness is fleet.readiness for other in roster.at[fleet.system]) > 1,
            "hold": not is_idle(fleet) and fleet.readiness is Readiness.ACTIVE,
        }.get(action, True)

    def _paint_errand(self, canvas: Canvas, errand: Errand, fleet: Fleet, actions: dict[str, Action]) -> None:
        canvas.fill(Ink.SELECTED)
        canvas, target = canvas.sub(1, 0, canvas.width - 2), self.view.chart.systems[self.session.system]
        title = Span(f"{errand.verb} {target.name}  ", Ink.BRIGHT, bold=True)
        canvas.text(0, 0, [title, *fleet_line(self.view.rules, fleet)])
        refusal = self._refusal(errand.order(fleet.id, target.id))
        trip = self.roster.arrival(fleet, target.id).capitalize()
        if errand is MOVE and target.id == fleet.system:
            trip = "Choose a star with the arrows or the mouse."
        elif errand is SETTLE and fleet.task is Task.TRADE:
            trip += ". Its trade ends."
        canvas.text(0, 1, refusal or trip, Ink.WARN)
        x, y = (0, 2) if canvas.height > 2 else (canvas.width - 26, 1)
        for name in ("confirm", "cancel"):
            if name in actions:
                x += paint_button(canvas.sub(x, y), actions[name]) + 2

    def _pick(self, fleet: Fleet) -> None:
        if self.errand and fleet not in self.errand.fleets(self.view):
            self._errand = None
        self._fleet, self._by_hand = fleet.id, True
        self.select(self.session.system if self.errand else fleet.system)

    def _explorer(self) -> Fleet | None:
        able = (fleet for fleet in MOVE.fleets(self.view) if scouts(self.view.rules, fleet))
        return min(able, key=lambda fleet: (fleet.id != self._fleet, not is_idle(fleet)), default=None)

    def _explore(self, stub: Stub | None) -> None:
        if fleet := self._explorer():
            self._fleet, self._errand = fleet.id, None
            self._ask(explore_menu(self.roster, fleet, stub.system if stub else self.session.system, stub))
        else:
            self.say("Exploring takes Scouts. Build some in Projects (key 3).", Ink.WARN)

    def _ask(self, menu: Menu[Order]) -> None:
        before = self.view.empire.next_id

        def answered(order: Order | None) -> None:
            if order and self.give(order) and (detached := self.view.empire.fleet(before)):
                self._pick(detached)

        self.app.push_screen(menu, answered)

    def _begin(self, errand: Errand) -> None:
        """Takes a fleet that can do it, and the selected star or else the likeliest that will do."""
        able = errand.fleets(self.view)
        if not able:
            self.say(NO_CONVOY, Ink.WARN)
            return
        wanted = self.fleet if self._by_hand or errand is MOVE else None
        fleet = next((fleet for fleet in able if fleet == wanted), able[0])
        likely = (self.session.system, *errand.targets(self.roster, fleet))
        target = next((system for system in likely if self.allows(errand.order(fleet.id, system))), None)
        if target is None:
            self.say(errand.nowhere, Ink.WARN)
            return
        self._fleet, self._errand = fleet.id, errand
        self.select(target)

    def action_step_fleet(self, step: int) -> None:
        if fleet := self.fleet:
            fleets = self.errand.fleets(self.view) if self.errand else self.view.empire.fleets
            self._pick(fleets[(fleets.index(fleet) + step) % len(fleets)])

    def action_explore(self) -> None:
        self._explore(None)

    def action_move(self) -> None:
        self._begin(MOVE)

    def action_settle(self) -> None:
        self._begin(SETTLE)

    def action_trade(self) -> None:
        self._begin(TRADE)

    def action_confirm(self) -> None:
        if not (self.errand and self.fleet):
            return
        target = self.view.chart.systems[self.session.system]
        order = self.errand.order(self.fleet.id, target.id)
        if self.errand is SETTLE and len(target.planets) > 1 and self.allows(order):
            self.app.push_screen(landing_menu(self.roster, self.fleet, target.id), self._send)
        else:
            self._send(order)

    def _send(self, order: Order | None) -> None:
        if order and self.give(order):
            self._by_hand = False
            self.action_cancel()

    def action_cancel(self) -> None:
        self._errand = None
        self.redraw()

    def action_split(self) -> None:
        if self.fleet:
            self._ask(split_menu(self.roster, self.fleet))

    def action_merge(self) -> None:
        if self.fleet:
            self._ask(merge_menu(self.roster, self.fleet))

    def action_hold(self) -> None:
        if self.fleet:
            self.give(MoveFleet(self.fleet.id, self.fleet.system))

    def action_reserve(self) -> None:
        if self.fleet:
            self.give(Mothball(self.fleet.id))

    def action_wake(self) -> None:
        if self.fleet:
            self.give(Wake(self.fleet.id))
