"""Lays a whole chart out in a small space, with the cells that each star claims."""

from functools import lru_cache
from itertools import product
from math import ceil, hypot
from typing import NamedTuple

from engine.galaxy.chart import Chart

Cell = tuple[int, int]
REACH = 0.95  # in hexes, so that stars with one hex between them nearly touch
SHADINGS = ":~^=-/'+\"%;,"  # by seat, for an empire's space where there is no colour
NARROWEST, WIDEST = 1.15, 2  # columns to half a hex, for each row to a hex


class SmallMap(NamedTuple):
    stars: dict[int, Cell]  # by system. In a crowded map, several share a cell
    claims: dict[Cell, int]  # the nearest system, for each cell that is near one


@lru_cache(maxsize=4)
def small_map(chart: Chart, width: int, height: int, tallest_hex: int = 3) -> SmallMap:
    """Returns the chart fitted to this size, and centred. `tallest_hex` is in rows."""
    places = {id: (2 * system.q + system.r, system.r) for id, system in chart.systems.items()}
    xs, ys = zip(*places.values(), strict=True)
    wide, tall = max(xs) - min(xs), max(ys) - min(ys)
    down = min(tallest_hex, max(1, height - 1) / (tall + 1), max(1, width - 1) / (wide + 2) / NARROWEST)
    across = min(WIDEST * down, max(1, width - 1) / (wide + 2))
    left, top = (width - 1 - wide * across) / 2, (height - 1 - tall * down) / 2
    stars = {
        id: (round(left + (x - min(xs)) * across), round(top + (y - min(ys)) * down))
        for id, (x, y) in places.items()
    }
    reach_x, reach_y = 2 * across * REACH, 1.15 * down * REACH
    steps = product(range(-ceil(reach_x), ceil(reach_x) + 1), range(-ceil(reach_y), ceil(reach_y) + 1))
    near = sorted((out, x, y) for x, y in steps if (out := hypot(x / reach_x, y / reach_y)) < 1)
    claims: dict[Cell, int] = {}
    for (_, step_x, step_y), (id, (x, y)) in product(near, stars.items()):
        if 0 <= x + step_x < width and 0 <= y + step_y < height:
            claims.setdefault((x + step_x, y + step_y), id)
    return SmallMap(stars, claims)
