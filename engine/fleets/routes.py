"""The quickest ways across a chart, turn by turn."""

from functools import lru_cache
from heapq import heappop, heappush

from engine.galaxy.chart import Chart, Leg


def quickest(
    chart: Chart, slow: bool, start: int, end: int, dangers: frozenset[int], detour: int
) -> tuple[Leg, ...] | None:
    """A route goes up to `detour` turns out of its way for each dangerous system that it avoids."""
    # Dangers change every turn, but only make other ways worse: the best way stays so if it meets none.
    legs = _search(chart, slow, start, end)
    if legs is None or all(map(dangers.isdisjoint, legs)):
        return legs
    return _search(chart, slow, start, end, dangers, detour)


@lru_cache(maxsize=1024)
def _search(
    chart: Chart, slow: bool, start: int, end: int, dangers: frozenset[int] = frozenset(), detour: int = 0
) -> tuple[Leg, ...] | None:
    """Ties are broken by sums over the legs, so planning afresh on the way never changes the arrival."""
    left, legs_from = chart.jumps_from(end), chart.legs_from
    if start not in left:
        return None
    # No leg is longer than two jumps, so half of those left is never too high a guess at the turns left.
    waiting: list[tuple[int, int, int, int, tuple[Leg, ...], int]] = [(0, 0, 0, start, (), 0)]
    reached, cheapest = set(), {start: 0}
    while waiting:
        _, risks, jumps, system, legs, cost = heappop(waiting)
        if system == end:
            return legs
        if system in reached:
            continue
        reached.add(system)
        for leg in legs_from(system, slow):
            if (stop := leg[-1]) in reached or (leg[0] in dangers and len(leg) > 1):
                continue
            risky = stop in dangers
            if (spent := cost + 1 + risky * detour) <= cheapest.get(stop, spent):
                cheapest[stop], guess = spent, spent + (left[stop] + 1) // 2
                heappush(waiting, (guess, risks + risky, jumps + len(leg), stop, (*legs, leg), spent))
    return None
