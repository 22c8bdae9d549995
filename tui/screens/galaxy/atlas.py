"""A chart laid out in tiles of cells, each when first seen, so that painting touches only what is in view."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from textual.geometry import Offset, Region

from engine.galaxy.chart import Chart, Stub
from engine.galaxy.hexes import heading_between
from engine.state.galaxy import Lane, System
from tui.screens.galaxy.lanes import INKS, Dab, crossing, fogged, stroke, stub_stroke
from tui.screens.galaxy.projection import Projection
from tui.theme import Colour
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


class Atlas:
    def __init__(self, chart: Chart, projection: Projection) -> None:
        self.chart, self.projection = chart, projection
        self._systems: dict[Tile, list[System]] = defaultdict(list)
        self._lanes: dict[Tile, Cells] = {}
        self._labels: dict[Tile, list[Label]] = {}
        stars = []
        for system in chart.systems.values():
            stars.append(Region(*projection.place(system), 1, 1))
            self._systems[_tile(stars[-1].offset)].append(system)
        self.bounds = Region.from_union(stars)

    def place(self, system: int) -> Offset:
        return self.projection.place(self.chart.systems[system])

    def lane(self, lane: Lane) -> Iterator[Dab]:
        heading = heading_between(self.chart.systems[lane.a], self.chart.systems[lane.b])
        return self._placed(lane.a, stroke(self.projection, heading, lane.kind) if heading else ())

    def stub(self, stub: Stub) -> Iterator[Dab]:
        return self._placed(stub.system, stub_stroke(self.projection, stub.heading, stub.kind))

    def lanes_in(self, window: Region) -> Iterator[tuple[Offset, tuple[str, Colour]]]:
        for tile in _tiles(window):
            yield from self._lane_cells(tile).items()

    def labels_in(self, window: Region) -> Iterator[Label]:
        for tile in _tiles(window.grow((1, NAME_WIDTH, 1, NAME_WIDTH))):
            if tile not in self._labels:
                self._labels[tile] = [self._label(system) for system in self._systems.get(tile, ())]
            yield from self._labels[tile]

    def _placed(self, system: int, dabs: tuple[Dab, ...]) -> Iterator[Dab]:
        start = self.place(system)
        return (Dab(start + dab.cell, dab.glyph, dab.along) for dab in dabs)

    def _drawn_from(self, system: int) -> Iterator[tuple[Dab, Colour]]:
        for lane in self.chart.exits[system]:
            if lane.a == system:
                yield from ((dab, INKS[lane.kind]) for dab in self.lane(lane))
        for stub in self.chart.frontier.get(system, ()):
            yield from ((dab, fogged(INKS[stub.kind], dab)) for dab in self.stub(stub))

    def _lane_cells(self, tile: Tile) -> Cells:
        if tile not in self._lanes:
            area = Region(tile[0] * TILE.x, tile[1] * TILE.y, *TILE)
            rows = self.projection.rows
            reach = area.grow((2 * rows, 8 * rows, 2 * rows, 8 * rows))  # a two-hex lane
            near = (system for other in _tiles(reach) for system in self._systems.get(other, ()))
            cells: Cells = {}
            for system in near:
                if reach.contains(*self.place(system.id)):
                    for (cell, glyph, _), ink in self._drawn_from(system.id):
                        if _tile(cell) == tile:
                            cells[cell] = crossing(cells[cell][0], glyph) if cell in cells else glyph, ink
            self._lanes[tile] = cells
        return self._lanes[tile]

    def _label(self, system: System) -> Label:
        """A name stays in its own star's columns, so no two collide, and hides as little lane as it can."""
        star, half = self.place(system.id), 2 * self.projection.rows
        width = min(NAME_WIDTH, width_of(system.name))
        starts = range(max(1 - half, -width - 1), min(half - width, 2) + 1)

        def cost(name: Region) -> float:
            cells = (Offset(x, name.y) for x in name.column_range)
            hidden = (self._lane_cells(_tile(cell)).get(cell) for cell in cells)
            signs = sum(8 if lane[0] in "?×" else 1 for lane in hidden if lane)
            return signs + abs(name.x + width // 2 - star.x) / 4

        spots = (Region(star.x + x, star.y + y, width, 1) for y in (1, -1) for x in starts)
        return Label(system, star, min(spots, key=cost))
