"""The rows under the map, and the buttons on its frame."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from tui.screens.galaxy.overlays import Entry
from tui.theme import Ink
from tui.widgets.canvas import Canvas
from tui.widgets.spans import Span, width_of


def legend_rows(entries: Iterable[Entry], width: int) -> list[list[Span]]:
    """No entry is split between rows."""
    rows: list[list[Span]] = [[]]
    for sign, word in entries:
        spans = [sign, Span(f" {word}", Ink.DIM)]
        if rows[-1] and width_of(rows[-1] + spans) + 2 > width:
            rows.append([])
        rows[-1] += [Span("  "), *spans] if rows[-1] else spans
    return rows


def paint_switch(
    canvas: Canvas, key: str, titles: Sequence[str], on: int, pick: Callable[[int], object]
) -> None:
    """When room is short the titles close up. If that will not do, it shows only the one that is on."""
    onward = partial(pick, (on + 1) % len(titles))
    x = canvas.text(0, 0, f" {key} ", Ink.ACCENT, bold=True)
    canvas.hotspot((0, 0, x, 1), onward)
    current = Span(f"[{titles[on]}]", Ink.BRIGHT, True, Ink.SELECTED)
    spare = canvas.width - x - width_of(titles)
    if spare < len(titles) + 1:
        canvas.hotspot((x, 0, canvas.text(x, 0, current) - x, 1), onward)
        return
    roomy = spare >= 2 * len(titles)
    for index, title in enumerate(titles):
        before, after = " " * (roomy or index > on), " " * (roomy or index < on)
        start, x = x, canvas.text(x, 0, current if index == on else before + title + after, Ink.DIM)
        canvas.hotspot((start, 0, x - start, 1), partial(pick, index))


def paint_buttons(canvas: Canvas, buttons: Sequence[tuple[str, str, Callable[[], object]]]) -> None:
    """Each is a key, what follows it and what a click does. They end at the right edge."""
    labels = [[Span(f" {key} ", Ink.ACCENT, bold=True), Span(word, Ink.DIM)] for key, word, _ in buttons]
    x = canvas.width - sum(map(width_of, labels))
    for label, (_, _, click) in zip(labels, buttons, strict=True):
        start, x = x, canvas.text(x, 0, label)
        canvas.hotspot((start, 0, x - start, 1), click)
