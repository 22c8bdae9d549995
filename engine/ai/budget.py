"""Keeps a planner's projects and standing orders within the credits that it may spend."""

from collections.abc import Mapping

from engine.ai.planning_context import PlanningContext
from engine.base.amounts import LIMIT, UNIT
from engine.base.records import replace
from engine.economy.store_trades import can_trade
from engine.orders.fleets import KeepPatrolled
from engine.orders.projects import AddProject
from engine.projects.catalogue import title
from engine.projects.queue_listings import find_queue, offer_of
from engine.rules.economy import CREDITS
from engine.rules.fleets import CONVOY
from engine.rules.minds import Layer
from engine.rules.wording import product_name
from engine.state.colony import Colony
from engine.state.market import StandingOrder
from engine.state.projects import Plan, Queue
from engine.store.trading import Deal


def within_budget(context: PlanningContext, bands: Mapping[str, StandingOrder]) -> dict[str, StandingOrder]:
    """Limits the standing orders to what the budget pays for. This turn's meals and upkeep always are."""
    outlook = context.outlook
    capped = {good: _keeping_for_projects(context, good, band) for good, band in bands.items()}
    # These bands replace those of the forecast, but the player's own stay.
    kept = sum(deal.credits for deal in outlook.forecast.deals if deal.units > 0 and deal.good not in bands)
    outlook.release(outlook.forecast.ledger[CREDITS].sold - kept)
    eaten = outlook.forecast.flows[0].sheet.eats.sum(axis=0).tolist()
    meals = dict(zip(outlook.forecast.layout.goods, eaten, strict=True))
    meals = {good: meal + outlook.forecast.ledger[good].upkeep for good, meal in meals.items()}
    levels = {good: band.buy_below for good, band in bands.items() if band.buy_below is not None}
    least = {good: _purchase_up_to(context, good, meals[good], bands[good]).credits for good in levels}
    outlook.spend(sum(least.values()), now=True)
    # Commerce earns the credits that projects wait for, so its goods come before them.
    regions = context.view.rules.regions.values()
    earning = {good for region in regions if region.makes == CREDITS for good in region.needs}
    from_projects = outlook.share_of(outlook.forecast.promised(CREDITS))
    for good, level in levels.items():
        credits = least[good] + max(0, outlook.spare_credits + from_projects * (good in earning))
        deal = _purchase_up_to(context, good, level, bands[good], credits)
        outlook.spend(deal.credits - least[good], now=True)
        reached = context.view.empire.stock.get(good, 0) + deal.units * UNIT
        capped[good] = replace(capped[good], buy_below=min(level, max(reached, meals[good])))
        if deal.units < _purchase_up_to(context, good, level, bands[good]).units:
            context.lack_credits("all the goods that the empire uses")
        elif reached < min(level, outlook.need[good]) and can_trade(context.view.empire):
            name = product_name(context.view.rules, good)
            context.hold_up(
                f"cannot buy enough {name}, which is sold out or too dear. Put more MULEs on {name}"
            )
    return capped


def _keeping_for_projects(context: PlanningContext, good: str, band: StandingOrder) -> StandingOrder:
    """Returns the standing order, changed to sell nothing that queued projects still need."""
    promised = context.outlook.forecast.promised(good)
    if band.sell_above is None or not promised:
        return band
    return replace(band, sell_above=min(LIMIT, max(band.sell_above, context.outlook.need[good] + promised)))


def _purchase_up_to(
    context: PlanningContext, good: str, level: int, band: StandingOrder, credits: int = LIMIT
) -> Deal:
    lacking = -((context.view.empire.stock.get(good, 0) - level) // UNIT)
    return context.view.counter.buying(good, lacking, credits, band.most_price)


def pay_for_patrol(context: PlanningContext, colony: Colony) -> bool:
    """Sets aside the credits for a full patrol at the colony, and returns whether there were enough."""
    after, cost = KeepPatrolled(colony.system).change(context.view).colony(colony.system), 0
    for project in after.queue[len(colony.queue) :] if after else ():
        if offer := offer_of(context.view, Queue(colony.system), project.plan):
            cost += offer.cost.get(CREDITS, 0) // offer.count * project.count
    if affordable := cost < context.outlook.spare_credits:
        context.outlook.spend(cost)
    return affordable


_WANTED = {Layer.WAR: "more forces", Layer.RESEARCH: "more research", Layer.QUEUES: "more projects"}


def count_queued(context: PlanningContext, queue: Queue, plan: Plan) -> int:
    return sum(project.count for project in find_queue(context.view, queue)[1] if project.plan == plan)


def may_afford(context: PlanningContext, cost: Mapping[str, int]) -> bool:
    """Returns whether a project is worth weighing. A governor weighs all, to say what it cannot pay for."""
    return context.governing or cost.get(CREDITS, 0) <= max(0, context.outlook.spare_credits)


def queue_project(
    context: PlanningContext, queue: Queue, plan: Plan, why: str, count: int = 1, saving_up: bool = False
) -> int:
    """Queues as many as the credits allow, and returns how many.

    A rival that is `saving_up` may overspend.
    """
    outlook = context.outlook
    offer = offer_of(context.view, queue, plan) if context.may_queue(queue) else None
    if offer is None or offer.obstacle:
        return 0
    each = offer.cost.get(CREDITS, 0) // offer.count
    for good, amount in offer.cost.items():
        if (
            good in context.view.rules.outfits
            and not outlook.made[good]
            and amount > context.view.empire.stock.get(good, 0)
        ):
            name = product_name(context.view.rules, good)
            context.hold_up(
                f"has no {name} for {_wanted(context, plan)}. Put a MULE on {name}, or get some in stock"
            )
            return 0
    if not (saving_up and not context.governing and outlook.spare_credits > 0):
        count = min(count, max(0, outlook.spare_credits) // each) if each else count
        if not count and context.governing:
            context.lack_credits(_wanted(context, plan))
    if count > 0:
        context.give(
            AddProject(queue, plan, count), queue.system, f"queued {title(context.view, plan, count)}, {why}"
        )
        outlook.spend(each * count)
    return count


def _wanted(context: PlanningContext, plan: Plan) -> str:
    """Names the plan broadly where a governor tries many, so that one holdup covers them all."""
    if context.layer in _WANTED:
        return _WANTED[context.layer]
    return "a convoy" if plan.what == CONVOY else "Scouts"
