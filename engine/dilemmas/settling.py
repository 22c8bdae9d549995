"""Answers a dilemma, and does all that comes of the answer."""

from engine.base.amounts import LIMIT, portion, units
from engine.base.dice import Dice
from engine.base.field_types import MOST_SMALL
from engine.base.records import replace
from engine.colonies.stocks import receive, stock_at
from engine.dilemmas.amounts import colonies_reached, effects_of, gains_of, morale_after, price_of, units_of
from engine.diplomacy.memory import remember
from engine.economy.growth import has_room, with_people
from engine.economy.morale import set_morale
from engine.rules.dilemmas import Answer, Outcome, Reach
from engine.rules.effects import Effects
from engine.rules.wording import product_name
from engine.state.colony import Colony
from engine.state.dilemmas import Case, DilemmaSettled, Sequel
from engine.state.draft import Draft
from engine.state.empire import Empire
from engine.state.game import GameState
from engine.state.sources import Scope, Source
from engine.units.squads import launch
from engine.view.own import View, view_of


def waiting_case(view: View) -> Case | None:
    """Returns the dilemma that awaits an answer. One whose colony has been given up awaits none."""
    case = view.empire.fortune.waiting
    return case if case and view.empire.colony(case.system) else None


def why_cannot_pay(view: View, case: Case, answer: Answer) -> str | None:
    stock = stock_at(view.empire, case.system)
    for good, amount in price_of(case, answer).items():
        if amount > (held := stock.get(good, 0)):
            return f"That costs {units(amount)} {product_name(view.rules, good)}, and you have {units(held)}."
    return None


def settle(game: GameState, seat: int, case: Case, key: str, by_default: bool = False) -> GameState:
    """Gives an answer that the empire can pay for."""
    answer = game.rules.dilemmas[case.dilemma].answers[key]
    won = Dice(game.seed, game.turn).rolls("gamble", seat, case.dilemma).chance(answer.chance)
    settled = DilemmaSettled(case, key, by_default, won)
    game = game.with_empire(_settled(view_of(game, seat), settled))
    for outcome in outcomes_of(answer, won):
        if outcome.incident and case.other is not None:
            game = remember(game, case.other, seat, outcome.incident)
    return game


def outcomes_of(answer: Answer, won: bool) -> tuple[Outcome, ...]:
    """Returns the answer's sure outcome, and then the way that its gamble fell."""
    return (answer, answer.won if won else answer.lost) if answer.chance else (answer,)


def settle_by_default(game: GameState) -> GameState:
    for seat in [empire.seat for empire in game.empires if empire.fortune.waiting]:
        if case := waiting_case(view_of(game, seat)):
            game = settle(game, seat, case, game.rules.dilemmas[case.dilemma].default, by_default=True)
        else:
            game = game.with_empire(_without_waiting(game.empires[seat]))
    return game


def foresee_default(view: View) -> Empire:
    if (case := waiting_case(view)) is None:
        return view.empire
    return _settled(view, DilemmaSettled(case, view.rules.dilemmas[case.dilemma].default, by_default=True))


def _without_waiting(empire: Empire) -> Empire:
    return replace(empire, fortune=replace(empire.fortune, waiting=None))


def _settled(view: View, settled: DilemmaSettled) -> Empire:
    case = settled.case
    answer = view.rules.dilemmas[case.dilemma].answers[settled.answer]
    draft = Draft(_without_waiting(view.empire).with_news(settled))
    receive(view.rules, draft, case.system, portion(price_of(case, answer), -100))
    for outcome in outcomes_of(answer, settled.won):
        _bring_about(view, draft, case, outcome)
    return draft.done()


def _bring_about(view: View, draft: Draft, case: Case, outcome: Outcome) -> None:
    dilemma = view.rules.dilemmas[case.dilemma]
    receive(view.rules, draft, case.system, gains_of(case, outcome))
    if (effects := effects_of(case, outcome)) != Effects():
        scope = Scope(case.system) if dilemma.reach is Reach.COLONY else Scope()
        last_turn = view.turn + outcome.turns - 1 if outcome.turns else None
        draft.empire = draft.empire.with_source(Source(dilemma.name, effects, scope, last_turn), view.turn)
    draft.set_colony(_changed(view.of(draft.done()), draft.colonies[case.system], case, outcome))
    for reached in colonies_reached(view, case) if outcome.morale else ():
        colony = draft.colonies[reached.system]
        set_morale(view.rules, draft, colony, morale_after(colony, outcome.morale))
    for design, count in units_of(view, case, outcome).items():
        launch(view.designs, draft, case.system, design, count)
    if outcome.sequel:
        fortune = draft.empire.fortune
        sequel = Sequel(view.turn + outcome.after, replace(case, dilemma=outcome.sequel))
        draft.empire = replace(draft.empire, fortune=replace(fortune, sequels=(*fortune.sequels, sequel)))


def _changed(view: View, colony: Colony, case: Case, outcome: Outcome) -> Colony:
    """Returns the named colony with its new Census, Productivity, restlessness and wild food."""
    for _ in range(abs(outcome.census)):
        if outcome.census > 0 and has_room(view.at(colony), colony.race):
            colony = with_people(colony, colony.race, 1)
            colony = replace(colony, morale=colony.morale + view.rules.colonies.growth_morale)
        elif outcome.census < 0 and colony.census > 1:
            colony = with_people(colony, colony.race, -1)
    finds = tuple(
        replace(find, wild=min(LIMIT, -(-find.wild * (100 + outcome.wild) // 100)))
        if find.food.name == case.food
        else find
        for find in colony.kitchen.finds
    )
    return replace(
        colony,
        productivity=min(MOST_SMALL, max(0, colony.productivity + outcome.productivity)),
        # The last turn of restlessness is left to end in the usual way.
        restless=colony.restless and min(MOST_SMALL, max(1, colony.restless + outcome.unrest)),
        kitchen=replace(colony.kitchen, finds=finds),
    )
