"""Which part of the map is in view, and how close."""

from math import ceil

from textual.geometry import Offset, Region, Size

from engine.galaxy.chart import Chart
from tui.screens.star_map.map_tiles import MapTiles
from tui.screens.star_map.projection import Projection, StarRows

FARTHEST, USUAL, CLOSEST = 0, 2, 3
# The farthest zoom takes the first of its scales that holds all that is known.
SCALES = ((1.5, 1.25, 1, 0.75, 0.625, 0.5), (2,), (3,), (5,))
MARGIN = Offset(9, 3)
# From star to star: the least margin, the share of the window to show ahead, and the most to scroll for that.
TIGHT, AHEAD, STRIDE = Offset(5, 1), 0.35, Offset(18, 3)
TALL = 24  # rows of map, from which it opens at the closest zoom if that holds all that is known
# A fitted map takes the largest of these that holds, down and across apart, so that it fills its window.
FILLING_ROWS = (4, 3, 2.5, 2, 1.5, 1.25, 1, 0.75, 0.625, 0.5)
FILLING_ACROSS = (2.75, 2.5, 2.25, 2, 1.75, 1.5, 1.25, 1, 0.75, 0.625, 0.5)
MOST_STRETCH = 2
ROOMY = 1.5  # the least scale that a fitted map takes before it goes to the farthest zoom


class Camera:
    """The part of the map in view. It scrolls in short strides, since what comes into view is sent."""

    def __init__(self, chart: Chart, system: int) -> None:
        self.zoom, self.size = USUAL, Size()
        self._fitted = self._fills = False
        self._survey(chart)
        self.map_tiles = self._atlas_for(self.zoom)
        self.centre = self.map_tiles.place(system)
        self._followed: tuple[int, Size] | None = None
        self._is_stepping = False
        self._room = Size()

    @property
    def window(self) -> Region:
        return self.size.region.translate(self.centre - self._middle)

    @property
    def _middle(self) -> Offset:
        return Offset(self.size.width // 2, self.size.height // 2)

    def catch_up(self, chart: Chart, room: Size) -> None:
        """Fits the map to `room` when it opens, and keeps it so until the player pans or zooms."""
        is_new, has_grown = not self._room, len(chart.systems) > len(self._chart.systems)
        showed_all = self.window.contains_region(self.map_tiles.bounds)
        if chart is not self._chart:
            self._survey(chart)
        if is_new or (self._fills and self._fitted and (has_grown or room != self._room)):
            self._open(room)
        elif has_grown and showed_all:
            self._take_in_discoveries(room)
        self._room = room

    def _open(self, room: Size) -> None:
        """A galaxy too large for any zoom to hold opens close up instead."""
        self.fit(room)
        if not self._filling(room):
            self.zoom, self._fitted, self._fills = USUAL, False, False
        elif room.height < TALL:
            self.zoom = min(self.zoom, USUAL)

    def frame(self, size: Size, selected: int) -> None:
        """Catches up with the window and the selected star, before each painting."""
        self.size = size
        self._rescale(self._middle)
        if self._fitted and (self._filling(size) if self._fills else self._holds(self.map_tiles, size)):
            bounds = self.map_tiles.bounds
            self.centre = bounds.offset + Offset(bounds.width // 2, bounds.height // 2)
        elif self._is_stepping:
            self._keep_up_with(self.map_tiles.place(selected))
        elif self._followed != (selected, size):
            self._bring_into_view(self.map_tiles.place(selected))
        self.stay(selected)
        reach = self.map_tiles.bounds.grow((size.height // 2, size.width // 2) * 2)
        self.centre = (self.centre - reach.offset).clamp(*reach.size) + reach.offset

    def _beyond(self, cell: Offset, margin: Offset) -> Offset:
        """Returns the least scroll that leaves this margin round the cell."""
        inner = self.window.shrink((margin.y, margin.x) * 2)
        beyond = cell - inner.offset
        return beyond - beyond.clamp(*inner.size)

    def _bring_into_view(self, cell: Offset) -> None:
        """Scrolls until the cell is clear of the edge. One that is far away is put in the middle."""
        beyond = self._beyond(cell, MARGIN)
        is_near = abs(beyond.x) < self._middle.x and abs(beyond.y) < self._middle.y
        self.centre = self.centre + beyond if is_near else cell

    def _keep_up_with(self, cell: Offset) -> None:
        """Scrolls a little to show what lies ahead of a step, so that the next seldom needs a long scroll.

        It goes either across or down if it can, since the two together send most of the screen again.
        """
        needed = self._beyond(cell, TIGHT)
        ahead = self._beyond(cell, Offset(int(self.size.width * AHEAD), int(self.size.height * AHEAD)))
        known = self.map_tiles.bounds.grow((MARGIN.y, MARGIN.x) * 2)
        before, after = known.offset - self.window.offset, known.bottom_right - self.window.bottom_right
        across, down = (
            max(needs, min(max(wants, min(0, least), -stride), max(0, most), stride), key=abs)
            for needs, wants, least, most, stride in zip(needed, ahead, before, after, STRIDE, strict=True)
        )
        if needed.x or (not needed.y and abs(across) * STRIDE.y > abs(down) * STRIDE.x):
            self.centre += Offset(across if not needed.y else needed.x, needed.y)
        else:
            self.centre += Offset(0, down)

    def stay(self, selected: int) -> None:
        """Does not move for this star, however near the edge it is."""
        self._followed, self._is_stepping = (selected, self.size), False

    def follow(self) -> None:
        """Brings the selected star into view at the next painting."""
        self._followed = None

    def step_from(self, system: int) -> None:
        """Takes the next selection as a step from this star, if that is in view."""
        self._is_stepping = self.window.contains(*self.map_tiles.place(system))

    def pan(self, by: Offset) -> None:
        self.centre += by
        self._fitted = False

    def look_at(self, system: int) -> None:
        self.pan(self.map_tiles.place(system) - self.centre)

    def zoom_by(self, step: int, pivot: Offset) -> None:
        """Zooms, keeping what is at the cell `pivot` in place. The farthest zoom shows all that it can."""
        zoom = max(FARTHEST, min(CLOSEST, self.zoom + step))
        if step > 0 and self._fills and zoom < USUAL and self.map_tiles.projection.across >= SCALES[zoom][0]:
            zoom = USUAL  # the next would be no closer than the fitted map
        self._fills = self._fills and zoom == self.zoom
        self.zoom, self._fitted = zoom, zoom == FARTHEST or self._fills
        self._rescale(pivot)

    def fit(self, size: Size) -> None:
        """Takes the closest zoom at which a window of this size holds all that is known."""
        holding = (
            zoom for zoom in (CLOSEST, USUAL) if self._holds(self._tiles(Projection(*SCALES[zoom])), size)
        )
        filling = self._filling(size)
        is_roomy = filling and min(filling.rows, filling.across) >= ROOMY
        self.zoom, self._fitted, self._fills = next(holding, FARTHEST + bool(is_roomy)), True, True
        self.follow()

    def _filling(self, size: Size) -> Projection | None:
        """Returns the projection that fills most of a window with all that is known, if any holds it."""
        wide, tall = self._extent
        rows = next(
            (rows for rows in FILLING_ROWS if ceil(rows * tall) + 1 + 2 * (rows >= 1) <= size.height), 0
        )
        fitting = (x for x in FILLING_ACROSS if ceil(x * wide) + (11 if x >= 1 else 3) <= size.width)
        if not (across := next((x for x in fitting if x <= MOST_STRETCH * rows), 0)):
            return None
        rows = next(fewer for fewer in FILLING_ROWS if fewer <= min(rows, MOST_STRETCH * across))
        return Projection(rows, across / rows)

    def _take_in_discoveries(self, size: Size) -> None:
        """Draws back if a new star would be out of sight, but never to the farthest zoom."""
        if not self.window.contains_region(self._atlas_for(self.zoom).bounds):
            zooms = range(FARTHEST + 1, self.zoom + 1)
            if holding := [zoom for zoom in zooms if self._holds(self._atlas_for(zoom), size)]:
                self.zoom, self._fitted = max(holding), True

    def _survey(self, chart: Chart) -> None:
        self._chart, self.stars = chart, StarRows(chart.systems.values())
        self._atlases: dict[Projection, MapTiles] = {}
        cells = [Region(*Projection(1).place(system), 0, 0) for system in chart.systems.values()]
        self._extent = Region.from_union(cells).size

    def _tiles(self, projection: Projection) -> MapTiles:
        if projection not in self._atlases:
            self._atlases[projection] = MapTiles(self._chart, projection)
        return self._atlases[projection]

    @staticmethod
    def _holds(map_tiles: MapTiles, size: Size) -> bool:
        spare = Size(2, 0) if map_tiles.projection.tiny else Size(10, 2)
        return (size - spare).region.contains_region(map_tiles.bounds.reset_offset)

    def _atlas_for(self, zoom: int) -> MapTiles:
        if self._fills and zoom < USUAL and (filling := self._filling(self.size)):
            return self._tiles(filling)
        for rows in SCALES[zoom]:
            if self._holds(map_tiles := self._tiles(Projection(rows)), self.size):
                break
        return map_tiles

    def _rescale(self, pivot: Offset) -> None:
        before, self.map_tiles = self.map_tiles.projection, self._atlas_for(self.zoom)
        after, (x, y) = self.map_tiles.projection, self.window.offset + pivot
        scaled = Offset(round(x * after.across / before.across), round(y * after.rows / before.rows))
        self.centre = scaled - pivot + self._middle
