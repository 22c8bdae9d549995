"""What could be added to a queue, as plain values in units."""

from engine.api.tables import Table, number
from engine.base import schema
from engine.campaign import Moment
from engine.economy.building_gains import todays_prices
from engine.explain.offers import WeighedOffer, weigh
from engine.orders.projects import AddProject
from engine.projects.queue_listings import offers
from engine.state.projects import Queue


def offers_table(now: Moment, queue: Queue, look_ahead: bool) -> list[Table]:
    weighed = weigh(now.forecast, queue, offers(now.view, queue))
    return [_offer(now, each) | (_finish(now, queue, each) if look_ahead else {}) for each in weighed]


def _finish(now: Moment, queue: Queue, weighed: WeighedOffer) -> Table:
    prospect = None if weighed.offer.obstacle else now.prospect(AddProject(queue, weighed.offer.plan))
    return {"limit": prospect and prospect.limit, "turn": prospect and prospect.turn}


def _offer(now: Moment, weighed: WeighedOffer) -> Table:
    offer, level, prices = weighed.offer, weighed.level, todays_prices(now.view)
    return {
        "name": offer.name,
        "plan": schema.write(offer.plan),
        "cost": {good: number(amount) for good, amount in offer.cost.items()},
        "refusal": offer.obstacle,
        "gain": level and number(level.net(prices)),
        "repays": level.turns_to_repay(prices) if level and not weighed.unobtainable else None,
        "unobtainable": weighed.unobtainable,
        "successor": weighed.successor,
    }
