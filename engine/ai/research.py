"""The planner of the empire's queue: advances, studies and great works."""

from engine.ai.budget import queue_project
from engine.ai.danger import is_losing
from engine.ai.designing import research_variant, shape_advance
from engine.ai.planning_context import PlanningContext
from engine.base.amounts import FULL, UNIT
from engine.economy.interests import Interests
from engine.orders.projects import MoveProject, RepeatProject
from engine.projects.catalogue import title
from engine.research.deck import always_on_offer, hand_of, is_in_deck, price_percent, study_cost
from engine.rules.economy import CREDITS, CRYSTITE, RESEARCH
from engine.rules.model import Rules
from engine.state.projects import Plan, ProjectKind, Queue

_EMPIRE = Queue()


def plan_research(context: PlanningContext) -> None:
    """Queues studies and advances in turn."""
    view = context.view
    if not context.mind.research:
        return
    kinds = [project.plan.kind for project in view.empire.queue]
    if ProjectKind.ADVANCE not in kinds and len(view.empire.colonies) >= context.planners.research.colonies:
        if (
            queue_project(context, _EMPIRE, Plan(ProjectKind.ADVANCE), "for better designs")
            and context.governing
        ):
            # A repeat would be a new project, which could not be told from one of the player's.
            context.give(RepeatProject(context.view.empire.queue[-1].id, repeat=False))
    elif ProjectKind.ADVANCE not in kinds:
        least = context.planners.research.colonies
        context.hold_up(
            f"starts no advance until the empire has {least} colonies. Queue one yourself to start sooner"
        )
    if ProjectKind.STUDY not in kinds and _wants_a_study(context):
        for key, why in studies_by_value(context):
            if queue_project(context, _EMPIRE, Plan(ProjectKind.STUDY, key), why):
                _bring_forward(context)
                break
    if any(p.paused and p.plan.kind in (ProjectKind.ADVANCE, ProjectKind.STUDY) for p in view.empire.queue):
        context.hold_up("leaves the research that you paused as it is. Resume or cancel it to let it go on")
    if context.mind.counters:
        shape_advance(context)
        if research_variant(context):
            _bring_forward(context)


def _wants_a_study(context: PlanningContext) -> bool:
    """Returns whether its own studies have fallen behind its advances. What it was given is not counted."""
    rules, empire = context.view.rules, context.view.empire
    researched = len(empire.deck.picked) + sum(not is_in_deck(rules, key) for key in empire.studies)
    return empire.advances > 0 and 100 * researched <= empire.advances * context.planners.research.studies


def studies_by_value(context: PlanningContext) -> list[tuple[str, str]]:
    """Returns the studies on offer, the best first, each with the reason to give for it."""
    view, rules = context.view, context.view.rules
    interests, patience = Interests(view, context.character), context.planners.research.patience * UNIT

    def value(key: str) -> int:
        return interests.worth(key) * FULL // max(1, rules.studies[key].cost.get(RESEARCH, 0) + patience)

    hand = sorted(hand_of(view.empire), key=value, reverse=True)
    listed = sorted(always_on_offer(rules, view.empire), key=lambda key: _weighted_cost(rules, key))
    cards = [(key, "the card in the hand that would do the empire most good") for key in hand]
    others = [(key, "the best value among the studies") for key in listed]
    if hand and listed:
        card = study_cost(rules, hand[0], price_percent(rules, view.empire)).get(RESEARCH, 0)
        return cards + others if card < _weighted_cost(rules, listed[0]) else others + cards
    return cards + others


def _bring_forward(context: PlanningContext) -> None:
    """Moves the project just queued to the front, though a governor passes no project of the player's."""
    *others, last = context.view.empire.queue
    place = max((index + 1 for index, project in enumerate(others) if not context.owns(project)), default=0)
    if place < len(others) and context.mind.reorders:
        why = f"put {title(context.view, last.plan, 1)} ahead of its own projects, which will wait for it"
        context.give(MoveProject(last.id, place), why=why)


def _weighted_cost(rules: Rules, key: str) -> int:
    """Returns the cost of a study outside the deck, discounted if it helps growth or earns credits."""
    study = rules.studies[key]
    effects = study.effects
    if any(rules.regions[region].makes == CREDITS for region in effects.regions):
        return study.cost.get(RESEARCH, 0) * rules.planners.research.earning_study // 100
    pays = effects.mules or effects.regions or effects.growth or effects.plots or effects.explore
    return study.cost.get(RESEARCH, 0) * (100 if pays else rules.planners.research.idle_study) // 100


def plan_great_work_first(context: PlanningContext) -> None:
    """Puts a great work ahead of more buildings, once it would serve enough colonies to repay sooner."""
    view, outlook, planner = context.view, context.outlook, context.planners.research
    if not context.mind.reorders or not 0 < planner.works_first <= len(view.empire.colonies):
        return
    # Productivity repays sooner still, and would wait behind the empire's queue.
    waiting = (p.plan.kind is ProjectKind.PRODUCTIVITY for c in view.empire.colonies for p in c.queue)
    if not (context.governing or view.is_at_war or context.is_mobilised or outlook.saving or any(waiting)):
        credits = outlook.spare_credits + planner.works_first_turns * (outlook.income - outlook.upkeep)
        _begin_great_work(context, credits, "which serves every colony")


def plan_great_work(context: PlanningContext) -> None:
    """Queues the dearest great work that the empire's savings will nearly cover."""
    outlook, planner = context.outlook, context.planners.research
    if outlook.spare_credits > max(planner.hoard, planner.hoard_turns * outlook.income):
        credits = outlook.spare_credits + planner.income_turns * outlook.income
        _begin_great_work(context, credits, "to put the hoard to use")


def _begin_great_work(context: PlanningContext, credits: int, why: str) -> None:
    view, outlook = context.view, context.outlook
    if not view.empire.colonies or any(p.plan.kind is ProjectKind.GREAT_WORK for p in view.empire.queue):
        return
    if view.empire.beacon or is_losing(view):
        return
    crystite = (
        view.empire.stock.get(CRYSTITE, 0) + context.planners.research.crystite_turns * outlook.made[CRYSTITE]
    )
    for key, work in sorted(view.rules.great_works.items(), key=lambda item: -item[1].cost.get(CREDITS, 0)):
        covered = work.cost.get(CREDITS, 0) <= credits and work.cost.get(CRYSTITE, 0) <= crystite
        plan = Plan(ProjectKind.GREAT_WORK, key, view.empire.colonies[0].system)
        if covered and queue_project(context, _EMPIRE, plan, why, saving_up=True):
            return
