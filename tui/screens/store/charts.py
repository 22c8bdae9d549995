"""Every ware's price chart at once: lines where there is room, and bars where there is little."""

from collections.abc import Callable
from functools import partial

from engine.base.amounts import price_text
from engine.store.prices import price_history
from engine.view.own import View
from tui.look.inks import Blend, Ink
from tui.widgets.canvas import Canvas
from tui.widgets.chart import Guide, Series, line_chart
from tui.widgets.spans import Span

NEAR = 2  # the ceiling would flatten the line, so it is drawn once the price has come within this factor
ROOM_FOR_LINES = 30, 8
EIGHTHS = " ▁▂▃▄▅▆▇█"


def paint_charts(canvas: Canvas, view: View, selected: int, select: Callable[[int], object]) -> None:
    goods = list(view.rules.wares)
    across = min(len(goods), 2)
    down = -(-len(goods) // across)
    lines = canvas.width // across >= ROOM_FOR_LINES[0] and canvas.height // down >= ROOM_FOR_LINES[1]
    if not lines:
        name = view.rules.resources[goods[selected]].name.lower()
        canvas = canvas.box("Prices", f"{name}: {_ceiling(view, goods[selected])[1]}")
    for index, good in enumerate(goods):
        row, column = divmod(index, across)
        left, right = (canvas.width * edge // across for edge in (column, column + 1))
        top, bottom = (canvas.height * edge // down for edge in (row, row + 1))
        cell = canvas.sub(left, top, right - left - (not lines and column + 1 < across), bottom - top)
        (_paint_line if lines else _paint_bars)(cell, view, good, index == selected)
        cell.hotspot(cell.rect, partial(select, index))


def _ceiling(view: View, good: str) -> tuple[int, str]:
    if high := view.rules.wares[good].high:
        return high, f"highest {price_text(high)}"
    ceiling = view.counter.bounds(good)[1]
    return ceiling, f"ceiling {price_text(ceiling)}"


def _prices(view: View, good: str, most: int) -> list[int]:
    stall = view.market.stalls[good]
    return [*price_history(stall)[-most:-1], stall.price]


def _paint_line(canvas: Canvas, view: View, good: str, selected: bool) -> None:
    resource, ware, (ceiling, note) = view.rules.resources[good], view.rules.wares[good], _ceiling(view, good)
    ink = Ink(resource.hue)
    inside = canvas.box(Span("▸ " * selected + resource.name, ink), note)
    prices = _prices(view, good, 2 * inside.width)
    guides = [Guide(ware.price, "opening"), Guide(view.counter.bounds(good)[0], "floor")]
    if max(prices) * NEAR >= ceiling:
        guides.append(Guide(ceiling, "highest" if ware.high else "ceiling"))
    line_chart(inside, [Series(prices, ink)], view.turn, price_text, guides)
    inside.text(0, inside.height - 1, "turn", Ink.FAINT)


def _paint_bars(canvas: Canvas, view: View, good: str, selected: bool) -> None:
    """Paints a bar for each turn, from nothing up to the highest price on show."""
    resource, prices = view.rules.resources[good], _prices(view, good, max(1, canvas.width))
    ink, rows, peak = Ink(resource.hue), canvas.height - 1, max(prices)
    end = canvas.text(0, 0, "▸" * selected + resource.name, ink, bold=selected)
    canvas.text(
        end + 1, 0, f"top {price_text(peak)}"[4 * (canvas.width - end < 10) :], Ink.DIM, align="right"
    )
    for row in range(rows):
        heights = (max(1, price * (8 * rows - 1) // max(1, peak)) - 8 * row for price in prices)
        bars = "".join(EIGHTHS[max(0, min(8, height))] for height in heights)
        canvas.glyphs(0, rows - row, bars, Blend(Ink.PAPER, ink, 0.7))
