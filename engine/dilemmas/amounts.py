"""What an answer's numbers come to in one case."""

from collections.abc import Mapping

from engine.base.amounts import UNIT, added
from engine.base.field_types import MOST_SMALL
from engine.base.records import Frozen, replace
from engine.rules.dilemmas import Answer, Outcome, Reach
from engine.rules.economy import CREDITS
from engine.rules.effects import Effects
from engine.state.colony import Colony
from engine.state.dilemmas import Case
from engine.view.own import View


def price_of(case: Case, answer: Answer) -> Frozen[str, int]:
    return _scaled(case, answer.price, answer.price_good)


def gains_of(case: Case, outcome: Outcome) -> Frozen[str, int]:
    return _scaled(case, outcome.gains, outcome.gains_good)


def _scaled(case: Case, goods: Mapping[str, int], of_named_good: int) -> Frozen[str, int]:
    """Multiplies by the case's Output, and rounds up to whole units."""
    each = added(goods, {case.good: of_named_good} if case.good else {})
    return added({}, {good: -(-amount * case.output // UNIT) * UNIT for good, amount in each.items()})


def units_of(view: View, case: Case, outcome: Outcome) -> dict[str, int]:
    units = dict(outcome.units)
    if outcome.ships and case.ship:
        cost = max(UNIT, view.designs[case.ship].cost.get(CREDITS, 0))
        units[case.ship] = units.get(case.ship, 0) + max(
            1, min(MOST_SMALL, outcome.ships * case.output // cost)
        )
    return units


def effects_of(case: Case, outcome: Outcome) -> Effects:
    if not (outcome.yields and case.good):
        return outcome.effects
    return replace(outcome.effects, mules=outcome.effects.mules.having(case.good, outcome.yields))


def colonies_reached(view: View, case: Case) -> list[Colony]:
    is_wide = view.rules.dilemmas[case.dilemma].reach is Reach.EMPIRE
    return [colony for colony in view.empire.colonies if is_wide or colony.system == case.system]


def morale_after(colony: Colony, change: int) -> int:
    """Morale stays within the Census, and no dilemma takes its last point."""
    return min(colony.census, max(min(1, colony.morale), colony.morale + change))
