"""Paints what stands on the map: a route, stars and their names, then fleets."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise

from textual.geometry import Offset, Region

from engine.fleets.moving import Voyage
from engine.galaxy.chart import UnexploredLane
from engine.state.fleet import Fleet
from engine.state.galaxy import System
from tui.look.inks import Blend, Ink
from tui.screens.star_map.ascii_lanes import ruled_lane, ruled_stub
from tui.screens.star_map.lanes import LaneCell
from tui.screens.star_map.map_tiles import MapTiles
from tui.screens.star_map.names import names_shown
from tui.screens.star_map.overlays import Overlay
from tui.screens.star_map.roster import Roster
from tui.screens.star_map.signs import BLOCKADE_MARK, fleet_mark, worlds_sign
from tui.widgets.canvas import Canvas
from tui.widgets.spans import Span, width_of
from tui.widgets.stars import star_ink, star_mark


@dataclass(frozen=True)
class Pointers:
    """What a click on each thing does."""

    star: Callable[[int], object]
    open: Callable[[int], object]
    fleet: Callable[[Fleet], object]
    unexplored_lane: Callable[[UnexploredLane], object]


@dataclass(frozen=True)
class StarMap:
    canvas: Canvas
    window: Region
    map_tiles: MapTiles
    roster: Roster
    overlay: Overlay
    pointers: Pointers

    def paint_route(self, stops: Sequence[int], unexplored_lane: UnexploredLane | None, ink: Ink) -> None:
        ascii = self.canvas.look.ascii
        for start, end in pairwise(stops):
            lane = next(lane for lane in self.map_tiles.chart.exits[start] if lane.beyond(start) == end)
            dabs = ruled_lane(self.map_tiles, lane) if ascii else list(self.map_tiles.lane(lane))
            self._trace(dabs, ink)
            way = self.map_tiles.place(end) - self.map_tiles.place(start)
            arrow = ("↖←↙", "↗→↘")[way.x > 0][1 + (way.y > 0) - (way.y < 0)]
            self._trace([dab._replace(glyph=arrow) for dab in dabs[len(dabs) // 2 :][:1]], ink)
        if unexplored_lane:
            self._trace(
                ruled_stub(self.map_tiles, unexplored_lane)
                if ascii
                else self.map_tiles.unexplored_lane(unexplored_lane),
                ink,
            )

    def dates(self, trip: Voyage) -> dict[Region, str]:
        """Returns the turn to show beside each star where the fleet ends a turn."""
        dates = {}
        for turn, leg in enumerate(trip.legs, self.roster.view.turn + 1):
            x, y = self.map_tiles.place(leg[-1])
            if not self.map_tiles.projection.tiny or turn == trip.arrival:
                label = f"T{turn}"
                dates[Region(x - 2 - len(label), y, len(label), 1)] = label
        return dates

    def paint_dates(self, dates: Mapping[Region, str], ink: Ink) -> None:
        for spot, label in dates.items():
            self.canvas.glyphs(*self._seen(spot.offset), label, ink, on=ink.tint, bold=True)

    def paint_stars(self, selected: int, picked: Fleet | None, dates: Collection[Region]) -> None:
        map_tiles, tiny = self.map_tiles, self.map_tiles.projection.tiny
        stars = sorted(
            map_tiles.stars_in(map_tiles.around(self.window)), key=lambda star: star[0].id == selected
        )
        for system, _ in stars:
            for unexplored_lane in map_tiles.chart.frontier.get(system.id, ()):
                for dab in list(map_tiles.unexplored_lane(unexplored_lane))[-1:]:
                    x, y = self._seen(dab.cell)
                    self.canvas.hotspot(
                        (x - 1, y, 3, 1), partial(self.pointers.unexplored_lane, unexplored_lane)
                    )
        names = names_shown(map_tiles, self.window, self.roster, selected, dates)
        for spot in names.values():
            self._clear_beside(spot)
        for system, cell in stars:
            chosen, star = system.id == selected, self._seen(cell)
            if name := names.get(system.id):
                self._name(system, name.translate(-self.window.offset), star, chosen)
            if tiny:
                self._speck(system, star, chosen)
            else:
                self._fleets(system, Offset(self._star(system, star, chosen), star.y), picked)

    def _seen(self, cell: Offset) -> Offset:
        return cell - self.window.offset

    def _trace(self, dabs: Iterable[LaneCell], ink: Ink) -> None:
        for dab in dabs:
            self.canvas.glyphs(*self._seen(dab.cell), dab.glyph, ink, on=ink.tint, bold=True)

    def _clear_beside(self, name: Region) -> None:
        """Clears the hatching beside a name, which would join it to the next. ASCII has none."""
        for cell in (Offset(name.x - 1, name.y), Offset(name.right, name.y)):
            if not (self.canvas.look.ascii or self.map_tiles.lane_at(cell)):
                self.canvas.glyphs(*self._seen(cell), " ")

    def _clickable(self, system: System, rect: tuple[int, int, int, int]) -> None:
        pointers = self.pointers
        self.canvas.hotspot(rect, partial(pointers.star, system.id), double=partial(pointers.open, system.id))

    def _name(self, system: System, name: Region, star: Offset, selected: bool) -> None:
        holder = self.roster.holders.get(system.id)
        ink = Ink.BRIGHT if selected else holder.ink if holder else Blend(star_ink(system), Ink.DIM, 0.65)
        paper, bold = Ink.SELECTED if selected else None, selected or holder is not None
        self.canvas.text(name.x, name.y, system.name, ink, on=paper, bold=bold, width=name.width)
        self._clickable(system, name)
        if self.map_tiles.projection.shows_planets:
            line = worlds_sign(self.roster.view, system, self.canvas.look)
            width = width_of(line)
            self.canvas.text(star.x - width // 2, 2 * star.y - name.y, line, width=width)

    def _speck(self, system: System, star: Offset, selected: bool) -> None:
        """Paints a star in one cell, as the most important of its badge, holder, fleet and star."""
        holder, here = self.roster.holders.get(system.id), self.roster.fleets_at.get(system.id)
        mark = holder.emblem if holder else fleet_mark(here[0]) if here else None
        mark = self.overlay.badge(self.roster, system, True) or self._alarm(system) or mark
        if selected:
            self.canvas.glyphs(star.x - 1, star.y, "[ ]", Ink.BRIGHT, on=Ink.SELECTED, bold=True)
        self.canvas.text(*star, mark or star_mark(self.roster.view.rules, system), width=1)
        self._clickable(system, (*star, 1, 1))

    def _alarm(self, system: System) -> Span | None:
        """Returns the sign of a blockade, or else of forces that do not belong to whoever lives there."""
        if system.id in self.roster.blockaded:
            return BLOCKADE_MARK
        seen = self.roster.seen.get(system.id) if system.id not in self.roster.view.foreign else None
        return self.roster.force_mark(seen[0]) if seen else None

    def _star(self, system: System, star: Offset, selected: bool) -> int:
        """Returns the next free column."""
        canvas, (x, y), holder = self.canvas, star, self.roster.holders.get(system.id)
        mark = self.overlay.badge(self.roster, system, False) or star_mark(self.roster.view.rules, system)
        width = width_of(mark)
        canvas.glyphs(x - 1, y, ("[{}]" if selected else " {} ").format(" " * width), Ink.BRIGHT, bold=True)
        canvas.text(x, y, mark, width=width)
        if holder:
            canvas.text(x - 2, y, holder.emblem, width=1)
        tall = self.map_tiles.projection.names_all
        self._clickable(system, (x - 2, y - tall, 5, 1 + 2 * tall))
        return x + width + 1

    def _fleets(self, system: System, start: Offset, picked: Fleet | None) -> None:
        badged = self.overlay.badge(self.roster, system, False) == BLOCKADE_MARK
        others = [BLOCKADE_MARK] * (system.id in self.roster.blockaded and not badged)
        others += map(self.roster.force_mark, self.roster.seen.get(system.id, [])[:2])
        if others:
            self.canvas.text(*start, [*others, " "], width=len(others) + 1)
            self._clickable(system, (*start, len(others), 1))
            start += Offset(len(others), 0)
        here, most = (
            self.roster.fleets_at.get(system.id, []),
            max(1, int(self.map_tiles.projection.rows) - 1 - len(others)),
        )
        for x, fleet in enumerate(here[:most], start.x):
            self.canvas.text(
                x, start.y, fleet_mark(fleet), on=Ink.SELECTED if fleet == picked else None, width=1
            )
            self.canvas.hotspot((x, start.y, 1, 1), partial(self.pointers.fleet, fleet))
        if here:
            self.canvas.glyphs(start.x + len(here[:most]), start.y, "+" if here[most:] else " ")
