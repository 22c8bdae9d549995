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
from tui.widgets.spans import Span

SUPPLY = (
    Column("", 9),
    Column("stock", 6, "right"),
    Column("need", 6, "right"),
    Column("met", 12, stretch=True),
)
MULES = (Column("", 9), Column("makes", 12, "right"), Column("", 8, stretch=True))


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
        for good, supply in statement.supply.items()
    ]
    scroll.table(canvas.box("Empire", note), SUPPLY, rows)


def paint_mules(canvas: Canvas, rules: Rules, mules: Sequence[Production], scroll: Scroll) -> None:
    rows: list[list[Cell]] = [
        [
            Span(rules.resources[mule.makes].name, product_ink(rules, mule.makes)),
            made_note(mule) if mule.full else Span("none", Ink.FAINT),
            limit_note(rules, mule),
        ]
        for mule in mules
    ]
    scroll.table(canvas.box("MULEs", "at this colony"), MULES, rows)
