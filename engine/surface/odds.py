"""The exact odds of each crystite level on each square, from the bloom rules and the readings alone.

A reading rules out the bloom points that would have made it higher, and needs a bloom on the ring of points
that give just that level. The layouts that satisfy every reading are equally likely, so odds are counts.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import pairwise
from math import comb

import numpy as np
from numpy.typing import NDArray

from engine.amounts import FULL, UNIT
from engine.kinds import COLUMNS
from engine.records import Record
from engine.rules.surface import Blooms
from engine.state.colony import UNREAD, Site
from engine.surface.grid import LEVELS, SQUARES, steps

HIGH, VERY_HIGH = 3, 4

Points = frozenset[int]
_EVERYWHERE = frozenset(SQUARES)
_STEPS = np.array([[steps(point, square) for square in SQUARES] for point in SQUARES])


class Odds(Record, frozen=True):
    """For each level of one square, from None up, the number of bloom layouts that give it."""

    ways: tuple[int, ...]

    @property
    def certain(self) -> bool:
        return max(self.ways) == sum(self.ways)

    @property
    def expected(self) -> int:
        """The mean level, in hundredths."""
        return sum(level * ways for level, ways in enumerate(self.ways)) * UNIT // sum(self.ways)

    def chance(self, level: int) -> int:
        return self.ways[level] * FULL // sum(self.ways)

    def at_least(self, level: int) -> int:
        return sum(self.ways[level:]) * FULL // sum(self.ways)


def known_level(readings: str, craters: frozenset[int], square: int) -> int | None:
    """A crater is there for anyone to see, and needs no assay."""
    if readings[square] != UNREAD:
        return int(readings[square])
    return VERY_HIGH if square in craters else None


def expected_level(blooms: Blooms, readings: str, craters: frozenset[int], square: int) -> int:
    """In hundredths."""
    return infer(blooms, readings, craters)[square].expected


def site_odds(site: Site) -> tuple[Odds, ...]:
    return infer(site.blooms, site.readings, site.craters)


@lru_cache(maxsize=2048)
def infer(blooms: Blooms, readings: str, craters: frozenset[int]) -> tuple[Odds, ...]:
    """The odds of every square. Where no layout explains the readings, less is asked of the blooms."""
    allowed, rings = _evidence(blooms, readings, craters)
    for points, needed in ((allowed, rings), (allowed, []), (_EVERYWHERE, [])):
        layouts, *below = _count(blooms, points, needed)
        if layouts:
            break

    def odds(square: int) -> Odds:
        known = known_level(readings, craters, square)
        if known is not None:
            return Odds(tuple(layouts * (level == known) for level in range(len(LEVELS))))
        under = [0, *below[square :: len(SQUARES)], *[layouts] * (len(LEVELS) - blooms.level)]
        return Odds(tuple(more - fewer for fewer, more in pairwise(under)))

    return tuple(map(odds, SQUARES))


@cache
def _within(square: int, reach: int) -> Points:
    return frozenset(point for point in SQUARES if steps(square, point) <= reach)


def _evidence(blooms: Blooms, readings: str, craters: frozenset[int]) -> tuple[Points, list[Points]]:
    """Where blooms can be, and the rings that must each hold one."""
    read = {
        square: int(reading)
        for square, reading in enumerate(readings)
        if reading != UNREAD and square not in craters
    }
    # A meteor never hits High or better.
    ceilings = read | dict.fromkeys(craters, HIGH - 1)
    allowed = _EVERYWHERE.difference(*(_within(at, blooms.level - most - 1) for at, most in ceilings.items()))
    rings = {allowed & _within(at, blooms.level - level) for at, level in read.items() if level}
    # An empty ring is a reading that nothing explains. A ring that holds another asks nothing more.
    rings.discard(frozenset())
    return allowed, [ring for ring in rings if not any(other < ring for other in rings)]


def _count(blooms: Blooms, allowed: Points, rings: Sequence[Points]) -> list[int]:
    """How many layouts have a bloom on every ring: all of them, then those that pass each of `_tests`.

    Sweeps the grid column by column, taking or leaving each point. Sets of points that leave the same rings
    empty are tallied together, by size and test. Only rings across the sweep can differ, so tallies are few.
    """
    passes = _tests(blooms.level)
    # 32 bits hold the sets of 8 points in 45, and 64 bits the 45 ** 8 layouts.
    start = np.zeros((blooms.count + 1, passes.shape[1]), np.int32)
    start[0] = 1
    tallies = {(1 << len(rings)) - 1: start}
    ahead = set(allowed)
    for point in sorted(allowed, key=lambda point: (point % COLUMNS, point)):
        ahead.remove(point)
        filled = sum(1 << n for n, ring in enumerate(rings) if point in ring)
        behind = sum(1 << n for n, ring in enumerate(rings) if ring.isdisjoint(ahead))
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
    counts: list[int] = (_fillings(blooms.count) @ tallies[0]).tolist()
    return counts


@cache
def _tests(top: int) -> NDArray[np.int32]:
    """By point: 1, then for each level from Low and each square, 1 if a bloom there leaves it below that."""
    below = [top - _STEPS < level for level in range(1, top + 1)]
    return np.hstack([np.ones((len(SQUARES), 1), bool), *below]).astype(np.int32)


@cache
def _fillings(blooms: int) -> NDArray[np.int64]:
    """By the size of a set of points, the ways for the blooms to fall on all of them and nowhere else."""
    ways = [
        sum((-1) ** bare * comb(size, bare) * (size - bare) ** blooms for bare in range(size + 1))
        for size in range(blooms + 1)
    ]
    return np.array(ways, np.int64)
