"""Bends the other planners to the plan that a rival has chosen."""

from functools import lru_cache

from engine.ai.leanings import led_planners
from engine.ai.look_ahead.choosing import review_strategy
from engine.ai.look_ahead.great_works import set_work_aside
from engine.ai.planning_context import PlanningContext
from engine.ai.research import plan_great_work
from engine.ai.threats import strength_under_arms
from engine.base.field_types import MOST_SMALL
from engine.base.records import replace
from engine.rules.economy import SMITHORE
from engine.rules.leaders import Character
from engine.rules.look_ahead import Course, LookAheadRules
from engine.rules.planners import Planners
from engine.state.strategy import Strategy


def plan_ahead(context: PlanningContext) -> None:
    if not context.mind.looks_ahead or context.governing:
        return
    set_work_aside(context)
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
    _provide_ore(context, plan)


def _provide_ore(context: PlanningContext, plan: Strategy) -> None:
    """Counts the smithore for its planned ships as a need from now on, since that is what limits arming."""
    view, rules = context.view, context.view.rules.look_ahead
    if SMITHORE in view.rules.wares and (lacking := plan.strength - strength_under_arms(view)) > 0:
        a_turn = lacking * rules.ore // max(rules.ore_turns, plan.strike_on - view.turn)
        context.outlook.need[SMITHORE] += min(a_turn, max(0, context.outlook.income) * rules.most_ore // 100)


def plan_early_great_work(context: PlanningContext) -> None:
    """Begins a great work before buildings take the credits, since only the first empire gets each."""
    if context.strategy and not context.view.is_at_war:
        plan_great_work(context)


@lru_cache(maxsize=128)
def _planners_for(usual: Planners, rules: LookAheadRules, course: Course) -> Planners:
    effort, mobilising = rules.efforts.of(course), usual.mobilising
    if course in (Course.GUARD, Course.STRIKE):
        mobilising = replace(mobilising, upkeep_at_peace=rules.arms_upkeep, growth=rules.arms_growth)
    research = replace(usual.research, studies=rules.studies)
    if effort.great_works:
        research = replace(research, hoard_turns=1, income_turns=effort.great_works)
    bent = led_planners(usual, Character(expansion=effort.expansion))
    return replace(
        bent,
        mobilising=mobilising,
        sliders=replace(bent.sliders, care=bent.sliders.care * effort.growth // 100),
        commons=replace(bent.commons, census_turns=bent.commons.census_turns * effort.growth // 100),
        buildings=replace(bent.buildings, share=effort.invests),
        research=research,
        arms=bent.arms if effort.spends_savings else replace(bent.arms, hoard_turns=MOST_SMALL),
        war=replace(bent.war, relief=rules.relief),
        mix=rules.mix,
    )
