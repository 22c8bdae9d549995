"""What an empire can reach without passing the hostile natives who bar it."""

from collections.abc import Mapping
from functools import lru_cache

from engine.galaxy.chart import Chart
from engine.view.own import View


def open_jumps(view: View, start: int) -> Mapping[int, int]:
    """Returns each system that can be reached past no barred one, nearest first, with its jumps."""
    return _round(view.chart, start, view.barred) if view.barred else view.chart.jumps_from(start)


@lru_cache(maxsize=64)
def _round(chart: Chart, start: int, barred: frozenset[int]) -> Mapping[int, int]:
    jumps, found = {start: 0}, [start]
    for system in found:
        for beyond in chart.neighbours[system]:
            if beyond not in jumps and beyond not in barred:
                jumps[beyond] = jumps[system] + 1
                found.append(beyond)
    return jumps
