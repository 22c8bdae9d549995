"""What each ink looks like in each theme: in truecolor, among 256 colours and among 16."""

from collections import Counter
from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple

from rich.color import Color, blend_rgb
from rich.color_triplet import ColorTriplet

from tui.look.inks import Blend, Colour, Ink

# Among 16 colours a blend has three strengths. These are the least shares of ink for the upper two.
HALF_TONE, FULL_TONE = 0.34, 0.62


class Ansi(IntEnum):
    BLACK = 0
    MAROON = 1
    GREEN = 2
    OLIVE = 3
    NAVY = 4
    PURPLE = 5
    TEAL = 6
    SILVER = 7
    GREY = 8
    RED = 9
    LIME = 10
    YELLOW = 11
    BLUE = 12
    PINK = 13
    AQUA = 14
    WHITE = 15


class Swatch(NamedTuple):
    """An ink at each depth, with its tint among the 256 colours and its half tone among the 16."""

    exact: str
    many: int
    few: Ansi
    tint: int | None = None
    half: Ansi = Ansi.GREY


@dataclass(frozen=True, eq=False)
class Palette:
    """A theme's colours. Text uses `inks`, and pictures and backgrounds use `paints` where those differ.

    On light paper a hue that is dark enough to read is too muddy for a planet, and a picture that is blended
    towards the paper to darken it needs a `shadow` instead.
    """

    title: str
    inks: dict[Ink, Swatch]
    grey_tint: int
    paints: dict[Ink, Swatch] = field(default_factory=dict)
    shadow: str | None = None

    @property
    def is_dark(self) -> bool:
        return self.shadow is None

    def _swatch(self, ink: Ink, painted: bool) -> Swatch:
        return self.paints[ink] if painted and ink in self.paints else self.inks[ink]

    def _mix(self, blend: Blend, start: ColorTriplet, end: ColorTriplet, painted: bool) -> ColorTriplet:
        if painted and self.shadow and blend.end is Ink.PAPER:
            end = Color.parse(self.shadow).get_truecolor()
        return blend_rgb(start, end, min(1, max(0, blend.amount)))

    def exact(self, colour: Colour, painted: bool = False) -> ColorTriplet:
        if isinstance(colour, Ink):
            return Color.parse(self._swatch(colour, painted).exact).get_truecolor()
        return self._mix(colour, self.exact(colour.start, painted), self.exact(colour.end, painted), painted)

    def many(self, colour: Colour, painted: bool = False) -> Color:
        """Returns the colour among 256. A blend that was not picked by hand gets the nearest one."""
        if isinstance(colour, Ink):
            return Color.from_ansi(self._swatch(colour, painted).many)
        if isinstance(colour.end, Ink) and colour == colour.end.tint:
            return Color.from_ansi(self._swatch(colour.end, True).tint or self.grey_tint)
        start, end = (self.many(part, painted).get_truecolor() for part in (colour.start, colour.end))
        return Color.from_triplet(self._mix(colour, start, end, painted))

    def few(self, colour: Colour, painted: bool = False) -> Ansi:
        """Returns the colour among 16.

        A blend becomes its chief ink, and a thin wash vanishes unless it is text.
        """
        if isinstance(colour, Ink):
            return self._swatch(colour, painted).few
        shares = _shares(colour)
        strength = 1 - shares.pop(Ink.PAPER, 0) / WHOLE
        if strength < HALF_TONE:
            return self.inks[Ink.PAPER if painted else Ink.FAINT].few
        # A highlight should not hide the hue that it lies on.
        shares[Ink.BRIGHT] = shares[Ink.BRIGHT] * 2 // 3
        chief = self._swatch(shares.most_common(1)[0][0], painted)
        return chief.half if painted and strength < FULL_TONE else chief.few


WHOLE = 1000


def _shares(colour: Colour, whole: int = WHOLE) -> Counter[Ink]:
    if isinstance(colour, Ink):
        return Counter({colour: whole})
    end = round(whole * colour.amount)
    return _shares(colour.start, whole - end) + _shares(colour.end, end)


# Most of its hues are exactly among the 256 colours, so even in truecolor they go by their short numbers.
DARK = Palette(
    "Dark",
    {
        Ink.TEXT: Swatch("#c8d1e0", 252, Ansi.SILVER),
        Ink.DIM: Swatch("#909cb3", 247, Ansi.TEAL),
        Ink.FAINT: Swatch("#56637d", 242, Ansi.GREY),
        Ink.BRIGHT: Swatch("#ffffff", 231, Ansi.WHITE, half=Ansi.SILVER),
        Ink.ACCENT: Swatch("#5fd7ff", 81, Ansi.AQUA, half=Ansi.TEAL),
        Ink.GOOD: Swatch("#87d787", 114, Ansi.LIME, half=Ansi.GREEN),
        Ink.WARN: Swatch("#ffd75f", 221, Ansi.YELLOW, half=Ansi.OLIVE),
        Ink.BAD: Swatch("#ff5f5f", 203, Ansi.RED, 52, Ansi.MAROON),
        Ink.BORDER: Swatch("#333e56", 238, Ansi.GREY),
        Ink.FOCUS: Swatch("#4f93c9", 67, Ansi.BLUE, half=Ansi.NAVY),
        Ink.PAPER: Swatch("#0a0d15", 232, Ansi.BLACK),
        Ink.PANEL: Swatch("#141a28", 234, Ansi.BLACK),
        Ink.SELECTED: Swatch("#22324f", 236, Ansi.NAVY),
        Ink.RED: Swatch("#ff5f5f", 203, Ansi.RED, 52, Ansi.MAROON),
        Ink.ORANGE: Swatch("#fa9858", 209, Ansi.OLIVE, 52, Ansi.MAROON),
        Ink.AMBER: Swatch("#ffd75f", 221, Ansi.YELLOW, 58, Ansi.OLIVE),
        Ink.GREEN: Swatch("#87d75f", 113, Ansi.LIME, 22, Ansi.GREEN),
        Ink.TEAL: Swatch("#5fd7af", 79, Ansi.TEAL, 23, Ansi.TEAL),
        Ink.CYAN: Swatch("#5fd7ff", 81, Ansi.AQUA, 23, Ansi.TEAL),
        Ink.BLUE: Swatch("#5f87ff", 69, Ansi.BLUE, 17, Ansi.NAVY),
        Ink.VIOLET: Swatch("#af87ff", 141, Ansi.PURPLE, 54, Ansi.PURPLE),
        Ink.PINK: Swatch("#ff87d7", 212, Ansi.PINK, 53, Ansi.PURPLE),
        Ink.SAND: Swatch("#d7af87", 180, Ansi.SILVER, 237),
        Ink.BROWN: Swatch("#af875f", 137, Ansi.MAROON, half=Ansi.MAROON),
        Ink.ICE: Swatch("#afd7ff", 153, Ansi.AQUA, 237, Ansi.TEAL),
        Ink.GREY: Swatch("#9aa0ab", 247, Ansi.SILVER),
    },
    grey_tint=235,
)

LIGHT = Palette(
    "Light",
    {
        Ink.TEXT: Swatch("#35323a", 236, Ansi.BLACK),
        Ink.DIM: Swatch("#635b52", 240, Ansi.NAVY),
        Ink.FAINT: Swatch("#908570", 244, Ansi.GREY),
        Ink.BRIGHT: Swatch("#14121a", 16, Ansi.BLACK),
        Ink.ACCENT: Swatch("#09608f", 25, Ansi.BLUE, 195, Ansi.AQUA),
        Ink.GOOD: Swatch("#1f6b35", 22, Ansi.GREEN, 194, Ansi.LIME),
        Ink.WARN: Swatch("#8a5200", 94, Ansi.PURPLE, 229, Ansi.PINK),
        Ink.BAD: Swatch("#b3202c", 124, Ansi.MAROON, 224, Ansi.RED),
        Ink.BORDER: Swatch("#c9bca0", 144, Ansi.GREY),
        Ink.FOCUS: Swatch("#33689e", 25, Ansi.BLUE, half=Ansi.AQUA),
        Ink.PAPER: Swatch("#f8f2e4", 230, Ansi.WHITE),
        Ink.PANEL: Swatch("#efe6d1", 255, Ansi.WHITE),
        Ink.SELECTED: Swatch("#cddfeb", 189, Ansi.AQUA),
        Ink.RED: Swatch("#b92d2d", 160, Ansi.RED),
        Ink.ORANGE: Swatch("#ad4a08", 130, Ansi.RED),
        Ink.AMBER: Swatch("#856200", 94, Ansi.MAROON),
        Ink.GREEN: Swatch("#38721a", 28, Ansi.GREEN),
        Ink.TEAL: Swatch("#00705f", 23, Ansi.TEAL),
        Ink.CYAN: Swatch("#006d8a", 24, Ansi.TEAL),
        Ink.BLUE: Swatch("#2757c4", 26, Ansi.BLUE),
        Ink.VIOLET: Swatch("#7040c0", 92, Ansi.PURPLE),
        Ink.PINK: Swatch("#b02a7c", 162, Ansi.PINK),
        Ink.SAND: Swatch("#7a643a", 58, Ansi.GREY),
        Ink.BROWN: Swatch("#7d4a2a", 95, Ansi.MAROON),
        Ink.ICE: Swatch("#456a86", 60, Ansi.NAVY),
        Ink.GREY: Swatch("#62666e", 242, Ansi.GREY),
    },
    grey_tint=254,
    paints={
        Ink.TEXT: Swatch("#b9b6b8", 250, Ansi.SILVER, half=Ansi.SILVER),
        Ink.BRIGHT: Swatch("#ffffff", 231, Ansi.SILVER, half=Ansi.SILVER),
        Ink.BORDER: Swatch("#dcd1b8", 187, Ansi.SILVER),
        Ink.RED: Swatch("#dc4a42", 167, Ansi.MAROON, 224, Ansi.RED),
        Ink.ORANGE: Swatch("#ec7d2c", 208, Ansi.RED, 223, Ansi.YELLOW),
        Ink.AMBER: Swatch("#e3a81c", 178, Ansi.OLIVE, 229, Ansi.YELLOW),
        Ink.GREEN: Swatch("#57a23c", 71, Ansi.GREEN, 194, Ansi.LIME),
        Ink.TEAL: Swatch("#1ba28a", 36, Ansi.TEAL, 158, Ansi.AQUA),
        Ink.CYAN: Swatch("#22a5c8", 38, Ansi.TEAL, 195, Ansi.AQUA),
        Ink.BLUE: Swatch("#3a74dc", 33, Ansi.NAVY, 153, Ansi.AQUA),
        Ink.VIOLET: Swatch("#8a5fdc", 98, Ansi.PURPLE, 189, Ansi.PINK),
        Ink.PINK: Swatch("#dc5ca5", 169, Ansi.PINK, 225, Ansi.PINK),
        Ink.SAND: Swatch("#c29c56", 179, Ansi.OLIVE, 223, Ansi.SILVER),
        Ink.BROWN: Swatch("#96623c", 137, Ansi.MAROON, 187, Ansi.OLIVE),
        Ink.ICE: Swatch("#7fb2d4", 110, Ansi.AQUA, 195, Ansi.SILVER),
        Ink.GREY: Swatch("#83878f", 245, Ansi.GREY, half=Ansi.SILVER),
    },
    shadow="#2e2838",
)

# Without red against green, two things are left to tell colours by: blue against yellow, and lightness.
COLOUR_BLIND = Palette(
    "Colour-blind",
    DARK.inks
    | {
        Ink.ACCENT: Swatch("#b9e6ff", 153, Ansi.WHITE, half=Ansi.SILVER),
        Ink.GOOD: Swatch("#5cb8ff", 75, Ansi.AQUA, 17, Ansi.TEAL),
        Ink.WARN: Swatch("#ffec70", 227, Ansi.YELLOW, half=Ansi.OLIVE),
        Ink.BAD: Swatch("#ff7a45", 202, Ansi.RED, 52, Ansi.MAROON),
        Ink.RED: Swatch("#ec6a4a", 203, Ansi.RED, 52, Ansi.MAROON),
        Ink.ORANGE: Swatch("#ffa51f", 214, Ansi.OLIVE, 52, Ansi.MAROON),
        Ink.AMBER: Swatch("#fff07a", 228, Ansi.YELLOW, 58, Ansi.OLIVE),
        Ink.GREEN: Swatch("#b4f5cf", 158, Ansi.AQUA, 22, Ansi.TEAL),
        Ink.TEAL: Swatch("#2fae8f", 36, Ansi.TEAL, 235, Ansi.TEAL),
        Ink.CYAN: Swatch("#8fe3ff", 123, Ansi.WHITE, 23, Ansi.TEAL),
        Ink.BLUE: Swatch("#6cb4ff", 75, Ansi.BLUE, 17, Ansi.NAVY),
        Ink.VIOLET: Swatch("#9470ff", 99, Ansi.PURPLE, 54, Ansi.PURPLE),
        Ink.PINK: Swatch("#f59ac8", 169, Ansi.PINK, 53, Ansi.PURPLE),
        Ink.SAND: Swatch("#dcc394", 179, Ansi.SILVER, 237),
    },
    grey_tint=235,
)

THEMES = {"dark": DARK, "light": LIGHT, "colour-blind": COLOUR_BLIND}
