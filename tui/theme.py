"""The game's colours. Screens name a role; a palette says what the role looks like."""

from dataclasses import dataclass
from enum import StrEnum, auto
from functools import lru_cache
from typing import Any, NamedTuple

from rich.style import Style
from textual.app import App
from textual.color import Color
from textual.theme import Theme

TINT = 0.2


class Ink(StrEnum):
    TEXT = auto()
    DIM = auto()
    FAINT = auto()
    BRIGHT = auto()
    ACCENT = auto()
    GOOD = auto()
    WARN = auto()
    BAD = auto()
    BORDER = auto()
    FOCUS = auto()
    PAPER = auto()
    PANEL = auto()
    SELECTED = auto()
    RED = auto()
    ORANGE = auto()
    AMBER = auto()
    GREEN = auto()
    TEAL = auto()
    CYAN = auto()
    BLUE = auto()
    VIOLET = auto()
    PINK = auto()
    SAND = auto()
    BROWN = auto()
    ICE = auto()
    GREY = auto()

    @property
    def tint(self) -> "Blend":
        """A faint wash of this ink, fit for a background."""
        return Blend(Ink.PAPER, self, TINT)


class Blend(NamedTuple):
    """The colour `amount` (0 to 1) of the way from `start` to `end`, for gradients and shading."""

    start: "Colour"
    end: "Colour"
    amount: float


Colour = Ink | Blend


class Swatch(NamedTuple):
    """An ink in truecolor, then it and its tint picked by hand from the 256 colours."""

    exact: str
    coarse: str
    coarse_tint: str = "#262626"


@dataclass(frozen=True, eq=False)
class Palette:
    name: str
    swatches: dict[Ink, Swatch]

    def resolve(self, colour: Colour, truecolor: bool) -> Color:
        if isinstance(colour, Ink):
            swatch = self.swatches[colour]
            return Color.parse(swatch.exact if truecolor else swatch.coarse)
        start, end, amount = colour
        if not truecolor and isinstance(end, Ink) and colour == end.tint:
            return Color.parse(self.swatches[end].coarse_tint)
        return self.resolve(start, truecolor).blend(self.resolve(end, truecolor), amount)

    def theme(self, truecolor: bool) -> Theme:
        """The same colours for Textual's own widgets."""
        hexes = {ink: self.resolve(ink, truecolor).hex for ink in Ink}
        return Theme(
            name=self.name,
            primary=hexes[Ink.FOCUS],
            accent=hexes[Ink.ACCENT],
            success=hexes[Ink.GOOD],
            warning=hexes[Ink.WARN],
            error=hexes[Ink.BAD],
            foreground=hexes[Ink.TEXT],
            background=hexes[Ink.PAPER],
            surface=hexes[Ink.PANEL],
            panel=hexes[Ink.SELECTED],
            variables={
                "block-cursor-background": hexes[Ink.SELECTED],
                "block-cursor-blurred-background": hexes[Ink.SELECTED],
                "block-cursor-foreground": hexes[Ink.BRIGHT],
            },
        )


DEEP_SPACE = Palette(
    "deep-space",
    {
        Ink.TEXT: Swatch("#c8d1e0", "#d0d0d0"),
        Ink.DIM: Swatch("#8793aa", "#949494"),
        Ink.FAINT: Swatch("#525e77", "#626262"),
        Ink.BRIGHT: Swatch("#f4f7fc", "#ffffff"),
        Ink.ACCENT: Swatch("#62d0f5", "#5fd7ff"),
        Ink.GOOD: Swatch("#7edc96", "#87d787"),
        Ink.WARN: Swatch("#f5c462", "#ffd75f"),
        Ink.BAD: Swatch("#ff707a", "#ff5f5f", "#5f0000"),
        Ink.BORDER: Swatch("#333e56", "#444444"),
        Ink.FOCUS: Swatch("#4f93c9", "#5f87af"),
        Ink.PAPER: Swatch("#0a0d15", "#080808"),
        Ink.PANEL: Swatch("#141a28", "#1c1c1c"),
        Ink.SELECTED: Swatch("#22324f", "#303030"),
        Ink.RED: Swatch("#f2686b", "#ff5f5f", "#5f0000"),
        Ink.ORANGE: Swatch("#fa9858", "#ff875f", "#5f0000"),
        Ink.AMBER: Swatch("#f7cf66", "#ffd75f", "#5f5f00"),
        Ink.GREEN: Swatch("#85d36e", "#87d75f", "#005f00"),
        Ink.TEAL: Swatch("#4ccfb0", "#5fd7af", "#005f5f"),
        Ink.CYAN: Swatch("#62d8ef", "#5fd7ff", "#005f5f"),
        Ink.BLUE: Swatch("#6499fa", "#5f87ff", "#00005f"),
        Ink.VIOLET: Swatch("#ad8cfa", "#af87ff", "#5f0087"),
        Ink.PINK: Swatch("#f58ac8", "#ff87d7", "#5f005f"),
        Ink.SAND: Swatch("#dcc394", "#d7af87", "#3a3a3a"),
        Ink.BROWN: Swatch("#b3835f", "#af875f"),
        Ink.ICE: Swatch("#c2e4f7", "#afd7ff", "#3a3a3a"),
        Ink.GREY: Swatch("#9aa0ab", "#9e9e9e"),
    },
)
PALETTES = {DEEP_SPACE.name: DEEP_SPACE}


@lru_cache(maxsize=8192)
def cell_style(palette: Palette, truecolor: bool, ink: Colour, paper: Colour, bold: bool) -> Style:
    return Style(
        color=palette.resolve(ink, truecolor).rich_color,
        bgcolor=palette.resolve(paper, truecolor).rich_color,
        bold=bold or None,
    )


def wear(app: App[Any], palette: Palette = DEEP_SPACE) -> None:
    """Dress the app in a palette, at the colour depth of its terminal. Only before it runs."""
    app.register_theme(palette.theme(has_truecolor(app)))
    # Assigning `app.theme` would parse every style and lay the first screen out a second time.
    app.set_reactive(App.theme, palette.name)
    app.stylesheet.set_variables(app.get_css_variables())


def has_truecolor(app: App[Any]) -> bool:
    return app.console.color_system == "truecolor"
