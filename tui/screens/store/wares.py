"""The price list: a row for each ware."""

from collections.abc import Callable
from functools import partial

from engine.base.figures import Figure
from engine.explain import economy
from engine.forecast.this_turn import Forecast
from engine.store import price_figures
from engine.store.prices import price_history
from engine.view.own import View
from tui.look.inks import Blend, Ink
from tui.text.numbers import brief
from tui.widgets.canvas import Canvas
from tui.widgets.chart import sparkline
from tui.widgets.lists import Cell, Column, ListCursor, table
from tui.widgets.spans import Line, Span

COLUMNS = (
    Column("Ware", 8),
    Column("Price", 5, "right"),
    Column("Move", 5, "right"),
    Column("Trend", 8, stretch=True),
    Column("Asks", 5, "right"),
    Column("Pays", 5, "right"),
    Column("Shelf", 8, "right"),
    Column("Yours", 5, "right"),
    Column("Need", 6, "right"),
)
ROOMY = 100


def paint_wares(canvas: Canvas, view: View, forecast: Forecast, cursor: ListCursor) -> None:
    roomy, needs = canvas.width >= ROOMY, forecast.needs
    rows = []
    for index, good in enumerate(view.rules.wares):
        row = _row(view, forecast, good, needs[good], index == cursor.index)
        closing = _marked(
            brief(forecast.ledger[good].closing), partial(economy.entry, forecast, good, "closing")
        )
        rows.append([*row, closing, "set" if good in view.empire.standing else Span("·", Ink.FAINT)])
    more = Column("Next turn", 9, "right"), Column("Standing", 8, "right")
    table(canvas, [*COLUMNS, *more] if roomy else COLUMNS, rows, cursor)


def _marked(line: Line, figure: Callable[[], Figure], current: bool = False) -> Cell:
    def paint(cell: Canvas) -> None:
        cell.text(0, 0, line, align="right")
        cell.explains(cell.rect, figure, current=current)

    return paint


def _quoted(figure: Figure, ink: Ink = Ink.TEXT, current: bool = False) -> Cell:
    return _marked(Span(figure.text, ink), lambda: figure, current)


def _row(view: View, forecast: Forecast, good: str, need: int, current: bool) -> list[Cell]:
    resource, stall, counter = view.rules.resources[good], view.market.stalls[good], view.counter
    ink, move, shipped = (
        Ink(resource.hue),
        price_figures.price_move(counter, good),
        view.rules.wares[good].shipped,
    )
    shelf: Line = str(stall.stock) if stall.stock else Span("sold out", Ink.WARN, bold=True)
    wanted = Span(f"! {brief(need)}", Ink.BAD, bold=True) if good in forecast.short else Span(brief(need))
    supplied = good in forecast.supply()
    arrow = Span(f"{'▲' if move > 0 else '▼'}{abs(move)}%", Ink.GOOD if move > 0 else Ink.ORANGE)
    return [
        Span(resource.name, ink, bold=True),
        _quoted(price_figures.price(counter, good), Ink.BRIGHT, current),
        _marked(arrow, partial(price_figures.price_move_figure, counter, good))
        if move
        else Span("·", Ink.FAINT),
        lambda cell: cell.text(0, 0, sparkline(price_history(stall), cell.width), Blend(Ink.PAPER, ink, 0.7)),
        Span("·", Ink.FAINT) if shipped else _quoted(price_figures.asks(counter, good)),
        _quoted(price_figures.pays(counter, good)),
        Span("shipped", Ink.DIM) if shipped else shelf,
        Span(brief(view.empire.stock.get(good, 0)), Ink.BRIGHT),
        _marked(wanted, partial(economy.supply, forecast, view.empire.colonies[0].system, good))
        if supplied and view.empire.colonies
        else wanted,
    ]
