"""Reminders of what an earlier answer to a dilemma will soon cost."""

from collections.abc import Iterator

from engine.attention.concerns import Concern, ConcernKind, Stop
from engine.colonies.stocks import stock_at
from engine.dilemmas.coming import coming_sequels, full_price
from engine.dilemmas.wording import phrases
from engine.view.own import View


def costly_sequels(view: View) -> Iterator[Concern]:
    """Yields each that has a price, or whose default does harm. One that cannot be paid for stops a run."""
    for sequel in coming_sequels(view):
        case, dilemma = sequel.case, view.rules.dilemmas[sequel.case.dilemma]
        price, stock = full_price(view, case), stock_at(view.empire, case.system)
        if price or any(phrase.sign < 0 for phrase in phrases(view, case, dilemma.answers[dilemma.default])):
            is_short = any(stock.get(good, 0) < amount for good, amount in price.items())
            stop = Stop.UNTIL_ACCEPTED if is_short else Stop.WITH_OTHERS
            yield Concern(ConcernKind.SEQUEL, case.system, cause=sequel, stop=stop)
