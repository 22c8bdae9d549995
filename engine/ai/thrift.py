"""What the standing orders that a governor gives will cost, so that they keep to the player's budget."""

from collections.abc import Mapping

from engine.ai.desk import Desk
from engine.amounts import LIMIT, UNIT
from engine.orders.fleets import KeepPatrolled
from engine.records import replace
from engine.rules.economy import CREDITS
from engine.rules.wording import product_name
from engine.state.colony import Colony
from engine.state.market import StandingOrder
from engine.state.projects import Queue
from engine.store.standing import can_trade
from engine.store.trading import Deal
from engine.works.queues import offer_of


def within_budget(desk: Desk, bands: Mapping[str, StandingOrder]) -> dict[str, StandingOrder]:
    """The bands, buying no more than the purse pays for. This turn's meals are bought whatever it holds."""
    outlook = desk.outlook
    capped = {good: _sparing_projects(desk, good, band) for good, band in bands.items()}
    # These bands replace those of the forecast, but the player's own stay.
    kept = sum(deal.credits for deal in outlook.forecast.deals if deal.units > 0 and deal.good not in bands)
    outlook.release(outlook.forecast.ledger[CREDITS].sold - kept)
    eaten = outlook.forecast.flows[0].sheet.eats.sum(axis=0).tolist()
    meals = dict(zip(outlook.forecast.layout.goods, eaten, strict=True))
    levels = {good: band.buy_below for good, band in bands.items() if band.buy_below is not None}
    least = {good: _topping_up(desk, good, meals[good], bands[good]).credits for good in levels}
    outlook.spend(sum(least.values()), now=True)
    for good, level in levels.items():
        deal = _topping_up(desk, good, level, bands[good], least[good] + max(0, outlook.purse))
        outlook.spend(deal.credits - least[good], now=True)
        reached = desk.view.empire.stock.get(good, 0) + deal.units * UNIT
        capped[good] = replace(capped[good], buy_below=min(level, max(reached, meals[good])))
        if deal.units < _topping_up(desk, good, level, bands[good]).units:
            desk.lack_credits("all the goods that the empire uses")
        elif reached < min(level, outlook.need[good]) and can_trade(desk.view.empire):
            name = product_name(desk.view.rules, good)
            desk.hold_up(f"cannot buy enough {name}, which is sold out or too dear. Put more MULEs on {name}")
    return capped


def _sparing_projects(desk: Desk, good: str, band: StandingOrder) -> StandingOrder:
    """It sells nothing that the queued projects still want."""
    promised = desk.outlook.forecast.promised(good)
    if band.sell_above is None or not promised:
        return band
    return replace(band, sell_above=min(LIMIT, max(band.sell_above, desk.outlook.need[good] + promised)))


def _topping_up(desk: Desk, good: str, level: int, band: StandingOrder, credits: int = LIMIT) -> Deal:
    lacking = -((desk.view.empire.stock.get(good, 0) - level) // UNIT)
    return desk.view.counter.buying(good, lacking, credits, band.most_price)


def pay_for_patrol(desk: Desk, colony: Colony) -> bool:
    """Takes from the purse what a full patrol lacks there, unless that would empty it."""
    after, cost = KeepPatrolled(colony.system).change(desk.view).colony(colony.system), 0
    for project in after.queue[len(colony.queue) :] if after else ():
        if offer := offer_of(desk.view, Queue(colony.system), project.plan):
            cost += offer.cost.get(CREDITS, 0) // offer.count * project.count
    if affordable := cost < desk.outlook.purse:
        desk.outlook.spend(cost)
    return affordable
