"""Line charts in braille dots, and sparklines."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from tui.theme import Colour, Ink
from tui.widgets.braille import BRAILLE, DOTS
from tui.widgets.canvas import Canvas
from tui.widgets.spans import width_of

BARS = "▁▂▃▄▅▆▇"  # short of a whole cell, so that rows stay apart
LEAST_TURNS = 10
TICK_ROOM = 8


@dataclass(frozen=True)
class Series:
    """A value for each turn. Its `name` stands at the end of the line."""

    values: Sequence[int]
    ink: Colour
    name: str = ""


@dataclass(frozen=True)
class Guide:
    """A dashed level across the chart."""

    value: int
    name: str


def sparkline(values: Sequence[int], width: int) -> str:
    """The latest values that fit, as bars that rise from the lowest."""
    shown = values[max(0, len(values) - width) :]
    low, high = min(shown, default=0), max(shown, default=0)
    high = max(high, low + abs(low) // 4 + 1)  # or a ripple would look like a storm
    return "".join(BARS[round((value - low) * (len(BARS) - 1) / (high - low))] for value in shown)


def line_chart(
    canvas: Canvas,
    series: Sequence[Series],
    last_turn: int,
    label: Callable[[int], str] = str,
    guides: Sequence[Guide] = (),
) -> None:
    """Every series ends on `last_turn`. The scale takes in the guides."""
    values = [*(value for line in series for value in line.values), *(guide.value for guide in guides)]
    low = min(values, default=0)
    high = max([low + 1, *values])
    margin = max(width_of(label(value)) for value in (low, high))
    plot = canvas.sub(margin + 1, 0, height=canvas.height - 2)
    if plot.width < 2 or plot.height < 2:
        return
    turns = max([1, *(len(line.values) for line in series)])
    first, span = last_turn - turns + 1, max(turns, LEAST_TURNS) - 1

    def across(turn: int) -> int:
        return round((turn - first) * (2 * plot.width - 1) / span)

    def down(value: int) -> int:
        return round((high - value) * (4 * plot.height - 1) / (high - low))

    rows = plot.height - 1
    levels = {row: high - (high - low) * (8 * row + 3) // (8 * rows + 6) for row in range(3, rows - 1, 3)}
    levels |= {0: high, rows: low} | {down(guide.value) // 4: guide.value for guide in guides}
    for row in range(plot.height):
        canvas.text(0, row, label(levels[row]) if row in levels else "", Ink.DIM, width=margin, align="right")
        canvas.glyphs(margin, row, "┤" if row in levels else "│", Ink.BORDER)
    canvas.glyphs(margin, plot.height, "╰" + "─" * plot.width, Ink.BORDER)
    _paint_turns(canvas.sub(margin + 1, plot.height), range(first, first + span + 1), across)
    for guide in guides:
        plot.glyphs(0, down(guide.value) // 4, "╌" * plot.width, Ink.FAINT)
    for line in series:
        start = last_turn - len(line.values) + 1
        points = [(across(turn), down(value)) for turn, value in enumerate(line.values, start)]
        _paint_line(plot, points, line)
    for guide in guides:
        _name_guide(plot.sub(0, down(guide.value) // 4, height=1), f" {guide.name} ")


def _name_guide(row: Canvas, name: str) -> None:
    """On the first stretch that no line crosses."""
    x = "".join(row.lines()).find("╌" * (len(name) + 2))
    if x >= 0:
        row.glyphs(x + 1, 0, name, Ink.FAINT)


def _paint_turns(axis: Canvas, turns: range, across: Callable[[int], int]) -> None:
    steps = (step * 10**power for power in range(12) for step in (1, 2, 5))
    every = next(step for step in steps if step * axis.width >= TICK_ROOM * len(turns))
    for turn in (turn for turn in turns if turn % every == 0):
        x, text = across(turn) // 2, str(turn)
        axis.glyphs(x, 0, "┬", Ink.BORDER)
        axis.glyphs(max(0, min(x - len(text) // 2, axis.width - len(text))), 1, text, Ink.DIM)


def _dots(points: Sequence[tuple[int, int]]) -> Iterator[tuple[int, int]]:
    yield from points
    for (x, y), (to_x, to_y) in pairwise(points):
        steps = max(abs(to_x - x), abs(to_y - y))
        for step in range(1, steps):
            yield x + round((to_x - x) * step / steps), y + round((to_y - y) * step / steps)


def _paint_line(plot: Canvas, points: Sequence[tuple[int, int]], line: Series) -> None:
    cells: dict[tuple[int, int], int] = {}
    for x, y in _dots(points):
        cells[x // 2, y // 4] = cells.get((x // 2, y // 4), 0) | DOTS[x % 2][y % 4]
    for (x, y), bits in cells.items():
        plot.glyphs(x, y, chr(BRAILLE + bits), line.ink, bold=True)
    for x, y in points[-1:]:
        plot.glyphs(x // 2, y // 4, "●", line.ink)
        name_x = min(x // 2 + 2, plot.width - width_of(line.name))
        plot.text(name_x, y // 4 + (-1 if y >= 4 else 1), line.name, line.ink)
