"""The planner of war and peace, treaties, deals and natives."""

from engine.ai.deals import plan_deals
from engine.ai.peace import BARE_PEACE
from engine.ai.planning_context import PlanningContext
from engine.ai.quarrels import answer_warnings, pick_fight
from engine.ai.rival_strengths import estimated_strength, known_census, own_strength
from engine.ai.trade_treaties import plan_trade_treaties
from engine.base.amounts import UNIT
from engine.deals.table import DealTable
from engine.diplomacy import natives
from engine.diplomacy.earned_share import would_win_without
from engine.diplomacy.memory import has_quarrel, opinion_points
from engine.diplomacy.runaways import can_reach
from engine.diplomacy.treaty_chances import why_cannot_propose, why_cannot_sign
from engine.diplomacy.war_balance import war_balance
from engine.economy.store_trades import can_trade
from engine.orders.deals import OfferDeal
from engine.orders.diplomacy import (
    Answer,
    BreakTreaty,
    GiftToNatives,
    InviteNatives,
    PayToll,
    Propose,
)
from engine.rules.economy import CREDITS
from engine.rules.look_ahead import Course
from engine.state.game import PLAYER
from engine.state.relations import Relation, Treaty
from engine.view.near_winners import empire_to_stop, is_counting_down, must_be_stopped
from engine.view.own import View


def plan_diplomacy(context: PlanningContext) -> None:
    if not context.view.empire.colonies:
        return
    seat, leader = context.view.empire.seat, _leader(context.view)
    for known_empire in context.view.known_empires:
        relation = next(r for r in context.view.relations if r.other(seat) == known_empire.seat)
        is_fickle = context.character.faithful < context.planners.quarrels.sworn
        is_ally = Treaty.ALLIANCE in relation.treaties
        is_left_out = is_ally and must_be_stopped(context.view, known_empire.seat, seat)
        is_last_chance = is_left_out and is_counting_down(context.view, known_empire.seat)
        is_freeloader = is_ally and would_win_without(context.view, relation)
        if (
            is_last_chance
            or is_freeloader
            or (
                is_ally
                and is_fickle
                and (is_left_out or _has_outgrown(context.view, known_empire.seat, leader))
            )
        ):
            context.give(BreakTreaty(known_empire.seat, Treaty.ALLIANCE))
        elif (relation.war or known_empire.seat != context.person) and (
            context.view.turn + known_empire.seat
        ) % context.planners.diplomacy.parleys == 0:
            # It sues a person for peace. Other approaches are left to its envoys, or they would nag.
            wanted = _wanted_treaties(context, relation, leader)
            if treaty := next((t for t in wanted if not why_cannot_propose(context.view, relation, t)), None):
                context.give(Propose(known_empire.seat, treaty))
    plan_trade_treaties(context)
    answer_warnings(context)
    pick_fight(context, leader)
    plan_deals(context)
    _pay_tolls(context)
    _court_natives(context)


def plan_peace(context: PlanningContext) -> None:
    """Has the governor of war sue for peace when it is outmatched. It never starts a war or signs a pact."""
    if not (context.governing and context.view.empire.colonies):
        return
    for relation in context.view.relations:
        other = relation.other(PLAYER)
        if not relation.war or not _wanted_treaties(context, relation, None):
            continue
        name = next(
            known_empire.name for known_empire in context.view.known_empires if known_empire.seat == other
        )
        why = f"sued for peace with {name}"
        if other in context.view.empire.governing.player_wars:
            context.hold_up(
                f"would make peace with {name}, but you chose this war. Propose an Armistice to end it"
            )
        elif relation.offer is Treaty.ARMISTICE and not why_cannot_sign(
            context.view.rules, relation, Treaty.ARMISTICE
        ):
            context.give(Answer(other, accept=True), why=f"accepted an Armistice with {name}")
        elif DealTable(context.game_after_orders(), PLAYER, other).accepts(BARE_PEACE):
            # The table shows its answer beforehand, where a proposal is left to the dice.
            context.give(OfferDeal(other, BARE_PEACE.gives), why=f"made peace with {name}, at no price")
        elif not why_cannot_propose(context.view, relation, Treaty.ARMISTICE):
            context.give(Propose(other, Treaty.ARMISTICE), why=why)


def _leader(view: View) -> int | None:
    """Returns the empire that is running away with the game, as far as this one can see."""
    if (contender := empire_to_stop(view)) is not None:
        return contender
    seat, census = max(sorted(known_census(view).items()), key=lambda item: item[1], default=(None, 0))
    return seat if census * 100 > view.empire.census * view.rules.planners.diplomacy.runaway else None


def _allies(view: View) -> list[int]:
    return [r.other(view.empire.seat) for r in view.relations if Treaty.ALLIANCE in r.treaties]


def _has_outgrown(view: View, ally: int, leader: int | None) -> bool:
    """Returns whether to drop this ally. A rival keeps one at most, and none once it leads."""
    known = known_census(view)
    leads = leader is None and ally in known and view.empire.census > max(known.values())
    return leads or ally != _allies(view)[0]


def _wanted_treaties(context: PlanningContext, relation: Relation, leader: int | None) -> list[Treaty]:
    view, other = context.view, relation.other(context.view.empire.seat)
    if not context.governing and must_be_stopped(view, other, view.empire.seat):
        return []
    if relation.war:
        is_young = (
            relation.began is not None and view.turn - relation.began < context.planners.diplomacy.holds_on
        )
        is_ahead = war_balance(view, relation).value >= view.rules.peace.planner.lead
        if is_ahead or (is_young and not context.governing):
            return []
        stalled = relation.tension < context.planners.diplomacy.cold and not can_reach(view, other)
        outmatched = (
            own_strength(view) * context.planners.diplomacy.outmatched < estimated_strength(view, other) * 100
        )
        return [Treaty.ARMISTICE] if stalled or outmatched else []
    plan = context.strategy
    if plan and (plan.course, plan.target) == (Course.STRIKE, other):
        return []
    keeps_free_hands = plan and not (view.is_at_war or plan.course in (Course.GUARD, Course.BEACON))
    planner, character = context.planners.quarrels, context.character
    opinion = opinion_points(relation, view.empire.seat, view.turn)
    is_tolerable = -opinion < planner.wronged * character.trade // 100
    has_common_foe = leader not in (None, other)
    is_feared = estimated_strength(view, other) * character.fearful > own_strength(view) * planner.cowed
    is_sociable = character.sociable >= planner.sociable
    wanted = {
        Treaty.TRADE: is_tolerable and (character.trade >= planner.aloof or opinion > 0),
        Treaty.NON_AGGRESSION: not keeps_free_hands
        and not has_quarrel(relation, view.empire.seat, view.turn)
        and (
            (is_feared and can_reach(view, other))
            or view.is_at_war
            or (is_tolerable and (is_sociable or (has_common_foe and character.sociable >= planner.aloof)))
        ),
        Treaty.ALLIANCE: has_common_foe and opinion >= 0 and not _allies(view),
    }
    return [treaty for treaty, is_wanted in wanted.items() if is_wanted]


def _pay_tolls(context: PlanningContext) -> None:
    """Pays the hostile natives near its colonies, unless it has sent a fleet against them."""
    view, near = context.view, context.planners.diplomacy.toll_jumps
    for system in sorted(view.hostile_natives):
        due = natives.courtship_of(view, system).paid_until <= view.turn
        if not (due and natives.favour_wanted(view, system)) or natives.threatens(view.empire, system):
            continue
        jumps, order = view.chart.jumps_from(system), PayToll(system)
        is_close = any(jumps.get(colony.system, near + 1) <= near for colony in view.empire.colonies)
        spare = min(context.outlook.spare_credits, context.view.empire.stock.get(CREDITS, 0))
        if is_close and can_trade(view.empire) and order.price(view) <= spare:
            context.give(order)
            context.outlook.spend(order.price(view), now=True)


def _court_natives(context: PlanningContext) -> None:
    """Wins natives over with gifts, one colony at a time. Only the less bold, or friendly, do this."""
    view = context.view
    courts = context.temper.boldness < 100 or context.character.courts_natives
    if not courts or not can_trade(view.empire):
        return
    free = (system for system, host in view.foreign.items() if host.seat is None)
    if (system := next((s for s in free if not natives.threatens(view.empire, s)), None)) is None:
        return
    price = natives.favour_price(view, system) * UNIT
    spare = (
        min(context.outlook.spare_credits, view.empire.stock.get(CREDITS, 0))
        * context.planners.diplomacy.courting
        // 100
    )
    if (points := min(natives.most_favour(view, system), spare // max(1, price))) > 0:
        context.give(GiftToNatives(system, points))
        context.outlook.spend(points * price, now=True)
    if natives.joining_chance(context.view, system).value and not natives.courtship_of(view, system).proposed:
        context.give(InviteNatives(system))
