"""The quickest ways across a chart, turn by turn."""

from collections.abc import Iterator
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
        for leg in _legs(chart, pace, system):
            if (stop := leg[-1]) not in reached:
                risky = stop in pace.dangers
                so_far = cost + 1 + risky * pace.detour, dangers + risky, jumps + len(leg)
                heappush(waiting, (*so_far, stop, (*legs, leg)))
    return None


def _legs(chart: Chart, pace: Pace, start: int) -> Iterator[Leg]:
    for first in chart.exits[start]:
        middle, restricted = first.beyond(start), first.kind is LaneClass.RESTRICTED
        if not (pace.slow and restricted):
            yield (middle,)
        if not (pace.slow or restricted or middle in pace.dangers):
            for second in chart.exits[middle]:
                if second.kind is not LaneClass.RESTRICTED and LaneClass.MAJOR in (first.kind, second.kind):
                    yield middle, second.beyond(middle)
