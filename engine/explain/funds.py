"""What step 8 has to give to projects this turn, and how far it takes each."""

from fractions import Fraction

from engine.base.records import Record
from engine.economy.books import Book
from engine.economy.statement import Statement
from engine.projects.queue_listings import Listing


class Fund(Record, frozen=True):
    """One resource, seen from one colony. What is available goes here, elsewhere or is left over."""

    stock: int  # as it stands now
    available: int
    here: int  # to the empire's queue and this colony's
    elsewhere: int
    left: int

    @property
    def spent(self) -> int:
        return self.here + self.elsewhere


class Progress(Record, frozen=True):
    """One resource of one project. The three parts add up to the cost."""

    cost: int
    paid: int
    funded: int  # this turn
    lacking: int


def funds(statement: Statement, system: int) -> dict[str, Fund]:
    """Returns the funds for projects, by resource. Of those that colonies hold, only this colony's count."""
    flow, row = statement.place(system)
    sheet = flow.sheet
    taken_here = flow.funded[(sheet.owners == 0) | (sheet.owners == row + 1)].sum(axis=0).tolist()
    found, held = {}, Book(statement, sheet.pool).stock
    colony = statement.start.colony(system)
    for place, (good, account) in enumerate(zip(sheet.layout.goods, flow.accounts, strict=True)):
        here = taken_here[place]
        if place in sheet.layout.local:
            stock = colony.stock.get(good, 0) if colony else 0
            available, elsewhere = int(sheet.local[row, place]), 0
        else:
            stock = held.get(good, 0)
            available, elsewhere = flow.for_producers[place] - account.used, account.invested - here
        found[good] = Fund(stock, available, here, elsewhere, available - here - elsewhere)
    return found


def progress(statement: Statement, listing: Listing) -> dict[str, Progress]:
    """Returns a project's progress in each resource that it costs, in the rules' order."""
    funding = statement.funding(listing.project.id)
    found = {}
    for good in statement.ledger:
        if cost := listing.cost.get(good, 0):
            paid, funded = min(cost, listing.project.paid.get(good, 0)), funding.get(good, 0)
            found[good] = Progress(cost, paid, funded, cost - paid - funded)
    return found


def most_lacking(statement: Statement, listing: Listing) -> str | None:
    """Returns the resource of which a project will lack the greatest share after this turn, if any."""
    parts = progress(statement, listing)
    lacking = (good for good, part in parts.items() if part.lacking > 0)
    return max(lacking, key=lambda good: Fraction(parts[good].lacking, parts[good].cost), default=None)
