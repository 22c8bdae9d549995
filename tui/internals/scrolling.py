"""Has the terminal move the cells that it shows, so that a map that scrolls sends only what comes into view.

It uses only the VT102's insertion and deletion of lines and characters, which every terminal has. Side
margins would spare the panel beside the map, but tmux has none.
"""

from collections.abc import Sequence
from operator import ne
from typing import NamedTuple, TypeVar

from textual.geometry import Offset, Region

Cell = TypeVar("Cell", bound=Sequence[object])  # its glyph comes first, and is empty behind a wide one
DOWN = "\x1bD"  # keeps the column, whatever the terminal does with a newline
LEAST_SAVING = 5  # the cells that pay for moving one row sideways


class Viewport(NamedTuple):
    """A part of the screen that shows a larger picture, with the picture's cell at its top left."""

    area: Region
    corner: Offset


def move(start: tuple[int, int] | None, x: int, y: int) -> str:
    """Returns the shortest way to a cell from the cursor's column and row, which may be unknown."""
    outright = f"\x1b[{y + 1};{x + 1}H"
    if start is None:
        return outright
    across, down = x - start[0], y - start[1]
    way = DOWN if down == 1 else _repeated(down, "B") if down >= 0 else _repeated(-down, "A")
    way += _repeated(across, "C") if across >= 0 else "\b" * -across if across > -4 else f"\x1b[{-across}D"
    return way if len(way) < len(outright) else outright


def _repeated(count: int, command: str) -> str:
    return f"\x1b[{count if count > 1 else ''}{command}" if count else ""


def scroll(shown: list[list[Cell]], wanted: list[list[Cell]], area: Region, by: Offset, unknown: Cell) -> str:
    """Moves the area's cells up and left `by` so many, where that leaves fewer to draw.

    It replaces those rows of `shown`, and returns what makes the terminal do the same. Terminals differ on
    the colour of the cells that open up, so those are `unknown`.
    """
    if abs(by.x) >= area.width or abs(by.y) >= area.height:
        return ""
    rows, gap = shown[area.y : area.bottom], [[unknown] * len(shown[area.y])] * abs(by.y)
    goals = wanted[area.y : area.bottom]
    moved = rows[by.y :] + gap if by.y >= 0 else gap + rows[: by.y]
    slid, cost = [], 0
    for place, (row, goal) in enumerate(zip(moved, goals, strict=True)):
        wrong = _wrong(row, goal)
        # Terminals differ on what becomes of a wide character that is cut in two.
        if by.x and all(cell[0] for cell in row):
            other = _slid(row, area, by.x, unknown)
            if (fewer := _wrong(other, goal) + LEAST_SAVING) < wrong:
                moved[place], wrong = other, fewer
                slid.append(area.y + place)
        cost += wrong
    if cost >= sum(map(_wrong, rows, goals)):
        return ""
    shown[area.y : area.bottom] = moved
    return _move_lines(area, by.y) + _move_characters(area, by.x, slid)


def _wrong(row: list[Cell], goal: list[Cell]) -> int:
    return sum(map(ne, row, goal))


def _slid(row: list[Cell], area: Region, by: int, unknown: Cell) -> list[Cell]:
    part, gap = row[area.x : area.right], [unknown] * abs(by)
    return [*row[: area.x], *(part[by:] + gap if by > 0 else gap + part[:by]), *row[area.right :]]


def _move_lines(area: Region, by: int) -> str:
    """Deletes at one edge and inserts as many at the other, which puts back what lies beyond."""
    if not by:
        return ""
    deleted, inserted = (area.y, area.bottom - by) if by > 0 else (area.bottom + by, area.y)
    return f"\x1b[{deleted + 1}H{_repeated(abs(by), 'M')}\x1b[{inserted + 1}H{_repeated(abs(by), 'L')}"


def _move_characters(area: Region, by: int, rows: list[int]) -> str:
    deleted, inserted = (area.x, area.right - by) if by > 0 else (area.right + by, area.x)
    output: list[str] = []
    cursor: tuple[int, int] | None = None
    for x, command in ((deleted, "P"), (inserted, "@")):
        for y in rows:
            output += move(cursor, x, y), _repeated(abs(by), command)
            cursor = x, y
    return "".join(output)
