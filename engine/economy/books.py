"""The books that the player reads: one for the shared stock, and one for each blockaded colony's.

A book opens with the stock as it stands now, and enters every step from there to next turn's stock.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property

from engine.base.amounts import LIMIT, subtracted
from engine.base.records import Frozen, Record, replace
from engine.economy.ledger import OUTGOINGS, Account, Transfer
from engine.economy.running import EconomyRun
from engine.economy.statement import Statement
from engine.rules.wording import product_name
from engine.state.empire import Empire
from engine.store.trading import Deal


class Move(Record, frozen=True):
    """A gain or a loss of one good outside the nine steps. `entry` is its line in the ledger."""

    entry: str
    label: str
    good: str
    gain: int


def holdings(empire: Empire, holder: int | None) -> Mapping[str, int]:
    """Returns what a blockaded colony holds or, for None, what the rest of the empire does."""
    if holder is not None:
        colony = empire.colony(holder)
        return colony.stock if colony and colony.blockaded else {}
    held = dict(empire.stock)
    for colony in empire.colonies:
        for good, amount in () if colony.blockaded else colony.stock.items():
            held[good] = held.get(good, 0) + amount
    return held


class Book:
    """One stock's turn. `holder` is a blockaded colony's system, or None for the shared stock.

    `late` has the transfers that follow the economy.
    """

    def __init__(self, statement: Statement, holder: int | None, late: Sequence[Transfer] = ()) -> None:
        self.statement, self.holder, self._late = statement, holder, late
        # A colony whose blockade lifts before the economy runs has no economy of its own.
        self.flow = next((flow for flow in statement.flows if flow.sheet.pool == holder), None)

    @property
    def name(self) -> str:
        return "The empire" if self.holder is None else self.statement.view.chart.systems[self.holder].name

    @cached_property
    def stock(self) -> Mapping[str, int]:
        """Returns the stock as it stands now."""
        return holdings(self.statement.start, self.holder)

    @property
    def by_hand(self) -> Mapping[str, int]:
        """Returns what this turn's trades by hand have gained and cost, which is in the stock already."""
        return self.statement.start.by_hand if self.holder is None else {}

    @property
    def by_governors(self) -> int:
        """Returns the credits that governors paid as the turn opened, which have left the stock already."""
        return self.statement.start.governing.paid if self.holder is None else 0

    @cached_property
    def short(self) -> frozenset[str]:
        """Returns the resources that will not go round in this economy."""
        if self.flow is None:
            return frozenset()
        setbacks = self.statement.setbacks if isinstance(self.statement, EconomyRun) else ()
        unpaid = {each.resource for each in setbacks if self.statement.pool_of(each.system) == self.holder}
        return Statement(self.statement.view, [self.flow]).short | unpaid

    @cached_property
    def early(self) -> list[Move]:
        """Returns the steps from the stock to what the economy finds."""
        statement, moves = self.statement, list[Move]()
        if self.holder is None:
            for sale in statement.sales:
                moves += _traded(f"Surplus {sale.kind}, {sale.portions} portions", sale.goods)
            moves += self._dealt("Standing order", statement.deals)
        return [*moves, *self._transferred(statement.transfers)]

    @cached_property
    def moves(self) -> list[Move]:
        market_day = self._dealt("Market day", self.statement.late_deals) if self.holder is None else ()
        return [*self.early, *self._transferred(self._late), *market_day]

    @cached_property
    def accounts(self) -> dict[str, Account]:
        goods, accounts = self.statement.layout.goods, {}
        for good, ran in zip(
            goods, self.flow.accounts if self.flow else [Account()] * len(goods), strict=True
        ):
            entered, opening = Counter[str](), self.stock.get(good, 0)
            closing = opening + ran.change
            for move in (move for move in self.moves if move.good == good):
                entered[move.entry] += -move.gain if move.entry in OUTGOINGS else move.gain
                closing += move.gain
            lines = {entry: getattr(ran, entry) + amount for entry, amount in entered.items()}
            accounts[good] = replace(ran, opening=opening, closing=closing, **lines)
        return accounts

    def _dealt(self, how: str, deals: Iterable[Deal]) -> Iterator[Move]:
        for deal in deals:
            yield from _traded(f"{how}: {product_name(self.statement.view.rules, deal.good)}", deal.goods)

    def _transferred(self, transfers: Iterable[Transfer]) -> Iterator[Move]:
        for each in transfers:
            gains = subtracted(holdings(each.after, self.holder), holdings(each.before, self.holder))
            yield from (Move(each.entry, each.label, good, gain) for good, gain in gains.items())


def _traded(label: str, goods: Mapping[str, int]) -> list[Move]:
    return [Move("bought" if gain > 0 else "sold", label, good, gain) for good, gain in goods.items() if gain]


class Books:
    """All of an empire's books."""

    def __init__(self, statement: Statement, late: Sequence[Transfer] = ()) -> None:
        self.shared = Book(statement, None, late)
        empires = (statement.start, statement.view.empire, *(transfer.after for transfer in late))
        cut_off = {colony.system for empire in empires for colony in empire.colonies if colony.blockaded}
        self.blockaded = [Book(statement, system, late) for system in sorted(cut_off)]

    def at(self, system: int) -> Book:
        """Returns the book of the stock that this colony will draw on."""
        return next((book for book in self.blockaded if book.holder == system and book.flow), self.shared)


def with_hand_trade(before: Empire, after: Empire) -> Empire:
    """Returns the empire after a trade by hand, with the trade noted for this turn's ledger."""
    net = subtracted(after.by_hand, subtracted(before.stock, after.stock))
    return replace(after, by_hand=Frozen({good: max(-LIMIT, gain) for good, gain in net.items()}))
