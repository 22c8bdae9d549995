"""The Galaxy page: its keys, its layout, and moving about the map."""

from functools import partial

from textual.geometry import Offset, Size

from engine.attention.places import Place
from engine.fleets.exploring import explore_chance
from engine.state.secrets import KnownSecret, Stage
from engine.units.squads import is_idle
from tui.dialogs.reader import Reader
from tui.keys import LiveAction, actions_of, bindings, key_for
from tui.look.inks import Ink
from tui.news.watch import massing_text
from tui.screens.galaxy.command import FleetCommand
from tui.screens.galaxy.side import paint_caption, paint_fleets, paint_system
from tui.screens.star_map.backdrop import paint_backdrop
from tui.screens.star_map.camera import FARTHEST, SCALES, Camera
from tui.screens.star_map.drawing import Pointers, StarMap
from tui.screens.star_map.legend import full_key, legend
from tui.screens.star_map.overlays import OVERLAYS
from tui.screens.star_map.projection import WAYS
from tui.screens.star_map.secrets import paint_rumours, paint_wormholes
from tui.session import Session
from tui.text.numbers import counted
from tui.text.secrets import whereabouts
from tui.widgets.buttons import paint_button, paint_buttons, paint_switch
from tui.widgets.canvas import Canvas, Drag
from tui.widgets.lists import ListCursor
from tui.widgets.spans import Span, width_of

ZOOM_WIDTH = 22  # of the buttons on the map's frame
ERRAND_ROWS = 3  # the last is the frame's
NARROW = 100  # under this width, the farthest zoom takes the side panel's room too
SECRETS_AT = 12  # the column of its button, after the map's title


class GalaxyPage(FleetCommand):
    TITLE = "Galaxy"
    INTRO = (
        "The stars you know, and the lanes between them. Send Scouts down the lanes marked ? to find more, "
        "then settle the best with convoys. A figure by a star is one side's strength there; routine patrols "
        "and trading convoys are left out. A route dates each stop. Click a star, a fleet or a ?, "
        "drag the map to pan it, and turn the wheel to zoom."
    )
    BINDINGS = bindings("galaxy")

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.camera = Camera(self.view.chart, session.system)
        self._overlay = 0
        self._list = ListCursor()
        self._grip = Offset()

    def point_at(self, place: Place) -> None:
        fleet = self.view.empire.fleet(place.fleet or 0)
        if fleet and fleet.system == place.system:
            self.pick(fleet)
        elif place.system is not None:
            self.select(place.system)

    def paint(self, canvas: Canvas) -> None:
        actions = {action.binding.action: action for action in actions_of(self.screen)}
        self.camera.catch_up(self.view.chart, self._room)
        if self._is_alone:
            self._paint_chart(canvas, actions)
            return
        chart, side = canvas.split_x(-self._side_width)
        self._paint_chart(chart, actions)
        system, fleets = side.split_y(min(20, side.height * 9 // 20) if side.height > 20 else 7)
        selected = self.view.chart.systems[self.session.system]
        paint_system(system, self.roster, selected, self._inspect_unless_sending, self.pick)
        paint_fleets(fleets, self.roster, self.fleet, self._list, self.pick, self.offered)

    @property
    def _side_width(self) -> int:
        return max(30, min(58, self.size.width // 3))

    @property
    def _room(self) -> Size:
        """Returns the map's size beside the panel, less its frame, its legend and any warning."""
        return Size(self.size.width - self._side_width - 2, self.size.height - 3 - bool(self.roster.massings))

    @property
    def _is_alone(self) -> bool:
        """Returns whether the map has the side panel's room too."""
        return self.camera.zoom == FARTHEST and self.size.width < NARROW

    def _paint_chart(self, canvas: Canvas, actions: dict[str, LiveAction]) -> None:
        known = len(self.view.chart.systems)
        box = canvas.box("Galaxy", f"{counted(known, 'system')} known", focused=True, pad=0)
        if self.view.empire.secrets:
            button = [
                Span(f" {key_for('galaxy.secrets')}", Ink.ACCENT, bold=True),
                Span(" secrets ", Ink.DIM),
            ]
            canvas.text(SECRETS_AT, 0, button)
            canvas.hotspot((SECRETS_AT, 0, width_of(button), 1), self.action_secrets)
        field, key = box.split_y(-1 - self._is_alone)
        self._paint_map(field.sub(0, bool(self.roster.massings)))
        if self.errand and self.fleet:
            banner = canvas.sub(1, canvas.height - ERRAND_ROWS, canvas.width - 2)
            self._paint_errand(banner, self.errand, self.fleet, actions)
        else:
            self._paint_controls(canvas.sub(1, canvas.height - 1, canvas.width - 3))
            self._paint_legend(key.sub(1, key.height - 1, key.width - 2))
            if self._is_alone:
                system, step = (
                    self.view.chart.systems[self.session.system],
                    partial(self.action_step_fleet, 1),
                )
                paint_caption(
                    key.sub(0, 0, height=1), self.roster, system, self.fleet, self.action_inspect, step
                )
        if self.roster.massings or not self.errand:
            self._paint_advice(field.sub(0, 0, height=1), actions)

    def _paint_legend(self, row: Canvas) -> None:
        button = [Span(f"  {key_for('galaxy.signs')}", Ink.ACCENT, bold=True), Span(" signs", Ink.DIM)]
        button *= not self._overlay  # an overlay's own legend needs the whole row
        groups = OVERLAYS[self._overlay].legend_groups(self.roster, self.camera.map_tiles.projection.tiny)
        row.text(0, 0, legend(groups, row.width - width_of(button)))
        row.text(row.width - width_of(button), 0, button)
        row.hotspot(row.rect, self.action_signs)

    def _paint_advice(self, advice: Canvas, actions: dict[str, LiveAction]) -> None:
        if massing := next(iter(self.roster.massings), None):
            advice.fill(Ink.PANEL)
            advice.text(
                1, 0, f"! {massing_text(self.view, massing, briefly=advice.width < NARROW)}", Ink.WARN
            )
            advice.hotspot(advice.rect, partial(self.select, massing.sighting.system))
        elif "explore" in actions and (explorer := self._explorer()) and is_idle(explorer):
            chance = explore_chance(self.view, explorer).text
            advice.fill(Ink.PANEL)
            x = advice.text(1, 0, "Your Scouts are idle: ", Ink.WARN)
            x += paint_button(advice.sub(x, 0), actions["explore"])
            advice.text(x, 0, f", {chance} a turn", Ink.DIM)

    def _paint_controls(self, canvas: Canvas) -> None:
        titles = [overlay.title for overlay in OVERLAYS]
        switch = canvas.sub(1, 0, canvas.width - ZOOM_WIDTH - 1)
        paint_switch(switch, key_for("galaxy.next_overlay"), titles, self._overlay, self._lay)
        out, closer = partial(self.action_zoom, -1), partial(self.action_zoom, 1)
        level = "".join("●" if zoom == self.camera.zoom else "·" for zoom in range(len(SCALES)))
        paint_buttons(
            canvas,
            [
                (key_for("galaxy.zoom_out"), level, out),
                (key_for("galaxy.zoom_in"), "zoom ", closer),
                (key_for("galaxy.fit"), "fit ", self.action_fit),
            ],
        )

    def _paint_map(self, canvas: Canvas) -> None:
        camera, roster, selected, fleet = self.camera, self.roster, self.session.system, self.fleet
        camera.frame(canvas.area.size, selected)
        canvas.shows_from(camera.window.offset)
        canvas.hotspot(canvas.rect, drag=self._drag_map)
        paint_backdrop(canvas, camera.map_tiles, camera.window, roster, canvas.look.has_gradients)
        pointers = Pointers(self._click_star, self._open_star, self.pick, self._explore)
        stars = StarMap(canvas, camera.window, camera.map_tiles, roster, OVERLAYS[self._overlay], pointers)
        paint_wormholes(canvas, camera.window, camera.map_tiles)
        paint_rumours(canvas, camera.window, camera.map_tiles, self.view, self.action_secrets)
        stars.paint_fronts()
        stars.paint_moves()
        if fleet and self.errand:
            stars.paint_route(self.roster.stops(fleet, selected), None, Ink.WARN)
        elif fleet:
            stars.paint_route(
                self.roster.stops(fleet, fleet.goal), self.roster.unexplored_lane(fleet), Ink.GOOD
            )
        trip = roster.voyage(fleet, selected if self.errand else fleet.goal) if fleet else None
        dates = stars.dates(trip) if trip else {}
        stars.paint_stars(selected, fleet, dates)
        stars.paint_dates(dates, Ink.WARN if self.errand else Ink.GOOD)

    def select(self, system: int) -> None:
        self.camera.follow()
        super().select(system)

    def wheel(self, step: int, x: int, y: int) -> None:
        pointer = Offset(x - 1, y - 1)  # the map lies inside its frame
        if self.camera.size.contains(*pointer):
            self.camera.zoom_by(-step, pointer)

    def action_secrets(self) -> None:
        from tui.dialogs.secrets import secrets_menu

        def go(known: KnownSecret | None) -> None:
            if known and known.stage is Stage.RUMOURED:
                self.say(f"It is said to lie {whereabouts(self.view, known)}.")
            elif known:
                self.select(known.system)
                self.redraw()
                self.ask_about_find(known.system)

        if self.view.empire.secrets:
            self.app.push_screen(secrets_menu(self.view), go)
        else:
            self.say("You know of no secrets yet.")

    def _lay(self, overlay: int) -> None:
        self._overlay = overlay

    def _click_star(self, system: int) -> None:
        self.session.select(system)
        # The map stays still under the pointer, so that a second click finds the same star.
        self.camera.stay(system)

    def _open_star(self, system: int) -> None:
        self._click_star(system)
        if self.errand:
            self.action_confirm()
        else:
            self.action_inspect()

    def _inspect_unless_sending(self) -> None:
        if not self.errand:
            self.action_inspect()

    def _drag_map(self, drag: Drag) -> None:
        if drag.phase == "move":
            self.camera.pan(self._grip - (drag.x, drag.y))
        self._grip = Offset(drag.x, drag.y)

    def action_jump(self, way: str) -> None:
        start = self.view.chart.systems[self.session.system]
        if (star := self.camera.stars.next_star(start, way)) is not start:
            self.camera.step_from(start.id)
        self.select(star.id)

    def action_pan(self, way: str) -> None:
        self.camera.pan(WAYS[way] * (self.camera.size.width // 4, self.camera.size.height // 4))
        self.redraw()

    def action_centre(self) -> None:
        self.camera.look_at(self.session.system)
        self.redraw()

    def action_zoom(self, step: int) -> None:
        camera = self.camera
        camera.zoom_by(step, camera.map_tiles.place(self.session.system) - camera.window.offset)
        camera.follow()
        self.redraw()

    def action_fit(self) -> None:
        self.camera.fit(self._room)
        self.redraw()

    def action_overlay(self) -> None:
        self._lay((self._overlay + 1) % len(OVERLAYS))
        self.redraw()

    def action_signs(self) -> None:
        self.app.push_screen(Reader[None]("Signs on the map", full_key(self.roster)))

    def action_inspect(self) -> None:
        self.show("System")
