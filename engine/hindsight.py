"""Weighs what the player has just chosen against what else could have been chosen. No rule reads these."""

from collections.abc import Iterator
from contextlib import suppress

from engine.base.amounts import FULL, UNIT
from engine.base.errors import Refused
from engine.base.records import Record, replace
from engine.campaign import Moment
from engine.diplomacy.treaty_chances import chance, gift_price, most_gift
from engine.economy.books import Book
from engine.economy.building_gains import todays_prices, worth_of
from engine.economy.colony_sites import site_payback
from engine.economy.statement import Production
from engine.explain.discoveries import CardOutlook, card_outlooks
from engine.forecast.shortage_lines import shortages_by_share
from engine.orders.order import Order
from engine.orders.projects import MoveProject
from engine.orders.shortages import BuyShortages
from engine.orders.sliders import SetShare
from engine.plots.payback import Payback, mule_payback
from engine.rules.economy import CRYSTITE
from engine.state.colony import BARE, UNREAD, Colony, Site
from engine.state.market_day import SealedOrder, Side
from engine.state.projects import Project
from engine.state.relations import Relation, Treaty
from engine.surface.grid import marked
from engine.surface.yields import can_make, mules
from engine.view.own import View


class Fitted(Record, frozen=True):
    """A MULE, with what it gains."""

    system: int
    planet: int
    square: int
    good: str
    payback: Payback


class Reading(Record, frozen=True):
    """An assay, with the credits a turn that its plot would gain."""

    square: int
    level: int | None  # None while the crew is still at work
    blind: int  # with a crystite MULE, as it looked before the assay
    read: int  # and as it looks now
    other: Fitted | None  # with the best MULE of another kind


def _sites(before: View, after: View) -> Iterator[tuple[Colony, Site, Colony, Site]]:
    """Yields each colony and planet that both views have, as it was and as it is."""
    for was in before.empire.colonies:
        for old in was.sites:
            if (colony := after.empire.colony(was.system)) and (site := colony.site(old.planet)):
                yield was, old, colony, site


def _fitted(view: View, colony: Colony, site: Site, square: int, good: str) -> Fitted:
    return Fitted(colony.system, site.planet, square, good, mule_payback(view, colony, site, square, good))


def _mules(view: View, colony: Colony, site: Site) -> dict[int, str]:
    """Returns the planet's MULEs, both those at work and those on their way."""
    coming = {job.square: job.good for job in colony.jobs if job.good and job.planet == site.planet}
    return {**mules(view.rules, site), **coming}


def new_mules(before: View, after: View) -> list[Fitted]:
    """Returns the MULEs that have been placed or refitted, each weighed as things stood before."""
    return [
        _fitted(before, was, old, square, good)
        for was, old, colony, site in _sites(before, after)
        for square, good in _mules(after, colony, site).items()
        if _mules(before, was, old).get(square) != good
    ]


def _reading(view: View, colony: Colony, site: Site, square: int, readings: str) -> Reading:
    """Weighs the plot's uses as if no MULE stood there, so that they compare with each other."""
    bare, rules = replace(site, plots=marked(site.plots, square, BARE)), view.at(colony).local_rules
    goods = (good for good in rules.outfits if good != CRYSTITE and can_make(rules, bare, square, good))
    others = (_fitted(view, colony, bare, square, good) for good in goods)
    blind, read = (
        mule_payback(view, colony, each, square, CRYSTITE).gain.value
        for each in (bare, replace(bare, readings=readings))
    )
    level = None if readings[square] == UNREAD else int(readings[square])
    return Reading(square, level, blind, read, max(others, key=lambda m: m.payback.gain.value, default=None))


def new_readings(before: View, after: View) -> list[Reading]:
    """Returns the assays that have been made or begun."""
    found = []
    for was, old, colony, site in _sites(before, after):
        begun = {
            j.square for j in colony.jobs if not j.good and j.planet == site.planet and j not in was.jobs
        }
        read = {s for s, level in enumerate(site.readings) if level != old.readings[s]} - site.mined
        for square in sorted(begun | read):
            found.append(_reading(before, was, old, square, site.readings))
    return found


def finishing_either_way(now: Moment, first: Project, second: Project) -> list[tuple[int | None, int | None]]:
    """Returns the turns on which the first two projects of a queue finish, as they stand and swapped."""

    def turn(moment: Moment, project: Project) -> int | None:
        return finish.turn if (finish := moment.finishing.get(project.id)) else None

    return [(turn(each, first), turn(each, second)) for each in (now, now.after(MoveProject(second.id, 0)))]


def worst_held_back(now: Moment) -> tuple[int, Production] | None:
    """Returns the system and the slider's region that a shortage costs most, if it holds any back."""
    held = (
        (colony.system, line)
        for colony in now.view.empire.colonies
        for line in now.forecast.regions(colony.system)
        if line.limit and line.key in colony.shares
    )
    return max(held, key=lambda each: each[1].full - each[1].made, default=None)


def gain_this_turn(before: Moment, after: Moment) -> int:
    """Returns what next turn's stock and this turn's work on projects gain, at the earlier prices."""
    prices = todays_prices(before.view)
    was, now = (
        worth_of({good: each.closing + each.invested for good, each in book.accounts.items()}, prices)
        for book in (Book(before.forecast, None), Book(after.forecast, None))
    )
    return now - was


def cures(short: Moment) -> list[tuple[Order, int]]:
    """Returns the purchase and the lower slider that would meet a shortage, each with its gain this turn."""
    orders: list[Order] = [BuyShortages()]
    if held := worst_held_back(short):
        system, region = held[0], held[1].key
        colony, by_share = short.view.empire.colony(system), shortages_by_share(short.forecast, system)
        assert colony is not None
        lower = by_share.get(region, {}).items()
        if safe := [share for share, goods in lower if share < colony.shares[region] and not goods]:
            orders.append(SetShare(system, region, max(safe)))
    weighed = []
    for order in orders:
        with suppress(Refused):
            weighed.append((order, gain_this_turn(short, short.after(order))))
    return weighed


def cards_by_worth(now: Moment) -> list[tuple[CardOutlook, int]]:
    """Returns the hand, best first, with the credits' worth that each card would add to a turn today."""
    prices = todays_prices(now.view)
    cards = [(card, worth_of(card.gains, prices)) for card in card_outlooks(now.view, now.forecast)]
    return sorted(cards, key=lambda weighed: -weighed[1])


def at_the_limit(order: SealedOrder) -> int:
    """Returns the credits that the order comes to if it is filled at its limit."""
    return order.units * UNIT * order.limit // FULL


def at_the_store(view: View, good: str, side: Side, units: int) -> int | None:
    """Returns what the same trade comes to over the Store's counter, or None if it has too few to sell."""
    deal = view.counter.buying(good, units) if side is Side.BUY else view.counter.selling(good, units)
    return deal.credits if abs(deal.units) == units else None


def chance_after_gifts(view: View, relation: Relation, treaty: Treaty) -> tuple[int, int]:
    """Returns the price of the greatest gift that would still help, and the treaty's chance after it."""
    points = most_gift(view, relation)
    soothed = replace(relation, tension=relation.tension - points)
    return gift_price(view.rules, points), chance(view, soothed, treaty).value


def free_sites(view: View) -> list[tuple[int, Payback]]:
    """Returns the known systems that nobody has settled, the most gainful first."""
    free = (id for id in view.chart.systems if id not in view.foreign and not view.empire.colony(id))
    sites = [(id, site_payback(view, id)) for id in free if view.chart.systems[id].planets]
    return sorted(sites, key=lambda site: -site[1].gain.value)
