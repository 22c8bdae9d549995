"""The price list: a row for each ware."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from engine.base.figures import Figure
from engine.campaign import Moment
from engine.economy.books import Book
from engine.economy.cover import turns_of_cover
from engine.explain import economy, stocks
from engine.forecast.this_turn import Forecast
from engine.store import price_figures
from engine.view.own import View
from tui.look.inks import Ink
from tui.text.numbers import brief, signed
from tui.widgets.canvas import Canvas
from tui.widgets.lists import Cell, Column, ListCursor, table
from tui.widgets.spans import Line, Span

COLUMNS = (
    Column("Ware", 8, stretch=True),
    Column("Price", 5, "right"),
    Column("Move", 5, "right"),
    Column("Asks", 5, "right"),
    Column("Pays", 5, "right"),
    Column("Shelf", 8, "right"),
    Column("Yours", 5, "right"),
    Column("Made", 5, "right"),
    Column("Used", 5, "right"),
)
ONWARD = Column("Other", 5, "right"), Column("Next turn", 9, "right"), Column("Need", 6, "right")
COVER, STANDING = Column("Cover", 6, "right"), Column("Standing", 8, "right")
ROOMY, SPREAD_FROM = 112, 130
LOW_COVER = 5  # turns


def paint_wares(canvas: Canvas, now: Moment, cursor: ListCursor) -> None:
    roomy, view, book, rows = canvas.width >= ROOMY, now.view, now.books.shared, []
    for index, good in enumerate(view.rules.wares):
        row, cover = _row(view, book, good, index == cursor.index), _cover(now.forecast, good)
        standing = "set" if good in view.empire.standing else Span("·", Ink.FAINT)
        rows.append([*row, *_onward(book, good), cover, standing] if roomy else [*row, cover])
    columns = [*COLUMNS, *ONWARD, COVER, STANDING] if roomy else [*COLUMNS, COVER]
    if canvas.width >= SPREAD_FROM:  # or the figures would lie far from their names
        columns = [replace(column, stretch=True) for column in columns]
    table(canvas, columns, rows, cursor)


def _cover(forecast: Forecast, good: str) -> Cell:
    turns = turns_of_cover(forecast, good)
    if turns is None:
        line = Span("lasts", Ink.DIM)
    elif turns:
        line = Span(str(turns) if turns < 100 else "99+", Ink.WARN if turns <= LOW_COVER else Ink.TEXT)
    else:
        line = Span("!short", Ink.BAD, bold=True)
    return _marked(line, partial(stocks.cover, forecast, good))


def _onward(book: Book, good: str) -> list[Cell]:
    """Returns the rest of the way to next turn's stock, and the need."""
    account, need = book.accounts[good], stocks.need(book, good)
    return [
        _marked(signed(account.other) if account.other else "·", partial(stocks.other, book, good)),
        _marked(brief(account.closing), partial(economy.entry, book, good, "closing")),
        _marked(brief(need.value), lambda: need),
    ]


def _marked(line: Line, figure: Callable[[], Figure], current: bool = False) -> Cell:
    def paint(cell: Canvas) -> None:
        cell.text(0, 0, line, align="right")
        cell.explains(cell.rect, figure, current=current)

    return paint


def _quoted(figure: Figure, ink: Ink = Ink.TEXT, current: bool = False) -> Cell:
    return _marked(Span(figure.text, ink), lambda: figure, current)


def _row(view: View, book: Book, good: str, current: bool) -> list[Cell]:
    resource, stall, counter = view.rules.resources[good], view.market.stalls[good], view.counter
    ink, move, shipped = (
        Ink(resource.hue),
        price_figures.price_move(counter, good),
        view.rules.wares[good].shipped,
    )
    shelf: Line = str(stall.stock) if stall.stock else Span("sold out", Ink.WARN, bold=True)
    account = book.accounts[good]
    arrow = Span(f"{'▲' if move > 0 else '▼'}{abs(move)}%", Ink.GOOD if move > 0 else Ink.ORANGE)
    return [
        Span(resource.name, ink, bold=True),
        _quoted(price_figures.price(counter, good), Ink.BRIGHT, current),
        _marked(arrow, partial(price_figures.price_move_figure, counter, good))
        if move
        else Span("·", Ink.FAINT),
        Span("·", Ink.FAINT) if shipped else _quoted(price_figures.asks(counter, good)),
        _quoted(price_figures.pays(counter, good)),
        Span("shipped", Ink.DIM) if shipped else shelf,
        _marked(Span(brief(account.opening), Ink.BRIGHT), partial(economy.entry, book, good, "opening")),
        _marked(signed(account.made) if account.made else "·", partial(economy.entry, book, good, "made")),
        _marked(signed(-account.consumed) if account.consumed else "·", partial(stocks.consumed, book, good)),
    ]
