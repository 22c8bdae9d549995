"""Where hexes fall on the map's cells, and which star an arrow key leads to."""

from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass
from math import floor, inf

from textual.geometry import Offset

from engine.state.galaxy import System

WAYS = {"left": Offset(-1, 0), "right": Offset(1, 0), "up": Offset(0, -1), "down": Offset(0, 1)}
ASIDE, ROWS_ASIDE = 3, 1  # half hexes, and rows
LEAP = 8  # half hexes; a longer step across would replace most of the map, and lose the player's place


@dataclass(frozen=True)
class Projection:
    """Where hexes fall. Their rows lie `rows` apart, so that a slanting lane runs at 45 degrees.

    Half a row is the least at which every star has a cell of its own. A map that is fitted to its window
    is `stretch` times as wide as that.
    """

    rows: float
    stretch: float = 1

    @property
    def across(self) -> float:
        """Returns the scale from side to side. Neighbours in a row lie four times as many columns apart."""
        return round(self.rows * self.stretch, 3)

    @property
    def tiny(self) -> bool:
        """Returns whether the stars are so crowded that each has one cell, and lanes are drawn faint."""
        return self.rows < 1.5 or self.across < 2

    @property
    def names_all(self) -> bool:
        return min(self.rows, self.across) >= 3

    @property
    def shows_planets(self) -> bool:
        return self.rows >= 5

    def cell(self, q: int, r: int) -> Offset:
        return Offset(floor(2 * self.across * (2 * q + r)), floor(self.rows * r))

    def place(self, system: System) -> Offset:
        return self.cell(system.q, system.r)


def _east(system: System) -> int:
    return 2 * system.q + system.r


class StarRows:
    """The stars by row, west to east, so that a step looks only at those near by."""

    def __init__(self, systems: Iterable[System]) -> None:
        self._rows: dict[int, list[System]] = {}
        for system in sorted(systems, key=_east):
            self._rows.setdefault(system.r, []).append(system)
        self._depth = max(self._rows) - min(self._rows)

    def next_star(self, start: System, way: str) -> System:
        """Returns the star that an arrow leads to. One that is far aside is approached by nearer stars."""
        star = self._nearest(start, way)
        if WAYS[way].x and abs(star.r - start.r) > ROWS_ASIDE:
            between = self._nearest(start, "down" if star.r > start.r else "up")
            return between if abs(between.r - start.r) < abs(star.r - start.r) else star
        if WAYS[way].y and abs(aside := _east(star) - _east(start)) > ASIDE:
            row = self._rows[start.r]
            at = bisect_left(row, _east(start), key=_east) + (1 if aside > 0 else -1)
            if 0 <= at < len(row) and abs(_east(row[at]) - _east(start)) < abs(aside):
                star = row[at]
            is_leap = abs(_east(star) - _east(start)) > LEAP
            if is_leap and self._nearest(start, "right" if aside > 0 else "left") is not star:
                return start  # the other key goes round
        return star

    def _nearest(self, start: System, way: str) -> System:
        """Up and down favour the next row, so that none is skipped."""
        step, best, least = WAYS[way], start, inf
        for away in range(abs(step.y), self._depth + 1):
            climb = away * (4 if step.x else 3)
            if climb >= least:
                break
            for down in (-away, away) if step.x else (away * step.y,):
                row = self._rows.get(start.r + down, [])
                at = bisect_left(row, _east(start), key=_east)
                for system in row[max(0, at - 1) : at + 2]:
                    east = _east(system) - _east(start)
                    cost = climb + abs(east) + max(0, abs(east) - LEAP) * abs(step.x)  # to go round a void
                    if (step.y or east * step.x > 0) and cost < least:
                        best, least = system, cost
        return best
