"""Why a project is as far along as it is, and when it will be done."""

from engine.base.amounts import units
from engine.base.figures import Figure, Unit
from engine.economy.statement import Statement
from engine.explain.breakdown import Breakdown
from engine.explain.funds import progress
from engine.forecast.finishing_turns import Finish, last_foreseen, queued_stages
from engine.projects.queue_listings import Listing
from engine.turn.research_rolls import chances

BEYOND_THE_YARD = "More than the shipyard can use"


def cost(statement: Statement, listing: Listing, good: str) -> Figure:
    """Returns one resource of a project: paid, funded this turn, and lacking."""
    part = progress(statement, listing)[good]
    parts = (
        Figure("Paid", part.paid),
        _funded(statement, listing, good, part.funded, part.lacking > 0),
        Figure("Still lacking", part.lacking),
    )
    name = statement.view.rules.resources[good].name
    return Figure(f"{name} for {listing.name}", part.cost, parts=parts, alarm=part.lacking > 0)


def finishing(statement: Statement, listing: Listing, finish: Finish | None) -> Figure:
    """Returns a project's finishing turn or, if it has none, how much of it is paid for."""
    parts = progress(statement, listing)
    costs = tuple(cost(statement, listing, good) for good in parts)
    view = statement.view
    if odds := chances(statement).get(listing.project.id):
        costs = odds, *costs
    if finish is None:
        paid = min((100 * part.paid // part.cost for part in parts.values()), default=100)
        return Figure(f"{listing.name} is paid for", paid, Unit.PERCENT, costs, "its least paid resource")
    if finish.turn is None:
        note = (
            f"it waits for {view.rules.resources[finish.waits_for].name.lower()}" if finish.waits_for else ""
        )
        return Figure(f"{listing.name} is unfinished on turn", last_foreseen(view), Unit.COUNT, costs, note)
    verb = "is certain by" if odds else "finishes on"
    return Figure(f"{listing.name} {verb} turn", finish.turn, Unit.COUNT, costs, "if nothing intervenes")


def _funded(statement: Statement, listing: Listing, good: str, amount: int, short: bool) -> Figure:
    label = "Funded this turn"
    if listing.project.id not in statement.project_places:
        waits = listing.project.id in queued_stages(statement.view)
        note = "it waits for an earlier stage" if waits else "it cannot go on"
        return Figure(label, amount, note="paused" if listing.project.paused else note)
    (flow, row), place = statement.project_places[listing.project.id], statement.layout.index[good]
    books, owners, local = (
        Breakdown(statement, flow),
        flow.sheet.owners.tolist(),
        place in statement.layout.local,
    )
    owner = owners[row]
    given = books.for_projects(place, owner)
    ahead = books.investments("Taken by projects ahead", place, row, owners.index(owner) if local else 0)
    if not short:
        return Figure(label, amount, parts=(given, ahead), note="all that it needs")
    if flow.sheet.docked[row] and (unused := given.value - ahead.value - amount):
        yard = f"it takes {units(int(flow.sheet.slips[owner - 1]))} a turn in all"
        causes = [Figure(BEYOND_THE_YARD, unused, note=yard, alarm=True)]
        note = "all that the shipyard can work on"
    else:
        causes = list(books.held_back(place, owner - 1)) if owner and local else []
        note = "all that reaches it"
    return Figure(label, amount, parts=(given, ahead, *causes), note=note, alarm=True)
