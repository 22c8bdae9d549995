"""Lanes as strokes of braille dots: thick for major, thin for minor, dashed and crossed for restricted."""

from functools import lru_cache
from math import hypot, pi, sin
from typing import NamedTuple

from textual.geometry import Offset

from engine.rules.galaxy import LaneClass
from tui.look.inks import Blend, Colour, Ink
from tui.screens.star_map.projection import Projection
from tui.text.ascii import BRAILLE, DOTS
from tui.widgets.spans import Span

INKS: dict[LaneClass, Colour] = {
    LaneClass.MAJOR: Ink.FOCUS,
    LaneClass.MINOR: Ink.DIM,
    LaneClass.RESTRICTED: Blend(Ink.PAPER, Ink.ORANGE, 0.8),
}
SAMPLES = {
    kind: Span(dots, INKS[kind], stand_in=ruled)
    for kind, dots, ruled in (
        (LaneClass.MAJOR, "⠶⠶", "=="),
        (LaneClass.MINOR, "⠒⠒", "--"),
        (LaneClass.RESTRICTED, "⠂×", "~x"),
    )
}
UNKNOWN = Span("?", Ink.DIM, bold=True)


class LaneCell(NamedTuple):
    """One cell of a lane, placed from the star that it starts at. `along` runs from 0 to 1."""

    cell: Offset
    glyph: str
    along: float


def bend_of(projection: Projection, far: bool) -> float:
    """Returns a lane's bend in dots. A two-hex lane bends to pass the star between."""
    return far * min(2.5 * projection.rows, 9)


def _curve(end: Offset, bend: float) -> list[tuple[int, int]]:
    """Returns a lane's dots. It bends to the same side from either end, so exploring does not move it."""
    dx, dy = 2 * end.x, 4 * end.y
    bend *= (1 if dx > 0 else -1) / hypot(dx, dy)
    steps = max(abs(dx), abs(dy)) * (2 if bend else 1)
    places = ((step / steps, bend * sin(pi * step / steps)) for step in range(steps + 1))
    dots = ((round(dx * t + dy * out) + (dx * dy < 0), round(dy * t - dx * out) + 1) for t, out in places)
    return list(dict.fromkeys(dots))


@lru_cache(maxsize=1024)
def stroke(projection: Projection, end: Offset, far: bool, kind: LaneClass) -> tuple[LaneCell, ...]:
    """Returns a lane to the star that lies `end` away."""
    curve = _curve(end, bend_of(projection, far))
    thick = kind is LaneClass.MAJOR and not projection.tiny
    bits: dict[Offset, int] = {}
    along: dict[Offset, float] = {}
    for step, (x, y) in enumerate(curve):
        if kind is LaneClass.RESTRICTED and step % 2:
            continue
        for dot_x, dot_y in [(x, y), (x, y + 1)] if thick else [(x, y)]:
            cell = Offset(dot_x // 2, dot_y // 4)
            bits[cell] = bits.get(cell, 0) | DOTS[dot_x % 2][dot_y % 4]
            along.setdefault(cell, step / len(curve))
    clear = 0 if projection.tiny else 1
    dabs = [
        LaneCell(cell, chr(BRAILLE + bits[cell]), along[cell])
        for cell in bits
        if not any(cell.y == star.y and abs(cell.x - star.x) <= clear for star in (Offset(), end))
    ]
    if kind is LaneClass.RESTRICTED and not projection.tiny:
        middle = len(dabs) * 2 // 5
        dabs[middle] = dabs[middle]._replace(glyph="×")
    return tuple(dabs)


@lru_cache(maxsize=1024)
def stub_stroke(projection: Projection, end: Offset, far: bool, kind: LaneClass) -> tuple[LaneCell, ...]:
    """Returns the start of a lane, as far as the fog. Its last cell is a question mark."""
    reach = 0.6 if far else 0.72
    dabs = [
        dab._replace(along=dab.along / reach)
        for dab in stroke(projection, end, far, kind)
        if dab.along < reach
    ]
    return (*dabs[:-1], *(dab._replace(glyph=UNKNOWN.text) for dab in dabs[-1:]))


def lane_ink(projection: Projection, far: bool, kind: LaneClass) -> Colour:
    """Returns a lane's colour.

    One of two hexes, or among crowded stars, is darker and seems to pass beneath.
    """
    return Blend(INKS[kind], Ink.PAPER, 0.3) if far or projection.tiny else INKS[kind]


def fogged(ink: Colour, dab: LaneCell) -> Colour:
    if dab.glyph == UNKNOWN.text:
        return Ink.DIM
    return ink if dab.along < 0.55 else Ink.FAINT if dab.along < 0.8 else Ink.BORDER


def crossing(under: str, over: str) -> str:
    """Returns the cell where two lanes cross. Their dots join, and a sign stays on top."""
    dots = [ord(glyph) - BRAILLE for glyph in (under, over)]
    if not 0 <= dots[0] < 256:
        return under
    return chr(BRAILLE + (dots[0] | dots[1])) if 0 <= dots[1] < 256 else over
