"""The Galaxy page: its cursor, its picked fleet, and the orders given from the map."""

from collections.abc import Callable
from functools import cache

from textual.geometry import Offset, Size

from engine.fleets.exploring import explore_chance
from engine.fleets.units import is_idle, scouts
from engine.galaxy.chart import Stub
from engine.orders.fleets import Mothball, MoveFleet, Wake
from engine.orders.order import Order
from engine.state.fleet import Fleet, Readiness, Task
from tui.dialogs.menu import Menu
from tui.keys import Action, actions_of, bind
from tui.screens.galaxy.atlas import Atlas
from tui.screens.galaxy.errands import MOVE, NO_CONVOY, SETTLE, TRADE, Errand
from tui.screens.galaxy.menus import explore_menu, landing_menu, merge_menu, split_menu
from tui.screens.galaxy.projection import WAYS, Camera, Projection, next_star
from tui.screens.galaxy.roster import Roster, fleet_line
from tui.screens.galaxy.side import SYSTEM_ROWS, paint_button, paint_fleets, paint_system
from tui.screens.galaxy.starmap import Pointers, StarMap, legend
from tui.screens.page import Page
from tui.session import Session
from tui.theme import Ink, has_truecolor
from tui.widgets.canvas import Canvas, Drag
from tui.widgets.lists import ListCursor
from tui.widgets.spans import Span

FLEET_ORDERS = ("explore", "move", "settle", "trade", "split", "merge", "hold", "reserve", "wake")
PAN_KEYS = {"left": "H", "down": "J", "up": "K", "right": "L"}


class GalaxyPage(Page):
    TITLE, KEY = "Galaxy", "1"
    INTRO = (
        "The stars you know, and the lanes between them. Send Scouts down the lanes marked ? to find more, "
        "then settle the best with convoys. Fleets make one jump a turn. Click a star, a fleet or a ?, "
        "and drag the map to pan it."
    )
    BINDINGS = [
        bind("galaxy.confirm", "enter", "confirm", "Send the fleet to the selected star."),
        bind("galaxy.cancel", "escape", "cancel", "Leave the fleet's orders as they were."),
        *(bind(f"galaxy.jump('{way}')", way, "stars", f"Select the next star {way}.") for way in WAYS),
        bind("galaxy.explore", "e", "explore", "Explore an unknown lane with Scouts."),
        bind("galaxy.move", "m", "move", "Move the picked fleet to a star."),
        bind("galaxy.settle", "s", "settle", "Found a colony with a convoy."),
        bind("galaxy.inspect", "enter", "system", "Open the selected system."),
        bind("galaxy.step_fleet(1)", "f,tab", "fleet", "Pick the next fleet."),
        bind("galaxy.step_fleet(-1)", "F,shift+tab", "fleet", "Pick the previous fleet.", footer=False),
        bind("galaxy.trade", "t", "trade", "Set a convoy to trade at a colony.", footer=False),
        bind("galaxy.split", "d", "detach", "Split units off the picked fleet.", footer=False),
        bind("galaxy.merge", "g", "merge", "Merge the picked fleet into another here.", footer=False),
        bind("galaxy.hold", "o", "hold", "Stop the picked fleet where it is.", footer=False),
        bind("galaxy.reserve", "r", "reserve", "Put the picked fleet into reserve.", footer=False),
        bind("galaxy.wake", "w", "wake", "Wake the picked fleet from reserve.", footer=False),
        *(
            bind(f"galaxy.pan('{way}')", f"{key},shift+{way}", "pan", f"Pan the map {way}.", footer=False)
            for way, key in PAN_KEYS.items()
        ),
        bind("galaxy.centre", "c", "centre", "Centre the map on the selected star.", footer=False),
    ]

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.camera = Camera()
        self._errand: Errand | None = None
        self._fleet: int | None = None
        self._by_hand = False  # the player picked the fleet, and has not sent it since
        self._list = ListCursor()
        self._atlas: Atlas | None = None
        self._roster = Roster(self.view)
        self._refusal: Callable[[Order], str | None] = cache(self.refusal)
        self._map_size = Size()
        self._followed: tuple[int, Size] | None = None
        self._grip = Offset()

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

    def paint(self, canvas: Canvas) -> None:
        chart, side = canvas.split_x(-max(30, min(46, canvas.width // 3)))
        actions = {action.binding.action: action for action in actions_of(self.screen)}
        self._paint_chart(chart, actions)
        system, fleets = side.split_y(max(SYSTEM_ROWS, side.height // 3))
        paint_system(
            system, self.roster, self.view.chart.systems[self.session.system], has_truecolor(self.app)
        )
        orders = [actions[name] for name in FLEET_ORDERS if name in actions]
        paint_fleets(fleets, self.roster, self.fleet, self._list, self._pick, orders)

    def _paint_chart(self, canvas: Canvas, actions: dict[str, Action]) -> None:
        known = len(self.view.chart.systems)
        box = canvas.box("Galaxy", f"{known} system{'s' * (known > 1)} known", focused=True, pad=0)
        signs = legend(self.view.rules, box.width - 2, foreign=bool(self.view.foreign))
        field, key = box.split_y(-max(2, len(signs)))
        self._paint_map(field)
        key = key.sub(1, 0, key.width - 2)
        if self.errand and self.fleet:
            self._paint_errand(box.sub(0, box.height - key.height), self.errand, self.fleet, actions)
            return
        for y, row in enumerate(signs, key.height - len(signs)):
            key.text(0, y, row, width=key.width + 2)
        if "explore" in actions and (explorer := self._explorer()) and is_idle(explorer):
            chance = explore_chance(self.view.rules, explorer).text
            advice = field.sub(0, 0, height=1)
            advice.fill(Ink.PANEL)
            x = advice.text(1, 0, "Your Scouts are idle: ", Ink.WARN)
            x += paint_button(advice.sub(x, 0), actions["explore"])
            advice.text(x, 0, f", {chance} a turn", Ink.DIM)

    def _paint_map(self, canvas: Canvas) -> None:
        size = self._map_size = canvas.area.size
        atlas, selected, fleet = self.atlas, self.session.system, self.fleet
        if self._followed != (selected, size):
            self._followed = selected, size
            self.camera.follow(atlas.place(selected), size)
        self.camera.keep_within(atlas.bounds.grow((6, 24, 6, 24)))
        canvas.hotspot(canvas.rect, drag=self._drag_map, wheel=lambda step: self._pan(Offset(0, 2 * step)))
        pointers = Pointers(self._click_star, self._open_star, self._pick, self._explore)
        stars = StarMap(canvas, self.camera.window(size), atlas, self.roster, pointers)
        stars.paint_lanes(dust=has_truecolor(self.app))
        if fleet and self.errand:
            stars.paint_route(self.roster.stops(fleet, selected), None, Ink.WARN)
        elif fleet:
            stars.paint_route(self.roster.stops(fleet, fleet.goal), self.roster.stub(fleet), Ink.GOOD)
        stars.paint_stars(selected, fleet)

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

    @property
    def atlas(self) -> Atlas:
        chart, projection = self.view.chart, Projection.fitting(self._map_size)
        if self._atlas is None or self._atlas.projection != projection:
            self._atlas = Atlas(chart, projection)
            self.camera.centre = self._atlas.place(self.session.system)
        elif self._atlas.chart is not chart:
            self._atlas = Atlas(chart, projection)
        return self._atlas

    def _select(self, system: int) -> None:
        self.session.select(system)
        self._followed = None
        self.redraw()

    def _pick(self, fleet: Fleet) -> None:
        if self.errand and fleet not in self.errand.fleets(self.view):
            self._errand = None
        self._fleet, self._by_hand = fleet.id, True
        self._select(self.session.system if self.errand else fleet.system)

    def _click_star(self, system: int) -> None:
        self.session.select(system)
        # The map stays still under the pointer, so that a second click finds the same star.
        self._followed = system, self._map_size

    def _open_star(self, system: int) -> None:
        self._click_star(system)
        if self.errand:
            self.action_confirm()
        else:
            self.action_inspect()

    def _drag_map(self, drag: Drag) -> None:
        if drag.phase != "start":
            self._pan(self._grip - (drag.x, drag.y))
        self._grip = Offset(drag.x, drag.y)

    def _pan(self, by: Offset) -> None:
        self.camera.centre += by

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
        """Takes a fleet that can do it, and the selected star or else the nearest that will do."""
        able = errand.fleets(self.view)
        if not able:
            self.say(NO_CONVOY, Ink.WARN)
            return
        wanted = self.fleet if self._by_hand or errand is MOVE else None
        fleet = next((fleet for fleet in able if fleet == wanted), able[0])
        nearest = (self.session.system, *self.view.chart.steps_from(fleet.system))
        target = next((system for system in nearest if self.allows(errand.order(fleet.id, system))), None)
        if target is None:
            self.say(errand.nowhere, Ink.WARN)
            return
        self._fleet, self._errand = fleet.id, errand
        self._select(target)

    def action_jump(self, way: str) -> None:
        systems = self.view.chart.systems
        self._select(next_star(systems.values(), systems[self.session.system], way).id)

    def action_pan(self, way: str) -> None:
        self._pan(WAYS[way] * (self._map_size.width // 4, self._map_size.height // 4))
        self.redraw()

    def action_centre(self) -> None:
        self.camera.centre = self.atlas.place(self.session.system)
        self.redraw()

    def action_inspect(self) -> None:
        self.show("System")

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
