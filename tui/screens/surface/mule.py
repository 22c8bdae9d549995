"""The Multiple Use Labor Element, at three sizes."""

from tui.look.inks import Blend, Colour, Ink
from tui.widgets.canvas import Canvas
from tui.widgets.surface_art import Patch, Pixels, Sprite, stamp

# The hide, its shaded parts, the outfit on its back and an eye.
SPRITES: tuple[Sprite, ...] = (
    (
        "        # #  ",
        "        #### ",
        "  ooo   ##e##",
        "  ooo   #####",
        "+########+   ",
        "+########+   ",
        " ########    ",
        " #+    #+    ",
        " # +   # +   ",
        " # +   # +   ",
    ),
    (
        "    # ",
        "oo  ##",
        "##### ",
        "#+ #+ ",
        "#  #  ",
    ),
)
HEAD, BODY = "▐▙", "▛▀▜"


def mule_pixels(patch: Patch, ink: Colour) -> Pixels:
    """Returns a MULE standing on the tile's bottom row of text."""
    floor = patch.height - 2
    sprite = next((s for s in SPRITES if len(s[0]) + 2 <= patch.width and len(s) < floor), SPRITES[-1])
    inks: dict[str, Colour] = {"#": ink, "+": Blend(ink, Ink.PAPER, 0.4), "o": Ink.TEXT, "e": Ink.PAPER}
    return stamp(sprite, inks, (patch.width - len(sprite[0])) // 2, floor - len(sprite))


def sketch_mule(tile: Canvas, letter: str, ink: Colour) -> None:
    left, top = (tile.width - 4) // 2, tile.height - 3
    tile.glyphs(left + 2, top, HEAD, ink)
    tile.glyphs(left, top + 1, BODY, ink)
    tile.glyphs(left + 3, top + 1, letter, ink, bold=True)
