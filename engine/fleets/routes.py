"""The quickest ways across a chart, turn by turn."""

from functools import lru_cache
from heapq import heappop, heappush

from engine.galaxy.chart import Chart
from engine.records import Record
from engine.rules.galaxy import LaneClass

Leg = tuple[int, ...]  # the systems entered in one turn


class Pace(Record, frozen=True):
    """A route goes up to `detour` turns out of its way for each dangerous system that it avoids."""

    slow: bool
    dangers: frozenset[int]
    detour: int


@lru_cache(maxsize=1024)
def quickest(chart: Chart, pace: Pace, start: int, end: int) -> tuple[Leg, ...] | None:
    """Ties are broken by sums over the legs, so planning afresh on the way never changes the arrival."""
    left = chart.jumps_from(end)
    if start not in left:
        return None
    # No leg is longer than two jumps, so half of those left is never too high a guess at the turns left.
    waiting: list[tuple[int, int, int, int, tuple[Leg, ...], int]] = [(0, 0, 0, start, (), 0)]
    reached, risks = set(), pace.dangers
    while waiting:
        _, dangers, jumps, system, legs, cost = heappop(waiting)
        if system == end:
            return legs
        if system in reached:
            continue
        reached.add(system)
        for leg in _legs(chart, pace.slow, system):
            if (stop := leg[-1]) not in reached and (len(leg) == 1 or leg[0] not in risks):
                risky = stop in risks
                spent = cost + 1 + risky * pace.detour
                guess = spent + (left[stop] + 1) // 2
                heappush(waiting, (guess, dangers + risky, jumps + len(leg), stop, (*legs, leg), spent))
    return None


@lru_cache(maxsize=4096)
def _legs(chart: Chart, slow: bool, start: int) -> list[Leg]:
    legs: list[Leg] = []
    for first in chart.exits[start]:
        middle, restricted = first.beyond(start), first.kind is LaneClass.RESTRICTED
        if not (slow and restricted):
            legs.append((middle,))
        for second in () if slow or restricted else chart.exits[middle]:
            if second.kind is not LaneClass.RESTRICTED and LaneClass.MAJOR in (first.kind, second.kind):
                legs.append((middle, second.beyond(middle)))
    return legs
