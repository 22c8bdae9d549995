"""A row of tabs."""

from collections.abc import Callable, Iterable
from functools import partial

from tui.look.inks import Ink
from tui.widgets.canvas import Canvas


def paint_tabs(canvas: Canvas, titles: Iterable[str], current: int, pick: Callable[[int], object]) -> int:
    """Returns the next free column."""
    x = 1
    for index, title in enumerate(titles):
        if index == current:
            end = canvas.text(x, 0, f"▸{title} ", Ink.BRIGHT, on=Ink.SELECTED, bold=True)
        else:
            end = canvas.text(x, 0, f" {title} ", Ink.DIM)
        canvas.hotspot((x, 0, end - x, 1), partial(pick, index))
        x = end + 1
    return x
