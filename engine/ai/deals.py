"""The planner of a rival's own offers and demands."""

from collections.abc import Iterator

from engine.ai.planning_context import PlanningContext
from engine.ai.rival_strengths import estimated_strength, own_strength
from engine.base.amounts import FULL, UNIT
from engine.deals.asking import asking_price
from engine.deals.catalogue import ITEM_RULES
from engine.deals.parties import round_amount
from engine.deals.table import DealTable
from engine.diplomacy.contracts import owed
from engine.diplomacy.memory import has_promised_peace, has_quarrel, incident_of, opinion_points
from engine.diplomacy.runaways import can_reach
from engine.diplomacy.treaty_chances import relation_with
from engine.economy.interests import Interests
from engine.orders.deals import OfferDeal
from engine.rules.memory import Deed
from engine.state.deals import MONEY, Item, ItemKind, Terms
from engine.state.relations import Relation, Treaty
from engine.state.wars_and_treaties import PACTS
from engine.view.near_winners import empire_to_stop


def plan_deals(context: PlanningContext) -> None:
    """Thinks of each empire that it knows once in a while, and makes it one offer or demand at most."""
    seat, every = context.view.empire.seat, context.view.rules.deals.envoys.every
    for other in [known.seat for known in context.view.known_empires] if every else ():
        if (context.view.turn + seat + 2 * other) % every:
            continue
        relation = relation_with(context.view, other)
        if relation.war or relation.dealt or relation.deal or has_quarrel(relation, seat, context.view.turn):
            continue
        if other == context.person and not may_approach(context, relation):
            continue
        if order := _demand(context, relation) or _offer(context, relation):
            context.give(order)
            if other != context.person:
                context.outlook.spend(sum(i.amount for i in order.gives if i.kind in MONEY), now=True)


def may_approach(context: PlanningContext, relation: Relation) -> bool:
    """Returns whether the player has been left alone for long enough, by this empire and by all."""
    rules, turn = context.view.rules.deals.envoys, context.view.turn
    if relation.offer or (relation.approached and turn - relation.approached < rules.quiet):
        return False
    latest = context.person_last_approached
    return not latest or turn - latest >= rules.gap


def _demand(context: PlanningContext, relation: Relation) -> OfferDeal | None:
    """Returns a demand for tribute, if its leader is the kind to lean on a much weaker neighbour."""
    view, seat = context.view, context.view.empire.seat
    other, rules = relation.other(seat), view.rules.deals
    if not context.character.bullies or view.is_at_war or relation.treaties & PACTS or relation.is_bound:
        return None
    if view.turn < max(context.mind.first_war, context.mind.grace if other == context.person else 0):
        return None
    if has_promised_peace(relation, seat, view.turn) or incident_of(
        relation, other, Deed.THREATENED, view.turn
    ):
        return None
    if own_strength(view) * 100 < estimated_strength(view, other) * rules.demands.feared or not can_reach(
        view, other
    ):
        return None
    table = DealTable(context.game_after_orders(), seat, other)
    asked = view.foreign_view.standings[other].census * rules.envoys.tribute
    # It asks another rival for less, sooner than be refused.
    for amount in (asked,) if other == context.person else (asked, asked // 2, asked // 4):
        terms = Terms(
            takes=(Item(ItemKind.TRIBUTE, max(UNIT, round_amount(amount)), turns=rules.envoys.term),)
        )
        if table.accepts(terms, demand=True):
            break
    return None if table.problem(terms, True) else OfferDeal(other, takes=terms.takes, demand=True)


def _offer(context: PlanningContext, relation: Relation) -> OfferDeal | None:
    view, seat = context.view, context.view.empire.seat
    other = relation.other(seat)
    if -opinion_points(relation, seat, view.turn) >= view.rules.memory.sways:
        return None
    if Treaty.TRADE not in relation.treaties and not view.is_at_war:
        return None
    game = context.game_after_orders()
    # At one table the other empire judges, and at the other this one does.
    theirs, ours = DealTable(game, seat, other), DealTable(game, other, seat)
    for wish in _wishes(context, theirs):
        if theirs.problem(wish):
            continue
        terms = _for_person(ours, wish) if other == context.person else _for_rival(theirs, wish)
        if terms and not theirs.problem(terms):
            return OfferDeal(other, terms.gives, terms.takes)
    return None


def _wishes(context: PlanningContext, table: DealTable) -> Iterator[Terms]:
    """Yields what it would like, the most pressing first, and what it could sell to a player in want."""
    view, term = context.view, context.view.rules.deals.envoys.term
    if (contender := empire_to_stop(view)) not in (None, table.theirs.seat):
        yield Terms(takes=(Item(ItemKind.EMBARGO, empire=contender),))
    for enemy in (relation.other(view.empire.seat) for relation in view.relations if relation.war):
        yield Terms(takes=(Item(ItemKind.JOIN_WAR, empire=enemy),))
        yield Terms(takes=(Item(ItemKind.EMBARGO, empire=enemy),))
    if Treaty.TRADE not in table.relation.treaties:
        return
    for good in view.rules.wares:
        to_person = table.theirs.seat == context.person
        # Each side's position takes a forecast of its whole economy.
        if not (to_person or _may_want(context, good)):
            continue
        ours = table.ours.positions[good]
        if not (to_person or ours.wanted_each_turn or (ours.wanted and ours.is_short)):
            continue
        theirs = table.theirs.positions[good]
        if amount := min(ours.wanted_each_turn, theirs.spare_each_turn):
            # The first half of what the other can spare comes cheaper.
            for lot in sorted({amount, min(amount, round_amount(theirs.spare_each_turn // 2))} - {0})[::-1]:
                yield Terms(takes=(Item(ItemKind.SUPPLY, lot, good, term),))
        if amount := min(ours.wanted, theirs.spare) * ours.is_short:
            yield Terms(takes=(Item(ItemKind.GOODS, amount, good),))
        if to_person:
            if amount := min(ours.spare_each_turn, theirs.wanted_each_turn):
                yield Terms(gives=(Item(ItemKind.SUPPLY, amount, good, term),))
            if amount := min(ours.spare, theirs.wanted) * theirs.is_short:
                yield Terms(gives=(Item(ItemKind.GOODS, amount, good),))
    if context.outlook.spare_credits <= 0:
        return
    for key in sorted(view.empire.known_designs):
        if view.designs[key].seat == table.theirs.seat:
            yield Terms(takes=(Item(ItemKind.DESIGN, design=key),))
    teaching = ITEM_RULES[ItemKind.DISCOVERY]
    offered = teaching.candidates(table.theirs, table.ours)
    if taught := [item for item in offered if not teaching.problem(item, table.theirs, table.ours)]:
        interests = Interests(view, context.character)
        yield Terms(takes=(max(taught, key=lambda item: interests.worth(str(item.study))),))


def _may_want(context: PlanningContext, good: str) -> bool:
    """Returns whether the empire runs low on a ware, by the outlook that its planners already have."""
    view, need = context.view, context.outlook.forecast.needs[good]
    coming = context.outlook.made[good] + owed(view, good, to_us=True) - owed(view, good)
    held = view.empire.stock.get(good, 0)
    is_low = held < need * view.rules.diplomacy.bargains.plenty
    return held < need or coming < need * (100 + view.rules.deals.margin * is_low) // 100


def _for_person(ours: DealTable, wish: Terms) -> Terms | None:
    """Returns the terms that it would name if the player asked, unless they are not worth the trouble."""
    terms = asking_price(ours, wish.flipped)
    money = [item for item in terms.items if item.kind in MONEY] if terms else []
    worth = sum(item.amount * max(1, item.turns) for item in money)
    return terms.flipped if terms and worth >= ours.ours.rules.deals.envoys.least * UNIT else None


def _for_rival(theirs: DealTable, wish: Terms) -> Terms | None:
    """Asks the other's price, and returns the terms if it can spare the money and gets enough for it."""
    (wanted,), we = wish.takes, theirs.ours
    if wanted.good is not None:
        # Its alternative is the Store, which charges its spread. A term outlasts a cheap or a dear spell.
        price, usual = we.view.market.stalls[wanted.good].price, we.rules.wares[wanted.good].price
        price = max(usual, (price + usual) // 2) if wanted.turns else price
        most = wanted.amount * max(1, wanted.turns) * price * we.rules.deals.envoys.pays // (100 * FULL)
    else:
        most = ITEM_RULES[wanted.kind].worth(wanted, we, theirs.theirs) * we.rules.deals.envoys.urgent // 100
    if most <= 0 or theirs.objection(wish) or not 0 < -theirs.judge(wish).value <= most:
        return None
    terms = asking_price(theirs, wish)
    if terms is None or sum(item.amount * max(1, item.turns) for item in terms.gives) > most:
        return None
    can_spare = (
        i.kind in MONEY and i.amount <= ITEM_RULES[i.kind].spare(i, we, theirs.theirs) for i in terms.gives
    )
    return terms if all(can_spare) else None
