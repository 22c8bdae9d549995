"""The small figures that stand for units in the picture of a battle. All of them face right."""

from enum import Enum, auto

from engine.rules.war import HullClass
from tui.look.inks import Blend, Colour, Ink
from tui.widgets.canvas import Canvas


class Fate(Enum):
    FIGHTING = auto()
    CRIPPLED = auto()
    DESTROYED = auto()
    WAITING = auto()


# A figure of one row, and one of two. `#` is hull, and `+` is a bright part.
_PIXELS = {
    HullClass.LIGHT: (("# ", "#+"), ("# ", "#+", "  ", "  ")),
    HullClass.MIDDLING: (("##  ", "###+"), ("#    ", "####+", "##   ", "     ")),
    HullClass.HEAVY: (("###+ ", "#####"), (" ##+   ", "######+", "#####  ", "       ")),
    HullClass.CARRIER: (("++++", "### "), (" #    ", "++++++", "##### ", "      ")),
    HullClass.FLIGHT: (("+", " "), ("# ", " +", "# ", "  ")),
    HullClass.BASE: (("#+#", "###"), (" #+# ", "#####", " ### ", "     ")),
    HullClass.TROOPS: (("+", "#"), ("+ ", "##", "# ", "  ")),
    HullClass.CONVOY: (("##+", "## "), ("## # ", "####+", "## # ", "     ")),
}
_LETTERS = {
    HullClass.LIGHT: ">",
    HullClass.MIDDLING: "=>",
    HullClass.HEAVY: "[##>",
    HullClass.CARRIER: "[__]",
    HullClass.FLIGHT: "^",
    HullClass.BASE: "(O)",
    HullClass.TROOPS: "i",
    HullClass.CONVOY: "oo",
}
_MIRROR = str.maketrans("<>[]()", "><][)(")
# Without pixels there may be no colour either, so each fate has a sign of its own.
SIGNS = {Fate.CRIPPLED: "/", Fate.DESTROYED: "x", Fate.WAITING: "."}


def fate_ink(fate: Fate, hue: Ink) -> Ink:
    return {Fate.CRIPPLED: Ink.WARN, Fate.DESTROYED: Ink.BAD, Fate.WAITING: Ink.FAINT}.get(fate, hue)


def figure_width(canvas: Canvas, hull: HullClass, rows: int) -> int:
    """Returns the columns that one figure takes, with the gap after it."""
    return 1 + len(_PIXELS[hull][rows - 1][0] if canvas.look.has_pixels else _LETTERS[hull])


def paint_figure(canvas: Canvas, hull: HullClass, fate: Fate, hue: Ink, faces_left: bool) -> None:
    """Paints one figure, on a canvas of its size."""
    ink = fate_ink(fate, hue)
    if not canvas.look.has_pixels:
        art = SIGNS[fate] * canvas.width if fate in SIGNS else _LETTERS[hull]
        canvas.glyphs(0, 0, art[::-1].translate(_MIRROR) if faces_left else art, ink)
        return
    rows = _PIXELS[hull][canvas.height - 1]
    bright = Blend(ink, Ink.BRIGHT, 0.6) if fate is Fate.FIGHTING else ink

    def shade(x: int, y: int) -> Colour | None:
        pixel = rows[y][-1 - x if faces_left else x]
        is_holed = fate is Fate.DESTROYED and canvas.width > 2 and (x + y) % 2 == 1
        return None if pixel == " " or is_holed else bright if pixel == "+" else ink

    canvas.pixels(shade)
