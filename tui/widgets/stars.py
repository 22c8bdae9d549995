"""How a star looks: its colour, its glyph on the map, and its disc seen close."""

from functools import lru_cache
from math import atan2, hypot, pi, sin
from zlib import crc32

from engine.rules.model import Rules
from engine.state.galaxy import System
from tui.look.inks import Blend, Colour, Ink
from tui.widgets.canvas import Canvas
from tui.widgets.spans import Span

COLOURS = (Ink.AMBER, Ink.ORANGE, Ink.ICE, Ink.RED, Ink.BLUE, Ink.AMBER, Ink.CYAN, Ink.PINK, Ink.ORANGE)
GLYPHS, STAND_INS = "•✦★", "*oO"  # from the least important to the most
HEATS = ":+*#%@"
CORONA = 0.72  # where the disc ends and its glow begins


def variety(*keys: object) -> int:
    """Returns a number that is always the same for these keys, for variety that no rule depends on."""
    return crc32(repr(keys).encode()) * 2654435761 >> 16 & 0xFFFFFF


def star_ink(system: System) -> Ink:
    return COLOURS[variety(system.id, system.q, system.r) % len(COLOURS)]


def importance_mark(rules: Rules, importance: str, ink: Ink, bold: bool = False) -> Span:
    capacity = rules.importances[importance].capacity
    greater = sum(other.capacity > capacity for other in rules.importances.values())
    rank = max(0, len(GLYPHS) - 1 - greater)
    return Span(GLYPHS[rank], ink, bold, stand_in=STAND_INS[rank])


def star_mark(rules: Rules, system: System) -> Span:
    return importance_mark(rules, system.importance, star_ink(system), bold=True)


@lru_cache(maxsize=16)
def _disc(ink: Ink, size: int, smooth: bool) -> dict[tuple[int, int], Colour]:
    pixels: dict[tuple[int, int], Colour] = {}
    for y in range(size):
        for x in range(size):
            out = hypot(2 * x + 1 - size, 2 * y + 1 - size) / size
            if not smooth:
                if out < (1 + CORONA) / 2:
                    pixels[x, y] = Blend(ink, Ink.BRIGHT, (out < CORONA) / 2 + (out < CORONA / 2) / 2)
            elif out < CORONA:
                grain = 0.05 * sin(x * 1.7 + 2 * sin(y * 1.3))
                heat = 0.9 * (1 - (out / CORONA) ** 2) + grain
                pixels[x, y] = Blend(ink, Ink.BRIGHT, round(max(0, heat), 2))
            elif out < 1:
                pixels[x, y] = Blend(Ink.PAPER, ink, round(0.75 * ((1 - out) / (1 - CORONA)) ** 2, 2))
    return pixels


def _draw_star(canvas: Canvas, ink: Ink) -> None:
    """Draws a star in characters that thin out from the core, and then as rays."""
    for y in range(canvas.height):
        for x in range(canvas.width):
            across, down = (2 * x + 1) / canvas.width - 1, (2 * y + 1) / canvas.height - 1
            if (out := hypot(across, down)) < CORONA:
                heat = 1 - (out / CORONA) ** 2
                glyph = HEATS[int(heat**0.7 * (len(HEATS) - 0.01))]
                canvas.glyphs(x, y, glyph, Blend(ink, Ink.BRIGHT, round(0.7 * heat, 1)), bold=True)
            elif out < 1:
                ray, off = divmod(atan2(down, across) * 4 / pi + 0.5, 1)
                on_ray = abs(off - 0.5) * out * canvas.height < 0.9
                canvas.glyphs(x, y, "-\\|/"[int(ray) % 4] if on_ray else " ", ink)


def paint_star(canvas: Canvas, system: System, smooth: bool) -> None:
    """Paints a star on a canvas twice as wide as it is high. Gradients are `smooth` only in truecolor."""
    if not canvas.look.has_pixels:
        _draw_star(canvas, star_ink(system))
        return
    disc = _disc(star_ink(system), canvas.width, smooth)
    canvas.pixels(lambda x, y: disc.get((x, y)))
