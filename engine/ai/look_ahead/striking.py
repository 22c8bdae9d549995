"""Begins the war that a rival's plan has set a date for."""

from engine.ai.look_ahead.army import troops_aboard
from engine.ai.look_ahead.position import is_being_elected
from engine.ai.planning_context import PlanningContext
from engine.ai.quarrels import give_notice, go_to_war, may_attack, notice_owed
from engine.ai.rival_strengths import estimated_strength, own_strength
from engine.diplomacy.memory import standing_ultimatum
from engine.diplomacy.runaways import can_reach
from engine.diplomacy.treaty_chances import relation_with
from engine.diplomacy.war_causes import grievances
from engine.rules.look_ahead import Course
from engine.state.memory import Outcome
from engine.view.own import View


def plan_strike(context: PlanningContext) -> None:
    """Warns in time for the date, and then attacks. It waits if its fleets have fallen short."""
    view, plan, rules = context.view, context.strategy, context.view.rules.look_ahead
    if plan is None or plan.course is not Course.STRIKE or plan.target is None:
        return
    if plan.target not in view.foreign_view.standings or not can_reach(view, plan.target):
        return
    relation, seat = relation_with(view, plan.target), view.empire.seat
    if relation.war or view.turn + rules.muster < plan.strike_on:
        return
    if is_being_elected(view, plan.target):
        # War frees the votes that a candidate has bought from it, and a warning would come too late.
        if view.turn + notice_owed(context) >= plan.strike_on and may_attack(context, relation, view.turn):
            go_to_war(context, relation)
        return
    if standing_ultimatum(relation, seat, view.turn, Outcome.WAITING) or not grievances(view, relation):
        return
    # It warns as it begins to arm. Once its fleet is built, the other would be frightened into paying it off.
    if give_notice(context, relation) and view.turn >= plan.strike_on and _is_ready(view, plan.target):
        go_to_war(context, relation)


def _is_ready(view: View, target: int) -> bool:
    rules = view.rules.look_ahead
    has_odds = own_strength(view) * 100 >= estimated_strength(view, target) * rules.least_odds
    return has_odds and troops_aboard(view) >= rules.least_army
