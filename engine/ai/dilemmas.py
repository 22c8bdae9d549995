"""How a rival answers a dilemma: by what each answer is worth to it, and by its leader's character."""

from collections.abc import Mapping

from engine.ai.planning_context import PlanningContext
from engine.base.amounts import FULL, UNIT
from engine.base.records import replace
from engine.colonies.output import in_good_order
from engine.colonies.stocks import stock_at
from engine.dilemmas.amounts import colonies_reached, effects_of, gains_of, morale_after, price_of, units_of
from engine.dilemmas.settling import waiting_case
from engine.orders.dilemmas import AnswerDilemma
from engine.rules.dilemmas import Answer, Outcome
from engine.rules.effects import Effects
from engine.rules.leaders import Character
from engine.state.colony import Colony
from engine.state.dilemmas import Case
from engine.view.own import View

_FULL_LEANING = 50  # the points of character, either side of the usual, that give all of the leaning


def plan_dilemma(context: PlanningContext) -> None:
    if case := waiting_case(context.view):
        context.give(AnswerDilemma(best_answer(context.view, case, context.character), case.dilemma))


def best_answer(view: View, case: Case, character: Character) -> str:
    rules, stock = view.rules.planners.dilemmas, stock_at(view.empire, case.system)

    def can_spare(answer: Answer) -> bool:
        return all(100 * n <= rules.spends * stock.get(good, 0) for good, n in price_of(case, answer).items())

    def liking(answer: Answer) -> int:
        leaning = getattr(character, answer.suits) - 100 if answer.suits else 0
        leaning = max(-_FULL_LEANING, min(_FULL_LEANING, leaning))
        return worth_of(view, case, answer) + rules.leaning * leaning // _FULL_LEANING

    answers = view.rules.dilemmas[case.dilemma].answers
    return max((key for key in answers if can_spare(answers[key])), key=lambda key: liking(answers[key]))


def worth_of(view: View, case: Case, answer: Answer, with_sequel: bool = True) -> int:
    """Returns what an answer is expected to bring, less its price, in percent of the case's Output."""
    sure, won, lost = (_outcome(view, case, each, with_sequel) for each in (answer, answer.won, answer.lost))
    gamble = (answer.chance * won + (100 - answer.chance) * lost) // 100
    return sure + gamble - _goods(view, case, price_of(case, answer))


def _goods(view: View, case: Case, goods: Mapping[str, int]) -> int:
    """Wares count at the Store's prices, and anything else as credits."""
    stalls = view.market.stalls
    credits = sum(n * stalls[good].price // FULL if good in stalls else n for good, n in goods.items())
    return 100 * credits // (UNIT * max(1, case.output))


def _outcome(view: View, case: Case, outcome: Outcome, with_sequel: bool) -> int:
    rules, colony = view.rules.planners.dilemmas, view.empire.colony(case.system)
    assert colony is not None
    turns_left = max(1, view.rules.victory.last_turn - view.turn)
    worth = _goods(view, case, gains_of(case, outcome))
    for design, count in units_of(view, case, outcome).items():
        worth += count * _goods(view, case, view.designs[design].cost)
    worth += _morale(view, case, outcome.morale) if outcome.morale else 0
    worth += (outcome.census + outcome.productivity) * rules.growth // colony.census
    worth += -outcome.unrest * (100 - view.rules.restless.output) + outcome.wild * rules.effect // 100
    worth += _each_turn(view, effects_of(case, outcome)) * (outcome.turns or min(turns_left, rules.horizon))
    if outcome.incident:
        worth += view.rules.memory.deeds[outcome.incident].opinion * rules.opinion // 10
    if outcome.sequel and with_sequel:
        later, answers = replace(case, dilemma=outcome.sequel), view.rules.dilemmas[outcome.sequel].answers
        worth += max(worth_of(view, later, answer, with_sequel=False) for answer in answers.values())
    return worth


def _morale(view: View, case: Case, change: int) -> int:
    """Counts only the points that would really be gained or lost, and each colony by its Census."""
    rules, reached, worth = view.rules.planners.dilemmas, colonies_reached(view, case), 0
    for colony in reached:
        after = replace(colony, morale=morale_after(colony, change))
        order = (_peril(view, colony) - _peril(view, after)) * rules.disorder // 2
        worth += colony.census * ((after.morale - colony.morale) * rules.morale + order)
    return worth // sum(colony.census for colony in reached)


def _peril(view: View, colony: Colony) -> int:
    """Returns how near the colony is to disorder, or how deep in it. The fall itself counts double.

    It should have a point to spare for hunger or a raid, and in a war another for weariness.
    """
    least = -(-view.rules.colonies.good_order * colony.census // 100)
    safe = min(colony.census, least + 1 + view.is_at_war)
    return max(0, safe - colony.morale) + (not in_good_order(view.rules, colony))


def _each_turn(view: View, effects: Effects) -> int:
    rules = view.rules.planners.dilemmas
    points = (getattr(effects, name) for name in Effects.__struct_fields__)
    # Effects count alike, whatever their size, but for the three that a colony's whole output rests on.
    others = sum((n > 0) - (n < 0) for n in points if isinstance(n, int))
    others += 3 * (effects.raw + effects.capacity) + effects.plots
    regions = sum(effects.regions.values()) * 2 // 3 + sum(effects.free.values())  # the first need inputs
    mules = sum(effects.mules.values()) * rules.mules // 100
    return regions + mules + (others + bool(effects.shelters)) * rules.effect
