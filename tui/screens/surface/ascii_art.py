"""The ground and the MULE in plain characters, at any size of tile."""

from tui.look.inks import Colour, Ink
from tui.widgets.canvas import Canvas
from tui.widgets.surface_art import GRASS, Art, Cover, Mountain, Patch, River, Sprite, Town

# Each list starts with its largest picture. The outfit's letter goes in place of the @.
MULES: tuple[Sprite, ...] = (
    ("       /|  ", "  [@]_/ o\\ ", ",/     /`-'", " |_|-|_|   ", " / | / |   "),
    ("     /| ", ",[@]/o_)", " |---|  ", " /\\  /\\ "),
    ("   /|", ",[@]o)", " /\\/\\"),
    ("[@]>",),
)
STORES: tuple[Sprite, ...] = (
    ("     |>    ", "  ___|___  ", " /_______\\ ", "/_/_/_\\_\\_\\", " |[] _ []| ", " |__| |__| "),
    ("  _|>__ ", " /_____\\", " |[] []|", " |__n__|"),
    ("  ___  ", " /___\\ ", " |_n_| "),
    ("/^^^\\", "|_n_|"),
    ("/_n_\\",),
)
PEAKS: tuple[Sprite, ...] = (("  /\\  ", " /^^\\ ", "/    \\"), (" /\\ ", "/  \\"), ("/\\",))


def _fitting(sprites: tuple[Sprite, ...], width: int, height: int) -> Sprite:
    return next((s for s in sprites if max(map(len, s)) <= width and len(s) <= height), sprites[-1])


def _stamp(tile: Canvas, left: int, top: int, sprite: Sprite, ink: Colour) -> None:
    """Draws a sprite over what lies behind it, except for the blanks at the ends of its rows."""
    for y, row in enumerate(sprite, top):
        tile.glyphs(left + len(row) - len(row.lstrip()), y, row.strip(), ink, bold=True)


def _stand(tile: Canvas, sprite: Sprite, ink: Colour) -> None:
    """Draws a sprite in the middle of the tile, standing on the row of the label."""
    _stamp(tile, (tile.width - max(map(len, sprite))) // 2, tile.height - 1 - len(sprite), sprite, ink)


def draw_mule(tile: Canvas, letter: str, ink: Colour) -> None:
    sprite = _fitting(MULES, tile.width - 2, tile.height - 2)
    _stand(tile, tuple(row.replace("@", letter) for row in sprite), ink)


def draw_ground(tile: Canvas, art: Art, patch: Patch, ground: Colour) -> None:
    tile.fill(ground)
    if isinstance(art, Town):
        _stand(tile, _fitting(STORES, tile.width, tile.height - 1), Ink.SAND)
    elif isinstance(art, Mountain):
        _draw_peaks(tile, art.peaks)
    elif isinstance(art, River):
        _draw_water(tile, art, patch)
    elif isinstance(art, Cover) or art.badge:
        art.sketch(tile, patch, ground)
    else:
        for glyph, ink in ((".", Ink.FAINT), ('"', GRASS)):
            for x, y in patch.scatter(1 + tile.width * tile.height // 40, glyph):
                # Off the label's row, where it would pass for a decimal point.
                tile.glyphs(x, min(y // 2, tile.height - 2), glyph, ink)


def _draw_peaks(tile: Canvas, peaks: int) -> None:
    """Draws a mountain's peaks. The third stands behind the others."""
    sprite = _fitting(PEAKS, (tile.width - 2) // min(2, peaks), tile.height - 2 - (peaks > 2))
    half, top = len(sprite), (tile.height - len(sprite) + (peaks > 2 and tile.height > 3)) // 2
    for aside, lift in (((0, 0),), ((-1, 0), (1, 0)), ((0, 1), (-1, 0), (1, 0)))[peaks - 1]:
        left = tile.width // 2 + (aside - 1) * half
        _stamp(tile, left, top - lift * max(1, half - 1), sprite, Ink.BRIGHT if lift else Ink.SAND)


def _draw_water(tile: Canvas, river: River, patch: Patch) -> None:
    water = {point for point, colour in river.pixels(patch).items() if colour != GRASS}
    for x, y in water:
        if y % 2:
            tile.glyphs(
                x, y // 2, " ~~"[(x + y // 2) % 3], Ink.BLUE if y % 4 == 1 else Ink.ICE, on=river.wash
            )
