"""The forecast's production, supply and ledger, with their parts."""

from collections.abc import Callable, Iterator
from functools import partial

from engine.base.figures import Figure, negated, ranked, total
from engine.base.records import replace
from engine.economy.growth import growth_chance
from engine.economy.ledger import INCOME, OUTGOINGS
from engine.economy.statement import Production, Statement
from engine.explain.breakdown import Breakdown
from engine.rules.economy import CREDITS
from engine.rules.wording import product_name

# The ledger has credits "bought" when goods are sold.
_TAKINGS = {(CREDITS, "bought"): "Sales", (CREDITS, "sold"): "Purchases"}


def entry_title(good: str, name: str) -> str:
    return _TAKINGS.get((good, name), name.capitalize())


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


def entry(statement: Statement, good: str, name: str) -> Figure:
    """Returns one entry of the empire's ledger. `name` is a field of an account, or its change."""
    label = f"{statement.view.rules.resources[good].name}: {entry_title(good, name).lower()}"
    if name in {"closing", "change"}:
        moves = _moves(good, partial(entry, statement, good), opening=name == "closing")
        return total(label + " by next turn" * (name == "change"), *moves)
    if name in {"bought", "sold"}:
        return total(label, *_trades(statement, good, 1 if name == "bought" else -1))
    traded = [deal.goods for deal in statement.deals] + [sale.goods for sale in statement.sales]
    if name == "opening" and any(good in goods for goods in traded):
        return Figure(label, statement.ledger[good].opening, note="in stock before standing orders")
    adjustments = [adjustment for adjustment in statement.adjustments if adjustment.goods.get(good)]
    if name == "opening" and adjustments:
        return Figure(label, statement.ledger[good].opening, note="in stock")
    figure = _in_the_economies(statement, good, name, label)
    if before := [Figure(each.label, each.goods[good]) for each in adjustments if each.entry == name]:
        return total(label, *before, *[replace(figure, label="In the economy")] * bool(figure.value))
    return figure


def _in_the_economies(statement: Statement, good: str, name: str, label: str) -> Figure:
    books, place = [Breakdown(statement, flow) for flow in statement.flows], statement.layout.index[good]
    if len(books) == 1:
        return replace(books[0].entry(place, name), label=label)
    values = [getattr(flow.accounts[place], name) for flow in statement.flows]
    return ranked(label, values, lambda i: replace(books[i].entry(place, name), label=books[i].name))


def _trades(statement: Statement, good: str, sign: int) -> Iterator[Figure]:
    """Yields what trades and kitchens bring in of a good or, with a sign of -1, give away."""
    for deal in statement.deals:
        if (amount := sign * deal.goods.get(good, 0)) > 0:
            yield Figure(f"Standing order: {product_name(statement.view.rules, deal.good)}", amount)
    for deal in statement.late_deals:
        if (amount := sign * deal.goods.get(good, 0)) > 0:
            yield Figure(f"Market day: {product_name(statement.view.rules, deal.good)}", amount)
    for sale in statement.sales:
        if sign * sale.goods.get(good, 0) > 0:
            yield Figure(f"Surplus {sale.kind}, {sale.portions} portions", sale.credits)


def _moves(good: str, read: Callable[[str], Figure], opening: bool) -> Iterator[Figure]:
    for name in ("opening",) * opening + INCOME + OUTGOINGS:
        figure = replace(read(name), label=entry_title(good, name))
        yield negated(figure) if name in OUTGOINGS else figure
