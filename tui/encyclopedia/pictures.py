"""The picture beside an entry, where the game has one."""

from collections.abc import Callable

from engine.base.field_types import COLUMNS, ROWS
from engine.rules.model import Rules
from tui.encyclopedia.entry import Entry
from tui.look import Depth
from tui.widgets.canvas import Canvas
from tui.widgets.planets import paint_face
from tui.widgets.stars import variety
from tui.widgets.surface_art import SOIL, Patch, art_of, paint_pixels

Picture = Callable[[Canvas], None]


def _face(rules: Rules, kind: str) -> Picture:
    return lambda canvas: paint_face(
        canvas, rules, kind, variety(kind) & ~3, canvas.look.depth is Depth.TRUECOLOR
    )


def _ground(letter: str) -> Picture:
    def paint(canvas: Canvas) -> None:
        tile = canvas.sub(0, 0, min(canvas.width, 20), min(canvas.height, 6))
        art, patch = (
            art_of(letter),
            Patch(COLUMNS + 1, tile.width, 2 * tile.height, f".{letter}".ljust(COLUMNS, ".") * ROWS),
        )
        paint_pixels(tile, art.pixels(patch), art.floor(SOIL))

    return paint


def picture_of(rules: Rules, entry: Entry) -> Picture | None:
    """Returns the entry's picture, if it has one. It fills a canvas twice as wide as it is high."""
    key = entry.key.partition(".")[2]
    match entry.table:
        case "planet_types":
            return _face(rules, key)
        case "races" if rules.races[key].playable:
            return _face(rules, rules.races[key].home or rules.home.planet)
        case "terrains":
            return _ground(rules.terrains[key].letter)
    return None
