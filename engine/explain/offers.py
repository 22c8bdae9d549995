"""What a player should know of a project before adding it: its gain, and why it may be a mistake."""

from collections.abc import Iterable

from engine.base.records import Record
from engine.colonies.stocks import stock_at
from engine.economy.building_gains import Appraisal, appraise_offer, without_idle_goods
from engine.economy.statement import Statement
from engine.projects.queue_listings import ProjectChoice
from engine.research.obsolete_designs import successors
from engine.rules.economy import CREDITS
from engine.state.projects import ProjectKind, Queue


class WeighedOffer(Record, frozen=True):
    offer: ProjectChoice
    level: Appraisal | None  # of a building on a planet; those in orbit are not built to earn
    idle: tuple[str, ...]  # what it makes more of, though some is converted already
    unobtainable: str | None  # a good for which it would wait for ever
    successor: str | None  # the design that makes it obsolete


def weigh(statement: Statement, queue: Queue, offered: Iterable[ProjectChoice]) -> list[WeighedOffer]:
    view, spare = statement.view, unsupplied(statement, queue.system)
    newer = successors(view, spare) if queue.level == "system" else {}
    idle = [] if queue.system is None else idle_goods(statement, queue.system)
    weighed = []
    for offer in offered:
        earns = (
            offer.plan.kind is ProjectKind.BUILDING
            and view.rules.buildings[str(offer.plan.what)].is_appraised
        )
        level = appraise_offer(view, queue, offer.plan) if earns else None
        weighed.append(
            WeighedOffer(
                offer,
                level and without_idle_goods(level, idle),
                tuple(good for good in idle if level and level.makes.get(good, 0) > 0),
                next((good for good, left in spare.items() if offer.cost.get(good, 0) > left), None),
                newer.get(str(offer.plan.what)) if offer.plan.kind is ProjectKind.UNIT else None,
            )
        )
    return weighed


def unsupplied(statement: Statement, system: int | None) -> dict[str, int]:
    """Returns the goods that are neither made nor sold by the Store, with what projects leave of each."""
    view, made = statement.view, statement.capacities()
    stock, wares = stock_at(view.empire, system), view.rules.wares
    return {
        good: max(0, stock.get(good, 0) - statement.promised(good))
        for good, kind in view.rules.resources.items()
        if kind.stored and good != CREDITS and not made[good] and (good not in wares or wares[good].shipped)
    }


def idle_goods(statement: Statement, system: int) -> list[str]:
    """Returns what is converted for want of a use: the colony's goods, and shared ones that nothing takes.

    A shared good's leftovers do not count, since research has some on each turn that a project ends.
    """
    (flow, row), layout = statement.place(system), statement.layout
    return [
        good
        for place, (good, account) in enumerate(zip(layout.goods, flow.accounts, strict=True))
        if (
            flow.converted[1 + row, place]
            if place in layout.local
            else account.converted and not account.invested
        )
    ]
