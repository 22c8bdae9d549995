"""A chart laid out in tiles of cells, each when first seen, so that painting touches only what is in view."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from itertools import repeat
from math import ceil
from typing import NamedTuple

from textual.geometry import Offset, Region

from engine.galaxy.chart import Chart, UnexploredLane
from engine.galaxy.hexes import heading_between, toward
from engine.state.fleet import Heading
from engine.state.galaxy import Lane, System
from tui.look.inks import Colour
from tui.screens.star_map.lanes import INKS, LaneCell, crossing, fogged, lane_ink, stroke, stub_stroke
from tui.screens.star_map.projection import Projection
from tui.widgets.spans import width_of

Tile = tuple[int, int]
Cells = dict[Offset, tuple[str, Colour]]
TILE = Offset(48, 12)
NAME_WIDTH = 13


class Label(NamedTuple):
    system: System
    star: Offset
    name: Region


def _tile(cell: Offset) -> Tile:
    return cell.x // TILE.x, cell.y // TILE.y


def _tiles(window: Region) -> Iterator[Tile]:
    (left, top), (right, bottom) = _tile(window.offset), _tile(window.bottom_right_inclusive)
    return ((x, y) for y in range(top, bottom + 1) for x in range(left, right + 1))


def _placed(start: Offset, dabs: tuple[LaneCell, ...]) -> Iterator[LaneCell]:
    return (LaneCell(start + dab.cell, dab.glyph, dab.along) for dab in dabs)


class MapTiles:
    def __init__(self, chart: Chart, projection: Projection) -> None:
        self.chart, self.projection = chart, projection
        self._stars: dict[Tile, list[tuple[System, Offset]]] = defaultdict(list)
        self._lanes: dict[Tile, Cells] = {}
        self._labels: dict[Tile, list[Label]] = {}
        stars = []
        for system in chart.systems.values():
            stars.append(Region(*projection.place(system), 1, 1))
            self._stars[_tile(stars[-1].offset)].append((system, stars[-1].offset))
        self.bounds = Region.from_union(stars)

    @cached_property
    def wormholes(self) -> list[Lane]:
        return [lane for lane in self.chart.lanes if not self._heading(lane)]

    def place(self, system: int) -> Offset:
        return self.projection.place(self.chart.systems[system])

    def around(self, area: Region) -> Region:
        """Takes in every star whose lanes or space could reach into this area."""
        return area.grow((2 * ceil(self.projection.rows), 8 * ceil(self.projection.across)) * 2)

    def stars_in(self, area: Region) -> Iterator[tuple[System, Offset]]:
        for tile in _tiles(area):
            yield from (star for star in self._stars.get(tile, ()) if area.contains(*star[1]))

    def lane(self, lane: Lane) -> Iterator[LaneCell]:
        start, heading = self.place(lane.a), self._heading(lane)
        dabs = stroke(self.projection, self.place(lane.b) - start, heading.far, lane.kind) if heading else ()
        return _placed(start, dabs)

    def unexplored_lane(self, unexplored_lane: UnexploredLane) -> Iterator[LaneCell]:
        system, start = self.chart.systems[unexplored_lane.system], self.place(unexplored_lane.system)
        end = self.projection.cell(*toward((system.q, system.r), unexplored_lane.heading)) - start
        return _placed(
            start, stub_stroke(self.projection, end, unexplored_lane.heading.far, unexplored_lane.kind)
        )

    def lane_at(self, cell: Offset) -> tuple[str, Colour] | None:
        return self._lane_cells(_tile(cell)).get(cell)

    def lanes_in(self, window: Region) -> Iterator[tuple[Offset, tuple[str, Colour]]]:
        for tile in _tiles(window):
            yield from self._lane_cells(tile).items()

    def labels_in(self, window: Region) -> Iterator[Label]:
        for tile in _tiles(window.grow((1, NAME_WIDTH, 1, NAME_WIDTH))):
            if tile not in self._labels:
                self._labels[tile] = [self._label(system) for system, _ in self._stars.get(tile, ())]
            yield from self._labels[tile]

    def _heading(self, lane: Lane) -> Heading | None:
        return heading_between(self.chart.systems[lane.a], self.chart.systems[lane.b])

    def _drawn_from(self, system: int) -> Iterator[tuple[bool, Iterator[tuple[LaneCell, Colour]]]]:
        """Yields each lane that is drawn from this end, and whether it lies on top."""
        for lane in self.chart.exits[system]:
            if lane.a == system and (heading := self._heading(lane)):
                ink = lane_ink(self.projection, heading.far, lane.kind)
                yield not heading.far, zip(self.lane(lane), repeat(ink))
        for unexplored_lane in self.chart.frontier.get(system, ()):
            yield (
                False,
                iter(
                    [
                        (dab, fogged(INKS[unexplored_lane.kind], dab))
                        for dab in self.unexplored_lane(unexplored_lane)
                    ]
                ),
            )

    def _lane_cells(self, tile: Tile) -> Cells:
        if tile not in self._lanes:
            near = self.stars_in(self.around(Region(tile[0] * TILE.x, tile[1] * TILE.y, *TILE)))
            lanes = (lane for system, _ in near for lane in self._drawn_from(system.id))
            cells: Cells = {}
            for _, dabs in sorted(lanes, key=lambda lane: lane[0]):
                for (cell, glyph, _), ink in dabs:
                    if _tile(cell) == tile:
                        cells[cell] = crossing(cells[cell][0], glyph) if cell in cells else glyph, ink
            self._lanes[tile] = cells
        return self._lanes[tile]

    def _label(self, system: System) -> Label:
        """Places a name in its own star's columns, so that no two collide, where it hides the least lane."""
        star, half = self.place(system.id), int(2 * self.projection.across)
        width = min(NAME_WIDTH, 2 * half - 1, width_of(system.name))
        starts = range(max(1 - half, -width - 1), min(half - width, 2) + 1)

        def cost(name: Region) -> float:
            cells = (Offset(x, name.y) for x in name.column_range)
            hidden = map(self.lane_at, cells)
            signs = sum(8 if lane[0] in "?×" else 1 for lane in hidden if lane)
            return signs + abs(name.x + width // 2 - star.x) / 4

        spots = (Region(star.x + x, star.y + y, width, 1) for y in (1, -1) for x in starts)
        return Label(system, star, min(spots, key=cost))
