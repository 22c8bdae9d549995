"""Queuing a project within the purse."""

from engine.ai.desk import Desk
from engine.orders.projects import AddProject
from engine.rules.economy import CREDITS
from engine.rules.fleets import CONVOY
from engine.rules.minds import Layer
from engine.rules.wording import product_name
from engine.state.projects import Plan, Queue
from engine.works.catalogue import title
from engine.works.queues import offer_of, open_queue

_WANTED = {Layer.WAR: "more forces", Layer.RESEARCH: "more research", Layer.QUEUES: "more projects"}


def on_order(desk: Desk, queue: Queue, plan: Plan) -> int:
    return sum(project.count for project in open_queue(desk.view, queue)[1] if project.plan == plan)


def order(desk: Desk, queue: Queue, plan: Plan, why: str, count: int = 1, saving_up: bool = False) -> int:
    """Queues as many as the purse allows, and says how many. A rival `saving_up` need not have it all."""
    outlook = desk.outlook
    offer = offer_of(desk.view, queue, plan) if desk.may_queue(queue) else None
    if offer is None or offer.obstacle:
        return 0
    each = offer.cost.get(CREDITS, 0) // offer.count
    for good, amount in offer.cost.items():
        if (
            good in desk.view.rules.outfits
            and not outlook.made[good]
            and amount > desk.view.empire.stock.get(good, 0)
        ):
            name = product_name(desk.view.rules, good)
            desk.hold_up(
                f"has no {name} for {_wanted(desk, plan)}. Put a MULE on {name}, or get some in stock"
            )
            return 0
    if not (saving_up and not desk.governing and outlook.purse > 0):
        count = min(count, max(0, outlook.purse) // each) if each else count
        if not count and desk.governing:
            desk.lack_credits(_wanted(desk, plan))
    if count > 0:
        desk.give(
            AddProject(queue, plan, count), queue.system, f"queued {title(desk.view, plan, count)}, {why}"
        )
        outlook.spend(each * count)
    return count


def _wanted(desk: Desk, plan: Plan) -> str:
    """Names the plan broadly where a governor tries many, so that one holdup covers them all."""
    if desk.layer in _WANTED:
        return _WANTED[desk.layer]
    return "a convoy" if plan.what == CONVOY else "Scouts"
