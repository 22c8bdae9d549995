"""The planner that picks a war, warns of it, and answers the warnings of others."""

from engine.ai.courting import members_to_court
from engine.ai.planning_context import PlanningContext
from engine.ai.rival_strengths import estimated_strength, own_strength
from engine.ai.war import outmatches
from engine.ai.ways import appetite, zeal
from engine.diplomacy.memory import has_promised_peace, opinion_points, standing_ultimatum
from engine.diplomacy.runaways import can_reach
from engine.diplomacy.treaty_chances import relation_with
from engine.diplomacy.war_causes import grievances
from engine.diplomacy.warnings import why_cannot_heed, why_cannot_warn
from engine.orders.diplomacy import BreakTreaty, DeclareWar
from engine.orders.fleets import MoveFleet
from engine.orders.peace import FreeTributary
from engine.orders.warnings import AnswerWarning, Warn
from engine.state.fleet import Task
from engine.state.memory import Outcome, Ultimatum, Want
from engine.state.relations import Cause, Relation, Treaty
from engine.state.wars_and_treaties import PACTS
from engine.view.near_winners import empire_to_stop, is_last_chance, must_be_stopped


def pick_fight(context: PlanningContext, leader: int | None) -> None:
    """Starts one quarrel at a time, with the neighbour that it has most will to fight."""
    view, seat = context.view, context.view.empire.seat
    if _stop_contender(context) or context.strategy:  # a plan sets its own date for war
        return
    if view.is_at_war or any(standing_ultimatum(r, seat, view.turn, Outcome.WAITING) for r in view.relations):
        return
    defiant = [r for r in view.relations if standing_ultimatum(r, seat, view.turn, Outcome.DEFIED)]
    is_council = (view.turn + seat) % context.planners.diplomacy.councils == 0
    notice = notice_owed(context)
    if view.turn + notice < context.mind.first_war or not (defiant or is_council):
        return
    army, targets = own_strength(view), []
    for relation in view.relations if is_council else defiant:
        other, is_warned = relation.other(seat), relation in defiant
        earliest = view.turn + (0 if is_warned else notice)
        if not is_warned and _lacks_provocation(context, relation):
            continue
        if may_attack(context, relation, earliest) and can_reach(view, other):
            ours, theirs = army * _will(context, relation, leader) // 100, estimated_strength(view, other)
            if outmatches(context, ours, theirs) and grievances(view, relation):
                targets.append((is_warned, ours * 100 // max(1, theirs), other, relation))
    courted = {member.seat for member in members_to_court(view)} if targets else ()
    if not (targets := [target for target in targets if target[2] not in courted]):
        return
    relation = max(targets, key=lambda target: target[:3])[3]
    if give_notice(context, relation):
        go_to_war(context, relation)


def _stop_contender(context: PlanningContext) -> bool:
    """Turns on an empire that is about to win, even in the midst of another war. Returns whether it does.

    It gives no warning, since to heed one would buy the other the peace that it needs to win.
    """
    view = context.view
    if (other := empire_to_stop(view)) is None or (relation := relation_with(view, other)).war:
        return False
    if relation.overlord == view.empire.seat:  # it would otherwise fight for the empire that is beating it
        context.give(FreeTributary(other))
        view, relation = context.view, relation_with(context.view, other)
    ours = own_strength(view) * view.rules.stopping.will // 100
    if not (may_attack(context, relation, view.turn) and can_reach(view, other)):
        return False
    has_no_choice = bool(context.strategy) and is_last_chance(view, other, view.empire.seat)
    if dares := has_no_choice or outmatches(context, ours, estimated_strength(view, other)):
        go_to_war(context, relation)
    return dares


def go_to_war(context: PlanningContext, relation: Relation) -> None:
    other = relation.other(context.view.empire.seat)
    for treaty in sorted(relation.treaties & PACTS):
        context.give(BreakTreaty(other, treaty))
    if not relation_with(context.view, other).war:
        context.give(DeclareWar(other))


def give_notice(context: PlanningContext, relation: Relation) -> bool:
    """Warns of a war if a warning is owed, and returns whether the empire is free to begin it now."""
    view, seat = context.view, context.view.empire.seat
    if not notice_owed(context) or standing_ultimatum(relation, seat, view.turn, Outcome.DEFIED):
        return may_attack(context, relation, view.turn)
    if may_attack(context, relation, view.turn + notice_owed(context)) and not why_cannot_warn(
        view, relation
    ):
        context.give(Warn(relation.other(seat)))
    return False


def notice_owed(context: PlanningContext) -> int:
    return context.view.rules.memory.warnings.notice if context.character.warns else 0


def may_attack(context: PlanningContext, relation: Relation, turn: int) -> bool:
    """Returns whether its word, its friendships and its leader's scruples allow a war on that turn."""
    view, planner, seat = context.view, context.planners.quarrels, context.view.empire.seat
    opinion, faithful = opinion_points(relation, seat, view.turn), context.character.faithful
    is_urgent = must_be_stopped(view, relation.other(seat), seat)
    is_fresh = Cause.ARMISTICE in relation.causes and relation.tension > view.rules.memory.bitter
    is_desperate = is_last_chance(view, relation.other(seat), seat)
    is_driven = is_urgent or zeal(context) > 100
    would_break = (
        faithful < 100
        or (faithful < planner.sworn and (is_driven or -opinion >= planner.wronged))
        or is_desperate
    )
    return not (
        turn < context.mind.first_war
        or (relation.other(seat) == context.person and turn < context.mind.grace)
        or relation.is_bound
        or (view.politics.are_partners(seat, relation.other(seat)) and not is_desperate)
        or (is_fresh and not is_urgent)
        or (has_promised_peace(relation, seat, view.turn) and not is_desperate)
        or Treaty.ALLIANCE in relation.treaties
        or (relation.treaties & PACTS and not would_break)
        or (opinion >= planner.friendly and not is_driven)
    )


def _lacks_provocation(context: PlanningContext, relation: Relation) -> bool:
    """Returns whether the leader is a peaceable one, whom a neighbour's weakness alone does not tempt."""
    view, planner = context.view, context.planners.quarrels
    grudge = -opinion_points(relation, view.empire.seat, view.turn)
    return appetite(context) < planner.peaceable and grudge < planner.wronged


def _will(context: PlanningContext, relation: Relation, leader: int | None) -> int:
    """Returns the percent at which it counts its own army against this empire."""
    view, planner, character = context.view, context.planners.quarrels, context.character
    seat, daring = view.empire.seat, context.planners.diplomacy.daring
    anger = -opinion_points(relation, seat, view.turn) * planner.per_grudge
    will = appetite(context) * max(0, planner.will + min(anger, planner.most_anger)) // 100
    if relation.other(seat) == leader:
        return will * daring // 100
    scruple = max(100, daring * character.faithful // 100) if relation.treaties & PACTS else 100
    return will * 100 // scruple


def answer_warnings(context: PlanningContext) -> None:
    """Pays or cedes to an empire that it fears. Otherwise it lets the warning run out, and arms."""
    for other, warning in _feared_warnings(context):
        if warning.want is Want.WITHDRAW and context.view.turn < warning.until:
            continue
        if not why_cannot_heed(context.view, warning, cede=False):
            context.give(AnswerWarning(other, heed=True))
            context.outlook.spend(warning.credits, now=True)
        elif context.view.turn == warning.until and not why_cannot_heed(context.view, warning, cede=True):
            context.give(AnswerWarning(other, heed=True, cede=True))


def plan_withdrawals(context: PlanningContext) -> None:
    """Keeps its fleets from where it has been warned off. It has the last word over the planner of war."""
    view, seat, home = context.view, context.view.empire.seat, context.view.empire.home
    if not any(warning.want is Want.WITHDRAW for r in view.relations for warning in r.ultimatums):
        return
    kept = (standing_ultimatum(r, r.other(seat), view.turn, Outcome.HEEDED) for r in view.relations)
    warnings = (*kept, *(warning for _, warning in _feared_warnings(context)))
    barred = {warning.system for warning in warnings if warning and warning.want is Want.WITHDRAW} - {home}
    for fleet in view.empire.fleets:
        if fleet.goal in barred and not fleet.against and fleet.task in (Task.HOLD, Task.PATROL, Task.JOIN):
            context.give_first(MoveFleet(fleet.id, home))


def _feared_warnings(context: PlanningContext) -> list[tuple[int, Ultimatum]]:
    view, feared = context.view, []
    for relation in view.relations:
        other = relation.other(view.empire.seat)
        if warning := standing_ultimatum(relation, other, view.turn, Outcome.WAITING):
            ours = max(own_strength(view), view.empire.census * context.planners.diplomacy.army_per_census)
            threat = estimated_strength(view, other) * context.character.yields
            if threat > ours * context.planners.quarrels.cowed:
                feared.append((other, warning))
    return feared
