"""Bends the other planners to the plan that a rival has chosen."""

from functools import lru_cache

from engine.ai.look_ahead.choosing import review_strategy
from engine.ai.planning_context import PlanningContext
from engine.base.amounts import UNIT
from engine.base.records import replace
from engine.rules.look_ahead import Course, LookAheadRules
from engine.rules.planners import Planners

_USUAL_RAW = 2  # the planner of commons prices a Census in turns of its RAW


def plan_ahead(context: PlanningContext) -> None:
    if not context.mind.looks_ahead or context.governing:
        return
    review_strategy(context)
    if (plan := context.view.empire.strategy) is None:
        return
    rules, mind = context.view.rules.look_ahead, context.mind
    course = plan.effort_on(context.view.turn, rules.muster)
    context.strategy, context.effort = plan, (effort := rules.efforts.of(course))
    context.mind = replace(
        mind, research=mind.research * effort.research // 100, arms=mind.arms * effort.arms // 100
    )
    context.planners = _planners_for(context.planners, rules, course)


@lru_cache(maxsize=128)
def _planners_for(usual: Planners, rules: LookAheadRules, course: Course) -> Planners:
    effort, mobilising = rules.efforts.of(course), usual.mobilising
    if course in (Course.GUARD, Course.STRIKE):
        mobilising = replace(mobilising, upkeep_at_peace=rules.arms_upkeep, growth=rules.arms_growth)
    return replace(
        usual,
        mobilising=mobilising,
        expansion=replace(usual.expansion, payback=usual.expansion.payback * effort.expansion // 100),
        commons=replace(usual.commons, census_turns=effort.census_worth // (_USUAL_RAW * UNIT)),
        buildings=replace(usual.buildings, share=rules.invests),
        research=replace(usual.research, studies=rules.studies),
        mix=replace(usual.mix, least_share=rules.least_share),
    )
