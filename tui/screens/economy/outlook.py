"""What fills the box of changes until there is one: where each stock is heading."""

from collections.abc import Callable
from functools import partial

from engine.base.figures import Figure
from engine.campaign import Moment
from engine.economy.books import Book
from engine.explain import economy
from tui.look.inks import Ink
from tui.text.numbers import brief
from tui.widgets.spans import Span

Row = tuple[str, Span, Callable[[], Figure]]
Section = tuple[str, list[Row]]


def _stocks(book: Book) -> list[Row]:
    rows: list[Row] = []
    for good, kind in book.statement.view.rules.resources.items():
        account, short = book.accounts[good], good in book.short
        if kind.held_by == "empire" and (kind.stored or short):
            ink = Ink.BAD if short else Ink.WARN if account.change < 0 else Ink.TEXT
            way = Span(f"{'! ' * short}{brief(account.opening)} → {brief(account.closing)}", ink)
            rows.append((kind.name, way, partial(economy.entry, book, good, "closing")))
    return rows


def outlook(now: Moment, height: int) -> list[Section]:
    """Returns the shared stocks, and then those of as many blockaded colonies as fit whole."""
    sections = [("Now → next turn", _stocks(now.books.shared))]
    for book in now.books.blockaded:
        longer = [*sections, (f"{book.name}, blockaded", _stocks(book))]
        if sum(1 + len(rows) for _, rows in longer) <= height:
            sections = longer
    return sections
