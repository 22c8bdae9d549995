"""Where a colony's sliders would bring a shortage, and the cheapest cure for one."""

from collections.abc import Iterator, Mapping
from contextlib import suppress

from engine.ai.ownership import governed_wares
from engine.base.errors import Refused
from engine.base.records import Record, replace
from engine.campaign import Moment
from engine.economy.books import Book
from engine.economy.building_gains import Prices, todays_prices, worth_of
from engine.economy.growth import growth_chance, heir_of
from engine.explain.commons import served
from engine.forecast.shortage_lines import shortage_lines, shortages_by_share
from engine.orders.colonies import SetCommons
from engine.orders.shortages import BuyShortages
from engine.orders.sliders import SetShare
from engine.rules.commons import Commons
from engine.rules.economy import CARE

MOST_COLONIES = 3  # whose sliders are tried, beside the one on show
Remedy = BuyShortages | SetShare | SetCommons


class Cure(Record, frozen=True):
    """One order that ends shortages or a purchase that eases them."""

    order: Remedy
    ends: tuple[str, ...]
    leaves: tuple[str, ...]  # what is still short afterwards
    cost: int  # what the turn's outcome loses, in credits at today's prices; a gain is below 0
    goods: Mapping[str, int]  # what the stock gains and loses at once
    growth: tuple[int, int] | None = None  # the chance to grow before and after, where it falls most


def sliders_ahead(moment: Moment, system: int) -> dict[str, dict[int, frozenset[str]]]:
    """Returns the goods that would be short at each share of each of a colony's sliders."""
    return shortages_by_share(moment.forecast, system, frozenset(governed_wares(moment.view.empire)))


def cheapest_cure(moment: Moment, system: int) -> Cure | None:
    """Returns the order that ends the most shortages in a colony's economy at the least cost, if any does.

    No cure brings a new shortage.
    """
    book, cures = moment.books.at(system), []
    if not book.short:
        return None
    prices = todays_prices(moment.view)
    for order in _remedies(moment, book, system):
        with suppress(Refused):
            after = Book(moment.after(order).forecast, book.holder)
            if after.short < book.short or (after.short == book.short and isinstance(order, BuyShortages)):
                ends, leaves = tuple(sorted(book.short - after.short)), tuple(sorted(after.short))
                cost = _worth(Book(book.statement, book.holder), prices) - _worth(after, prices)
                gains = (after.stock.get(good, 0) - book.stock.get(good, 0) for good in book.accounts)
                cures.append(Cure(order, ends, leaves, cost, book.statement.layout.bundle(gains)))
    best = min(cures, key=lambda cure: (len(cure.leaves), cure.cost), default=None)
    return best and replace(best, growth=_lost_growth(moment, best.order))


def _lost_growth(moment: Moment, order: Remedy) -> tuple[int, int] | None:
    """Returns the chance to grow before and after the order, at the colony where it falls most, if any."""
    if isinstance(order, BuyShortages):
        return None
    view, after = moment.view, moment.after(order)
    systems = order.systems if isinstance(order, SetCommons) else (order.system,)
    growing = (c.system for c in view.empire.colonies if c.system in systems and heir_of(view, c))
    chances = ((_growth(moment, system), _growth(after, system)) for system in growing)
    return max((pair for pair in chances if pair[1] < pair[0]), key=lambda p: p[0] - p[1], default=None)


def _growth(moment: Moment, system: int) -> int:
    """Returns the chance to grow with all the care that is set, since a slider outlasts the shortage."""
    forecast = moment.forecast
    if system not in forecast.care:  # the colony will not last the turn
        return 0
    care = sum(region.full for region in forecast.regions(system) if region.makes == CARE)
    return growth_chance(forecast.view, served(forecast, system), care).value


def _worth(book: Book, prices: Prices) -> int:
    """Returns the worth of next turn's stock and of this turn's work on projects."""
    return worth_of({good: each.closing + each.invested for good, each in book.accounts.items()}, prices)


def _remedies(moment: Moment, book: Book, system: int) -> Iterator[Remedy]:
    assert book.flow is not None
    sheet = book.flow.sheet
    if book.holder is None:
        yield BuyShortages()
    scarce = [
        column
        for column, (_, good) in enumerate(sheet.layout.inputs)
        if sheet.layout.goods[good] in book.short
    ]
    shares = {colony.system: colony.shares for colony in sheet.colonies}
    greediest = (-sheet.needs[:, scarce].sum(axis=1)).argsort(kind="stable")[:MOST_COLONIES].tolist()
    for tried in dict.fromkeys([system, *(sheet.colonies[row].system for row in greediest)]):
        for region, by_share in sliders_ahead(moment, tried).items():
            if book.short.isdisjoint(sheet.layout.rules.regions[region].needs):
                continue
            safe = {share - side for share, side, good in shortage_lines(by_share) if good in book.short}
            # A raise cures by starving the other regions, whose growth has no price. It leaves them half.
            most = (shares[tried][region] + 100) // 2
            yield from (
                SetShare(tried, region, share)
                for share in sorted(safe)
                if share <= most and by_share[share] < book.short
            )
    # Short commons sour a colony, so they are offered only where people would otherwise go hungry.
    if any(moment.forecast.pool_of(hunger.system) == book.holder for hunger in moment.forecast.hungry):
        yield SetCommons(tuple(colony.system for colony in sheet.colonies), Commons.SHORT)
