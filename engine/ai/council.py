"""The planner of the Council: what to propose, whether to stand for ruler, and whose votes to buy."""

from engine.ai.courting import court_members
from engine.ai.deals import may_approach
from engine.ai.planning_context import PlanningContext
from engine.base.amounts import UNIT
from engine.base.dice import Dice
from engine.council.agenda import possible_motions, why_cannot_propose, why_cannot_stand
from engine.deals.asking import asking_price
from engine.deals.table import DealTable
from engine.deals.votes import vote_item, vote_price, vote_worth, why_not_for_sale
from engine.diplomacy.treaty_chances import relation_with
from engine.orders.council import ProposeResolution, StandForRuler
from engine.orders.deals import OfferDeal
from engine.rules.economy import CREDITS
from engine.state.council import Motion, Vote
from engine.state.deals import Item, ItemKind, Terms
from engine.state.wars_and_treaties import tributaries_of
from engine.voting.tally import Tally, Voter

_MOTIONS_WEIGHED = 4


def plan_council(context: PlanningContext) -> None:
    view, council = context.view, context.view.council
    if not (council.meets and view.empire.colonies):
        return
    court_members(context)
    if council.is_open(view.turn):
        # It leaves the first turns to others, and has a second turn in case it is idle on the first.
        if view.turn >= council.closes - 1:
            _propose(context)
            _stand(context)
    elif view.turn < council.meets:  # what is bought as the votes are counted comes too late
        for place in range(len(view.foreign_view.tallies)):
            _canvass(context, place)


def _propose(context: PlanningContext) -> None:
    """Puts forward what it wants most, among the resolutions that would pass if there are any."""
    view, seat = context.view, context.view.empire.seat
    if why_cannot_propose(view) or any(m.sponsor == seat and m.resolution for m in view.council.agenda):
        return
    whims, rules = Dice(view.foreign_view.leader(seat).face, view.turn).rolls("motions"), view.rules.council
    vassals = tributaries_of(view.relations, seat)  # to harm one would only shrink the tribute
    motions = (motion for motion in possible_motions(view) if motion.target not in vassals)
    points = {motion: view.foreign_view.own_leaning(motion).value for motion in motions}
    # A grudge can outweigh any interest, and would leave the agenda to embargoes and sanctions.
    zeal = {
        m: min(liking, rules.rivals.most_liking) + whims.between(0, rules.rivals.whim)
        for m, liking in points.items()
        if liking >= rules.sway
    }
    wanted = sorted(zeal, key=lambda motion: -zeal[motion])
    passing = (motion for motion in wanted[:_MOTIONS_WEIGHED] if view.foreign_view.poll(motion).passes)
    if motion := next(passing, wanted[0] if wanted else None):
        context.give(ProposeResolution(str(motion.resolution), motion.target))


def _stand(context: PlanningContext) -> None:
    """Stands if it lacks few votes or can hope to pay for them, unless it backs another candidate."""
    view, rules = context.view, context.view.rules.council.rivals
    if why_cannot_stand(view):
        return
    seat = view.empire.seat
    elections = (tally.voter(seat) for tally in view.foreign_view.tallies if tally.motion.resolution is None)
    if any(voter and voter.vote is Vote.FOR for voter in elections):
        return
    poll = view.foreign_view.poll(Motion(seat))
    # Leanings move a long way before the votes are counted.
    if 100 * poll.ayes >= rules.long_shot * poll.needed.value or _could_buy_throne(context, poll):
        context.give(StandForRuler())


def _could_buy_throne(context: PlanningContext, poll: Tally) -> bool:
    view, rules = context.view, context.view.rules.council.rivals
    if (wanted := _swing(context, poll, Vote.FOR)) is None:
        return False
    price = sum(vote_price(view.rules, poll, voter, Vote.FOR).value for voter in wanted)
    hope = rules.vain_hope if context.character.bullies else rules.hope * context.character.sociable // 100
    return 100 * price <= hope * view.empire.stock.get(CREDITS, 0)


def _swing(context: PlanningContext, tally: Tally, side: Vote) -> list[Voter] | None:
    """Returns the members whose votes would turn the result, or None if too few can be had."""
    gap = tally.needed.value - tally.ayes if side is Vote.FOR else tally.ayes - tally.needed.value + 1
    wanted = []
    for voter in _sellers(context, tally, side):
        if gap > 0:
            wanted.append(voter)
            counts_twice = tally.motion.resolution is not None and voter.vote is not Vote.ABSTAIN
            gap -= voter.votes * (1 + counts_twice)
    return None if gap > 0 else wanted


def _sellers(context: PlanningContext, tally: Tally, side: Vote) -> list[Voter]:
    """Returns the members whose votes would help and might be had, the cheapest for each vote first."""
    view = context.view
    helps = (v for v in tally.voters if v.vote.side is not side and v.votes and v.seat != view.empire.seat)
    if tally.motion.candidate is not None and side is Vote.AGAINST:
        helps = (voter for voter in helps if voter.vote is Vote.FOR)
    sellers = [
        voter
        for voter in helps
        if not why_not_for_sale(view.rules, tally, voter, side) and not relation_with(view, voter.seat).war
    ]
    return sorted(sellers, key=lambda voter: -voter.points if side is Vote.FOR else voter.points)


def _canvass(context: PlanningContext, place: int) -> None:
    """Buys votes for its own motion, or against one that it hates, if that could turn the result."""
    view, tally = context.view, context.view.foreign_view.tallies[place]
    own, rules = tally.voter(view.empire.seat), view.rules.council.rivals
    if own is None:
        return
    side, is_election = own.vote.side, tally.motion.resolution is None
    is_opposed = side is Vote.AGAINST and (is_election or -own.points >= rules.defies)
    if (
        not (own.seat == tally.motion.sponsor or is_opposed)
        or (wanted := _swing(context, tally, side)) is None
    ):
        return
    percent = rules.throne_purse if is_election else rules.purse * context.character.sociable // 100
    purse = view.empire.stock.get(CREDITS, 0) * min(100, percent) // 100
    # A candidate also binds its friends, before an enemy can buy them.
    is_candidate = own.seat == tally.motion.candidate
    friends = [v for v in tally.voters if is_candidate and v.vote is side and v.leaning and not v.is_pledged]
    can_pay = sum(vote_price(view.rules, tally, voter, side).value for voter in (*friends, *wanted)) <= purse
    if not (can_pay or is_election):
        return
    for seller in (*friends, *wanted) if can_pay else (*wanted, *friends):
        purse -= _buy(context, context.view.foreign_view.tallies[place], seller.seat, purse)


def _buy(context: PlanningContext, tally: Tally, seat: int, purse: int) -> int:
    """Pays a rival's asking price, or makes a person an offer. Returns the credits that it has set aside."""
    view, own, seller = context.view, tally.voter(context.view.empire.seat), tally.voter(seat)
    assert own and seller
    side, relation = own.vote.side, relation_with(view, seat)
    wish = Terms(takes=(vote_item(tally.motion, side),))
    if relation.dealt or relation.deal:
        return 0
    table, terms = DealTable(context.game_after_orders(), own.seat, seat), None
    if seat == context.person:
        bid = min(purse, vote_worth(view.rules, tally, own, seller, side)) // UNIT * UNIT
        if bid and may_approach(context, relation):
            terms = Terms((Item(ItemKind.CREDITS, bid),), wish.takes)
    elif vote_price(view.rules, tally, seller, side).value <= purse and not table.objection(wish):
        terms = asking_price(table, wish)
    if (
        terms is None
        or table.problem(terms)
        or any(item.kind is not ItemKind.CREDITS for item in terms.gives)
    ):
        return 0
    if (price := sum(item.amount for item in terms.gives)) > purse:
        return 0
    context.give(OfferDeal(seat, terms.gives, terms.takes))
    context.outlook.spend(price, now=True)
    return price
