"""The assay overlay's heat: a colour where the terminal has enough of them, and a texture elsewhere."""

from engine.base.amounts import FULL, UNIT
from engine.surface.heat import Heat
from tui.look import Depth, Look
from tui.look.inks import Blend, Colour, Ink
from tui.screens.surface.land import LEVEL_INKS, SHORT_LEVELS
from tui.widgets.spans import Span

SHADES = "·░▒▓█"  # by level
GLOWS = tuple(
    Blend(Ink.PAPER, ink, strength)
    for ink, strength in zip(
        (Ink.BLUE, Ink.BLUE, Ink.VIOLET, Ink.PINK, Ink.AMBER), (0, 0.36, 0.62, 0.85, 1), strict=True
    )
)
HAZE = Blend(Ink.PAPER, Ink.GREY, 0.3)
MOST_HAZE = 0.6
COLD = Heat(0, FULL, certain=True)  # where nothing can be mined


def glows(look: Look) -> bool:
    return look.has_pixels and look.depth is not Depth.FEW


def glow(heat: Heat, look: Look) -> Colour:
    """Returns the expected level's colour, greyed by however much it is in doubt."""
    if not look.has_gradients:  # the shades between would stray to other hues
        return GLOWS[heat.level] if heat.level or heat.certain else HAZE
    level, part = divmod(heat.expected, UNIT)
    colour = Blend(GLOWS[level], GLOWS[level + 1], part / UNIT) if part else GLOWS[level]
    return Blend(colour, HAZE, round(MOST_HAZE * (1 - heat.sure / FULL), 2))


def shade(heat: Heat) -> tuple[str, Ink]:
    """Returns the expected level's texture. Only ground that is sure to hold nothing is bare."""
    return " " if heat.certain and not heat.level else SHADES[heat.level], LEVEL_INKS[heat.level]


def scale(look: Look) -> list[Span | str]:
    """Returns the key to the heat, from None to Very High."""
    steps = (
        Span("  ", on=colour) if glows(look) else Span(2 * glyph, ink)
        for colour, glyph, ink in zip(GLOWS, SHADES, LEVEL_INKS, strict=True)
    )
    return [f"{SHORT_LEVELS[0]} ", *steps, f" {SHORT_LEVELS[-1]}"]
