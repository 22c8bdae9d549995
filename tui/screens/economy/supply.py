"""How far the empire's goods go round, and what one colony's MULEs add to them."""

from collections.abc import Callable
from functools import partial

from engine.base.amounts import FULL, percent
from engine.base.figures import Figure
from engine.economy.books import Books
from engine.economy.statement import NeedMet, Production, Statement
from engine.explain import economy
from engine.rules.model import Rules
from tui.look.inks import Ink
from tui.screens.economy.sliders import limit_note, made_note, product_ink
from tui.text.stocks import cut_to_tenths, in_columns, lacks_text, steps
from tui.widgets.canvas import Canvas
from tui.widgets.lists import Cell, Column
from tui.widgets.scroll import TABLE_FRAME, Scroll
from tui.widgets.spans import Span, gauge, width_of

TITLE_MARGINS = 9
FIGURES = 6, 6, 6, 6
SUPPLY = (
    Column("", 8),
    Column(in_columns(("stock", "first", "left", "need"), FIGURES), sum(FIGURES) + len(FIGURES) - 1),
    Column("met", 4, "right", stretch=True),
)
FIRST = " first: trades, debts, meals and upkeep "


def _named(rules: Rules, good: str, figure: Callable[[], Figure], width: int, cell: Canvas) -> None:
    """Paints a row's first cell, which marks the whole row as its figure."""
    cell.text(0, 0, rules.resources[good].name, product_ink(rules, good))
    row = cell.area._replace(width=width)
    Canvas(cell.painting, row, row).explains(row.reset_offset, figure)


def _met(supply: NeedMet, cell: Canvas) -> None:
    short = supply.is_short
    ink = Ink.BAD if short else Ink.GOOD
    length = cell.text(0, 0, gauge(supply.met, FULL, cell.width - 6, ink)) if cell.width > 8 else 0
    cell.text(length, 0, f"{'!' * short}{percent(supply.met)}", ink, bold=short, align="right")


def supply_height(statement: Statement, system: int) -> int:
    return len(statement.supply(system)) + TABLE_FRAME


def paint_supply(canvas: Canvas, books: Books, system: int, scroll: Scroll) -> None:
    """Paints the supply of this colony's economy, which under a blockade is its own."""
    book = books.at(system)
    statement, lacking = book.statement, book.short
    rules, supplies = statement.view.rules, statement.supply(system)
    title = "Empire" if book.holder is None else f"{book.name}, blockaded"
    warning = f"! short of {lacks_text(book)}"
    if width_of([title, warning]) + TITLE_MARGINS > canvas.width:
        warning = f"! {len(lacking)} short"
    inside = canvas.box(title, Span(warning, Ink.BAD) if lacking else "goods for work")
    canvas.text(2, canvas.height - 1, FIRST * (len(FIRST) <= inside.width), Ink.DIM)
    if len(supplies) >= inside.height:  # some must scroll out of view, and never those that are short
        supplies = dict(sorted(supplies.items(), key=lambda each: (each[1].met, each[0] not in lacking)))
    rows: list[list[Cell]] = [
        [
            partial(_named, rules, good, partial(economy.supply, statement, system, good), inside.width),
            in_columns([*steps(book.stock.get(good, 0), supply.stock), cut_to_tenths(supply.need)], FIGURES),
            partial(_met, supply),
        ]
        for good, supply in supplies.items()
    ]
    scroll.table(inside, SUPPLY, rows)


def _harvest(rules: Rules, mule: Production, most: int, cell: Canvas) -> None:
    bar = Span("■" * (mule.made * cell.width // max(1, most)), product_ink(rules, mule.makes))
    note = limit_note(rules, mule)
    if width_of(note) > cell.width:
        note = [Span(f"!{percent(mule.rate)}", Ink.BAD, bold=True)]
    cell.text(0, 0, note or bar)


def _paint_pairs(canvas: Canvas, statement: Statement, system: int, scroll: Scroll) -> None:
    """Paints the MULEs two to a row, where the table does not fit. The slowest come first."""
    rules, half = statement.view.rules, (canvas.width + 2) // 2
    mules = sorted(statement.mules(system), key=lambda mule: mule.rate if mule.limit else FULL)
    sheet = scroll.sheet(canvas, (len(mules) + 1) // 2)
    for place, mule in enumerate(mules):
        cell = sheet.sub(place % 2 * half, place // 2, half - 2, 1)
        cell.text(0, 0, rules.resources[mule.makes].name, product_ink(rules, mule.makes), width=8)
        made = made_note(mule)[0] if mule.full else Span("none", Ink.FAINT)
        x = cell.text(8, 0, made, width=6, align="right")
        if mule.limit:
            cell.text(x + 1, 0, f"!{percent(mule.rate)}", Ink.BAD, bold=True)
        cell.explains(cell.rect, partial(economy.production, statement, system, mule))


def paint_mules(canvas: Canvas, statement: Statement, system: int, scroll: Scroll) -> None:
    rules, mules = statement.view.rules, statement.mules(system)
    inside = canvas.box("MULEs", "at this colony")
    if len(mules) >= inside.height:
        _paint_pairs(inside, statement, system, scroll)
        return
    rows: list[list[Cell]] = [
        [
            partial(
                _named, rules, mule.makes, partial(economy.production, statement, system, mule), inside.width
            ),
            made_note(mule) if mule.full else Span("none", Ink.FAINT),
            partial(_harvest, rules, mule, max(other.made for other in mules)),
        ]
        for mule in mules
    ]
    made = max((width_of(made_note(mule)) for mule in mules), default=0)
    columns = Column("", 8), Column("makes", max(5, made), "right"), Column("", 1, stretch=True)
    scroll.table(inside, columns, rows)
