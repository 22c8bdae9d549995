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
    waiting: list[tuple[int, int, int, int, tuple[Leg, ...]]] = [(0, 0, 0, start, ())]
    reached = set()
    while waiting:
        cost, dangers, jumps, system, legs = heappop(waiting)
        if system == end:
            return legs
        if system in reached:
            continue
        reached.add(system)
        for leg in _legs(chart, pace.slow, system):
            if (stop := leg[-1]) not in reached and (len(leg) == 1 or leg[0] not in pace.dangers):
                risky = stop in pace.dangers
                so_far = cost + 1 + risky * pace.detour, dangers + risky, jumps + len(leg)
                heappush(waiting, (*so_far, stop, (*legs, leg)))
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
