"""What lies behind the stars: sky, territory and lanes. It is kept until the map moves."""

from functools import lru_cache

from textual.geometry import Region

from tui.look import Look
from tui.screens.star_map.ascii_lanes import ruled_lanes_in
from tui.screens.star_map.map_tiles import MapTiles
from tui.screens.star_map.roster import Roster
from tui.screens.star_map.territory import paint_territory
from tui.widgets.canvas import Canvas, Painting
from tui.widgets.sky import paint_sky


@lru_cache(maxsize=1)
def _backdrop(map_tiles: MapTiles, window: Region, roster: Roster, smooth: bool, look: Look) -> Painting:
    canvas = Canvas.blank(*window.size, look=look)
    if not (map_tiles.projection.tiny or look.ascii):  # where its specks would pass for stars, or for lanes
        paint_sky(canvas, window.offset, sparse=True)
    paint_territory(canvas, map_tiles, window, roster.holders, smooth)
    left, top, right, bottom = window.corners
    for (x, y), (glyph, ink) in (
        ruled_lanes_in(map_tiles, window) if look.ascii else map_tiles.lanes_in(window)
    ):
        if left <= x < right and top <= y < bottom:
            canvas.glyphs(x - left, y - top, glyph, ink)
    return canvas.painting


def paint_backdrop(canvas: Canvas, map_tiles: MapTiles, window: Region, roster: Roster, smooth: bool) -> None:
    kept, painting = _backdrop(map_tiles, window, roster, smooth, canvas.look), canvas.painting
    left, top, right, bottom = canvas.clip.corners
    for y in range(top, bottom):
        painting.glyphs[y][left:right] = kept.glyphs[y - top][: right - left]
        painting.pens[y][left:right] = kept.pens[y - top][: right - left]
        painting.papers[y][left:right] = kept.papers[y - top][: right - left]
