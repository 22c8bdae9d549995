"""How far the empire's goods go round, and what one colony's MULEs add to them."""

from collections.abc import Sequence
from functools import partial

from engine.amounts import FULL, percent
from engine.economy.statement import Production, Statement, Supply
from engine.rules.model import Rules
from tui.numbers import tenths
from tui.screens.economy.sliders import limit_note, made_note, product_ink
from tui.theme import Ink
from tui.widgets.canvas import Canvas
from tui.widgets.lists import Cell, Column
from tui.widgets.scroll import Scroll
from tui.widgets.spans import Span, width_of

SUPPLY = (
    Column("", 9),
    Column("stock", 6, "right"),
    Column("need", 6, "right"),
    Column("met", 12, stretch=True),
)


def _met(supply: Supply, cell: Canvas) -> None:
    short = supply.met < FULL
    ink = Ink.BAD if short else Ink.GOOD
    length = cell.width - 6
    filled = supply.met * length // FULL
    cell.text(0, 0, [Span("■" * filled, ink), Span("·" * (length - filled), Ink.FAINT)])
    cell.text(length, 0, f"{'!' * short}{percent(supply.met)}", ink, bold=short, align="right")


def paint_supply(canvas: Canvas, rules: Rules, statement: Statement, scroll: Scroll) -> None:
    short = [kind.name.lower() for good, kind in rules.resources.items() if good in statement.short]
    note = Span(f"! short of {', '.join(short)}", Ink.BAD) if short else "after meals and upkeep"
    rows: list[list[Cell]] = [
        [
            Span(rules.resources[good].name, product_ink(rules, good)),
            tenths(supply.stock),
            tenths(supply.need),
            partial(_met, supply),
        ]
        for good, supply in statement.supply().items()
    ]
    scroll.table(canvas.box("Empire", note), SUPPLY, rows)


def _harvest(rules: Rules, mule: Production, most: int, cell: Canvas) -> None:
    bar = Span("■" * (mule.made * cell.width // max(1, most)), product_ink(rules, mule.makes))
    cell.text(0, 0, limit_note(rules, mule) or bar)


def paint_mules(canvas: Canvas, rules: Rules, mules: Sequence[Production], scroll: Scroll) -> None:
    rows: list[list[Cell]] = [
        [
            Span(rules.resources[mule.makes].name, product_ink(rules, mule.makes)),
            made_note(mule) if mule.full else Span("none", Ink.FAINT),
            partial(_harvest, rules, mule, max(other.made for other in mules)),
        ]
        for mule in mules
    ]
    made = max((width_of(made_note(mule)) for mule in mules), default=0)
    columns = Column("", 8), Column("makes", max(5, made), "right"), Column("", 1, stretch=True)
    scroll.table(canvas.box("MULEs", "at this colony"), columns, rows)
