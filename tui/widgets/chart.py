"""Line charts, which plotext draws, and sparklines."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from rich.text import Text

from tui.look.inks import Colour, Ink
from tui.widgets.canvas import Canvas

BARS = "▁▂▃▄▅▆▇"  # short of a whole cell, so that rows stay apart
LEAST_TURNS = 10
LEAST_WIDTH, LEAST_HEIGHT = 16, 4
TURN_ROOM, LEVEL_ROOM = 8, 2  # cells between ticks
GUIDE, AXIS = "─", re.compile("[│┤├┼└]")
GUIDE_COLOUR, FIRST_COLOUR = 16, 17  # plotext is given numbers, which become inks on the canvas


@dataclass(frozen=True)
class Series:
    """A value for each turn. Its `mark` stands at the end of the line."""

    values: Sequence[int]
    ink: Colour
    mark: str = "●"


@dataclass(frozen=True)
class Guide:
    """A level across the chart."""

    value: int
    name: str


def sparkline(values: Sequence[int], width: int) -> str:
    """Returns the latest values that fit, as bars that rise from the lowest."""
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
    from_zero: bool = False,
) -> None:
    """Paints a chart. Every series ends on `last_turn`, and the last lies on top."""
    if canvas.width < LEAST_WIDTH or canvas.height < LEAST_HEIGHT:
        return
    values = [*(value for line in series for value in line.values), *(guide.value for guide in guides)]
    low = 0 if from_zero else min(values, default=0)
    high = max([low + 1, *values])
    rows = canvas.height - 2
    marked = tuple(guide.value for guide in guides)
    levels = (low, high, *marked) if guides else _round_numbers(low, high, (rows - 1) // LEVEL_ROOM)
    # Where two share a row, plotext would show either at random. The later, which is a guide's, is kept.
    by_row = {(2 * (rows - 1) * (level - low) + high - low) // (2 * (high - low)): level for level in levels}
    drawn = _plot(
        (canvas.width, canvas.height),
        tuple((tuple(line.values), line.mark) for line in series),
        last_turn,
        tuple((level, label(level)) for level in by_row.values()),
        (low, high),
        marked,
        lettered=canvas.look.ascii and len(series) > 1,
    )
    inks = {GUIDE_COLOUR: Ink.FAINT, **dict(enumerate((line.ink for line in series), FIRST_COLOUR))}
    names = {label(guide.value): guide.name for guide in guides}
    for y, row in enumerate(drawn):
        canvas.glyphs(0, y, row.plain, Ink.BORDER)
        axis = AXIS.split(row.plain)[0]
        canvas.glyphs(0, y, axis, Ink.DIM)
        for start, end, style in row.spans:
            if not isinstance(style, str) and style.color and style.color.number in inks:
                bold = style.color.number != GUIDE_COLOUR
                canvas.glyphs(start, y, row.plain[start:end], inks[style.color.number], bold=bold)
        if y < rows and (level := names.get(axis.strip())):
            _name_guide(canvas.sub(0, y, height=1), f" {level} ")
        if canvas.look.ascii and y < rows:  # or a guide would pass for a level line
            for dash in re.finditer(GUIDE, "".join(canvas.sub(0, y, height=1).lines())):
                canvas.glyphs(dash.start(), y, ". "[dash.start() % 2], Ink.FAINT)


def mark_turn(canvas: Canvas, series: Sequence[Series], last_turn: int, turn: int) -> None:
    """Draws a line down a chart that has been painted, behind its series."""
    first, last = _turns_shown([len(line.values) for line in series], last_turn)
    rows = canvas.lines()[:-2]
    if rows and (axis := AXIS.search(rows[0])):
        x = axis.end() + round((max(first, turn) - first) * (canvas.width - axis.end() - 1) / (last - first))
        for y, row in enumerate(rows):
            if row[x : x + 1] == " ":
                canvas.glyphs(x, y, "┊", Ink.BRIGHT)


def _turns_shown(lengths: Sequence[int], last_turn: int) -> tuple[int, int]:
    first = last_turn - max([1, *lengths]) + 1
    return first, max(last_turn, first + LEAST_TURNS - 1)


def _round_numbers(low: int, high: int, most: int) -> range:
    steps = (step * 10**power for power in range(13) for step in (1, 2, 5))
    every = next(step for step in steps if step * max(2, most) >= high - low)
    return range(-(-low // every) * every, high + 1, every)


@lru_cache(maxsize=16)
def _plot(
    size: tuple[int, int],
    lines: tuple[tuple[tuple[int, ...], str], ...],
    last_turn: int,
    levels: tuple[tuple[int, str], ...],
    bounds: tuple[int, int],
    guides: tuple[int, ...],
    lettered: bool,
) -> list[Text]:
    """Returns plotext's rows. A `lettered` line has its own mark, in lower case unless it lies on top."""
    import plotext  # only once a chart opens, to keep the start quick

    first, last = _turns_shown([len(values) for values, _ in lines], last_turn)
    turns = list(_round_numbers(first, last, size[0] // TURN_ROOM))
    plotext.clear_figure()
    plotext.limit_size(False, False)
    plotext.plot_size(*size)
    plotext.theme("clear")
    plotext.xaxes(True, False)
    plotext.yaxes(True, False)
    plotext.xlim(first, last)
    plotext.ylim(*bounds)
    plotext.xticks(turns, list(map(str, turns)))
    plotext.yticks(*map(list, zip(*dict(levels).items(), strict=True)))
    for guide in guides:
        plotext.horizontal_line(guide, GUIDE_COLOUR)
    for colour, (values, mark) in enumerate(lines, FIRST_COLOUR):
        if values:
            span = list(range(last_turn - len(values) + 1, last_turn + 1))
            letter = mark if colour == FIRST_COLOUR + len(lines) - 1 else mark.lower()
            plotext.plot(span, list(values), marker=letter if lettered else "braille", color=colour)
            plotext.scatter([last_turn], values[-1:], marker=mark, color=colour)
    return [Text.from_ansi(row) for row in plotext.build().splitlines()]


def _name_guide(row: Canvas, name: str) -> None:
    """Writes a guide line's name on the first stretch that no series crosses."""
    x = "".join(row.lines()).find(GUIDE * (len(name) + 2))
    if x >= 0:
        row.glyphs(x + 1, 0, name, Ink.FAINT)
