"""The books, the turns of cover and the advice on shortages, as plain values."""

from typing import Any

from msgspec.structs import asdict

from engine.advice import cheapest_cure, sliders_ahead
from engine.api.tables import number
from engine.campaign import Moment
from engine.economy.books import Book
from engine.economy.cover import turns_of_cover
from engine.forecast.shortage_lines import shortage_lines
from engine.orders.catalogue import written_order


def books_table(now: Moment) -> dict[str, Any]:
    goods = now.view.rules.resources
    cover = {good: turns_of_cover(now.forecast, good) for good in goods if goods[good].held_by == "empire"}
    by_hand = {good: number(gain) for good, gain in now.books.shared.by_hand.items()}
    return {
        **_book(now.books.shared),
        "by_hand": by_hand,
        "cover": cover,
        "blockaded": [{"system": book.holder, **_book(book)} for book in now.books.blockaded],
    }


def _book(book: Book) -> dict[str, Any]:
    ledger = {
        good: {entry: number(amount) for entry, amount in asdict(account).items()}
        for good, account in book.accounts.items()
    }
    return {"ledger": ledger, "short": sorted(book.short)}


def shortages_table(now: Moment, system: int) -> dict[str, Any]:
    marks = [
        {"region": region, **line._asdict()}
        for region, short in sliders_ahead(now, system).items()
        for line in shortage_lines(short)
    ]
    if (cure := cheapest_cure(now, system)) is None:
        return {"marks": marks, "cure": None}
    found = {"order": written_order(cure.order), "ends": list(cure.ends), "cost": number(cure.cost)}
    return {"marks": marks, "cure": found | {"growth": cure.growth and list(cure.growth)}}
