"""A project's progress in one resource: paid, funded this turn and lacking differ in shape and colour."""

from collections.abc import Mapping

from engine.explain.funds import Progress
from engine.projects.research import base_cost
from engine.rules.economy import Resource
from tui.look.inks import Ink
from tui.text.numbers import brief
from tui.widgets.canvas import Canvas
from tui.widgets.spans import Span

# None fills its cell, or the bars of adjacent rows would melt into one block.
PAID, FUNDED, LACKING = "■", "□", "·"
LEGEND = f"{PAID} paid  {FUNDED} this turn  {LACKING} lacking"
LABEL_WIDTH = 5
COST_WIDTH = 6
ROOMY = 26
LEAST_CELLS = 3
LEAST_WIDTH = LABEL_WIDTH + LEAST_CELLS + 1


def bar(progress: Progress, length: int, ink: Ink) -> list[Span]:
    """Returns a project's bar.

    Any part above zero gets a cell, so the bar is full only when the cost is met.
    """
    parts = progress.paid, progress.funded, progress.lacking
    cells = [max(1, length * part // progress.cost) if part else 0 for part in parts]
    cells[cells.index(max(cells))] += length - sum(cells)
    return [Span(PAID * cells[0], ink), Span(FUNDED * cells[1], ink), Span(LACKING * cells[2], Ink.FAINT)]


def least_met(parts: Mapping[str, Progress], width: int) -> list[str]:
    """Returns as many resources as have room for a bar, in their order. Those most nearly met give way."""
    by_lack = sorted(parts, key=lambda good: parts[good].lacking / parts[good].cost, reverse=True)
    return [good for good in parts if good in by_lack[: max(1, width // LEAST_WIDTH)]]


def paint_bar(canvas: Canvas, kind: Resource, progress: Progress, paused: bool, rolled: bool) -> None:
    """Paints a project's bar. One that is `rolled` for shows its cost, and the sum that makes it certain."""
    ink = Ink.FAINT if paused else Ink(kind.hue)
    canvas.text(0, 0, kind.short or kind.name, ink, width=LABEL_WIDTH - 1, align="right")
    sums = " to ".join(map(brief, [base_cost(progress.cost)] * rolled + [progress.cost]))
    cost = max(COST_WIDTH, len(sums) + 1) if canvas.width >= ROOMY else 0
    x = canvas.text(
        LABEL_WIDTH, 0, bar(progress, max(LEAST_CELLS, canvas.width - LABEL_WIDTH - cost - 1), ink)
    )
    if cost:
        canvas.text(x + 1, 0, sums, Ink.DIM)
