"""Pictures in plain characters, for a terminal that cannot show coloured half blocks."""

from collections.abc import Callable, Iterator
from math import sqrt
from typing import NamedTuple

# By the steps that a row's left edge takes outward: above the middle, and below it.
_SHOULDERS = ("|", "/", ".'", ".-'", "_.-'"), ("|", "\\", "`.", "`-.", "`-._")
_MIRRORED = str.maketrans("/\\`'(", "\\/'`)")


class Slice(NamedTuple):
    """One row of a disc. Between its rims lie `inside` cells."""

    x: int
    left: str
    inside: int
    right: str


def disc(rows: int) -> Iterator[Slice]:
    """Yields the rows of a circle that is twice as wide as it is high."""
    halves = [round(rows * sqrt(1 - ((2 * y + 1 - rows) / rows) ** 2) - 0.15) for y in range(rows)]
    for y, half in enumerate(halves):
        lower = y >= rows / 2
        if rows > 1 and y in (0, rows - 1):
            rim = ("`" if lower else ".") + "-" * (half - 1)
            if rows > 4:
                rim = "`-".ljust(half, "." if rows > 6 else "_") if lower else ".-".ljust(half, '"')
        elif rows < 4:
            rim = "("
        else:
            rim = _SHOULDERS[lower][min(4, half - halves[y + 1 if lower else y - 1])]
        yield Slice(rows - half, rim, 2 * (half - len(rim)), rim[::-1].translate(_MIRRORED))


def solid(lit: Callable[[int, int], bool], x: int, y: int, fill: str = "8") -> str:
    """Returns the character for two pixels, one above the other, with the shape's corners rounded off."""
    upper, lower = lit(x, 2 * y), lit(x, 2 * y + 1)
    if not (upper and lower):
        return '"' if upper else "o" if lower else ""
    for corner, side, row, beyond in (("d", -1, 0, -1), ("b", 1, 0, -1), ("Y", -1, 1, 2), ("P", 1, 1, 2)):
        exposed = not lit(x, 2 * y + beyond) and not lit(x + side, 2 * y + row)
        if exposed and lit(x - side, 2 * y) and lit(x - side, 2 * y + 1):
            return corner
    return fill
