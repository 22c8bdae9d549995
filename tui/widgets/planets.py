"""Planets' faces: shaded spheres, lit by a star on their left."""

from collections import Counter
from functools import lru_cache
from math import sqrt

from engine.galaxy.planets import planet_type, type_key
from engine.rules.model import Rules
from engine.state.colony import Colony
from engine.state.galaxy import System
from tui.look.inks import Blend, Colour, Ink
from tui.widgets.ascii_pictures import disc
from tui.widgets.canvas import Canvas
from tui.widgets.planet_faces import Face, face_of
from tui.widgets.stars import variety

DUSK, NIGHT = 0.4, 0.3
THUMBNAIL = 8  # pixels across


def planet_ink(rules: Rules, system: System, planet: int, colony: Colony | None) -> Ink:
    return Ink(planet_type(rules, system, planet, colony).hue)


def _light(x: float, y: float, z: float) -> float:
    return min(1, max(0.14, 0.22 - 0.62 * x - 0.2 * y + 0.6 * z))


def _flat(ground: Colour, light: float) -> Colour:
    """Returns the colour by day or by night only. Among 256 colours, the shades between change hue."""
    if light > DUSK:
        return ground
    while isinstance(ground, Blend):
        ground = ground.start
    return ground.tint


def _plain(face: Face, ground: Colour, light: float) -> Colour:
    """Returns one colour for the night and one for cloud, since each is sent at every step between stars."""
    if light <= DUSK:
        return _flat(face.land, light)
    return ground if ground in (face.low, face.land, face.high) else Ink.BRIGHT


@lru_cache(maxsize=64)
def _sphere(face: Face, seed: int, size: int, smooth: bool) -> dict[tuple[int, int], Colour]:
    radius = size / 2 * (1 - seed % 4 * 0.07 * (size > 8))
    pixels: dict[tuple[int, int], Colour] = {}
    for row in range(size):
        for column in range(size):
            x, y = (column + 0.5 - size / 2) / radius, (row + 0.5 - size / 2) / radius
            if (out := x * x + y * y) < 1:
                z = sqrt(1 - out)
                light = _light(x, y, z)
                edge = min(1, 0.45 + (1 - sqrt(out)) * radius)
                ground = face.ground(seed, x, y, z)
                if face.glows and ground == face.low:
                    light = 1
                if smooth:
                    pixels[column, row] = Blend(Ink.PAPER, ground, round(light * edge, 2))
                else:
                    pixels[column, row] = (
                        _plain(face, ground, light) if size <= THUMBNAIL else _flat(ground, light)
                    )
    return _without_rare_pairs(pixels) if size <= THUMBNAIL and not smooth else pixels


def _without_rare_pairs(pixels: dict[tuple[int, int], Colour]) -> dict[tuple[int, int], Colour]:
    """Fills with one colour each cell whose two pixels no other cell has, since each pair has to be sent."""
    pairs = {
        (x, y): frozenset((upper, pixels[x, y + 1]))
        for (x, y), upper in pixels.items()
        if y % 2 == 0 and (x, y + 1) in pixels
    }
    uses = Counter(pairs.values())
    return pixels | {(x, y + 1): pixels[x, y] for (x, y), pair in pairs.items() if uses[pair] == 1}


def paint_planet(
    canvas: Canvas, rules: Rules, system: System, planet: int, colony: Colony | None, smooth: bool
) -> None:
    """Paints a planet on a canvas that is twice as wide as it is high."""
    seed = variety(system.id, system.q, system.r, planet)
    paint_face(canvas, rules, type_key(system, planet, colony), seed, smooth)


def paint_face(canvas: Canvas, rules: Rules, kind: str, seed: int, smooth: bool) -> None:
    ink = Ink(rules.planet_types[kind].hue)
    if canvas.look.has_pixels:
        sphere = _sphere(face_of(kind, ink), seed, canvas.width, smooth)
        canvas.pixels(lambda x, y: sphere.get((x, y)))
    else:
        _draw_face(canvas, face_of(kind, ink), seed, ink)


def _draw_face(canvas: Canvas, face: Face, seed: int, ink: Ink) -> None:
    """Draws a rim round the marks of its ground, which thin out toward the night."""
    rows = canvas.width // 2
    for row, (start, left, inside, right) in enumerate(disc(rows)):
        canvas.glyphs(start, row, left + " " * inside + right, ink, bold=True)
        for column in range(start + len(left), start + len(left) + inside):
            x, y = (column + 0.5) / rows - 1, (2 * row + 1) / rows - 1
            z = sqrt(max(0, 1 - x * x - y * y))
            if rows < 5 or _light(x, y, z) > NIGHT or (column + row) % 2:
                canvas.glyphs(column, row, *face.mark(seed, x, y, z))
