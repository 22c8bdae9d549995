"""Has the terminal move the cells that it shows, so that a map that scrolls sends only what comes into view.

It uses only the VT102's insertion and deletion of lines and characters, which every terminal has. Side
margins would spare the panel beside the map, but tmux has none.
"""

from functools import lru_cache
from itertools import compress
from operator import ne
from typing import NamedTuple

from textual.geometry import Offset, Region

from tui.internals.pens import UNKNOWN, Cell

DOWN, UP = "\v", "\x1bM"  # a vertical tab is a line feed, to which no driver adds a carriage return
SLIDE, RUN = 12, 6  # the usual bytes for moving one row sideways, and for reaching a run of cells


class Viewport(NamedTuple):
    """A part of the screen that shows a larger picture, with the picture's cell at its top left."""

    area: Region
    corner: Offset


def move(start: tuple[int, int] | None, x: int, y: int) -> str:
    """Returns the shortest way to a cell from the cursor's column and row, which may be unknown."""
    outright = f"\x1b[{y + 1};{x + 1}H"
    if start is None:
        return outright
    way = _by(x - start[0], y - start[1])
    return way if len(way) < len(outright) else outright


@lru_cache(maxsize=4096)
def _by(across: int, down: int) -> str:
    if down >= 0:
        way = DOWN * down if down < 4 else repeated(down, "B")
    else:
        way = UP if down == -1 else repeated(-down, "A")
    if across >= 0:
        return way + repeated(across, "C")
    return way + ("\b" * -across if across > -4 else repeated(-across, "D"))


def repeated(count: int, command: str) -> str:
    return f"\x1b[{count if count > 1 else ''}{command}" if count else ""


def scroll(shown: list[list[Cell]], wanted: list[list[Cell]], area: Region, by: Offset) -> str:
    """Moves the area's cells up and left `by` so many, in the rows where that leaves less to send.

    It replaces those rows of `shown`, and returns what makes the terminal do the same. Terminals differ on
    the colour of the cells that open up, so those are unknown.
    """
    if abs(by.x) >= area.width or abs(by.y) >= area.height:
        return ""
    prices = {y: _prices(wanted[y]) for y in area.line_range}

    def cost(row: list[Cell], y: int) -> int:
        return sum(compress(prices[y], map(ne, row, wanted[y])))

    gap = [UNKNOWN] * len(shown[area.y])
    moved, slid, gains, openings = {}, set(), {}, {}
    for y in area.line_range:
        staying = cost(shown[y], y)
        openings[y] = staying - sum(prices[y])
        if y + by.y in area.line_range:
            row = shown[y + by.y]
            least = cost(row, y)
            # Terminals differ on what becomes of a wide character that is cut in two.
            if by.x and all(glyph for glyph, _ in row):
                other = _slid(row, area, by.x)
                if (less := cost(other, y) + SLIDE) < least:
                    row, least = other, less
                    slid.add(y)
            moved[y], gains[y] = row, staying - least
    kept = _best_rows(gains, openings, by.y)
    if not kept:
        return ""
    band = range(kept.start + min(0, by.y), kept.stop + max(0, by.y))
    for y in band:
        shown[y] = moved[y] if y in kept else gap
    return _move_lines(band, by.y) + _move_characters(area, by.x, [y for y in kept if y in slid])


def _prices(row: list[Cell]) -> list[int]:
    """Returns roughly how many bytes each cell takes to draw, counting the move to the start of a run."""
    prices, held, paper = [], None, None
    for glyph, pen in row:
        if pen.ink is None:
            prices.append(RUN * (pen.paper != paper))
        else:
            prices.append((1 if glyph.isascii() else 3) + RUN * (pen != held))
            held = pen
        paper = pen.paper
    return prices


def _best_rows(gains: dict[int, int], openings: dict[int, int], by: int) -> range:
    """Returns the rows that gain most by moving, less what is lost in the rows that open up beside them."""
    best, most, top, gain = range(0), 0, 0, None
    for y in gains:
        above = sum(openings[row] for row in range(y + by, y))
        if gain is None or above > gain:
            top, gain = y, above
        gain += gains[y]
        if (total := gain + sum(openings[row] for row in range(y + 1, y + 1 + by))) > most:
            best, most = range(top, y + 1), total
    return best


def _slid(row: list[Cell], area: Region, by: int) -> list[Cell]:
    part, gap = row[area.x : area.right], [UNKNOWN] * abs(by)
    return [*row[: area.x], *(part[by:] + gap if by > 0 else gap + part[:by]), *row[area.right :]]


def _move_lines(band: range, by: int) -> str:
    """Deletes at one edge and inserts as many at the other, which puts back what lies beyond."""
    if not by:
        return ""
    deleted, inserted = (band.start, band.stop - by) if by > 0 else (band.stop + by, band.start)
    return f"\x1b[{deleted + 1}H{repeated(abs(by), 'M')}\x1b[{inserted + 1}H{repeated(abs(by), 'L')}"


def _move_characters(area: Region, by: int, rows: list[int]) -> str:
    deleted, inserted = (area.x, area.right - by) if by > 0 else (area.right + by, area.x)
    output: list[str] = []
    cursor: tuple[int, int] | None = None
    for x, command in ((deleted, "P"), (inserted, "@")):
        for y in rows:
            output += move(cursor, x, y), repeated(abs(by), command)
            cursor = x, y
    return "".join(output)
