"""Lanes as strokes of braille dots: thick for major, thin for minor, dashed and crossed for restricted."""

from functools import lru_cache
from math import hypot, pi, sin
from typing import NamedTuple

from textual.geometry import Offset

from engine.galaxy.hexes import toward
from engine.rules.galaxy import LaneClass
from engine.state.fleet import Heading
from tui.screens.galaxy.projection import Projection
from tui.theme import Blend, Colour, Ink
from tui.widgets.braille import BRAILLE, DOTS
from tui.widgets.spans import Span

INKS: dict[LaneClass, Colour] = {
    LaneClass.MAJOR: Ink.FOCUS,
    LaneClass.MINOR: Blend(Ink.FAINT, Ink.DIM, 0.5),
    LaneClass.RESTRICTED: Blend(Ink.PAPER, Ink.RED, 0.7),
}
SAMPLES = {LaneClass.MAJOR: "⠶⠶", LaneClass.MINOR: "⠒⠒", LaneClass.RESTRICTED: "⠂×"}
UNKNOWN = Span("?", Ink.DIM, bold=True)


class Dab(NamedTuple):
    """One cell of a lane, placed from the star that it starts at. `along` runs from 0 to 1."""

    cell: Offset
    glyph: str
    along: float


def _curve(projection: Projection, heading: Heading) -> list[tuple[int, int]]:
    """A lane's dots. It bends to the same side from either end, so exploring does not move it."""
    end = projection.cell(*toward((0, 0), heading))
    dx, dy = 2 * end.x, 4 * end.y
    bend = heading.far * 2 * projection.rows / hypot(dx, dy) * (1 if dx > 0 else -1)
    steps = abs(dx) * (2 if heading.far else 1)
    places = ((step / steps, bend * sin(pi * step / steps)) for step in range(steps + 1))
    return [(round(dx * t + dy * out) + (dx * dy < 0), round(dy * t - dx * out) + 1) for t, out in places]


@lru_cache(maxsize=256)
def stroke(projection: Projection, heading: Heading, kind: LaneClass) -> tuple[Dab, ...]:
    curve = _curve(projection, heading)
    bits: dict[Offset, int] = {}
    along: dict[Offset, float] = {}
    for step, (x, y) in enumerate(curve):
        if kind is LaneClass.RESTRICTED and step % (4 if heading.far else 2):
            continue
        for dot_x, dot_y in [(x, y), (x, y + 1)] if kind is LaneClass.MAJOR else [(x, y)]:
            cell = Offset(dot_x // 2, dot_y // 4)
            bits[cell] = bits.get(cell, 0) | DOTS[dot_x % 2][dot_y % 4]
            along.setdefault(cell, step / len(curve))
    ends = Offset(), projection.cell(*toward((0, 0), heading))
    dabs = [
        Dab(cell, chr(BRAILLE + bits[cell]), along[cell])
        for cell in bits
        if not any(cell.y == end.y and abs(cell.x - end.x) <= 1 for end in ends)
    ]
    if kind is LaneClass.RESTRICTED:
        middle = len(dabs) * 2 // 5
        dabs[middle] = dabs[middle]._replace(glyph="×")
    return tuple(dabs)


@lru_cache(maxsize=256)
def stub_stroke(projection: Projection, heading: Heading, kind: LaneClass) -> tuple[Dab, ...]:
    """The start of a lane, as far as the fog. Its last cell is a question mark."""
    reach = 0.6 if heading.far else 0.72
    dabs = [
        dab._replace(along=dab.along / reach)
        for dab in stroke(projection, heading, kind)
        if dab.along < reach
    ]
    return (*dabs[:-1], dabs[-1]._replace(glyph=UNKNOWN.text))


def fogged(ink: Colour, dab: Dab) -> Colour:
    if dab.glyph == UNKNOWN.text:
        return Ink.DIM
    return ink if dab.along < 0.55 else Ink.FAINT if dab.along < 0.8 else Ink.BORDER


def crossing(under: str, over: str) -> str:
    """Where two lanes share a cell their dots join, and a sign stays on top."""
    dots = [ord(glyph) - BRAILLE for glyph in (under, over)]
    if not 0 <= dots[0] < 256:
        return under
    return chr(BRAILLE + (dots[0] | dots[1])) if 0 <= dots[1] < 256 else over
