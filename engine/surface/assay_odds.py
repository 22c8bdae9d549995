"""The exact odds of each crystite level on each square, from the bloom rules and the readings alone.

A reading rules out the bloom points that would have made it higher, and needs a bloom on the ring of points
that give just that level. The layouts that satisfy every reading are equally likely, so odds are counts.
"""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache, reduce
from math import comb
from operator import mul, or_

import numpy as np
from numpy.typing import NDArray

from engine.base.amounts import FULL, UNIT
from engine.base.field_types import COLUMNS
from engine.base.records import Record
from engine.rules.surface import MOST_BLOOMS, Blooms
from engine.state.colony import UNREAD, Site
from engine.surface.grid import LEVELS, SQUARES, steps

HIGH, VERY_HIGH = 3, 4

Points = int  # a bit for each square
_EVERYWHERE = (1 << len(SQUARES)) - 1
_BY_COLUMN = sorted(SQUARES, key=lambda point: point % COLUMNS)
# By size and points, the sets. 32 bits hold those of 8 points in 45, and 64 bits the 45 ** 8 layouts.
_CHOICES = np.array(
    [[comb(n, size) for n in range(len(SQUARES) + 1)] for size in range(MOST_BLOOMS + 1)], np.int32
)


class CrystiteOdds(Record, frozen=True):
    """The odds of one square.

    For each level from None up, it holds the number of bloom layouts that give it.
    """

    ways: tuple[int, ...]

    @property
    def certain(self) -> bool:
        return max(self.ways) == sum(self.ways)

    @property
    def expected(self) -> int:
        """Returns the mean level, in hundredths."""
        return sum(map(mul, range(len(LEVELS)), self.ways)) * UNIT // sum(self.ways)

    def chance(self, level: int) -> int:
        return self.ways[level] * FULL // sum(self.ways)

    def at_least(self, level: int) -> int:
        return sum(self.ways[level:]) * FULL // sum(self.ways)


def known_level(readings: str, craters: frozenset[int], square: int) -> int | None:
    """Returns the square's level if it is known. Anyone can see a crater, so it needs no assay."""
    if readings[square] != UNREAD:
        return int(readings[square])
    return VERY_HIGH if square in craters else None


def site_odds(site: Site) -> tuple[CrystiteOdds, ...]:
    return infer(site.blooms, site.readings, site.craters)


@lru_cache(maxsize=2048)
def infer(blooms: Blooms, readings: str, craters: frozenset[int]) -> tuple[CrystiteOdds, ...]:
    """Returns the odds of every square. If no layout explains the readings, the bloom rules are relaxed."""
    read = {square: int(reading) for square, reading in enumerate(readings) if reading != UNREAD}
    allowed, rings = _evidence(blooms, read, craters)
    for points, needed in ((allowed, rings), (allowed, []), (_EVERYWHERE, [])):
        counts = _count(blooms, points, needed)
        if layouts := counts[0]:
            break
    # By level and square, the layouts that leave the square below that level.
    under = np.full((len(LEVELS) + 1, len(SQUARES)), layouts)
    under[0], under[1 : blooms.level + 1] = 0, counts[1:].reshape(blooms.level, -1)
    for square in (*read, *craters):
        if (level := known_level(readings, craters, square)) is not None:
            under[: level + 1, square], under[level + 1 :, square] = 0, layouts
    return tuple(map(CrystiteOdds, zip(*(under[1:] - under[:-1]).tolist(), strict=True)))


@cache
def _within(square: int, reach: int) -> Points:
    return sum(1 << point for point in SQUARES if steps(square, point) <= reach)


def _evidence(
    blooms: Blooms, read: Mapping[int, int], craters: frozenset[int]
) -> tuple[Points, list[Points]]:
    """Returns where blooms can be, and the rings that must each hold one."""
    allowed = _EVERYWHERE
    # A meteor never hits High or better.
    for at, most in {**read, **dict.fromkeys(craters, HIGH - 1)}.items():
        allowed &= ~_within(at, blooms.level - most - 1)
    rings = {
        allowed & _within(at, blooms.level - level)
        for at, level in read.items()
        if level and at not in craters
    }
    # An empty ring is a reading that nothing explains. A ring that holds another asks nothing more.
    rings.discard(0)
    return allowed, [ring for ring in rings if not any(other != ring == ring | other for other in rings)]


def _count(blooms: Blooms, allowed: Points, rings: Sequence[Points]) -> NDArray[np.int64]:
    """Returns how many layouts have a bloom on every ring: all of them, then those that pass each of
    `_tests`.

    Sweeps the rings column by column, taking or leaving each point. Sets of points that leave the same rings
    empty are tallied together, by size and test. Only rings across the sweep can differ, so tallies are few.
    """
    tests, passes, ahead = _tests(blooms.level), _passes(blooms.level), reduce(or_, rings, 0)
    # The points on no ring are free, so their sets are counted at once.
    start = _CHOICES[: blooms.count + 1].take(np.bitwise_count(tests & (allowed & ~ahead)), axis=1)
    tallies = {(1 << len(rings)) - 1: start}
    for point in [point for point in _BY_COLUMN if ahead >> point & 1]:
        ahead ^= 1 << point
        filled = behind = 0
        for n, ring in enumerate(rings):
            filled |= (ring >> point & 1) << n
            behind |= (not ring & ahead) << n
        taken: dict[int, NDArray[np.int32]] = {}
        for empty, tally in tallies.items():
            still = empty & ~filled
            taken[still] = taken[still] + tally if still in taken else tally
        tallies = {empty: tally for empty, tally in tallies.items() if not empty & behind}
        for empty, tally in taken.items():
            grown = tally[:-1] * passes[point]
            if empty not in tallies:
                tallies[empty] = np.zeros(start.shape, np.int32)
            tallies[empty][1:] += grown
    counts: NDArray[np.int64] = _fillings(blooms.count) @ tallies[0]
    return counts


@cache
def _tests(top: int) -> NDArray[np.int64]:
    """Returns every point, then for each level from Low and each square, the points whose bloom leaves it
    lower.
    """
    far = (_EVERYWHERE & ~_within(square, top - level) for level in range(1, top + 1) for square in SQUARES)
    return np.array([_EVERYWHERE, *far], np.int64)


@cache
def _passes(top: int) -> list[NDArray[np.int32]]:
    """Returns, by point and test, 1 if a bloom there passes."""
    return [(_tests(top) >> point & 1).astype(np.int32) for point in SQUARES]


@cache
def _fillings(blooms: int) -> NDArray[np.int64]:
    """Returns, by a set's size, the ways for blooms to fall on all of its points and nowhere else."""
    ways = [
        sum((-1) ** bare * comb(size, bare) * (size - bare) ** blooms for bare in range(size + 1))
        for size in range(blooms + 1)
    ]
    return np.array(ways, np.int64)
