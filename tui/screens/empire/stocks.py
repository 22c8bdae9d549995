"""The Overview's panel of stocks."""

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from engine.attention.concerns import ConcernKind
from engine.attention.places import Place
from engine.base.amounts import price_text
from engine.campaign import Moment
from engine.economy.cover import need_a_turn, turns_of_cover
from engine.explain import economy, stocks
from engine.victory.history import stock_history
from tui.look.inks import Blend, Ink
from tui.screens.empire.panel import Panel
from tui.text.numbers import brief, counted, signed
from tui.widgets.canvas import Canvas
from tui.widgets.chart import sparkline
from tui.widgets.lists import Column
from tui.widgets.spans import Span

COLUMNS = (
    Column("Stock", 8),
    Column("Held", 4, "right"),
    Column("+/-", 4, "right"),
    Column("Past", 4),
    Column("Lasts", 8, "right"),
    Column("Price", 5, "right"),
)
PAST, LASTS = 3, 4
SOON, DISTANT = 5, 100  # turns of cover
CALM = "No stock is running out"


class Holding(NamedTuple):
    """`lean` is the first turn of a lean season that the stock will not last through."""

    good: str
    name: str
    ink: Ink
    amount: int
    change: int
    cover: int | None
    history: tuple[int, ...]
    price: int | None
    lean: int | None


def holdings(now: Moment) -> list[Holding]:
    view, forecast = now.view, now.forecast
    outlasted = {concern.what for concern in now.concerns if concern.kind is ConcernKind.LEAN}
    return [
        Holding(
            good,
            resource.name,
            Ink(resource.hue),
            view.empire.stock.get(good, 0),
            now.books.shared.accounts[good].change,
            turns_of_cover(forecast, good),
            stock_history(view.empire, good),
            view.market.stalls[good].price if good in view.market.stalls else None,
            next((s.first for s in view.seasons if s.good == good and good in outlasted), None),
        )
        for good, resource in view.rules.resources.items()
        if resource.held_by == "empire" and resource.stored
    ]


def _lasts(held: Holding) -> Span:
    if held.lean is not None and (held.cover is None or held.cover > SOON):
        return Span("at risk", Ink.WARN, bold=True)
    if held.cover is None:
        return Span("covered", Ink.DIM)
    if held.cover == 0:
        return Span("SHORT", Ink.BAD, bold=True)
    if held.cover >= DISTANT:
        return Span(f"{DISTANT}+", Ink.DIM)
    return Span(counted(held.cover, "turn"), Ink.WARN if held.cover <= SOON else None, held.cover <= SOON)


def _names(listed: Iterable[Holding]) -> str:
    return ", ".join(held.name.lower() for held in listed)


def _places(room: int, slack: int) -> list[tuple[int, int]]:
    """Returns each column's left edge and width, with `slack` more cells for a figure."""
    widths = [column.width + slack * (0 < place < PAST) for place, column in enumerate(COLUMNS)]
    widths[PAST] += max(0, room - sum(widths) - len(widths) + 1)
    return [(sum(widths[:place]) + place, width) for place, width in enumerate(widths)]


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
        """Says what runs out first."""
        least = min((held.cover for held in self.held if held.cover is not None), default=DISTANT)
        first = _names(held for held in self.held if held.cover == least)
        lean = min((held.lean for held in self.held if held.lean is not None), default=None)
        if least == 0:
            return Span(f"Short now: {first}", Ink.BAD)
        if lean is not None and least > SOON:
            first = _names(held for held in self.held if held.lean == lean)
            return Span(f"Runs out first: {first}, in lean season", Ink.WARN)
        if least < DISTANT:
            return Span(
                f"Runs out first: {first}, in {counted(least, 'turn')}", Ink.WARN if least <= SOON else None
            )
        return Span(f"Short under blockade: {self._cut_off}", Ink.WARN) if self._cut_off else Span(CALM)

    @property
    def _need(self) -> str:
        """Says why a stock that barely falls may still run out: a whole turn's need must be in hand."""
        falling = (held for held in self.held if held.cover is not None and held.cover < DISTANT)
        if (first := min(falling, key=lambda held: held.cover or 0, default=None)) is None:
            return ""
        return f"each turn must open with {brief(need_a_turn(self.page.forecast, first.good))}"

    @property
    def _cut_off(self) -> str:
        """Returns the goods that only blockaded colonies lack."""
        return _names(held for held in self.held if held.cover != 0 and held.good in self.page.forecast.short)

    def rows_needed(self, squeezed: bool) -> int:
        """Returns the height without a box. When `squeezed`, the title shares its row with a stock."""
        return (self.count + 2) // 2 if squeezed else 1 + (self.count + 1) // 2

    def paint(self, canvas: Canvas) -> None:
        if self.boxed:
            header, body = self.frame(canvas, self._title).split_y(1)
            places = _places(body.width - 3, 1)
            for column, (x, width) in zip(COLUMNS, places, strict=True):
                header.text(2 + x, 0, column.title, Ink.DIM, width=width, align=column.align)
            for index, row in self.rows(body):
                self._paint_row(row, index, places)
            if self._cut_off and "blockade" not in self._title.text:
                note = f" Short under blockade: {self._cut_off} "
                canvas.text(2, canvas.height - 1, note, Ink.WARN, width=canvas.width - 4)
            return
        half, squeezed = canvas.width // 2, canvas.height < self.rows_needed(False)
        if squeezed:
            self.frame(canvas.sub(0, 0, half), self._title)
        else:
            canvas = self.frame(canvas, self._title, self._need or "held, change, past, lasts, price")
        for index in range(self.count):
            side, y = divmod(index + squeezed, canvas.height or 1)
            row = canvas.sub(side * half, y, half, 1)
            if self.focused and index == self.cursor.index:
                row.fill(Ink.SELECTED)
                row.glyphs(0, 0, "▸", Ink.ACCENT)
            row.hotspot(row.rect, partial(self.clicked, index))
            self._paint_row(row.sub(2, 0), index, _places(half - 2, 0))

    def _paint_row(self, row: Canvas, index: int, places: list[tuple[int, int]]) -> None:
        held, change = self.held[index], signed(self.held[index].change)
        cells = (
            Span(held.name, held.ink),
            Span(brief(held.amount), Ink.BAD if held.cover == 0 else Ink.BRIGHT, bold=True),
            Span(change, Ink.WARN if held.change < 0 else Ink.DIM),
            Span(
                sparkline(held.history, places[PAST][1]) if len(held.history) > 1 else "",
                Blend(Ink.PAPER, held.ink, 0.7),
            ),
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
        closing = partial(economy.entry, self.page.session.campaign.books.shared, held.good, "closing")
        row.explains((0, 0, places[PAST][0] - 1, 1), closing, current=current)
        x, width = places[LASTS]
        row.explains((x, 0, width, 1), partial(stocks.cover, self.page.forecast, held.good))
