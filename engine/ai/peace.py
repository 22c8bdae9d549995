"""The planner that ends a rival's wars, and has a tributary rise. No governor runs it."""

from collections.abc import Iterator
from itertools import islice

from engine.ai.planning_context import PlanningContext
from engine.ai.rival_strengths import estimated_strength, own_strength
from engine.ai.ways import would_near_census, zeal
from engine.base.amounts import UNIT
from engine.base.records import replace
from engine.deals.table import DealTable
from engine.diplomacy.war_balance import is_losing_home, war_balance, wish_for_peace
from engine.orders.deals import OfferDeal
from engine.orders.peace import Rise
from engine.state.deals import Item, ItemKind, Terms
from engine.state.relations import Relation, Treaty
from engine.state.wars_and_treaties import relation_between
from engine.view.near_winners import is_counting_down, is_last_chance, must_be_stopped
from engine.view.own import View
from engine.war.weariness import weariness

_ARMISTICE = Item(ItemKind.TREATY, treaty=Treaty.ARMISTICE)
BARE_PEACE = Terms((_ARMISTICE,))


def plan_peace_terms(context: PlanningContext) -> None:
    seat, every = context.view.empire.seat, context.view.rules.peace.planner.every
    if context.governing or not context.view.empire.colonies:
        return
    for known in context.view.known_empires:
        relation = relation_between(context.view.relations, seat, known.seat)
        if relation is None or (context.view.turn + seat) % every:
            continue
        if relation.war and not (relation.deal or relation.dealt or relation.offer):
            _seek_peace(context, relation)
        elif relation.overlord == known.seat and _dares_to_rise(context, relation):
            context.give(Rise(known.seat))


def _dares_to_rise(context: PlanningContext, bond: Relation) -> bool:
    view, rules = context.view, context.view.rules.peace.tributaries
    overlord = bond.other(view.empire.seat)
    must_stop = must_be_stopped(view, overlord, view.empire.seat)
    # A truce outlasts the count to a victory, so to wait for its end would be to lose.
    if (bond.truce_until or view.is_at_war) and not (must_stop and is_counting_down(view, overlord)):
        return False
    needed = rules.distracted if overlord in view.foreign_view.belligerents else rules.rises
    will = context.character.warlike
    if must_stop and not bond.truce_until:
        will = will * view.rules.stopping.will // 100
    return own_strength(view) * will >= estimated_strength(view, overlord) * needed


def _seek_peace(context: PlanningContext, war: Relation) -> None:
    view, seat, planner = context.view, context.view.empire.seat, context.view.rules.peace.planner
    enemy, lead = war.other(seat), war_balance(view, war).value
    if lead > -planner.lead and is_last_chance(view, enemy, seat):
        return  # no terms would be of use for long
    tired = weariness(view.rules, war, seat, view.turn) * context.character.merciful // 100
    if lead >= planner.lead:
        is_done = 100 * tired >= planner.presses_on * zeal(context) or _has_worn_out_attacker(context, war)
        if is_done or (enemy == context.person and is_losing_home(war, enemy)):
            _ask_for_terms(context, war)
        elif would_near_census(context, enemy):
            _ask_for_submission(context, enemy)
    elif lead > -planner.lead:
        if tired >= planner.stalemate and wish_for_peace(view, war, seat).value >= 0:
            table = DealTable(context.game_after_orders(), seat, enemy)
            if not table.problem(BARE_PEACE) and (enemy == context.person or table.accepts(BARE_PEACE)):
                context.give(OfferDeal(enemy, BARE_PEACE.gives))
    elif enemy == context.person:
        _sue_for_peace(context, war)


def _has_worn_out_attacker(context: PlanningContext, war: Relation) -> bool:
    """A defender tires so slowly that it would otherwise fight on for ever, for a colony or two."""
    view, enemy = context.view, war.other(context.view.empire.seat)
    worn_out = view.rules.peace.planner.worn_out * zeal(context) // 100
    return war.aggressor == enemy and 0 < worn_out <= weariness(view.rules, war, enemy, view.turn)


def _ask_for_terms(context: PlanningContext, war: Relation) -> None:
    """Asks for all that peace is worth to the loser, or fights on if that is less than its own price.

    A person may give more than a rival would, so a person is told the price all the same.
    """
    game, seat = context.game_after_orders(), context.view.empire.seat
    enemy = war.other(seat)
    table, ours = DealTable(game, seat, enemy), DealTable(game, enemy, seat)
    terms = _most_conceded(context.view, table, war, enemy)
    for item in _prizes(context.view, table, war, enemy) if enemy == context.person else ():
        more = replace(terms, takes=(*terms.takes, item))
        if ours.judge(terms.flipped).value < 0 and not table.objection(more):
            terms = more
    is_agreed = not table.problem(terms) if enemy == context.person else table.accepts(terms)
    if terms.takes and is_agreed and ours.judge(terms.flipped).value >= 0:
        context.give(OfferDeal(enemy, terms.gives, terms.takes))


def _ask_for_submission(context: PlanningContext, enemy: int) -> None:
    """A tributary counts toward the Census at once, where a conquest would take many turns more."""
    table = DealTable(context.game_after_orders(), context.view.empire.seat, enemy)
    terms = Terms((_ARMISTICE,), (Item(ItemKind.TRIBUTARY),))
    if enemy != context.person and table.accepts(terms):
        context.give(OfferDeal(enemy, terms.gives, terms.takes))


def _sue_for_peace(context: PlanningContext, war: Relation) -> None:
    """Offers a person who is winning what peace is worth to it."""
    seat = context.view.empire.seat
    if wish_for_peace(context.view, war, seat).value <= 0:
        return
    game, enemy = context.game_after_orders(), war.other(seat)
    terms = _most_conceded(context.view, DealTable(game, enemy, seat), war, seat).flipped
    if not DealTable(game, seat, enemy).problem(terms):
        context.give(OfferDeal(enemy, terms.gives, terms.takes))


def _most_conceded(view: View, table: DealTable, war: Relation, loser: int) -> Terms:
    """Returns the most that the loser, who is this table's judge, would give for peace."""
    terms = BARE_PEACE
    for item in _prizes(view, table, war, loser):
        if table.accepts(more := replace(terms, takes=(*terms.takes, item))):
            terms = more
    turns = min(view.rules.peace.planner.tribute_turns, view.rules.deals.longest)
    is_tributary = any(item.kind is ItemKind.TRIBUTARY for item in terms.takes)
    for item in (Item(ItemKind.CREDITS), *[Item(ItemKind.TRIBUTE, turns=turns)] * (not is_tributary)):
        left = table.judge(terms).value // max(1, item.turns)
        amount = min(left, table.most(item, taking=True)) // UNIT * UNIT
        more = replace(terms, takes=(*terms.takes, replace(item, amount=amount)))
        if amount > 0 and table.accepts(more):
            terms = more
    return terms


def _prizes(view: View, table: DealTable, war: Relation, loser: int) -> Iterator[Item]:
    """Yields what a winner wants besides money, the most wanted first."""
    seat, winner = view.empire.seat, war.other(loser)
    owners = {system: host.seat for system, host in view.foreign.items()}
    owners |= {colony.system: seat for colony in view.empire.colonies}
    besieged = {threat.system for threat in war.threats}
    border = (
        system
        for system, owner in owners.items()
        if owner == loser
        and (
            system in besieged
            or any(owners.get(next_to) == winner for next_to in view.chart.neighbours[system])
        )
    )
    wanted = (Item(ItemKind.COLONY, system=s) for s in sorted(border, key=lambda s: (s not in besieged, s)))
    yield Item(ItemKind.TRIBUTARY)
    possible = (item for item in wanted if not table.objection(Terms((_ARMISTICE,), (item,))))
    yield from islice(possible, view.rules.peace.planner.colonies)
    yield from (
        Item(ItemKind.BREAK_ALLIANCE, empire=k.seat) for k in view.known_empires if k.seat != war.other(seat)
    )
