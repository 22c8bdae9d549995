"""Lanes in ASCII: double for major, single for minor, and wavy and crossed for restricted."""

from collections.abc import Iterator
from functools import lru_cache
from math import ceil, hypot, pi, sin

from textual.geometry import Offset, Region

from engine.galaxy.chart import UnexploredLane
from engine.galaxy.hexes import heading_between, toward
from engine.rules.galaxy import LaneClass
from engine.state.galaxy import Lane
from tui.look.inks import Colour
from tui.screens.star_map.lanes import INKS, LaneCell, bend_of, fogged, lane_ink
from tui.screens.star_map.map_tiles import MapTiles
from tui.screens.star_map.projection import Projection

LEVEL, STEEP = 0.35, 1.6  # rows for each column
BARRED = "x"


def _glyph(kind: LaneClass, slope: float, low: float) -> str:
    """Returns a lane's character. `low` is how far under the middle of its cell the lane passes."""
    if kind is LaneClass.RESTRICTED:
        return "~"
    if kind is LaneClass.MAJOR:
        return "=" if abs(slope) < LEVEL else "|" if abs(slope) > STEEP else "\\" if slope > 0 else "/"
    high = "`" if slope > 0 else "'"
    if abs(slope) < LEVEL:
        return "." if low > 0.2 else high if low < -0.25 else "-"
    return ":" if abs(slope) > 1 else "." if low > 0.1 else high


@lru_cache(maxsize=1024)
def rule(projection: Projection, end: Offset, far: bool, kind: LaneClass) -> tuple[LaneCell, ...]:
    """Returns the course of the braille stroke, at one character for each column or row."""
    bend = bend_of(projection, far) * (1 if end.x > 0 else -1) / hypot(2 * end.x, 4 * end.y)

    def place(along: float) -> tuple[float, float]:
        out = bend * sin(pi * along)
        return end.x * along + 2 * end.y * out, end.y * along - end.x * out / 2

    steps, clear = max(abs(end.x), abs(end.y)), 0 if projection.tiny else 1
    dabs: dict[Offset, LaneCell] = {}
    for step in range(1, steps):
        (x, y), before, after = (place((step + nudge) / steps) for nudge in (0, -0.5, 0.5))
        slope = (after[1] - before[1]) / (after[0] - before[0] or 0.01)
        cell = Offset(round(x), ceil(round(y, 3) - 0.5))
        if not any(cell.y == star.y and abs(cell.x - star.x) <= clear for star in (Offset(), end)):
            dabs.setdefault(cell, LaneCell(cell, _glyph(kind, slope, y - cell.y), step / steps))
    ruled = list(dabs.values())
    if kind is LaneClass.RESTRICTED and not projection.tiny:
        middle = len(ruled) * 2 // 5
        ruled[middle] = ruled[middle]._replace(glyph=BARRED)
    return tuple(ruled)


def ruled_lane(map_tiles: MapTiles, lane: Lane) -> list[LaneCell]:
    start, heading = (
        map_tiles.place(lane.a),
        heading_between(*(map_tiles.chart.systems[n] for n in (lane.a, lane.b))),
    )
    dabs = (
        rule(map_tiles.projection, map_tiles.place(lane.b) - start, heading.far, lane.kind) if heading else ()
    )
    return [dab._replace(cell=start + dab.cell) for dab in dabs]


def ruled_stub(map_tiles: MapTiles, unexplored_lane: UnexploredLane) -> list[LaneCell]:
    """Returns an unexplored lane in ASCII. Its question mark stays where a click looks for it."""
    system, start = map_tiles.chart.systems[unexplored_lane.system], map_tiles.place(unexplored_lane.system)
    end = map_tiles.projection.cell(*toward((system.q, system.r), unexplored_lane.heading)) - start
    dabs = []
    for mark in list(map_tiles.unexplored_lane(unexplored_lane))[-1:]:
        reach = (mark.cell - start).get_distance_to(Offset())
        for dab in rule(map_tiles.projection, end, unexplored_lane.heading.far, unexplored_lane.kind):
            if (out := dab.cell.get_distance_to(Offset())) < reach:
                dabs.append(LaneCell(start + dab.cell, dab.glyph, out / reach))
        dabs.append(mark)
    return dabs


def ruled_lanes_in(map_tiles: MapTiles, window: Region) -> Iterator[tuple[Offset, tuple[str, Colour]]]:
    """Yields the lanes' cells in view. Later ones lie on top: signs over lanes, and short lanes over long."""
    layers: list[tuple[bool, LaneCell, Colour]] = []
    for system, _ in map_tiles.stars_in(map_tiles.around(window)):
        for unexplored_lane in map_tiles.chart.frontier.get(system.id, ()):
            layers += [
                (False, dab, fogged(INKS[unexplored_lane.kind], dab))
                for dab in ruled_stub(map_tiles, unexplored_lane)
            ]
        for lane in map_tiles.chart.exits[system.id]:
            if lane.a == system.id and (heading := heading_between(system, map_tiles.chart.systems[lane.b])):
                ink = lane_ink(map_tiles.projection, heading.far, lane.kind)
                layers += [(not heading.far, dab, ink) for dab in ruled_lane(map_tiles, lane)]
    layers.sort(key=lambda layer: (layer[1].glyph in f"?{BARRED}", layer[0]))
    return ((dab.cell, (dab.glyph, ink)) for _, dab, ink in layers)
