"""The quickest ways across a chart, turn by turn."""

from heapq import heappop, heappush

from engine.galaxy.chart import Chart
from engine.galaxy.lane_speeds import NO_AIDS, Aids, Leg

_KEPT_FOR_EACH_SYSTEM = 16  # routes; a turn asks for each several times


def quickest(
    chart: Chart,
    slow: bool,
    start: int,
    end: int,
    dangers: frozenset[int],
    detour: int,
    closed: frozenset[int] = frozenset(),
    swift: bool = False,
    aids: Aids = NO_AIDS,
) -> tuple[Leg, ...] | None:
    """Returns the quickest route. It goes up to `detour` turns out of its way for each danger that it avoids.

    It enters none of the `closed` systems, which must be among the dangers.
    Ties are broken by sums over the legs, so planning afresh on the way never changes the arrival.
    """
    if start == end:
        return ()
    routes, trip = chart.routes, (slow, start, end, dangers, detour, closed, swift, aids)
    try:
        return routes[trip]
    except KeyError:
        if len(routes) > _KEPT_FOR_EACH_SYSTEM * len(chart.systems):
            routes.clear()
    found = routes[trip] = _search(chart, *trip) if chart.joins(start, end) else None
    return found


def _search(
    chart: Chart,
    slow: bool,
    start: int,
    end: int,
    dangers: frozenset[int],
    detour: int,
    closed: frozenset[int],
    swift: bool,
    aids: Aids,
) -> tuple[Leg, ...] | None:
    left, legs_from, pilots, slings = chart.ripple_from(end), chart.legs_from, aids.pilots, aids.slings
    gates = sorted(gate for gate in aids.gates if chart.joins(gate, end))
    # No leg is over two jumps, but for one through a gate. A way by a gate takes at least this many turns.
    by_gate = min([1 + (left[gate] + 1) // 2 for gate in gates], default=0)
    # Best first, by the least that a way can come to: turns, dangers met, jumps.
    waiting: list[tuple[int, int, int, tuple[Leg, ...], int, int]] = [(0, 0, left[start], (), start, 0)]
    reached, cheapest = set(), {start: 0}
    while waiting:
        _, risks, jumps, legs, system, cost = heappop(waiting)
        if system == end:
            return legs
        if system in reached:
            continue
        reached.add(system)
        jumps -= left[system]
        moves = legs_from(system, slow, swift or system in slings, pilots)
        for leg in [*moves, *((gate,) for gate in gates)] if system in gates else moves:
            if (stop := leg[-1]) in reached or stop in closed or (leg[0] in dangers and leg[0] != stop):
                continue
            risky = stop in dangers and stop != end  # no way avoids a danger at the end
            if (spent := cost + 1 + risky * detour) <= cheapest.get(stop, spent):
                cheapest[stop], away = spent, left[stop]
                guess = spent + (min((away + 1) // 2, by_gate) if gates else (away + 1) // 2)
                heappush(waiting, (guess, risks + risky, jumps + len(leg) + away, (*legs, leg), stop, spent))
    return None
