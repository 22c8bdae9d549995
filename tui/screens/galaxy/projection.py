"""Where hexes fall on the map's cells, and which part of the map is in view."""

from collections.abc import Iterable
from dataclasses import dataclass

from textual.geometry import Offset, Region, Size

from engine.state.galaxy import System

WAYS = {"left": Offset(-1, 0), "right": Offset(1, 0), "up": Offset(0, -1), "down": Offset(0, 1)}
MARGIN = Offset(9, 3)


@dataclass(frozen=True)
class Projection:
    """Rows of hexes lie `rows` apart, spaced so that a slanting lane runs at 45 degrees."""

    rows: int

    @classmethod
    def fitting(cls, size: Size) -> "Projection":
        return cls(max(4, min(6, size.height // 7, size.width // 15)))

    def cell(self, q: int, r: int) -> Offset:
        return Offset(2 * self.rows * (2 * q + r), self.rows * r)

    def place(self, system: System) -> Offset:
        return self.cell(system.q, system.r)


def next_star(systems: Iterable[System], start: System, way: str) -> System:
    """The star that an arrow key leads to. Up and down favour the next row, so that none is skipped."""
    step = WAYS[way]

    def reach(system: System) -> tuple[int, int]:
        down = system.r - start.r
        east = 2 * (system.q - start.q) + down
        return (east * step.x, abs(down)) if step.x else (down * step.y, abs(east))

    def cost(system: System) -> int:
        along, across = reach(system)
        return along + 4 * across if step.x else 3 * along + across

    return min((system for system in systems if reach(system)[0] > 0), key=cost, default=start)


class Camera:
    """Scrolling repaints the whole map, so the camera moves seldom and then far."""

    centre = Offset()

    def window(self, size: Size) -> Region:
        return size.region.translate(self.centre - (size.width // 2, size.height // 2))

    def follow(self, cell: Offset, size: Size) -> None:
        if not self.window(size).shrink((MARGIN.y, MARGIN.x, MARGIN.y, MARGIN.x)).contains(*cell):
            self.centre = cell

    def keep_within(self, bounds: Region) -> None:
        self.centre = (self.centre - bounds.offset).clamp(*bounds.size) + bounds.offset
