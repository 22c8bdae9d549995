"""The Store's figures for a stock: what is used, what else moves it, and how long it lasts."""

from engine.base.figures import Figure, Unit, total
from engine.base.records import replace
from engine.economy.books import Book
from engine.economy.cover import turns_of_cover
from engine.economy.ledger import CONSUMED
from engine.economy.running import EconomyRun
from engine.economy.statement import Statement
from engine.explain.economy import entry, entry_title


def _name(book: Book, good: str) -> str:
    return book.statement.view.rules.resources[good].name


def consumed(book: Book, good: str) -> Figure:
    parts = (replace(entry(book, good, name), label=entry_title(good, name)) for name in CONSUMED)
    return total(f"{_name(book, good)} used this turn", *parts)


def other(book: Book, good: str) -> Figure:
    shown = {entry_title(good, name) for name in ("made", *CONSUMED)}
    parts = (part for part in entry(book, good, "change").parts if part.label not in shown)
    return total(f"{_name(book, good)}: other gains and losses", *parts)


def need(book: Book, good: str) -> Figure:
    whole = Statement(book.statement.view, [book.flow]).needs[good] if book.flow else 0
    used = consumed(book, good)
    return total(
        f"{_name(book, good)} needed a turn", used, Figure("Short by", whole - used.value, alarm=True)
    )


def cover(economy: EconomyRun, good: str) -> Figure:
    book, turns = Book(economy, None), turns_of_cover(economy, good)
    parts = entry(book, good, "closing"), need(book, good), entry(book, good, "made")
    if turns is None:
        gain = parts[2].value - parts[1].value
        return Figure(
            f"{_name(book, good)} to spare a turn", gain, parts=parts, note="made less needed, so it lasts"
        )
    note = "this one included, at this turn's rates"
    return Figure(
        f"Turns that {_name(book, good).lower()} covers", turns, Unit.COUNT, parts, note, alarm=not turns
    )
