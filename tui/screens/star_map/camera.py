"""Which part of the map is in view, and how close."""

from textual.geometry import Offset, Region, Size

from engine.galaxy.chart import Chart
from tui.screens.star_map.map_tiles import MapTiles
from tui.screens.star_map.projection import Projection, StarRows

FARTHEST, USUAL, CLOSEST = 0, 2, 3
# The farthest zoom takes the first of its scales that holds all that is known.
SCALES = ((1.5, 1.25, 1, 0.75, 0.625, 0.5), (2,), (3,), (5,))
MARGIN = Offset(9, 3)
TALL = 24  # rows of map, from which it opens at the closest zoom if that holds all that is known


class Camera:
    """The part of the map in view. Scrolling repaints the whole map, so it moves seldom and then far."""

    def __init__(self, chart: Chart, system: int) -> None:
        self.zoom, self.size = USUAL, Size()
        self._survey(chart)
        self.map_tiles = self._atlas_for(self.zoom)
        self.centre = self.map_tiles.place(system)
        self._followed: tuple[int, Size] | None = None
        self._fitted = False

    @property
    def window(self) -> Region:
        return self.size.region.translate(self.centre - self._middle)

    @property
    def _middle(self) -> Offset:
        return Offset(self.size.width // 2, self.size.height // 2)

    def frame(self, chart: Chart, size: Size, selected: int) -> None:
        """Catches up with the game and the window, before each painting."""
        if chart is not self._chart:
            has_grown = len(chart.systems) > len(self._chart.systems)
            showed_all = self.window.contains_region(self.map_tiles.bounds)
            self._survey(chart)
            if has_grown and showed_all:
                self._take_in_discoveries(size)
        opens_close = not self.size and size.height >= TALL and self._holds(self._atlas_for(CLOSEST), size)
        if opens_close:
            self.zoom = CLOSEST
        self.size = size
        self._rescale(self._middle)
        if opens_close:
            self._take_in_discoveries(size)
        if self._fitted and self._holds(self.map_tiles, size):
            bounds = self.map_tiles.bounds
            self.centre = bounds.offset + Offset(bounds.width // 2, bounds.height // 2)
        elif self._followed != (selected, size):
            cell, inner = self.map_tiles.place(selected), self.window.shrink((MARGIN.y, MARGIN.x) * 2)
            if not inner.contains(*cell):
                self.centre = cell
        self.stay(selected)
        reach = self.map_tiles.bounds.grow((size.height // 2, size.width // 2) * 2)
        self.centre = (self.centre - reach.offset).clamp(*reach.size) + reach.offset

    def stay(self, selected: int) -> None:
        """Does not move for this star, however near the edge it is."""
        self._followed = selected, self.size

    def follow(self) -> None:
        """Brings the selected star into view at the next painting."""
        self._followed = None

    def pan(self, by: Offset) -> None:
        self.centre += by
        self._fitted = False

    def look_at(self, system: int) -> None:
        self.pan(self.map_tiles.place(system) - self.centre)

    def zoom_by(self, step: int, pivot: Offset) -> None:
        """Zooms, keeping what is at the cell `pivot` in place. The farthest zoom shows all that it can."""
        self.zoom = max(FARTHEST, min(CLOSEST, self.zoom + step))
        self._fitted = self.zoom == FARTHEST
        self._rescale(pivot)

    def fit(self, size: Size) -> None:
        """Takes the closest zoom at which a window of this size holds all that is known."""
        holding = (zoom for zoom in range(len(SCALES)) if self._holds(self._atlas_for(zoom), size))
        self.zoom, self._fitted = max(holding, default=FARTHEST), True
        self.follow()

    def _take_in_discoveries(self, size: Size) -> None:
        """Draws back if a new star would be out of sight, but never to the farthest zoom."""
        if not self.window.contains_region(self._atlas_for(self.zoom).bounds):
            zooms = range(FARTHEST + 1, self.zoom + 1)
            if holding := [zoom for zoom in zooms if self._holds(self._atlas_for(zoom), size)]:
                self.zoom, self._fitted = max(holding), True

    def _survey(self, chart: Chart) -> None:
        self._chart, self.stars = chart, StarRows(chart.systems.values())
        self._atlases: dict[float, MapTiles] = {}

    @staticmethod
    def _holds(map_tiles: MapTiles, size: Size) -> bool:
        spare = Size(2, 0) if map_tiles.projection.tiny else Size(10, 2)
        return (size - spare).region.contains_region(map_tiles.bounds.reset_offset)

    def _atlas_for(self, zoom: int) -> MapTiles:
        for rows in SCALES[zoom]:
            if rows not in self._atlases:
                self._atlases[rows] = MapTiles(self._chart, Projection(rows))
            if self._holds(self._atlases[rows], self.size):
                break
        return self._atlases[rows]

    def _rescale(self, pivot: Offset) -> None:
        before, self.map_tiles = self.map_tiles, self._atlas_for(self.zoom)
        ratio, (x, y) = self.map_tiles.projection.rows / before.projection.rows, self.window.offset + pivot
        self.centre = Offset(round(x * ratio), round(y * ratio)) - pivot + self._middle
