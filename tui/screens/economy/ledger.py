"""The ledger: where every unit of each resource comes from and goes this turn."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from heapq import nlargest
from itertools import compress
from operator import attrgetter

from engine.base.amounts import UNIT, units
from engine.economy.books import Book
from engine.economy.ledger import INCOME, OUTGOINGS, Account
from engine.explain import economy
from engine.rules.model import Rules
from tui.look.inks import Ink
from tui.screens.economy.sliders import product_ink
from tui.screens.economy.supply import TITLE_MARGINS
from tui.text.numbers import brief
from tui.widgets.canvas import Canvas
from tui.widgets.lists import ListCursor
from tui.widgets.scroll import TABLE_FRAME, Scroll
from tui.widgets.spans import Span, gauge, width_of

LABEL_WIDTH = 12
# Not "bought" and "sold", since the credits go the other way.
ROW_TITLES = {"opening": "In stock", "bought": "From Store", "sold": "To Store"}
NARROWEST, WIDEST = 9, 26
FIXED_ROWS = 6  # the frame, the heading, opening, closing and change
ACCOUNT_WIDTH = 48
NOTHING = Span("·", Ink.FAINT)
SIGNS = dict.fromkeys(INCOME, 1) | dict.fromkeys(OUTGOINGS, -1)
_AMOUNTS = attrgetter(*SIGNS)


def _exact(amount: int) -> str:
    """Writes an amount to the hundredth where that fits, so that a column adds up."""
    return f"{amount / UNIT:.2f}" if abs(amount) < 10_000 * UNIT else brief(amount)


def _signed(amount: int) -> str:
    return "+" * (amount > 0) + _exact(amount)


def _entries(book: Book) -> list[str]:
    amounts = zip(*map(_AMOUNTS, book.accounts.values()), strict=True)
    return list(compress(SIGNS, map(any, amounts)))


def ledger_height(book: Book, apart: Sequence[Book] = ()) -> int:
    return FIXED_ROWS + len(_entries(book)) + bool(book.by_hand) + len(apart) + bool(apart)


def _column(account: Account, entries: list[str]) -> list[Span]:
    moves = [SIGNS[entry] * getattr(account, entry) for entry in entries]
    trend = Ink.DIM if not account.change else Ink.GOOD if account.change > 0 else Ink.BAD
    return [
        Span(_exact(account.opening), Ink.BRIGHT),
        *(Span(_signed(move)) if move else NOTHING for move in moves),
        Span(_exact(account.closing), Ink.BRIGHT, bold=True),
        Span(_signed(account.change), trend),
    ]


def _held(book: Book, good: str) -> Span:
    held = book.stock.get(good, 0)
    if good in book.short:
        return Span(f"!{_exact(held)}", Ink.BAD, bold=True)
    return Span(_exact(held)) if held else NOTHING


def paint_ledger(
    canvas: Canvas,
    book: Book,
    cursor: ListCursor,
    scroll: Scroll | None = None,
    apart: Sequence[Book] = (),
    pick: Callable[[int | None], object] | None = None,
) -> None:
    """Paints a column for each resource. Those that do not fit come into view with the cursor.

    Only the ledger that has the focus can `scroll`, list the books `apart` from it and `pick` a holder's.
    """
    rules, ledger, focused = book.statement.view.rules, book.accounts, scroll is not None
    goods, entries, room = list(ledger), _entries(book), canvas.width - 4 - LABEL_WIDTH
    width = max(NARROWEST, min(WIDEST, room // len(goods)))
    shown = min(len(goods), room // width)
    cursor.count = len(goods)
    first = cursor.top = max(0, min(cursor.top, cursor.index, len(goods) - shown), cursor.index - shown + 1)
    note = "the empire, this turn" if book.holder is None else "its own stock, this turn"
    if shown < len(goods):
        note = f"resources {first + 1} to {first + shown} of {len(goods)}"
    title = "Ledger" if book.holder is None else f"Ledger of {book.name}, blockaded"
    heading, inside = canvas.box(title, note, focused=focused).split_y(1)
    if book.by_governors:
        paid = f" Governors paid {units(book.by_governors)} credits as the turn opened. "
        canvas.text(2, canvas.height - 1, paid, Ink.DIM)
    if pick and book.holder is not None:
        canvas.hotspot((0, 0, canvas.width, 1), partial(pick, None))
    if scroll:
        inside = scroll.sheet(inside, ledger_height(book, apart) - TABLE_FRAME)
        scroll.paint_hint(canvas, "economy")
    if not (scroll and scroll.hidden):
        inside.hotspot(inside.rect, wheel=cursor.move)
    names = ["opening", *entries, "closing", "change"]
    below = len(names) + bool(book.by_hand)
    for y, name in enumerate(names):
        is_entry = name in entries
        inside.text(int(is_entry), y, ROW_TITLES.get(name, name.title()), Ink.DIM if is_entry else Ink.TEXT)
    for index in range(first, first + shown):
        good, x = goods[index], LABEL_WIDTH + (index - first) * width
        top, column, chosen = (
            heading.sub(x, 0, width),
            inside.sub(x, 0, width),
            focused and index == cursor.index,
        )
        for part in (top, column):
            if chosen:
                part.fill(Ink.SELECTED)
            part.hotspot(part.rect, partial(cursor.select, index))
        top.text(
            0,
            0,
            rules.resources[good].name,
            product_ink(rules, good),
            bold=True,
            width=width - 1,
            align="right",
        )
        cells = _column(ledger[good], entries)
        if book.by_hand:
            cells.append(Span(_signed(book.by_hand[good]), Ink.DIM) if good in book.by_hand else NOTHING)
        for y, cell in enumerate([*cells, Span(""), *(_held(other, good) for other in apart)]):
            column.text(0, y, cell, width=width - 1, align="right")
        for y, name in enumerate(names):
            if name not in entries or getattr(ledger[good], name):
                figure = partial(economy.entry, book, good, name)
                column.explains((0, y, width, 1), figure, current=chosen and name == "closing")
        for y, other in enumerate(apart, below + 1):
            column.explains((0, y, width, 1), partial(economy.entry, other, good, "closing"))
    if book.by_hand:
        inside.text(0, len(names), "Hand trades", Ink.DIM)
        if not book.by_governors:
            canvas.text(2, canvas.height - 1, " Hand trades are in the stock already. ", Ink.DIM)
    if apart:
        inside.rule(below, "Held apart under blockade (! is short there)")
    for y, other in enumerate(apart, below + 1):
        inside.text(1, y, other.name, width=LABEL_WIDTH - 1)
        if pick:
            inside.hotspot((0, y, LABEL_WIDTH, 1), partial(pick, other.holder))


def _keeping(rules: Rules, good: str) -> str:
    kind = rules.resources[good]
    if kind.converts:
        return f"leftovers become credits, {kind.converts} to 1"
    if kind.spoils:
        shelter = f" above {units(kind.sheltered)} a colony" if kind.sheltered else ""
        return f"{kind.spoils}% of leftovers{shelter} spoil"
    return "leftovers are kept"


def paint_accounts(canvas: Canvas, rules: Rules, ledger: Mapping[str, Account], cursor: ListCursor) -> None:
    """Paints every resource's account if all fit, or else the one under the cursor."""
    goods, across = list(ledger), max(1, canvas.width // ACCOUNT_WIDTH)
    down = -(-len(goods) // across)
    if canvas.height // down < 2 + max(len(_moves(account)) for account in ledger.values()):
        _paint_account(canvas, rules, goods[cursor.index], ledger[goods[cursor.index]], focused=False)
        return
    for band, row in enumerate(_shared(len(goods), down)):
        rows = _shared(canvas.height, down)[band]
        for index, columns in zip(row, _shared(canvas.width, len(row)), strict=True):
            box = canvas.sub(columns.start, rows.start, len(columns), len(rows))
            _paint_account(box, rules, goods[index], ledger[goods[index]], focused=index == cursor.index)
            box.hotspot(box.rect, partial(cursor.select, index))


def _shared(whole: int, parts: int) -> list[range]:
    return [range(whole * part // parts, whole * (part + 1) // parts) for part in range(parts)]


def _moves(account: Account) -> dict[str, int]:
    return {entry: value for entry in SIGNS if (value := getattr(account, entry))}


def _paint_account(canvas: Canvas, rules: Rules, good: str, account: Account, *, focused: bool) -> None:
    """Paints one resource's entries as bars, on one scale."""
    name, keeping = Span(rules.resources[good].name, product_ink(rules, good)), _keeping(rules, good)
    fits = width_of([name, keeping]) + TITLE_MARGINS <= canvas.width
    inside, moves = canvas.box(name, keeping * fits, focused=focused), _moves(account)
    canvas.text(2, canvas.height - 1, f" {keeping} " * (not fits), Ink.DIM, width=canvas.width - 4)
    if not moves:
        inside.text(0, 0, "None is made or used this turn.", Ink.DIM)
        return
    if len(moves) > inside.height:
        moves = {entry: moves[entry] for entry in nlargest(inside.height, moves, key=lambda e: abs(moves[e]))}
    pitch, longest = 1 + (inside.height >= 2 * len(moves)), inside.width - LABEL_WIDTH - NARROWEST - 2
    for place, (entry, value) in enumerate(moves.items()):
        y, ink = place * pitch, product_ink(rules, good) if entry in INCOME else Ink.DIM
        inside.text(0, y, economy.entry_title(good, entry), Ink.DIM)
        inside.text(LABEL_WIDTH, y, _signed(SIGNS[entry] * value), width=NARROWEST - 1, align="right")
        inside.text(
            LABEL_WIDTH + NARROWEST + 1, y, gauge(abs(value), max(map(abs, moves.values())), longest, ink)[0]
        )
