"""How a rival that could be elected ruler wins the members over, with treaties and gifts."""

from engine.ai.planning_context import PlanningContext
from engine.diplomacy.treaty_chances import gift_price, most_gift, relation_with, why_cannot_propose
from engine.economy.store_trades import can_trade
from engine.orders.diplomacy import Gift, Propose
from engine.rules.economy import CREDITS
from engine.state.council import Motion
from engine.state.relations import Treaty
from engine.view.near_winners import must_be_stopped
from engine.view.own import View
from engine.voting.tally import Voter


def members_to_court(view: View) -> list[Voter]:
    """Returns the members within reach of its favours, if an election is near and they could carry it."""
    rules, council, seat = view.rules.council, view.council, view.empire.seat
    is_near = council.meets and view.turn + rules.rivals.courts_for >= rules.election.from_turn
    if view.verdict or not (is_near and view.rules.victory.by_council and rules.rivals.courts_for):
        return []
    motion = council.motion(None, seat)
    is_too_late = motion is None and council.is_debating(view.turn)
    if council.meets + rules.every * is_too_late > view.rules.victory.last_turn:
        return []
    poll = view.foreign_view.poll(motion or Motion(seat))
    members = [
        voter
        for voter in poll.voters
        if voter.seat != seat
        and voter.points > -rules.rivals.courts_from
        and not relation_with(view, voter.seat).war
        and not must_be_stopped(view, voter.seat, seat)
    ]
    own = poll.voter(seat)
    return members if own and own.votes + sum(m.votes for m in members) >= poll.needed.value else []


def court_members(context: PlanningContext) -> None:
    """Seeks the treaties that win votes, and sends gifts as the agenda closes and while it is a candidate."""
    council, seat = context.view.council, context.view.empire.seat
    is_due = context.view.turn == council.closes - 1 or council.motion(None, seat) is not None
    if not is_due and (context.view.turn + seat) % context.planners.diplomacy.councils:
        return
    for member in members_to_court(context.view):
        if member.leaning is None or member.is_pledged:  # a person is made an offer for the vote itself
            continue
        if is_due and member.points < context.view.rules.council.sway:
            _send_gift(context, member.seat)
        relation = relation_with(context.view, member.seat)
        for treaty in (Treaty.NON_AGGRESSION, Treaty.TRADE):
            if not why_cannot_propose(context.view, relation, treaty):
                context.give(Propose(member.seat, treaty))
                break


def _send_gift(context: PlanningContext, other: int) -> None:
    """A small gift would earn no more thanks than the last, so it waits until a large one counts."""
    view = context.view
    points = most_gift(view, relation_with(view, other))
    purse = view.empire.stock.get(CREDITS, 0) * view.rules.council.rivals.purse // 100
    price = gift_price(view.rules, points)
    if 2 * points > view.rules.diplomacy.goodwill and price <= purse and can_trade(view.empire):
        context.give(Gift(other, points))
        context.outlook.spend(price, now=True)
