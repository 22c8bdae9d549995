"""Planets' faces: shaded spheres, lit by a star on their left."""

from functools import lru_cache
from math import sin, sqrt
from typing import NamedTuple

from engine.rules.model import Rules
from engine.state.galaxy import System
from tui.theme import Blend, Colour, Ink
from tui.widgets.canvas import Canvas
from tui.widgets.stars import looks

DUSK = 0.4


class Face(NamedTuple):
    """What lies between the land of a planet's hue, and whether it has clouds and polar ice."""

    lowland: Colour
    weather: bool = False


FACES = {
    Ink.GREEN: Face(Ink.BLUE, weather=True),
    Ink.TEAL: Face(Blend(Ink.GREEN, Ink.PAPER, 0.45), weather=True),
    Ink.BLUE: Face(Ink.CYAN, weather=True),
    Ink.ICE: Face(Blend(Ink.ICE, Ink.BLUE, 0.6), weather=True),
    Ink.RED: Face(Blend(Ink.BROWN, Ink.PAPER, 0.6)),
    Ink.SAND: Face(Ink.BROWN),
    Ink.VIOLET: Face(Ink.PINK),
}


def planet_ink(rules: Rules, system: System, planet: int) -> Ink:
    return Ink(rules.planet_types[system.planets[planet]].hue)


def _relief(seed: int, x: float, y: float, z: float) -> float:
    a, b, c = (seed >> shift & 255 for shift in (0, 8, 16))
    broad = sin(3.1 * x + a + 1.6 * sin(2.7 * y + b)) + sin(3.7 * y + c + 1.4 * sin(3.3 * z + a))
    return broad + 0.5 * sin(7 * x + b + 2 * sin(6 * y + c))


def _ground(ink: Ink, seed: int, x: float, y: float, z: float) -> Colour:
    face = FACES.get(ink, Face(Blend(ink, Ink.PAPER, 0.4)))
    height = _relief(seed, x, y, z) + (seed % 7 - 3) / 6
    ground = face.lowland if height < 0 else Blend(ink, Ink.SAND, 0.5) if height > 1.5 else ink
    if face.weather and abs(y) + 0.04 * height > 0.8 + seed % 5 / 30:
        return Ink.BRIGHT
    if face.weather and _relief(seed // 3, x * 0.8, y * 2, z) > 1.4:
        return Blend(ground, Ink.BRIGHT, 0.65)
    return ground


def _flat(ground: Colour, light: float) -> Colour:
    """Day or night only: among 256 colours, the shades between change hue."""
    if light > DUSK:
        return ground
    while isinstance(ground, Blend):
        ground = ground.start
    return ground.tint


@lru_cache(maxsize=64)
def _sphere(ink: Ink, seed: int, size: int, smooth: bool) -> dict[tuple[int, int], Colour]:
    radius = size / 2 * (1 - seed % 4 * 0.07 * (size > 8))
    pixels: dict[tuple[int, int], Colour] = {}
    for row in range(size):
        for column in range(size):
            x, y = (column + 0.5 - size / 2) / radius, (row + 0.5 - size / 2) / radius
            if (out := x * x + y * y) < 1:
                z = sqrt(1 - out)
                light = min(1, max(0.14, 0.22 - 0.62 * x - 0.2 * y + 0.6 * z))
                edge = min(1, 0.45 + (1 - sqrt(out)) * radius)
                ground = _ground(ink, seed, x, y, z)
                pixels[column, row] = (
                    Blend(Ink.PAPER, ground, round(light * edge, 2)) if smooth else _flat(ground, light)
                )
    return pixels


def paint_planet(canvas: Canvas, rules: Rules, system: System, planet: int, smooth: bool) -> None:
    """Fill a canvas that is twice as wide as it is high."""
    seed = looks(system.id, system.q, system.r, planet)
    sphere = _sphere(planet_ink(rules, system, planet), seed, canvas.width, smooth)
    canvas.pixels(lambda x, y: sphere.get((x, y)))
