"""A rival's answer to "What would you want for this?"."""

from collections.abc import Callable

from engine.base.amounts import UNIT
from engine.base.records import replace
from engine.deals.table import DealTable
from engine.state.deals import MONEY, Item, ItemKind, Terms


def asking_price(table: DealTable, terms: Terms) -> Terms | None:
    """Returns the best terms like these that they will honour, or None if there are none.

    They cut what they cannot spare, and name the money again: what they want, or what they would pay. If
    this empire's credits are not enough, they ask for its goods as well.
    """
    core = _core(table, terms)
    if not core.items:
        return None
    turns = max([0, *(item.turns for item in core.items)])
    if any(item.kind is ItemKind.COLONY for item in core.gives):
        turns = max(turns, table.theirs.rules.deals.colonies.turns)
    money = [Item(ItemKind.TRIBUTE, turns=turns)] * bool(turns) + [Item(ItemKind.CREDITS)]
    if table.accepts(core):
        for item in (item for item in money if _is_free(core, item)):
            core = _with_most_taken(table, core, item)
        # To take a thing for nothing is no price.
        return core if core.takes or any(item.treaty for item in core.gives) else None
    later = Item(ItemKind.TRIBUTE, turns=turns or table.theirs.rules.deals.envoys.term)
    wares = [Item(ItemKind.GOODS, good=good) for good, said in table.positions.items() if said.wanted]
    for item in (*money, later, *wares):
        if _is_free(core, item) and not table.objection(_giving(core, item, UNIT)):
            core = _with_least_given(table, core, item)
            if table.accepts(core):
                return core
    return None


def counter_bargain(table: DealTable, terms: Terms) -> Terms | None:
    """Returns their best price in credits for as much of one ware as they can spare, or need."""
    taking = any(item.good for item in terms.takes)
    (lot,) = (item for item in terms.items if item.good)
    said = table.positions[str(lot.good)]
    lot = replace(lot, amount=min(lot.amount, said.spare if taking else said.wanted))
    core = Terms(takes=(lot,)) if taking else Terms(gives=(lot,))
    if not lot.amount or table.objection(core):
        return None
    if taking:
        return _giving(core, Item(ItemKind.CREDITS), -table.judge(core).value)
    paid = _with_most_taken(table, core, Item(ItemKind.CREDITS))
    return paid if paid.takes else None


def _core(table: DealTable, terms: Terms) -> Terms:
    """Returns the terms without their money, and with no more than the rival can spare.

    If there is nothing but money on the table, the money that is asked for stays.
    """
    has_more = any(item.kind not in MONEY for item in terms.items)
    gives = tuple(item for item in terms.gives if item.kind not in MONEY)
    takes = [item for item in terms.takes if item.kind not in MONEY or not has_more]
    if table.problem(Terms(gives, tuple(takes))):
        return Terms()
    cut = (replace(i, amount=min(i.amount, table.most(i, taking=True))) if i.amount else i for i in takes)
    return Terms(
        gives, tuple(new for new, old in zip(cut, takes, strict=True) if new.amount or not old.amount)
    )


def _is_free(terms: Terms, item: Item) -> bool:
    return all(other.subject != item.subject for other in terms.items)


def _giving(terms: Terms, item: Item, amount: int) -> Terms:
    return replace(terms, gives=(*terms.gives, replace(item, amount=amount))) if amount else terms


def _taking(terms: Terms, item: Item, amount: int) -> Terms:
    return replace(terms, takes=(*terms.takes, replace(item, amount=amount))) if amount else terms


def _with_least_given(table: DealTable, terms: Terms, item: Item) -> Terms:
    """Adds the least of the item that satisfies them, or else the least that does all the good it can."""
    step = 1 if item.kind in MONEY else UNIT
    most = table.most(item, taking=False)
    most = (most if item.good is None else min(most, table.positions[item.good].wanted)) // step
    aim = min(0, table.judge(_giving(terms, item, most * step)).value)
    least = _first(most, lambda count: table.judge(_giving(terms, item, count * step)).value >= aim)
    return _giving(terms, item, least * step)


def _with_most_taken(table: DealTable, terms: Terms, item: Item) -> Terms:
    most = table.most(item, taking=True)
    too_much = _first(most + 1, lambda amount: not table.accepts(_taking(terms, item, amount)))
    return _taking(terms, item, too_much - 1)


def _first(most: int, holds: Callable[[int], bool]) -> int:
    """Returns the first number from 0 for which the test holds, or else `most`."""
    low = 0
    while low < most:
        middle = (low + most) // 2
        low, most = (low, middle) if holds(middle) else (middle + 1, most)
    return most
