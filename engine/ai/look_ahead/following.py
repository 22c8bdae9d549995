"""Bends the other planners to the plan that a rival has chosen."""

from functools import lru_cache

from engine.ai.leanings import led_planners
from engine.ai.look_ahead.choosing import review_strategy
from engine.ai.planning_context import PlanningContext
from engine.base.records import replace
from engine.rules.leaders import Character
from engine.rules.look_ahead import Course, LookAheadRules
from engine.rules.planners import Planners


def plan_ahead(context: PlanningContext) -> None:
    if not context.mind.looks_ahead or context.governing:
        return
    review_strategy(context)
    if (plan := context.view.empire.strategy) is None:
        return
    rules, mind = context.view.rules.look_ahead, context.mind
    course = plan.effort_on(context.view.turn, rules.muster)
    context.strategy, effort = plan, rules.efforts.of(course)
    context.mind = replace(
        mind, research=mind.research * effort.research // 100, arms=mind.arms * effort.arms // 100
    )
    context.planners = _planners_for(context.planners, rules, course)


@lru_cache(maxsize=128)
def _planners_for(usual: Planners, rules: LookAheadRules, course: Course) -> Planners:
    effort, mobilising = rules.efforts.of(course), usual.mobilising
    if course in (Course.GUARD, Course.STRIKE):
        mobilising = replace(mobilising, upkeep_at_peace=rules.arms_upkeep, growth=rules.arms_growth)
    bent = led_planners(usual, Character(expansion=effort.expansion, great_works=effort.great_works))
    return replace(
        bent,
        mobilising=mobilising,
        sliders=replace(bent.sliders, care=bent.sliders.care * effort.growth // 100),
        commons=replace(bent.commons, census_turns=bent.commons.census_turns * effort.growth // 100),
        buildings=replace(bent.buildings, share=rules.invests, repays_when_rich=rules.repays),
        research=replace(bent.research, studies=rules.studies),
        mix=replace(bent.mix, least_share=rules.least_share),
    )
