"""The Overview's panel of stocks."""

from functools import partial
from typing import NamedTuple

from engine.base.amounts import price_text
from engine.campaign import Moment
from engine.economy.cover import turns_of_cover
from engine.explain import economy
from engine.victory.history import stock_history
from tui.look.inks import Blend, Ink
from tui.places import Place
from tui.screens.empire.panel import Panel
from tui.text.numbers import brief, counted, signed
from tui.widgets.canvas import Canvas
from tui.widgets.chart import sparkline
from tui.widgets.lists import Column
from tui.widgets.spans import Span

COLUMNS = (
    Column("Stock", 8),
    Column("Held", 4, "right"),
    Column("Change", 6, "right"),
    Column("Past", 4, stretch=True),
    Column("Lasts", 8, "right"),
    Column("Price", 5, "right"),
)
CHANGE, PAST = 2, 3
HALF = (8, 4, 4, 4, 8, 4)  # the cells of each column, where two stocks share a row of 80
SOON, DISTANT = 5, 100  # turns of cover


class Holding(NamedTuple):
    good: str
    name: str
    ink: Ink
    amount: int
    change: int
    cover: int | None
    history: tuple[int, ...]
    price: int | None


def holdings(now: Moment) -> list[Holding]:
    view, forecast = now.view, now.forecast
    return [
        Holding(
            good,
            resource.name,
            Ink(resource.hue),
            view.empire.stock.get(good, 0),
            forecast.ledger[good].change,
            turns_of_cover(forecast, good),
            stock_history(view.empire, good),
            view.market.stalls[good].price if good in view.market.stalls else None,
        )
        for good, resource in view.rules.resources.items()
        if resource.held_by == "empire" and resource.stored
    ]


def _lasts(held: Holding) -> Span:
    if held.cover is None:
        return Span("steady", Ink.DIM)
    if held.cover == 0:
        return Span("SHORT", Ink.BAD, bold=True)
    if held.cover >= DISTANT:
        return Span("ages", Ink.DIM)
    return Span(counted(held.cover, "turn"), Ink.WARN if held.cover <= SOON else None, held.cover <= SOON)


class StocksPanel(Panel):
    held: list[Holding]

    @property
    def count(self) -> int:
        return len(self.held)

    def read(self, now: Moment) -> None:
        self.held = holdings(now)

    def visit(self) -> None:
        held = self.held[self.cursor.index]
        self.page.go_to(
            Place("Economy", tab="Ledger") if held.price is None else Place("Store", what=held.good)
        )

    @property
    def _title(self) -> Span:
        covers = [held.cover for held in self.held if held.cover is not None and held.cover < DISTANT]
        if not covers:
            return Span("No stock is running out")
        least = min(covers)
        *rest, last = [held.name.lower() for held in self.held if held.cover == least]
        names = f"{', '.join(rest)} and {last}" if rest else last
        if least == 0:
            return Span(f"Short now: {names}", Ink.BAD)
        return Span(
            f"First to run out: {names}, in {counted(least, 'turn')}", Ink.WARN if least <= SOON else None
        )

    def paint(self, canvas: Canvas) -> None:
        if self.boxed:
            _, body, places = self.frame_table(canvas, self._title, "", COLUMNS)
            for index, row in self.rows(body):
                self._paint_row(row, index, [(x, width) for _, x, width in places])
            return
        body = self.frame(canvas, self._title, "held, change, past, lasts, price")
        half, depth = body.width // 2, -(-self.count // 2)
        widths = [width + max(0, half - 40) * (place == PAST) for place, width in enumerate(HALF)]
        cells = [(sum(widths[:place]) + place, width) for place, width in enumerate(widths)]
        for index in range(self.count):
            row = body.sub(index // depth * half, index % depth, half, 1)
            if self.focused and index == self.cursor.index:
                row.fill(Ink.SELECTED)
                row.glyphs(0, 0, "▸", Ink.ACCENT)
            row.hotspot(row.rect, partial(self.clicked, index))
            self._paint_row(row.sub(2, 0), index, cells)

    def _paint_row(self, row: Canvas, index: int, places: list[tuple[int, int]]) -> None:
        held, change = self.held[index], signed(self.held[index].change)
        cells = (
            Span(held.name, held.ink),
            Span(brief(held.amount), Ink.BAD if held.cover == 0 else Ink.BRIGHT, bold=True),
            Span(change, Ink.WARN if held.change < 0 else Ink.DIM),
            Span(sparkline(held.history, places[PAST][1]), Blend(Ink.PAPER, held.ink, 0.7)),
            _lasts(held),
            Span("" if held.price is None else price_text(held.price), Ink.DIM),
        )
        spill = 0  # a long figure takes a cell from the sparkline, and is never cut
        for place, (cell, column, (x, width)) in enumerate(zip(cells, COLUMNS, places, strict=True)):
            if place == PAST:
                row.glyphs(
                    x + spill, 0, cell.text[max(0, len(cell.text) + spill - width) :], cell.ink or held.ink
                )
                continue
            over = max(0, len(cell.text) - width) if place else 0
            row.text(x + spill * (place < PAST), 0, cell, width=width + over, align=column.align)
            spill += over
        current = self.focused and index == self.cursor.index
        closing = partial(economy.entry, self.page.forecast, held.good, "closing")
        row.explains((0, 0, places[PAST][0] - 1, 1), closing, current=current)
