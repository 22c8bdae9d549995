"""The cells that each empire claims on the map, and the borders between them."""

from functools import lru_cache
from itertools import product
from math import ceil, hypot

from textual.geometry import Region

from tui.look.inks import Blend, Colour, Ink
from tui.screens.star_map.holders import COLONY_MARK, Holder
from tui.screens.star_map.map_tiles import MapTiles
from tui.screens.star_map.projection import Projection
from tui.screens.star_map.signs import BORDER_MARK, FRONT_MARK
from tui.widgets.canvas import Canvas
from tui.widgets.spans import Span

REACH, RIM = 0.8, 0.72  # of a hex, and of that reach

_Cell = tuple[int, int]


@lru_cache(maxsize=16)
def _claim(projection: Projection) -> list[tuple[int, int, float]]:
    """Returns the steps across and down to the cells round a star, each with its distance as a share of the
    reach.
    """
    across, down = max(2.5, 4 * projection.across * REACH), max(1.3, 1.25 * projection.rows * REACH)
    steps = product(range(-ceil(across), ceil(across)), range(-ceil(down), ceil(down)))
    return [(x, y, out) for x, y in steps if (out := hypot(x / across, y / down)) < 1]


def _claimed(
    map_tiles: MapTiles, window: Region, held: dict[int, Holder]
) -> dict[_Cell, tuple[float, Holder]]:
    nearest: dict[_Cell, tuple[float, Holder]] = {}
    left, top, right, bottom = window.corners
    for system, (star_x, star_y) in map_tiles.stars_in(map_tiles.around(window)):
        if (holder := held.get(system.id)) and holder.hatch:
            for across, down, out in _claim(map_tiles.projection):
                x, y = cell = star_x + across, star_y + down
                if (
                    left <= x < right
                    and top <= y < bottom
                    and (cell not in nearest or out < nearest[cell][0])
                ):
                    nearest[cell] = out, holder
    return nearest


@lru_cache(maxsize=256)
def _wash(hue: Ink, smooth: bool) -> tuple[Colour, Colour]:
    """Returns the ink and the paper.

    There is only one shade, since every ink has to be sent again for each paper that it lies on.
    At 256 colours every tint is harsh, so there only the hatching has a hue.
    """
    if smooth:
        return Blend(Ink.PAPER, hue, 0.55), Blend(Ink.PAPER, hue, 0.14)
    return Blend(Ink.PAPER, hue, 0.7), Ink.PANEL


def paint_territory(
    canvas: Canvas, map_tiles: MapTiles, window: Region, held: dict[int, Holder], smooth: bool
) -> None:
    # A wash with a hue says as much in fewer bytes, and hatching may pass for lanes and ships.
    is_plain = smooth and canvas.look.theme != "colour-blind"
    has_hatching = not (is_plain or map_tiles.projection.tiny or canvas.look.ascii)
    claimed = _claimed(map_tiles, window, held)
    for (x, y), (out, holder) in claimed.items():
        hatched = out > RIM and not (x + y) % 2 and has_hatching
        ink, paper = _wash(holder.ink, smooth)
        canvas.glyphs(x - window.x, y - window.y, holder.hatch if hatched else " ", ink, on=paper)
        if edge := _edge(holder, [claimed[cell][1] for cell in ((x + 1, y), (x, y + 1)) if cell in claimed]):
            canvas.text(
                x - window.x, y - window.y, edge, on=Ink.BAD.tint if edge is FRONT_MARK else None, width=1
            )


def _edge(holder: Holder, beside: list[Holder]) -> Span | None:
    """Returns the sign for a cell where two empires' space meets: a front if the player is at war there."""
    others = [other for other in beside if other != holder]
    for pair in ((holder, other) for other in others):
        if any(side.emblem is COLONY_MARK for side in pair) and any(side.at_war for side in pair):
            return FRONT_MARK
    return BORDER_MARK if others else None
