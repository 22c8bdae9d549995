"""The sequels that will soon ask a price for an earlier answer."""

from collections.abc import Iterator, Mapping

from engine.dilemmas.amounts import price_of
from engine.dilemmas.arising import still_stands
from engine.rules.economy import CREDITS
from engine.state.dilemmas import Case, Sequel
from engine.view.own import View

NOTICE = 4  # turns


def coming_sequels(view: View) -> Iterator[Sequel]:
    sequels = view.empire.fortune.sequels
    return (sequel for sequel in sequels if sequel.turn - view.turn <= NOTICE and still_stands(view, sequel))


def full_price(view: View, case: Case) -> Mapping[str, int]:
    """Returns the price of the answer that costs most credits, or of any other that has one."""
    prices = (price_of(case, answer) for answer in view.rules.dilemmas[case.dilemma].answers.values())
    return max(prices, key=lambda price: (price.get(CREDITS, 0), sum(price.values())))


def credits_due(view: View) -> int:
    """Returns the credits that it would take to pay in full for every sequel that is near or has come."""
    cases = [sequel.case for sequel in coming_sequels(view)]
    if (case := view.empire.fortune.waiting) and not view.rules.dilemmas[case.dilemma].weight:
        cases.append(case)
    return sum(full_price(view, case).get(CREDITS, 0) for case in cases)
