"""The 5×9 grid. A square is an index into a string with one character for each."""

from collections.abc import Mapping
from functools import lru_cache
from heapq import heappop, heappush

from engine.base.field_types import COLUMNS, ROWS
from engine.rules.model import Rules
from engine.rules.surface import Terrain

SQUARES = range(ROWS * COLUMNS)
STORE = len(SQUARES) // 2
LEVELS = ("None", "Low", "Medium", "High", "Very High")


def steps(a: int, b: int) -> int:
    return abs(a // COLUMNS - b // COLUMNS) + abs(a % COLUMNS - b % COLUMNS)


NEIGHBOURS = tuple(tuple(other for other in SQUARES if steps(square, other) == 1) for square in SQUARES)
# The same, with the squares that touch at a corner.
AROUND = tuple(
    tuple(o for o in SQUARES if max(abs(o // COLUMNS - s // COLUMNS), abs(o % COLUMNS - s % COLUMNS)) == 1)
    for s in SQUARES
)


def square_name(square: int) -> str:
    return f"row {square // COLUMNS + 1}, column {square % COLUMNS + 1}"


def marked(grid: str, square: int, letter: str) -> str:
    return grid[:square] + letter + grid[square + 1 :]


@lru_cache(maxsize=4096)
def squares_marked(grid: str, letter: str) -> tuple[int, ...]:
    squares, square = [], -1
    while (square := grid.find(letter, square + 1)) >= 0:
        squares.append(square)
    return tuple(squares)


@lru_cache(maxsize=64)
def terrains_by_letter(rules: Rules) -> Mapping[str, Terrain]:
    return {terrain.letter: terrain for terrain in rules.terrains.values()}


@lru_cache(maxsize=64)
def goods_by_letter(rules: Rules) -> Mapping[str, str]:
    return {outfit.letter: good for good, outfit in rules.outfits.items()}


def walks(rules: Rules, terrain: str) -> tuple[int, ...]:
    """Returns the ticks of the cheapest walk from the Store to each square. Entering one costs its travel."""
    return _walks(rules.without_designs, terrain)


@lru_cache(maxsize=4096)
def _walks(rules: Rules, terrain: str) -> tuple[int, ...]:
    kinds = terrains_by_letter(rules)
    ticks, waiting = {STORE: 0}, [(0, STORE)]
    while waiting:
        so_far, square = heappop(waiting)
        for neighbour in NEIGHBOURS[square]:
            # A square costs the same from every side, so the first way to it is the cheapest.
            if neighbour not in ticks:
                ticks[neighbour] = so_far + kinds[terrain[neighbour]].travel
                heappush(waiting, (ticks[neighbour], neighbour))
    return tuple([ticks[square] for square in SQUARES])
