"""How a star looks: its colour, its glyph on the map, and its disc seen close."""

from functools import lru_cache
from math import hypot, sin
from zlib import crc32

from engine.rules.model import Rules
from engine.state.galaxy import System
from tui.theme import Blend, Colour, Ink
from tui.widgets.canvas import Canvas
from tui.widgets.spans import Span

COLOURS = (Ink.AMBER, Ink.ORANGE, Ink.ICE, Ink.RED, Ink.BLUE, Ink.AMBER, Ink.CYAN, Ink.PINK, Ink.ORANGE)
GLYPHS = "•✦★"  # from the least important to the most
CORONA = 0.72  # where the disc ends and its glow begins


def looks(*keys: object) -> int:
    """A number that is always the same for these keys, for variety that no rule depends on."""
    return crc32(repr(keys).encode()) * 2654435761 >> 16 & 0xFFFFFF


def star_ink(system: System) -> Ink:
    return COLOURS[looks(system.id, system.q, system.r) % len(COLOURS)]


def importance_glyph(rules: Rules, importance: str) -> str:
    capacity = rules.importances[importance].capacity
    greater = sum(other.capacity > capacity for other in rules.importances.values())
    return GLYPHS[max(0, len(GLYPHS) - 1 - greater)]


def star_mark(rules: Rules, system: System) -> Span:
    return Span(importance_glyph(rules, system.importance), star_ink(system), bold=True)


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


def paint_star(canvas: Canvas, system: System, smooth: bool) -> None:
    """Fill a canvas that is twice as wide as it is high. Gradients are `smooth` only in truecolor."""
    disc = _disc(star_ink(system), canvas.width, smooth)
    canvas.pixels(lambda x, y: disc.get((x, y)))
