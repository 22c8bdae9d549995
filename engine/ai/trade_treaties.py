"""How a leader or a race that lives by trade gets its treaties: it pays, and does not wait for luck."""

from engine.ai.planning_context import PlanningContext
from engine.deals.asking import asking_price
from engine.deals.table import DealTable
from engine.diplomacy.memory import opinion_points
from engine.diplomacy.treaty_chances import why_cannot_propose, why_cannot_sign
from engine.orders.deals import OfferDeal
from engine.orders.diplomacy import Propose
from engine.state.deals import Item, ItemKind, Terms
from engine.state.relations import Relation, Treaty

_TRADE = Terms(takes=(Item(ItemKind.TREATY, treaty=Treaty.TRADE),))


def plan_trade_treaties(context: PlanningContext) -> None:
    """Approaches every rival that could sign, each turn. A person is left to its envoys, or it would nag."""
    view, seat, planner = context.view, context.view.empire.seat, context.planners.quarrels
    if context.character.trade < planner.merchant and not view.bonus("partners"):
        return
    for relation in view.relations:
        other = relation.other(seat)
        if other == context.person or why_cannot_sign(view.rules, relation, Treaty.TRADE):
            continue
        if -opinion_points(relation, seat, view.turn) >= planner.wronged or _buy(context, relation):
            continue
        if not why_cannot_propose(context.view, relation, Treaty.TRADE):
            context.give(Propose(other, Treaty.TRADE))


def _buy(context: PlanningContext, relation: Relation) -> bool:
    """Pays the other's price in credits, if it can spare them, and returns whether it did."""
    seat = context.view.empire.seat
    table = DealTable(context.game_after_orders(), seat, relation.other(seat))
    if relation.dealt or relation.deal or not (terms := asking_price(table, _TRADE)):
        return False
    price = sum(item.amount for item in terms.gives)
    if any(item.kind is not ItemKind.CREDITS for item in terms.gives) or table.problem(terms):
        return False
    if price > context.outlook.spare_credits:
        return False
    context.give(OfferDeal(relation.other(seat), terms.gives, terms.takes))
    context.outlook.spend(price, now=True)
    return True
