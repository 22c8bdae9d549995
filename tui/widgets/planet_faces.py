"""What each type of planet looks like from space: a colour for every point of a unit sphere."""

from collections.abc import Callable
from math import sin
from typing import NamedTuple

from tui.look.inks import Blend, Colour, Ink

# The height of the ground at a point, from about -2.5 to 2.5.
Relief = Callable[[int, float, float, float], float]


def _continents(seed: int, x: float, y: float, z: float) -> float:
    a, b, c = (seed >> shift & 255 for shift in (0, 8, 16))
    broad = sin(3.1 * x + a + 1.6 * sin(2.7 * y + b)) + sin(3.7 * y + c + 1.4 * sin(3.3 * z + a))
    return broad + 0.5 * sin(7 * x + b + 2 * sin(6 * y + c))


def _mottle(seed: int, x: float, y: float, z: float) -> float:
    return _continents(seed, 2.2 * x, 2.2 * y, 2.2 * z)


def _belts(seed: int, x: float, y: float, z: float) -> float:
    return 2 * sin(8 * y + seed % 11 + 0.5 * _continents(seed, x, y, z))


def _swirls(seed: int, x: float, y: float, z: float) -> float:
    return 2 * sin(4 * (x + y) + 1.5 * _continents(seed, x, y, z))


def _cracks(seed: int, x: float, y: float, z: float) -> float:
    return 1.4 * abs(_continents(seed, x, y, z)) - 0.5


def _craters(seed: int, x: float, y: float, z: float) -> float:
    bowl = sin(6 * x + seed % 13 + 2 * y) * sin(6 * y + seed % 7 + 2 * z)
    return -1 if bowl > 0.6 else 2 if bowl > 0.3 else 1


class Face(NamedTuple):
    low: Colour
    land: Colour
    high: Colour
    relief: Relief = _continents
    flooded: float = 0  # the height below which ground is low
    caps: float = 0  # how far polar ice reaches
    clouds: bool = False
    glows: bool = False  # its lowlands, even by night
    marks: str = ".+#"  # low, land and high ground, where there are no pixels

    def mark(self, seed: int, x: float, y: float, z: float) -> tuple[str, Colour]:
        ground = self._replace(clouds=False).ground(seed, x, y, z)
        return dict(zip((self.low, self.land, self.high), self.marks, strict=True)).get(ground, "*"), ground

    def ground(self, seed: int, x: float, y: float, z: float) -> Colour:
        height = self.relief(seed, x, y, z)
        if self.caps and abs(y) + 0.04 * height > 1 - self.caps:
            return Ink.BRIGHT
        ground = self.low if height < self.flooded else self.high if height > 1.5 else self.land
        if self.clouds and _continents(seed // 3, x * 0.8, y * 2, z) > 1.4:
            return Blend(ground, Ink.BRIGHT, 0.65)
        return ground


def _dark(ink: Ink, amount: float = 0.45) -> Colour:
    return Blend(ink, Ink.PAPER, amount)


FACES = {
    "terrestrial": Face(Ink.BLUE, Ink.GREEN, Ink.SAND, caps=0.16, clouds=True, marks="~#^"),
    "exotic": Face(Ink.VIOLET, Ink.PINK, Ink.CYAN, _swirls, marks="(%)"),
    "ice": Face(Ink.BLUE, Ink.ICE, Ink.BRIGHT, _cracks, -0.15, caps=0.35, marks="/*+"),
    "jungle": Face(_dark(Ink.GREEN), Ink.GREEN, Ink.TEAL, _mottle, clouds=True, marks="%&@"),
    "swamp": Face(_dark(Ink.TEAL, 0.3), _dark(Ink.BROWN, 0.3), Ink.GREEN, _mottle, 0.2, marks="_,Y"),
    "forest": Face(Ink.BLUE, _dark(Ink.GREEN, 0.35), Ink.BROWN, flooded=-1.3, caps=0.2, marks="~T^"),
    "oceanic": Face(Ink.BLUE, Ink.CYAN, Ink.GREEN, flooded=1.2, caps=0.08, clouds=True, marks="~-#"),
    "steppes": Face(Ink.GREEN, Ink.AMBER, Ink.SAND, flooded=-0.6, caps=0.12, marks="v,;"),
    "desert": Face(Ink.ORANGE, Ink.SAND, Ink.AMBER, _belts, -1, marks="=:."),
    "rocky": Face(_dark(Ink.GREY), Ink.GREY, Ink.TEXT, _craters, marks="O.o"),
    "chasms": Face(_dark(Ink.BROWN, 0.75), Ink.BROWN, Ink.SAND, _cracks, 0.1, marks="\\=^"),
    "lava": Face(Ink.ORANGE, _dark(Ink.RED, 0.5), _dark(Ink.RED, 0.75), _cracks, glows=True, marks="%.^"),
    "deadlands": Face(
        _dark(Ink.VIOLET, 0.7), _dark(Ink.GREY, 0.4), _dark(Ink.BROWN, 0.3), _mottle, marks="_.x"
    ),
}


def face_of(kind: str, ink: Ink) -> Face:
    """Returns a planet type's look. One with none of its own has continents of its hue."""
    return FACES.get(kind) or Face(_dark(ink), ink, Blend(ink, Ink.SAND, 0.5))
