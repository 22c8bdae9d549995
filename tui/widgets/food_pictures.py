"""Small pictures of native foods. They are drawn from strokes, so they fit a canvas of any size."""

from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.resources import files
from itertools import pairwise
from math import hypot
from typing import NamedTuple

import tomli

from engine.food.describing import colour_group, shade, shape
from engine.food.words import WILD, band
from engine.rules.kitchens import BEST
from engine.state.food import Food, Variant
from tui.look.inks import Blend, Colour, Ink
from tui.widgets.ascii_pictures import solid
from tui.widgets.canvas import Canvas
from tui.widgets.spans import Span

WIDE, HIGH = 24, 20  # the sheet that figures are drawn on
THINNEST = 0.55  # pixels of radius, so that a stem or a leg survives on a small canvas
PALE = {"pale", "light", "milky", "powder", "soft", "faded", "shell", "sky", "dove"}
DARK = {"deep", "dark", "dusky", "burnt", "midnight", "inky", "blood", "forest", "mahogany", "smoky", "storm"}
PAINTS: dict[str, Colour | None] = {
    "leaf": Blend(Ink.GREEN, Ink.PAPER, 0.25),
    "wood": Ink.BROWN,
    "crust": Ink.SAND,
    "gold": Ink.AMBER,
    "bone": Ink.TEXT,
    "plate": Ink.DIM,
    "steam": Ink.FAINT,
    "glint": Ink.BRIGHT,
    "eye": Ink.PAPER,
    "blank": None,
}
# Where there are no pixels. Of two paints in a cell, the earlier shows.
TEXTURES = {
    "eye": "@", "glint": "*", "gold": "$", "leaf": "%", "bone": "I", "wood": "|", "crust": "=",
    "light": ":", "body": "8", "dark": "#", "plate": "=", "steam": ")", "blank": "",
}  # fmt: skip


class Point(NamedTuple):
    x: float
    y: float
    radius: float


class Stroke(NamedTuple):
    paint: str
    points: tuple[Point, ...]

    def offset(self, x: float, y: float, thinnest: float) -> tuple[float, float] | None:
        """Returns where a spot lies from the stroke's spine, in radii; None if the stroke misses it."""
        nearest = min(self._offsets(x, y, thinnest), key=lambda offset: hypot(*offset))
        return nearest if hypot(*nearest) <= 1 else None

    def _offsets(self, x: float, y: float, thinnest: float) -> Iterator[tuple[float, float]]:
        for a, b in pairwise((*self.points, self.points[-1])):
            dx, dy = b.x - a.x, b.y - a.y
            along = min(1, max(0, ((x - a.x) * dx + (y - a.y) * dy) / (dx * dx + dy * dy or 1)))
            radius = max(thinnest, a.radius + (b.radius - a.radius) * along)
            yield (x - a.x - dx * along) / radius, (y - a.y - dy * along) / radius


class Drawing(NamedTuple):
    glyph: str
    strokes: tuple[Stroke, ...]


def food_glyph(food: Food, variant: Variant) -> Span:
    return Span(drawings()[shape(food, variant).figure].glyph, food_ink(variant))


def food_ink(variant: Variant) -> Colour:
    """Returns the described colour. Its tint says how far it leans from the nearest ink."""
    group, word = colour_group(variant), shade(variant)
    ink = Blend(Ink(group.hue), Ink(group.toward), band((0.2, 0.3, 0.4, 0.5), variant.tint))
    lighter = 0.3 if word in PALE else -0.25 if word in DARK else band((-0.1, 0, 0.1), variant.tint)
    return Blend(ink, Ink.BRIGHT if lighter > 0 else Ink.PAPER, abs(lighter))


def paint_food(canvas: Canvas, food: Food, variant: Variant) -> None:
    """Paints a food. Its picture value says which way it faces, and how a wild one is dappled."""
    if canvas.width and canvas.height:
        dapple = variant.picture if variant.form in WILD and variant.picture % 2 else 0
        figure, mirrored = shape(food, variant).figure, variant.picture > BEST // 2
        rows = _pixels(figure, mirrored, dapple, canvas.width, 2 * canvas.height)
        ink = food_ink(variant)
        inks = {
            **PAINTS,
            "body": ink,
            "light": Blend(ink, Ink.BRIGHT, 0.4),
            "dark": Blend(ink, Ink.PAPER, 0.35),
        }
        if canvas.look.has_pixels:
            canvas.pixels(lambda x, y: inks[rows[y][x]])
        else:
            _draw(canvas, rows, inks)


def _draw(canvas: Canvas, rows: list[list[str]], inks: dict[str, Colour | None]) -> None:
    """Draws the picture in characters, with a different one for each paint."""
    painted = {(x, y) for y, row in enumerate(rows) for x, paint in enumerate(row) if paint != "blank"}
    for y in range(canvas.height):
        for x, pair in enumerate(zip(rows[2 * y], rows[2 * y + 1], strict=True)):
            paint = min(pair, key=list(TEXTURES).index)
            glyph = solid(lambda *point: point in painted, x, y, TEXTURES[paint])
            if glyph and paint in ("eye", "steam", "plate"):
                glyph = TEXTURES[paint]
            canvas.glyphs(x, y, glyph, Ink.BRIGHT if paint == "eye" else inks[paint] or Ink.TEXT)


@cache
def drawings() -> dict[str, Drawing]:
    text = files("tui.widgets").joinpath("food_figures.toml").read_text(encoding="utf-8")
    return {
        name: Drawing(glyph, tuple(map(_stroke, strokes)))
        for name, (glyph, strokes) in tomli.loads(text).items()
    }


def _stroke(text: str) -> Stroke:
    paint, *numbers = text.split()
    return Stroke(paint, tuple(Point(*map(float, numbers[at : at + 3])) for at in range(0, len(numbers), 3)))


@lru_cache(maxsize=256)
def _pixels(figure: str, mirrored: bool, dapple: int, width: int, height: int) -> list[list[str]]:
    """Returns the paint of each pixel."""
    step = max(WIDE / width, HIGH / height)
    facing = -1 if mirrored else 1

    def pixel(column: int, row: int) -> str:
        x = WIDE / 2 + (column + 0.5 - width / 2) * step * facing
        y = HIGH / 2 + (row + 0.5 - height / 2) * step
        for stroke in reversed(drawings()[figure].strokes):
            if offset := stroke.offset(x, y, THINNEST * step):
                if stroke.paint != "body":
                    return stroke.paint
                shadow = 0.5 * offset[0] * facing + 0.85 * offset[1]  # lit from the upper left
                spotted = dapple and step < 2 and hash((column, row, dapple)) % 7 == 0
                return "dark" if shadow > 0.55 or spotted else "light" if shadow < -0.6 else "body"
        return "blank"

    return [[pixel(column, row) for column in range(width)] for row in range(height)]
