"""Stocks in words and figures, so that every screen starts from what the top bar shows."""

from collections.abc import Sequence
from itertools import pairwise

from engine.base.amounts import UNIT
from engine.economy.books import Book
from engine.rules.wording import product_name
from tui.text.numbers import brief, tenths

TENTH = UNIT // 10


def cut_to_tenths(amount: int) -> str:
    """Writes an amount with one decimal, never rounded up past the top bar's figure."""
    return tenths(amount - amount % TENTH)


def _step(gap: int) -> str:
    """Writes a step of a thousand or more without its decimal, to leave room for its sign."""
    text = tenths(gap)
    return text.partition(".")[0] if len(text.lstrip("-")) > len("999.9") else text


def steps(*balances: int) -> list[str]:
    """Writes the first balance, the step to each of the others, and the last.

    The steps are taken between the figures as they are shown, so that the row adds up.
    """
    gaps = [(after // TENTH - before // TENTH) * TENTH for before, after in pairwise(balances)]
    written = ("+" * (gap > 0) + _step(gap) if gap else "·" for gap in gaps)
    return [cut_to_tenths(balances[0]), *written, cut_to_tenths(balances[-1])]


def in_columns(cells: Sequence[str], widths: Sequence[int]) -> str:
    """Sets figures side by side, closer than a table would."""
    return " ".join(cell.rjust(width) for cell, width in zip(cells, widths, strict=True))


def lacks_text(book: Book) -> str:
    rules = book.statement.view.rules
    return ", ".join(product_name(rules, good) for good in rules.resources if good in book.short)


def holds_text(book: Book) -> str:
    rules = book.statement.view.rules
    held = (f"{brief(book.stock[g])} {product_name(rules, g)}" for g in rules.resources if book.stock.get(g))
    return ", ".join(held) or "nothing"
