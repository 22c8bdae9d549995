"""The forecast's production, supply and ledger, with their parts."""

from collections.abc import Callable, Iterator
from functools import partial

from engine.base.figures import Figure, negated, total
from engine.base.records import replace
from engine.economy.books import Book
from engine.economy.growth import growth_chance
from engine.economy.ledger import INCOME, OUTGOINGS
from engine.economy.statement import Production, Statement
from engine.explain.breakdown import Breakdown
from engine.rules.economy import CREDITS

# The ledger has credits "bought" when goods are sold.
_TAKINGS = {(CREDITS, "bought"): "Sales", (CREDITS, "sold"): "Purchases"}


def entry_title(good: str, name: str) -> str:
    return _TAKINGS.get((good, name), "In stock" if name == "opening" else name.capitalize())


def production(statement: Statement, system: int, line: Production) -> Figure:
    """Returns what one of a colony's regions makes, or its MULEs of one good."""
    flow, row = statement.place(system)
    place = [producer.name for producer in statement.layout.producers].index(line.name)
    figure = Breakdown(statement, flow).production(place, row)
    return replace(figure, label=f"{line.name} at {figure.label}")


def growth(statement: Statement, system: int, line: Production) -> Figure:
    """Returns a colony's chance to grow, beside the care that this region gives it."""
    flow, row = statement.place(system)
    chance = growth_chance(statement.view, flow.sheet.colonies[row], statement.care[system])
    care = replace(production(statement, system, line), label="Care this turn", alarm=line.limit is not None)
    return replace(chance, parts=(*chance.parts, care))


def supply(statement: Statement, system: int, good: str) -> Figure:
    """Returns how much of the need for a resource is met, in that colony's economy."""
    return Breakdown(statement, statement.place(system)[0]).supply(statement.layout.index[good])


def entry(book: Book, good: str, name: str) -> Figure:
    """Returns one entry of a ledger. `name` is a field of an account, or its change."""
    statement = book.statement
    whose = "" if book.holder is None else f" at {book.name}"
    label = f"{statement.view.rules.resources[good].name}{whose}: {entry_title(good, name).lower()}"
    if name in {"closing", "change"}:
        moves = _moves(good, partial(entry, book, good), opening=name == "closing")
        return total(label + " by next turn" * (name == "change"), *moves)
    ran = Figure(label, 0)
    if book.flow:
        ran = replace(Breakdown(statement, book.flow).entry(statement.layout.index[good], name), label=label)
    if name == "opening":
        held = book.stock.get(good, 0)
        if gain := book.by_hand.get(good, 0):
            return total(label, Figure("Apart from trades", held - gain), Figure("Traded by hand", gain))
        # Only a resource that colonies hold has parts.
        return ran if ran.value == held and ran.has_parts else Figure(label, held)
    sign = -1 if name in OUTGOINGS else 1
    if moved := [Figure(m.label, sign * m.gain) for m in book.moves if (m.good, m.entry) == (good, name)]:
        return total(label, *moved, replace(ran, label="In the economy"))
    return ran


def _moves(good: str, read: Callable[[str], Figure], opening: bool) -> Iterator[Figure]:
    for name in ("opening",) * opening + INCOME + OUTGOINGS:
        figure = replace(read(name), label=entry_title(good, name))
        yield negated(figure) if name in OUTGOINGS else figure
