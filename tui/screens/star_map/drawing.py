"""Paints what stands on the map: a route, stars and their names, then fleets."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise

from textual.geometry import Offset, Region

from engine.fleets.moving import Voyage
from engine.galaxy.chart import UnexploredLane
from engine.rules.galaxy import LaneClass
from engine.state.fleet import Fleet
from engine.state.galaxy import Lane, System
from tui.look.inks import Blend, Ink
from tui.screens.star_map.ascii_lanes import ruled_lane, ruled_stub
from tui.screens.star_map.lanes import LaneCell
from tui.screens.star_map.map_tiles import MapTiles
from tui.screens.star_map.names import names_shown
from tui.screens.star_map.overlays import Overlay
from tui.screens.star_map.roster import Roster
from tui.screens.star_map.secrets import mark_at, wormhole_cells
from tui.screens.star_map.signs import BLOCKADE_MARK, FRONT_MARK, arrow, worlds_sign
from tui.screens.star_map.tags import Tag, tags_in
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

    def _lane(self, start: int, end: int) -> list[LaneCell]:
        lane = next((lane for lane in self.map_tiles.chart.exits[start] if lane.beyond(start) == end), None)
        if lane is None:  # a jump between gates, which is drawn as a wormhole is
            return wormhole_cells(self.map_tiles, Lane(start, end, LaneClass.MAJOR))
        if lane in self.map_tiles.wormholes:
            return wormhole_cells(self.map_tiles, lane)
        return ruled_lane(self.map_tiles, lane) if self.canvas.look.ascii else list(self.map_tiles.lane(lane))

    def paint_fronts(self) -> None:
        """Marks each lane that joins a colony of the player's to an enemy's."""
        for lane in self.roster.front_lanes:
            dabs = self._lane(lane.a, lane.b)
            self._trace(dabs, Ink.BAD)
            for dab in dabs[len(dabs) // 2 :][:1]:
                self.canvas.text(*self._seen(dab.cell), FRONT_MARK, width=1)

    def paint_moves(self) -> None:
        """Lights the next lane of each fleet that is on its way, but for those at routine work."""
        for tag in tags_in(self.map_tiles, self.window, self.roster).values():
            moving = (fleet for fleet in tag.fleets if fleet.destination is not None)
            for stops in {self.roster.stops(fleet, fleet.goal)[:2] for fleet in moving}:
                self.paint_route(stops, None, Ink.GOOD)

    def paint_route(self, stops: Sequence[int], unexplored_lane: UnexploredLane | None, ink: Ink) -> None:
        ascii = self.canvas.look.ascii
        for start, end in pairwise(stops):
            dabs, systems = self._lane(start, end), self.map_tiles.chart.systems
            self._trace(dabs, ink)
            way = arrow(systems[start], systems[end])
            self._trace([dab._replace(glyph=way) for dab in dabs[len(dabs) // 2 :][:1]], ink)
        if unexplored_lane:
            self._trace(
                ruled_stub(self.map_tiles, unexplored_lane)
                if ascii
                else self.map_tiles.unexplored_lane(unexplored_lane),
                ink,
            )

    def dates(self, trip: Voyage) -> dict[Region, str]:
        """Returns the turn to show beside each star where the fleet ends a turn, clear of any figure."""
        dates, tags = {}, tags_in(self.map_tiles, self.window, self.roster)
        for turn, leg in enumerate(trip.legs, self.roster.view.turn + 1):
            x, y = self.map_tiles.place(leg[-1])
            if not self.map_tiles.projection.tiny or turn == trip.arrival:
                label = f"T{turn}"
                left = x - 1 - self.map_tiles.projection.names_all - len(label)
                corners = (left, y), (x - 1, y - 1), (x - 1, y + 1), (x + 2, y)
                spots = [Region(*corner, len(label), 1) for corner in corners]
                dates[min(spots, key=lambda spot: any(map(spot.overlaps, tags)))] = label
        return dates

    def paint_dates(self, dates: Mapping[Region, str], ink: Ink) -> None:
        for spot, label in dates.items():
            self.canvas.glyphs(*self._seen(spot.offset), label, ink, on=ink.tint, bold=True)

    def paint_stars(self, selected: int, picked: Fleet | None, dates: Collection[Region]) -> None:
        map_tiles = self.map_tiles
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
            if map_tiles.projection.names_all:
                self._star(system, star, chosen)
            else:
                self._speck(system, star, chosen)
        for spot, tag in tags_in(map_tiles, self.window, self.roster).items():
            self._tag(tag, spot.translate(-self.window.offset), picked)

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
        """Paints a star as one sign: the most important of its badge, blockade, Beacon, holder and star."""
        holder, tiny = self.roster.holders.get(system.id), self.map_tiles.projection.tiny
        mark = self.overlay.badge(self.roster, system, tiny) or self._blockade(system)
        mark = mark or self.roster.beacons.get(system.id)
        mark = mark or (holder.emblem if holder else self._mark(system))
        width = width_of(mark)
        x = star.x + 1 - width
        if selected:
            self.canvas.glyphs(x - 1, star.y, f"[{' ' * width}]", Ink.BRIGHT, on=Ink.SELECTED, bold=True)
        elif not tiny:
            self.canvas.glyphs(x - 1, star.y, " " * (width + 2))
        self.canvas.text(x, star.y, mark, width=width)
        self._clickable(system, (*star, 1, 1) if tiny else (star.x - 1, star.y, 3, 1))

    def _mark(self, system: System) -> Span:
        return mark_at(self.roster.view, system.id) or star_mark(self.roster.view.rules, system)

    def _blockade(self, system: System) -> Span | None:
        return BLOCKADE_MARK if system.id in self.roster.blockaded else None

    def _star(self, system: System, star: Offset, selected: bool) -> None:
        canvas, (x, y), holder = self.canvas, star, self.roster.holders.get(system.id)
        badge = self.overlay.badge(self.roster, system, False) or self._blockade(system)
        mark = badge or self.roster.beacons.get(system.id) or self._mark(system)
        width = width_of(mark)
        left = x + 1 - width  # a wide badge grows away from the figures
        canvas.glyphs(
            left - 1, y, ("[{}]" if selected else " {} ").format(" " * width), Ink.BRIGHT, bold=True
        )
        canvas.text(left, y, mark, width=width)
        if holder:
            canvas.text(left - 2, y, holder.emblem, width=1)
        self._clickable(system, (x - 2, y - 1, 5, 3))

    def _tag(self, tag: Tag, spot: Region, picked: Fleet | None) -> None:
        """Paints a side's figure. Each click on the player's picks the next of its fleets."""
        paper = Ink.SELECTED if picked in tag.fleets else None
        self.canvas.text(spot.x, spot.y, tag.line, on=paper, width=spot.width)
        if tag.fleets:
            after = tag.fleets.index(picked) + 1 if picked in tag.fleets else 0
            self.canvas.hotspot(spot, partial(self.pointers.fleet, tag.fleets[after % len(tag.fleets)]))
        else:
            self._clickable(self.map_tiles.chart.systems[tag.system], spot)
