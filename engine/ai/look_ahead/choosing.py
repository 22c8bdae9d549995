"""Every few turns, a rival that looks ahead weighs a few whole plans and keeps the best."""

from collections.abc import Iterator

from engine.ai.look_ahead.position import Position, is_being_elected, position_of
from engine.ai.look_ahead.projection import project
from engine.ai.planning_context import PlanningContext
from engine.ai.quarrels import may_attack
from engine.ai.ways import chosen_way, turns_to_build, turns_to_spare
from engine.base.records import replace
from engine.diplomacy.memory import standing_ultimatum
from engine.diplomacy.treaty_chances import relation_with
from engine.projects.beacon import is_open, stage_in_hand
from engine.rules.look_ahead import Course
from engine.state.beacon import stages_left, turns_to_hold
from engine.state.memory import Outcome
from engine.state.strategy import Strategy


def review_strategy(context: PlanningContext) -> None:
    """Chooses afresh if the plan is old, or if a war has begun or ended since, or a ruler is near."""
    view, plan = context.view, context.view.empire.strategy
    is_fresh = (
        plan and view.turn < plan.weighed_on + context.mind.looks_ahead and plan.at_war == view.is_at_war
    )
    if plan and plan.target is not None and all(known.seat != plan.target for known in view.known_empires):
        is_fresh = False  # another has conquered its target
    elif plan and plan.target is not None and plan.course is Course.STRIKE and not view.is_at_war:
        # It may not attack while its warning runs, and so would drop the very plan that gave the warning.
        relation = relation_with(view, plan.target)
        is_fresh = is_fresh or bool(
            standing_ultimatum(relation, view.empire.seat, view.turn, Outcome.WAITING)
        )
    is_urgent = any(is_being_elected(view, known.seat) for known in view.known_empires)
    if view.empire.colonies and (is_urgent or not is_fresh):
        context.way = chosen_way(context)  # which decides the pacts that it would break
        context.adopt(best_strategy(context, position_of(context)))


def best_strategy(context: PlanningContext, position: Position) -> Strategy:
    rules, weighed = context.view.rules, []
    beacon_turns = _beacon_turns(context)
    for plan in _plans(context, position, beacon_turns is not None):
        prospect = project(rules, position, plan, beacon_turns or 0)
        value = prospect.value * _liking(context, position, plan)
        weighed.append((value, replace(plan, strength=prospect.strength, at_war=context.view.is_at_war)))
    return max(weighed, key=lambda pair: pair[0])[1]


def _plans(context: PlanningContext, position: Position, has_beacon: bool) -> Iterator[Strategy]:
    rules, turn, old = context.view.rules.look_ahead, position.turn, context.view.empire.strategy
    near = sorted((other for other in position.neighbours if other.is_near), key=lambda other: other.strength)
    enemies = [other for other in near if other.is_enemy]
    if not enemies and not (has_beacon and context.view.empire.beacon):
        has_room = position.sites or (context.view.chart.unexplored_lanes and not near)
        courses = [Course.EXPAND] * bool(has_room) + [Course.BUILD, Course.RESEARCH]
        yield from (Strategy(course, turn) for course in courses)
    # A war is fought to be won: matching the enemy only leaves it the choice of where to strike.
    if near and not enemies:
        yield Strategy(Course.GUARD, turn, near[-1].seat)
    if has_beacon and (context.view.empire.beacon or not enemies):
        yield Strategy(Course.BEACON, turn)
    for other in enemies[: rules.targets]:
        yield Strategy(Course.STRIKE, turn, other.seat, turn)
    contenders = [other for other in near if other.wins_on and not other.is_enemy]
    prey = [] if enemies else near
    for other in (contenders or prey)[: rules.targets]:
        dates = {turn + delay for delay in rules.delays}
        if old and old.course is Course.STRIKE and old.target == other.seat:
            # A later date always looks a little safer, and would never come.
            due = max(turn, old.strike_on)
            dates = {date for date in dates if date < due} | {due}
        for date in sorted(dates):
            if may_attack(context, relation_with(context.view, other.seat), date):
                yield Strategy(Course.STRIKE, turn, other.seat, date)


def _beacon_turns(context: PlanningContext) -> int | None:
    """Returns the turns to build and hold a Beacon, or None if it cannot begin one or finish in time."""
    view, rules = context.view, context.view.rules
    if view.verdict or view.turn < rules.beacon_planner.from_turn or not is_open(view):
        return None
    beacon = view.empire.beacon
    is_begun, stages = beacon or stage_in_hand(view.empire), stages_left(rules, beacon)
    if not is_begun and len(view.empire.studies) < stages[0].discoveries:
        return None
    building = turns_to_build(context)
    if stages and building > turns_to_spare(view):
        return None
    return building + turns_to_hold(rules) - (beacon.held if beacon else 0)


def _liking(context: PlanningContext, position: Position, plan: Strategy) -> int:
    """Returns the percent at which it counts a plan: more for the one in hand, and less for a new war."""
    rules, old, liking = context.view.rules.look_ahead, context.view.empire.strategy, 100
    if old and (old.course, old.target) == (plan.course, plan.target):
        # A date that slipped at every review would never come.
        liking += rules.resolve * (plan.strike_on <= max(old.strike_on, position.turn))
    if plan.course is Course.STRIKE and not relation_with(context.view, plan.target or 0).war:
        liking -= min(liking // 2, rules.scruple * 100 // context.character.warlike)
    return liking
